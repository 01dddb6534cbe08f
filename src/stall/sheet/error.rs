//! What can be wrong with a prize sheet. Each message gives the remedy.

use std::io;

use thiserror::Error;

use crate::text::Quote;
use crate::text::line_file::{LineError, LineNumber};

/// The first field is the file's name, safe to show.
#[derive(Debug, Error)]
pub enum SheetError {
    #[error("cannot read the prize sheet {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("{0} is a workbook; open it in your spreadsheet and save it as CSV")]
    Workbook(String),
    #[error("{0} is over the limit of 1 MiB; keep only the list of prizes in it")]
    TooLarge(String),
    #[error("{0} seems to be half saved; save it again, with a line break after its last row")]
    HalfSaved(String),
    #[error("{0}, {1}")]
    Faulty(String, LineError<Cause>),
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum Cause {
    #[error("there is no header; start with the row name,kind,grams,stock,game")]
    NoHeader,
    #[error("there are two columns called {0}; remove one")]
    RepeatedColumn(Quote),
    #[error("this row has more cells than the header; put quotes around a cell with a comma in it")]
    ExtraCells,
    #[error("a sheet has at most 200 prizes; remove some rows")]
    TooMany,
    #[error("this row has no name; give it one, or remove the row")]
    NoName,
    #[error("the name {0} is over 24 characters; shorten it")]
    LongName(Quote),
    #[error("the name {0} has a line break or a control character; type it again")]
    ControlInName(Quote),
    #[error("the name {0} cannot be told from other input; add a word to it")]
    ReservedName(Quote),
    #[error("{0} looks like a sum and not a prize; remove the row")]
    Total(Quote),
    #[error("{0} would be typed like the name on line {1}; rename one, or make them one row")]
    SameName(Quote, LineNumber),
    #[error("{0} is not a kind; write soft toy, candy bar or stationery, or leave it blank")]
    Kind(Quote),
    #[error("{0} is not a weight; write it in grams, like 50, or leave it blank")]
    Grams(Quote),
    #[error("{0} is not a stock; write a whole number from 0 up, or leave it blank for no limit")]
    Stock(Quote),
    #[error("{0} could be thousands or a fraction; write it in digits alone")]
    AmbiguousNumber(Quote),
    #[error("{0} is not a game; write balloon, hop or consolation, or leave it blank for both")]
    Game(Quote),
}
