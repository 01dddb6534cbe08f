//! Rounds that the score file could not take, kept elsewhere until it can.
//!
//! Each has a file of its own, so no lock is needed, and an id that goes into the score file with
//! it, so that it is merged only once.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::mem;
use std::path::{Path, PathBuf};

use super::file::{self, ScoreFile};
use super::folders;
use super::record::Record;

#[derive(Debug)]
pub struct Rescue {
    /// Where rescue files go, in order of preference.
    folders: Vec<PathBuf>,
    /// How the names of those for this score file start.
    prefix: String,
    /// Those that have been read or written, and the id of the round in each.
    known: BTreeMap<PathBuf, Option<String>>,
}

impl Rescue {
    pub fn of(file: &ScoreFile) -> Self {
        let in_data = folders::data().map(|folder| folder.join("rescue"));
        Self::in_folders(
            file,
            in_data.into_iter().chain([folders::temporary()]).collect(),
        )
    }

    pub fn in_folders(file: &ScoreFile, folders: Vec<PathBuf>) -> Self {
        let path = checksum(file.full_path().as_os_str().as_encoded_bytes());
        Self {
            folders,
            prefix: format!("{path:016x}-"),
            known: BTreeMap::new(),
        }
    }

    pub fn folder(&self) -> Option<PathBuf> {
        self.known.keys().next()?.parent().map(PathBuf::from)
    }

    pub fn has(&self, record: &Record) -> bool {
        self.known.values().any(|id| *id == record.rescued)
    }

    /// Gives a round its id, and writes it to the first folder that takes it.
    pub fn keep(&mut self, record: &mut Record) {
        let id = format!("{:016x}", RandomState::new().hash_one(record.time.moment));
        // The count keeps the rounds of one second in order.
        let (second, count) = (record.time.moment.as_second(), self.known.len());
        let name = format!("{}{second}-{count:06}-{id}.jsonl", self.prefix);
        record.rescued = Some(id);
        let path = self
            .folders
            .iter()
            .find_map(|folder| write(folder, &name, record).ok());
        self.known
            .extend(path.map(|path| (path, record.rescued.clone())));
    }

    /// The rounds that have been rescued since the last call, oldest first.
    pub fn read(&mut self) -> Vec<Record> {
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
            .filter(|path| !self.known.contains_key(path))
            .collect();
        paths.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
        let records = paths.into_iter().filter_map(|path| {
            let record = Record::read(&fs::read_to_string(&path).ok()?).ok()?;
            self.known.insert(path, Some(record.rescued.clone()?));
            Some(record)
        });
        records.collect()
    }

    /// Removes the files that have been read, once their rounds are in the score file.
    pub fn clear(&mut self) {
        for path in mem::take(&mut self.known).into_keys() {
            // If it stays, its id still keeps it from being merged again.
            let _ = fs::remove_file(path);
        }
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn checksum(bytes: &[u8]) -> u64 {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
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
