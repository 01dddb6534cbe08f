//! `kiosk`, and `--kiosk` on a game: opening a stall and closing it again.

use std::time::Duration;

use super::arguments::{GameOptions, KioskOptions, StallOptions};
use super::environment::Environment;
use super::failure::Failure;
use super::{games, session};
use crate::console::drawing::BOLD;
use crate::console::{Stop, terminal};
use crate::play::Game;
use crate::stall::Stall;
use crate::stall::kiosk::{self, StopCode, StopCodeSource};
use crate::stall::scores::{self, ScoreFile, Scoreboard};
use crate::text;

pub fn kiosk(options: &KioskOptions) -> Result<(), Failure> {
    let games = games::all(&options.balloon, &options.hop, options.game.seed)?;
    open(games, &options.game, &options.stall)
}

pub(super) fn open(
    mut games: Vec<Box<dyn Game>>,
    options: &GameOptions,
    flags: &StallOptions,
) -> Result<(), Failure> {
    let sheet = games::stock_up(&mut games, options.prizes.as_deref())?;
    let environment = Environment::real();
    let code = match terminal::variable("CARNIVAL_STOP_CODE") {
        Some(code) => StopCodeSource::Given(code.parse()?),
        None if environment.is_at_terminal() => {
            StopCodeSource::MadeUp(StopCode::made_from(session::random_u64()?))
        }
        None if environment.input_is_terminal => return Err(Failure::NowhereToShowCode),
        None => StopCodeSource::None,
    };
    let settings = environment.settings(options, true);
    let terminal = environment.terminal(settings, true)?;
    let mut warn = super::print_error;
    let file = ScoreFile::locate(options.scores.as_deref(), options.prizes.as_deref())?;
    let mut notices = sheet.sheet().notices.clone();
    notices.extend(scores::time_zone_notice());
    let mut stall = Stall::new(games, sheet, Scoreboard::open(file, &mut warn)?, flags.take);

    let ended = session::on_console(terminal, settings, &notices, |console| {
        kiosk::run(
            console,
            &mut stall,
            &code,
            Duration::from_secs(flags.idle.get().into()),
        )?;
        // On one line, so that it can be copied.
        console.say_in(
            BOLD,
            format!(
                "The kiosk is closed. For the day's figures, run: {}",
                scores_command(options)
            ),
        );
        Ok(())
    });
    if let Err(unsaved) = stall.scoreboard.close() {
        session::print_unsaved(&unsaved);
    }
    match ended {
        // It has closed cleanly, even if nobody was reading its last words.
        Err(Stop::Signal(_)) => Ok(()),
        ended => Ok(ended?),
    }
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
