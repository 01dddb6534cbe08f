//! What a round came to, in the terms that both games and the score file share.

use crate::name::Name;
use crate::prize::Points;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Balloon,
    Bonus,
    Hop,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Balloon, Self::Bonus, Self::Hop];

    /// Its name in the score file.
    pub fn word(self) -> &'static str {
        match self {
            Self::Balloon => "balloon",
            Self::Bonus => "bonus",
            Self::Hop => "hop",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Balloon => "Balloon Buster",
            Self::Bonus => "Bonus round",
            Self::Hop => "Hop-n-Win",
        }
    }

    /// A round's merit in this game's own words.
    pub fn describe(self, merit: Merit) -> String {
        let points = counted(merit.points, "point");
        match self {
            Self::Balloon => format!("{points}, {}", counted(merit.prizes, "prize")),
            Self::Bonus => points,
            Self::Hop => counted(merit.points, "toy"),
        }
    }

    /// One line of a ranking, as players are told it.
    pub fn ranking_line(self, place: usize, name: &str, merit: Merit) -> String {
        format!("{place}. {name}: {}", self.describe(merit))
    }
}

/// What rounds are ranked by: points first, then the number of prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    pub points: Points,
    pub prizes: usize,
}

/// One player's round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub game: Game,
    /// Any text, since it may come from a file.
    pub name: String,
    pub points: Points,
    /// In the order won.
    pub prizes: Vec<String>,
    pub finished: bool,
}

/// Takes each round's tally, before its summary is said.
pub type Recorder<'a> = &'a mut dyn FnMut(Tally);

impl Tally {
    pub fn new<'a>(
        game: Game,
        name: &Name,
        points: Points,
        prizes: impl Iterator<Item = &'a str>,
        finished: bool,
    ) -> Self {
        Self {
            game,
            name: name.to_string(),
            points,
            prizes: prizes.map(str::to_owned).collect(),
            finished,
        }
    }

    pub fn merit(&self) -> Merit {
        Merit {
            points: self.points,
            prizes: self.prizes.len(),
        }
    }

    /// Only a finished round with points or prizes has a place in the day's ranking.
    pub fn is_ranked(&self) -> bool {
        self.finished && (self.points > 0 || !self.prizes.is_empty())
    }
}
