//! Telling a score file that has only grown from one that was changed in any other way.

use std::fs::Metadata;
use std::io::{self, Read, Seek, SeekFrom, Take, Write};
use std::time::{Duration, Instant, SystemTime};

use super::file::OpenFile;

/// Up to this many bytes are checked at every change.
const SMALL_FILE: u64 = 64 * 1024;

/// A larger file that seems to have only grown is checked in full at most this often.
const CHECK_INTERVAL: Duration = Duration::from_secs(60);

const TAIL: usize = 256;

/// FNV-1a, which unlike the standard library's hash is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(pub u64);

impl Checksum {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn with(self, bytes: &[u8]) -> Self {
        let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(bytes.iter().fold(self.0, step))
    }
}

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        *self = self.with(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The bytes of a file that have been read.
#[derive(Debug)]
pub struct ReadSoFar {
    length: u64,
    checksum: Checksum,
    tail: Vec<u8>,
    modified: Option<SystemTime>,
    last_check: Instant,
    /// Whether another program has written since.
    needs_check: bool,
}

impl ReadSoFar {
    pub fn new() -> Self {
        Self {
            length: 0,
            checksum: Checksum::EMPTY,
            tail: Vec::new(),
            modified: None,
            last_check: Instant::now(),
            needs_check: false,
        }
    }

    /// Whether `file` still starts with them.
    pub fn is_start_of(&mut self, file: &mut OpenFile, now: &Metadata) -> io::Result<bool> {
        let is_untouched = now.len() == self.length && now.modified().ok() == self.modified;
        self.needs_check |= !is_untouched;
        if !self.needs_check {
            return Ok(true);
        }
        if self.length > SMALL_FILE && self.last_check.elapsed() < CHECK_INTERVAL {
            let has_grown = now.len() > self.length;
            let tail_start = self.length - self.tail.len() as u64;
            if is_untouched || (has_grown && file.holds(tail_start, &self.tail)?) {
                return Ok(true);
            }
        }
        let mut checksum = Checksum::EMPTY;
        file.rewind()?;
        io::copy(&mut file.take(self.length), &mut checksum)?;
        (self.last_check, self.needs_check) = (Instant::now(), false);
        Ok(checksum == self.checksum)
    }

    /// The rest of the file as it is `now`, which is added to these as it is read.
    pub fn rest<'a>(
        &'a mut self,
        file: &'a mut OpenFile,
        now: &Metadata,
    ) -> io::Result<Take<impl Read + use<'a>>> {
        self.modified = now.modified().ok();
        file.seek(SeekFrom::Start(self.length))?;
        let length = now.len().saturating_sub(self.length);
        Ok(Rest { file, so_far: self }.take(length))
    }
}

struct Rest<'a> {
    file: &'a mut OpenFile,
    so_far: &'a mut ReadSoFar,
}

impl Read for Rest<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(buffer)?;
        let so_far = &mut *self.so_far;
        so_far.length += length as u64;
        so_far.checksum = so_far.checksum.with(&buffer[..length]);
        so_far.tail.extend(&buffer[..length]);
        so_far.tail.drain(..so_far.tail.len().saturating_sub(TAIL));
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::stall::scores::testing::score_file;

    /// Whether a file of `lines` passes for the same after `change`: at once, and a minute later.
    fn passes(lines: usize, change: fn(&str) -> String) -> [bool; 2] {
        let text = format!("first\n{}", "0123456789\n".repeat(lines));
        let (_folder, file) = score_file(&text);
        let mut so_far = ReadSoFar::new();
        let mut open = file.open_to_read().unwrap();
        let metadata = open.metadata().unwrap();
        io::copy(
            &mut so_far.rest(&mut open, &metadata).unwrap(),
            &mut io::sink(),
        )
        .unwrap();
        // File times are too coarse to tell two writes in a row apart.
        so_far.modified = None;

        fs::write(file.path(), change(&text)).unwrap();
        let metadata = open.metadata().unwrap();
        let at_once = so_far.is_start_of(&mut open, &metadata).unwrap();
        so_far.last_check = so_far.last_check.checked_sub(CHECK_INTERVAL).unwrap();
        [
            at_once,
            at_once && so_far.is_start_of(&mut open, &metadata).unwrap(),
        ]
    }

    #[test]
    fn any_change_but_an_append_is_noticed() {
        for lines in [3, 10_000] {
            assert_eq!(passes(lines, str::to_owned), [true; 2]);
            assert_eq!(passes(lines, |text| format!("{text}more\n")), [true; 2]);
            assert_eq!(
                passes(lines, |text| text.replace("first", "FIRST")),
                [false; 2]
            );
            assert_eq!(
                passes(lines, |text| text.replace("first", "longer")),
                [false; 2]
            );
            assert_eq!(
                passes(lines, |text| text.replace("first", "less")),
                [false; 2]
            );
        }
    }

    #[test]
    fn an_edit_behind_an_append_waits_a_minute_only_in_a_large_file() {
        let both = |text: &str| text.replace("first", "FIRST") + "more\n";
        assert_eq!(passes(3, both), [false, false]);
        assert_eq!(passes(10_000, both), [true, false]);
    }
}
