//! A shooting round as its player knows it. It holds nothing that the board hides.

use super::deal::BoardPrizes;
use crate::balloon::{Burst, Coordinate, Mark, Round, Win};
use crate::play::name::Name;
use crate::play::round::{GameKind, RoundKind, RoundResult};
use crate::play::scenes::{Ending, Turn};
use crate::prize::{Points, Prize};
use crate::text;

#[derive(Clone, Debug)]
pub struct Player {
    pub name: Name,
    /// The names and points of the latest players before this one, on one line.
    pub earlier_scores: String,
    pub takes_turns: bool,
}

impl Player {
    pub fn new(name: Name, before: &[RoundView], takes_turns: bool) -> Self {
        let latest = before.iter().rev().take(4);
        let scores = latest.map(|other| format!("{} {}", other.player.name, other.points()));
        Self { name, earlier_scores: text::listed(scores, ""), takes_turns }
    }

    pub fn label(&self) -> String {
        if self.takes_turns { Turn::words(&self.name) } else { self.name.to_string() }
    }
}

#[derive(Clone, Debug)]
pub struct RoundView {
    pub player: Player,
    pub wishes: Vec<Box<dyn Prize>>,
    /// The balloons that have burst, in the order shot.
    pub bursts: Vec<Burst>,
    pub wins: Vec<Win>,
    pub is_over: bool,
}

impl RoundView {
    /// The view of a `round`, of which there is none until the wishes have been made.
    pub fn of(player: &Player, round: Option<&Round<Box<dyn Prize>>>) -> Self {
        Self {
            player: player.clone(),
            wishes: round.map_or(&[][..], |round| round.wishes().prizes()).to_vec(),
            bursts: round.map_or(&[][..], Round::bursts).to_vec(),
            wins: round.map_or(&[][..], Round::wins).to_vec(),
            is_over: round.is_some_and(Round::is_over),
        }
    }

    pub fn points(&self) -> Points {
        self.bursts.last().map_or(0, |burst| burst.points)
    }

    /// The points before the last shot.
    pub fn points_before(&self) -> Points {
        self.bursts.iter().nth_back(1).map_or(0, |burst| burst.points)
    }

    /// The most points that the player had at any time.
    pub fn best(&self) -> Points {
        self.bursts.iter().map(|burst| burst.points).fold(0, Points::max)
    }

    /// The mark that a shot has left, or `None` for a balloon that is still whole.
    pub fn mark(&self, balloon: Coordinate) -> Option<Mark> {
        self.bursts.iter().find(|burst| burst.balloon == balloon).map(|burst| burst.mark)
    }

    pub fn prizes_in_words(&self) -> String {
        text::listed(self.wins.iter().map(|win| &win.prize), "nothing")
    }

    pub fn ending(&self, prizes: &BoardPrizes) -> Ending {
        Ending {
            game: GameKind::Balloon,
            prizes: self.wins.iter().map(|win| prizes.card(win.prize.as_ref())).collect(),
            standing: Some((self.player.name.clone(), self.points())),
            remark: None,
            is_moving: true,
        }
    }

    pub fn result(&self) -> RoundResult {
        RoundResult {
            kind: RoundKind::Game(GameKind::Balloon),
            name: self.player.name.clone(),
            points: self.points(),
            won: self.wins.iter().map(|win| win.prize.clone()).collect(),
            finished: self.is_over,
        }
    }
}
