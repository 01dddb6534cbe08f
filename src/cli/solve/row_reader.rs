//! A row of prizes of any length, read from text that arrives in pieces.

use std::collections::TryReserveError;
use std::hint::select_unpredictable;

use thiserror::Error;

use crate::balloon::prize_names::PrizeNameParser;
use crate::balloon::{CATALOGUE, UnknownPrize};
use crate::bonus::{LONGEST_ROW, RowTooLong};
use crate::text::{self, Quote, number};

/// The most bytes in a word: more than any prize's name, and than what an error quotes of one.
const LONGEST_WORD: usize = 128;

/// The standard prizes by name, and then the bonus values. As constants, each takes an instruction
/// or two to compare.
pub const WORDS: [&str; 12] = [
    "dog", "cat", "rabbit", "kitkat", "snickers", "fivestar", "pen", "pencil", "eraser", "10",
    "20", "30",
];

/// The words that a header above the row may be made of.
const HEADER_WORDS: [&str; 12] = [
    "prize", "prizes", "name", "names", "value", "values", "item", "items", "row", "bonus",
    "points", "won",
];

/// The punctuation of lists and files, which sets words apart as a space or a comma does.
const PUNCTUATION: [char; 17] =
    [';', '#', '[', ']', '(', ')', '{', '}', '"', '\'', '“', '”', '‘', '’', '，', '、', '،'];

