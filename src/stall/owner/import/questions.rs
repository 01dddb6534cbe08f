//! What an import has to ask: which worksheet to read, and whether a prize has a new name.

use std::cell::RefCell;
use std::collections::HashMap;

use thiserror::Error;

use crate::console::{Console, Stop};
use crate::picture::Button;
use crate::stall::fair::{FairError, FairFile, Source};
use crate::stall::import::sheet::{Sheet, SheetError, SheetFile};
use crate::stall::import::{self, RenameQuestion};
use crate::stall::owner::choice::MultipleChoice;
use crate::stall::stock::Setting;
use crate::text;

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

/// Opens a sheet. At a keyboard, a workbook with several lists gets a question and not an error.
pub fn open_sheet(console: &mut Console, source: &Source) -> Result<SheetFile, ImportError> {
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
    let choice = MultipleChoice {
        title: "Your prizes",
        question,
        choices,
        help,
        ..MultipleChoice::default()
    };
    let index = choice.ask(console, "a worksheet")?;
    Ok(Source { worksheet: Some(names[index].clone()), ..Source::at(&source.path) })
}

/// Imports the sheet, and asks each question at a keyboard. Returns what to tell the owner.
pub fn import_sheet(
    console: &mut Console,
    file: &RefCell<FairFile>,
    flags: &[Setting],
    sheet: &Sheet,
) -> Result<Option<String>, ImportError> {
    let mut answers: HashMap<RenameQuestion, usize> = HashMap::new();
    loop {
        // Nobody is asked under the lock, so each answer starts the import again.
        let written = import::write(&mut file.borrow_mut(), flags, sheet, &answers)?;
        match written {
            Ok(told) => return Ok(told),
            Err(question) if console.is_at_keyboard() => {
                let choice = choice(question.text.clone(), question.choices.clone(), &HELP);
                answers.insert(question, choice.ask(console, "an answer")?);
            }
            Err(question) => return Err(ImportError::Unanswered(question.text)),
        }
    }
}

fn choice(question: String, choices: Vec<String>, help: &'static [&str]) -> MultipleChoice {
    let (title, buttons) = ("Your prizes", vec![Button::other("Cancel", "quit")]);
    MultipleChoice { title, question, choices, buttons, help, ..MultipleChoice::default() }
}
