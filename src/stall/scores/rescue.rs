//! Records that the score file could not take, kept in a journal elsewhere until it can.
//!
//! The kiosks of one machine share the journal and its lock. Each round in it has an id that goes
//! into the score file with it, so that it is merged only once.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::file::{LOCK_TIMEOUT, Locked, ScoreFile};
use super::reader::Reader;
use super::record::{Record, Time};
use crate::stall::files;

const JOURNAL: &str = "journal.jsonl";

/// A journal's first line: whose it is, so that it can be found after that file has moved.
#[derive(Debug, Deserialize, Serialize)]
struct Label {
    score_file: String,
    /// The time of the file's first record.
    first: Option<Time>,
}

#[derive(Debug)]
pub struct Rescue {
    /// Where journals go, in order of preference.
    folders: Vec<PathBuf>,
    score_file: PathBuf,
    /// How the names of the files for this score file start.
    prefix: String,
    /// The files that have been read: journals, and the files of one round that came before them.
    files: BTreeMap<PathBuf, Reader>,
    held: Option<(PathBuf, Locked)>,
    /// All that those files are known to have.
    kept: HashSet<Rc<Record>>,
    /// What [`read`](Self::read) has yet to hand over.
    unread: Vec<Rc<Record>>,
}

impl Rescue {
    pub fn of(file: &ScoreFile) -> Self {
        let in_data = files::data().map(|folder| folder.join("rescue"));
        Self::in_folders(file, in_data.into_iter().chain([files::temporary()]).collect())
    }

    pub fn in_folders(file: &ScoreFile, folders: Vec<PathBuf>) -> Self {
        let score_file = file.full_path();
        Self {
            folders,
            prefix: format!("{:016x}-", checksum(score_file.as_os_str().as_encoded_bytes())),
            score_file,
            files: BTreeMap::new(),
            held: None,
            kept: HashSet::new(),
            unread: Vec::new(),
        }
    }

    /// Where what has been rescued is, if anything has.
    pub fn folder(&self) -> Option<PathBuf> {
        let (path, _) = self.files.iter().find(|(_, reader)| !reader.is_empty())?;
        path.parent().map(PathBuf::from).filter(|_| !self.kept.is_empty())
    }

    pub fn has(&self, record: &Record) -> bool {
        self.kept.contains(record)
    }

    /// Takes over the journals of a file that is gone and began as this one does, at `first`.
    pub fn adopt(&mut self, first: Option<&Time>) {
        let is_moved = |Label { score_file, first: then }: Label| {
            let old = Path::new(&score_file);
            let is_same = then.as_ref() == first
                && (first.is_some() || old.file_name() == self.score_file.file_name());
            is_same && ScoreFile::at(old).is_missing() && self.score_file.is_file()
        };
        let journals = self.listed(|name| name.ends_with(JOURNAL));
        let moved = journals.into_iter().filter(|path| label(path).is_some_and(is_moved));
        self.files.extend(moved.map(|path| (path, Reader::default())).collect::<Vec<_>>());
    }

    /// Locks the first journal that can be had until the next [`keep`](Self::keep), so that no
    /// other kiosk adds a round between that and a [`read`](Self::read).
    pub fn hold(&mut self) {
        if self.held.is_some() {
            return;
        }
        let name = format!("{}{JOURNAL}", self.prefix);
        let mut paths = self.folders.iter().map(|folder| (folder, folder.join(&name)));
        self.held =
            paths.find_map(|(folder, path)| lock(folder, &path).ok().map(|locked| (path, locked)));
    }

    /// Adds to a journal, and lets it go. `first` is as for [`adopt`](Self::adopt).
    pub fn keep(&mut self, records: &[Rc<Record>], first: Option<&Time>) -> io::Result<()> {
        self.hold();
        self.catch_up();
        let (path, mut locked) = self.held.take().ok_or(ErrorKind::NotFound)?;
        let reader = self.files.entry(path).or_default();
        reader.read(&locked.0)?;
        if reader.is_empty() {
            let label = Label {
                score_file: self.score_file.to_string_lossy().into_owned(),
                first: first.cloned(),
            };
            reader.append(&mut locked, &serde_json::to_string(&label)?)?;
        }
        records.iter().try_for_each(|record| reader.append(&mut locked, &record.line()?))?;
        self.kept.extend(records.iter().cloned());
        Ok(())
    }

