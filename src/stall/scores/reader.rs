//! Reading records a line at a time, in constant memory.

use std::io::{self, BufRead, BufReader, Read, Seek, Take};
use std::path::PathBuf;

use thiserror::Error;

use super::file::{OpenFile, ScoreFile, ScoreFileError};
use super::record::{self, Record, Unreadable};
use crate::text::{self, MEBIBYTE};

/// A line that cost only itself.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{}, line {line}: skipped, because {cause}", text::path(.path))]
pub struct SkippedLine {
    path: PathBuf,
    pub line: u64,
    pub cause: Unreadable,
}

pub type Warn<'a> = &'a mut dyn FnMut(SkippedLine);

pub(super) struct Reader<'file, R> {
    pub file: &'file ScoreFile,
    source: BufReader<Take<R>>,
    /// How many the file has before what is still to be read.
    pub line_ends: u64,
    line: Vec<u8>,
}

impl<'file> Reader<'file, OpenFile> {
    /// The file as it is now, however it grows meanwhile.
    pub fn open(file: &'file ScoreFile) -> Result<Self, ScoreFileError> {
        let open = || -> io::Result<Self> {
            let mut source = file.open_to_read()?;
            let length = source.metadata()?.len();
            source.rewind()?;
            Ok(Self::new(file, source.take(length), 0))
        };
        open().map_err(file.unusable())
    }
}

impl<'file, R: Read> Reader<'file, R> {
    pub fn new(file: &'file ScoreFile, source: Take<R>, line_ends: u64) -> Self {
        let capacity = usize::try_from(source.limit().min(64 * 1024)).unwrap_or_default();
        let source = BufReader::with_capacity(capacity, source);
        Self {
            file,
            source,
            line_ends,
            line: Vec::new(),
        }
    }

    pub fn next(&mut self, warn: Warn) -> io::Result<Option<Record>> {
        self.next_if(|_| true, warn)
    }

    /// Quick, because it parses only the lines that are wanted.
    pub fn next_if(
        &mut self,
        is_wanted: fn(&str) -> bool,
        warn: Warn,
    ) -> io::Result<Option<Record>> {
        loop {
            let line = self.line_ends + 1;
            if !self.read_line()? {
                return Ok(None);
            }
            let record = match str::from_utf8(&self.line).map(trimmed) {
                Ok(text) if text.is_empty() || !is_wanted(text) => continue,
                Ok(text) => Record::read(text),
                Err(_) => Err(Unreadable::Damaged),
            };
            match record {
                Ok(record) => return Ok(Some(record)),
                Err(cause) => warn(SkippedLine {
                    path: self.file.path().to_owned(),
                    line,
                    cause,
                }),
            }
        }
    }

    pub fn is_blank_or_has_record(&mut self) -> io::Result<bool> {
        let mut is_blank = true;
        while self.read_line()? {
            let line = String::from_utf8_lossy(&self.line);
            // A power cut can leave zeros in place of what was written.
            let line = trimmed(line.trim_matches('\0'));
            if record::may_be_record(line) {
                return Ok(true);
            }
            is_blank &= line.is_empty();
        }
        Ok(is_blank)
    }

    /// Reads the first mebibyte of the next line, if there is one, and passes over the rest.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        let mut start = self.source.by_ref().take(MEBIBYTE as u64);
        let length = start.read_until(b'\n', &mut self.line)?;
        let mut is_ended = self.line.ends_with(b"\n");
        if !is_ended && length == MEBIBYTE {
            self.source.skip_until(b'\n')?;
            is_ended = true;
        }
        self.line_ends += u64::from(is_ended);
        Ok(length > 0)
    }
}

/// An editor may have left a byte-order mark.
fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::scores::testing::score_file;

    #[test]
    fn a_bad_line_costs_only_itself_however_long() {
        let good = r#"{"v":1,"time":"2026-12-25T14:03:11Z","hide":"x"}"#;
        let endless = "x".repeat(3 * MEBIBYTE);
        let (_folder, file) = score_file(&format!(
            "\u{feff}{good}\r\n\n{endless}\n{good}\n\0\0\n{good}"
        ));
        let mut reader = Reader::open(&file).unwrap();
        let (mut records, mut skipped) = (0, Vec::new());
        while reader
            .next(&mut |warning| skipped.push(warning.line))
            .unwrap()
            .is_some()
        {
            records += 1;
        }
        assert_eq!((records, skipped), (3, vec![3, 5]));
    }
}
