//! The commands, wired to the real streams, files and environment.

mod arguments;
mod environment;
mod failure;
mod games;
mod scores;
mod session;
mod solve;

use std::io::{self, Write};

pub use arguments::{Command, parse};
pub use failure::{Failure, exit_code};
pub use games::{balloon, board, hop};
pub use scores::scores;
pub use solve::solve;

use crate::console::Stop;
pub use crate::console::terminal::survive_file_size_limit;

fn print(text: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    output
        .write_all(text.as_bytes())
        .and_then(|()| output.flush())
        .map_err(|error| Stop::writing(error).into())
}

/// A line on standard error. If that fails too, there is nowhere left to say so.
fn print_error(message: impl std::fmt::Display) {
    let _ = io::stderr().write_all(format!("carnival: {message}\n").as_bytes());
}
