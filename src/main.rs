//! The `carnival` command.

use std::env;
use std::process::ExitCode;

use carnival::cli::{self, Command, Process};

fn main() -> ExitCode {
    let process = Process::start();
    let outcome = match cli::parse(env::args_os()) {
        Ok(None) => cli::menu(),
        Ok(Some(Command::Balloon(options))) => cli::balloon(&options),
        Ok(Some(Command::Hop(options))) => cli::hop(&options),
        Ok(Some(Command::Kiosk(options))) => cli::kiosk(&options),
        Ok(Some(Command::Prizes)) => cli::prizes(),
        Ok(Some(Command::Scores(options))) => cli::scores(&options),
        Ok(Some(Command::Board(options))) => cli::board(&options),
        Ok(Some(Command::Solve(options))) => cli::solve(&options),
        Err(usage) => Err(usage.into()),
    };
    process.finish(outcome)
}
