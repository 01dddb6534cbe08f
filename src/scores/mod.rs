//! The score file: one round a line, only ever appended to, and all that is read from it.

mod day;
pub mod export;
mod file;
mod name;
mod ranking;
mod reader;
mod record;
pub mod report;
mod round;
mod standings;
#[cfg(test)]
mod testing;
mod writer;

pub use day::{Day, Period};
pub use file::{ScoreFile, ScoreFileError};
pub use name::{Name, NameError, NameKey};
pub use ranking::Rank;
pub use reader::{SkippedLine, Warn};
pub use round::{GameKind, RoundResult, Score};
pub use standings::Standings;
pub use writer::{ScoreWriter, UnsavedRecords};
