//! The twenty tiles, their toys, and the puddle past them.

use std::array;
use std::fmt::{self, Display};

use thiserror::Error;

use crate::prize::{Grams, SoftToy};

/// The number of tiles.
pub const TILES: u8 = 20;

const TOYS: [&str; TILES as usize] = [
    "Teddy Bear",
    "Donald Duck",
    "Puppy",
    "Mickey Mouse",
    "Jerry",
    "Panda",
    "Penguin",
    "Bunny",
    "Giraffe",
    "Dolphin",
    "Koala",
    "Tiger",
    "Dinosaur",
    "Kitten",
    "Dragon",
    "Monkey",
    "Turtle",
    "Lion",
    "Zebra",
    "Minion",
];

/// No rule of Hop-n-Win weighs a toy, so they all weigh the same.
const TOY_GRAMS: Grams = 100;

/// A tile's number, from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    /// The tile of that number, if the carpet has one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=TILES).contains(&number).then_some(Self(number))
    }

    /// The tile's number, from 1 to 20.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether the tile asks a question before it gives up its toy, as the odd tiles do.
    pub fn asks_question(self) -> bool {
        self.0 % 2 == 1
    }

    /// All twenty tiles, nearest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=TILES).map(Self)
    }
}

impl Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where a hop ends. Landings are ordered by their distance from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Landing {
    /// The hop ends on a tile of the carpet.
    Tile(Tile),
    /// The hop ends in the puddle, past tile 20.
    Puddle,
}

/// A carpet was given no toys at all, or more than it has tiles.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("Hop-n-Win needs from 1 to 20 prizes")]
#[non_exhaustive]
pub struct CarpetError;

/// Twenty tiles, each of which keeps its prize and hands out clones.
#[derive(Clone, Debug)]
pub struct TileCarpet<P = SoftToy> {
    toys: [P; TILES as usize],
}

impl Default for TileCarpet {
    fn default() -> Self {
        Self { toys: TOYS.map(|name| SoftToy::new(name, TOY_GRAMS)) }
    }
}

impl<P: Clone> TileCarpet<P> {
    /// A carpet of your own prizes, repeated in order until every tile has one.
    ///
    /// # Errors
    ///
    /// Fails if there are no prizes, or more than 20.
    pub fn new(toys: impl IntoIterator<Item = P>) -> Result<Self, CarpetError> {
        let toys: Vec<P> = toys.into_iter().take(usize::from(TILES) + 1).collect();
        if !(1..=TILES.into()).contains(&toys.len()) {
            return Err(CarpetError);
        }
        let toys = array::from_fn(|index| toys[index % toys.len()].clone());
        Ok(Self { toys })
    }

    /// The toy that lies on a tile.
    pub fn toy(&self, tile: Tile) -> &P {
        &self.toys[usize::from(tile.0 - 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prize::Prize;

    #[test]
    fn the_fixed_toys_lie_on_their_tiles() {
        let carpet = TileCarpet::default();
        assert_eq!(
            [1, 2, 3, 4, 5, 20].map(|number| carpet.toy(Tile(number)).name()),
            ["Teddy Bear", "Donald Duck", "Puppy", "Mickey Mouse", "Jerry", "Minion"]
        );
    }

    #[test]
    fn tiles_run_from_one_to_twenty() {
        assert_eq!([0, 1, 20, 21].map(Tile::new), [None, Some(Tile(1)), Some(Tile(20)), None]);
    }

    #[test]
    fn one_to_twenty_toys_are_repeated_in_order() {
        let toys = || TOYS.map(|name| SoftToy::new(name, 1)).into_iter().cycle();
        let carpet = TileCarpet::new(toys().take(3)).unwrap();
        assert_eq!(
            [1, 3, 4, 20].map(|number| carpet.toy(Tile(number)).name()),
            ["Teddy Bear", "Puppy", "Teddy Bear", "Donald Duck"]
        );
        assert_eq!(
            [0, 1, 20, 21, usize::MAX].map(|count| TileCarpet::new(toys().take(count)).is_ok()),
            [false, true, true, false, false]
        );
    }
}
