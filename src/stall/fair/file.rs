//! A fair that is open to write, and keeping its file in place whatever is done to it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Transaction, TransactionBehavior};

use super::{Cause, Fair, FairError, FairResult, TicketNumber};
use crate::stall::files::{self, Draft, FileId};
use crate::text;

pub struct FairFile {
    /// As the owner gave it.
    pub name: PathBuf,
    path: PathBuf,
    fair: Fair,
    /// Which file the connection has, and since when in microseconds.
    opened: (Option<FileId>, i64),
    /// The fair's revision and its last ticket, as they were last seen.
    seen: (u64, TicketNumber),
    /// What has happened to the file, until the owner has been told.
    pub notices: Vec<String>,
}

impl FairFile {
    /// Makes `fair` the file at `path`, and returns whether it did: another kiosk may be first.
    pub fn create(path: &Path, fair: &Fair) -> FairResult<bool> {
        let path = path::absolute(path)?;
        let _lock = lock_folder(&path)?;
        let draft = fair.draft(&path, None)?;
        match files::is_free(&path).then(|| put_in_place(draft, &path)) {
            Some(Ok(())) => Ok(true),
            Some(Err(cause)) if files::is_free(&path) => Err(cause.into()),
            _ => Ok(false),
        }
    }

    /// Refuses a fair that is damaged or cannot be written, before anyone has played.
    pub fn open(name: &Path) -> FairResult<Self> {
        let path = path::absolute(name)?;
        let (opened, fair) = (opened_now(&path), Fair::open(&path)?);
        // In WAL mode, which `sqlite3` can set, a write to a deleted file would be lost.
        fair.0.execute_batch("PRAGMA journal_mode = DELETE")?;
        fair.check()?;
        fair.begin(TransactionBehavior::Immediate).and_then(|_undone| fair.revise())?;
        let seen = fair.progress()?;
        Ok(Self { name: name.to_owned(), path, fair, opened, seen, notices: Vec::new() })
    }

    pub fn read<T>(&mut self, work: impl FnOnce(&Fair) -> FairResult<T>) -> Result<T, FairError> {
        self.transact(TransactionBehavior::Deferred, work).map_err(|cause| self.fail(cause))
    }

    /// Nobody else writes during `work`. Afterwards all of it is on disk or, after an error, none.
    pub fn write<T>(&mut self, work: impl FnOnce(&Fair) -> FairResult<T>) -> Result<T, FairError> {
        self.transact(TransactionBehavior::Immediate, work).map_err(|cause| self.fail(cause))
    }

