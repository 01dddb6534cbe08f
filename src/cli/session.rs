//! Giving a game its console and its score file, and closing both afterwards.

use std::io::{self, Write};
use std::time::Duration;

use anstream::AutoStream;
use rand::TryRng;
use rand::rngs::{SysError, SysRng};

use super::arguments::GameOptions;
use super::environment::{self, Environment};
use super::failure::Failure;
use crate::console::{Console, DisplayMode, OutputSettings, Source, Stop, Stream, terminal};
use crate::kiosk::{self, Scoreboard, StopCode, StopCodeSource};
use crate::play::Game;
use crate::scores::{ScoreFile, ScoreWriter, UnsavedRecords};

/// Runs one game for whoever started it.
pub fn play(options: &GameOptions, game: &mut dyn Game) -> Result<(), Failure> {
    if options.kiosk {
        return kiosk(options, game);
    }
    let open = |path| ScoreWriter::open(ScoreFile::locate(Some(path))?);
    let mut writer = options.scores.as_deref().map(open).transpose()?;
    let environment = Environment::real();
    let settings = environment.settings(options);
    let source = if environment.input_is_terminal && settings.display != DisplayMode::Transcript {
        terminal::keyboard().map_err(Failure::Terminal)?
    } else {
        Box::new(Stream(io::stdin()))
    };

    let ended = on_console(source, settings, |console| {
        game.intro().welcome(console);
        let ended = game.play(console, &mut |result| {
            if let Some(writer) = &mut writer {
                writer.record(result);
            }
        });
        if let Some(seed) = game.replay_seed() {
            console.hint(format!("To replay this game, run it with --seed {seed}"));
        }
        ended
    });
    if let Some(Err(unsaved)) = writer.map(ScoreWriter::close) {
        print_unsaved(&unsaved);
        return Err(Failure::Unrecorded);
    }
    Ok(ended?)
}

/// Runs a stall for one visitor after another.
fn kiosk(options: &GameOptions, game: &mut dyn Game) -> Result<(), Failure> {
    let environment = Environment::real();
    let lock = match environment::variable("CARNIVAL_STOP_CODE") {
        Some(code) => StopCodeSource::Given(code.parse()?),
        None if environment.input_is_terminal => {
            StopCodeSource::MadeUp(StopCode::made_from(random_u64()?))
        }
        None => StopCodeSource::None,
    };
    let source = terminal::locked_down().map_err(Failure::Terminal)?;
    let mut warn = super::print_error;
    let mut scoreboard = Scoreboard::open(
        game.intro().kind,
        ScoreFile::locate(options.scores.as_deref())?,
        &mut warn,
    )?;

    let idle = Duration::from_secs(options.idle.into());
    let ended = on_console(source, environment.settings(options), |console| {
        kiosk::run(console, game, &mut scoreboard, &lock, idle)
    });
    if let Err(unsaved) = scoreboard.close() {
        print_unsaved(&unsaved);
    }
    Ok(ended?)
}

/// Randomness that no seed replays.
pub fn random_u64() -> Result<u64, Failure> {
    draw(&mut SysRng)
}

fn draw(system: &mut impl TryRng<Error = SysError>) -> Result<u64, Failure> {
    Ok(system.try_next_u64()?)
}

fn on_console(
    source: Box<dyn Source>,
    settings: OutputSettings,
    play: impl FnOnce(&mut Console) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // This passes every byte on as it is, and has a Windows console understand escape codes.
    let mut output = AutoStream::always_ansi(io::stdout().lock());
    let mut console = Console::new(source, &mut output, settings);
    let ended = play(&mut console);
    console.close(ended)
}

fn print_unsaved(UnsavedRecords { cause, lines }: &UnsavedRecords) {
    super::print_error(cause);
    super::print_error("these rounds are not in it; to keep them, add these lines to it:");
    for line in lines {
        let _ = writeln!(io::stderr(), "{line}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Broken;

    impl TryRng for Broken {
        type Error = SysError;

        fn try_next_u32(&mut self) -> Result<u32, SysError> {
            Err(SysError::UNSUPPORTED)
        }

        fn try_next_u64(&mut self) -> Result<u64, SysError> {
            Err(SysError::UNSUPPORTED)
        }

        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), SysError> {
            Err(SysError::UNSUPPORTED)
        }
    }

    #[test]
    fn a_system_without_randomness_is_an_error_and_no_panic() {
        let failure = draw(&mut Broken).unwrap_err().to_string();
        assert!(
            failure.starts_with("the system has no randomness to give: "),
            "{failure}"
        );
    }
}
