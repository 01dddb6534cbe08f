//! What can be won. Each kind of prize owns its reward and its bonus value.

use std::borrow::Cow;
use std::fmt::{self, Debug, Display};
use std::ops::Deref;

use dyn_clone::DynClone;

/// A player's score.
pub type Points = i64;

/// A prize's weight.
pub type Grams = u32;

/// What a prize is worth in the bonus round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BonusValue {
    /// A prize worth 10, as stationery is.
    Ten,
    /// A prize worth 20, as a candy bar is.
    Twenty,
    /// A prize worth 30, as a soft toy is.
    Thirty,
}

impl BonusValue {
    /// The value as a number: 10, 20 or 30.
    pub const fn points(self) -> Points {
        match self {
            Self::Ten => 10,
            Self::Twenty => 20,
            Self::Thirty => 30,
        }
    }
}

/// Something a player can win.
///
/// Prize objects compare with `==`, and a boxed one can be cloned:
///
/// ```
/// use carnival::prize::{CandyBar, Prize, SoftToy};
///
/// let dog: Box<dyn Prize> = Box::new(SoftToy::new("dog", 50));
/// let kitkat: Box<dyn Prize> = Box::new(CandyBar::new("kitkat", 10));
/// assert_eq!(dog.clone(), dog);
/// assert_ne!(dog, kitkat);
/// assert_eq!((dog.reward(5), kitkat.reward(5)), (20, 25));
/// ```
pub trait Prize: DynClone + Debug + Send + Sync + 'static {
    /// What the games call the prize.
    fn name(&self) -> &str;

    /// The prize's weight. A wrong guess costs the difference of two weights.
    fn grams(&self) -> Grams;

    /// The prize's kind, such as `soft toy`.
    fn category(&self) -> &'static str;

    /// What a player's `points` become when they guess this prize.
    fn reward(&self, points: Points) -> Points;

    /// What [`reward`](Self::reward) does to the points, in a few words.
    fn reward_in_words(&self) -> &'static str;

    /// What the prize is worth in the bonus round.
    fn bonus_value(&self) -> BonusValue;

    /// What a sentence adds to the prize's name, if anything, as in "a Panda *soft toy*".
    fn noun(&self) -> Option<&'static str> {
        None
    }
}

dyn_clone::clone_trait_object!(Prize);

/// How a catalogue or a wish list holds a prize: as a `&dyn Prize` or a `Box<dyn Prize>`, say.
pub trait PrizePointer: Deref<Target = dyn Prize> + Clone + Display + PartialEq {}

impl<P: Deref<Target = dyn Prize> + Clone + Display + PartialEq> PrizePointer for P {}

impl PartialEq for dyn Prize {
    fn eq(&self, other: &Self) -> bool {
        self.category() == other.category()
            && self.name() == other.name()
            && self.grams() == other.grams()
    }
}

impl Eq for dyn Prize {}

// Without a comparison to a reference, `assert_eq!` on two boxes tries to move one of them.
impl PartialEq<&Self> for Box<dyn Prize> {
    fn eq(&self, other: &&Self) -> bool {
        **self == ***other
    }
}

impl Display for dyn Prize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Declares a kind of prize, each of which has a name and a weight.
macro_rules! kind_of_prize {
    ($kind:ident, $description:literal) => {
        #[doc = $description]
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct $kind {
            name: Cow<'static, str>,
            grams: Grams,
        }

        impl $kind {
            /// A prize of this name and weight.
            pub const fn new(name: &'static str, grams: Grams) -> Self {
                Self { name: Cow::Borrowed(name), grams }
            }

            /// A prize whose name is known only at run time.
            pub fn named(name: String, grams: Grams) -> Self {
                Self { name: Cow::Owned(name), grams }
            }
        }

        impl Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.name)
            }
        }
    };
}

kind_of_prize!(SoftToy, "A prize that doubles the points and adds 10.");

impl Prize for SoftToy {
    fn name(&self) -> &str {
        &self.name
    }

    fn grams(&self) -> Grams {
        self.grams
    }

    fn category(&self) -> &'static str {
        "soft toy"
    }

    fn reward(&self, points: Points) -> Points {
        points.saturating_mul(2).saturating_add(10)
    }

    fn reward_in_words(&self) -> &'static str {
        "doubled, plus 10"
    }

    fn bonus_value(&self) -> BonusValue {
        BonusValue::Thirty
    }

    fn noun(&self) -> Option<&'static str> {
        Some("soft toy")
    }
}

kind_of_prize!(CandyBar, "A prize that adds 20 points.");

impl CandyBar {
    pub(crate) const CATEGORY: &str = "candy bar";
}

impl Prize for CandyBar {
    fn name(&self) -> &str {
        &self.name
    }

    fn grams(&self) -> Grams {
        self.grams
    }

    fn category(&self) -> &'static str {
        Self::CATEGORY
    }

    fn reward(&self, points: Points) -> Points {
        points.saturating_add(20)
    }

    fn reward_in_words(&self) -> &'static str {
        "up by 20"
    }

    fn bonus_value(&self) -> BonusValue {
        BonusValue::Twenty
    }
}

kind_of_prize!(Stationery, "A prize that adds a tenth of the points and 5 more.");

impl Prize for Stationery {
    fn name(&self) -> &str {
        &self.name
    }

    fn grams(&self) -> Grams {
        self.grams
    }

    fn category(&self) -> &'static str {
        "stationery"
    }

    fn reward(&self, points: Points) -> Points {
        points.saturating_add(points / 10 + 5)
    }

    fn reward_in_words(&self) -> &'static str {
        "up by a tenth, plus 5"
    }

    fn bonus_value(&self) -> BonusValue {
        BonusValue::Ten
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_has_its_own_reward_and_bonus_value() {
        let prizes: [&dyn Prize; 3] =
            [&SoftToy::new("dog", 50), &CandyBar::new("kitkat", 10), &Stationery::new("pen", 2)];
        assert_eq!(prizes.map(|prize| prize.reward(0)), [10, 20, 5]);
        assert_eq!(prizes.map(|prize| prize.reward(29)), [68, 49, 36]);
        assert_eq!(prizes.map(|prize| prize.reward(-29)), [-48, -9, -26]);
        assert_eq!(prizes.map(|prize| prize.bonus_value().points()), [30, 20, 10]);
    }

    #[test]
    fn prizes_are_equal_only_in_kind_name_and_weight_together() {
        let mouse: &dyn Prize = &SoftToy::new("mouse", 5);
        assert_eq!(mouse, &SoftToy::new("mouse", 5) as &dyn Prize);
        assert_ne!(mouse, &CandyBar::new("mouse", 5) as &dyn Prize);
        assert_ne!(mouse, &SoftToy::new("rat", 5) as &dyn Prize);
        assert_ne!(mouse, &SoftToy::new("mouse", 6) as &dyn Prize);
    }
}
