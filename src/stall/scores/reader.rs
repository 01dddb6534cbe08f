//! Following a file of records as it changes, and appending to it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::rc::Rc;
use std::time::{Duration, SystemTime};
use std::{mem, thread};

use super::file::{Locked, ScoreFile, ScoreFileError};
use super::record::{self, Record, Unreadable};
use crate::text::line_file::LineNumber;

/// How long another program is given to finish saving the file.
const SAVING_TIME: Duration = Duration::from_millis(250);

/// The lines that are new since the last read.
#[derive(Debug, Default)]
pub struct Change {
    /// If so, these are all the lines of the file.
    pub is_rewrite: bool,
    pub records: Vec<Rc<Record>>,
    pub skipped: Vec<(LineNumber, Unreadable)>,
    /// How many lines after the last ticket are damaged, and so may have been tickets too.
    pub damaged_at_end: u64,
}

#[derive(Debug, Default)]
pub struct Reader {
    /// The file as it was last read.
    bytes: Vec<u8>,
    line_ends: usize,
    modified: Option<SystemTime>,
}

impl Reader {
    /// Reads a score file, which may be missing, for the first time.
    pub fn start(file: &ScoreFile) -> Result<(Self, Change), ScoreFileError> {
        let mut reader = Self::default();
        let change = match file.open_to_read() {
            Err(error) if error.kind() == ErrorKind::NotFound => Change::default(),
            opened => opened.and_then(|opened| reader.read(&opened)).map_err(file.unusable())?,
        };
        if reader.has_other_content() {
            return Err(ScoreFileError::OtherContent(file.path().to_owned()));
        }
        Ok((reader, change))
    }

