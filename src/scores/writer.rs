//! Writing rounds to the score file, and holding on to those that could not be written yet.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use super::file::{LOCK_TIMEOUT, Offset, ScoreFile, ScoreFileError};
use super::record::{Entry, Record};
use crate::scores::RoundResult;

#[derive(Debug)]
struct Unwritten {
    record: Record,
    placed: Option<Offset>,
}

#[derive(Debug)]
pub struct ScoreWriter {
    file: ScoreFile,
    /// Oldest first.
    unwritten: VecDeque<Unwritten>,
    /// Why there are any.
    trouble: Option<io::Error>,
}

/// What a ledger still held at closing.
#[derive(Debug)]
pub struct UnsavedRecords {
    pub cause: ScoreFileError,
    /// Ready to be added to the score file.
    pub lines: Vec<String>,
}

impl ScoreWriter {
    /// Refuses a file that cannot be used, before anyone has played.
    pub fn open(file: ScoreFile) -> Result<Self, ScoreFileError> {
        file.prepare().map_err(|cause| file.unusable(cause))?;
        Ok(Self {
            file,
            unwritten: VecDeque::new(),
            trouble: None,
        })
    }

    /// Puts a round on disk, or keeps it to try again. One that was cut short matters only if
    /// prizes went out.
    pub fn record(&mut self, result: RoundResult) {
        if result.finished || !result.prizes.is_empty() {
            self.add(Entry::Round(result));
        }
    }

    pub fn hide(&mut self, name: &str) {
        self.add(Entry::Hide(name.to_owned()));
    }

    /// Tries the unwritten records again, without keeping anyone waiting for the lock.
    pub fn retry(&mut self) {
        self.write(Duration::ZERO);
    }

    /// How many records are unwritten and why, if any are.
    pub fn trouble(&self) -> Option<(usize, &io::Error)> {
        self.trouble
            .as_ref()
            .map(|cause| (self.unwritten.len(), cause))
    }

    /// The latest record, if it is still unwritten.
    pub(super) fn last_unwritten(&self) -> Option<&Record> {
        self.unwritten.back().map(|unwritten| &unwritten.record)
    }

    /// Tries one last time.
    pub fn close(mut self) -> Result<(), UnsavedRecords> {
        self.write(LOCK_TIMEOUT);
        let Some(cause) = self.trouble else {
            return Ok(());
        };
        let lines = self
            .unwritten
            .iter()
            .filter_map(|unwritten| unwritten.record.line().ok())
            .collect();
        Err(UnsavedRecords {
            cause: self.file.unusable(cause),
            lines,
        })
    }

    fn add(&mut self, entry: Entry) {
        self.unwritten.push_back(Unwritten {
            record: Record::now(entry),
            placed: None,
        });
        self.write(LOCK_TIMEOUT);
    }

    fn write(&mut self, timeout: Duration) {
        self.trouble = self.try_write(timeout).err();
    }

    fn try_write(&mut self, timeout: Duration) -> io::Result<()> {
        while let Some(Unwritten { record, placed }) = self.unwritten.front_mut() {
            self.file.append(&record.line()?, placed, timeout)?;
            self.unwritten.pop_front();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::scores::testing::{result, score_file};

    #[test]
    fn a_round_cut_short_is_kept_only_for_its_prizes() {
        let (_folder, file) = score_file("");
        let mut writer = ScoreWriter::open(file.clone()).unwrap();
        writer.record(RoundResult {
            finished: false,
            ..result("Nothing", 0, &[])
        });
        writer.record(RoundResult {
            finished: false,
            ..result("Prize", 5, &["pen"])
        });
        writer.record(result("Finished", 0, &[]));
        let text = fs::read_to_string(file.path()).unwrap();
        assert_eq!(
            ["Nothing", "Prize", "Finished"].map(|name| text.contains(name)),
            [false, true, true]
        );
    }
}
