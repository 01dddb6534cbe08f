//! Bringing things into a fair: a prize sheet's changes, and an old score file.

mod edits;
mod matching;
pub mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use thiserror::Error;

use crate::console::{Console, Stop};
use crate::stall::choice::Choice;
use crate::stall::fair::sheet_source::Source;
use crate::stall::fair::{Fair, FairError, FairFile};
use crate::stall::files;
use crate::stall::stock::Stock;
use crate::stall::stock::settings::Setting;
use crate::text;
pub use edits::Import;
use matching::Question;
use sheet::{Sheet, SheetError, SheetFile};
pub use words::Outcome;

const HELP: [&str; 2] = [
    "Your sheet has changed in a way that can mean two things. Nothing is imported until you have answered.",
    "A prize with a new name keeps its count.",
];

#[derive(Debug, Error)]
pub enum ImportError {
    #[error(
        "the sheet is not imported: {0} To answer, start a kiosk with this sheet at a keyboard"
    )]
    Unanswered(String),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error(transparent)]
    Fair(#[from] FairError),
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// The sheet at `path`, to be read as the owner said when the `fair` last imported it.
pub fn source(path: &Path, fair: &Path) -> Source {
    let last =
        Fair::open(fair).and_then(|opened| opened.at_once(|it| it.source(fair))).ok().flatten();
    let last = last.filter(|it| files::full_path(&it.path) == files::full_path(path));
    Source { path: path.to_owned(), ..last.unwrap_or_else(|| Source::at(path)) }
}

/// Opens a sheet. At a keyboard, a workbook with several lists gets a question and not an error.
pub fn open(console: &mut Console, source: &Source) -> Result<SheetFile, ImportError> {
    match SheetFile::open(source) {
        Err(SheetError::SeveralLists(_, names)) if console.is_at_keyboard() => {
            Ok(SheetFile::open(&choose_worksheet(console, source, &names)?)?)
        }
        opened => Ok(opened?),
    }
}

pub fn choose_worksheet(
    console: &mut Console,
    source: &Source,
    names: &[String],
) -> Result<Source, Stop> {
    let choices = names.iter().map(|name| text::printable(name).into_owned()).collect();
    let question = "Which worksheet has your list of prizes?".to_owned();
    let help = &["Worksheets are the tabs of your spreadsheet."];
    let choice = Choice { title: "Your prizes", question, choices, help, ..Choice::default() };
    let index = choice.ask(console, "a worksheet")?;
    Ok(Source { worksheet: Some(names[index].clone()), ..Source::at(&source.path) })
}

/// The standard prizes, as a fair has them before its first visitor.
pub fn standard() -> Stock {
    Import::of(&Stock::default(), &Sheet::standard()).after
}

/// Imports the sheet and returns what to tell the owner, or else a question that has no answer.
fn write(
    file: &mut FairFile,
    flags: &[Setting],
    sheet: &Sheet,
    answers: &HashMap<Question, usize>,
) -> Result<Result<Option<String>, Question>, FairError> {
    let path = file.name.clone();
    file.write(|fair| {
        let before = fair.stock()?.overruled_by(flags);
        let import = Import::answered(&before, sheet, answers);
        if let Some(question) = import.question {
            return Ok(Err(question));
        } else if import.after != before {
            fair.save_prizes(&import.after)?;
        }
        sheet.source.iter().try_for_each(|source| fair.set_source(source, &path))?;
        Ok(Ok(import.news(&before)))
    })
}

/// Imports the sheet only if the fair has never had a list of prizes, so there is nothing to ask.
pub fn first(file: &mut FairFile, sheet: &Sheet) -> Result<(), FairError> {
    if file.read(Fair::stock)?.has_had_list() {
        return Ok(());
    }
    write(file, &[], sheet, &HashMap::new()).map(drop)
}

/// Imports the sheet, and asks each question at a keyboard. Returns what to tell the owner.
pub fn run(
    console: &mut Console,
    file: &RefCell<FairFile>,
    flags: &[Setting],
    sheet: &Sheet,
) -> Result<Option<String>, ImportError> {
    let mut answers: HashMap<Question, usize> = HashMap::new();
    loop {
        // Nobody is asked under the lock, so each answer starts the import again.
        let written = write(&mut file.borrow_mut(), flags, sheet, &answers)?;
        match written {
            Ok(told) => return Ok(told),
            Err(question) if console.is_at_keyboard() => {
                let Question { text, choices } = question.clone();
                let choice = Choice {
                    title: "Your prizes",
                    question: text,
                    choices,
                    help: &HELP,
                    ..Choice::default()
                };
                answers.insert(question, choice.ask(console, "an answer")?);
            }
            Err(question) => return Err(ImportError::Unanswered(question.text)),
        }
    }
}
