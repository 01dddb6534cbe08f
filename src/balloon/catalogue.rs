//! The nine prizes of Balloon Buster, and the ways to spell them.

use std::array;

use thiserror::Error;

use crate::prize::{CandyBar, Prize, SoftToy, Stationery};
use crate::text::{self, Quote};

/// The nine prizes, a category at a time.
pub static CATALOGUE: [&dyn Prize; 9] = [
    &SoftToy::new("dog", 50),
    &SoftToy::new("cat", 40),
    &SoftToy::new("rabbit", 20),
    &CandyBar::new("kitkat", 10),
    &CandyBar::new("snickers", 5),
    &CandyBar::new("fivestar", 7),
    &Stationery::new("pen", 2),
    &Stationery::new("pencil", 1),
    &Stationery::new("eraser", 3),
];

/// Names that may also be written in two parts, with a hyphen or a space between.
const TWO_PART_NAMES: [(&str, &str); 2] = [("kit", "kat"), ("five", "star")];

/// The catalogue as three shelves, one for each category.
pub fn shelves() -> [[&'static dyn Prize; 3]; 3] {
    array::from_fn(|shelf| array::from_fn(|place| CATALOGUE[3 * shelf + place]))
}

/// A word that names none of the nine prizes.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0} is not a prize; choose from {names}", names = text::listed(CATALOGUE, ""))]
pub struct UnknownPrize(Quote);

impl UnknownPrize {
    pub(crate) fn new(word: &str) -> Self {
        Self(Quote::new(word))
    }
}

/// A prize of the catalogue in a single byte, for rows of millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrizeId(u8);

impl PrizeId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self).take(CATALOGUE.len())
    }

    /// Its place in [`CATALOGUE`].
    pub fn place(self) -> usize {
        usize::from(self.0)
    }

    pub fn prize(self) -> &'static dyn Prize {
        CATALOGUE[self.place()]
    }

    /// The prize of exactly this name, in any letter case.
    fn named(word: &str) -> Option<Self> {
        Self::all().find(|id| id.prize().name().eq_ignore_ascii_case(word))
    }

    fn named_in_parts(first: &str, second: &str) -> Option<Self> {
        let (first, second) = TWO_PART_NAMES.iter().find(|parts| {
            parts.0.eq_ignore_ascii_case(first) && parts.1.eq_ignore_ascii_case(second)
        })?;
        Self::named(&[*first, *second].concat())
    }
}

/// Turns words into prizes, holding `kit` back until `kat` has come.
#[derive(Debug, Default)]
pub struct Speller {
    first_part: Option<String>,
}

impl Speller {
    /// Whether the last word was only the start of a name.
    pub fn is_waiting(&self) -> bool {
        self.first_part.is_some()
    }

    /// The prize that `word` names or completes, or `None` if it starts a two-part name.
    pub fn read(&mut self, word: &str) -> Result<Option<PrizeId>, UnknownPrize> {
        if let Some(first) = self.first_part.take() {
            return PrizeId::named_in_parts(&first, word)
                .map(Some)
                .ok_or_else(|| UnknownPrize::new(&first));
        }
        if TWO_PART_NAMES
            .iter()
            .any(|(first, _)| first.eq_ignore_ascii_case(word))
        {
            self.first_part = Some(word.to_owned());
            return Ok(None);
        }
        let found = match word.split_once('-') {
            Some((first, second)) => PrizeId::named_in_parts(first, second),
            None => PrizeId::named(word),
        };
        found.map(Some).ok_or_else(|| UnknownPrize::new(word))
    }

    /// Checks that the words did not end in the middle of a name.
    pub fn finish(&mut self) -> Result<(), UnknownPrize> {
        self.first_part
            .take()
            .map_or(Ok(()), |first| Err(UnknownPrize::new(&first)))
    }
}

/// The prizes that a line names.
pub fn prizes_on(line: &str) -> Result<Vec<&'static dyn Prize>, UnknownPrize> {
    let mut speller = Speller::default();
    let mut prizes = Vec::new();
    for word in text::values(line) {
        prizes.extend(speller.read(word)?.map(PrizeId::prize));
    }
    speller.finish()?;
    Ok(prizes)
}

/// The prize that all of `words` name together.
pub fn only_prize(words: &str) -> Result<&'static dyn Prize, UnknownPrize> {
    match prizes_on(words).as_deref() {
        Ok(&[prize]) => Ok(prize),
        _ => Err(UnknownPrize::new(words)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_those_of_the_rules() {
        let weights = CATALOGUE.map(|prize| format!("{prize} {}", prize.grams()));
        assert_eq!(
            weights.join(", "),
            "dog 50, cat 40, rabbit 20, kitkat 10, snickers 5, fivestar 7, pen 2, pencil 1, eraser 3"
        );
    }

    #[test]
    fn two_part_names_may_be_joined_hyphenated_or_apart() {
        let prizes = prizes_on("KitKat Kit-Kat kit  KAT,Five-Star five star DOG").unwrap();
        assert_eq!(
            text::listed(prizes, ""),
            "kitkat, kitkat, kitkat, fivestar, fivestar, dog"
        );
    }

    #[test]
    fn half_a_name_is_unknown() {
        for (line, word) in [
            ("dog Kit", "Kit"),
            ("kit star", "kit"),
            ("kat", "kat"),
            ("pen-cil", "pen-cil"),
        ] {
            assert_eq!(prizes_on(line), Err(UnknownPrize::new(word)));
        }
    }
}
