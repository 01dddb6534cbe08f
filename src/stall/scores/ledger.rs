//! What records add up to, taken one after another. The kiosk and every report read this.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use jiff::Timestamp;

use super::record::{Entry, Record, Round, TicketNumber, Time};
use crate::balloon::prize_names::PrizeKey;
use crate::play::name::{NameKey, shown};
use crate::play::ranking::Ranking;
use crate::play::round::GameKind;
use crate::stall::day::Period;
use crate::stall::settings::{Recount, Settings};
use crate::text::unicode;

/// The owner's word on a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Hidden,
    /// Whatever the filter of rude names makes of it.
    Shown,
}

#[derive(Clone, Copy, Debug)]
pub struct PastRound<'ledger> {
    pub time: &'ledger Time,
    pub round: &'ledger Round,
    pub is_void: bool,
}

impl<'ledger> PastRound<'ledger> {
    /// What the owner should know before handing over, if anything.
    pub fn remark(self) -> Option<&'static str> {
        match (self.is_void, self.round.finished) {
            (true, _) => Some("void"),
            (false, false) => Some("left early"),
            (false, true) => None,
        }
    }

    /// What went out and has not been put back. A bonus round only replays prizes.
    pub fn given(self) -> &'ledger [String] {
        if self.is_void || self.round.game == GameKind::Bonus { &[] } else { &self.round.prizes }
    }
}

/// How many of each prize, under the spelling that came first.
#[derive(Debug, Default)]
pub struct PrizeCounts(pub BTreeMap<PrizeKey, (String, u64)>);

impl PrizeCounts {
    pub fn of(&mut self, prize: &str) -> &mut u64 {
        &mut self.0.entry(prize_key(prize)).or_insert_with(|| (prize.to_owned(), 0)).1
    }

    pub fn get(&self, prize: &PrizeKey) -> u64 {
        self.0.get(prize).map_or(0, |&(_, count)| count)
    }
}

#[derive(Debug, Default)]
pub struct Ledger {
    /// What the rounds and rankings cover. All else is of the whole event.
    pub period: Period,
    pub rankings: HashMap<GameKind, Ranking>,
    pub given: PrizeCounts,
    /// How many have played.
    pub visitors: u64,
    /// When the latest record was written.
    pub latest: Option<Timestamp>,
    pub settings: Settings,
    /// The latest of each prize.
    pub recounts: HashMap<PrizeKey, Recount>,
    /// The latest word on each name, and how it was spelled.
    pub names: BTreeMap<NameKey, (String, Visibility)>,
    rounds: Vec<Rc<Record>>,
    /// The indexes of the period's rounds that have a ticket, numbered or not.
    ticketed: Vec<usize>,
    /// The index of the latest round with each number.
    tickets: BTreeMap<TicketNumber, usize>,
    /// The indexes of the rounds that are void.
    voided: HashSet<usize>,
    /// Voids of tickets that have not come up so far.
    early_voids: BTreeSet<TicketNumber>,
}

impl Ledger {
    pub(super) fn new(period: Period) -> Self {
        Self { period, ..Self::default() }
    }

    pub(super) fn add(&mut self, record: &Rc<Record>) {
        self.latest = self.latest.max(Some(record.time.moment));
        match &record.entry {
            Entry::Round(round) => {
                self.rounds.push(Rc::clone(record));
                self.count(PastRound { time: &record.time, round, is_void: false });
            }
            Entry::Hide { hide } => {
                self.names.insert(NameKey::new(hide), (shown(hide), Visibility::Hidden));
            }
            Entry::Show { show } => {
                self.names.insert(NameKey::new(show), (shown(show), Visibility::Shown));
            }
            Entry::Void { void } => self.void(*void),
            Entry::Set { set } => self.settings = self.settings.with(*set),
            Entry::Recount(recount) => {
                self.recounts.insert(prize_key(&recount.prize), recount.clone());
            }
        }
    }

    /// Counts the latest of the rounds.
    fn count(&mut self, past @ PastRound { time, round, .. }: PastRound) {
        self.visitors += u64::from(round.game != GameKind::Bonus);
        for prize in past.given() {
            *self.given.of(prize) += 1;
        }
        let is_of_period = self.period.contains(time.moment);
        if round.is_ranked() && is_of_period {
            let ranking = self.rankings.entry(round.game).or_default();
            ranking.add_at(&round.name, round.score(), time.moment);
        }
        let index = self.rounds.len() - 1;
        self.ticketed.extend(round.ticket.filter(|_| is_of_period).map(|_| index));
        if let Some(number) = round.number() {
            self.tickets.insert(number, index);
            if self.early_voids.remove(&number) {
                self.void(number);
            }
        }
    }

    fn void(&mut self, number: TicketNumber) {
        let Some(ticket) = self.ticket(number) else {
            self.early_voids.insert(number);
            return;
        };
        for prize in ticket.given().to_owned() {
            *self.given.of(&prize) -= 1;
        }
        self.voided.extend(self.tickets.get(&number));
    }

    fn past(&self, index: usize) -> Option<PastRound<'_>> {
        let record = self.rounds.get(index)?;
        Some(PastRound {
            time: &record.time,
            round: record.round()?,
            is_void: self.voided.contains(&index),
        })
    }

    /// The rounds of the whole event, oldest first.
    pub fn all_rounds(&self) -> impl DoubleEndedIterator<Item = PastRound<'_>> {
        (0..self.rounds.len()).filter_map(|index| self.past(index))
    }

    /// Those of the period.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = PastRound<'_>> {
        self.all_rounds().filter(|past| self.period.contains(past.time.moment))
    }

    /// Those of the period that have a ticket, the latest first.
    pub fn latest_tickets(&self) -> impl Iterator<Item = PastRound<'_>> {
        self.ticketed.iter().rev().filter_map(|&index| self.past(index))
    }

    pub fn ticket(&self, number: TicketNumber) -> Option<PastRound<'_>> {
        self.past(*self.tickets.get(&number)?)
    }

    /// How many of a prize the stall has had in all, if the `sheet` says so many.
    pub fn stock(&self, prize: &PrizeKey, sheet: Option<u32>) -> Option<u64> {
        self.recounts.get(prize).map_or(sheet.map(u64::from), |recount| recount.stock(sheet))
    }

    pub fn visibility(&self, name: &NameKey) -> Option<Visibility> {
        self.names.get(name).map(|&(_, visibility)| visibility)
    }

    pub fn is_hidden(&self, name: &str) -> bool {
        self.visibility(&NameKey::new(name)) == Some(Visibility::Hidden)
    }

    pub fn hidden(&self) -> Vec<&NameKey> {
        let hidden = self.names.iter().filter(|(_, (_, word))| *word == Visibility::Hidden);
        hidden.map(|(key, _)| key).collect()
    }

    /// The highest number that the records mention, even if a voided round has been edited out.
    pub(super) fn last_ticket(&self) -> TicketNumber {
        let last = self.tickets.keys().next_back().max(self.early_voids.last());
        last.copied().unwrap_or(0)
    }
}

/// A prize keeps its count when the owner changes only its capitals or spaces.
pub(super) fn prize_key(prize: &str) -> PrizeKey {
    PrizeKey::new(&unicode::composed(prize))
}
