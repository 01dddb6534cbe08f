//! Opening and closing the console and the fair, for any command that plays.

use std::cell::RefCell;
use std::io;

use super::arguments::DisplayOptions;
use super::display::Environment;
use super::failure::Failure;
use crate::console::terminal::{self, Streams, Terminal, print_error};
use crate::console::{Console, DisplayMode, Tone};
use crate::stall::fair::{Cause, Fair, FairFile};
use crate::stall::location::Location;
use crate::stall::sheet::Sheet;
use crate::stall::stock::Stock;
use crate::stall::{day, import, pause};

/// A console that `is_locked` takes even a pipe over, for the sake of time-outs and signals.
pub fn open_console(
    options: &DisplayOptions,
    is_locked: bool,
) -> Result<Console<'static>, Failure> {
    let environment = Environment::real();
    let settings = environment.settings(options, is_locked);
    let reads_keys = environment.input_is_terminal && settings.display != DisplayMode::Transcript;
    let terminal: Box<dyn Terminal> = if is_locked || reads_keys {
        terminal::open(settings.has_window).map_err(Failure::Terminal)?
    } else {
        Box::new(Streams(io::stdin(), terminal::output()))
    };
    let mut console = Console::new(terminal, settings);
    if let Some(notice) = environment.size_notice(options) {
        console.hint(notice);
    }
    Ok(console)
}

/// Ends a command whose console is open, after its last words.
pub fn close_console(console: Console, outcome: Result<(), Failure>) -> Result<(), Failure> {
    match outcome {
        Ok(()) => Ok(console.close(Ok(()))?),
        Err(Failure::Stopped(stop)) => Ok(console.close(Err(stop))?),
        Err(failure) => console.close(Ok(())).map_err(Failure::from).and(Err(failure)),
    }
}

/// A lock is waited for. Any other trouble is better put right before the first visitor comes.
pub fn open_fair(location: &Location, console: &mut Console) -> Result<FairFile, Failure> {
    let mut notices: Vec<String> = Vec::new();
    let opened =
        pause::until(console, &[], || match import::open_to_write(location, &mut notices) {
            Err(error) if matches!(error.1, Cause::Locked) => Err(error),
            opened => Ok(opened),
        })?;
    for notice in notices.into_iter().chain(day::time_zone_notice()) {
        console.warn(notice);
    }
    Ok(opened?)
}

/// Says what the import has changed, and returns the stock after it.
pub fn import(
    console: &mut Console,
    file: &RefCell<FairFile>,
    sheet: &Sheet,
) -> Result<Stock, Failure> {
    match import::run(console, file, sheet)? {
        Some(changes) if console.is_at_keyboard() => console.notice(Tone::Good, changes),
        Some(changes) => console.warn(changes),
        None => {}
    }
    Ok(file.borrow_mut().read(Fair::stock)?)
}

/// Sees that the fair is in a file, and says what has happened to it that the owner may not know.
pub fn close_fair(file: &mut FairFile) {
    file.secure();
    file.look();
    file.notices.iter().for_each(print_error);
}
