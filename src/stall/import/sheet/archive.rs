//! The parts of a zipped workbook, unpacked within a limit.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::error::WorkbookError;
use crate::text::MEBIBYTE;

/// The most bytes that a workbook may expand to.
pub const LARGEST_EXPANDED: usize = 20 * MEBIBYTE;

/// What a part counts for at least, since even an empty one takes time.
pub const SMALLEST_PART: usize = 4096;

/// Gives the parts that are text, by name. Declared sizes may be wrong, so the bytes are counted.
pub fn unpack(bytes: &[u8]) -> Result<BTreeMap<String, String>, WorkbookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(WorkbookError::Damaged))?;
    let (mut parts, mut room) = (BTreeMap::new(), LARGEST_EXPANDED);
    for index in 0..archive.len() {
        let file = archive.by_index(index).or(Err(WorkbookError::Damaged))?;
        let (name, mut part) = (String::from_utf8_lossy(file.name_raw()).into_owned(), Vec::new());
        file.take(room as u64 + 1).read_to_end(&mut part).or(Err(WorkbookError::Damaged))?;
        room =
            room.checked_sub(part.len().max(SMALLEST_PART)).ok_or(WorkbookError::ExpandsTooFar)?;
        // A picture is no text, and is never read again.
        parts.extend(String::from_utf8(part).map(|text| (name, text)));
    }
    Ok(parts)
}

/// An archive without compression, which ends once `room` bytes have been read from it. Any number
/// of worksheets can share one part, so the sizes of the parts do not limit the work.
pub struct Metered<'room> {
    file: Cursor<Vec<u8>>,
    room: &'room Cell<usize>,
}

impl<'room> Metered<'room> {
    pub fn new(parts: BTreeMap<String, String>, room: &'room Cell<usize>) -> ZipResult<Self> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, part) in parts {
            archive.start_file(name, options)?;
            archive.write_all(part.as_bytes())?;
        }
        Ok(Self { file: archive.finish()?, room })
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&mut self.file).take(self.room.get() as u64).read(buffer)?;
        self.room.update(|room| room - count);
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
