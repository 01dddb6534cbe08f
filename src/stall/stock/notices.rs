//! What the owner should know of the stock.

use super::{Count, Stock};
use crate::balloon::prize_names::PrizeKey;
use crate::stall::scores::shown_prize;
use crate::stall::sheet::{Purpose, SheetRow};
use crate::text::counted;

/// A prize is rare if another has so many times its stock, and for that no limit is so many pieces.
const RARITY: u64 = 5;
const AS_IF_UNLIMITED: u64 = 100;

impl<'a> Stock<'a> {
    /// One for each prize of which more has gone than there was.
    pub fn notices(self) -> impl Iterator<Item = String> {
        self.counts().filter_map(|Count { prize, stock, given }| {
            let stock = stock.filter(|&stock| stock < given)?;
            Some(format!(
                "{prize} has a stock of {stock}, but {given} went out, so none are left. \
                 Write on the sheet how many you brought in all, or type left {prize} and a number on the owner's screen"
            ))
        })
    }

    /// One for each prize that may be one with pieces given, under a new name and so restocked.
    /// It has come since the sheet had the prizes `seen`, or is untouched and has a like name.
    pub fn renamings(self, seen: &[PrizeKey]) -> Vec<String> {
        let given = self.ledger.given.0.iter();
        let gone: Vec<_> = given
            .filter(|(key, (_, given))| {
                *given > 0 && self.sheet.rows.iter().all(|row| row.key != **key)
            })
            .collect();
        let rows = self
            .sheet
            .rows
            .iter()
            .filter(|row| row.stock.is_some() && !self.ledger.recounts.contains_key(&row.key));
        let notices = rows.filter_map(|row| {
            let has_replaced = |old: &PrizeKey| seen.contains(old) && !seen.contains(&row.key);
            let is_untouched = self.ledger.given.get(&row.key) == 0;
            let (_, (old, given)) = gone.iter().find(|(old, _)| has_replaced(old) || (is_untouched && are_alike(old, &row.key)))?;
            Some(format!(
                "{}, of which {given} went out, has left the sheet, and {new} starts with its whole stock. \
                 If they are one prize, type left {new} and how many are left on the owner's screen",
                shown_prize(old),
                new = row.prize
            ))
        });
        notices.collect()
    }

    /// Each prize whose stock on the sheet has risen since the owner counted it, with a notice.
    /// The count and the rise may be one restock.
    pub fn rises(self) -> impl Iterator<Item = (&'a SheetRow, String)> {
        self.sheet.rows.iter().filter_map(move |row| {
            let recount = self.ledger.recounts.get(&row.key)?;
            let rise = row.stock?.checked_sub(recount.sheet?).filter(|&rise| rise > 0)?;
            let notice = format!(
                "{prize} rose by {rise} on the sheet after you counted {}, which makes {} left. \
                 If both were one restock, type left {prize} -{rise} on the owner's screen",
                recount.left,
                self.count(row).left()?,
                prize = row.prize
            );
            Some((row, notice))
        })
    }

    /// A warning if the best prizes will not last, or the box cannot give each visitor even one.
    pub fn outlook(self) -> Option<String> {
        let is_on_offer = |row: &&SheetRow| match row.purpose {
            Purpose::Only(game) => self.settings.offers(game),
            Purpose::AnyGame | Purpose::Consolation => true,
        };
        let rows = || self.sheet.rows.iter().filter(is_on_offer);
        let mut in_box = rows().filter(|row| self.count(row).left() > Some(0));
        let Some(expected) = self.settings.visitors.map(|it| u64::from(it.get())) else {
            let warning = "The best prizes will go first, unless you say how many visitors.";
            return in_box
                .any(|row| self.is_paced(row) || self.is_rare(row))
                .then(|| warning.to_owned());
        };
        if self.ledger.visitors >= expected && in_box.clone().any(|row| self.is_paced(row)) {
            return Some(format!(
                "{expected} visitors have come already, so nothing is held back."
            ));
        }
        let left = rows().map(|row| self.count(row).left().unwrap_or(u64::MAX));
        let to_come = expected.saturating_sub(self.ledger.visitors);
        if let short @ 1.. = to_come.saturating_sub(left.reduce(u64::saturating_add)?) {
            let short = counted(short, "prize");
            return Some(format!(
                "The box is too small for {expected} visitors, by about {short}."
            ));
        }
        in_box.find(|row| self.is_rare(row) && !self.is_paced(row)).map(|row| {
            format!("{} cannot be held back until five other prizes have more stock.", row.prize)
        })
    }

    /// Whether a prize is plainly one of the best, even if a game cannot do without it.
    fn is_rare(self, row: &SheetRow) -> bool {
        let stock = |row: &SheetRow| self.count(row).stock.unwrap_or(AS_IF_UNLIMITED);
        let mut others = self.sheet.rows.iter().filter(|it| it.purpose != Purpose::Consolation);
        row.purpose != Purpose::Consolation
            && others.any(|other| stock(other) / RARITY >= stock(row))
    }
}

/// Whether two names differ in no more than two letters in a row, as after a typo is mended.
fn are_alike(one: &PrizeKey, other: &PrizeKey) -> bool {
    let (one, other) = (one.0.chars(), other.0.chars());
    let is_same = |(one, other): &(char, char)| one == other;
    let start = one.clone().zip(other.clone()).take_while(is_same).count();
    let end = one.clone().rev().zip(other.clone().rev()).take_while(is_same).count();
    start + end >= one.count().max(other.count()).saturating_sub(2).max(3)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use super::*;
    use crate::stall::scores::{Ledger, Setting, Settings};
    use crate::stall::sheet::Sheet;

    #[test]
    fn the_owner_is_warned_of_a_scarce_prize_unless_it_is_held_back_or_gone() {
        let seen = |bears: u32, expected: u32| {
            let sheet: Sheet =
                format!("name,stock\nBear,{bears}\na,\nb,\nc,\nd,\ne,").parse().unwrap();
            let mut ledger = Ledger::default();
            ledger.visitors = 50;
            let settings = Settings::default().with(Setting::Visitors(NonZeroU32::new(expected)));
            let stock = Stock::new(&sheet, &ledger, settings);
            (stock.outlook().is_some(), stock.held_back(&sheet.rows[0]))
        };
        assert_eq!(
            [seen(4, 0), seen(0, 0), seen(4, 200), seen(4, 50)],
            [(true, 0), (false, 0), (false, 3), (true, 0)]
        );
    }

    #[test]
    fn a_rare_prize_that_a_game_cannot_spare_gets_a_warning_with_or_without_pacing() {
        let outlook = |rows: &str, expected: u32| {
            let (sheet, ledger) =
                (format!("name,stock\n{rows}").parse().unwrap(), Ledger::default());
            let settings = Settings::default().with(Setting::Visitors(NonZeroU32::new(expected)));
            Stock::new(&sheet, &ledger, settings).outlook().unwrap_or_default()
        };
        assert!(outlook("Bear,2\nPen,15", 0).starts_with("The best prizes will go first"));
        assert_eq!(
            outlook("Bear,2\nPen,100", 50),
            "Bear cannot be held back until five other prizes have more stock."
        );
        assert_eq!([outlook("Bear,21\nPen,100", 0), outlook("", 50)], [""; 2]);
    }
}
