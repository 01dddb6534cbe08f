//! The five prizes that a player hopes for, and a guess among them.

use thiserror::Error;

use super::prize_names::UnknownPrize;
use crate::prize::{Prize, PrizePointer};
use crate::text::Quote;

pub const WISHES: usize = 5;

/// Five different prizes, in the player's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WishList<P = &'static dyn Prize>([P; WISHES]);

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
    /// This prize is on the list more than once.
    #[error("{0} is on the list twice; type five different prizes")]
    Repeated(String),
}

/// A guess that is neither a number in the wish list nor the name of a prize on it.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0} is not on your wish list; type 0 to 4 or a name on it")]
pub struct NotWished(Quote);

impl NotWished {
    pub(crate) fn new(guess: &str) -> Self {
        Self(Quote::new(guess))
    }
}

impl<P: PrizePointer> WishList<P> {
    /// The wishes, numbered from 0 to 4.
    pub fn prizes(&self) -> &[P] {
        &self.0
    }

    pub(crate) fn contains(&self, prize: &dyn Prize) -> bool {
        self.0.iter().any(|wish| **wish == *prize)
    }

    pub(super) fn new(prizes: Vec<P>) -> Result<Self, WishListError> {
        let wishes = <[_; WISHES]>::try_from(prizes)
            .map_err(|prizes| WishListError::Length(prizes.len()))?;
        match (1..WISHES).find(|&index| wishes[..index].contains(&wishes[index])) {
            Some(index) => Err(WishListError::Repeated(wishes[index].to_string())),
            None => Ok(Self(wishes)),
        }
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
            Err(WishListError::Repeated("kitkat".to_owned()))
        );
    }
}
