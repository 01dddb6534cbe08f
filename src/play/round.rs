//! What a round came to, in the terms that both games and the score file share.

use crate::prize::Points;
use crate::stall::scores::{Name, shown};
use crate::text::{counted, unicode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Balloon,
    Bonus,
    Hop,
}

impl GameKind {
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

    /// A round's score in this game's own words.
    pub fn describe(self, score: Score) -> String {
        let points = counted(score.points, "point");
        match self {
            Self::Balloon => format!("{points}, {}", counted(score.prizes, "prize")),
            Self::Bonus => points,
            Self::Hop => counted(score.points, "toy"),
        }
    }

    /// One line of a ranking, as players are told it.
    pub fn ranking_line(self, rank: usize, name: &str, score: Score) -> String {
        let name = unicode::fitted(name, Name::MOST_CHARACTERS);
        format!("{rank}. {name}: {}", self.describe(score))
    }
}

/// What rounds are ranked by: points first, then the number of prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub points: Points,
    pub prizes: usize,
}

/// Counted from 1 in each score file.
pub type TicketNumber = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ticket {
    /// Its round has yet to reach the score file, which alone can give it a number.
    Unnumbered,
    Numbered(TicketNumber),
}

/// One player's round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub game: GameKind,
    /// Any text, since it may come from a file.
    pub name: String,
    pub points: Points,
    /// All that was won, in order.
    pub won: Vec<String>,
    /// Those of them that went out.
    pub prizes: Vec<String>,
    pub finished: bool,
    pub ticket: Option<Ticket>,
}

impl RoundResult {
    /// A round in which nothing is won yet.
    pub fn new(game: GameKind, name: &Name, points: Points, finished: bool) -> Self {
        Self {
            game,
            name: name.to_string(),
            points,
            won: Vec::new(),
            prizes: Vec::new(),
            ticket: None,
            finished,
        }
    }

    /// What went out, made safe for a terminal.
    pub fn shown_prizes(&self) -> Vec<String> {
        self.prizes.iter().map(|prize| shown(prize)).collect()
    }

    /// What the owner should know before handing over, if anything.
    pub fn ticket_remark(&self, is_void: bool) -> Option<&'static str> {
        match (is_void, self.finished) {
            (true, _) => Some("void"),
            (false, false) => Some("left early"),
            (false, true) => None,
        }
    }

    pub fn with_prizes(mut self, prizes: impl Iterator<Item: ToString>) -> Self {
        self.won.extend(prizes.map(|prize| prize.to_string()));
        self.prizes.clone_from(&self.won);
        self
    }

    /// Makes `prizes` all that goes out, on a ticket if there are any.
    pub fn send_home(&mut self, prizes: Vec<String>) {
        self.ticket = (!prizes.is_empty()).then_some(Ticket::Unnumbered);
        self.prizes = prizes;
    }

    pub fn score(&self) -> Score {
        Score {
            points: self.points,
            prizes: self.won.len(),
        }
    }

    /// Only a finished round with points or prizes is in the day's ranking.
    pub fn is_ranked(&self) -> bool {
        self.finished && (self.points > 0 || !self.won.is_empty())
    }
}
