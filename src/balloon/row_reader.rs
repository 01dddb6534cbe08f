//! A row of prize names of any length, read from text that arrives in pieces.

use thiserror::Error;

use super::catalogue::{PrizeId, Speller, UnknownPrize};
use crate::bonus::{LONGEST_ROW, RowTooLong};
use crate::text;

/// In bytes. Longer than any prize's name, and than what an error quotes of a word.
const LONGEST_WORD: usize = 128;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum RowError {
    #[error("line {}, word {}: {unknown}", .place.line, .place.word)]
    Unknown { place: Place, unknown: UnknownPrize },
    #[error(transparent)]
    TooLong(#[from] RowTooLong),
}

/// Both count from 1, and words count from the start of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    word: u64,
}

#[derive(Debug)]
pub struct RowReader {
    row: Vec<PrizeId>,
    speller: Speller,
    /// That of the next word.
    place: Place,
    /// That of the name being read, which may be of two words.
    name_place: Place,
}

impl RowReader {
    pub fn new() -> Self {
        let place = Place { line: 1, word: 1 };
        Self {
            row: Vec::new(),
            speller: Speller::default(),
            place,
            name_place: place,
        }
    }

    /// Reads the whole words of `text` and removes them, leaving a word that may yet go on.
    pub fn read(&mut self, text: &mut String) -> Result<(), RowError> {
        let mut rest = text.as_str();
        while let Some((end, separator)) = rest.char_indices().find(|&(_, c)| text::is_separator(c))
        {
            self.read_word(&rest[..end])?;
            self.place.line += u64::from(separator == '\n');
            rest = &rest[end + separator.len_utf8()..];
        }
        if rest.len() > LONGEST_WORD {
            self.read_word(rest)?;
        }
        text.drain(..text.len() - rest.len());
        if self.row.len() > LONGEST_ROW {
            Err(RowTooLong.into())
        } else {
            Ok(())
        }
    }

    /// The row, given what [`read`](Self::read) left at the end of the input.
    pub fn finish(mut self, last_word: &str) -> Result<Vec<PrizeId>, RowError> {
        self.read_word(last_word)?;
        self.speller.finish().map_err(|unknown| RowError::Unknown {
            place: self.name_place,
            unknown,
        })?;
        Ok(self.row)
    }

    fn read_word(&mut self, word: &str) -> Result<(), RowError> {
        if word.is_empty() {
            return Ok(());
        }
        if !self.speller.is_waiting() {
            self.name_place = self.place;
        }
        self.place.word += 1;
        let prize = self
            .speller
            .read(word)
            .map_err(|unknown| RowError::Unknown {
                place: self.name_place,
                unknown,
            })?;
        self.row.extend(prize);
        Ok(())
    }
}
