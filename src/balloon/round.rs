//! A shooting round: ten shots, the guesses they lead to, and the points.

use thiserror::Error;

use super::board::BalloonBoard;
use super::coordinate::Coordinate;
use super::wish_list::{NotWished, WishList};
use crate::prize::{Points, Prize, PrizePointer};

pub const SHOTS: usize = 10;

/// How low the points can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// The points stop at zero, or a soft toy would double a debt and a miss would be a reward.
    Zero,
    /// The points go as low as the wrong guesses take them.
    None,
}

/// What a shot found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    /// The balloon hid no prize, and the points were halved.
    Empty,
    /// The balloon hid a prize, so a [`Round::guess`] is due.
    Prize,
}

/// How a guess went. Either way it shows what the balloon hid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess<'board> {
    /// The player won a clone of this prize, and its reward.
    Right(&'board dyn Prize),
    /// The player lost the difference between this prize's weight and that of the guess.
    Wrong(&'board dyn Prize),
}

/// A move that the rules do not allow. Such a move changes nothing.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The balloon was burst earlier in this round.
    #[error("you already shot {0}; choose another balloon")]
    AlreadyShot(Coordinate),
    /// The guess is not on the wish list.
    #[error(transparent)]
    NotWished(#[from] NotWished),
    /// A shot while a guess is due, a guess while none is, or a move after the last.
    #[error("that move is out of turn")]
    OutOfTurn,
}

/// A prize that was won, and the balloon that hid it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// The balloon that hid the prize.
    pub balloon: Coordinate,
    /// The player's clone of the prize.
    pub prize: Box<dyn Prize>,
}

/// What became of a balloon that was shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Guessing,
    Missed,
    Won,
}

/// A balloon that was shot, and the points that it left the player with.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub balloon: Coordinate,
    pub mark: Mark,
    pub points: Points,
}

/// One player's ten shots at a board.
///
/// ```
/// use carnival::balloon::{BalloonBoard, Floor, Round, Shot};
///
/// let board = BalloonBoard::from_seed(7);
/// let mut round = Round::new(&board, "dog cat kitkat snickers pen".parse()?, Floor::Zero);
/// for column in 0..10 {
///     if round.shoot(format!("0 {column}").parse()?)? == Shot::Prize {
///         round.guess(round.wishes().prizes()[0])?;
///     }
/// }
/// assert!(round.is_over());
/// assert!(round.prizes().all(|prize| prize.name() == "dog"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Round<'board, P = &'static dyn Prize> {
    board: &'board BalloonBoard,
    wishes: WishList<P>,
    floor: Floor,
    /// The balloons that have been shot, in that order.
    bursts: Vec<Burst>,
    wins: Vec<Win>,
}

impl<'board, P: PrizePointer> Round<'board, P> {
    /// A round at 0 points with every balloon whole.
    pub fn new(board: &'board BalloonBoard, wishes: WishList<P>, floor: Floor) -> Self {
        Self { board, wishes, floor, bursts: Vec::with_capacity(SHOTS), wins: Vec::new() }
    }

    /// Bursts a balloon.
    ///
    /// # Errors
    ///
    /// Fails if the balloon is burst already, a guess is due or the round is over.
    pub fn shoot(&mut self, balloon: Coordinate) -> Result<Shot, IllegalMove> {
        if self.found().is_some() || self.is_over() {
            return Err(IllegalMove::OutOfTurn);
        }
        if self.bursts.iter().any(|burst| burst.balloon == balloon) {
            return Err(IllegalMove::AlreadyShot(balloon));
        }
        if self.board.prize_at(balloon).is_some() {
            self.record(balloon, Mark::Guessing, self.points());
            Ok(Shot::Prize)
        } else {
            self.record(balloon, Mark::Empty, self.points() / 2);
            Ok(Shot::Empty)
        }
    }

