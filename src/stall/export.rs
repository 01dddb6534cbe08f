//! Saving a report as a file that Excel reads rightly, and that replaces nothing precious.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process;

use thiserror::Error;

use super::report::{HEADERS, STOCK};
use super::scores::{self, ScoreFile};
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

pub fn save(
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
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        // Not every disk has these.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        let _ = file.sync_data();
        Ok(())
    });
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
