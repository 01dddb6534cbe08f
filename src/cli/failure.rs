//! Every way in which a command can fail, and the exit code for each.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use thiserror::Error;

use super::solve::row_reader::RowError;
use crate::console::{Stop, terminal};
use crate::play::PrizesError;
use crate::stall::fair::{FairError, NoDataFolder};
use crate::stall::import::sheet::SheetError;
use crate::stall::kiosk::StopCodeError;
use crate::stall::owner::ImportError;
use crate::stall::owner::amend::AmendError;
use crate::stall::report::export::ExportError;
use crate::text;

#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Amend(#[from] AmendError),
    #[error("{} is over the limit of 1 MiB", text::path(.0))]
    TooLarge(PathBuf),
    #[error("{0}, {1}")]
    Faulty(String, Box<dyn Error>),
    #[error(transparent)]
    Row(#[from] RowError),
    #[error(transparent)]
    Fair(#[from] FairError),
    #[error("there is no fair {}; give the --prizes or --scores that the kiosk has", text::path(.0))]
    NoFair(PathBuf),
    #[error(transparent)]
    NoDataFolder(#[from] NoDataFolder),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("nothing is imported, so the kiosk has not started")]
    NotImported,
    #[error(transparent)]
    Prizes(#[from] PrizesError),
    #[error(
        "the stop code cannot be shown while the output is redirected; set CARNIVAL_STOP_CODE, or leave the output on the screen"
    )]
    NowhereToShowCode,
    #[error(transparent)]
    StopCode(#[from] StopCodeError),
    #[error("cannot take over the terminal: {0}")]
    Terminal(io::Error),
    #[error("the system has no randomness to give: {0}")]
    NoRandomness(#[from] rand::rngs::SysError),
}

impl Failure {
    pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Unreadable(text::path(path), cause)
    }

    pub(super) fn faulty<E: Error + 'static>(path: &Path) -> impl Fn(E) -> Self {
        |error| Self::Faulty(text::path(path), Box::new(error))
    }
}

/// The program as a whole, from its start to its exit code.
pub struct Process {
    /// Whether the window closes when the program ends, as after a double click.
    has_own_window: bool,
}

impl Process {
    pub fn start() -> Self {
        terminal::survive_file_size_limit();
        Self { has_own_window: terminal::has_own_window() }
    }

    /// Says what went wrong, if anything, and gives the exit code.
    pub fn finish(self, outcome: Result<(), Failure>) -> ExitCode {
        let code = exit_code(outcome);
        if self.has_own_window {
            terminal::hold_window();
        }
        code
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    Ok(terminal::write(&mut io::stdout().lock(), text)?)
}

fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    match outcome {
        Err(Failure::Import(ImportError::Stopped(stop))) => exit_code(Err(stop.into())),
        Err(Failure::Import(ImportError::Sheet(faults))) => exit_code(Err(faults.into())),
        Ok(()) | Err(Failure::Stopped(Stop::Quit | Stop::ReaderGone)) => ExitCode::SUCCESS,
        Err(Failure::Stopped(Stop::Signal(signal))) => {
            terminal::die_of(signal);
            ExitCode::FAILURE
        }
        Err(Failure::Usage(wanted)) if !wanted.use_stderr() => {
            exit_code(print(&wanted.to_string()))
        }
        Err(Failure::Usage(usage)) => {
            // The usage error quotes the arguments, which are the user's text like any other.
            for line in usage.to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", text::printable(line));
            }
            ExitCode::from(2)
        }
        Err(Failure::Sheet(faults)) => {
            faults.lines().into_iter().for_each(terminal::print_error);
            ExitCode::FAILURE
        }
        Err(failure) => {
            terminal::print_error(failure);
            ExitCode::FAILURE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_has_waited_in_vain_for_its_fair_exits_with_1() {
        let stop = Stop::Failed("(a test of the exit code prints this)".into());
        assert_eq!(exit_code(Err(stop.into())), ExitCode::FAILURE);
    }
}
