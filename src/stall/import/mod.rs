//! Bringing things into a fair: a prize sheet's changes, and an old score file.

mod changes;
mod old_scores;
mod take_over;

use std::cell::RefCell;

use thiserror::Error;

use super::choice::Choice;
use super::fair::{FairError, FairFile};
use super::sheet::Sheet;
use super::stock::Stock;
use crate::console::{Console, Stop};
use changes::{Answers, Import, Question};
pub use take_over::{open_to_read, open_to_write};

const HELP: [&str; 2] = [
    "Your sheet has changed in a way that can mean two things. Nothing is imported until you have answered.",
    "A prize with a new name keeps its count. One restock is the same pieces, written down twice.",
];

#[derive(Debug, Error)]
pub enum ImportError {
    #[error(
        "the sheet is not imported: {0} To answer, start a kiosk with this sheet at a keyboard"
    )]
    Unanswered(String),
    #[error(transparent)]
    Fair(#[from] FairError),
    #[error(transparent)]
    Stopped(#[from] Stop),
}

impl From<Question> for ImportError {
    fn from(question: Question) -> Self {
        Self::Unanswered(question.text)
    }
}

/// The stock as it would be after an import.
pub fn preview(stock: &Stock, sheet: &Sheet) -> Result<Stock, ImportError> {
    Ok(Import::of(stock, sheet, &Answers::new())?.stock)
}

/// Takes in what has changed in the sheet, and returns what the owner is to be told of that.
pub fn run(
    console: &mut Console,
    file: &RefCell<FairFile>,
    sheet: &Sheet,
) -> Result<Option<String>, ImportError> {
    let mut answers = Answers::new();
    loop {
        // Nobody is asked under the lock, so each answer starts the import again.
        let import = file.borrow_mut().write(|fair| {
            let before = fair.stock()?;
            let import = Import::of(&before, sheet, &answers);
            let changed = import.as_ref().ok().filter(|import| import.stock != before);
            changed.map_or(Ok(()), |import| fair.save_prizes(&import.stock))?;
            Ok(import.map(|import| import.in_words(&before)))
        })?;
        match import {
            Ok(told) => return Ok(told),
            Err(question) if console.is_at_keyboard() => {
                let Question { text, choices } = question.clone();
                let choice =
                    Choice { title: "Your prizes", question: text, choices, has_default: false };
                answers.insert(question, choice.ask(console, "an answer", &HELP)?);
            }
            Err(question) => return Err(question.into()),
        }
    }
}
