//! What the owner has set, and what they have counted.

use std::num::{NonZeroU32, NonZeroUsize};

use serde::{Deserialize, Serialize};

use crate::play::round::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Take(Option<NonZeroUsize>),
    Visitors(Option<NonZeroU32>),
    Easy(bool),
    Games(Option<GameKind>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// How many prizes a visitor may take home, if not all.
    pub take: Option<NonZeroUsize>,
    /// How many are expected, if the prizes are to be spread over them.
    pub visitors: Option<NonZeroU32>,
    pub easy: bool,
    /// The one game on offer, if not both.
    pub games: Option<GameKind>,
}

impl Settings {
    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Take(take) => self.take = take,
            Setting::Visitors(visitors) => self.visitors = visitors,
            Setting::Easy(easy) => self.easy = easy,
            Setting::Games(games) => self.games = games,
        }
        self
    }

    pub fn overruled_by(self, flags: &[Setting]) -> Self {
        flags.iter().copied().fold(self, Self::with)
    }

    pub fn offers(self, game: GameKind) -> bool {
        self.games.is_none_or(|only| only == game || only == GameKind::Bonus)
    }

    /// Each as the line that sets it.
    pub fn lines(self) -> [String; 4] {
        [
            self.take.map_or("take all".to_owned(), |take| format!("take {take}")),
            self.visitors
                .map_or("visitors off".to_owned(), |visitors| format!("visitors {visitors}")),
            format!("easy {}", if self.easy { "on" } else { "off" }),
            format!("games {}", self.games.map_or("both", GameKind::word)),
        ]
    }
}

/// How many of a prize the owner found in the box.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Recount {
    pub prize: String,
    pub left: u32,
    /// Those and all that had gone out, so that the line holds wherever in the file it stands.
    pub stock: u64,
    /// What the sheet gave as the stock then.
    pub sheet: Option<u32>,
}

impl Recount {
    /// The stock, given what the sheet says now. Raising that by two still adds two.
    pub fn stock(&self, sheet: Option<u32>) -> Option<u64> {
        match (self.sheet, sheet) {
            (Some(then), Some(now)) => {
                Some(self.stock.saturating_add(now.into()).saturating_sub(then.into()))
            }
            (None, None) => Some(self.stock),
            _ => sheet.map(u64::from),
        }
    }
}
