//! The five prizes that a player hopes for, and a guess among them.

use std::str::FromStr;

use thiserror::Error;

use super::catalogue::Catalogue;
use super::prize_names::UnknownPrize;
use crate::prize::{Prize, StaticPrize};
use crate::rng::SeededRng;
use crate::text::{self, Quote, number};

/// The number of prizes on a wish list.
pub const WISHES: usize = 5;

/// Five different prizes, in the player's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WishList([&'static dyn Prize; WISHES]);

/// Why a line is not a [`WishList`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum WishListError {
    /// A word names no prize.
    #[error(transparent)]
    Unknown(#[from] UnknownPrize),
    /// There are this many prizes rather than five.
    #[error("a wish list has 5 prizes, not {0}; type five on one line")]
    Length(usize),
    /// This prize is there more than once.
    #[error("{0} is on the list twice; type five different prizes")]
    Repeated(&'static str),
}

/// A guess that is neither a number in the wish list nor the name of a prize on it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0} is not on your wish list; type 0 to 4 or a name on it")]
pub struct NotWished(Quote);

impl NotWished {
    pub(super) fn new(guess: &str) -> Self {
        Self(Quote::new(guess))
    }
}

impl WishList {
    /// The wishes, numbered from 0 to 4.
    pub fn prizes(&self) -> &[&'static dyn Prize] {
        &self.0
    }

    pub(super) fn new(prizes: Vec<StaticPrize>) -> Result<Self, WishListError> {
        let wishes = <[_; WISHES]>::try_from(prizes)
            .map_err(|prizes| WishListError::Length(prizes.len()))?;
        match (1..WISHES).find(|&index| wishes[..index].contains(&wishes[index])) {
            Some(index) => Err(WishListError::Repeated(wishes[index].name())),
            None => Ok(Self(wishes)),
        }
    }

    pub(crate) fn random(catalogue: &Catalogue, rng: &mut SeededRng) -> Self {
        let mut prizes = catalogue.prizes().to_vec();
        rng.shuffle(&mut prizes);
        Self(std::array::from_fn(|index| prizes[index]))
    }

    /// The prize that a typed guess means: a number in this list, or a name.
    pub(crate) fn read_guess(
        &self,
        catalogue: &Catalogue,
        typed: &str,
    ) -> Result<StaticPrize, NotWished> {
        let guess =
            match text::only_value(typed).and_then(|value| number::parse::<usize>(value).ok()) {
                Some(index) => self.0.get(index).copied(),
                None => catalogue.names().only(typed),
            };
        guess.ok_or_else(|| NotWished::new(typed))
    }
}

impl FromStr for WishList {
    type Err = WishListError;

    /// Reads five prizes of the [standard catalogue](Catalogue::standard).
    fn from_str(line: &str) -> Result<Self, WishListError> {
        Catalogue::standard().wish_list(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_five_different_prizes() {
        assert_eq!("dog cat".parse::<WishList>(), Err(WishListError::Length(2)));
        assert_eq!(
            "dog cat pen pencil eraser rabbit".parse::<WishList>(),
            Err(WishListError::Length(6))
        );
        assert_eq!(
            "kitkat dog cat pen Kit Kat".parse::<WishList>(),
            Err(WishListError::Repeated("kitkat"))
        );
    }

    #[test]
    fn a_guess_is_a_number_or_a_name() {
        let wishes: WishList = "dog cat kitkat snickers pen".parse().unwrap();
        for typed in ["2", "+2", "２", "KITKAT", "kit kat"] {
            assert_eq!(
                wishes
                    .read_guess(&Catalogue::standard(), typed)
                    .map(Prize::name),
                Ok("kitkat")
            );
        }
        for typed in ["5", "-1", "1 2", "dog cat", "cow"] {
            assert_eq!(
                wishes.read_guess(&Catalogue::standard(), typed),
                Err(NotWished::new(typed))
            );
        }
    }

    #[test]
    fn a_random_list_could_have_been_typed() {
        for seed in 0..50 {
            let wishes = WishList::random(&Catalogue::standard(), &mut SeededRng::new(seed));
            assert_eq!(text::listed(wishes.prizes(), "").parse(), Ok(wishes));
        }
    }
}
