//! Opening and closing the console and the score file, for any command that plays.

use std::io::{self, Write};

use super::arguments::{DisplayOptions, GameOptions};
use super::display::Environment;
use super::failure::Failure;
use crate::console::terminal::{self, Streams, Terminal, print_error};
use crate::console::{Console, DisplayMode, Stop};
use crate::play::round::{Recorder, RoundResult};
use crate::stall::scores::{self, ScoreFile, Scoreboard, UnsavedRecords};
use crate::text;

/// A console that `is_locked` takes even a pipe over, for the sake of time-outs and signals.
pub fn open_console(
    options: &DisplayOptions,
    is_locked: bool,
) -> Result<Console<'static>, Failure> {
    let environment = Environment::real();
    let settings = environment.settings(options, is_locked);
    let reads_keys = environment.input_is_terminal && settings.display != DisplayMode::Transcript;
    let terminal: Box<dyn Terminal> = if is_locked || reads_keys {
        terminal::open(settings.has_window).map_err(Failure::Terminal)?
    } else {
        Box::new(Streams(io::stdin(), terminal::output()))
    };
    let mut console = Console::new(terminal, settings);
    if let Some(notice) = environment.size_notice(options) {
        console.hint(notice);
    }
    Ok(console)
}

/// The score file of a game that is no kiosk: the one that `--scores` names, or none.
pub struct Scores(Option<Scoreboard>);

impl Scores {
    pub fn open(options: &GameOptions, console: &mut Console) -> Result<Self, Failure> {
        let file = options.scores.as_deref().map(ScoreFile::at);
        let scoreboard = file.map(|file| open_scores(file, console)).transpose()?;
        if let Some(merged) = scoreboard.as_ref().and_then(|it| it.trouble.merged.as_ref()) {
            console.warn(merged);
        }
        Ok(Self(scoreboard))
    }

    /// Closes the file, once the game has `ended`.
    pub fn close(self, ended: Result<(), Stop>) -> Result<(), Failure> {
        if self.0.is_some_and(|mut scoreboard| !close_scores(&mut scoreboard)) {
            return Err(Failure::Unrecorded);
        }
        Ok(ended?)
    }
}

impl Recorder for Scores {
    fn record(&mut self, round: RoundResult) {
        if let Some(scoreboard) = &mut self.0 {
            scoreboard.record(round);
        }
    }
}

pub fn open_scores(file: ScoreFile, console: &mut Console) -> Result<Scoreboard, Failure> {
    let scoreboard = Scoreboard::open(file)?;
    if let Some(notice) = scores::time_zone_notice() {
        console.warn(notice);
    }
    Ok(scoreboard)
}

/// Returns whether every round is in the file, and says where the others are.
pub fn close_scores(scoreboard: &mut Scoreboard) -> bool {
    let Err(UnsavedRecords { cause, rescue_folder, lines }) = scoreboard.close() else {
        return true;
    };
    print_error(cause);
    if let Some(folder) = rescue_folder {
        let folder = text::path(&folder);
        print_error(format!(
            "its missing rounds are safe in {folder}; the next kiosk on this score file adds them"
        ));
    }
    if !lines.is_empty() {
        print_error("these rounds are not in it; to keep them, add these lines to it:");
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
    }
    false
}
