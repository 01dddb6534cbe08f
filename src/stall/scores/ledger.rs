//! The records in memory, and what they add up to. The kiosk and every report read this.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::day::Period;
use super::record::{Entry, Record, Round, TicketNumber, Time, UNNUMBERED};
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
        if self.is_void || self.round.game == GameKind::Bonus {
            &[]
        } else {
            &self.round.prizes
        }
    }
}

/// How many of each prize, under the spelling that came first.
#[derive(Debug, Default)]
pub struct PrizeCounts(pub BTreeMap<PrizeKey, (String, u64)>);

impl PrizeCounts {
    pub fn of(&mut self, prize: &str) -> &mut u64 {
        &mut self
            .0
            .entry(prize_key(prize))
            .or_insert_with(|| (prize.to_owned(), 0))
            .1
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
    pub(super) fn new(period: Period, saved: Vec<Record>, unsaved: Vec<Record>) -> Self {
        let mut ledger = Self {
            period,
            ..Self::default()
        };
        for record in saved {
            ledger.add_saved(record);
        }
        for record in unsaved {
            ledger.add(record);
        }
        ledger
    }

    /// A line that was added by hand may have no number, or one that has been given since.
    pub(super) fn add_saved(&mut self, mut record: Record) {
        if let Entry::Round(Round {
            ticket: Some(ticket),
            ..
        }) = &mut record.entry
            && (*ticket == UNNUMBERED
                || (record.rescued.is_some() && self.tickets.contains_key(ticket)))
        {
            *ticket = self.last_ticket().saturating_add(1);
        }
        self.add(record);
    }
    pub(super) fn add(&mut self, record: Record) {
        let mut void = None;
        match &record.entry {
            Entry::Round(round) => {
                let time = &record.time;
                self.visitors += u64::from(round.game != GameKind::Bonus);
                for prize in (PastRound {
                    time,
                    round,
                    is_void: false,
                })
                .given()
                {
                    *self.given.of(prize) += 1;
                }
                if round.is_ranked() && self.period.contains(time.moment) {
                    let ranking = self.rankings.entry(round.game).or_default();
                    ranking.add_at(&round.name, round.score(), time.moment);
                }
                if let Some(number) = round.number() {
                    self.tickets.insert(number, self.records.len());
                    void = self.early_voids.take(&number);
                }
            }
            Entry::Hide { hide } => self.set_visibility(hide, Visibility::Hidden),
            Entry::Show { show } => self.set_visibility(show, Visibility::Shown),
            Entry::Void { void: number } => void = Some(*number),
            Entry::Set { set } => self.settings = self.settings.with(*set),
            Entry::Recount(recount) => {
                self.recounts
                    .insert(prize_key(&recount.prize), recount.clone());
            }
        }
        self.rescued.extend(record.rescued.clone());
        self.records.push(record);
        if let Some(number) = void {
            self.void(number);
        }
    }

    fn set_visibility(&mut self, name: &str, visibility: Visibility) {
        self.names
            .insert(NameKey::new(name), (shown(name), visibility));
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
        self.all_rounds()
            .filter(|past| self.period.contains(past.time.moment))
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
