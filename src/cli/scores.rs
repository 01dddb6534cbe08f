//! `scores`: the owner's report, the CSV export, and hiding a name.

use std::io;

use super::arguments::ScoresOptions;
use super::failure::Failure;
use super::print_error;
use crate::scores::export;
use crate::scores::report::{self, Report};
use crate::scores::{Day, Period, ScoreFile, ScoreWriter};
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
            print_error(no_file_yet);
        }
        export::write_csv(&file, &period, &mut io::stdout().lock(), &mut print_error)
    } else if file.is_missing() {
        super::print(&format!("{no_file_yet}\n"))
    } else {
        super::print(&Report::read(&file, period, &mut print_error)?.to_string())
    }
}

fn hide(file: &ScoreFile, name: &str) -> Result<(), Failure> {
    let mut writer = ScoreWriter::open(file.clone())?;
    writer.hide(name);
    writer.close().map_err(|unsaved| unsaved.cause)?;
    let found = match report::rounds_of(file, name, &mut print_error)? {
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
