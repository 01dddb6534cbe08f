//! The `carnival` command.

use std::env;
use std::process::ExitCode;

use carnival::cli::{self, Command};

fn main() -> ExitCode {
    cli::run(env::args_os(), |command| match command {
        None => cli::menu(),
        Some(Command::Balloon(options)) => cli::balloon(&options),
        Some(Command::Hop(options)) => cli::hop(&options),
        Some(Command::Kiosk(options)) => cli::kiosk(&options),
        Some(Command::Prizes) => cli::prizes(),
        Some(Command::Scores(options)) => cli::scores(&options),
        Some(Command::Board(options)) => cli::board(&options),
        Some(Command::Solve(options)) => cli::solve(&options),
    })
}
