//! `scores`: the owner's reports, and what the owner can change.

use super::arguments::ScoresOptions;
use super::failure::{Failure, print};
use crate::console::terminal::print_error;
use crate::stall::name_filter::NameFilter;
use crate::stall::scores::{
    self, Day, Ledger, Period, ScoreFile, ScoreFileError, Scoreboard, amend,
};
use crate::stall::sheet::SheetFile;
use crate::stall::stock::Stock;
use crate::stall::{export, report};
use crate::text;

pub fn scores(options: &ScoresOptions) -> Result<(), Failure> {
    let sheet = options.prizes.as_deref();
    let file = ScoreFile::locate(options.scores.as_deref(), sheet)?;
    // Only the count needs a sound sheet, but a name that is misspelt must not pass for a new event.
    if file.is_missing() && sheet.is_some_and(|sheet| !sheet.exists()) {
        SheetFile::open(sheet)?;
    }
    let period = match options.date {
        Some(date) => Period::Day(Day::today().on(date)),
        None if options.all || options.hidden => Period::AllDays,
        None => Period::today(),
    };
    let mut scoreboard = Scoreboard::read(file.clone(), period)?;
    scoreboard.trouble.take_skipped().iter().for_each(print_error);

    let reply = match (&options.hide, &options.show, options.void) {
        (None, None, None) => return view(options, &scoreboard),
        _ if file.is_missing() => {
            return Err(ScoreFileError::Missing(file.path().to_owned()).into());
        }
        (Some(name), ..) => amend::hide(&mut scoreboard, name)?,
        (_, Some(name), _) => amend::show(&mut scoreboard, name)?,
        (.., Some(ticket)) => amend::void(&mut scoreboard, ticket)?,
    };
    scoreboard.trouble.merged.iter().for_each(print_error);
    print(&format!("{reply}\n"))
}

fn view(options: &ScoresOptions, scoreboard: &Scoreboard) -> Result<(), Failure> {
    scores::time_zone_notice().into_iter().for_each(print_error);
    if let rounds @ 1.. = scoreboard.unsaved_rounds().count() {
        let rounds = text::counted(rounds, "round");
        print_error(format!(
            "{rounds} could not be saved yet, and will count in full once a kiosk has merged them"
        ));
    }
    let (file, is_csv) = (&scoreboard.file, options.csv || options.export.is_some());
    if file.is_missing() {
        let no_file_yet =
            format!("No scores yet: a kiosk will keep them in {}", text::path(file.path()));
        if !is_csv && !options.stock && !options.hidden {
            return print(&format!("{no_file_yet}\n"));
        }
        print_error(no_file_yet);
    }
    let report = report(options, scoreboard.ledger(), is_csv)?;
    let Some(path) = &options.export else {
        return print(&report);
    };
    export::save_as(path, &report, file, options.prizes.as_deref())?;
    print(&format!("Saved {}\n", text::path(path)))
}

fn report(options: &ScoresOptions, ledger: &Ledger, is_csv: bool) -> Result<String, Failure> {
    let hidden = || report::hidden(ledger, &NameFilter::default());
    let lines = match is_csv {
        _ if options.stock => {
            let file = SheetFile::open(options.prizes.as_deref())?;
            let sheet = file.sheet();
            sheet.notices.iter().for_each(print_error);
            let stock = Stock::new(sheet, ledger, ledger.settings);
            stock.notices().chain(stock.renamings(&[])).for_each(print_error);
            if is_csv {
                return Ok(report::stock_csv(stock));
            }
            report::stock(stock)
        }
        true if options.hidden => return Ok(report::hidden_csv(&hidden())),
        true if options.tickets => return Ok(report::tickets_csv(ledger.rounds())),
        true => return Ok(report::rounds_csv(ledger)),
        false if options.hidden => hidden(),
        false if options.tickets => report::tickets(ledger),
        false => report::figures(ledger, &NameFilter::default()),
    };
    Ok(lines.into_iter().map(|line| line + "\n").collect())
}
