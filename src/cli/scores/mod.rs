//! `scores`: the owner's reports, and what the owner can change.

mod amend;
mod export;
mod views;

use std::io::{self, Write};

use super::arguments::ScoresOptions;
use super::failure::Failure;
use super::print_error;
use crate::stall::scores::{self, Rescue, ScoreFile};
use crate::stall::sheet::SheetFile;
use crate::text;
use views::Format;

pub fn scores(options: &ScoresOptions) -> Result<(), Failure> {
    let file = ScoreFile::locate(options.scores.as_deref(), options.prizes.as_deref())?;
    // Only the count needs a sound sheet, but a name that is misspelt must not pass for a new event.
    if let Some(sheet) = options
        .prizes
        .as_deref()
        .filter(|sheet| !sheet.exists() && file.is_missing())
    {
        SheetFile::open(Some(sheet))?;
    }
    match (&options.hide, &options.show, options.void) {
        (Some(name), ..) => return amend::hide(&file, name),
        (_, Some(name), _) => return amend::show(&file, name),
        (.., Some(ticket)) => return amend::void(&file, ticket),
        _ => {}
    }

    scores::time_zone_notice().into_iter().for_each(print_error);
    if let rounds @ 1.. = Rescue::of(&file).count() {
        let rounds = text::counted(rounds, "round");
        print_error(format!(
            "{rounds} could not be saved yet, and will count in full once a kiosk has merged them"
        ));
    }
    let format = if options.csv || options.export.is_some() {
        Format::Csv
    } else {
        Format::Text
    };
    if file.is_missing() {
        let no_file_yet = format!(
            "No scores yet: a kiosk will keep them in {}",
            text::path(file.path())
        );
        if format == Format::Text && !options.stock && !options.hidden {
            return super::print(&format!("{no_file_yet}\n"));
        }
        print_error(no_file_yet);
    }
    let write = |output: &mut dyn Write| views::write(options, &file, format, output);
    match &options.export {
        Some(path) => export::save(path, &file, options.prizes.as_deref(), write),
        None => write(&mut io::stdout().lock()),
    }
}
