//! One game of Hop-n-Win: five hops and the bucket.

use thiserror::Error;

use super::calculator::{Calculator, Operand};
use super::carpet::{Landing, Tile, TileCarpet};
use crate::prize::SoftToy;

/// The number of hops in a game.
pub const HOPS: usize = 5;

/// What came of a hop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hop<P = SoftToy> {
    /// The hop ended in the puddle.
    Splash,
    /// The hop ended on an even tile, whose toy is now in the bucket.
    Won(Tile, P),
    /// The hop ended on an odd tile, so a [`Round::answer`] is due.
    Question(Tile),
}

/// A refused move, which changes nothing: a sixth hop, a hop before an answer, or a stray answer.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("that move is out of turn")]
#[non_exhaustive]
pub struct OutOfTurn;

/// One player's five hops. The caller supplies the luck.
///
/// ```
/// use carnival::hop::{Calculator, Hop, Landing, Round, Tile, TileCarpet};
/// use carnival::prize::Prize;
///
/// let carpet = TileCarpet::default();
/// let mut round = Round::new(&carpet);
/// let tile = Tile::new(5).ok_or("no such tile")?;
/// assert_eq!(round.hop(Landing::Tile(tile))?, Hop::Question(tile));
/// round.answer(&Calculator::new(2000, 100)?, &20)?;
/// assert_eq!(round.bucket()[0].name(), "Jerry");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Round<'carpet, P = SoftToy> {
    carpet: &'carpet TileCarpet<P>,
    landings: Vec<Landing>,
    /// The tile whose question still awaits its answer.
    asking: Option<Tile>,
    bucket: Vec<P>,
}

impl<'carpet, P: Clone> Round<'carpet, P> {
    /// A game with five hops to go and an empty bucket.
    pub fn new(carpet: &'carpet TileCarpet<P>) -> Self {
        Self { carpet, landings: Vec::new(), asking: None, bucket: Vec::new() }
    }

    /// Spends a hop on `landing`.
    ///
    /// # Errors
    ///
    /// Fails if an answer is due or no hop is left.
    pub fn hop(&mut self, landing: Landing) -> Result<Hop<P>, OutOfTurn> {
        if self.asking.is_some() || self.hops_left() == 0 {
            return Err(OutOfTurn);
        }
        self.landings.push(landing);
        Ok(match landing {
            Landing::Puddle => Hop::Splash,
            Landing::Tile(tile) if tile.asks_question() => {
                self.asking = Some(tile);
                Hop::Question(tile)
            }
            Landing::Tile(tile) => Hop::Won(tile, self.win(tile)),
        })
    }

    /// Answers the tile's question, and returns the toy if that won it.
    ///
    /// # Errors
    ///
    /// Fails if no answer is due.
    pub fn answer<T: Operand>(
        &mut self,
        calculator: &Calculator<T>,
        answer: &T,
    ) -> Result<Option<P>, OutOfTurn> {
        let tile = self.asking.take().ok_or(OutOfTurn)?;
        Ok(calculator.accepts(answer).then(|| self.win(tile)))
    }

    /// Whether the fifth hop, and its answer if it needed one, has been made.
    pub fn is_over(&self) -> bool {
        self.hops_left() == 0 && self.asking.is_none()
    }

    /// The toys so far, in the order won.
    pub fn bucket(&self) -> &[P] {
        &self.bucket
    }

    /// How many hops may still be made.
    pub fn hops_left(&self) -> usize {
        HOPS - self.landings.len()
    }

    pub(crate) fn carpet(&self) -> &'carpet TileCarpet<P> {
        self.carpet
    }

    pub(crate) fn last_landing(&self) -> Option<Landing> {
        self.landings.last().copied()
    }

    fn win(&mut self, tile: Tile) -> P {
        let toy = self.carpet.toy(tile);
        self.bucket.push(toy.clone());
        toy.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prize::Prize;

    fn tile(number: u8) -> Landing {
        Landing::Tile(Tile::new(number).unwrap())
    }

    #[test]
    fn a_tile_hands_out_its_toy_again_and_again() {
        let carpet = TileCarpet::default();
        let mut round = Round::new(&carpet);
        for landing in [tile(20), Landing::Puddle, tile(20)] {
            round.hop(landing).unwrap();
        }
        assert_eq!(
            round.bucket().iter().map(Prize::name).collect::<Vec<_>>(),
            ["Minion", "Minion"]
        );
    }

    #[test]
    fn a_question_takes_exactly_one_answer() {
        let carpet = TileCarpet::default();
        let mut round = Round::new(&carpet);
        let calculator = Calculator::new(7, 2).unwrap();
        round.hop(tile(1)).unwrap();
        assert_eq!(round.hop(tile(2)), Err(OutOfTurn));
        assert_eq!(round.answer(&calculator, &4), Ok(None));
        assert_eq!(round.answer(&calculator, &3), Err(OutOfTurn));
        assert_eq!((round.hops_left(), round.bucket().len()), (4, 0));
    }

    #[test]
    fn the_game_ends_with_the_answer_of_its_fifth_hop() {
        let carpet = TileCarpet::default();
        let mut round = Round::new(&carpet);
        for landing in [tile(2), tile(2), tile(2), tile(2), tile(3)] {
            round.hop(landing).unwrap();
        }
        assert!(!round.is_over());
        round.answer(&Calculator::new(4, 2).unwrap(), &2).unwrap();
        assert!(round.is_over());
        assert_eq!(round.hop(tile(2)), Err(OutOfTurn));
    }

    #[test]
    fn a_tile_hands_over_a_clone_of_any_kind_of_prize() {
        let lolly: Box<dyn Prize> = Box::new(crate::prize::CandyBar::new("Lolly", 12));
        let carpet = TileCarpet::new([lolly]).unwrap();
        let mut round = Round::new(&carpet);
        round.hop(tile(2)).unwrap();
        let (won, laid_out) = (round.bucket()[0].as_ref(), carpet.toy(Tile::new(2).unwrap()));
        assert_eq!((won, won.category()), (laid_out.as_ref(), "candy bar"));
        assert!(!std::ptr::addr_eq(won, laid_out.as_ref()));
    }
}
