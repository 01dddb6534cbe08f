//! Turning a prize sheet or a workbook into edits to a fair's prizes. Nothing here asks a question.

mod edits;
mod matching;
pub mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;
use std::path::Path;

use crate::stall::disk;
use crate::stall::fair::{Fair, FairError, FairFile, Source};
use crate::stall::stock::{Setting, Stock};
pub use edits::Import;
pub use matching::RenameQuestion;
use sheet::Sheet;
pub use words::Outcome;

/// The sheet at `path`, to be read as the owner said when the `fair` last imported it.
pub fn source(path: &Path, fair: &Path) -> Source {
    let last =
        Fair::open(fair).and_then(|opened| opened.at_once(|it| it.source(fair))).ok().flatten();
    let last = last.filter(|it| disk::full_path(&it.path) == disk::full_path(path));
    Source { path: path.to_owned(), ..last.unwrap_or_else(|| Source::at(path)) }
}

/// The standard prizes, as a fair has them before its first visitor.
pub fn standard() -> Stock {
    Import::of(&Stock::default(), &Sheet::standard()).after
}

/// Imports the sheet and returns what to tell the owner, or else a question that has no answer.
pub fn write(
    file: &mut FairFile,
    flags: &[Setting],
    sheet: &Sheet,
    answers: &HashMap<RenameQuestion, usize>,
) -> Result<Result<Option<String>, RenameQuestion>, FairError> {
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
