//! The `carnival` command.

use std::env;
use std::process::ExitCode;

use carnival::cli::{self, Command, Process};

fn main() -> ExitCode {
    let process = Process::start();
    let outcome = match cli::parse(env::args_os()) {
        Ok(Command::Menu(display)) => cli::menu(&display),
        Ok(Command::Balloon(options)) => cli::balloon(&options),
        Ok(Command::Hop(options)) => cli::hop(&options),
        Ok(Command::Kiosk(options)) => cli::kiosk(&options),
        Ok(Command::Prizes) => cli::prizes(),
        Ok(Command::Scores(options)) => cli::scores(&options),
        Ok(Command::Board(options)) => cli::board(&options),
        Ok(Command::Solve(options)) => cli::solve(&options),
        Err(usage) => Err(usage.into()),
    };
    process.finish(outcome)
}
