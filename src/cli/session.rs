//! Giving a game its console and its score file, and closing both afterwards.

use std::io::{self, Write};
use std::time::Duration;

use anstream::AutoStream;
use rand::TryRng;
use rand::rngs::SysRng;

use super::arguments::GameOptions;
use super::failure::Failure;
use super::surroundings::{self, Surroundings};
use crate::console::{Billing, Console, Display, Look, Source, Stop, Stream, terminal};
use crate::kiosk::{self, Desk, Lock, Stall, StopCode};
use crate::scores::{Ledger, Leftovers, ScoreFile};
use crate::tally::{Game, Recorder};

/// Runs one game for whoever started it.
pub fn single(
    options: &GameOptions,
    billing: Billing,
    game: impl FnOnce(&mut Console, Recorder) -> Result<(), Stop>,
) -> Result<(), Failure> {
    let open = |path| Ledger::open(ScoreFile::locate(Some(path))?);
    let mut ledger = options.scores.as_deref().map(open).transpose()?;
    let surroundings = Surroundings::real();
    let look = surroundings.look(options);
    let source = if surroundings.input_is_terminal && look.display != Display::Transcript {
        terminal::keyboard().map_err(Failure::Terminal)?
    } else {
        Box::new(Stream(io::stdin()))
    };

    let ended = on_console(source, look, billing, |console| {
        console.welcome();
        game(console, &mut |tally| {
            if let Some(ledger) = &mut ledger {
                ledger.record(tally);
            }
        })
    });
    if let Some(Err(leftovers)) = ledger.map(Ledger::close) {
        hand_over(&leftovers);
        return Err(Failure::Unrecorded);
    }
    Ok(ended?)
}

/// Runs a stall for one visitor after another.
pub fn kiosk(
    options: &GameOptions,
    game: Game,
    billing: Billing,
    stall: &mut dyn Stall,
) -> Result<(), Failure> {
    let surroundings = Surroundings::real();
    let lock = match surroundings::variable("CARNIVAL_STOP_CODE") {
        Some(code) => Lock::Given(code.parse()?),
        None if surroundings.input_is_terminal => Lock::MadeUp(StopCode::made_from(noise()?)),
        None => Lock::None,
    };
    let source = terminal::locked_down().map_err(Failure::Terminal)?;
    let mut warn = super::complain;
    let mut desk = Desk::open(
        game,
        ScoreFile::locate(options.scores.as_deref())?,
        &mut warn,
    )?;

    let idle = Duration::from_secs(options.idle.into());
    let ended = on_console(source, surroundings.look(options), billing, |console| {
        kiosk::run(console, stall, &mut desk, &lock, idle)
    });
    if let Err(leftovers) = desk.close() {
        hand_over(&leftovers);
    }
    Ok(ended?)
}

/// Randomness that no seed replays.
pub fn noise() -> Result<u64, Failure> {
    Ok(SysRng.try_next_u64()?)
}

fn on_console(
    source: Box<dyn Source>,
    look: Look,
    billing: Billing,
    play: impl FnOnce(&mut Console) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // This passes every byte on as it is, and has a Windows console understand escape codes.
    let mut output = AutoStream::always_ansi(io::stdout().lock());
    let mut console = Console::new(source, &mut output, look, billing);
    let ended = play(&mut console);
    console.close(ended)
}

fn hand_over(Leftovers { cause, lines }: &Leftovers) {
    super::complain(cause);
    super::complain("these rounds are not in it; to keep them, add these lines to it:");
    for line in lines {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
