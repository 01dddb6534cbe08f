//! A player's shooting round as they know it. It holds nothing that the board hides.

use crate::balloon::{Coordinate, Round, Win};
use crate::play::name::Name;
use crate::play::round::{GameKind, RoundResult};
use crate::play::scenes::{Ending, prize_card};
use crate::prize::{Points, StaticPrize};
use crate::text;

/// What became of a balloon that was shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Guessing,
    Missed,
    Won,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub name: Name,
    pub wishes: Vec<StaticPrize>,
    pub sold_out: Vec<StaticPrize>,
    /// In the order shot.
    pub shots: Vec<(Coordinate, Mark)>,
    pub points: Points,
    /// The most points that they had at any time.
    pub best: Points,
    pub wins: Vec<Win>,
    pub has_finished: bool,
    pub has_tried_bonus: bool,
    /// The results of those who played before, in words.
    pub others: String,
}

impl Player {
    pub fn new(name: Name, before: &[Self]) -> Self {
        let latest = before.iter().rev().take(4);
        Self {
            name,
            wishes: Vec::new(),
            sold_out: Vec::new(),
            shots: Vec::new(),
            points: 0,
            best: 0,
            wins: Vec::new(),
            has_finished: false,
            has_tried_bonus: false,
            others: text::listed(
                latest.map(|other| format!("{} {}", other.name, other.points)),
                "",
            ),
        }
    }

    /// Takes note of a move at `balloon`, which `round` has just accepted.
    pub fn update(&mut self, round: &Round, balloon: Coordinate, mark: Mark) {
        self.shots.retain(|&(at, _)| at != balloon);
        self.shots.push((balloon, mark));
        self.points = round.points();
        self.best = self.best.max(self.points);
        self.wins = round.wins().to_vec();
        self.has_finished = round.is_over();
    }

    /// `None` for a balloon that is still whole.
    pub fn mark(&self, balloon: Coordinate) -> Option<Mark> {
        let shot = self.shots.iter().find(|&&(at, _)| at == balloon);
        shot.map(|&(_, mark)| mark)
    }

    pub fn prizes_in_words(&self) -> String {
        text::listed(self.wins.iter().map(|win| &win.prize), "nothing")
    }

    pub fn ending(&self) -> Ending {
        Ending {
            game: GameKind::Balloon,
            name: Some(self.name.to_string()),
            prizes: self
                .wins
                .iter()
                .map(|win| {
                    prize_card(win.prize.as_ref(), self.sold_out.contains(&win.prize.as_ref()))
                })
                .collect(),
            points: Some((self.points, self.best)),
        }
    }

    pub fn result(&self) -> RoundResult {
        RoundResult {
            game: GameKind::Balloon,
            name: self.name.clone(),
            points: self.points,
            won: self.wins.iter().map(|win| win.prize.to_string()).collect(),
            finished: self.has_finished,
        }
    }
}
