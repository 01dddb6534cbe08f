//! What the owner and the visitors should know of the stock.

use super::details::Purpose;
use super::{Item, Stock};
use crate::play::round::GameKind;
use crate::text::{self, counted};

/// A prize is rare if another has this many times its stock.
const RARITY: u64 = 5;

/// The stock that an unlimited prize is taken to have in that comparison.
const AS_IF_UNLIMITED: u64 = 100;

impl Stock {
    /// The greeting's sentence on what goes home. There is none if visitors keep all that they win.
    pub fn prospects(&self, games: &[GameKind], may_pick: bool) -> Option<String> {
        if games.iter().flat_map(|&game| self.offers(game)).all(|offer| offer.is_sold_out) {
            let consolation =
                self.consolation().map(|it| format!(" Everyone who finishes still gets: {it}."));
            return Some(format!(
                "There is nothing left to win just now, so play is for points only.{}",
                consolation.unwrap_or_default()
            ));
        }
        let limit = counted(self.settings.take?.get(), "prize");
        Some(if may_pick {
            format!("You will pick {limit} to take home, from those that you win.")
        } else {
            format!("You can take home {limit}: the heaviest you win. All count for points.")
        })
    }

    /// A notice for each prize of which more has gone out than there was.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.listed().filter_map(|item| {
            let (prize, given) = (&item.prize, item.count.given);
            let stock = item.count.known().filter(|&stock| stock < given)?;
            Some(format!(
                "{prize} has a stock of {stock}, but {given} went out, so none are left. \
                 Write on the sheet how many you brought in all, or type left {prize} and a number on the owner's screen"
            ))
        })
    }

    /// The prizes of the chosen games, and the consolation prizes.
    fn on_offer(&self) -> impl Iterator<Item = &Item> + Clone {
        self.listed().filter(|item| match item.purpose {
            Purpose::Only(game) => self.settings.offers(game),
            Purpose::AnyGame | Purpose::Consolation => true,
        })
    }

    /// Whether there is a scarce prize, and the owner has not yet said how many visitors will come.
    pub fn needs_pacing_decided(&self) -> bool {
        let is_scarce = |it: &Item| it.left() > Some(0) && (self.is_paced(it) || self.is_rare(it));
        !self.settings.is_pacing_decided && self.on_offer().any(is_scarce)
    }

    /// A warning if the box cannot give even one prize to each visitor who is still expected.
    pub fn shortfall(&self) -> Option<String> {
        let expected = u64::from(self.settings.visitors?.get());
        let left = self.on_offer().map(|item| item.left().unwrap_or(u64::MAX));
        let to_come = expected.saturating_sub(self.visitors);
        let short = to_come.saturating_sub(left.reduce(u64::saturating_add)?);
        let prizes = (short > 0).then(|| counted(short, "prize"))?;
        Some(format!("The box is too small for {expected} visitors, by about {prizes}."))
    }

    /// A warning if pacing cannot do its job.
    pub fn outlook(&self) -> Option<String> {
        let expected = u64::from(self.settings.visitors?.get());
        let mut in_box = self.on_offer().filter(|item| item.left() > Some(0));
        if self.visitors >= expected && in_box.clone().any(|item| self.is_paced(item)) {
            return Some(format!(
                "{expected} visitors have come already, so nothing is held back."
            ));
        }
        let to_come = expected.saturating_sub(self.visitors);
        let runs_out_early = |item: &Item| item.left().is_some_and(|left| left <= to_come / RARITY);
        let rare =
            in_box.find(|it| self.is_rare(it) && runs_out_early(it) && !self.is_paced(it))?;
        let prize = &rare.prize;
        Some(format!("{prize} cannot be held back until five other prizes have more stock."))
    }

    /// After how many more visitors the next piece of a prize that is held back comes into play.
    pub fn wait_for_next(&self, item: &Item) -> Option<u64> {
        let held_back = Some(self.held_back(item)).filter(|&count| count > 0)?;
        let (stock, expected) = (item.count.stock()?, u64::from(self.settings.visitors?.get()));
        let halves = (2 * (stock - held_back) + 1).saturating_mul(expected);
        Some(halves.div_ceil(2 * stock).saturating_sub(self.visitors))
    }

    /// A warning for the prizes that were held back `before` a change, and no longer are.
    pub fn pacing_ended(&self, before: &Self) -> Option<String> {
        let is_freed = |item: &&Item| {
            !self.is_paced(item) && before.same_as(item).is_some_and(|it| before.held_back(it) > 0)
        };
        let freed = self.listed().filter(is_freed).map(|item| item.prize.to_string());
        let freed = Some(freed.collect::<Vec<String>>()).filter(|it| !it.is_empty())?;
        Some(format!(
            "No longer held back: {}. Your five most plentiful prizes and the consolation never are.",
            text::some_of(&freed)
        ))
    }

    /// Whether another prize has many times this one's stock.
    fn is_rare(&self, item: &Item) -> bool {
        let stock = |item: &Item| item.count.stock().unwrap_or(AS_IF_UNLIMITED);
        let mut others = self.listed().filter(|it| it.purpose != Purpose::Consolation);
        item.purpose != Purpose::Consolation
            && others.any(|other| stock(other) / RARITY >= stock(item))
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::*;
    use crate::stall::import::sheet::Sheet;
    use crate::stall::stock::settings::Setting;
    use crate::stall::testing::stock_of;

    #[test]
    fn a_prize_is_scarce_until_it_has_gone_and_the_owner_is_warned_once_pacing_is_over() {
        let seen = |bears: u32, expected: u32| {
            let sheet: Sheet =
                format!("name,stock\nBear,{bears}\na,\nb,\nc,\nd,\ne,").parse().unwrap();
            let stock = Stock {
                visitors: 50,
                ..stock_of(&sheet, Setting::Visitors(NonZeroU32::new(expected)))
            };
            let unasked = stock_of(&sheet, Setting::Easy(true));
            (
                unasked.needs_pacing_decided(),
                stock.outlook().is_some(),
                stock.held_back(&stock.items[0]),
            )
        };
        assert_eq!(
            [seen(4, 0), seen(0, 0), seen(4, 200), seen(4, 50)],
            [(true, false, 0), (false, false, 0), (true, false, 3), (true, true, 0)]
        );
    }

    #[test]
    fn the_owner_is_told_when_the_next_piece_comes_into_play() {
        let sheet: Sheet = "name,stock\nBear,4\na,\nb,\nc,\nd,\ne,".parse().unwrap();
        let pacing = |visitors: u64| {
            let stock =
                Stock { visitors, ..stock_of(&sheet, Setting::Visitors(NonZeroU32::new(100))) };
            (stock.held_back(&stock.items[0]), stock.wait_for_next(&stock.items[0]))
        };
        assert_eq!([12, 13, 88].map(pacing), [(4, Some(1)), (3, Some(25)), (0, None)]);
    }

    #[test]
    fn a_rare_prize_that_a_game_cannot_spare_gets_a_warning() {
        let outlook = |rows: &str, expected: u32| {
            let sheet: Sheet = format!("name,stock\n{rows}").parse().unwrap();
            stock_of(&sheet, Setting::Visitors(NonZeroU32::new(expected)))
                .outlook()
                .unwrap_or_default()
        };
        assert_eq!(
            outlook("Bear,2\nPen,100", 50),
            "Bear cannot be held back until five other prizes have more stock."
        );
        assert_eq!([outlook("Bear,11\nPen,100", 50), outlook("", 50)], [""; 2]);
    }
}