    /// Opens the file only if it has changed. One that has gone is empty.
    pub fn read_again(&mut self, file: &ScoreFile) -> io::Result<Change> {
        match fs::metadata(file.path()) {
            Ok(now) if self.is_up_to_date(&now) => Ok(Change::default()),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Ok(Change { is_rewrite: !mem::take(self).is_empty(), ..Change::default() })
            }
            _ => self.read(&file.open_to_read()?),
        }
    }

    /// Calls `read`, and once more after a pause if the file has fewer records than it `had`.
    /// A program that saves the file empties it first, and that is no loss.
    pub fn patiently(
        &mut self,
        had: usize,
        read: impl Fn(&mut Self) -> io::Result<Change>,
    ) -> io::Result<Change> {
        let change = read(self)?;
        if !change.is_rewrite || change.records.len() >= had {
            return Ok(change);
        }
        thread::sleep(SAVING_TIME);
        *self = Self::default();
        Ok(Change { is_rewrite: true, ..read(self)? })
    }

    pub fn is_up_to_date(&self, now: &Metadata) -> bool {
        now.len() == self.bytes.len() as u64 && now.modified().ok() == self.modified
    }

    /// Parses only the tail of a file that still starts with what was read before.
    pub fn read(&mut self, mut file: &File) -> io::Result<Change> {
        let metadata = file.metadata()?;
        if self.is_up_to_date(&metadata) {
            return Ok(Change::default());
        }
        let mut bytes = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut bytes)?;
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = bytes[..] {
            return Err(io::Error::other("it is in UTF-16; save it as UTF-8"));
        }
        let tail = bytes.strip_prefix(&self.bytes[..]).filter(|_| !self.is_empty());
        let tail = tail.filter(|tail| !self.is_torn() || matches!(tail, [] | [b'\n', ..]));
        let mut change = Change { is_rewrite: tail.is_none(), ..Change::default() };
        let first = if change.is_rewrite { 1 } else { self.line_ends + 1 };
        for (number, line) in (first..).zip(tail.unwrap_or(&bytes).split(|&byte| byte == b'\n')) {
            self.line_ends = number - 1;
            let record = match str::from_utf8(line).map(trimmed) {
                Ok("") => continue,
                Ok(line) => Record::read(line),
                Err(_) => Err(Unreadable::Damaged),
            };
            match &record {
                Ok(record) if record.round().is_some_and(|round| round.ticket.is_some()) => {
                    change.damaged_at_end = 0;
                }
                // A note that somebody has typed in has no quotes or zeros.
                Err(Unreadable::Damaged) if line.contains(&b'"') || line.contains(&0) => {
                    change.damaged_at_end += 1;
                }
                _ => {}
            }
            match record {
                Ok(record) => change.records.push(Rc::new(record)),
                Err(cause) => change.skipped.push((number, cause)),
            }
        }
        (self.bytes, self.modified) = (bytes, metadata.modified().ok());
        Ok(change)
    }

    /// Adds `line` to a file that has been read under this lock. After an error it is not there.
    pub fn append(&mut self, Locked(file): &mut Locked, line: &str) -> io::Result<()> {
        let mut text = format!("{}{line}\n", if self.is_torn() { "\n" } else { "" });
        if let Err(error) = file.write_all(text.as_bytes()) {
            // A record that lacks only its line end is read like any other.
            text.pop();
            if file.metadata()?.len() != (self.bytes.len() + text.len()) as u64 {
                return Err(error);
            }
        }
        self.line_ends += text.matches('\n').count();
        self.bytes.extend(text.as_bytes());
        self.modified = file.metadata().and_then(|now| now.modified()).ok();
        Ok(())
    }

    /// Whether the file has content, but no line that even looks like a record.
    fn has_other_content(&self) -> bool {
        let text = String::from_utf8_lossy(&self.bytes);
        // A power cut can leave zeros in place of what was written.
        let mut lines = text.lines().map(|line| trimmed(line.trim_matches('\0')));
        !lines.clone().all(str::is_empty) && !lines.any(record::may_be_record)
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    fn is_torn(&self) -> bool {
        self.bytes.last().is_some_and(|&byte| byte != b'\n')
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

    const GOOD: &str = r#"{"v":1,"time":"2026-12-25T14:03:11Z","hide":"first"}"#;

    fn read(file: &ScoreFile) -> (Reader, Change) {
        let mut reader = Reader::default();
        let change = reader.read(&file.open_to_read().unwrap()).unwrap();
        (reader, change)
    }

    #[test]
    fn a_bad_line_costs_only_itself_however_long() {
        let endless = "x".repeat(3 << 20);
        let (_folder, file) =
            score_file(&format!("\u{feff}{GOOD}\r\n\n{endless}\n{GOOD}\n\0\0\n{GOOD}"));
        let (_, change) = read(&file);
        assert_eq!(change.records.len(), 3);
        assert_eq!(change.skipped, [3, 5].map(|line| (line, Unreadable::Damaged)));
    }

    #[test]
    fn any_change_but_an_append_is_a_rewrite_in_a_file_of_any_size() {
        for lines in [3, 2_000] {
            let text = format!("{GOOD}\n").repeat(lines);
            let edited = |to: &str| text.replacen("first", to, 1);
            for (after, expected) in [
                (text.clone(), (false, 0)),
                (text.clone() + GOOD, (false, 1)),
                (edited("FIRST"), (true, lines)),
                (edited("longer"), (true, lines)),
                (edited("less"), (true, lines)),
                (edited("FIRST") + GOOD, (true, lines + 1)),
            ] {
                let (_folder, file) = score_file(&text);
                let (mut reader, _) = read(&file);
                // File times are too coarse to tell two writes in a row apart.
                reader.modified = None;
                fs::write(file.path(), after).unwrap();
                let change = reader.read(&file.open_to_read().unwrap()).unwrap();
                assert_eq!((change.is_rewrite, change.records.len()), expected);
            }
        }
    }

    #[test]
    fn a_record_starts_its_own_line() {
        for before in ["torn", "torn\n"] {
            let (_folder, file) = score_file(before);
            let (mut reader, _) = read(&file);
            reader.append(&mut file.lock(Duration::ZERO).unwrap(), "next").unwrap();
            assert_eq!(fs::read_to_string(file.path()).unwrap(), "torn\nnext\n");
        }
    }

    #[test]
    fn only_a_file_with_other_content_is_refused() {
        let is_taken = |text: &str| Reader::start(&score_file(text).1).is_ok();
        for text in [
            "",
            "\u{feff}\r\n",
            "\0\0\0",
            "{\"v",
            "junk\n{\"v\":1,\"ti",
            "{ \"time\": 1, \"v\": 9 }",
        ] {
            assert!(is_taken(text), "{text:?}");
        }
        for text in ["dog . cat\n", "name,kind\n", "{\n  \"name\": \"x\"\n}\n", "{\"a\":1}"] {
            assert!(!is_taken(text), "{text:?}");
        }
    }

    #[test]
    fn a_file_that_is_caught_empty_while_it_is_saved_has_lost_nothing() {
        let (_folder, file) = score_file(GOOD);
        let (mut reader, before) = read(&file);
        fs::write(file.path(), "").unwrap();
        let read_and_then_saved = |reader: &mut Reader| {
            let change = reader.read(&file.open_to_read()?);
            fs::write(file.path(), GOOD).and(change)
        };
        assert_eq!(reader.patiently(1, read_and_then_saved).unwrap().records, before.records);
    }
}
