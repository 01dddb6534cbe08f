//! A fair that is open to write, and keeping its file in place whatever is done to it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use rusqlite::TransactionBehavior::{self, Deferred, Immediate};

use tempfile::TempPath;

use super::copies::Revision;
use super::{Fair, FairError, FairProblem, FairResult, RandomId, TicketNumber};
use crate::stall::disk::{self, FileId};
use crate::text;

pub struct FairFile {
    /// The path as the owner gave it, for messages.
    pub name: PathBuf,
    /// The absolute path is empty in a rehearsal, which has no file to keep in place.
    pub path: PathBuf,
    fair: Fair,
    /// The file that the connection has open, and its folder.
    opened: [Option<FileId>; 2],
    writer: RandomId,
    /// The last change and the last ticket that this kiosk has seen.
    seen: (Revision, TicketNumber),
    /// What has happened to the file, until the owner has been told.
    pub notices: Vec<String>,
}

impl FairFile {
    /// Makes `fair` the file at `path`, and returns whether it did: another kiosk may be first.
    pub fn create(path: &Path, fair: &Fair) -> FairResult<bool> {
        let path = path::absolute(path)?;
        let _lock = lock_folder(&path)?;
        let draft = fair.draft(&path, None)?;
        match disk::is_free(&path).then(|| put_in_place(draft, &path)) {
            Some(Ok(())) => Ok(true),
            Some(Err(cause)) if disk::is_free(&path) => Err(cause.into()),
            _ => Ok(false),
        }
    }

    /// Refuses a fair that is damaged or cannot be written, before anyone has played.
    pub fn open(name: &Path) -> FairResult<Self> {
        let (path, writer) = (path::absolute(name)?, RandomId::draw());
        let (opened, fair) = (ids(&path), Fair::open_checked(&path)?);
        // In WAL mode, which `sqlite3` can set, a write to a deleted file would be lost.
        fair.0.execute_batch("PRAGMA journal_mode = DELETE")?;
        let transaction = fair.begin(Immediate)?;
        let is_migrated = fair.migrate()?;
        fair.revise(writer)?;
        // Without a migration, this write was only a test that the file can be written.
        if is_migrated { transaction.commit() } else { transaction.rollback() }?;
        let seen = (fair.revision()?, fair.last_ticket()?);
        Ok(Self { name: name.to_owned(), path, fair, opened, writer, seen, notices: Vec::new() })
    }

    /// A rehearsal plays on a copy of the fair as it is now, which lasts until it is dropped.
    pub fn rehearsal(&mut self) -> Result<Self, FairError> {
        let (fair, seen) = self
            .read(|fair| Ok((fair.copy_in_memory()?, (fair.revision()?, fair.last_ticket()?))))?;
        let (name, path, writer) = (self.name.clone(), PathBuf::new(), RandomId::draw());
        Ok(Self { name, opened: ids(&path), path, fair, writer, seen, notices: Vec::new() })
    }

    pub fn is_rehearsal(&self) -> bool {
        self.path.as_os_str().is_empty()
    }

    pub fn read<T>(&mut self, work: impl FnOnce(&Fair) -> FairResult<T>) -> Result<T, FairError> {
        self.transact(Deferred, work).map_err(|cause| self.fail(cause))
    }

    /// Nobody else writes during `work`. Afterwards all of it is on disk or, after an error, none.
    pub fn write<T>(&mut self, work: impl Fn(&Fair) -> FairResult<T>) -> Result<T, FairError> {
        let outcome = match self.transact(Immediate, &work) {
            // SQLite blames the disk or write protection if the file was deleted just now.
            Err(FairProblem::Disk | FairProblem::ReadOnly) if ids(&self.path) != self.opened => {
                self.transact(Immediate, &work)
            }
            outcome => outcome,
        };
        outcome.map_err(|cause| self.fail(cause))
    }

