//! What a fair's prize has besides its name and its count: a kind, a weight and a game.

use crate::play::list;
use crate::play::round::GameKind;
use crate::prize::{BonusValue, CandyBar, Grams, Points, Prize, SoftToy, Stationery};
use crate::text::letters;

pub const USUAL_GRAMS: Grams = 10;

/// Where a prize can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    AnyGame,
    Only(GameKind),
    /// The prize is in no game, but is for whoever has nothing else to take home.
    Consolation,
}

impl Purpose {
    pub fn read(words: &str) -> Option<Self> {
        match letters(words).as_str() {
            "balloons" => Some(Self::Only(GameKind::Balloon)),
            "consolation" | "consolationprize" => Some(Self::Consolation),
            word if words.is_empty() || word == "both" => Some(Self::AnyGame),
            word => list::kinds()
                .find(|game| word == game.word() || word == letters(game.title()))
                .map(Self::Only),
        }
    }

    pub fn includes(self, game: GameKind) -> bool {
        self == Self::AnyGame || self == Self::Only(game)
    }

    /// The purpose as the `game` column spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::AnyGame => "",
            Self::Only(game) => game.word(),
            Self::Consolation => "consolation",
        }
    }
}

/// A prize of no kind: it scores as stationery, and has no category to show.
#[derive(Clone, Debug)]
struct PlainPrize(Stationery);

impl Prize for PlainPrize {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn grams(&self) -> Grams {
        self.0.grams()
    }

    fn category(&self) -> &'static str {
        ""
    }

    fn reward(&self, points: Points) -> Points {
        self.0.reward(points)
    }

    fn reward_in_words(&self) -> &'static str {
        self.0.reward_in_words()
    }

    fn bonus_value(&self) -> BonusValue {
        self.0.bonus_value()
    }
}

/// A function that makes a prize of one kind.
type Kind = fn(String, Grams) -> Box<dyn Prize>;

pub fn kind(words: &str) -> Option<Kind> {
    Some(match letters(words).trim_end_matches('s') {
        "softtoy" | "toy" => |name, grams| Box::new(SoftToy::named(name, grams)),
        "candybar" | "candy" | "candie" | "sweet" => {
            |name, grams| Box::new(CandyBar::named(name, grams))
        }
        "stationery" | "stationerie" | "stationary" => {
            |name, grams| Box::new(Stationery::named(name, grams))
        }
        _ => return None,
    })
}

/// Makes a prize of a `category`, or of none if that is unknown.
pub fn prize(name: String, category: &str, grams: Grams) -> Box<dyn Prize> {
    let kind = kind(category)
        .unwrap_or(|name, grams| Box::new(PlainPrize(Stationery::named(name, grams))));
    kind(name, grams)
}

/// A prize's kind, weight and game where they are not the defaults, each after a comma.
pub fn in_words(prize: &dyn Prize, purpose: Purpose) -> String {
    let grams = (prize.grams() != USUAL_GRAMS).then(|| format!("{} g", prize.grams()));
    let parts = [prize.category(), grams.as_deref().unwrap_or_default(), purpose.word()];
    parts.into_iter().filter(|part| !part.is_empty()).flat_map(|part| [", ", part]).collect()
}
