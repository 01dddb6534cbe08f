//! What is left of each prize, how much of that is in play, and what a visitor takes home.

mod notices;

use std::array;
use std::cmp::Reverse;

use super::scores::{Ledger, Settings};
use super::sheet::{Purpose, Sheet, SheetRow};
use crate::balloon::prize_names::PrizeKey;
use crate::play::Offer;
use crate::play::round::GameKind;
use crate::prize::Prize;

/// So many prizes are never held back, which is enough for a game.
const PLENTIFUL: usize = 5;

/// The sheet's stock, as the owner has recounted it, less what went out.
#[derive(Clone, Copy)]
pub struct Stock<'a> {
    sheet: &'a Sheet,
    ledger: &'a Ledger,
    pub settings: Settings,
    /// The prizes of the games that have the most stock, and of equals the earlier rows.
    plentiful: [Option<&'a PrizeKey>; PLENTIFUL],
}

/// One row of the owner's count.
#[derive(Debug, PartialEq, Eq)]
pub struct Count<'a> {
    pub prize: &'a str,
    /// `None` for no limit.
    pub stock: Option<u64>,
    pub given: u64,
}

impl Count<'_> {
    pub fn left(&self) -> Option<u64> {
        self.stock.map(|stock| stock.saturating_sub(self.given))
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
    pub fn new(sheet: &'a Sheet, ledger: &'a Ledger, settings: Settings) -> Self {
        let stock = Self { sheet, ledger, settings, plentiful: [None; PLENTIFUL] };
        let mut rows: Vec<&SheetRow> =
            sheet.rows.iter().filter(|row| row.purpose != Purpose::Consolation).collect();
        rows.sort_by_cached_key(|row| Reverse(stock.count(row).stock.unwrap_or(u64::MAX)));
        Self { plentiful: array::from_fn(|index| rows.get(index).map(|row| &row.key)), ..stock }
    }

    pub fn offers(self, game: GameKind) -> Vec<Offer> {
        let offer =
            |row: &SheetRow| Offer { prize: row.prize.clone(), is_sold_out: !self.has(row, 1) };
        self.sheet.rows_for(game).map(offer).collect()
    }

    /// Of the prizes `won`, as many as a visitor may take: their `picks` if those are still in play,
    /// then the heaviest, then the first won.
    pub fn take_home(self, won: &[String], picks: &[usize]) -> TakeHome {
        let mut order: Vec<usize> = (0..won.len()).collect();
        order.sort_by_key(|win| {
            Reverse((picks.contains(win), self.sheet.row(&won[*win]).map(|row| row.prize.grams())))
        });
        let (mut taken, mut sold_out): (Vec<(usize, &'a dyn Prize)>, Vec<String>) =
            Default::default();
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
    fn piece(self, won: &[String], win: usize) -> Option<&'a dyn Prize> {
        let wanted = won[..=win].iter().filter(|name| **name == won[win]).count();
        Some(self.sheet.row(&won[win]).filter(|row| self.has(row, wanted as u64))?.prize.as_ref())
    }

    /// What there is to pick next, each prize once with its index in `won`. It is empty if the
    /// visitor has no choice.
    pub fn choices(self, won: &[String], picks: &[usize]) -> Vec<(usize, &'a dyn Prize)> {
        let wins = (0..won.len()).filter(|win| !picks.contains(win));
        let unpicked: Vec<(usize, &'a dyn Prize)> =
            wins.filter_map(|win| Some((win, self.piece(won, win)?))).collect();
        let to_pick = self.settings.take.map_or(0, |take| take.get().saturating_sub(picks.len()));
        let mut choices: Vec<(usize, &'a dyn Prize)> = Vec::new();
        for &(index, prize) in &unpicked {
            if choices.iter().all(|&(_, other)| other != prize) {
                choices.push((index, prize));
            }
        }
        let has_choice = (1..unpicked.len()).contains(&to_pick) && choices.len() > 1;
        if has_choice { choices } else { Vec::new() }
    }

    /// The first on the sheet that has not run out.
    pub fn consolation(self) -> Option<&'a SheetRow> {
        self.sheet.rows.iter().find(|row| row.purpose == Purpose::Consolation && self.has(row, 1))
    }

    /// The sheet's prizes in order, and then any that went out and have since been taken off it.
    pub fn counts(self) -> impl Iterator<Item = Count<'a>> {
        let rows = &self.sheet.rows;
        let taken_off =
            self.ledger.given.0.iter().filter(|(key, _)| rows.iter().all(|row| row.key != **key));
        let taken_off =
            taken_off.map(|(_, (prize, given))| Count { prize, stock: None, given: *given });
        rows.iter().map(move |row| self.count(row)).chain(taken_off)
    }

    pub fn count(self, row: &SheetRow) -> Count<'_> {
        Count {
            prize: row.prize.name(),
            stock: self.ledger.stock(&row.key, row.stock),
            given: self.ledger.given.get(&row.key),
        }
    }

    /// How many of those that are left are not in play yet.
    pub fn held_back(self, row: &SheetRow) -> u64 {
        let Count { stock, given, .. } = self.count(row);
        stock.map_or(0, |stock| stock.saturating_sub(self.in_play(row, stock).max(given)))
    }

    fn has(self, row: &SheetRow, wanted: u64) -> bool {
        let Count { stock, given, .. } = self.count(row);
        stock.is_none_or(|stock| given + wanted <= self.in_play(row, stock))
    }

    /// Of S pieces for N visitors, the k-th comes into play once (k − ½) × N / S have played.
    fn in_play(self, row: &SheetRow, stock: u64) -> u64 {
        let Some(expected) = self.settings.visitors.filter(|_| self.is_paced(row)) else {
            return stock;
        };
        let expected = u64::from(expected.get());
        let halves =
            self.ledger.visitors.saturating_mul(stock).saturating_mul(2).saturating_add(expected);
        stock.min(halves / (2 * expected))
    }

    fn is_paced(self, row: &SheetRow) -> bool {
        row.purpose != Purpose::Consolation && !self.plentiful.contains(&Some(&row.key))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::num::{NonZeroU32, NonZeroUsize};

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::stall::checkout;
    use crate::stall::scores::testing::{result, score_file};
    use crate::stall::scores::{Entry, Scoreboard, Setting, amend};
    use crate::testing::seeded;
    use crate::text;

    #[test]
    fn the_heaviest_in_stock_go_home_and_of_equals_the_first_won() {
        let sheet: Sheet =
            "name,grams,stock\nBear,90,1\nOwl,80,0\nPen,5,\nGum,5,\nPin,1,".parse().unwrap();
        let won = ["Pin", "Gum", "Owl", "Bear", "Pen", "Bear"].map(String::from);
        let take = |limit: usize| {
            let settings = Settings::default().with(Setting::Take(NonZeroUsize::new(limit)));
            let ledger = Ledger::default();
            let stock = Stock::new(&sheet, &ledger, settings);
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
            let settings = Settings::default().with(Setting::Take(NonZeroUsize::new(take)));
            let ledger = Ledger::default();
            let stock = Stock::new(&sheet, &ledger, settings);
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
            let mut ledger = Ledger::default();
            ledger.visitors = visitors;
            let settings = Settings::default().with(Setting::Visitors(NonZeroU32::new(250)));
            let stock = Stock::new(&sheet, &ledger, settings);
            [0, 1, 6, 7]
                .map(|row| (1..=30).filter(|&wanted| stock.has(&sheet.rows[row], wanted)).count())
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

    /// The first five are never held back, and the last is the consolation prize.
    const NAMES: [&str; 8] = ["a", "b", "c", "d", "e", "Bear", "Owl", "Sticker"];
    const STICKER: usize = 7;

    #[derive(Clone, Debug)]
    enum Event {
        Round { kiosk: usize, won: Vec<usize>, picks: Vec<usize> },
        Set(Setting),
        AddToSheet { prize: usize, more: u32 },
        Recount { prize: usize, left: u32 },
        Void(u64),
        Restart(usize),
    }

    fn events() -> impl Strategy<Value = Vec<Event>> {
        let event = prop_oneof![
            9 => (0..3_usize, vec(3..7_usize, 0..5), vec(0..4_usize, 0..3)).prop_map(|(kiosk, won, picks)| Event::Round { kiosk, won, picks }),
            1 => (0..3_usize).prop_map(|take| Event::Set(Setting::Take(NonZeroUsize::new(take)))),
            1 => (0..4_u32).prop_map(|tens| Event::Set(Setting::Visitors(NonZeroU32::new(10 * tens)))),
            1 => (3..8_usize, 1..4_u32).prop_map(|(prize, more)| Event::AddToSheet { prize, more }),
            2 => (3..8_usize, 0..4_u32).prop_map(|(prize, left)| Event::Recount { prize, left }),
            2 => (1..12_u64).prop_map(Event::Void),
            1 => (0..3_usize).prop_map(Event::Restart),
        ];
        vec(event, 0..50)
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn three_kiosks_give_out_all_that_is_due_and_never_more_than_is_in_the_box(events in events()) {
            let (_folder, file) = score_file("");
            let open = || Scoreboard::open(file.clone()).unwrap();
            let mut kiosks = [open(), open(), open()];
            let mut on_sheet: [u32; 8] = [99, 99, 99, 9, 9, 2, 4, 3];
            // The stall itself: what lies in the box, and what each visitor holds.
            let (mut in_box, mut tickets) = (on_sheet, BTreeMap::<u64, Vec<usize>>::new());
            let mut settings = Settings::default();
            let sheet = |stocks: [u32; 8]| -> Sheet {
                let rows = NAMES.iter().zip(stocks).map(|(name, stock)| format!("{name},{stock},"));
                format!("name,stock,game\n{}consolation", rows.collect::<Vec<_>>().join("\n")).parse().unwrap()
            };

            for event in events {
                match event {
                    Event::Round { kiosk, won, picks } => {
                        let names: Vec<&str> = won.iter().map(|&prize| NAMES[prize]).collect();
                        let round = kiosks[kiosk].add_round(result("Asha", 1, &names), |ledger, round| {
                            checkout::settle(Stock::new(&sheet(on_sheet), ledger, ledger.settings), round, &picks);
                        });
                        let held: Vec<usize> = round.prizes.iter().map(|name| NAMES.iter().position(|known| known == name).unwrap()).collect();
                        let there = |prize: usize| won.iter().filter(|&&other| other == prize).count().min(in_box[prize] as usize);
                        let due = (0..STICKER).map(there).sum::<usize>().min(settings.take.map_or(9, NonZeroUsize::get));
                        let from_games = held.iter().filter(|&&prize| prize != STICKER).count();
                        prop_assert!(from_games == due || (settings.visitors.is_some() && from_games < due));
                        prop_assert_eq!(held.contains(&STICKER), from_games == 0 && in_box[STICKER] > 0);
                        for &prize in &held {
                            prop_assert!(in_box[prize] > 0, "{} is not there", NAMES[prize]);
                            in_box[prize] -= 1;
                        }
                        if let Some(number) = round.number() {
                            prop_assert_eq!(number, tickets.len() as u64 + 1);
                            tickets.insert(number, held);
                        }
                    }
                    Event::Set(set) => {
                        open().amend(|_| Some(Entry::Set { set })).unwrap();
                        settings = settings.with(set);
                    }
                    Event::AddToSheet { prize, more } => {
                        on_sheet[prize] += more;
                        in_box[prize] += more;
                    }
                    Event::Recount { prize, left } => {
                        amend::recount(&mut kiosks[1], NAMES[prize], Some(on_sheet[prize]), amend::Left::Exactly(left)).unwrap();
                        in_box[prize] = left;
                    }
                    Event::Void(number) => if let Some(held) = tickets.get_mut(&number) {
                        amend::void(&mut kiosks[2], number).unwrap();
                        for prize in held.drain(..) {
                            in_box[prize] += 1;
                        }
                    },
                    Event::Restart(kiosk) => kiosks[kiosk] = open(),
                }
                kiosks[0].refresh();
                let sheet = sheet(on_sheet);
                let stock = Stock::new(&sheet, kiosks[0].ledger(), settings);
                for (prize, count) in stock.counts().enumerate() {
                    let held = tickets.values().flatten().filter(|&&other| other == prize).count();
                    prop_assert_eq!((count.given, count.left()), (held as u64, Some(in_box[prize].into())));
                }
            }
        }
    }
}