/// An index into [`WORDS`], in one byte because a row may have millions.
pub type WordIndex = u8;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum RowError {
    /// Lines and words count from 1, and words count from the start of the row.
    #[error("line {line}, word {word}: {cause}")]
    Unknown { line: usize, word: usize, cause: UnknownWord },
    #[error(transparent)]
    TooLong(#[from] RowTooLong),
    #[error("there is not enough memory for this row")]
    NoMemory(#[from] TryReserveError),
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum UnknownWord {
    #[error(transparent)]
    Name(UnknownPrize),
    #[error("{0} is not a bonus value; write 10, 20 or 30")]
    Number(Quote),
}

#[derive(Debug)]
pub struct RowReader {
    row: Vec<WordIndex>,
    names: PrizeNameParser,
    line: usize,
    is_in_comment: bool,
    /// The first word of the header and its line, until that line ends.
    header: Option<(String, usize)>,
    has_had_header: bool,
    /// A word that names no prize unless the next completes it, and its line.
    first_part: Option<(String, usize)>,
}

impl RowReader {
    pub fn new() -> Self {
        Self {
            row: Vec::new(),
            names: PrizeNameParser::new(&CATALOGUE),
            line: 1,
            is_in_comment: false,
            header: None,
            has_had_header: false,
            first_part: None,
        }
    }

    /// Reads the whole words of `text` and removes them, leaving a word that may yet go on.
    pub fn read(&mut self, text: &mut String) -> Result<(), RowError> {
        self.row.try_reserve(text.len() / 2 + 2)?;
        let lower_case = text.to_ascii_lowercase();
        let mut at = 0;
        loop {
            if self.is_in_comment {
                let end = text[at..].find(['\n', '\r']);
                (at, self.is_in_comment) = (end.map_or(text.len(), |end| at + end), end.is_none());
            }
            if self.first_part.is_none() && !self.row.is_empty() {
                at += self.read_plain_words(&lower_case.as_bytes()[at..]);
            }
            let Some((length, separator)) =
                text[at..].char_indices().find(|&(_, c)| is_separator(c))
            else {
                break;
            };
            self.read_word(&text[at..at + length])?;
            self.line += usize::from(separator == '\n');
            if matches!(separator, '\n' | '\r') {
                self.has_had_header |= self.header.take().is_some();
            }
            self.is_in_comment = separator == '#';
            at += length + separator.len_utf8();
        }
        text.drain(..at);
        if text.len() > LONGEST_WORD {
            self.read_last_word(&std::mem::take(text))?;
        }
        if self.row.len() > LONGEST_ROW {
            return Err(RowTooLong.into());
        }
        Ok(())
    }

    /// The row, given what [`read`](Self::read) left at the end of the input.
    pub fn finish(mut self, last_word: &str) -> Result<Vec<WordIndex>, RowError> {
        self.read_last_word(last_word)?;
        self.row.shrink_to_fit();
        Ok(self.row)
    }

    /// Reads the usual words, many times as fast as the parser. Returns how many bytes it has read.
    fn read_plain_words(&mut self, text: &[u8]) -> usize {
        let mut at = 0;
        while let Some(window) = text[at..].first_chunk::<16>() {
            // The length is found apart from the word, so that the next word need not wait.
            let ends =
                (0..window.len()).fold(0_u32, |ends, at| ends | u32::from(window[at] < b'0') << at);
            let length = ends.trailing_zeros() as usize;
            // All words are tried, as branches would mispredict. Of two that fit, the later wins.
            let word = (0..).zip(WORDS).fold(WordIndex::MAX, |found, (index, word)| {
                select_unpredictable(window.starts_with(word.as_bytes()), index, found)
            });
            if WORDS.get(usize::from(word)).is_none_or(|word| word.len() != length)
                || !matches!(
                    window.get(length),
                    Some(b' ' | b',' | b'\n' | b'\r' | b'\t' | b'"' | b'\'')
                )
            {
                break;
            }
            self.row.push(word);
            self.line += usize::from(window[length] == b'\n');
            at += length + 1;
        }
        at
    }

    fn read_last_word(&mut self, word: &str) -> Result<(), RowError> {
        self.read_word(word)?;
        self.first_part.as_ref().map_or(Ok(()), |first| Err(self.unknown(first)))
    }

    fn read_word(&mut self, word: &str) -> Result<(), RowError> {
        if word.is_empty() || self.is_header(word) {
            return Ok(());
        }
        if let Some(header) = &self.header {
            return Err(self.unknown(header));
        }
        let first = self.first_part.take();
        let name = first
            .as_ref()
            .map_or_else(|| number::in_ascii(word), |(first, _)| format!("{first} {word}"));
        let value = name.strip_suffix(".0").filter(|value| number::is_numeric(value));
        let known = self.names.only(&name).map_or(value.unwrap_or(&name), |index| WORDS[index]);
        match ((0..).zip(WORDS).find(|&(_, word)| word == known), first) {
            (Some((index, _)), _) => self.row.push(index),
            (None, None) => self.first_part = Some((word.to_owned(), self.line)),
            (None, Some(first)) => return Err(self.unknown(&first)),
        }
        Ok(())
    }

    fn is_header(&mut self, word: &str) -> bool {
        let is_first = self.row.is_empty() && self.first_part.is_none() && !self.has_had_header;
        if is_first && word.split('_').all(|part| text::is_one_of(part, &HEADER_WORDS)) {
            self.header.get_or_insert_with(|| (word.to_owned(), self.line));
            return true;
        }
        is_first && text::is_separator_hint(word)
    }

    fn unknown(&self, (word, line): &(String, usize)) -> RowError {
        let cause = if number::is_numeric(word) {
            UnknownWord::Number(Quote::new(word))
        } else {
            UnknownWord::Name(self.names.unknown(word))
        };
        RowError::Unknown { line: *line, word: self.row.len() + 1, cause }
    }
}

fn is_separator(c: char) -> bool {
    text::is_separator(c) || PUNCTUATION.contains(&c)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::prize::Prize;
    use crate::testing::{damaged, seeded};

    fn read_in_pieces(text: &str, length: usize) -> Result<String, RowError> {
        let mut reader = RowReader::new();
        let mut unread = String::new();
        for piece in text.chars().collect::<Vec<char>>().chunks(length) {
            unread.extend(piece);
            reader.read(&mut unread)?;
        }
        let row = reader.finish(&unread)?.into_iter();
        Ok(text::listed(row.map(|index| WORDS[usize::from(index)]), ""))
    }

    #[test]
    fn an_endless_row_is_refused_as_soon_as_it_passes_the_limit() {
        let mut reader = RowReader { row: vec![0; LONGEST_ROW - 1], ..RowReader::new() };
        assert_eq!(reader.read(&mut "dog ".to_owned()), Ok(()));
        let refusal = reader.read(&mut "dog ".to_owned()).unwrap_err();
        assert_eq!(refusal.to_string(), "the row is over the limit of 20 million prizes");
    }

    #[test]
    fn the_words_start_with_the_catalogue_in_its_order() {
        // `solve` finds a word's value by its place.
        assert_eq!(WORDS[..CATALOGUE.len()], CATALOGUE.map(Prize::name));
    }

    #[test]
    fn a_row_is_read_as_people_write_it() {
        for (text, row) in [
            ("[30,20,10]", "30, 20, 10"),
            ("(３０; 20.0; ١٠)", "30, 20, 10"),
            ("# cow\r\n\"Prize name\"\r\n\"kit kat\" # 15\r'Dog'#", "kitkat, dog"),
            ("sep=,\rprize\rdog\r", "dog"),
            ("prize_name\n{“pen”, 20}", "pen, 20"),
        ] {
            assert_eq!(read_in_pieces(text, 3).as_deref(), Ok(row));
        }
    }

    #[test]
    fn an_unknown_word_is_placed_by_its_line_and_in_the_row() {
        for (text, message) in [
            ("dog, kit kat\r\n\nsnickers cow pen pen", "line 3, word 4: \"cow\" is not a prize"),
            ("dog cat\n\npen kit\ndog dog dog", "line 3, word 4: \"kit\" is not a prize"),
            ("30 # 20\n15 10", "line 2, word 2: \"15\" is not a bonus value; write 10, 20 or 30"),
            ("dog.0", "line 1, word 1: \"dog.0\" is not a prize"),
            ("10.0.0", "line 1, word 1: \"10.0.0\" is not a bonus value"),
            ("prize dog", "line 1, word 1: \"prize\" is not a prize"),
            ("prize\nprize\ndog", "line 2, word 1: \"prize\" is not a prize"),
            ("dgo\ndog", "line 1, word 1: \"dgo\" is not a prize"),
        ] {
            let error = read_in_pieces(text, 100).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        /// In pieces of one character, every word goes through the game's own parser.
        #[test]
        fn a_row_reads_the_same_however_it_is_cut(
            bytes in damaged("dog Snickers,kit kat\u{a0}pen\r\npencil, Five-Star\tFIVESTAR eraser 10;20 30 cat rabbit ".repeat(4).as_bytes()),
            length in 2..400_usize,
        ) {
            let text = String::from_utf8_lossy(&bytes);
            prop_assert_eq!(read_in_pieces(&text, length), read_in_pieces(&text, 1));
        }
    }
}