    /// Says which wish the balloon just shot hides.
    ///
    /// # Errors
    ///
    /// Fails if `guess` is not on the wish list, or no guess is due.
    pub fn guess(&mut self, guess: &dyn Prize) -> Result<Guess<'board>, IllegalMove> {
        let (balloon, hidden) = self.found().ok_or(IllegalMove::OutOfTurn)?;
        if !self.wishes.contains(guess) {
            return Err(NotWished::new(guess.name()).into());
        }
        if guess == hidden {
            self.record(balloon, Mark::Won, hidden.reward(self.points()));
            let prize = dyn_clone::clone_box(hidden);
            self.wins.push(Win { balloon, prize });
            Ok(Guess::Right(hidden))
        } else {
            let penalty = Points::from(guess.grams().abs_diff(hidden.grams()));
            self.record(balloon, Mark::Missed, self.points().saturating_sub(penalty));
            Ok(Guess::Wrong(hidden))
        }
    }

    /// Whether the tenth shot, and its guess if it needed one, has been made.
    pub fn is_over(&self) -> bool {
        self.shots_left() == 0 && self.found().is_none()
    }

    /// The points so far.
    pub fn points(&self) -> Points {
        self.bursts.last().map_or(0, |burst| burst.points)
    }

    /// The prizes so far, in the order won.
    pub fn prizes(&self) -> impl Iterator<Item = &dyn Prize> {
        self.wins.iter().map(|win| win.prize.as_ref())
    }

    /// The prizes so far with their balloons, as a [`BonusRound`](super::BonusRound) takes them.
    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// The wish list, which never shrinks.
    pub fn wishes(&self) -> &WishList<P> {
        &self.wishes
    }

    /// How many balloons may still be shot.
    pub fn shots_left(&self) -> usize {
        SHOTS - self.bursts.len()
    }

    pub(crate) fn bursts(&self) -> &[Burst] {
        &self.bursts
    }

    /// The shot that still awaits its guess.
    fn found(&self) -> Option<(Coordinate, &'board dyn Prize)> {
        let burst = self.bursts.last().filter(|burst| burst.mark == Mark::Guessing)?;
        Some((burst.balloon, self.board.prize_at(burst.balloon)?))
    }

    fn record(&mut self, balloon: Coordinate, mark: Mark, points: Points) {
        let points = match self.floor {
            Floor::Zero => points.max(0),
            Floor::None => points,
        };
        self.bursts.pop_if(|burst| burst.mark == Mark::Guessing);
        self.bursts.push(Burst { balloon, mark, points });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::CATALOGUE;

    fn only_prize(name: &str) -> Option<&'static dyn Prize> {
        CATALOGUE.into_iter().find(|prize| prize.name() == name)
    }

    fn board() -> BalloonBoard {
        include_str!("../../tests/samples/balloon.board").parse().unwrap()
    }

    fn round(board: &BalloonBoard, floor: Floor) -> Round<'_> {
        Round::new(board, "dog cat kitkat snickers pen".parse().unwrap(), floor)
    }

    fn shoot(round: &mut Round, at: &str) -> Result<Shot, IllegalMove> {
        round.shoot(at.parse().unwrap())
    }

    fn guess<'board>(round: &mut Round<'board>, name: &str) -> Result<Guess<'board>, IllegalMove> {
        round.guess(only_prize(name).unwrap())
    }

    #[test]
    fn a_wrong_guess_costs_the_difference_in_weight_down_to_the_floor() {
        let board = board();
        for (floor, points, halved) in [(Floor::Zero, 0, 0), (Floor::None, -45, -22)] {
            let mut round = round(&board, floor);
            shoot(&mut round, "0 1").unwrap();
            assert_eq!(guess(&mut round, "snickers"), Ok(Guess::Wrong(only_prize("dog").unwrap())));
            assert_eq!(round.points(), points);
            assert_eq!(shoot(&mut round, "0 0"), Ok(Shot::Empty));
            assert_eq!(round.points(), halved);
        }
    }

    #[test]
    fn a_win_hands_over_a_clone_and_leaves_the_board_alone() {
        let board = board();
        let mut round = round(&board, Floor::Zero);
        shoot(&mut round, "0 1").unwrap();
        guess(&mut round, "dog").unwrap();
        let hidden = board.prize_at("0 1".parse().unwrap()).unwrap();
        let won = round.prizes().next().unwrap();
        assert_eq!(won, hidden);
        assert!(!std::ptr::addr_eq(won, hidden));
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let board = board();
        let mut round = round(&board, Floor::Zero);
        assert_eq!(guess(&mut round, "dog"), Err(IllegalMove::OutOfTurn));
        shoot(&mut round, "0 1").unwrap();
        assert_eq!(shoot(&mut round, "0 0"), Err(IllegalMove::OutOfTurn));
        assert_eq!(guess(&mut round, "rabbit"), Err(NotWished::new("rabbit").into()));
        guess(&mut round, "dog").unwrap();
        assert!(matches!(shoot(&mut round, "0 1"), Err(IllegalMove::AlreadyShot(_))));
        assert_eq!((round.points(), round.shots_left()), (10, 9));
    }

    #[test]
    fn the_round_ends_with_the_guess_of_its_tenth_shot() {
        let board = board();
        let mut round = round(&board, Floor::Zero);
        for at in ["0 0", "0 3", "0 4", "0 7", "0 9", "1 0", "1 2", "1 3", "1 7", "0 1"] {
            shoot(&mut round, at).unwrap();
        }
        assert!(!round.is_over());
        guess(&mut round, "dog").unwrap();
        assert!(round.is_over());
        assert_eq!(shoot(&mut round, "9 9"), Err(IllegalMove::OutOfTurn));
    }
}
