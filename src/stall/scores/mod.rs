//! The score file: one record a line, only ever appended to.

pub mod amend;
mod day;
mod file;
pub mod folders;
mod ledger;
mod missing;
mod reader;
mod record;
mod records;
mod rescue;
mod scoreboard;
mod settings;
#[cfg(test)]
pub mod testing;
mod trouble;

pub use day::{Day, Period, time_zone_notice};
pub use file::{ScoreFile, ScoreFileError};
pub use ledger::{Ledger, PastRound, PrizeCounts, Visibility};
pub use record::{Entry, Round, TicketNumber, Time, may_be_record, shown_prize};
pub use rescue::checksum;
pub use scoreboard::{Scoreboard, UnsavedRecords};
pub use settings::{Setting, Settings};
