//! The `scores` command: the owner's reports, and what the owner can change.

use super::arguments::ScoresOptions;
use super::failure::{Failure, print};
use super::session;
use crate::console::terminal::print_error;
use crate::stall::day::{self, Period};
use crate::stall::fair::{self, Fair, FairFile, FairResult, Location, Visibility};
use crate::stall::import::sheet::Sheet;
use crate::stall::import::{self, Import};
use crate::stall::owner::{ImportError, amend};
use crate::stall::report::{self, NameFilter, export};
use crate::stall::stock::Stock;
use crate::text;

pub fn scores(options: &ScoresOptions) -> Result<(), Failure> {
    let path = options.prizes.as_deref();
    let location = Location::of(options.scores.as_deref(), path)?;
    // Only the count needs a sound sheet, but a name that is misspelt must not pass for a new fair.
    let is_misspelt = !location.exists() && path.is_some_and(|path| !path.exists());
    let source = session::source(path, options.scores.as_deref());
    let sheet = match source.as_ref().map_or(Ok(Sheet::standard()), Sheet::read) {
        Err(error) if options.stock || is_misspelt => return Err(error.into()),
        sheet => sheet.ok(),
    };
    let open = || open_to_write(&location, sheet.as_ref());
    let reply = match (&options.hide, &options.show, options.void) {
        (Some(name), ..) => amend::set_visibility(&mut open()?, name, Visibility::Hidden)?,
        (_, Some(name), _) => amend::set_visibility(&mut open()?, name, Visibility::Shown)?,
        (.., Some(ticket)) => amend::void(&mut open()?, ticket)?,
        (None, None, None) => return view(options, &location, sheet.as_ref()),
    };
    print(&format!("{reply}\n"))
}

/// Opens the fair to change it. Only a start imports, but a fair taken over here needs its prizes.
fn open_to_write(location: &Location, sheet: Option<&Sheet>) -> Result<FairFile, Failure> {
    if !location.exists() {
        return Err(Failure::NoFair(location.fair.clone()));
    }
    let mut notices = Vec::new();
    let opened = fair::open_to_write(location, &mut notices);
    notices.iter().for_each(print_error);
    let mut file = opened?;
    sheet.map_or(Ok(()), |sheet| import::first(&mut file, sheet))?;
    Ok(file)
}

fn view(
    options: &ScoresOptions,
    location: &Location,
    sheet: Option<&Sheet>,
) -> Result<(), Failure> {
    let mut notices = Vec::new();
    let fair = fair::open_to_read(location, &mut notices)?;
    notices.into_iter().chain(day::time_zone_notice()).for_each(print_error);
    let is_csv = options.csv || options.export.is_some();
    if !location.exists() {
        let no_file_yet =
            format!("No scores yet: a kiosk will keep them in {}", text::path(&location.fair));
        if !is_csv && !options.stock && !options.hidden {
            return print(&format!("{no_file_yet}\n"));
        }
        print_error(no_file_yet);
    }
    let report = fair.at_once(|fair| report(options, fair, location, sheet, is_csv));
    let report = report.map_err(|cause| cause.at(&location.fair))?;
    let Some(path) = &options.export else {
        return print(&report);
    };
    export::save_as(path, &report, location, options.prizes.as_deref())?;
    print(&format!("Saved {}\n", text::path(path)))
}

fn report(
    options: &ScoresOptions,
    fair: &Fair,
    location: &Location,
    sheet: Option<&Sheet>,
    is_csv: bool,
) -> FairResult<String> {
    let period = match options.date {
        Some(date) => Period::Day(date),
        None if options.all || options.hidden => Period::AllDays,
        None => Period::today(),
    };
    // The report is the owner's screen's, which knows a sheet only once it is imported.
    let stock = fair.stock()?;
    let is_own = options.report && stock.has_had_list();
    let stock = as_if_imported(stock, sheet.filter(|_| !is_own));
    if options.stock {
        let notices = sheet.iter().flat_map(|sheet| sheet.notices.clone());
        notices.chain(stock.notices()).for_each(print_error);
    }
    let hidden = || report::hidden(fair, period, &NameFilter::default());
    let lines = match is_csv {
        true if options.stock => return Ok(report::stock_csv(&stock)),
        true if options.hidden => return Ok(report::hidden_csv(&hidden()?)),
        true if options.tickets => return report::tickets_csv(fair, period),
        true => return report::rounds_csv(fair, period),
        false if options.report => report::page(fair, &stock, &location.fair)?,
        false if options.stock => report::stock(&stock),
        false if options.hidden => hidden()?,
        false if options.tickets => return report::tickets(fair, period),
        false => report::figures(fair, period)?,
    };
    Ok(lines.into_iter().map(|line| line + "\n").collect())
}

fn as_if_imported(stock: Stock, sheet: Option<&Sheet>) -> Stock {
    let Some(import) = sheet.map(|sheet| Import::of(&stock, sheet)) else { return stock };
    let Some(question) = import.question else { return import.after };
    print_error(format!(
        "{}. This is the fair as it stands.",
        ImportError::Unanswered(question.text)
    ));
    stock
}
