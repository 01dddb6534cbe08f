//! Reading the score file from a bookmark on, in constant memory.

use std::fs::{File, Metadata};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Take};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use thiserror::Error;

use super::day::Period;
use super::file::{self, Offset, ScoreFile, ScoreFileError};
use super::record::{Entry, Record, Time, Unreadable};
use crate::scores::RoundResult;
use crate::text;
use crate::text::MEBIBYTE;

/// Without the lock the worst that can happen is a warning about a half-written line.
const READ_TIMEOUT: Duration = Duration::from_secs(1);

/// A line that cost only itself.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{}, line {line}: skipped, because {cause}", text::path(.path))]
pub struct SkippedLine {
    path: PathBuf,
    pub line: u64,
    pub cause: Unreadable,
}

pub type Warn<'a> = &'a mut dyn FnMut(SkippedLine);

/// How far a file has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadPosition {
    offset: Offset,
    line_ends: u64,
    /// Tells the file from another that has taken its place, where the system keeps this.
    created: Option<SystemTime>,
}

impl ReadPosition {
    /// Whether this is still the file that was read, with at most more lines.
    pub fn belongs_to(self, metadata: &Metadata) -> bool {
        self.offset == 0
            || (self.offset <= metadata.len() && self.created == metadata.created().ok())
    }

    pub fn is_at_end_of(self, metadata: &Metadata) -> bool {
        self.offset == metadata.len()
    }
}

/// The records between a bookmark and what was the end of the file when this was opened.
pub struct Reader<'file> {
    file: &'file ScoreFile,
    source: BufReader<Take<File>>,
    position: ReadPosition,
    line: Vec<u8>,
}

impl<'file> Reader<'file> {
    pub fn open(file: &'file ScoreFile, from: ReadPosition) -> Result<Self, ScoreFileError> {
        let open = || -> io::Result<Self> {
            let mut handle = file.open_to_read()?;
            // Under the lock no line is half written, and bytes before that end never change. So
            // the lock is needed only to learn the length, and a long read holds up no kiosk.
            let locked = file::lock(|| handle.try_lock_shared(), READ_TIMEOUT);
            let metadata = handle.metadata()?;
            locked.map_or(Ok(()), |()| handle.unlock())?;
            handle.seek(SeekFrom::Start(from.offset))?;
            Ok(Self {
                file,
                source: BufReader::with_capacity(
                    64 * 1024,
                    handle.take(metadata.len().saturating_sub(from.offset)),
                ),
                position: ReadPosition {
                    created: metadata.created().ok(),
                    ..from
                },
                line: Vec::new(),
            })
        };
        open().map_err(|cause| file.unusable(cause))
    }

    pub fn position(&self) -> ReadPosition {
        self.position
    }

    pub fn next(&mut self, warn: Warn) -> Result<Option<Record>, ScoreFileError> {
        self.next_on_line(|_| true, warn)
    }

    pub fn next_round(
        &mut self,
        period: &Period,
        warn: Warn,
    ) -> Result<Option<(Time, RoundResult)>, ScoreFileError> {
        while let Some(Record { time, entry }) = self.next(warn)? {
            if let Entry::Round(result) = entry
                && period.contains(time.moment)
            {
                return Ok(Some((time, result)));
            }
        }
        Ok(None)
    }

    /// Quick, because it parses only the lines that could hide a name.
    pub fn hidden_names(mut self) -> Result<Vec<String>, ScoreFileError> {
        let mut names = Vec::new();
        while let Some(record) = self.next_on_line(Record::may_hide, &mut drop)? {
            if let Entry::Hide(name) = record.entry {
                names.push(name);
            }
        }
        Ok(names)
    }

    fn next_on_line(
        &mut self,
        is_wanted: fn(&str) -> bool,
        warn: Warn,
    ) -> Result<Option<Record>, ScoreFileError> {
        loop {
            let number = self.position.line_ends + 1;
            if !self
                .read_line()
                .map_err(|cause| self.file.unusable(cause))?
            {
                return Ok(None);
            }
            // An editor may have left a byte-order mark.
            let line =
                str::from_utf8(&self.line).map(|line| line.trim_start_matches('\u{feff}').trim());
            let record = match line {
                Ok(line) if line.is_empty() || !is_wanted(line) => continue,
                Ok(line) => Record::read(line),
                Err(_) => Err(Unreadable::Damaged),
            };
            match record {
                Ok(record) => return Ok(Some(record)),
                Err(cause) => warn(SkippedLine {
                    path: self.file.path().to_owned(),
                    line: number,
                    cause,
                }),
            }
        }
    }

    /// Reads the first mebibyte of the next line, if there is one, and passes over the rest.
    fn read_line(&mut self) -> io::Result<bool> {
        self.line.clear();
        let mut length = self
            .source
            .by_ref()
            .take(MEBIBYTE as u64)
            .read_until(b'\n', &mut self.line)?;
        let mut is_ended = self.line.ends_with(b"\n");
        if !is_ended && length == MEBIBYTE {
            length += self.source.skip_until(b'\n')?;
            is_ended = true;
        }
        self.position.offset += length as Offset;
        self.position.line_ends += u64::from(is_ended);
        Ok(length > 0)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::scores::testing::score_file;

    const GOOD: &str = r#"{"v":1,"time":"2026-12-25T14:03:11Z","hide":"x"}"#;

    /// The number of records, the numbers of the skipped lines, and the new bookmark.
    fn read(file: &ScoreFile, from: ReadPosition) -> (usize, Vec<u64>, ReadPosition) {
        let mut reader = Reader::open(file, from).unwrap();
        let (mut records, mut skipped) = (0, Vec::new());
        while reader
            .next(&mut |warning| skipped.push(warning.line))
            .unwrap()
            .is_some()
        {
            records += 1;
        }
        (records, skipped, reader.position())
    }

    #[test]
    fn a_bad_line_costs_only_itself_however_long() {
        let endless = "x".repeat(3 * MEBIBYTE);
        let (_folder, file) = score_file(&format!(
            "\u{feff}{GOOD}\r\n\n{endless}\n{GOOD}\n\0\0\n{GOOD}"
        ));
        let (records, skipped, _) = read(&file, ReadPosition::default());
        assert_eq!((records, skipped), (3, vec![3, 5]));
    }

    #[test]
    fn reading_goes_on_from_a_bookmark_after_a_torn_line() {
        let torn = format!("{GOOD}\n{}", &GOOD[..20]);
        let (_folder, file) = score_file(&torn);
        let (records, skipped, position) = read(&file, ReadPosition::default());
        assert_eq!((records, skipped), (1, vec![2]));

        fs::write(file.path(), format!("{torn}\n{GOOD}\njunk\n")).unwrap();
        let (records, skipped, _) = read(&file, position);
        assert_eq!((records, skipped), (1, vec![4]));
    }
}
