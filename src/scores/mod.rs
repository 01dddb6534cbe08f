//! The score file: one round a line, only ever appended to, and all that is read from it.

mod day;
pub mod export;
mod file;
mod ledger;
mod ranking;
mod reader;
mod record;
pub mod report;
mod standings;

pub use day::{Day, Period};
pub use file::{ScoreFile, ScoreFileError};
pub use ledger::{Ledger, Leftovers};
pub use ranking::Rank;
pub use reader::{Skipped, Warn};
pub use standings::Standings;
