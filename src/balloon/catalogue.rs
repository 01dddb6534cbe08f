//! The prizes that a board may hide, and dealing them.

use std::collections::HashSet;
use std::str::FromStr;
use std::{array, iter};

use thiserror::Error;

use super::board::{BalloonBoard, HIDDEN_PRIZES, Layout};
use super::prize_names::{PrizeKey, PrizeNameParser};
use super::wish_list::{WISHES, WishList, WishListError};
use crate::prize::{CandyBar, Prize, PrizePointer, SoftToy, Stationery};
use crate::rng::SeededRng;
use crate::text::Quote;

/// The nine standard prizes, a category at a time.
pub static CATALOGUE: [&dyn Prize; 9] = [
    &SoftToy::new("dog", 50),
    &SoftToy::new("cat", 40),
    &SoftToy::new("rabbit", 20),
    &CandyBar::new("kitkat", 10),
    &CandyBar::new("snickers", 5),
    &CandyBar::new("fivestar", 7),
    &Stationery::new("pen", 2),
    &Stationery::new("pencil", 1),
    &Stationery::new("eraser", 3),
];

/// From 5 to 50 prizes with different names, to deal boards and read wish lists from.
#[derive(Clone, Debug)]
pub struct Catalogue<P = &'static dyn Prize> {
    prizes: Vec<P>,
    names: PrizeNameParser,
}

/// Why some prizes make no [`Catalogue`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum CatalogueError {
    /// There are only this many prizes.
    #[error("Balloon Buster needs at least 5 prizes, but has {0}")]
    TooFew(usize),
    /// There are more prizes than a board hides.
    #[error("a catalogue has at most 50 prizes")]
    TooMany,
    /// This name is blank, or would be typed like an earlier one.
    #[error("the prize {0} needs a name of its own")]
    Indistinct(Quote),
}

impl Catalogue {
    /// The nine prizes of [`CATALOGUE`].
    pub fn standard() -> Self {
        Self { prizes: CATALOGUE.into(), names: PrizeNameParser::new(&CATALOGUE) }
    }
}

impl<P: PrizePointer> Catalogue<P> {
    /// A catalogue of your own prizes, which it borrows or owns.
    ///
    /// # Errors
    ///
    /// Fails if there are not 5 to 50 prizes, or two names differ only in case, spaces or hyphens.
    pub fn new(prizes: impl IntoIterator<Item = P>) -> Result<Self, CatalogueError> {
        let prizes: Vec<P> = prizes.into_iter().take(HIDDEN_PRIZES + 1).collect();
        if prizes.len() > HIDDEN_PRIZES {
            return Err(CatalogueError::TooMany);
        }
        Self::of_any_size(prizes)
    }

    /// A catalogue that may have too many prizes to be dealt as it is.
    pub(crate) fn of_any_size(prizes: Vec<P>) -> Result<Self, CatalogueError> {
        let mut taken = HashSet::from(["", "."].map(PrizeKey::new));
        let mut names = prizes.iter().map(|prize| prize.name());
        if prizes.len() < WISHES {
            Err(CatalogueError::TooFew(prizes.len()))
        } else if let Some(name) = names.find(|name| !taken.insert(PrizeKey::new(name))) {
            Err(CatalogueError::Indistinct(Quote::new(name)))
        } else {
            Ok(Self { names: PrizeNameParser::new(&prizes), prizes })
        }
    }

    /// Keeps `most` of the prizes, in their order. If there are no more than that, no luck is used.
    pub(crate) fn keep_at_random(&mut self, most: usize, rng: &mut SeededRng) {
        while self.prizes.len() > most {
            self.prizes.remove(rng.index(self.prizes.len()));
        }
        self.names = PrizeNameParser::new(&self.prizes);
    }

    /// The prizes, in the order given.
    pub fn prizes(&self) -> &[P] {
        &self.prizes
    }

    /// A board that hides 50 prizes, none of them more than once more often than another. A seed
    /// gives the same board on any platform and in any release.
    pub fn deal(&self, seed: u64) -> BalloonBoard {
        self.deal_with(&mut SeededRng::new(seed))
    }

    /// Reads five names. Letter case makes no difference, nor does writing a name's spaces as
    /// hyphens or leaving them out. The longest name that fits is taken, and a comma ends one.
    ///
    /// # Errors
    ///
    /// Fails if the line does not name five different prizes of this catalogue.
    pub fn wish_list(&self, line: &str) -> Result<WishList<P>, WishListError> {
        let named =
            self.names.each(line).map(|index| index.map(|index| self.prizes[index].clone()));
        WishList::new(named.collect::<Result<_, _>>()?)
    }

    /// Five of the prizes, as a player might have chosen them.
    pub(crate) fn random_wishes(&self, rng: &mut SeededRng) -> Result<WishList<P>, WishListError> {
        let mut prizes = self.prizes().to_vec();
        rng.shuffle(&mut prizes);
        prizes.truncate(WISHES);
        WishList::new(prizes)
    }

