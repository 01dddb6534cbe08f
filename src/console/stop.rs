//! Why a game ends before it is over.

use std::error::Error;
use std::ffi::c_int;
use std::io::{self, ErrorKind};

use thiserror::Error;

#[derive(Debug, Error)]
pub enum Stop {
    #[error("the player typed quit")]
    Quit,
    #[error("nobody is typing")]
    Idle,
    #[error("the secret was typed")]
    Secret,
    #[error("the input ended while waiting for {0}")]
    InputEnded(&'static str),
    #[error("a line of input is over the limit of 1 MiB")]
    LineTooLong,
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    #[error("the reader of the output has gone")]
    ReaderGone,
    #[error("stopped by signal {0}")]
    Signal(c_int),
    /// Something that the game depends on has failed for good.
    #[error(transparent)]
    Failed(Box<dyn Error>),
}

impl Stop {
    pub fn writing(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ReaderGone,
            _ => Self::Write(error),
        }
    }
}