    /// What others have rescued since the last call, oldest first.
    pub fn read(&mut self) -> Vec<Rc<Record>> {
        self.catch_up();
        mem::take(&mut self.unread)
    }

    fn catch_up(&mut self) {
        for path in self.listed(|name| name.starts_with(&self.prefix)) {
            self.files.entry(path).or_default();
        }
        for (path, reader) in &mut self.files {
            let change = match &self.held {
                Some((held, locked)) if held == path => reader.read(&locked.0),
                _ => ScoreFile::at(path).open_to_read().and_then(|file| reader.read(&file)),
            };
            let records = change.unwrap_or_default().records;
            self.kept.extend(records.iter().cloned());
            self.unread.extend(records);
        }
    }

    /// Removes the files whose records have all been read, once those are in the score file.
    pub fn clear(&mut self) {
        self.kept.clear();
        for (path, reader) in mem::take(&mut self.files) {
            let locked = ScoreFile::at(&path).lock(LOCK_TIMEOUT);
            let is_read =
                fs::metadata(&path).is_ok_and(|now| now.len() == 0 || reader.is_up_to_date(&now));
            if is_read && locked.is_ok() {
                // If it stays, its ids still keep it from being merged again.
                let _ = fs::remove_file(path);
            }
        }
    }

    fn listed(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let own_folders = self.folders.iter().filter(|folder| files::is_own(folder));
        let entries = own_folders.flat_map(fs::read_dir).flatten().flatten();
        let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
        wanted.map(|entry| entry.path()).collect()
    }
}

/// An id for a round that is about to be rescued.
pub fn new_id() -> Box<str> {
    format!("{:016x}", RandomState::new().hash_one(SystemTime::now())).into()
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn checksum(bytes: &[u8]) -> u64 {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

fn label(path: &Path) -> Option<Label> {
    let line = BufReader::new(File::open(path).ok()?).lines().next()?;
    serde_json::from_str(&line.ok()?).ok()
}

fn lock(folder: &Path, path: &Path) -> io::Result<Locked> {
    files::create_private(folder)?;
    if !files::is_own(folder) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let journal = ScoreFile::at(path);
    let locked = journal.lock(LOCK_TIMEOUT)?;
    // A kiosk that merged it may have removed it during the wait.
    if journal.is_missing() { journal.lock(LOCK_TIMEOUT) } else { Ok(locked) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::scores::Entry;
    use crate::stall::scores::testing::{result, score_file};

    #[test]
    fn a_rescue_file_of_one_round_is_read_and_cleared_like_a_journal() {
        let (folder, file) = score_file("");
        let line = include_str!("../../../tests/fixtures/rescue.jsonl");
        let mut rescue = Rescue::in_folders(&file, vec![folder.path().to_owned()]);
        let path = folder.path().join(format!("{}1798207391-000000-1f.jsonl", rescue.prefix));
        fs::write(&path, line).unwrap();
        assert_eq!(rescue.read(), [Rc::new(Record::read(line).unwrap())]);
        rescue.clear();
        assert!(!path.exists());
    }

    #[test]
    fn the_names_of_rescue_files_stay_as_they_were_released() {
        assert_eq!(checksum(b"/fair/fair.scores.jsonl"), 0x5585_3797_c94a_a13c);
    }

    #[test]
    fn what_another_kiosk_kept_just_before_is_still_handed_over() {
        let (folder, file) = score_file("");
        let rescue = || Rescue::in_folders(&file, vec![folder.path().join("rescue")]);
        let [theirs, ours] =
            ["Asha", "Ben"].map(|name| [Rc::new(Record::now(Entry::Round(result(name, 1, &[]))))]);
        let mut own = rescue();
        rescue().keep(&theirs, None).unwrap();
        own.keep(&ours, None).unwrap();
        assert!(own.has(&theirs[0]) && own.has(&ours[0]));
        assert_eq!(own.read(), theirs);
    }
}
