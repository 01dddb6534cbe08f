//! `scores`: the owner's report, the CSV export, and hiding a name.

use std::io;

use super::arguments::ScoresOptions;
use super::complain;
use super::failure::Failure;
use crate::console::Stop;
use crate::scores::export::{self, ExportError};
use crate::scores::report::{self, Report};
use crate::scores::{Day, Ledger, Period, ScoreFile};
use crate::text;

pub fn scores(options: &ScoresOptions) -> Result<(), Failure> {
    let file = ScoreFile::locate(options.scores.as_deref())?;
    let period = if options.all {
        Period::AllDays
    } else {
        Period::Day(Day::today())
    };
    let no_file_yet = format!(
        "No scores yet: a kiosk will keep them in {}",
        text::path(file.path())
    );
    if let Some(name) = &options.hide {
        hide(&file, name)
    } else if options.csv {
        if file.is_missing() {
            complain(no_file_yet);
        }
        export::write_csv(&file, &period, &mut io::stdout().lock(), &mut complain).map_err(
            |error| match error {
                ExportError::Read(error) => error.into(),
                ExportError::Write(error) => Stop::writing(error).into(),
            },
        )
    } else if file.is_missing() {
        super::print(&format!("{no_file_yet}\n"))
    } else {
        super::print(&Report::read(&file, period, &mut complain)?.to_string())
    }
}

fn hide(file: &ScoreFile, name: &str) -> Result<(), Failure> {
    let mut ledger = Ledger::open(file.clone())?;
    ledger.hide(name);
    ledger.close().map_err(|leftovers| leftovers.cause)?;
    let found = match report::rounds_of(file, name, &mut complain)? {
        0 => "No round has that name so far, so check the spelling.".to_owned(),
        rounds => format!(
            "The prizes of its {} still count.",
            text::counted(rounds, "round")
        ),
    };
    super::print(&format!(
        "\"{}\" is off every ranking. {found}\n",
        text::printable(name)
    ))
}
