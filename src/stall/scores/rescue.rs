//! Rounds that the score file could not take, kept elsewhere until it can.
//!
//! Each has a file of its own, so no lock is needed, and an id that goes into the score file with
//! it, so that it is merged only once.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::changes::Checksum;
use super::file::{self, ScoreFile};
use super::folders;
use super::record::{Record, RescueId};

#[derive(Debug)]
struct Waiting {
    record: Record,
    /// `None` if no folder could take it either.
    path: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Rescue {
    /// Where rescue files go, in order of preference.
    folders: Vec<PathBuf>,
    /// How the names of those for this score file start.
    prefix: String,
    /// Oldest first.
    waiting: Vec<Waiting>,
}

impl Rescue {
    pub fn of(file: &ScoreFile) -> Self {
        let in_data = folders::data().map(|folder| folder.join("rescue"));
        Self::in_folders(
            file,
            in_data.into_iter().chain([folders::temporary()]).collect(),
        )
    }

    pub(super) fn in_folders(file: &ScoreFile, folders: Vec<PathBuf>) -> Self {
        let path = Checksum::EMPTY.with(file.full_path().as_os_str().as_encoded_bytes());
        let prefix = format!("{:016x}-", path.0);
        let mut rescue = Self {
            folders,
            prefix,
            waiting: Vec::new(),
        };
        rescue.load();
        rescue
    }

    pub fn count(&self) -> usize {
        self.waiting.len()
    }

    pub(super) fn records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.waiting.iter().map(|waiting| &waiting.record)
    }

    /// Where the first of them is on disk, and those that are only in memory.
    pub(super) fn whereabouts(&self) -> (Option<&Path>, Vec<&Record>) {
        let folder = self
            .waiting
            .iter()
            .find_map(|waiting| waiting.path.as_ref()?.parent());
        let in_memory = self.waiting.iter().filter(|waiting| waiting.path.is_none());
        (folder, in_memory.map(|waiting| &waiting.record).collect())
    }

    pub(super) fn keep(&mut self, mut record: Record) {
        let id = RescueId(RandomState::new().hash_one(record.time.moment));
        record.rescue_id = Some(id);
        // The count keeps the rounds of one second in order.
        let (second, count) = (record.time.moment.as_second(), self.count());
        let name = format!("{}{second}-{count:06}-{id}.jsonl", self.prefix);
        let path = self
            .folders
            .iter()
            .find_map(|folder| write(folder, &name, &record).ok());
        self.waiting.push(Waiting { record, path });
    }

    /// Takes in what other kiosks, running or long closed, have rescued.
    pub(super) fn load(&mut self) {
        let known: HashSet<&PathBuf> = self
            .waiting
            .iter()
            .flat_map(|waiting| &waiting.path)
            .collect();
        let own_folders = self.folders.iter().filter(|folder| folders::is_own(folder));
        let mut paths: Vec<PathBuf> = own_folders
            .flat_map(fs::read_dir)
            .flat_map(Iterator::flatten)
            .filter(|entry| {
                entry
                    .file_name()
                    .to_string_lossy()
                    .starts_with(&self.prefix)
            })
            .map(|entry| entry.path())
            .filter(|path| !known.contains(path))
            .collect();
        paths.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
        self.waiting.extend(paths.into_iter().filter_map(|path| {
            let record = Record::read(&fs::read_to_string(&path).ok()?).ok()?;
            record.rescue_id.map(|_| Waiting {
                record,
                path: Some(path),
            })
        }));
    }

    /// Lets go of those that have reached the score file.
    pub(super) fn release(&mut self, merged: &HashSet<RescueId>) {
        let is_merged = |waiting: &mut Waiting| {
            waiting
                .record
                .rescue_id
                .is_some_and(|id| merged.contains(&id))
        };
        for path in self
            .waiting
            .extract_if(.., is_merged)
            .filter_map(|waiting| waiting.path)
        {
            // If it stays, its id still keeps it from being merged again.
            let _ = fs::remove_file(path);
        }
    }
}

fn write(folder: &Path, name: &str, record: &Record) -> io::Result<PathBuf> {
    folders::create_private(folder)?;
    if !folders::is_own(folder) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let (path, line) = (folder.join(name), record.line()? + "\n");
    let mut rescue_file = File::create_new(&path)?;
    rescue_file
        .write_all(line.as_bytes())
        .inspect_err(|_| _ = fs::remove_file(&path))?;
    let _ = rescue_file.sync_data();
    file::sync_folder(folder);
    Ok(path)
}
