//! Random days at two kiosks, held against a model that knows only the box and the visitors' hands.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::num::{NonZeroU32, NonZeroUsize};

use proptest::collection::vec;
use proptest::prelude::*;

use super::Checkout;
use crate::console::testing::played;
use crate::console::{Console, DisplayMode, OutputSettings, Stop};
use crate::play::name::Name;
use crate::play::round::{Recorder, RoundResult};
use crate::stall::day::Period;
use crate::stall::fair::{Fair, FairFile, FairResult, Round, TicketNumber, TicketState};
use crate::stall::import::Import;
use crate::stall::owner::amend::{self, AmendError, Swap};
use crate::stall::stock::{Edit, Item, Left, Setting, Stock};
use crate::stall::testing::{new_fair, result, sheet};
use crate::testing::seeded;

/// The first five prizes are never held back, and the last is the consolation prize.
const BROUGHT: [u32; 8] = [99, 99, 99, 9, 5, 1, 2, 2];
const CONSOLATION: usize = 7;

#[derive(Clone, Copy, Debug)]
enum Event {
    Win {
        kiosk: usize,
        prize: usize,
    },
    Pick {
        kiosk: usize,
        win: usize,
    },
    Collect {
        kiosk: usize,
        is_finished: bool,
    },
    WalkOff {
        kiosk: usize,
    },
    PowerCut {
        kiosk: usize,
    },
    Count(usize),
    Restock {
        prize: usize,
        more: u32,
        is_on_sheet: bool,
    },
    Breakage(usize),
    Void(TicketNumber),
    /// A ticket's visitor comes to the stall, and may swap its first prize.
    Return {
        ticket: TicketNumber,
        swap_to: Option<usize>,
    },
    Rename {
        prize: usize,
        is_on_sheet: bool,
    },
    /// The sheet is imported with a wrong or a blank stock, and then mended.
    Slip {
        prize: usize,
        stock: Option<u32>,
    },
    Set(Setting),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let (kiosk, prize) = (|| 0..2_usize, || 4..8_usize);
    let event = prop_oneof![
        12 => (kiosk(), 3..7_usize).prop_map(|(kiosk, prize)| Event::Win { kiosk, prize }),
        2 => (kiosk(), 0..3_usize).prop_map(|(kiosk, win)| Event::Pick { kiosk, win }),
        4 => (kiosk(), any::<bool>()).prop_map(|(kiosk, is_finished)| Event::Collect { kiosk, is_finished }),
        2 => kiosk().prop_map(|kiosk| Event::WalkOff { kiosk }),
        1 => kiosk().prop_map(|kiosk| Event::PowerCut { kiosk }),
        4 => prize().prop_map(Event::Count),
        3 => (prize(), 1..3_u32, any::<bool>()).prop_map(|(prize, more, is_on_sheet)| Event::Restock { prize, more, is_on_sheet }),
        2 => prize().prop_map(Event::Breakage),
        3 => (1..8_u64).prop_map(Event::Void),
        8 => (1..5_u64, any::<bool>(), prize()).prop_map(|(ticket, swaps, prize)| Event::Return { ticket, swap_to: swaps.then_some(prize) }),
        2 => (prize(), any::<bool>()).prop_map(|(prize, is_on_sheet)| Event::Rename { prize, is_on_sheet }),
        2 => (prize(), any::<bool>(), 0..20_u32).prop_map(|(prize, is_typed, stock)| Event::Slip { prize, stock: is_typed.then_some(stock) }),
        1 => (0..3_usize).prop_map(|take| Event::Set(Setting::Take(NonZeroUsize::new(take)))),
        1 => (0..3_u32).prop_map(|tens| Event::Set(Setting::Visitors(NonZeroU32::new(10 * tens)))),
    ];
    vec(event, 0..70)
}

