//! What the owner has set.

use std::fmt::{self, Display};
use std::num::{NonZeroU32, NonZeroUsize};

use crate::play::list;
use crate::play::round::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Take(Option<NonZeroUsize>),
    Visitors(Option<NonZeroU32>),
    Easy(bool),
    Games(Option<GameKind>),
}

impl Setting {
    /// A new stall gives one prize to a visitor, so that the stock lasts, and plays the easy games.
    pub const FOR_A_NEW_STALL: [Self; 2] = [Self::Take(Some(NonZeroUsize::MIN)), Self::Easy(true)];

    /// The choices of games on offer: all of them, and then each alone.
    pub fn choices_of_games() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(list::kinds().map(Some)).map(Self::Games)
    }
}

/// A setting is shown as the owner's line that sets it.
impl Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(Some(take)) => write!(f, "take {take}"),
            Self::Take(None) => write!(f, "take all"),
            Self::Visitors(Some(visitors)) => write!(f, "visitors {visitors}"),
            Self::Visitors(None) => write!(f, "visitors off"),
            Self::Easy(is_on) => write!(f, "easy {}", if *is_on { "on" } else { "off" }),
            Self::Games(only) => write!(f, "games {}", only.map_or("both", GameKind::word)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// How many prizes a visitor may take home, if not all.
    pub take: Option<NonZeroUsize>,
    /// How many visitors are expected, if the prizes are to be spread over them.
    pub visitors: Option<NonZeroU32>,
    /// Whether the owner has given a number of visitors, or has turned pacing off.
    pub is_pacing_decided: bool,
    pub easy: bool,
    /// The one game on offer, if not both.
    pub games: Option<GameKind>,
}

impl Settings {
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Take(take) => self.take = take,
            Setting::Visitors(visitors) => {
                (self.visitors, self.is_pacing_decided) = (visitors, true);
            }
            Setting::Easy(easy) => self.easy = easy,
            Setting::Games(games) => self.games = games,
        }
        self
    }

    pub fn overruled_by(self, flags: &[Setting]) -> Self {
        flags.iter().copied().fold(self, Self::with)
    }

    pub fn offers(self, game: GameKind) -> bool {
        self.games.is_none_or(|only| only == game)
    }

    pub fn each(self) -> [Setting; 4] {
        let Self { take, visitors, easy, games, .. } = self;
        [
            Setting::Take(take),
            Setting::Visitors(visitors),
            Setting::Easy(easy),
            Setting::Games(games),
        ]
    }
}
