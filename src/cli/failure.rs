//! Every way in which a command can fail, and the exit code for each.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use thiserror::Error;

use crate::balloon::row_reader::RowError;
use crate::console::{Stop, terminal};
use crate::kiosk::StopCodeError;
use crate::scores::ScoreFileError;
use crate::text;

#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Usage(#[from] clap::Error),
    #[error(transparent)]
    Stopped(#[from] Stop),
    #[error("cannot read {}: {cause}", text::path(.path))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{} is over the limit of 1 MiB", text::path(.0))]
    TooLarge(PathBuf),
    #[error("{}, {fault}", text::path(.path))]
    Faulty {
        path: PathBuf,
        fault: Box<dyn std::error::Error>,
    },
    #[error(transparent)]
    Row(#[from] RowError),
    #[error(transparent)]
    ScoreFile(#[from] ScoreFileError),
    #[error(transparent)]
    StopCode(#[from] StopCodeError),
    #[error("cannot take over the terminal: {0}")]
    Terminal(io::Error),
    #[error("the system has no randomness to give: {0}")]
    NoRandomness(#[from] rand::rngs::SysError),
    #[error("not every round could be recorded")]
    Unrecorded,
}

/// Says what went wrong, if anything, and gives the exit code.
pub fn conclude(outcome: Result<(), Failure>) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::Stopped(Stop::Quit | Stop::ReaderGone)) => ExitCode::SUCCESS,
        Err(Failure::Stopped(Stop::Signal(signal))) => {
            terminal::die_of(signal);
            ExitCode::FAILURE
        }
        Err(Failure::Usage(usage)) => {
            // It quotes the arguments, which are the user's text like any other.
            for line in usage.to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", text::printable(line));
            }
            ExitCode::from(2)
        }
        Err(failure) => {
            super::complain(failure);
            ExitCode::FAILURE
        }
    }
}
