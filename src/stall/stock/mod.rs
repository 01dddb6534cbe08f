//! The rules of the box, without any I/O: a prize and its count, edits, settings, pacing, and what
//! a visitor takes home.

mod count;
pub mod details;
mod edit;
mod item;
pub mod name;
mod notices;
mod settings;

use std::cmp::Reverse;

use crate::play::Offer;
use crate::play::round::{GameKind, Scoring};
use crate::prize::Prize;
pub use count::{Count, Left};
pub use details::Purpose;
pub use edit::{Edit, EditError};
pub use item::{Field, Fields, Item, PrizeId};
pub use settings::{Setting, Settings};

pub const MOST_PRIZES: usize = 200;

/// How many of the most plentiful prizes are never held back, which is enough for a game.
const PLENTIFUL: usize = 5;

/// A fair's prizes at one moment, with all that decides which of them are in play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    /// Whether the owner has chosen prizes, on a sheet or the screen, to replace the standard ones.
    pub is_chosen: bool,
    /// The list in its order, and then the prizes that have left it.
    pub items: Vec<Item>,
    /// The checksum of the last sheet's rows, by which an unchanged sheet is known.
    pub sheet_checksum: Option<i64>,
    pub settings: Settings,
    /// How many visitors have played.
    pub visitors: u64,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct TakeHome {
    /// The prizes that go home, in the order won.
    pub prizes: Vec<String>,
    /// The prizes that would have gone home too, had there been enough.
    pub sold_out: Vec<String>,
}

impl Stock {
    pub fn overruled_by(self, flags: &[Setting]) -> Self {
        Self { settings: self.settings.overruled_by(flags), ..self }
    }

    pub fn listed(&self) -> impl Iterator<Item = &Item> + Clone {
        self.items.iter().filter(|item| item.place.is_some())
    }

    /// Whether the fair has ever had a list of prizes, even one that the owner has emptied.
    pub fn has_had_list(&self) -> bool {
        self.is_chosen || self.listed().next().is_some()
    }

    /// Numbers the list, and puts the prizes that have left it last.
    pub fn tidy(&mut self) {
        self.items.sort_by_key(|item| item.place.is_none().then(|| item.key.clone()));
        for (index, item) in self.items.iter_mut().enumerate() {
            item.place = item.place.and(Some(index));
        }
    }

    /// Finds the prize that is `item` in an earlier or a later stock, whatever it is called.
    pub fn same_as(&self, item: &Item) -> Option<&Item> {
        self.items.iter().find(|other| item.id.is_some() && other.id == item.id)
    }

    /// Finds a prize on the list, however its name is spelled.
    pub fn item(&self, name: &str) -> Option<&Item> {
        self.known(name).filter(|item| item.place.is_some())
    }

    /// Finds a prize that is on the list, or has left it.
    pub fn known(&self, name: &str) -> Option<&Item> {
        let key = name::key(name);
        self.items.iter().find(|item| item.key == key)
    }

    pub fn offers(&self, game: GameKind) -> Vec<Offer> {
        let offer =
            |item: &Item| Offer { prize: item.prize.clone(), is_sold_out: !self.has(item, 1) };
        self.listed().filter(|item| item.purpose.includes(game)).map(offer).collect()
    }

    /// The unit of a game's scores. It is "toys" only if all of the game's prizes are toys.
    pub fn scoring(&self, game: GameKind) -> Scoring {
        match game.scoring() {
            Scoring::Toys if self.offers(game).iter().any(|it| it.prize.noun().is_none()) => {
                Scoring::Prizes
            }
            scoring => scoring,
        }
    }

    /// Chooses as many of the prizes `won` as a visitor may take: their `picks` if those are still
    /// in play, then the heaviest, then the first won.
    pub fn take_home(&self, won: &[String], picks: &[usize]) -> TakeHome {
        let mut order: Vec<usize> = (0..won.len()).collect();
        order.sort_by_key(|win| {
            Reverse((picks.contains(win), self.item(&won[*win]).map(|it| it.prize.grams())))
        });
        let (mut taken, mut sold_out): (Vec<(usize, &dyn Prize)>, Vec<String>) = Default::default();
        for win in order {
            if self.settings.take.is_some_and(|limit| taken.len() == limit.get()) {
                break;
            }
            match self.piece(won, win) {
                Some(prize) => taken.push((win, prize)),
                None => sold_out.push(won[win].clone()),
            }
        }
        taken.sort_by_key(|&(win, _)| win);
        TakeHome { prizes: taken.iter().map(|(_, prize)| prize.to_string()).collect(), sold_out }
    }

    /// The prize for one `win`, if there is a piece for it. Earlier wins of it are served first.
    fn piece(&self, won: &[String], win: usize) -> Option<&dyn Prize> {
        let wanted = won[..=win].iter().filter(|name| **name == won[win]).count();
        Some(self.item(&won[win]).filter(|item| self.has(item, wanted as u64))?.prize.as_ref())
    }

    /// What there is to pick next, each prize once with its index in `won`. It is empty if the
    /// visitor has no choice.
    pub fn choices(&self, won: &[String], picks: &[usize]) -> Vec<(usize, &dyn Prize)> {
        let wins = (0..won.len()).filter(|win| !picks.contains(win));
        let unpicked: Vec<(usize, &dyn Prize)> =
            wins.filter_map(|win| Some((win, self.piece(won, win)?))).collect();
        let to_pick = self.settings.take.map_or(0, |take| take.get().saturating_sub(picks.len()));
        let mut choices: Vec<(usize, &dyn Prize)> = Vec::new();
        for &(index, prize) in &unpicked {
            if choices.iter().all(|&(_, other)| other != prize) {
                choices.push((index, prize));
            }
        }
        let has_choice = (1..unpicked.len()).contains(&to_pick) && choices.len() > 1;
        if has_choice { choices } else { Vec::new() }
    }

