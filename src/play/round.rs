//! What a round of any game came to.

use super::name::Name;
use crate::console::{Console, Stop};
use crate::picture::Prop;
use crate::prize::{Points, Prize};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Balloon,
    Hop,
}

impl GameKind {
    /// The game's name in commands and files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Balloon => "balloon",
            Self::Hop => "hop",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Balloon => "Balloon Buster",
            Self::Hop => "Hop-n-Win",
        }
    }

    /// Whether several players can take turns at the game.
    pub fn takes_turns(self) -> bool {
        self == Self::Balloon
    }

    /// The prop that stands for the game.
    pub fn cover(self) -> Prop {
        match self {
            Self::Balloon => Prop::Balloons,
            Self::Hop => Prop::Hopper,
        }
    }

    pub fn scoring(self) -> Scoring {
        match self {
            Self::Balloon => Scoring::PointsAndPrizes,
            Self::Hop => Scoring::Toys,
        }
    }
}

/// A round is one of a game, or the puzzle that follows Balloon Buster and gives no prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoundKind {
    Game(GameKind),
    Bonus,
}

impl RoundKind {
    /// Every kind, in the order of the reports.
    pub const ALL: [Self; 3] =
        [Self::Game(GameKind::Balloon), Self::Bonus, Self::Game(GameKind::Hop)];

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }

    pub fn word(self) -> &'static str {
        self.game().map_or("bonus", GameKind::word)
    }

    pub fn game(self) -> Option<GameKind> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

/// What a game's scores count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    PointsAndPrizes,
    Points,
    /// Each toy is a point.
    Toys,
    /// Each prize is a point, and the prizes are not all toys.
    Prizes,
}

impl Scoring {
    pub fn describe(self, score: Score) -> String {
        let points = self.describe_points(score);
        match self {
            Self::PointsAndPrizes => format!("{points}, {}", counted(score.prizes, "prize")),
            Self::Points | Self::Toys | Self::Prizes => points,
        }
    }

    pub fn describe_points(self, score: Score) -> String {
        let unit = match self {
            Self::PointsAndPrizes | Self::Points => "point",
            Self::Toys => "toy",
            Self::Prizes => "prize",
        };
        counted(score.points, unit)
    }
}

/// What rounds are ranked by: points first, then the number of prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub points: Points,
    pub prizes: usize,
}

impl Score {
    /// Whether the score is worth ranking.
    pub fn counts(self) -> bool {
        self.points > 0 || self.prizes > 0
    }
}

/// One player's round so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub kind: RoundKind,
    pub name: Name,
    pub points: Points,
    /// The prizes, in the order won.
    pub won: Vec<Box<dyn Prize>>,
    pub finished: bool,
}

impl RoundResult {
    pub fn score(&self) -> Score {
        Score { points: self.points, prizes: self.won.len() }
    }
}

/// Takes a round's result after each move, before the player is shown what the move did.
pub trait Recorder {
    fn record(&mut self, console: &mut Console, round: RoundResult) -> Result<(), Stop>;

    /// Asks the player whatever the recorder needs to know of the round that was just shown.
    fn ask_player(&mut self, _console: &mut Console) -> Result<(), Stop> {
        Ok(())
    }
}

/// A list of results keeps only the rounds that are finished.
impl Recorder for Vec<RoundResult> {
    fn record(&mut self, _: &mut Console, round: RoundResult) -> Result<(), Stop> {
        self.extend(round.finished.then_some(round));
        Ok(())
    }
}
