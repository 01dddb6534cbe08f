//! What can keep a fair from being used. Each message gives the remedy.

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;
use rusqlite::ffi::SQLITE_IOERR_LOCK;
use thiserror::Error;

use crate::text;

/// The result of a read or write. `FairError` adds the file's name to its error.
pub type FairResult<T> = Result<T, FairProblem>;

/// The name of a fair's file, made safe for a terminal, and why the fair cannot be used.
#[derive(Debug, Error)]
#[error("cannot use the fair {0}: {1}")]
pub struct FairError(String, pub FairProblem);

#[derive(Debug, Error)]
pub enum FairProblem {
    #[error(
        "it is another kind of file, or a damaged fair, so it was left alone; put a copy of the fair in its place, or name another with --scores"
    )]
    NotAFair,
    #[error("a later carnival wrote it, so it was left alone; open it with that one")]
    LaterVersion,
    #[error(
        "it is damaged; put a copy in its place, or close every kiosk and move it away to begin a new fair"
    )]
    Damaged,
    #[error(
        "another program keeps it locked, or its disk cannot lock files; close that program, or copy the fair to this computer's own disk"
    )]
    Locked,
    #[error("its disk cannot lock files; copy the fair to this computer's own disk")]
    NoLocks,
    #[error("its disk is full; delete some other files there")]
    Full,
    #[error(
        "it or its folder is write-protected; allow writing, or copy its whole folder elsewhere"
    )]
    ReadOnly,
    #[error("its disk has failed; see that it is plugged in, has room and can be written to")]
    Disk,
    #[error("its folder is not there; put the folder back, or plug its disk in again")]
    FolderGone,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sql(rusqlite::Error),
}

impl FairProblem {
    pub fn at(self, path: &Path) -> FairError {
        FairError(text::path(path), self)
    }
}

impl From<rusqlite::Error> for FairProblem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            _ if error.sqlite_extended_error_code() == Some(SQLITE_IOERR_LOCK) => Self::NoLocks,
            _ if matches!(error, rusqlite::Error::SqlInputError { .. }) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::SystemIoFailure | ErrorCode::CannotOpen) => Self::Disk,
            // An unknown error is a missing table or column.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            _ => Self::Sql(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::ffi::{self, SQLITE_FULL, SQLITE_READONLY_DIRECTORY};

    use super::*;

    #[test]
    fn a_missing_column_is_damage() {
        let error = rusqlite::Connection::open_in_memory().unwrap().execute("SELECT stock", ());
        assert!(matches!(error.unwrap_err().into(), FairProblem::Damaged));
    }

    #[test]
    fn a_code_of_the_database_becomes_a_cause_with_a_remedy() {
        let said = |code| {
            FairProblem::from(rusqlite::Error::SqliteFailure(ffi::Error::new(code), None))
                .to_string()
        };
        assert_eq!(
            [SQLITE_IOERR_LOCK, SQLITE_FULL, SQLITE_READONLY_DIRECTORY].map(said),
            [
                "its disk cannot lock files; copy the fair to this computer's own disk",
                "its disk is full; delete some other files there",
                "it or its folder is write-protected; allow writing, or copy its whole folder elsewhere",
            ]
        );
    }
}
