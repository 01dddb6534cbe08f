//! The records in memory, and what they add up to. The kiosk and every report read this.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::day::Period;
use super::record::{Entry, Record, Round, Ticket, TicketNumber, Time};
use super::settings::{Recount, Settings};
use crate::balloon::prize_names::PrizeKey;
use crate::play::name::{NameKey, shown};
use crate::play::ranking::Ranking;
use crate::play::round::GameKind;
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
    pub(super) records: Vec<Record>,
    /// What the rounds and rankings cover. All else is of the whole event.
    pub period: Period,
    pub rankings: HashMap<GameKind, Ranking>,
    pub given: PrizeCounts,
    /// How many have played.
    pub visitors: u64,
    pub settings: Settings,
    /// The latest of each prize.
    pub recounts: HashMap<PrizeKey, Recount>,
    /// The latest word on each name, and how it was spelled.
    pub names: BTreeMap<NameKey, (String, Visibility)>,
    /// The index of the latest record with each number.
    tickets: BTreeMap<TicketNumber, usize>,
    /// The indexes of the records that are void.
    voided: HashSet<usize>,
    /// Voids of tickets that have not come up so far.
    early_voids: BTreeSet<TicketNumber>,
    /// The ids of the rounds that came by way of a rescue.
    pub(super) rescued: HashSet<String>,
}

impl Ledger {
    /// The first `saved` of the records are in the file.
    pub(super) fn new(period: Period, records: Vec<Record>, saved: usize) -> Self {
        let mut ledger = Self { records, period, ..Self::default() };
        for index in 0..ledger.records.len() {
            ledger.count(index, index < saved);
        }
        ledger
    }

    pub(super) fn add(&mut self, record: Record, is_saved: bool) {
        self.records.push(record);
        self.count(self.records.len() - 1, is_saved);
    }

    fn count(&mut self, index: usize, is_saved: bool) {
        let next_ticket = self.last_ticket().saturating_add(1);
        let Record { time, entry, rescued, .. } = &mut self.records[index];
        self.rescued.extend(rescued.clone());
        match entry {
            Entry::Round(round) => {
                // A line that was added by hand may have no number, or one that has been given since.
                let is_taken = |ticket| rescued.is_some() && self.tickets.contains_key(&ticket);
                if is_saved && round.ticket.is_some() && round.number().is_none_or(is_taken) {
                    round.ticket = Some(Ticket::Number(next_ticket));
                }
                self.visitors += u64::from(round.game != GameKind::Bonus);
                let past = PastRound { time, round, is_void: false };
                for prize in past.given() {
                    *self.given.of(prize) += 1;
                }
                if round.is_ranked() && self.period.contains(time.moment) {
                    let ranking = self.rankings.entry(round.game).or_default();
                    ranking.add_at(&round.name, round.score(), time.moment);
                }
                if let Some(number) = round.number() {
                    self.tickets.insert(number, index);
                    if self.early_voids.remove(&number) {
                        self.void(number);
                    }
                }
            }
            Entry::Hide { hide } => {
                self.names.insert(NameKey::new(hide), (shown(hide), Visibility::Hidden));
            }
            Entry::Show { show } => {
                self.names.insert(NameKey::new(show), (shown(show), Visibility::Shown));
            }
            &mut Entry::Void { void } => self.void(void),
            Entry::Set { set } => self.settings = self.settings.with(*set),
            Entry::Recount(recount) => {
                self.recounts.insert(prize_key(&recount.prize), recount.clone());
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
        let record = self.records.get(index)?;
        Some(PastRound {
            time: &record.time,
            round: record.round()?,
            is_void: self.voided.contains(&index),
        })
    }

    /// The rounds of the whole event, oldest first.
    pub fn all_rounds(&self) -> impl DoubleEndedIterator<Item = PastRound<'_>> {
        (0..self.records.len()).filter_map(|index| self.past(index))
    }

    /// Those of the period.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = PastRound<'_>> {
        self.all_rounds().filter(|past| self.period.contains(past.time.moment))
    }

    pub fn ticket(&self, number: TicketNumber) -> Option<PastRound<'_>> {
        self.past(*self.tickets.get(&number)?)
    }

    pub fn visibility(&self, name: &NameKey) -> Option<Visibility> {
        self.names.get(name).map(|&(_, visibility)| visibility)
    }

    pub fn is_hidden(&self, name: &NameKey) -> bool {
        self.visibility(name) == Some(Visibility::Hidden)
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
