//! The score file on disk: finding it, opening it and locking it.
//!
//! It is opened anew for each use, so that rounds never go to a file that has been moved away.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use crate::stall::files;
use crate::text;

/// A lock is held for microseconds, so after this long its holder must be stuck.
pub(super) const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// Without the lock the worst that can happen is a warning about a half-written line or, on
/// Windows, a failed read.
const READ_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, Error)]
pub enum ScoreFileError {
    #[error("cannot use the score file {}: {cause}", text::path(.path))]
    Unusable { path: PathBuf, cause: io::Error },
    #[error("{} is not a score file, so it was left alone; name another with --scores", text::path(.0))]
    OtherContent(PathBuf),
    #[error("there is no score file {}; give the --prizes or --scores that the kiosk has", text::path(.0))]
    Missing(PathBuf),
    #[error("cannot find your data folder; name a score file with --scores")]
    NoDataFolder,
}

#[derive(Clone, Debug)]
pub struct ScoreFile {
    path: PathBuf,
    /// A missing folder is made for the default file. In a path that was typed it is a mistake.
    makes_folder: bool,
}

impl ScoreFile {
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), makes_folder: false }
    }

    pub fn beside(sheet: &Path) -> Self {
        Self::at(&sheet.with_extension("scores.jsonl"))
    }

    /// The file that is `named`, or else the one beside the sheet, or else the user's own.
    pub fn locate(named: Option<&Path>, sheet: Option<&Path>) -> Result<Self, ScoreFileError> {
        match (named, sheet) {
            (Some(path), _) => Ok(Self::at(path)),
            (None, Some(sheet)) => Ok(Self::beside(sheet)),
            (None, None) => Self::in_data_folder(files::data()),
        }
    }

    fn in_data_folder(folder: Option<PathBuf>) -> Result<Self, ScoreFileError> {
        let folder = folder.ok_or(ScoreFileError::NoDataFolder)?;
        Ok(Self { path: folder.join("scores.jsonl"), makes_folder: true })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The same however the file was named, and whether or not it or its folder exists.
    pub fn full_path(&self) -> PathBuf {
        let path = path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        let resolved = path.ancestors().skip(1).find_map(|folder| {
            Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?))
        });
        resolved.unwrap_or(path)
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.path.try_exists(), Ok(false))
    }

    pub(super) fn unusable(&self) -> impl Fn(io::Error) -> ScoreFileError {
        |cause| ScoreFileError::Unusable { path: self.path.clone(), cause }
    }

    /// Holds a shared lock, if one is to be had soon, until the result is dropped.
    pub(super) fn open_to_read(&self) -> io::Result<File> {
        let file = self.open(OpenOptions::new().read(true))?;
        let _ = wait_for(|| file.try_lock_shared(), READ_TIMEOUT);
        Ok(file)
    }

    /// Creates the file if need be, and holds its lock until the result is dropped.
    pub(super) fn lock(&self, timeout: Duration) -> io::Result<Locked> {
        let is_new = self.is_missing();
        if is_new && self.makes_folder {
            files::create_private(self.folder())?;
        }
        let file = self.open(OpenOptions::new().read(true).append(true).create(true))?;
        if is_new {
            sync_folder(self.folder());
        }
        wait_for(|| file.try_lock(), timeout)?;
        Ok(Locked(file))
    }

    fn folder(&self) -> &Path {
        let folder = self.path.parent().filter(|folder| *folder != Path::new(""));
        folder.unwrap_or(Path::new("."))
    }

    fn open(&self, options: &OpenOptions) -> io::Result<File> {
        // Asked first, because opening a pipe would wait for its other end.
        if fs::metadata(&self.path).is_ok_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        options.open(&self.path)
    }
}

/// A new file's name must survive a power cut as well. Not every system syncs folders.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// A file that nobody else reads or writes until this is dropped.
#[derive(Debug)]
pub(super) struct Locked(pub File);

impl Drop for Locked {
    /// What was written is in the file even where these fail, as on some network shares.
    fn drop(&mut self) {
        // In this order, so that other kiosks need not wait for this one's disk.
        let _ = self.0.unlock();
        let _ = self.0.sync_data();
    }
}

/// Tries until `timeout` runs out. Waiting for ever would let one stuck program freeze a kiosk.
fn wait_for(try_lock: impl Fn() -> Result<(), TryLockError>, timeout: Duration) -> io::Result<()> {
    let start = Instant::now();
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => {
                return Err(io::Error::other(format!(
                    "its disk cannot lock files ({error}); copy its folder to this computer's own disk and start again there, or name a file there with --scores"
                )));
            }
            Err(TryLockError::WouldBlock) if start.elapsed() < timeout => {
                thread::sleep(Duration::from_millis(1));
            }
            Err(TryLockError::WouldBlock) => {
                let cause = "another program keeps it locked";
                return Err(io::Error::new(ErrorKind::TimedOut, cause));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::scores::testing::score_file;

    #[test]
    fn one_writer_holds_the_lock_at_a_time_and_a_reader_only_while_it_reads() {
        let (_folder, file) = score_file("line\n");
        let reader = file.open_to_read().unwrap();
        assert!(file.lock(Duration::ZERO).is_err());
        drop(reader);
        let writer = file.lock(Duration::ZERO).unwrap();
        assert_eq!(file.lock(Duration::ZERO).unwrap_err().kind(), ErrorKind::TimedOut);
        drop(writer);
        assert!(file.lock(Duration::ZERO).is_ok());
    }

    #[test]
    fn a_disk_without_locks_is_refused_with_a_remedy() {
        let no_locks = || Err(TryLockError::Error(ErrorKind::Unsupported.into()));
        assert_eq!(
            wait_for(no_locks, LOCK_TIMEOUT).unwrap_err().to_string(),
            "its disk cannot lock files (unsupported); copy its folder to this computer's own disk and start again there, or name a file there with --scores"
        );
    }

    #[test]
    fn a_sheet_has_its_score_file_beside_it() {
        let file = ScoreFile::locate(None, Some(Path::new("events/fair.2026.csv"))).unwrap();
        assert_eq!(file.path(), Path::new("events/fair.2026.scores.jsonl"));
    }

    #[test]
    fn without_a_data_folder_the_flag_is_named() {
        assert_eq!(
            ScoreFile::in_data_folder(None).unwrap_err().to_string(),
            "cannot find your data folder; name a score file with --scores"
        );
    }

    #[cfg(unix)]
    #[test]
    fn the_full_path_is_the_same_before_its_folder_is_made() {
        let (folder, _) = score_file("");
        std::os::unix::fs::symlink(folder.path(), folder.path().join("link")).unwrap();
        let file = ScoreFile::at(&folder.path().join("link/new/scores.jsonl"));
        let before = file.full_path();
        fs::create_dir(file.folder()).unwrap();
        assert_eq!(file.full_path(), before);
    }
}
