//! The score file on disk: finding it, opening it, and appending to it under a lock.
//!
//! It is opened anew for each use, so that rounds never go to a file that has been moved away.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use thiserror::Error;

use crate::text;

/// A lock is held for microseconds, so after this long its holder must be stuck.
pub(super) const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// A byte's place in the file.
pub(super) type Offset = u64;

#[derive(Debug, Error)]
pub enum ScoreFileError {
    #[error("cannot use the score file {}: {cause}", text::path(.path))]
    Unusable { path: PathBuf, cause: io::Error },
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
    /// The file at `path`, or else the one in the user's data folder.
    pub fn locate(path: Option<&Path>) -> Result<Self, ScoreFileError> {
        match path {
            Some(path) => Ok(Self {
                path: path.to_owned(),
                makes_folder: false,
            }),
            None => Self::in_data_folder(data_folder()),
        }
    }

    fn in_data_folder(folder: Option<PathBuf>) -> Result<Self, ScoreFileError> {
        let folder = folder.ok_or(ScoreFileError::NoDataFolder)?;
        Ok(Self {
            path: folder.join("carnival").join("scores.jsonl"),
            makes_folder: true,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_missing(&self) -> bool {
        matches!(self.path.try_exists(), Ok(false))
    }

    pub(super) fn unusable(&self, cause: io::Error) -> ScoreFileError {
        ScoreFileError::Unusable {
            path: self.path.clone(),
            cause,
        }
    }

    pub(super) fn open_to_read(&self) -> io::Result<File> {
        self.open(OpenOptions::new().read(true))
    }

    /// Creates the file if need be, and tries all that an append needs short of writing.
    pub(super) fn prepare(&self) -> io::Result<()> {
        match self.open_to_append()?.try_lock() {
            Ok(()) | Err(TryLockError::WouldBlock) => Ok(()),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Appends `line` on a line of its own and syncs it to disk.
    ///
    /// `placed` remembers where a failed attempt put it. If it turns out to be there, whole, it
    /// is not written a second time.
    pub(super) fn append(
        &self,
        line: &str,
        placed: &mut Option<Offset>,
        timeout: Duration,
    ) -> io::Result<()> {
        let mut file = self.open_to_append()?;
        lock(|| file.try_lock(), timeout)?;
        if !placed.map_or(Ok(false), |offset| {
            holds(&mut file, offset, line.as_bytes())
        })? {
            let length = file.metadata()?.len();
            let is_torn = length > 0 && !holds(&mut file, length - 1, b"\n")?;
            *placed = Some(length + Offset::from(is_torn));
            let fresh_line = if is_torn { "\n" } else { "" };
            file.write_all(format!("{fresh_line}{line}\n").as_bytes())?;
        }
        // Other kiosks need not wait for this one's disk.
        file.unlock()?;
        file.sync_data()
    }

    fn open_to_append(&self) -> io::Result<File> {
        let is_new = self.is_missing();
        let folder = self
            .path
            .parent()
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        if is_new && self.makes_folder {
            fs::create_dir_all(folder)?;
        }
        // Reading too, without which Windows would not lock it.
        let file = self.open(OpenOptions::new().read(true).append(true).create(true))?;
        if is_new {
            // The file's name must survive a power cut as well. Not every system syncs folders.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(file)
    }

    fn open(&self, options: &OpenOptions) -> io::Result<File> {
        // Asked first, because opening a pipe would wait for its other end.
        if fs::metadata(&self.path).is_ok_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut file = options.open(&self.path)?;
        if holds(&mut file, 0, b"\xff\xfe")? || holds(&mut file, 0, b"\xfe\xff")? {
            return Err(io::Error::other("it is in UTF-16; save it as UTF-8"));
        }
        Ok(file)
    }
}

/// Tries until `timeout` runs out. Waiting for ever would let one stuck program freeze a kiosk.
pub(super) fn lock(
    try_lock: impl Fn() -> Result<(), TryLockError>,
    timeout: Duration,
) -> io::Result<()> {
    let start = Instant::now();
    loop {
        match try_lock() {
            Ok(()) => return Ok(()),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() < timeout => {
                thread::sleep(Duration::from_millis(1));
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::new(
                    ErrorKind::TimedOut,
                    "another program keeps it locked",
                ));
            }
        }
    }
}

fn holds(file: &mut File, offset: Offset, bytes: &[u8]) -> io::Result<bool> {
    let mut found = Vec::with_capacity(bytes.len());
    file.seek(SeekFrom::Start(offset))?;
    file.take(bytes.len() as u64).read_to_end(&mut found)?;
    Ok(found == bytes)
}

fn data_folder() -> Option<PathBuf> {
    let variable = if cfg!(windows) {
        "APPDATA"
    } else {
        "XDG_DATA_HOME"
    };
    let in_home = if cfg!(target_os = "macos") {
        "Library/Application Support"
    } else {
        ".local/share"
    };
    let named = env::var_os(variable)
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute());
    named.or_else(|| Some(env::home_dir()?.join(in_home)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scores::testing::score_file;

    #[test]
    fn an_attempt_cut_at_any_byte_is_made_good_exactly_once() {
        for written in ["", "\n", "\nsec", "\nsecond", "\nsecond\n"] {
            let (_folder, file) = score_file(&format!("torn{written}"));
            file.append("second", &mut Some(5), LOCK_TIMEOUT).unwrap();
            file.append("third", &mut None, LOCK_TIMEOUT).unwrap();
            let text = fs::read_to_string(file.path()).unwrap();
            assert_eq!(text.replace("sec\n", ""), "torn\nsecond\nthird\n");
        }
    }

    #[test]
    fn nothing_is_written_while_another_holds_the_lock() {
        let (_folder, file) = score_file("");
        let holder = File::open(file.path()).unwrap();
        holder.lock().unwrap();
        let refused = file.append("line", &mut None, Duration::ZERO).unwrap_err();
        assert_eq!(refused.kind(), ErrorKind::TimedOut);
        assert_eq!(fs::read_to_string(file.path()).unwrap(), "");
    }

    #[test]
    fn without_a_data_folder_the_flag_is_named() {
        assert_eq!(
            ScoreFile::in_data_folder(None).unwrap_err().to_string(),
            "cannot find your data folder; name a score file with --scores"
        );
    }
}
