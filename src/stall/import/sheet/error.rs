//! What can be wrong with a prize sheet. Each message gives the remedy.

use std::io;

use thiserror::Error;

use super::lines::Position;
use crate::play::list;
use crate::play::round::GameKind;
use crate::stall::stock::name::PrizeNameError;
use crate::text::{self, Quote};

const MOST_FAULTS: usize = 20;

/// Why a sheet cannot be used. Each first field is the file's name, in a form that is safe to show.
#[derive(Debug, Error)]
pub enum SheetError {
    #[error("cannot read the prize sheet {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("the workbook {0} {1}")]
    Workbook(String, WorkbookError),
    #[error(
        "the columns of {0} have changed since they were chosen; import it again on the owner's screen"
    )]
    ColumnsMoved(String),
    #[error(
        "{0} could have its counts in {1}; call the right column \"stock\", or add an empty one of that name for no limit, or start a kiosk at a keyboard and choose"
    )]
    InDoubt(String, String),
    /// A workbook has a list on each of the worksheets of these names.
    #[error("{0} has a list on several worksheets: {names}; choose one at a keyboard, or save that one as CSV", names = text::listed(.1.iter().map(|it| Quote::new(it)), ""))]
    SeveralLists(String, Vec<String>),
    #[error("{0} is over the limit of 1 MiB; keep only the list of prizes in it")]
    TooLarge(String),
    #[error(
        "{0} has bytes that are not text; open it in your spreadsheet, and save it as CSV UTF-8"
    )]
    NotText(String),
    #[error("{}", listed(.0, .1).join("\n"))]
    Faulty(String, Vec<Fault>),
}

impl SheetError {
    /// The message, with a line for each fault.
    pub fn lines(&self) -> Vec<String> {
        match self {
            Self::Faulty(file, faults) => listed(file, faults),
            _ => vec![self.to_string()],
        }
    }
}

/// Why the owner must be asked where a sheet's counts are. The text names the columns or prizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Columns(String),
    /// Without counts, a repeated name may be a slip or mean that each row is one piece.
    Repeats(String),
    /// The columns have changed since the owner pointed at them.
    Moved,
}

/// Why a workbook cannot be read. Each message goes on from the workbook's name.
#[derive(Debug, Error)]
pub enum WorkbookError {
    #[error("is over the limit of 10 MiB; copy the list of prizes to a new one")]
    TooLarge,
    #[error("expands to over the limit of 20 MiB; copy the list of prizes to a new one")]
    ExpandsTooFar,
    #[error(
        "has too many cells, or one far away from the others; copy the list of prizes to a new one"
    )]
    TooManyCells,
    #[error("is locked with a password; open it in your spreadsheet, and save a copy without one")]
    Locked,
    #[error(
        "is damaged, or is another kind of file; open it in your spreadsheet, and save or export it as .xlsx, .ods or CSV"
    )]
    Damaged,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{position}: {cause}")]
pub struct Fault {
    pub position: Position,
    pub cause: SheetProblem,
}

fn listed(file: &str, faults: &[Fault]) -> Vec<String> {
    let mut lines: Vec<String> =
        faults.iter().take(MOST_FAULTS).map(|fault| format!("{file}, {fault}")).collect();
    if faults.len() > MOST_FAULTS {
        lines.push(format!("{file} has more faults; mend these, and the rest will be shown"));
    }
    lines
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum SheetProblem {
    #[error("there is no header; write \"name\" in the first cell, and your prizes under it")]
    Empty,
    #[error(
        "the first row, {0}, has no heading that carnival knows for the prizes; in a first row write \"name\" above the prizes and \"stock\" above how many there are (the other headings are kind, grams and game)"
    )]
    UnknownHeadings(Quote),
    #[error("there are two columns called {0}; remove one")]
    RepeatedColumn(Quote),
    #[error(
        "this row has more cells than the header; put quotes around a cell with a comma in it, or in a spreadsheet clear the cells that have no heading"
    )]
    ExtraCells,
    #[error("a sheet has at most 200 prizes; remove some rows")]
    TooMany,
    #[error(transparent)]
    Name(#[from] PrizeNameError),
    #[error("{0} is also on {1}, with another {2}; make the rows agree, or rename one")]
    Disagrees(Quote, Position, &'static str),
    #[error("{0} is also on {1}, and only one of the rows has a stock; give both one")]
    HalfLimited(Quote, Position),
    #[error("a quote opens in this row and never closes; close it, or remove it")]
    Unclosed,
    #[error("this is a second header, after that on {0}; make the tables one")]
    SecondHeader(Position),
    #[error(
        "this row's cells are separated otherwise than the header's; use commas throughout, or in a spreadsheet give each heading and each value its own cell"
    )]
    OtherSeparator,
    #[error(
        "a whole row is in one cell, with {0} between its parts; in your spreadsheet select all such cells, split them at the {0} with Data > Text to Columns, and save as CSV"
    )]
    Unsplit(&'static str),
    #[error("{0} is not a weight; write it in grams, like 50, or leave it blank")]
    Grams(Quote),
    #[error("{0} rounds to nothing, so it is not in grams; write each weight in grams, like 250")]
    TooLight(Quote),
    #[error("{0} is not a stock; write a whole number from 0 up, or leave it blank for no limit")]
    Stock(Quote),
    #[error("{0} could be thousands or a fraction; write it in digits alone")]
    AmbiguousNumber(Quote),
    #[error("{0} is not a game; write {games} or consolation, or leave it blank for both", games = games())]
    Game(Quote),
    /// The cell of this name, such as `B2`, has a formula that was never worked out.
    #[error(
        "cell {0} has a formula with no stored value; open the workbook in a spreadsheet, and save it"
    )]
    NoValue(String),
    #[error("cell {0} has the error {1}; mend its formula, or type the value in")]
    ErrorValue(String, Quote),
    #[error("cell {0} is merged over this row's stock; unmerge it, and give each prize its own")]
    SharedStock(String),
}

fn games() -> String {
    text::listed(list::kinds().map(GameKind::word), "")
}

impl SheetProblem {
    pub fn at(self, position: Position) -> Fault {
        Fault { position, cause: self }
    }
}
