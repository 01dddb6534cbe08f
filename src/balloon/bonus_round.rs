//! The bonus round: the prizes of a shooting round in a row, played one at a time.

use thiserror::Error;

use super::coordinate::Coordinate;
use super::round::Win;
use crate::bonus;
use crate::prize::Points;
use crate::text;

/// One prize played between its neighbours.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pick<'wins> {
    /// The prize that was played.
    pub win: &'wins Win,
    /// The values of the left neighbour, the prize and the right neighbour.
    pub factors: [Points; 3],
}

impl Pick<'_> {
    /// The points that the pick scores: the product of its factors.
    pub fn points(&self) -> Points {
        self.factors.iter().product()
    }
}

/// A pick of a balloon whose prize is not in the row. Such a pick changes nothing.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0} is not in your row; choose from {1}")]
pub struct NotInRow(Coordinate, String);

/// A player's try at the highest total for the prizes that they won.
#[derive(Clone, Debug)]
pub struct BonusRound<'wins> {
    wins: &'wins [Win],
    row: Vec<&'wins Win>,
    points: Points,
}

impl<'wins> BonusRound<'wins> {
    /// A round at 0 points, on the [`wins`](super::Round::wins) of a shooting round.
    pub fn new(wins: &'wins [Win]) -> Self {
        Self { wins, row: wins.iter().collect(), points: 0 }
    }

    /// Plays the prize that came from `balloon`.
    ///
    /// # Errors
    ///
    /// Fails if no prize in the row came from `balloon`.
    pub fn pick(&mut self, balloon: Coordinate) -> Result<Pick<'wins>, NotInRow> {
        let Some(index) = self.row.iter().position(|win| win.balloon == balloon) else {
            let row = self.row.iter().map(|win| win.balloon.in_brackets());
            return Err(NotInRow(balloon, text::listed(row, "nothing")));
        };
        let factors = [index.checked_sub(1), Some(index), Some(index + 1)].map(|index| {
            let win = index.and_then(|index| self.row.get(index));
            win.map_or(bonus::NO_NEIGHBOUR, |win| win.prize.bonus_value().points())
        });
        let pick = Pick { win: self.row.remove(index), factors };
        self.points += pick.points();
        Ok(pick)
    }

    /// The prizes not yet played.
    pub fn row(&self) -> &[&'wins Win] {
        &self.row
    }

    /// The total so far.
    pub fn points(&self) -> Points {
        self.points
    }

    /// Whether every prize has been played.
    pub fn is_over(&self) -> bool {
        self.row.is_empty()
    }

    /// The highest total that the whole row allows, and the picks that reach it.
    pub fn best_play(&self) -> (Points, Vec<Pick<'wins>>) {
        let strategy = bonus::solve_short(self.wins.iter().map(|win| win.prize.bonus_value()));
        let mut replay = Self::new(self.wins);
        let picks = strategy.order().flat_map(|index| replay.pick(self.wins[index].balloon));
        (strategy.maximum(), picks.collect())
    }

    /// Whether some order of play falls short of the highest total.
    pub fn is_puzzle(&self) -> bool {
        match self.wins {
            [] | [_] => false,
            [one, other] => one.prize.bonus_value() != other.prize.bonus_value(),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::Catalogue;

    /// The prizes, as won along row 0.
    fn wins(names: &str) -> Vec<Win> {
        let (balloons, catalogue) = (Coordinate::all(), Catalogue::standard());
        let prizes = catalogue
            .names()
            .each(names)
            .map(|index| dyn_clone::clone_box(catalogue.prizes()[index.unwrap()]));
        balloons.zip(prizes).map(|(balloon, prize)| Win { balloon, prize }).collect()
    }

    #[test]
    fn a_pick_scores_with_its_present_neighbours_and_leaves_the_row() {
        let wins = wins("dog kitkat pen");
        let mut round = BonusRound::new(&wins);
        let factors = [2, 1, 0].map(|index| round.pick(wins[index].balloon).unwrap().factors);
        assert_eq!(factors, [[20, 10, 1], [30, 20, 1], [1, 30, 1]]);
        assert_eq!(round.points(), 830);
        assert!(round.is_over());
    }

    #[test]
    fn a_balloon_is_played_once() {
        let wins = wins("dog dog");
        let mut round = BonusRound::new(&wins);
        round.pick(wins[0].balloon).unwrap();
        let refusal = round.pick(wins[0].balloon).unwrap_err();
        assert_eq!(refusal.to_string(), "0 0 is not in your row; choose from (0, 1)");
        assert_eq!(round.points(), 900);
    }

    #[test]
    fn the_best_play_scores_the_maximum() {
        let wins = wins("dog kitkat pen cat");
        let (maximum, picks) = BonusRound::new(&wins).best_play();
        assert_eq!(maximum, 24_930);
        assert_eq!(picks.iter().map(Pick::points).sum::<Points>(), maximum);
    }

    /// The lowest total of any order.
    fn worst(round: &BonusRound) -> Points {
        let totals = round.row().iter().map(|win| {
            let mut rest = round.clone();
            rest.pick(win.balloon).unwrap();
            worst(&rest)
        });
        totals.min().unwrap_or(round.points())
    }

    #[test]
    fn a_row_is_a_puzzle_just_when_some_order_falls_short() {
        for length in 0..=4 {
            for number in 0..3_usize.pow(length) {
                let names = (0..length)
                    .map(|digit| ["pen", "kitkat", "dog"][number / 3_usize.pow(digit) % 3]);
                let wins = wins(&text::listed(names, ""));
                let round = BonusRound::new(&wins);
                assert_eq!(round.is_puzzle(), worst(&round) < round.best_play().0, "{wins:?}");
            }
        }
    }
}
