//! Copying a fair, and telling whether one copy has all that another had.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};
use tempfile::{NamedTempFile, TempPath};

use super::{Fair, FairProblem, FairResult, RandomId};
use crate::stall::disk;

/// Identifies a change to a fair. The number alone will not do, since each copy counts on its own.
#[derive(Clone, Copy, Debug)]
pub struct Revision {
    writer: i64,
    number: u64,
}

impl Fair {
    pub(super) fn revise(&self, RandomId(writer): RandomId) -> FairResult<()> {
        self.run(
            "REPLACE INTO writer SELECT ?, coalesce(max(revision), 0) + 1 FROM writer",
            [writer],
        )
    }

    pub(super) fn revision(&self) -> FairResult<Revision> {
        let (writer, number) = self.one("SELECT id, max(revision) FROM writer", ())?;
        Ok(Revision { writer, number })
    }

    pub(super) fn has(&self, Revision { writer, number }: Revision) -> FairResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM writer WHERE id = ? AND revision >= ?)";
        self.one(sql, (writer, number)).map(|(has,)| has)
    }

    /// Counts the tickets that `other` lacks. One from an old score file is known by its time.
    pub(super) fn tickets_not_in(&self, other: &Self) -> FairResult<usize> {
        let sql = "SELECT ticket, coalesce(token, moment) FROM round WHERE ticket NOT NULL";
        let known: HashSet<(u64, i64)> = HashSet::from_iter(other.all(sql, ())?);
        Ok(self.all(sql, ())?.iter().filter(|&ticket| !known.contains(ticket)).count())
    }

    pub(super) fn copy_in_memory(&self) -> FairResult<Self> {
        let mut copy = Connection::open_in_memory()?;
        match Backup::new(&self.0, &mut copy)?.step(-1)? {
            StepResult::Done => {}
            _ => return Err(FairProblem::Locked),
        }
        Self::of(copy)
    }

    /// Writes a copy under a temporary name beside `path`. It adopts the revision numbers of the
    /// fair that it is `displacing`, so that the kiosks of that fair do not restore their copy.
    pub(super) fn draft(&self, path: &Path, displacing: Option<&Self>) -> FairResult<TempPath> {
        let draft = disk::draft(path).map(NamedTempFile::into_temp_path);
        let draft = draft.map_err(|error| match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => FairProblem::ReadOnly,
            _ => error.into(),
        })?;
        self.run("VACUUM INTO CAST(? AS TEXT)", [draft.as_os_str().as_encoded_bytes()])?;
        let claimed = displacing.and_then(|other| other.all("SELECT * FROM writer", ()).ok());
        // This commit also syncs the copy to its disk.
        Self::open(&draft)?.at_once(|copy| {
            let claim = "INSERT INTO writer VALUES (?1, ?2) ON CONFLICT DO UPDATE SET revision = max(revision, ?2)";
            claimed.into_iter().flatten().try_for_each(|row: (i64, u64)| copy.run(claim, row))?;
            copy.revise(RandomId::draw())
        })?;
        Ok(draft)
    }
}