    /// The one wish list that there is, if there are just five prizes.
    pub(crate) fn only_wishes(&self) -> Option<WishList<P>> {
        WishList::new(self.prizes().to_vec()).ok()
    }

    pub(crate) fn names(&self) -> &PrizeNameParser {
        &self.names
    }

    pub(crate) fn categories(&self) -> Vec<Vec<&dyn Prize>> {
        let mut groups: Vec<Vec<&dyn Prize>> = Vec::new();
        for prize in self.prizes.iter().map(|prize| &**prize) {
            let is_alike = |group: &&mut Vec<&dyn Prize>| group[0].category() == prize.category();
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.push(prize),
                None => groups.push(vec![prize]),
            }
        }
        groups
    }

    /// Deals a board. The order and number of draws fix a seed's board, so they must not change.
    pub(crate) fn deal_with(&self, rng: &mut SeededRng) -> BalloonBoard {
        let mut groups = self.categories();
        rng.shuffle(&mut groups);
        // What is left after equal shares goes round the categories, one prize at a time.
        let different = self.prizes().len();
        let extras: Vec<usize> = (0..different)
            .flat_map(|lap| (0..groups.len()).map(move |group| (lap, group)))
            .filter_map(|(lap, group)| (lap < groups[group].len()).then_some(group))
            .take(HIDDEN_PRIZES % different)
            .collect();

        let mut prizes: Vec<&dyn Prize> = Vec::with_capacity(HIDDEN_PRIZES);
        for (index, group) in groups.iter_mut().enumerate() {
            rng.shuffle(group);
            prizes.extend(iter::repeat_n(&*group, HIDDEN_PRIZES / different).flatten());
            prizes.extend(&group[..extras.iter().filter(|&&extra| extra == index).count()]);
        }
        let mut layout: Layout = array::from_fn(|index| prizes.get(index).copied());
        rng.shuffle(&mut layout);
        BalloonBoard::from_layout(&layout)
    }
}

impl BalloonBoard {
    /// The board that `carnival balloon --seed SEED` deals, on any platform and in any release.
    pub fn from_seed(seed: u64) -> Self {
        Catalogue::standard().deal(seed)
    }
}

impl FromStr for WishList {
    type Err = WishListError;

    /// Reads five prizes of the [standard catalogue](Catalogue::standard).
    fn from_str(line: &str) -> Result<Self, WishListError> {
        Catalogue::standard().wish_list(line)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::balloon::Coordinate;
    use crate::testing::{seeded, soft_toys};

    #[test]
    fn the_weights_are_those_of_the_rules() {
        let weights = CATALOGUE.map(|prize| format!("{prize} {}", prize.grams()));
        assert_eq!(
            weights.join(", "),
            "dog 50, cat 40, rabbit 20, kitkat 10, snickers 5, fivestar 7, pen 2, pencil 1, eraser 3"
        );
    }

    #[test]
    fn a_catalogue_has_5_to_50_names_that_can_be_told_apart() {
        let error = |names: &[&str]| Catalogue::new(soft_toys(names)).unwrap_err().to_string();
        assert_eq!(
            error(&["a", "b", "c", "d"]),
            "Balloon Buster needs at least 5 prizes, but has 4"
        );
        assert_eq!(error(&["a"; 51]), "a catalogue has at most 50 prizes");
        for name in ["YO YO", "yoyo", " ", "."] {
            assert_eq!(
                error(&["Yo-Yo", "b", "c", "d", name]),
                format!("the prize \"{name}\" needs a name of its own")
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn any_catalogue_is_dealt_evenly(is_toy in vec(any::<bool>(), 5..=50), seed: u64) {
            let prizes = is_toy.iter().enumerate().map(|(index, &is_toy)| -> Box<dyn Prize> {
                let name = format!("prize {index}");
                if is_toy { Box::new(SoftToy::named(name, 1)) } else { Box::new(CandyBar::named(name, 1)) }
            });
            let catalogue = Catalogue::new(prizes).unwrap();
            let board = catalogue.deal(seed);
            let counts: Vec<usize> = catalogue
                .prizes()
                .iter()
                .map(|prize| Coordinate::all().filter(|&at| board.prize_at(at) == Some(&**prize)).count())
                .collect();
            prop_assert_eq!(counts.iter().sum::<usize>(), 50);
            prop_assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1);
        }
    }

    #[test]
    fn a_random_wish_list_could_have_been_typed() {
        for seed in 0..50 {
            let wishes = Catalogue::standard().random_wishes(&mut SeededRng::new(seed)).unwrap();
            assert_eq!(crate::text::listed(wishes.prizes(), "").parse(), Ok(wishes));
        }
    }
}
