//! What is left of each prize, and what of it a visitor takes home.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use super::scores::Ledger;
use super::sheet::{Sheet, SheetRow};
use crate::balloon::prize_names::PrizeKey;
use crate::play::Offer;
use crate::play::round::GameKind;

/// The sheet's stock, less what the score file says went out.
#[derive(Clone, Copy)]
pub struct Stock<'a> {
    pub sheet: &'a Sheet,
    pub ledger: &'a Ledger,
}

/// One row of the owner's count.
#[derive(Debug, PartialEq, Eq)]
pub struct Count<'a> {
    pub prize: &'a str,
    /// `None` for no limit.
    pub stock: Option<u32>,
    pub given: u64,
}

impl Count<'_> {
    /// Below zero only if the owner has lowered the stock.
    pub fn left(&self) -> Option<i128> {
        self.stock
            .map(|stock| i128::from(stock) - i128::from(self.given))
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct TakeHome {
    /// In the order won.
    pub prizes: Vec<String>,
    /// What would have gone home too, had there been enough.
    pub sold_out: Vec<String>,
}

impl<'a> Stock<'a> {
    pub fn offers(self, game: GameKind) -> Vec<Offer> {
        let offer = |row: &SheetRow| Offer {
            prize: row.prize,
            is_sold_out: !self.has(row, 1),
        };
        self.sheet.rows_for(game).map(offer).collect()
    }

    /// At most `limit` of the prizes `won`: the heaviest that are in stock, then the first won.
    pub fn take_home(self, won: &[String], limit: Option<NonZeroUsize>) -> TakeHome {
        let on_sheet = |name: &String| self.sheet.rows.iter().find(|row| row.prize.name() == name);
        let mut wins: Vec<(usize, &SheetRow)> =
            won.iter().filter_map(on_sheet).enumerate().collect();
        wins.sort_by_key(|(_, row)| Reverse(row.prize.grams()));

        let (mut taken, mut sold_out) = (Vec::new(), Vec::new());
        for (order, row) in wins {
            if limit.is_some_and(|limit| taken.len() == limit.get()) {
                break;
            }
            let already = taken
                .iter()
                .filter(|&&(_, other)| other == row.prize)
                .count();
            if self.has(row, already as u64 + 1) {
                taken.push((order, row.prize));
            } else {
                sold_out.push(row.prize.to_string());
            }
        }
        taken.sort_by_key(|&(order, _)| order);
        TakeHome {
            prizes: taken.iter().map(|(_, prize)| prize.to_string()).collect(),
            sold_out,
        }
    }

    /// The sheet's prizes in order, and then any that went out and have since been taken off it.
    pub fn counts(self) -> impl Iterator<Item = Count<'a>> {
        let count = move |key: &PrizeKey, prize, stock| Count {
            prize,
            stock,
            given: self.ledger.given.get(key),
        };
        let rows = &self.sheet.rows;
        let taken_off = self
            .ledger
            .given
            .0
            .iter()
            .filter(|(key, _)| rows.iter().all(|row| row.key != **key));
        rows.iter()
            .map(move |row| count(&row.key, row.prize.name(), row.stock))
            .chain(taken_off.map(move |(key, (name, _))| count(key, name, None)))
    }

    fn has(self, row: &SheetRow, wanted: u64) -> bool {
        row.stock
            .is_none_or(|stock| self.ledger.given.get(&row.key) + wanted <= stock.into())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::stall::scores::testing::{result, score_file};
    use crate::stall::scores::{Scoreboard, amend};
    use crate::testing::seeded;

    #[test]
    fn the_heaviest_in_stock_go_home_and_of_equals_the_first_won() {
        let sheet: Sheet = "name,grams,stock\nBear,90,1\nOwl,80,0\nPen,5,\nGum,5,\nPin,1,"
            .parse()
            .unwrap();

        let stock = Stock {
            sheet: &sheet,
            ledger: &Ledger::default(),
        };
        let won = ["Pin", "Gum", "Owl", "Bear", "Pen", "Bear"].map(String::from);
        let take = |limit: usize| {
            let TakeHome { prizes, sold_out } = stock.take_home(&won, NonZeroUsize::new(limit));
            format!("{} / {}", prizes.join(" "), sold_out.join(" "))
        };
        assert_eq!(
            [1, 2, 0].map(take),
            [
                "Bear / ",
                "Gum Bear / Bear Owl",
                "Pin Gum Bear Pen / Bear Owl"
            ]
        );
    }

    const NAMES: [&str; 3] = ["Bear", "Pen", "Gum"];

    #[derive(Clone, Debug)]
    enum Event {
        Round {
            kiosk: usize,
            won: Vec<usize>,
            limit: usize,
        },
        Restock {
            prize: usize,
            stock: u32,
        },
        Void(u64),
        Restart(usize),
    }

    fn events() -> impl Strategy<Value = Vec<Event>> {
        let event = prop_oneof![
            6 => (0..2_usize, vec(0..3_usize, 0..5), 0..3_usize).prop_map(|(kiosk, won, limit)| Event::Round { kiosk, won, limit }),
            1 => (0..3_usize, 0..15_u32).prop_map(|(prize, stock)| Event::Restock { prize, stock }),
            2 => (1..12_u64).prop_map(Event::Void),
            1 => (0..2_usize).prop_map(Event::Restart),
        ];
        vec(event, 0..40)
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_count_adds_up_over_any_day_of_two_kiosks(events in events()) {
            let (_folder, file) = score_file("");
            let open = || Scoreboard::open(file.clone()).unwrap();
            let mut kiosks = [open(), open()];
            let (mut stocks, mut was_lowered) = ([3, 6, 9], [false; 3]);
            // The stall itself: what each visitor really holds.
            let mut tickets: BTreeMap<u64, Vec<String>> = BTreeMap::new();
            let sheet = |[bears, pens, gums]: [u32; 3]| -> Sheet { format!("name,stock\nBear,{bears}\nPen,{pens}\nGum,{gums}").parse().unwrap() };

            for event in events {
                match event {
                    Event::Round { kiosk, won, limit } => {
                        let won: Vec<&str> = won.iter().map(|&prize| NAMES[prize]).collect();
                        let round = kiosks[kiosk].add_round(result("Asha", 1, &won), |ledger, round| {
                            let stock = Stock { sheet: &sheet(stocks), ledger };
                            round.send_home(stock.take_home(round.won(), NonZeroUsize::new(limit)).prizes);
                        });
                        // Every prize that is won goes home, as far as the box and the limit allow.
                        let there_for = |prize: usize| {
                            let count = |names: &[&str]| names.iter().filter(|name| **name == NAMES[prize]).count();
                            let held: Vec<&str> = tickets.values().flatten().map(String::as_str).collect();
                            count(&won).min((stocks[prize] as usize).saturating_sub(count(&held)))
                        };
                        let due: usize = (0..3).map(there_for).sum();
                        prop_assert_eq!(round.prizes.len(), if limit == 0 { due } else { due.min(limit) });
                        if let Some(number) = round.ticket {
                            prop_assert_eq!(number, tickets.len() as u64 + 1);
                            tickets.insert(number, round.prizes);
                        }
                    }
                    Event::Restock { prize, stock } => {
                        was_lowered[prize] |= stock < stocks[prize];
                        stocks[prize] = stock;
                    }
                    Event::Void(number) => if let Some(held) = tickets.get_mut(&number) {
                        amend::void(&mut open(), number).unwrap();
                        held.clear();
                    },
                    Event::Restart(kiosk) => kiosks[kiosk] = open(),
                }
                kiosks[0].refresh();
                let sheet = sheet(stocks);
                for (prize, count) in (Stock { sheet: &sheet, ledger: kiosks[0].ledger() }).counts().enumerate() {
                    let held = tickets.values().flatten().filter(|name| *name == NAMES[prize]).count();
                    prop_assert_eq!(count.given, held as u64);
                    prop_assert_eq!(held as i128 + count.left().unwrap(), stocks[prize].into());
                    prop_assert!(count.left() >= Some(0) || was_lowered[prize]);
                }
            }
        }
    }
}
