//! Saving a report as a file that Excel reads rightly, and that replaces nothing precious.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

use thiserror::Error;

use super::files;
use super::report::{HEADERS, STOCK};
use super::scores::{self, ScoreFile, Scoreboard, Time, checksum};
use super::sheet;
use crate::text::{self, decode};

/// Without it Excel takes UTF-8 for the code page of the system.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The first field is the file's name, safe to show.
#[derive(Debug, Error)]
pub enum ExportError {
    #[error("cannot write {0}: {1}")]
    Unwritable(String, io::Error),
    #[error("{0} is a prize sheet or a score file, so it was left alone; export to another name")]
    WouldOverwrite(String),
}

/// Saves under a name that the user has chosen, in place of anything but a sheet or a score file.
pub fn save_as(
    path: &Path,
    csv: &str,
    scores: &ScoreFile,
    sheet: Option<&Path>,
) -> Result<(), ExportError> {
    let resolved =
        |path: &Path| path.canonicalize().unwrap_or_else(|_| ScoreFile::at(path).full_path());
    let is_same = |other: &Path| resolved(other) == resolved(path);
    let unwritable = |cause| ExportError::Unwritable(text::path(path), cause);
    if is_same(scores.path())
        || sheet.is_some_and(is_same)
        || is_precious(path).map_err(unwritable)?
    {
        return Err(ExportError::WouldOverwrite(text::path(path)));
    }
    replace(path, &format!("{BYTE_ORDER_MARK}{csv}")).map_err(unwritable)
}

/// Saves as `path` or else as the first name like it that is free, and returns the name. It replaces
/// only what it saved for this event, and only while nobody has edited it or has it open.
pub fn save(path: &Path, csv: &str, scoreboard: &Scoreboard) -> io::Result<PathBuf> {
    let (text, began) = (format!("{BYTE_ORDER_MARK}{csv}"), scoreboard.began());
    let is_own = |path: &Path| {
        let bytes = fs::read(path).unwrap_or_default();
        // What was saved before any event began has nothing in it to lose.
        let mut notes = [began, None].into_iter().filter_map(|began| note_of(began, &bytes));
        (bytes == text.as_bytes() || notes.any(|note| note.exists()))
            && !is_sheet(path, &bytes)
            && OpenOptions::new().write(true).open(path).is_ok()
    };
    let is_free = |path: &Path| path.symlink_metadata().is_err();
    let path = first_like(path, |path| is_free(path) || (path.is_file() && is_own(path)));
    replace(&path, &text)?;
    if let Some(note) = note_of(began, text.as_bytes()) {
        // Without its note, an export is only kept.
        let _ = note.parent().map(files::create_private);
        let _ = File::create(note);
    }
    Ok(path)
}

/// The empty file which notes that these bytes were saved for the event that `began` then.
fn note_of(began: Option<&Time>, bytes: &[u8]) -> Option<PathBuf> {
    let event = began.map_or("", |time| &time.written);
    let name = format!("{:016x}", checksum(&[event.as_bytes(), bytes].concat()));
    Some(files::data()?.join("saved").join(name))
}

/// The first of `fair.csv`, `fair-2.csv` and so on that `suits`.
pub fn first_like(path: &Path, mut suits: impl FnMut(&Path) -> bool) -> PathBuf {
    let (mut name, mut number) = (path.to_owned(), 1_u64);
    while !suits(&name) {
        number += 1;
        let mut stem = path.file_stem().unwrap_or_default().to_owned();
        stem.push(format!("-{number}.csv"));
        name.set_file_name(stem);
    }
    name
}

/// Leaves either the whole `text` in the file, or what it had.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let permissions = match OpenOptions::new().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?.metadata()?.permissions()),
    };
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(format!(".carnival-{}.tmp", process::id()));
    let mut file = match File::create(&draft) {
        // The file may be writable although its folder is not.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return fs::write(path, text),
        created => created?,
    };
    // Not every disk has permissions or can sync, but some say only at a sync that they are full.
    let _ = permissions.map(|permissions| file.set_permissions(permissions));
    let written = file.write_all(text.as_bytes()).and_then(|()| match file.sync_data() {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => {
            Ok(())
        }
        synced => synced,
    });
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Whether the file is any sheet or score file, and no earlier export.
fn is_precious(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let bytes = decode::read_limited(path)?;
    let is_score_file = decode::whole(&bytes).lines().any(scores::may_be_record);
    Ok(is_score_file || is_sheet(path, &bytes))
}

/// Whether a file is meant as a prize sheet. An exported count is one once a kiosk has used it so.
pub fn is_sheet(path: &Path, bytes: &[u8]) -> bool {
    let has_scores = || !ScoreFile::beside(path).is_missing();
    match export_header(bytes) {
        Some(header) => header == STOCK && has_scores(),
        None => has_scores() || sheet::is_sheet(bytes),
    }
}

/// The header of the report that a file is an export of, if it is one.
pub fn export_header(bytes: &[u8]) -> Option<&'static str> {
    let text = decode::whole(bytes);
    HEADERS.into_iter().find(|&header| text.lines().next() == Some(header))
}
