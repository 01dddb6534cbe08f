//! A row of prize names of any length, read from text that arrives in pieces.

use thiserror::Error;

use super::catalogue::{PrizeId, Speller, UnknownPrize};
use super::plain_names::{self, PlainNames};
use crate::bonus::{LONGEST_ROW, RowTooLong};
use crate::text;

/// In bytes. Longer than any prize's name, and than what an error quotes of a word.
const LONGEST_WORD: usize = 128;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum RowError {
    /// Both count from 1, and names count from the start of the row.
    #[error("line {line}, word {word}: {unknown}")]
    Unknown {
        line: usize,
        word: usize,
        unknown: UnknownPrize,
    },
    #[error(transparent)]
    TooLong(#[from] RowTooLong),
}

#[derive(Debug)]
pub struct RowReader {
    row: Vec<PrizeId>,
    plain_names: PlainNames,
    speller: Speller,
    line: usize,
    /// Where the name being read began: it may be of two words.
    name_line: usize,
}

impl RowReader {
    pub fn new() -> Self {
        Self {
            row: Vec::new(),
            plain_names: PlainNames::new(),
            speller: Speller::default(),
            line: 1,
            name_line: 1,
        }
    }

    /// Reads the whole words of `text` and removes them, leaving a word that may yet go on.
    pub fn read(&mut self, text: &mut String) -> Result<(), RowError> {
        let mut rest = text.as_str();
        loop {
            if !self.speller.is_waiting() {
                rest = self.read_plain_names(rest);
            }
            let Some((end, separator)) = rest.char_indices().find(|&(_, c)| text::is_separator(c))
            else {
                break;
            };
            self.read_word(&rest[..end])?;
            self.line += usize::from(separator == '\n');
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
        self.speller
            .finish()
            .map_err(|unknown| self.place(unknown))?;
        Ok(self.row)
    }

    /// Takes the short cut as far as it goes, and returns the text after that.
    fn read_plain_names<'text>(&mut self, text: &'text str) -> &'text str {
        let mut rest = text.as_bytes();
        loop {
            if let Some((prize, length)) = self.plain_names.glance(rest) {
                self.row.push(prize);
                rest = &rest[length..];
            }
            match rest {
                [separator, after @ ..] if plain_names::is_plain_separator(*separator) => {
                    self.line += usize::from(*separator == b'\n');
                    rest = after;
                }
                _ => return &text[text.len() - rest.len()..],
            }
        }
    }

    fn read_word(&mut self, word: &str) -> Result<(), RowError> {
        if word.is_empty() {
            return Ok(());
        }
        if !self.speller.is_waiting() {
            self.name_line = self.line;
        }
        let prize = self
            .speller
            .read(word)
            .map_err(|unknown| self.place(unknown))?;
        self.row.extend(prize);
        Ok(())
    }

    fn place(&self, unknown: UnknownPrize) -> RowError {
        RowError::Unknown {
            line: self.name_line,
            word: self.row.len() + 1,
            unknown,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::balloon::catalogue::prizes_on;
    use crate::prize::Prize;
    use crate::testing::{damaged, seeded};

    fn read_in_pieces(text: &str, length: usize) -> Result<Vec<&'static dyn Prize>, RowError> {
        let mut reader = RowReader::new();
        let mut unread = String::new();
        for piece in text.chars().collect::<Vec<char>>().chunks(length) {
            unread.extend(piece);
            reader.read(&mut unread)?;
        }
        Ok(reader
            .finish(&unread)?
            .into_iter()
            .map(PrizeId::prize)
            .collect())
    }

    #[test]
    fn an_unknown_word_is_placed_by_its_line_and_in_the_row() {
        for (text, word) in [
            ("dog, kit kat\r\n\nsnickers cow pen pen", "cow"),
            ("dog cat\n\npen kit\ndog dog dog", "kit"),
        ] {
            let expected = RowError::Unknown {
                line: 3,
                word: 4,
                unknown: UnknownPrize::new(word),
            };
            assert_eq!(read_in_pieces(text, 100), Err(expected));
        }
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn a_row_reads_as_the_game_reads_a_line_however_it_is_cut(
            bytes in damaged("dog Snickers,kit kat\u{a0}pen\r\npencil, Five-Star\tFIVESTAR eraser cat".as_bytes()),
            length in 1..80_usize,
        ) {
            let text = crate::decode::whole(&bytes);
            let read = read_in_pieces(&text, length).map_err(|error| match error {
                RowError::Unknown { unknown, .. } => unknown,
                RowError::TooLong(error) => panic!("{error}"),
            });
            prop_assert_eq!(read, prizes_on(&text));
        }
    }
}
