//! What the records so far add up to: the prizes given, the tickets, and one day's rankings.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::amendments::Amendments;
use super::day::Day;
use super::record::{Amendment, Entry, Record, RescueId};
use crate::balloon::prize_names::PrizeKey;
use crate::play::ranking::Ranking;
use crate::play::round::{GameKind, RoundResult, Ticket, TicketNumber};
use crate::text::unicode;

#[derive(Debug)]
pub struct Totals {
    pub(super) day: Day,
    /// Tells one score file from another.
    pub(super) first_time: Option<Timestamp>,
    pub(super) rescued: HashSet<RescueId>,
    pub amendments: Amendments,
    rankings: HashMap<GameKind, Ranking>,
    /// How many of each prize went out, and how it was first spelled.
    given: BTreeMap<PrizeKey, (String, u64)>,
    tickets: BTreeMap<TicketNumber, RoundResult>,
}

impl Totals {
    pub fn new(day: Day) -> Self {
        Self {
            day,
            first_time: None,
            rescued: HashSet::new(),
            amendments: Amendments::default(),
            rankings: HashMap::new(),
            given: BTreeMap::new(),
            tickets: BTreeMap::new(),
        }
    }

    pub(super) fn add(&mut self, record: Record) {
        self.first_time.get_or_insert(record.time.moment);
        self.rescued.extend(record.rescue_id);
        self.rank(&record);
        match record.entry {
            Entry::Round(round) => {
                if !self.amendments.is_void(&round) && round.game != GameKind::Bonus {
                    for prize in &round.prizes {
                        self.given
                            .entry(key(prize))
                            .or_insert_with(|| (prize.clone(), 0))
                            .1 += 1;
                    }
                }
                if let Some(Ticket::Numbered(number)) = round.ticket {
                    self.tickets.insert(
                        number,
                        RoundResult {
                            won: Vec::new(),
                            ..round
                        },
                    );
                }
            }
            Entry::Amendment(amendment) => {
                if let Amendment::Void(number) = amendment {
                    self.put_back(number);
                }
                self.amendments.add(&amendment);
            }
        }
    }

    /// To rank a round twice changes nothing, for it does not beat itself.
    pub(super) fn rank(&mut self, record: &Record) {
        if let Entry::Round(round) = &record.entry
            && round.is_ranked()
            && self.day.contains(record.time.moment)
        {
            self.rankings
                .entry(round.game)
                .or_default()
                .add(round, record.time.moment);
        }
    }

    fn put_back(&mut self, number: TicketNumber) {
        let round = self
            .tickets
            .get(&number)
            .filter(|round| !self.amendments.is_void(round));
        for prize in round.iter().flat_map(|round| &round.prizes) {
            if let Some((_, count)) = self.given.get_mut(&key(prize)) {
                *count = count.saturating_sub(1);
            }
        }
    }

    pub fn ranking(&self, game: GameKind) -> Option<&Ranking> {
        self.rankings.get(&game)
    }

    pub fn given(&self, prize: &PrizeKey) -> u64 {
        self.given.get(prize).map_or(0, |&(_, count)| count)
    }

    /// Every prize that has ever gone out, even if it was put back.
    pub fn prizes(&self) -> impl Iterator<Item = (&PrizeKey, &str)> {
        self.given
            .iter()
            .map(|(key, (name, _))| (key, name.as_str()))
    }

    pub fn ticket(&self, number: TicketNumber) -> Option<&RoundResult> {
        self.tickets.get(&number)
    }

    pub(super) fn tickets(&self) -> impl DoubleEndedIterator<Item = &RoundResult> {
        self.tickets.values()
    }

    /// Past every number that the file mentions, even if a voided round has been edited out.
    pub(super) fn next_ticket(&self) -> TicketNumber {
        let last = self
            .tickets
            .keys()
            .next_back()
            .max(self.amendments.voided.last());
        last.map_or(1, |number| number.saturating_add(1))
    }
}

/// A prize keeps its count when the owner changes only its capitals or spaces.
pub(super) fn key(prize: &str) -> PrizeKey {
    PrizeKey::new(&unicode::composed(prize))
}
