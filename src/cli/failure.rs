//! Every way in which a command can fail, and the exit code for each.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use thiserror::Error;

use super::solve::row_reader::RowError;
use crate::console::{Stop, terminal};
use crate::play::PrizesError;
use crate::stall::kiosk::StopCodeError;
use crate::stall::scores::{ScoreFileError, TicketNumber};
use crate::stall::sheet::SheetError;
use crate::text;

#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("cannot write {0}: {1}")]
    Unwritable(String, io::Error),
    #[error("{} is a prize sheet or a score file, so it was left alone; export to another name", text::path(.0))]
    WouldOverwrite(PathBuf),
    #[error("there is no ticket {0}; --tickets --all lists them")]
    UnknownTicket(TicketNumber),
    #[error("{} is over the limit of 1 MiB", text::path(.0))]
    TooLarge(PathBuf),
    #[error("{0}, {1}")]
    Faulty(String, Box<dyn Error>),
    #[error(transparent)]
    Row(#[from] RowError),
    #[error(transparent)]
    ScoreFile(#[from] ScoreFileError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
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
    #[error("not every round could be recorded")]
    Unrecorded,
}

impl Failure {
    pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Unreadable(text::path(path), cause)
    }

    pub(super) fn faulty<E: Error + 'static>(path: &Path) -> impl Fn(E) -> Self {
        |error| Self::Faulty(text::path(path), Box::new(error))
    }
}

/// Says what went wrong, if anything, and gives the exit code.
pub fn exit_code(outcome: Result<(), Failure>) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::Stopped(Stop::Quit | Stop::ReaderGone)) => ExitCode::SUCCESS,
        Err(Failure::Stopped(Stop::Signal(signal))) => {
            terminal::die_of(signal);
            ExitCode::FAILURE
        }
        Err(Failure::Usage(wanted)) if !wanted.use_stderr() => {
            exit_code(super::print(&wanted.to_string()))
        }
        Err(Failure::Usage(usage)) => {
            // It quotes the arguments, which are the user's text like any other.
            for line in usage.to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", text::printable(line));
            }
            ExitCode::from(2)
        }
        Err(failure) => {
            super::print_error(failure);
            ExitCode::FAILURE
        }
    }
}
