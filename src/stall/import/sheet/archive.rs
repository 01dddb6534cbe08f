//! The parts of a zipped workbook, unpacked within a limit.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::error::WorkbookError;
use crate::text::MEBIBYTE;

/// The most bytes that a workbook may expand to.
pub const LARGEST_EXPANDED: usize = 20 * MEBIBYTE;

/// What a part counts for at least, since even an empty one takes time.
pub const SMALLEST_PART: usize = 4096;

/// Gives the parts that are text, by their names. Declared sizes may be wrong, so the bytes are counted.
pub fn unpack(bytes: &[u8]) -> Result<BTreeMap<String, String>, WorkbookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(WorkbookError::Damaged))?;
    let (mut parts, mut room) = (BTreeMap::new(), LARGEST_EXPANDED);
    for index in 0..archive.len() {
        let file = archive.by_index(index).or(Err(WorkbookError::Damaged))?;
        let (name, mut part) =
            (String::from_utf8_lossy(file.name_raw()).to_lowercase(), Vec::new());
        file.take(room as u64 + 1).read_to_end(&mut part).or(Err(WorkbookError::Damaged))?;
        room =
            room.checked_sub(part.len().max(SMALLEST_PART)).ok_or(WorkbookError::ExpandsTooFar)?;
        // A picture is no text, and is never read again.
        parts.extend(String::from_utf8(part).map(|text| (name, text)));
    }
    Ok(parts)
}