    /// The first consolation prize on the list that has not run out.
    pub fn consolation(&self) -> Option<&dyn Prize> {
        let mut items = self.listed().filter(|item| item.purpose == Purpose::Consolation);
        Some(items.find(|item| self.has(item, 1))?.prize.as_ref())
    }

    /// How many of a prize's remaining pieces are not in play yet.
    pub fn held_back(&self, item: &Item) -> u64 {
        item.count.stock().map_or(0, |stock| {
            stock.saturating_sub(self.in_play(item, stock).max(item.count.given))
        })
    }

    fn has(&self, item: &Item, wanted: u64) -> bool {
        item.count
            .stock()
            .is_none_or(|stock| item.count.given + wanted <= self.in_play(item, stock))
    }

    /// Of S pieces for N visitors, the k-th comes into play once (k − ½) × N / S have played.
    fn in_play(&self, item: &Item, stock: u64) -> u64 {
        let Some(expected) = self.settings.visitors.filter(|_| self.is_paced(item)) else {
            return stock;
        };
        let expected = u64::from(expected.get());
        let halves = self.visitors.saturating_mul(stock).saturating_mul(2).saturating_add(expected);
        stock.min(halves / (2 * expected))
    }

    /// Whether a prize may be held back: enough others have more stock, or as much and come first.
    fn is_paced(&self, item: &Item) -> bool {
        let is_in_games = |item: &&Item| item.purpose != Purpose::Consolation;
        let plenty = |item: &Item| (item.count.stock().unwrap_or(u64::MAX), Reverse(item.place));
        let ahead = self.listed().filter(is_in_games).filter(|other| plenty(other) > plenty(item));
        is_in_games(&item) && ahead.take(PLENTIFUL).count() == PLENTIFUL
    }
}

#[cfg(test)]
mod tests {
    use std::num::{NonZeroU32, NonZeroUsize};

    use super::*;
    use crate::stall::import::sheet::Sheet;
    use crate::stall::testing::stock_of;
    use crate::text;

    #[test]
    fn the_heaviest_in_stock_go_home_and_of_equals_the_first_won() {
        let sheet: Sheet =
            "name,grams,stock\nBear,90,1\nOwl,80,0\nPen,5,\nGum,5,\nPin,1,".parse().unwrap();
        let won = ["Pin", "Gum", "Owl", "Bear", "Pen", "Bear"].map(String::from);
        let take = |limit: usize| {
            let stock = stock_of(&sheet, Setting::Take(NonZeroUsize::new(limit)));
            let TakeHome { prizes, sold_out } = stock.take_home(&won, &[]);
            format!("{} / {}", prizes.join(" "), sold_out.join(" "))
        };
        assert_eq!(
            [1, 2, 0].map(take),
            ["Bear / ", "Gum Bear / Bear Owl", "Pin Gum Bear Pen / Bear Owl"]
        );
    }

    #[test]
    fn there_is_a_choice_only_among_more_prizes_than_may_be_taken_and_a_pick_goes_first() {
        let sheet: Sheet = "name,grams,stock\nBear,90,1\nOwl,80,0\nPen,5,\nPin,1,".parse().unwrap();
        let seen = |won: &str, take: usize, picks: &[usize]| {
            let won: Vec<String> = won.split(' ').map(String::from).collect();
            let stock = stock_of(&sheet, Setting::Take(NonZeroUsize::new(take)));
            let choices = stock.choices(&won, picks).into_iter();
            let choices =
                text::listed(choices.map(|(index, prize)| format!("{index} {prize}")), "");
            format!("{choices} / {}", stock.take_home(&won, picks).prizes.join(" "))
        };
        assert_eq!(seen("Pin Owl Bear Pin", 1, &[]), "0 Pin, 2 Bear / Bear");
        assert_eq!(seen("Pin Owl Bear Pin", 1, &[0]), " / Pin");
        assert_eq!(seen("Pin Owl Bear Pin", 1, &[1]), " / Bear");
        assert_eq!(seen("Pin Bear Pin", 2, &[0]), "1 Bear, 2 Pin / Pin Bear");
        assert_eq!(seen("Pin Bear Pin", 2, &[1]), " / Pin Bear");
        assert_eq!(seen("Bear Bear Pen", 2, &[]), " / Bear Pen");
        assert_eq!(seen("Pen Pen Owl", 1, &[]), " / Pen");
        assert_eq!(seen("Pen Pin", 0, &[]), " / Pen Pin");
    }

    #[test]
    fn scarce_prizes_come_into_play_evenly_and_the_five_most_plentiful_at_once() {
        let sheet: Sheet =
            "name,stock\nUnicorn,1\nBear,5\na,20\nb,\nc,20\nd,30\ne,20\nf,20".parse().unwrap();
        let in_play = |visitors: u64| {
            let stock =
                Stock { visitors, ..stock_of(&sheet, Setting::Visitors(NonZeroU32::new(250))) };
            [0, 1, 6, 7]
                .map(|row| (1..=30).filter(|&wanted| stock.has(&stock.items[row], wanted)).count())
        };
        assert_eq!(
            [0, 24, 25, 124, 125, 225, 999].map(in_play),
            [
                [0, 0, 20, 0],
                [0, 0, 20, 2],
                [0, 1, 20, 2],
                [0, 2, 20, 10],
                [1, 3, 20, 10],
                [1, 5, 20, 18],
                [1, 5, 20, 20]
            ]
        );
    }
}
