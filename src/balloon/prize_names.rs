//! Finding prizes by name in what a player or a file says.

use thiserror::Error;

use crate::prize::{Prize, PrizePointer};
use crate::text::{self, Quote};

/// Names that may also be written in two parts, with any separator between.
const TWO_PART_NAMES: [(&str, &str); 2] = [("kitkat", "kit,kat"), ("fivestar", "five,star")];

/// A word that names none of the prizes on offer. Its message lists them.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{word} is not a prize; choose from {names}")]
pub struct UnknownPrize {
    word: Quote,
    names: String,
}

/// Finds prizes by name, and gives each as its index in the list that the parser was made from.
#[derive(Clone, Debug)]
pub struct PrizeNameParser {
    /// All the names, for an error to list.
    names: String,
    /// Each way to write each prize, with its letter case folded.
    spellings: Vec<(String, usize)>,
}

impl PrizeNameParser {
    pub fn new(prizes: &[impl PrizePointer]) -> Self {
        let mut spellings: Vec<(String, usize)> = Vec::new();
        for (index, prize) in prizes.iter().enumerate() {
            let in_parts = TWO_PART_NAMES
                .iter()
                .filter(|(whole, _)| whole.eq_ignore_ascii_case(prize.name()))
                .map(|(_, parts)| *parts);
            let word = as_one_word(&**prize);
            let written = [prize.name(), &word].into_iter().chain(in_parts);
            spellings.extend(written.map(|name| (name.chars().flat_map(fold).collect(), index)));
        }
        spellings.dedup();
        Self { names: text::listed(prizes, ""), spellings }
    }

    /// The prize with the longest name that `text` starts with, and the text after that name.
    fn first<'text>(&self, text: &'text str) -> Option<(usize, &'text str)> {
        self.spellings
            .iter()
            .filter_map(|(spelling, prize)| Some((*prize, strip_name(text, spelling)?)))
            .min_by_key(|(_, rest)| rest.len())
    }

    /// The prizes that a line names, up to and with its first unknown word.
    pub fn each(&self, line: &str) -> impl Iterator<Item = Result<usize, UnknownPrize>> {
        let mut rest = line;
        std::iter::from_fn(move || {
            let text = std::mem::take(&mut rest).trim_start_matches(text::is_separator);
            let word = text::values(text).next()?;
            let found = self.first(text).inspect(|&(_, after)| rest = after);
            Some(found.map(|(prize, _)| prize).ok_or_else(|| self.unknown(word)))
        })
    }

    /// The prize that all of `words` name together.
    pub fn only(&self, words: &str) -> Option<usize> {
        let (prize, rest) = self.first(words.trim_matches(text::is_separator))?;
        rest.is_empty().then_some(prize)
    }

    pub fn unknown(&self, word: &str) -> UnknownPrize {
        UnknownPrize { word: Quote::new(word), names: self.names.clone() }
    }
}

/// A prize's name, reduced so that two names which can be typed alike are equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PrizeKey(pub String);

impl PrizeKey {
    pub fn new(name: &str) -> Self {
        let letters = name.chars().filter(|&c| !is_gap(c) && !is_board_syntax(c));
        Self(letters.flat_map(fold).collect())
    }
}

/// A prize's name as one cell of a board file.
pub fn as_one_word(prize: &dyn Prize) -> String {
    prize.name().replace(|c| is_gap(c) || is_board_syntax(c), "-")
}

fn is_gap(c: char) -> bool {
    c == '-' || text::is_separator(c)
}

fn is_board_syntax(c: char) -> bool {
    matches!(c, ';' | '"' | '#')
}

/// Folds a letter's case down and then up again, so that ß meets SS and ς meets σ.
fn fold(c: char) -> impl Iterator<Item = char> {
    c.to_lowercase().flat_map(char::to_uppercase)
}

/// What follows the name, if `text` starts with it. A gap in the spelling may be typed as spaces,
/// as a hyphen or not at all, but a comma only where the spelling has one.
fn strip_name<'text>(text: &'text str, spelling: &str) -> Option<&'text str> {
    let mut wanted = spelling;
    for (at, c) in text.char_indices() {
        let after_gap = wanted.trim_start_matches(is_gap);
        let gap = &wanted[..wanted.len() - after_gap.len()];
        if after_gap.is_empty() && text::is_separator(c) {
            return Some(&text[at..]);
        } else if !is_gap(c) {
            wanted = fold(c).try_fold(after_gap, str::strip_prefix)?;
        } else if gap.is_empty() || (c == ',' && !gap.contains(',')) {
            return None;
        }
    }
    wanted.chars().all(is_gap).then_some("")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::testing::soft_toys;

    fn read(prizes: &[impl PrizePointer], line: &str) -> Result<String, UnknownPrize> {
        let found: Vec<usize> =
            PrizeNameParser::new(prizes).each(line).collect::<Result<_, _>>()?;
        Ok(text::listed(found.into_iter().map(|index| &prizes[index]), ""))
    }

    #[test]
    fn two_part_names_may_be_joined_hyphenated_or_apart() {
        assert_eq!(
            read(&CATALOGUE, "KitKat Kit-Kat kit  KAT,Five-Star five,star DOG").unwrap(),
            "kitkat, kitkat, kitkat, fivestar, fivestar, dog"
        );
    }

    #[test]
    fn half_a_name_is_unknown() {
        let parser = PrizeNameParser::new(&CATALOGUE);
        for (line, word) in [
            ("dog Kit", "Kit"),
            ("kit star", "kit"),
            ("kat", "kat"),
            ("pen-cil", "pen-cil"),
            ("dog-", "dog-"),
        ] {
            assert_eq!(read(&CATALOGUE, line), Err(parser.unknown(word)));
        }
    }

    #[test]
    fn the_longer_name_wins_and_a_comma_separates() {
        let prizes = soft_toys(&["Dog", "Tag", "Dog Tag"]);
        assert_eq!(
            read(&prizes, "dog tag DOG-TAG dogtag dog, tag dog dog").unwrap(),
            "Dog Tag, Dog Tag, Dog Tag, Dog, Tag, Dog, Dog"
        );
    }

    #[test]
    fn any_name_can_be_typed_as_shown_in_capitals_or_as_one_word() {
        let names = ["Große Tüte", "Ήλιος", "Pen, Blue", "#1 Medal", "12\"", "Yo-Yo", "熊 猫"];
        let parser = PrizeNameParser::new(&soft_toys(&names));
        for (index, prize) in soft_toys(&names).iter().enumerate() {
            for typed in [prize.to_string(), prize.name().to_uppercase(), as_one_word(&**prize)] {
                assert_eq!(parser.only(&typed), Some(index), "{typed}");
            }
        }
    }
}
