//! Saving a report as a file that Excel reads rightly, and that replaces nothing precious.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use thiserror::Error;

use super::{HEADERS, STOCK};
use crate::stall::disk::{self, checksum};
use crate::stall::fair::{FairFile, Location, SQLITE_MAGIC, location};
use crate::stall::import::sheet;
use crate::text::{self, decode};

/// Without a byte-order mark, Excel takes UTF-8 for the code page of the system.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Why a report was not saved. Each first field is the file's name, in a form that is safe to show.
#[derive(Debug, Error)]
pub enum ExportError {
    #[error("cannot write {0}: {1}")]
    Unwritable(String, io::Error),
    #[error("{0} is a prize sheet or a fair, so it was left alone; export to another name")]
    WouldOverwrite(String),
}

/// Saves a report under a name that the user chose, in place of anything but a sheet or a fair.
pub fn save_as(
    path: &Path,
    csv: &str,
    location: &Location,
    sheet: Option<&Path>,
) -> Result<(), ExportError> {
    let resolved = |path: &Path| path.canonicalize().unwrap_or_else(|_| disk::full_path(path));
    let is_same = |other: &Path| resolved(other) == resolved(path);
    let unwritable = |cause| ExportError::Unwritable(text::path(path), cause);
    if is_same(&location.fair)
        || is_same(&location.old)
        || sheet.is_some_and(is_same)
        || is_precious(path).map_err(unwritable)?
    {
        return Err(ExportError::WouldOverwrite(text::path(path)));
    }
    replace(path, &format!("{BYTE_ORDER_MARK}{csv}")).map_err(unwritable)
}

/// Saves a report as `path` or else under the first free name like it, and returns the name. Only
/// an export of this fair is replaced, and only while nobody has edited it or has it open. So the
/// usual name has the latest figures, which a new name for each save would not give.
pub fn save(path: &Path, text: &str, file: &mut FairFile) -> io::Result<PathBuf> {
    let mut is_own = |path: &Path| {
        let bytes = fs::read(path).unwrap_or_default();
        let is_noted = file.read(|fair| fair.has_exported(checksum(&bytes))).unwrap_or(false);
        (bytes == text.as_bytes() || is_noted)
            && !is_sheet(path, &bytes)
            && OpenOptions::new().write(true).open(path).is_ok()
    };
    let path = disk::first_like(path, |it| disk::is_free(it) || (it.is_file() && is_own(it)));
    replace(&path, text)?;
    // If the export cannot be noted in the fair, the next save merely takes a new name.
    let _ = file.write(|fair| fair.note_export(checksum(text.as_bytes())));
    Ok(path)
}

/// Replaces a file so that it has either the whole `text` or what it had before.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, text);
    }
    let permissions = match OpenOptions::new().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?.metadata()?.permissions()),
    };
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (mut file, draft) = match disk::draft(&path) {
        // The file may be writable although its folder is not.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return fs::write(path, text),
        created => created?.into_parts(),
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
    written.and_then(|()| disk::move_into_place(draft, &path))
}

/// Whether the file is any sheet, database or old score file, and no earlier export.
fn is_precious(path: &Path) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let bytes = decode::read_at_most(path, text::MEBIBYTE)?;
    Ok(bytes.starts_with(SQLITE_MAGIC) || location::has_records(&bytes) || is_sheet(path, &bytes))
}

/// Whether a file is a prize sheet. An exported stock is one too, if a fair was started from it.
fn is_sheet(path: &Path, bytes: &[u8]) -> bool {
    let has_fair = || Location::beside(path).exists();
    match export_header(bytes) {
        Some(header) => header == STOCK && has_fair(),
        None => has_fair() || sheet::is_sheet(bytes),
    }
}

/// Finds the header of the report that a file is an export of, if the file is one.
pub fn export_header(bytes: &[u8]) -> Option<&'static str> {
    let text = decode::whole(bytes);
    HEADERS.into_iter().find(|&header| text.lines().next() == Some(header))
}
