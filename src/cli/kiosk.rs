//! `kiosk`, `--kiosk` on a game, and `prizes`.

use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;

use super::arguments::{GameOptions, KioskOptions, StallOptions};
use super::display::Environment;
use super::failure::{Failure, print};
use super::{session, setup};
use crate::console::{Stop, Tone, terminal};
use crate::play::Game;
use crate::play::round::GameKind;
use crate::stall::kiosk::{self, StopCode, StopCodeSource};
use crate::stall::scores::ScoreFile;
use crate::stall::sheet::{Sheet, SheetFile};
use crate::stall::{Stall, csv};
use crate::text;

pub fn prizes() -> Result<(), Failure> {
    let rows = Sheet::standard().rows.into_iter().map(|row| {
        let (prize, game) = (row.prize, row.game.map_or("", GameKind::word));
        [
            prize.name(),
            prize.category(),
            &prize.grams().to_string(),
            "",
            game,
        ]
        .map(String::from)
    });
    print(&csv::table("name,kind,grams,stock,game", rows))
}

pub fn kiosk(
    KioskOptions {
        balloon,
        hop,
        game: options,
        stall,
    }: &KioskOptions,
) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    let offers = |game: GameKind| sheet.sheet().offers(game);
    let games: Vec<Box<dyn Game>> = vec![
        Box::new(setup::balloon_buster(
            balloon,
            &offers(GameKind::Balloon),
            options.seed,
        )?),
        Box::new(setup::hop_n_win(hop, &offers(GameKind::Hop), options.seed)?),
    ];
    open(games, sheet, options, stall)
}

pub(super) fn open(
    games: Vec<Box<dyn Game>>,
    sheet: SheetFile,
    options: &GameOptions,
    flags: &StallOptions,
) -> Result<(), Failure> {
    let code = stop_code()?;
    let mut console = session::open_console(&options.display, true)?;
    for notice in &sheet.sheet().notices {
        console.warn(notice);
    }
    let file = ScoreFile::locate(options.scores.as_deref(), options.prizes.as_deref())?;
    let scoreboard = session::open_scores(file, &mut console)?;
    let mut stall = Stall::new(games, sheet, scoreboard, flags.take);

    let idle = Duration::from_secs(flags.idle.get().into());
    let ended = kiosk::run(&mut console, &mut stall, &code, idle);
    console.clear();
    if ended.is_ok() {
        // On one line, so that it can be copied.
        let command = scores_command(options);
        console.say_in(
            Tone::Strong,
            format!("The kiosk is closed. For the day's figures, run: {command}"),
        );
    }
    let ended = console.close(ended);
    session::close_scores(stall.scoreboard);
    match ended {
        // It has closed cleanly, even if nobody was reading its last words.
        Err(Stop::Signal(_)) => Ok(()),
        ended => Ok(ended?),
    }
}

fn stop_code() -> Result<StopCodeSource, Failure> {
    let environment = Environment::real();
    Ok(match terminal::variable("CARNIVAL_STOP_CODE") {
        Some(code) => StopCodeSource::Given(code.parse()?),
        None if environment.is_at_terminal() => {
            StopCodeSource::MadeUp(StopCode::made_from(SysRng.try_next_u64()?))
        }
        None if environment.input_is_terminal => return Err(Failure::NowhereToShowCode),
        None => StopCodeSource::None,
    })
}

/// The command that reads this kiosk's score file.
fn scores_command(options: &GameOptions) -> String {
    let flags = [("prizes", &options.prizes), ("scores", &options.scores)]
        .into_iter()
        .filter_map(|(flag, path)| {
            let path = text::path(path.as_ref()?);
            let quote = if path.contains(' ') { "\"" } else { "" };
            Some(format!(" --{flag} {quote}{path}{quote}"))
        });
    flags.fold("carnival scores".to_owned(), |command, flag| {
        command + &flag
    })
}
