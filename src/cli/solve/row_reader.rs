//! A row of prize names of any length, read from text that arrives in pieces.

use std::hint::select_unpredictable;

use thiserror::Error;

use crate::balloon::{Catalogue, UnknownPrize};
use crate::bonus::{LONGEST_ROW, RowTooLong};
use crate::text;

/// In bytes. Longer than any prize's name, and than what an error quotes of a word.
const LONGEST_WORD: usize = 128;

/// The standard prizes by name. As constants, each takes an instruction or two to compare.
pub const NAMES: [&str; 9] = [
    "dog", "cat", "rabbit", "kitkat", "snickers", "fivestar", "pen", "pencil", "eraser",
];

/// An index into [`NAMES`], in one byte because a row may have millions.
pub type PrizeIndex = u8;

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
    row: Vec<PrizeIndex>,
    catalogue: Catalogue,
    line: usize,
    /// A word that names no prize unless the next completes it, and its line.
    first_part: Option<(String, usize)>,
}

impl RowReader {
    pub fn new() -> Self {
        Self {
            row: Vec::new(),
            catalogue: Catalogue::standard(),
            line: 1,
            first_part: None,
        }
    }

    /// Reads the whole words of `text` and removes them, leaving a word that may yet go on.
    pub fn read(&mut self, text: &mut String) -> Result<(), RowError> {
        let lower_case = text.to_ascii_lowercase();
        let mut at = 0;
        loop {
            while self.first_part.is_none()
                && let Some((prize, length)) = plain_name(&lower_case.as_bytes()[at..])
            {
                self.row.push(prize);
                self.line += usize::from(text.as_bytes()[at + length] == b'\n');
                at += length + 1;
            }
            let mut characters = text[at..].char_indices();
            let Some((length, separator)) = characters.find(|&(_, c)| text::is_separator(c)) else {
                break;
            };
            self.read_word(&text[at..at + length])?;
            self.line += usize::from(separator == '\n');
            at += length + separator.len_utf8();
        }
        text.drain(..at);
        if text.len() > LONGEST_WORD {
            self.read_last_word(text)?;
        }
        if self.row.len() > LONGEST_ROW {
            return Err(RowTooLong.into());
        }
        Ok(())
    }

    /// The row, given what [`read`](Self::read) left at the end of the input.
    pub fn finish(mut self, last_word: &str) -> Result<Vec<PrizeIndex>, RowError> {
        self.read_last_word(last_word).map(|()| self.row)
    }

    fn read_last_word(&mut self, word: &str) -> Result<(), RowError> {
        self.read_word(word)?;
        self.first_part
            .take()
            .map_or(Ok(()), |first| Err(self.unknown(&first)))
    }

    fn read_word(&mut self, word: &str) -> Result<(), RowError> {
        if word.is_empty() {
            return Ok(());
        }
        let first = self.first_part.take();
        let name = first
            .as_ref()
            .map_or(word.to_owned(), |(first, _)| format!("{first} {word}"));
        match (self.catalogue.names().only(&name), first) {
            (Ok(prize), _) => self.row.extend(
                (0..)
                    .zip(NAMES)
                    .find_map(|(index, name)| (name == prize.name()).then_some(index)),
            ),
            (Err(_), None) => self.first_part = Some((name, self.line)),
            (Err(_), Some(first)) => return Err(self.unknown(&first)),
        }
        Ok(())
    }

    fn unknown(&self, (word, line): &(String, usize)) -> RowError {
        RowError::Unknown {
            line: *line,
            word: self.row.len() + 1,
            unknown: self.catalogue.names().unknown(word),
        }
    }
}

/// The usual case, many times as fast as the parser: a name as it is listed, then a separator.
fn plain_name(text: &[u8]) -> Option<(PrizeIndex, usize)> {
    let text: &[u8; LONGEST_WORD] = text.first_chunk()?;
    // All are tried, for a branch on each would be guessed wrong. Of two that fit, the later wins.
    let (prize, length) = (0..).zip(NAMES).fold((0, 0), |found, (prize, name)| {
        select_unpredictable(
            text.starts_with(name.as_bytes()),
            (prize, name.len()),
            found,
        )
    });
    (length > 0 && matches!(text[length], b' ' | b',' | b'\n' | b'\r' | b'\t'))
        .then_some((prize, length))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::prize::StaticPrize;
    use crate::testing::{damaged, seeded};

    fn read_in_pieces(text: &str, length: usize) -> Result<Vec<StaticPrize>, RowError> {
        let mut reader = RowReader::new();
        let mut unread = String::new();
        for piece in text.chars().collect::<Vec<char>>().chunks(length) {
            unread.extend(piece);
            reader.read(&mut unread)?;
        }
        let row = reader.finish(&unread)?.into_iter();
        Ok(row.map(|index| CATALOGUE[usize::from(index)]).collect())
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
                unknown: Catalogue::standard().names().unknown(word),
            };
            assert_eq!(read_in_pieces(text, 100), Err(expected));
        }
    }

    proptest! {
        #![proptest_config(seeded(1_000))]

        #[test]
        fn a_row_reads_as_the_game_reads_a_line_however_it_is_cut(
            bytes in damaged("dog Snickers,kit kat\u{a0}pen\r\npencil, Five-Star\tFIVESTAR eraser cat rabbit ".repeat(4).as_bytes()),
            length in 1..400_usize,
        ) {
            let text = String::from_utf8_lossy(&bytes);
            let as_a_line: Result<Vec<StaticPrize>, UnknownPrize> = Catalogue::standard().names().each(&text).collect();
            prop_assert_eq!(read_in_pieces(&text, length).ok(), as_a_line.ok());
        }
    }
}
