//! The score file: one record a line, only ever appended to.

pub mod amend;
mod file;
mod ledger;
mod missing;
mod reader;
mod record;
mod records;
mod rescue;
mod scoreboard;
#[cfg(test)]
pub mod testing;
mod trouble;

pub use super::day::{Day, Period, time_zone_notice};
pub use super::settings::{Setting, Settings};
pub use file::{ScoreFile, ScoreFileError};
pub use ledger::{Ledger, PastRound, PrizeCounts, Visibility};
pub use record::{Entry, Round, TicketNumber, Time, may_be_record, shown_prize};
pub use rescue::checksum;
pub use scoreboard::{Scoreboard, UnsavedRecords};
