//! The `carnival` command.

use std::env;
use std::process::ExitCode;

use carnival::cli::{self, Command};

fn main() -> ExitCode {
    cli::survive_file_size_limit();
    let outcome = cli::parse(env::args_os()).and_then(|command| match command {
        Some(Command::Balloon(options)) => cli::balloon(&options),
        Some(Command::Hop(options)) => cli::hop(&options),
        Some(Command::Board(options)) => cli::board(&options),
        Some(Command::Solve(options)) => cli::solve(&options),
        Some(Command::Scores(options)) => cli::scores(&options),
        None => Ok(()),
    });
    cli::exit_code(outcome)
}
