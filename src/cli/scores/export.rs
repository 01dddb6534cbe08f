//! `--export`: a view as a file that Excel reads rightly, and that replaces nothing precious.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::views::HEADERS;
use crate::cli::failure::Failure;
use crate::stall::scores::{self, ScoreFile};
use crate::text::decode;
use crate::{stall, text};

/// Without it Excel takes UTF-8 for the code page of the system.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn save(
    path: &Path,
    scores: &ScoreFile,
    sheet: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let is_same = |other: &Path| {
        let resolved = |path: &Path| {
            path.canonicalize()
                .unwrap_or_else(|_| ScoreFile::at(path).full_path())
        };
        resolved(other) == resolved(path)
    };
    if is_same(scores.path()) || sheet.is_some_and(is_same) || is_precious(path)? {
        return Err(Failure::WouldOverwrite(path.to_owned()));
    }
    // Whole before the file is touched, so that a failed read leaves the last export as it was.
    let mut csv = Vec::from(BYTE_ORDER_MARK);
    write(&mut csv)?;
    fs::write(path, csv).map_err(|cause| Failure::Unwritable(text::path(path), cause))?;
    crate::cli::print(&format!("Saved {}\n", text::path(path)))
}

/// Whether the file is any sheet or score file, and no earlier export.
fn is_precious(path: &Path) -> Result<bool, Failure> {
    if !path.is_file() {
        return Ok(false);
    }
    let bytes = decode::read_limited(path).map_err(Failure::unreadable(path))?;
    let text = decode::whole(&bytes);
    let is_export = text
        .lines()
        .next()
        .is_some_and(|header| HEADERS.contains(&header));
    Ok(!is_export && (stall::sheet::is_sheet(&bytes) || text.lines().any(scores::may_be_record)))
}
