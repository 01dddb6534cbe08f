//! What a fair's prize may be called.

use thiserror::Error;
use unicode_segmentation::UnicodeSegmentation;

use crate::balloon::prize_names::PrizeKey;
use crate::text::{self, Quote, letters, number, unicode};

const LONGEST: usize = 80;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PrizeNameError {
    #[error("this row has no name; give it one, or remove the row")]
    Blank,
    #[error("the name {0} is over 80 characters; shorten it")]
    Long(Quote),
    #[error("the name {0} has a control character; type it again")]
    Control(Quote),
    #[error("the name {0} cannot be told from other input; add a word to it")]
    Reserved(Quote),
    #[error("{0} looks like a sum and not a prize; choose another name")]
    Total(Quote),
}

pub fn read(written: &str) -> Result<String, PrizeNameError> {
    let name = unicode::composed(&unicode::visible(&written.replace('\n', " ")));
    let quote = Quote::new(&name);
    if name.contains(text::is_control) {
        return Err(PrizeNameError::Control(quote));
    }
    let name = name.split_whitespace().collect::<Vec<&str>>().join(" ");
    let typed = PrizeKey::new(&name);
    let typed = typed.0.as_str();
    if unicode::is_blank(&name) {
        Err(PrizeNameError::Blank)
    } else if name.graphemes(true).count() > LONGEST {
        Err(PrizeNameError::Long(quote))
    } else if typed.chars().all(|c| c.is_ascii_punctuation())
        || number::is_numeric(typed)
        || text::is_one_of(typed, &["help", "quit", "exit"])
    {
        Err(PrizeNameError::Reserved(quote))
    } else if is_total(&name) {
        Err(PrizeNameError::Total(quote))
    } else {
        Ok(name)
    }
}

/// Whether a cell labels a row of totals.
pub fn is_total(cell: &str) -> bool {
    let letters = letters(cell);
    let rest = letters.trim_start_matches("grand").trim_start_matches("sub").strip_prefix("total");
    rest.is_some_and(|rest| {
        ["", "s", "prizes", "items", "pieces", "stock", "qty", "quantity", "number"].contains(&rest)
    })
}

/// The key by which a prize keeps its count when the owner changes only its capitals or spaces.
pub fn key(name: &str) -> PrizeKey {
    PrizeKey::new(&unicode::composed(&unicode::visible(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_differ_from_all_other_input() {
        for cell in
            ["7", "-3", "3 4", "٣", "1.5", "HELP", "Quit", "exit", "?", ".", "-", "#", "```"]
        {
            assert_eq!(read(cell), Err(PrizeNameError::Reserved(Quote::new(cell))));
        }
        let total = read("Total").unwrap_err().to_string();
        assert_eq!(total, "\"Total\" looks like a sum and not a prize; choose another name");
        for cell in ["7 Up", "🧸", "Help Desk", &"क्षि".repeat(80)] {
            assert_eq!(read(cell).as_deref(), Ok(cell));
        }
        assert_eq!(read("Cafe\u{301}\u{a0} Mug\u{200b}").as_deref(), Ok("Café Mug"));
    }
}
