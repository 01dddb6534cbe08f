//! Giving a game its console and its score file, and closing both afterwards.

use std::io::{self, Write};

use rand::TryRng;
use rand::rngs::{SysError, SysRng};

use super::arguments::GameOptions;
use super::environment::Environment;
use super::failure::Failure;
use super::{games, print_error};
use crate::console::drawing::BAD;
use crate::console::terminal::Terminal;
use crate::console::{Console, OutputSettings, Stop};
use crate::play::{self, Game};
use crate::stall::scores::{self, ScoreFile, Scoreboard, UnsavedRecords};
use crate::text;

/// Runs one game for whoever started it.
pub fn play(game: Box<dyn Game>, options: &GameOptions) -> Result<(), Failure> {
    let mut games = [game];
    let mut notices = games::stock_up(&mut games, options.prizes.as_deref())?
        .sheet()
        .notices
        .clone();
    // Only a kiosk and the reports have a use for the lines that are there already.
    let mut warn = drop;
    let mut scoreboard = None;
    if let Some(path) = &options.scores {
        scoreboard = Some(Scoreboard::open(ScoreFile::at(path), &mut warn)?);
        notices.extend(scores::time_zone_notice());
    }
    let environment = Environment::real();
    let settings = environment.settings(options, false);

    let ended = on_console(
        environment.terminal(settings, false)?,
        settings,
        &notices,
        |console| {
            play::welcome(console, &games);
            let ended = games[0].play(console, &mut |round| {
                if let Some(scoreboard) = &mut scoreboard {
                    scoreboard.record(round, |_, _| {});
                }
            });
            if let Some(seed) = games[0].replay_seed() {
                console.hint(format!("To replay this game, run it with --seed {seed}"));
            }
            ended
        },
    );
    if let Some(Err(unsaved)) = scoreboard.map(Scoreboard::close) {
        print_unsaved(&unsaved);
        return Err(Failure::Unrecorded);
    }
    Ok(ended?)
}

/// Gives the `notices` where they will be seen, plays, and closes the console.
pub fn on_console(
    terminal: Box<dyn Terminal>,
    settings: OutputSettings,
    notices: &[String],
    play: impl FnOnce(&mut Console) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut console = Console::new(terminal, settings);
    for notice in notices {
        if settings.pointing {
            // The picture would push standard error off the screen.
            console.hint_in(BAD, format!("Notice: {notice}"));
        } else {
            print_error(notice);
        }
    }
    let ended = play(&mut console);
    console.close(ended)
}

pub fn print_unsaved(
    UnsavedRecords {
        cause,
        rescue_folder,
        lines,
    }: &UnsavedRecords,
) {
    print_error(cause);
    if let Some(folder) = rescue_folder {
        let folder = text::path(folder);
        print_error(format!(
            "its missing rounds are safe in {folder}; the next kiosk on this score file adds them"
        ));
    }
    if !lines.is_empty() {
        print_error("these rounds are not in it; to keep them, add these lines to it:");
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    }
}

/// Randomness that no seed replays.
pub fn random_u64() -> Result<u64, Failure> {
    draw(&mut SysRng)
}

fn draw(system: &mut impl TryRng<Error = SysError>) -> Result<u64, Failure> {
    Ok(system.try_next_u64()?)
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