    /// Writes the fair back if its file is lost. Any error is left for the next use to report.
    pub fn restore_if_lost(&mut self) {
        let _ = self.read(|_| Ok(()));
    }

    /// At closing, a fair that cannot be written back in its place goes to the data folder.
    pub fn move_to_data_folder_if_gone(&mut self) {
        let (Err(_), Some(folder)) = (self.keep_in_place(), disk::data()) else { return };
        let path = folder.join(self.path.file_name().unwrap_or_default());
        self.path = disk::first_like(&path, disk::is_free);
        let outcome = match self.write_back() {
            Ok(_) => format!(
                "so the whole fair is saved as {}. To play on or see its figures, give that name to --scores.",
                text::path(&self.path)
            ),
            Err(cause) => format!("and no copy of it could be saved: {cause}"),
        };
        self.notices.push(format!("{} has gone, {outcome}", text::path(&self.name)));
    }

    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Fair) -> FairResult<T>,
    ) -> FairResult<T> {
        self.keep_in_place()?;
        let (fair, (revision, last_ticket)) = (&self.fair, self.seen);
        // A read cannot wait for the lock once it has begun, so one that must write takes it first.
        let transaction = fair.begin(if fair.has(revision)? { behavior } else { Immediate })?;
        let (changes, is_older) = (fair.0.total_changes(), !fair.has(revision)?);
        if is_older {
            // A file that was copied over the fair during a write has pages of both databases.
            fair.verify("integrity_check")?;
            // With its old id, this kiosk's new revisions could be mistaken for the lost ones.
            self.writer = RandomId::draw();
            fair.migrate()?;
            fair.skip_tickets(last_ticket)?;
        }
        let done = work(fair)?;
        if fair.0.total_changes() != changes {
            fair.revise(self.writer)?;
        }
        let seen = (fair.revision()?, fair.last_ticket()?);
        transaction.commit()?;
        self.seen = seen;
        if is_older {
            self.notices.push(format!(
                "an older copy was written over {}, so the latest rounds are missing from its count. \
                 New tickets come after number {last_ticket}. Count your box, and set what is left on your screen.",
                text::path(&self.name)
            ));
        }
        Ok(done)
    }

    fn fail(&mut self, cause: FairProblem) -> FairError {
        // A stick that is plugged in again has the same file, but the connection to it is dead.
        if matches!(
            cause,
            FairProblem::Disk | FairProblem::ReadOnly | FairProblem::Locked | FairProblem::NoLocks
        ) && ids(&self.path) == self.opened
            && let Ok(fair) = Fair::open(&self.path)
        {
            self.fair = fair;
        }
        cause.at(&self.name)
    }

    fn keep_in_place(&mut self) -> FairResult<()> {
        let [file, folder] = ids(&self.path);
        // A disk that is unmounted may leave an empty folder on another disk behind.
        let is_unmounted =
            folder.zip(self.opened[1]).is_some_and(|(now, then)| now.disk != then.disk);
        if file.is_none() && is_unmounted {
            return Err(FairProblem::FolderGone);
        } else if file != self.opened[0] {
            let outcome = self.write_back()?;
            self.notices
                .push(format!("{} was deleted or replaced. {outcome}", text::path(&self.name)));
        }
        Ok(())
    }

    /// Gives the fair a file again, and says how.
    fn write_back(&mut self) -> FairResult<String> {
        let _lock = lock_folder(&self.path)?;
        let other = Fair::open(&self.path).ok();
        // Journals go by name, so a read of the lost file would play back the other file's journal.
        let no_writer = other.as_ref().map(|other| other.begin(Immediate));
        // Locking the lost file waits for any write to it that another kiosk has begun.
        let last = self
            .fair
            .begin(Immediate)
            .and_then(|_lock| self.fair.verify("quick_check").and(self.fair.revision()));
        let mut outcome = "The game goes on with the fair that is there now.".to_owned();
        match (last, &other) {
            (Ok(last), Some(other)) if other.has(last).unwrap_or(false) => {}
            (Err(FairProblem::Locked | FairProblem::NoLocks), Some(other))
                if other.has(self.seen.0)? => {}
            (Err(FairProblem::Damaged | FairProblem::Disk), Some(_)) => {}
            (Err(cause), _) => return Err(cause),
            (Ok(_), _) => {
                let draft = self.fair.draft(&self.path, other.as_ref())?;
                let tickets = other.as_ref().map(|other| other.tickets_not_in(&self.fair));
                outcome = match tickets.and_then(Result::ok).unwrap_or(0) {
                    0 => "The game has written it back, and nothing is lost.".to_owned(),
                    tickets => format!(
                        "The game has written it back. Count your box, since the other file has {} of its own.",
                        text::counted(tickets, "ticket")
                    ),
                };
                if !disk::is_free(&self.path) {
                    let kept = disk::first_like(&self.path, disk::is_free);
                    fs::rename(&self.path, &kept)?;
                    outcome.extend([" The other file is kept as ", &text::path(&kept)]);
                }
                put_in_place(draft, &self.path)?;
            }
        }
        drop(no_writer);
        (self.opened, self.fair) = (ids(&self.path), Fair::open(&self.path)?);
        Ok(outcome)
    }
}

