//! The commands, wired to the real streams, files and environment.

mod arguments;
mod environment;
mod failure;
mod games;
mod kiosk;
mod prizes;
mod scores;
mod session;
mod solve;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub use arguments::Command;
pub use failure::Failure;
pub use games::{balloon, board, hop, menu};
pub use kiosk::kiosk;
pub use prizes::prizes;
pub use scores::scores;
pub use solve::solve;

use crate::console::terminal;

/// Hands the command line to `dispatch`, says what went wrong if anything, and gives the exit code.
pub fn run(
    arguments: impl IntoIterator<Item = OsString>,
    dispatch: impl FnOnce(Option<Command>) -> Result<(), Failure>,
) -> ExitCode {
    terminal::survive_file_size_limit();
    let has_own_window = terminal::has_own_window();
    let code = failure::exit_code(arguments::parse(arguments).and_then(dispatch));
    if has_own_window && code != ExitCode::SUCCESS {
        print_error("hit Enter to close this window");
        let _ = io::stdin().read_line(&mut String::new());
    }
    code
}

fn print(text: &str) -> Result<(), Failure> {
    Ok(terminal::write(&mut io::stdout().lock(), text)?)
}

/// A line on standard error. If that fails too, there is nowhere left to say so.
fn print_error(message: impl Display) {
    let _ = io::stderr().write_all(format!("carnival: {message}\n").as_bytes());
}
