//! The score file: one record a line, only ever appended to, and all that is read from it.

mod amendments;
mod changes;
mod csv_writer;
mod day;
mod file;
mod folders;
mod history;
mod reader;
mod record;
pub mod report;
mod rescue;
mod scoreboard;
#[cfg(test)]
pub mod testing;
mod totals;

pub use crate::play::name::{Name, NameError, NameKey, shown};
pub use crate::play::ranking::{Rank, Ranking};
pub use crate::play::round::{GameKind, RoundResult, Score, Ticket, TicketNumber};
pub use amendments::{Amendments, Visibility};
pub use csv_writer::CsvWriter;
pub use day::{Day, Period, time_zone_notice};
pub use file::{ScoreFile, ScoreFileError};
pub use history::History;
pub use record::{Amendment, may_be_record};
pub use rescue::Rescue;
pub use scoreboard::{Scoreboard, UnsavedRecords};
pub use totals::Totals;