fn put_in_place(draft: TempPath, path: &Path) -> io::Result<()> {
    // The journal of an earlier file of this name would be played back into the new one.
    let _ = fs::remove_file(disk::with_ending(path, "-journal"));
    disk::move_into_place(draft, path)
}

fn ids(path: &Path) -> [Option<FileId>; 2] {
    [FileId::of(path), path.parent().and_then(FileId::of)]
}

/// Keeps other kiosks from putting a file at `path` too, where the system can lock a folder.
fn lock_folder(path: &Path) -> FairResult<Option<File>> {
    let folder = path.parent().unwrap_or(path);
    // A missing data folder is made. In a path that was typed, a missing folder is a mistake.
    if disk::data().is_some_and(|data| data == folder) {
        disk::create_private(folder)?;
    }
    match File::open(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(FairProblem::FolderGone),
        opened => Ok(opened.ok().filter(|folder| folder.lock().is_ok())),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::cell::Cell;
    use std::time::Duration;

    use super::*;
    use crate::stall::testing::new_fair;

    #[test]
    fn a_file_that_is_deleted_in_the_middle_of_a_write_gets_the_write() {
        let (_folder, path) = new_fair();
        let (mut file, is_deleted) = (FairFile::open(&path).unwrap(), Cell::new(false));
        let write = |fair: &Fair| {
            if !is_deleted.replace(true) {
                fs::remove_file(&path)?;
            }
            fair.skip_tickets(7)
        };
        file.write(write).unwrap();
        assert_eq!(Fair::open(&path).unwrap().last_ticket().unwrap(), 7);
    }

    #[test]
    fn a_connection_that_can_lock_no_more_is_opened_again_whether_or_not_the_file_looks_new() {
        for looks_new in [false, true] {
            let ((_folder, path), (_other, elsewhere)) = (new_fair(), new_fair());
            let mut file = FairFile::open(&path).unwrap();
            // A connection to a file that stays locked stands for one whose stick was pulled.
            let holder = Fair::open(&elsewhere).unwrap();
            file.fair = Fair::open(&elsewhere).unwrap();
            file.fair.0.busy_timeout(Duration::ZERO).unwrap();
            holder.0.execute_batch("BEGIN EXCLUSIVE").unwrap();
            if looks_new {
                fs::copy(&path, path.with_extension("copy")).unwrap();
                fs::rename(path.with_extension("copy"), &path).unwrap();
            }
            file.restore_if_lost();
            file.write(|fair| fair.skip_tickets(7)).unwrap();
            assert_eq!(Fair::open(&path).unwrap().last_ticket().unwrap(), 7);
        }
    }
}
