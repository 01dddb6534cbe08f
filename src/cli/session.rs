//! Opening and closing the console and the fair, for any command that plays.

use std::io;
use std::path::Path;

use super::arguments::{DisplayOptions, GameOptions};
use super::display::Environment;
use super::failure::Failure;
use crate::console::terminal::{self, Streams, Terminal, print_error};
use crate::console::{Console, DisplayMode, Tone};
use crate::play::Game;
use crate::stall::fair::{self, Fair, FairFile, FairProblem, Location, Source};
use crate::stall::import::sheet::{Sheet, SheetError, SheetFile};
use crate::stall::import::{self, Import};
use crate::stall::kiosk::pause;
use crate::stall::stock::{Setting, Stock};
use crate::stall::{Stall, check, day, owner};

/// Opens the console. If `is_locked`, it takes over even a pipe, for time-outs and signals.
pub fn open_console(
    options: &DisplayOptions,
    is_locked: bool,
) -> Result<Console<'static>, Failure> {
    let environment = Environment::real();
    let settings = environment.settings(options, is_locked);
    let reads_keys = environment.input_is_terminal && settings.display != DisplayMode::Transcript;
    let terminal: Box<dyn Terminal> = if is_locked || reads_keys {
        terminal::open(settings.display == DisplayMode::Picture).map_err(Failure::Terminal)?
    } else {
        Box::new(Streams(io::stdin(), terminal::output()))
    };
    let mut console = Console::new(terminal, settings);
    if let Some(notice) = environment.text_notice(options) {
        console.hint(notice);
    }
    Ok(console)
}

/// Ends a command whose console is open, after its last words.
pub fn close_console(console: Console, outcome: Result<(), Failure>) -> Result<(), Failure> {
    match outcome {
        Err(Failure::Stopped(stop)) => Ok(console.close(Err(stop))?),
        other => console.close(Ok(())).map_err(Failure::from).and(other),
    }
}

/// Opens the fair, waiting out a lock. Other trouble is best put right before any visitor comes.
pub fn open_fair(location: &Location, console: &mut Console) -> Result<FairFile, Failure> {
    let mut notices: Vec<String> = Vec::new();
    let opened =
        pause::until(console, &[], || match fair::open_to_write(location, &mut notices) {
            Err(error) if matches!(error.1, FairProblem::Locked) => Err(error),
            opened => Ok(opened),
        })?;
    for notice in notices.into_iter().chain(day::time_zone_notice()) {
        console.warn(notice);
    }
    Ok(opened?)
}

/// The sheet that `--prizes` names, as the fair that goes with it last read it.
pub fn source(prizes: Option<&Path>, scores: Option<&Path>) -> Option<Source> {
    let location = scores.map_or(Location::beside(prizes?), Location::named);
    Some(import::source(prizes?, &location.fair))
}

/// Reads the sheet before the console opens, unless the owner has a choice to make. A faulty sheet
/// is thus refused before the terminal is touched. Only a kiosk needs the counts.
pub fn open_with_sheet(
    options: &GameOptions,
    is_kiosk: bool,
) -> Result<(Console<'static>, Sheet), Failure> {
    let open = || open_console(&options.display, is_kiosk);
    let Some(source) = source(options.prizes.as_deref(), options.scores.as_deref()) else {
        return Ok((open()?, Sheet::standard()));
    };
    let (opened, file) = match SheetFile::open(&source) {
        Err(SheetError::SeveralLists(..)) => {
            let mut console = open()?;
            let file = owner::open_sheet(&mut console, &source)?;
            (Some(console), file)
        }
        file => (None, file?),
    };
    if !(is_kiosk && file.needs_preview()) {
        let sheet = file.sheet()?;
        return Ok((opened.map_or_else(open, Ok)?, sheet));
    }
    let mut console = opened.map_or_else(open, Ok)?;
    if !console.is_at_keyboard() {
        return Ok((console, file.counted_sheet()?));
    }
    let location = Location::of(options.scores.as_deref(), Some(&source.path))?;
    // Any trouble with the fair is told when it is opened to write.
    let fair = fair::open_to_read(&location, &mut Vec::new()).ok();
    let stock = fair.and_then(|fair| fair.at_once(Fair::stock).ok()).unwrap_or_default();
    let chosen = owner::look_over(&mut console, &stock, file.source, "is not imported yet.")?;
    Ok((console, chosen.ok_or(Failure::NotImported)?))
}

/// Imports the sheet only if it is clear and the games can be played, and says what has changed.
pub fn stock_up(console: &mut Console, stall: &Stall, sheet: &Sheet) -> Result<(), Failure> {
    check(&stall.games, &Import::of(&stall.stock()?, sheet).after)?;
    if sheet.needs_answer(console.is_at_keyboard()) {
        console
            .warn("the sheet is not imported until a kiosk at a keyboard has asked for its counts");
        return Ok(());
    }
    match owner::import_sheet(console, &stall.file, &stall.flags, sheet)? {
        Some(changes) if console.is_at_keyboard() => console.notice(Tone::Good, changes),
        Some(changes) => console.warn(changes),
        None => {}
    }
    Ok(())
}

/// Opens the stall's fair. A start that is refused must not leave a new fair behind.
pub fn open_stall(
    console: &mut Console,
    games: Vec<Box<dyn Game>>,
    flags: Vec<Setting>,
    sheet: &Sheet,
    options: &GameOptions,
) -> Result<Stall, Failure> {
    let location = Location::of(options.scores.as_deref(), options.prizes.as_deref())?;
    if !location.exists() {
        check(&games, &Import::of(&Stock::default(), sheet).after.overruled_by(&flags))?;
    }
    sheet.notices.iter().for_each(|notice| console.warn(notice));
    Ok(Stall::new(games, open_fair(&location, console)?, options.prizes.clone(), flags))
}

/// Sees that the fair is in a file, and says what has happened to it that the owner may not know.
pub fn close_fair(file: &mut FairFile) {
    file.move_to_data_folder_if_gone();
    file.restore_if_lost();
    file.notices.iter().for_each(print_error);
}