    /// At closing, moves a fair that has lost its file to the data folder, if it has to.
    pub fn secure(&mut self) {
        let (Err(_), Some(folder)) = (self.write_back(), files::data()) else { return };
        let path = folder.join(self.path.file_name().unwrap_or_default());
        self.path = files::first_like(&path, files::is_free);
        let (name, told) = (text::path(&self.name), self.notices.len());
        let notice = match self.write_back() {
            Ok(()) => {
                format!("{name} has gone, so the fair is saved as {}", text::path(&self.path))
            }
            Err(cause) => format!("{name} has gone, and no copy of it could be saved: {cause}"),
        };
        self.notices.splice(told.., [notice]);
    }

    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Fair) -> FairResult<T>,
    ) -> FairResult<T> {
        self.write_back()?;
        let (fair, (revision, last_ticket)) = (&self.fair, self.seen);
        let is_older = || fair.progress().map(|now| now.0 < revision || now.1 < last_ticket);
        // A read cannot wait for the lock once it has begun, so one that must write takes it first.
        let transaction =
            fair.begin(if is_older()? { TransactionBehavior::Immediate } else { behavior })?;
        let (changes, was_older) = (fair.0.total_changes(), is_older()?);
        if was_older {
            fair.skip_tickets(last_ticket)?;
        }
        let done = work(fair)?;
        if fair.0.total_changes() != changes {
            fair.revise()?;
        }
        let seen = fair.progress()?;
        transaction.commit()?;
        self.seen = seen;
        if was_older {
            self.notices.push(format!(
                "an older copy was written over {}, so the latest rounds are missing from its count. \
                 New tickets come after number {last_ticket}. Count your box, and set what is left on your screen.",
                text::path(&self.name)
            ));
        }
        Ok(done)
    }

    fn fail(&mut self, cause: Cause) -> FairError {
        // A stick that is plugged in again has the same file, but the connection to it is dead.
        if matches!(cause, Cause::Disk | Cause::ReadOnly)
            && FileId::of(&self.path) == self.opened.0
            && let Ok(fair) = Fair::open(&self.path)
        {
            self.fair = fair;
        }
        cause.at(&self.name)
    }

    /// Writes the fair back if its file has been deleted or replaced, unless another kiosk has.
    fn write_back(&mut self) -> FairResult<()> {
        if FileId::of(&self.path) == self.opened.0 {
            return Ok(());
        }
        let _lock = lock_folder(&self.path)?;
        let other = Fair::open(&self.path).ok();
        // Journals go by name, so this connection would play back that of the other file's writer.
        let _no_writer = other.as_ref().map(|other| other.begin(TransactionBehavior::Immediate));
        let written_back = other.as_ref().and_then(|other| other.written_back().ok()?);
        let mut notice = format!("{} was deleted or replaced.", text::path(&self.name));
        // The lock waits for a write to the lost file that another kiosk has begun.
        let check =
            || self.fair.begin(TransactionBehavior::Immediate).and_then(|_lock| self.fair.check());
        match (written_back < Some(self.opened.1)).then(check) {
            None => notice += " Another kiosk has written it back.",
            Some(Ok(())) => {
                let draft = self.fair.draft(&self.path, Some(Timestamp::now()))?;
                notice += " This kiosk has written it back, and nothing is lost.";
                if !files::is_free(&self.path) {
                    let kept = files::first_like(&self.path, files::is_free);
                    fs::rename(&self.path, &kept)?;
                    notice.extend([" The other file is kept as ", &text::path(&kept)]);
                }
                put_in_place(draft, &self.path)?;
            }
            Some(Err(Cause::Damaged | Cause::Disk)) if other.is_some() => {
                notice += " This kiosk goes on with the file that is there now.";
            }
            Some(Err(cause)) => return Err(cause),
        }
        (self.opened, self.fair) = (opened_now(&self.path), Fair::open(&self.path)?);
        self.notices.push(notice);
        Ok(())
    }
}

impl Fair {
    fn begin(&self, behavior: TransactionBehavior) -> FairResult<Transaction<'_>> {
        Ok(Transaction::new_unchecked(&self.0, behavior)?)
    }

    fn revise(&self) -> FairResult<()> {
        self.run("UPDATE fair SET revision = revision + 1", ())
    }

    fn progress(&self) -> FairResult<(u64, TicketNumber)> {
        self.one("SELECT revision, last_ticket FROM fair", ())
    }

    fn written_back(&self) -> FairResult<Option<i64>> {
        self.one("SELECT written_back FROM fair", ()).map(|(when,)| when)
    }

    /// A whole copy on the disk of `path`, which is yet to be given that name.
    fn draft(&self, path: &Path, written_back: Option<Timestamp>) -> FairResult<Draft> {
        let draft = Draft::beside(path);
        self.run("VACUUM INTO CAST(? AS TEXT)", [draft.0.as_os_str().as_encoded_bytes()])?;
        // This commit also syncs the copy to its disk.
        let mark = "UPDATE fair SET revision = revision + 1, written_back = ?";
        Self::open(&draft.0)?.run(mark, [written_back.map(Timestamp::as_microsecond)])?;
        Ok(draft)
    }
}

fn put_in_place(draft: Draft, path: &Path) -> io::Result<()> {
    // The journal of an earlier file of this name would be played back into the new one.
    let _ = fs::remove_file(files::with_ending(path, "-journal"));
    draft.move_to(path)
}

fn opened_now(path: &Path) -> (Option<FileId>, i64) {
    (FileId::of(path), Timestamp::now().as_microsecond())
}

/// Keeps other kiosks from putting a file at `path` too, where the system can lock a folder.
fn lock_folder(path: &Path) -> FairResult<Option<File>> {
    let folder = path.parent().unwrap_or(path);
    // A missing data folder is made. In a path that was typed, a missing folder is a mistake.
    if files::data().is_some_and(|data| data == folder) {
        files::create_private(folder)?;
    }
    match File::open(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Cause::FolderGone),
        opened => Ok(opened.ok().filter(|folder| folder.lock().is_ok())),
    }
}