struct Day<'stall> {
    files: &'stall [RefCell<FairFile>; 2],
    /// The round that is under way at each kiosk, with what it has won.
    rounds: [Option<(Checkout<'stall>, Vec<String>)>; 2],
    sheet: Vec<(String, Option<u32>)>,
    names_used: usize,
    in_box: [u32; 8],
    in_hands: BTreeMap<TicketNumber, Vec<usize>>,
    /// Whether the books may have missed some pieces of a prize since it was last counted.
    may_be_short: [bool; 8],
}

impl<'stall> Day<'stall> {
    fn read<T>(&self, work: impl FnOnce(&Fair) -> FairResult<T>) -> T {
        self.files[1].borrow_mut().read(work).unwrap()
    }

    fn item(&self, prize: usize) -> Item {
        self.read(Fair::stock).items.swap_remove(prize)
    }

    fn prizes_of(&self, round: &Round) -> Vec<usize> {
        let stock = self.read(Fair::stock);
        round.prizes.iter().map(|name| stock.item(name).unwrap().place.unwrap()).collect()
    }

    fn tickets(&self) -> Vec<Round> {
        self.read(|fair| fair.latest_tickets(Period::AllDays, usize::MAX, |_| true))
    }

    fn edit(&self, prize: usize, edit: &Edit) -> bool {
        let name = self.item(prize).prize.to_string();
        amend::edit(&mut self.files[1].borrow_mut(), &[], &name, edit).is_ok()
    }

    /// Imports the sheet, and answers that a prize which has left it has a new name.
    fn import(&self) {
        let row = |(name, stock): &(String, Option<u32>)| {
            format!("{name},{},", crate::text::listed(*stock, ""))
        };
        let sheet = sheet(
            &(self.sheet.iter().map(row).collect::<Vec<String>>().join("\n") + "consolation"),
        );
        let save = |fair: &Fair| {
            let before: Stock = fair.stock()?;
            let answers =
                HashMap::from_iter(Import::of(&before, &sheet).question.map(|it| (it, 1)));
            fair.save_prizes(&Import::answered(&before, &sheet, &answers).after)
        };
        self.files[0].borrow_mut().write(save).unwrap();
    }

    fn count(&mut self, prize: usize) {
        assert!(self.edit(prize, &Edit::Left(Left::Exactly(self.in_box[prize]))));
        self.may_be_short[prize] = false;
    }

    fn void(&mut self, number: TicketNumber) {
        let Ok(reply) = amend::void(&mut self.files[1].borrow_mut(), number) else { return };
        for prize in self.in_hands.remove(&number).unwrap_or_default() {
            self.in_box[prize] += 1;
            self.may_be_short[prize] |= reply.contains("Not put back");
        }
    }

    fn serve_again(&mut self, number: TicketNumber, swap_to: Option<usize>) {
        let Some(before) = self.read(|fair| fair.ticket(number)) else { return };
        let old = Some(before.prizes[0].clone());
        let swap = swap_to.map(|prize| Swap { old, new: self.item(prize).prize.to_string() });
        let stock = self.read(Fair::stock);
        let issued = amend::issue(&mut self.files[1].borrow_mut(), number, swap.as_ref());
        let after = self.read(|fair| fair.ticket(number)).unwrap();
        let Ok(reply) = issued else {
            assert!(matches!(issued, Err(AmendError::NotInBox(..) | AmendError::SamePrize(_))));
            return assert_eq!((after, self.read(Fair::stock)), (before, stock));
        };
        assert_eq!(
            after,
            Round { prizes: after.prizes.clone(), state: TicketState::Issued, ..before }
        );
        for prize in self.in_hands.insert(number, self.prizes_of(&after)).unwrap_or_default() {
            self.in_box[prize] += 1;
            self.may_be_short[prize] |= reply.contains("Not put back");
        }
        for prize in self.prizes_of(&after) {
            self.in_box[prize] = self.in_box[prize].checked_sub(1).expect("the box has the piece");
        }
    }

    /// Takes out a kiosk's round, which is a new visitor's if none is under way.
    fn round(&mut self, kiosk: usize) -> (Checkout<'stall>, Vec<String>) {
        self.rounds[kiosk].take().unwrap_or_else(|| {
            let (file, stock) = (&self.files[kiosk], self.read(Fair::stock));
            (Checkout::new(file, &[], stock, Some(Name::anonymous())), Vec::new())
        })
    }

    fn live(&mut self, console: &mut Console, event: Event) {
        let mut record = |checkout: &mut Checkout, won: &[String], finished: bool| {
            let won: Vec<&str> = won.iter().map(String::as_str).collect();
            checkout.record(console, RoundResult { finished, ..result("Asha", 1, &won) }).unwrap();
        };
        match event {
            Event::Win { kiosk, prize } => {
                let (mut checkout, mut won) = self.round(kiosk);
                won.push(checkout.started.items[prize].prize.to_string());
                record(&mut checkout, &won, false);
                self.rounds[kiosk] = Some((checkout, won));
            }
            Event::Pick { kiosk, win } => {
                let (mut checkout, won) = self.round(kiosk);
                checkout.picks.push(win);
                record(&mut checkout, &won, false);
                self.rounds[kiosk] = Some((checkout, won));
            }
            Event::Collect { kiosk, is_finished } => {
                let (mut checkout, won) = self.round(kiosk);
                if is_finished {
                    record(&mut checkout, &won, true);
                }
                let receipt = checkout.finish(console, Err(Stop::Quit)).0;
                let Some((round, Some(number))) =
                    receipt.map(|it| (it.round.clone(), it.round.ticket))
                else {
                    return;
                };
                assert_eq!(self.read(|fair| fair.ticket(number)).unwrap().prizes, round.prizes);
                assert_eq!(round.state, TicketState::Issued);
                let prizes = self.prizes_of(&round);
                if let Some(handed_over) = self.in_hands.get(&number) {
                    return assert_eq!(*handed_over, prizes);
                }
                for &prize in &prizes {
                    assert!(self.in_box[prize] > 0, "the box has nothing for {round:?}");
                    assert!(prize != CONSOLATION || prizes.len() == 1);
                    self.in_box[prize] -= 1;
                }
                self.in_hands.insert(number, prizes);
            }
            Event::WalkOff { kiosk } => drop(self.round(kiosk).0.finish(console, Err(Stop::Idle))),
            Event::PowerCut { kiosk } => {
                self.rounds[kiosk] = None;
                let path = self.files[kiosk].borrow().name.clone();
                self.files[kiosk].replace(FairFile::open(&path).unwrap());
            }
            Event::Count(prize) => self.count(prize),
            Event::Restock { prize, more, is_on_sheet } => {
                self.in_box[prize] += more;
                if is_on_sheet {
                    let before = self.item(prize).left();
                    self.sheet[prize].1 = self.sheet[prize].1.map(|stock| stock + more);
                    self.import();
                    self.may_be_short[prize] |= self.item(prize).left() == before;
                } else {
                    assert!(self.edit(prize, &Edit::Left(Left::More(more))));
                }
            }
            Event::Breakage(prize) if self.in_box[prize] > 0 => {
                self.in_box[prize] -= 1;
                // If the books have none left to take away, the owner looks into the box.
                if !self.edit(prize, &Edit::Left(Left::Fewer(1))) {
                    self.count(prize);
                }
            }
            Event::Breakage(_) => {}
            Event::Void(number) => self.void(number),
            Event::Return { ticket, swap_to } => self.serve_again(ticket, swap_to),
            Event::Rename { prize, is_on_sheet } => {
                self.names_used += 1;
                let name = format!("Prize {}", self.names_used);
                // Before the first visitor, another name on the sheet is another prize.
                if is_on_sheet && self.read(Fair::stock).visitors > 0 {
                    self.sheet[prize].0 = name;
                    self.import();
                } else {
                    assert!(self.edit(prize, &Edit::Rename(name)));
                }
            }
            Event::Slip { prize, stock } => {
                let right = std::mem::replace(&mut self.sheet[prize].1, stock);
                self.import();
                self.sheet[prize].1 = right;
                self.import();
            }
            Event::Set(setting) => {
                self.files[1].borrow_mut().write(|fair| fair.set(setting)).unwrap();
            }
        }
    }

    fn check_books(&self) {
        let mut given = [0; 8];
        for round in self.tickets().iter().filter(|round| round.state != TicketState::Void) {
            self.prizes_of(round).into_iter().for_each(|prize| given[prize] += 1);
        }
        for (prize, Item { count, .. }) in self.read(Fair::stock).items.iter().enumerate() {
            let [brought, left] = [count.brought, count.left()].map(|it| it.unwrap().cast_signed());
            assert_eq!(count.given.cast_signed(), given[prize]);
            assert_eq!(brought - given[prize] + count.corrections, left);
            assert!(left <= self.in_box[prize].into(), "the books have too many of {prize}");
        }
    }

    /// Once the tickets that nobody saw are void, the books miss only what they could not know.
    fn close(mut self) {
        for round in self.tickets().iter().filter(|round| round.state == TicketState::LeftEarly) {
            assert!(!self.in_hands.contains_key(&round.ticket.unwrap()));
            self.void(round.ticket.unwrap());
        }
        self.check_books();
        for prize in (0..BROUGHT.len()).filter(|&prize| !self.may_be_short[prize]) {
            assert_eq!(self.item(prize).left(), Some(self.in_box[prize].into()), "{prize}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_books_never_hold_more_than_the_box_and_always_add_up(events in events()) {
        let (_folder, path) = new_fair();
        let files = [(); 2].map(|()| RefCell::new(FairFile::open(&path).unwrap()));
        let mut day = Day {
            files: &files,
            rounds: [None, None],
            sheet: (1..).zip(BROUGHT).map(|(it, stock)| (format!("Prize {it}"), Some(stock))).collect(),
            names_used: BROUGHT.len(),
            in_box: BROUGHT,
            in_hands: BTreeMap::new(),
            may_be_short: [false; 8],
        };
        day.import();
        played(OutputSettings::plain(DisplayMode::Text), b"", |console| {
            for event in events {
                day.live(console, event);
                day.check_books();
            }
            Ok(())
        }).1.unwrap();
        day.close();
    }
}
