//! Every record that a kiosk has seen, either saved or unsaved, and the numbers of their tickets.

use std::collections::HashSet;
use std::io;
use std::mem;
use std::rc::Rc;

use super::ledger::{Ledger, PastRound};
use super::missing::missing;
use super::reader::Change;
use super::record::{Entry, Record, Ticket, TicketNumber, Time};
use crate::stall::day::Period;

#[derive(Debug, Default)]
pub struct Records {
    /// The file's, in its order.
    saved: Vec<Rc<Record>>,
    /// Those that have yet to be written to it.
    unsaved: Vec<Rc<Record>>,
    /// Of the saved, and then the unsaved.
    ledger: Ledger,
    /// The ids of the rounds that came by way of a rescue.
    rescued: HashSet<Box<str>>,
    /// The last number that a damaged line may have had.
    reserved: TicketNumber,
}

impl Records {
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// How many are in the file.
    pub fn saved(&self) -> usize {
        self.saved.len()
    }

    pub fn unsaved(&self) -> &[Rc<Record>] {
        &self.unsaved
    }

    /// When the file began, even if it is away just now.
    pub fn first_time(&self) -> Option<&Time> {
        let lost = self.unsaved.first().filter(|first| first.rescued.is_none());
        self.saved.first().or(lost).map(|first| &first.time)
    }

    pub fn set_period(&mut self, period: Period) {
        self.ledger = Ledger::new(period);
        self.add_up_again();
    }

    /// Follows a change to the file, and returns how many records it has lost by that.
    pub fn follow(&mut self, change: Change) -> usize {
        let was_unsaved = self.unsaved.len();
        if !change.is_rewrite && (change.records.is_empty() || self.unsaved.is_empty()) {
            for record in change.records {
                self.add_saved(record);
            }
        } else {
            let mut seen = if change.is_rewrite { mem::take(&mut self.saved) } else { Vec::new() };
            seen.append(&mut self.unsaved);
            self.unsaved = missing(&seen, &change.records);
            if change.is_rewrite && !change.skipped.is_empty() {
                for record in self.unsaved.iter_mut().filter(|record| record.round().is_some()) {
                    Rc::make_mut(record).copy = Some(true);
                }
            }
            self.saved.extend(change.records);
            self.add_up_again();
        }
        if change.damaged_at_end > 0 {
            let last = self.saved.iter().filter_map(|record| record.round()?.number()).max();
            self.reserved = last.unwrap_or(0).saturating_add(change.damaged_at_end);
        }
        self.unsaved.len().saturating_sub(was_unsaved)
    }

    /// Takes in what is new among the records of a rescue.
    pub fn recover(&mut self, rescued: Vec<Rc<Record>>) {
        // Those without an id were once in the file, and may be there again.
        let (rounds, lost): (Vec<_>, Vec<_>) =
            rescued.into_iter().partition(|record| record.rescued.is_some());
        if !lost.is_empty() {
            for record in missing(&lost, &[&self.saved[..], &self.unsaved].concat()) {
                self.add_unsaved(record);
            }
        }
        for round in rounds {
            if round.rescued.as_ref().is_some_and(|id| !self.rescued.contains(id)) {
                self.add_unsaved(round);
            }
        }
    }

    pub fn add_unsaved(&mut self, record: Rc<Record>) {
        self.count(&record);
        self.unsaved.push(record);
    }

    /// Numbers tickets in turn. One gets its number only as it is written, under the lock, so no
    /// two get the same.
    pub fn numbering(&self) -> impl FnMut(&Rc<Record>) -> Rc<Record> + use<> {
        let mut last = self.ledger.last_ticket().max(self.reserved);
        move |record| {
            if ticket(record) != Some(Ticket::Unnumbered) {
                return Rc::clone(record);
            }
            last = last.saturating_add(1);
            with_number(record, last)
        }
    }

    /// Has the unsaved records written in turn, until one fails.
    pub fn save(&mut self, mut write: impl FnMut(&Record) -> io::Result<()>) -> io::Result<()> {
        let (before, numbering) = (self.saved.len(), self.numbering());
        let mut numbered = self.unsaved.iter().map(numbering);
        let written =
            numbered.try_for_each(|record| write(&record).map(|()| self.saved.push(record)));
        if let count @ 1.. = self.saved.len() - before {
            self.unsaved.drain(..count);
            self.add_up_again();
        }
        written
    }

    /// Has a new record written once all the others are, and returns the ticket that it got.
    pub fn save_new(
        &mut self,
        record: &Rc<Record>,
        write: impl FnOnce(&Record) -> io::Result<()>,
    ) -> io::Result<Option<Ticket>> {
        let record = self.numbering()(record);
        write(&record)?;
        let ticket = ticket(&record);
        self.add_saved(record);
        Ok(ticket)
    }

    /// Whether a round is counted already, as when a line is mended or pasted back after a kiosk
    /// has put it back too.
    fn is_repeat(&self, record: &Record) -> bool {
        let Some(round) = record.round() else { return false };
        let is_it = |past: PastRound| *past.time == record.time && past.round == round;
        let is_edit = |past: PastRound| {
            *past.time == record.time
                && round.number().is_some_and(|it| past.round.number() == Some(it))
        };
        if record.copy == Some(true) {
            return self.ledger.all_rounds().any(|past| is_it(past) || is_edit(past));
        }
        // Through a pipe, two rounds without a ticket can be alike to the second.
        round.number().and_then(|number| self.ledger.ticket(number)).is_some_and(is_it)
    }

    fn add_saved(&mut self, mut record: Rc<Record>) {
        if self.is_repeat(&record) {
            return;
        }
        // A line that was added by hand may have no number, or one that has been given since.
        let needs_number = ticket(&record).is_some_and(|ticket| match ticket {
            Ticket::Unnumbered => true,
            Ticket::Number(number) => {
                record.rescued.is_some() && self.ledger.ticket(number).is_some()
            }
        });
        if needs_number {
            record = with_number(&record, self.ledger.last_ticket().saturating_add(1));
        }
        self.count(&record);
        self.saved.push(record);
    }

    fn count(&mut self, record: &Rc<Record>) {
        self.rescued.extend(record.rescued.clone());
        self.ledger.add(record);
    }

    /// After a change to the records that is not at their end.
    fn add_up_again(&mut self) {
        let ledger = Ledger::new(self.ledger.period.clone());
        let Self { saved, unsaved, .. } =
            mem::replace(self, Self { ledger, reserved: self.reserved, ..Self::default() });
        for record in saved {
            self.add_saved(record);
        }
        for record in unsaved {
            self.add_unsaved(record);
        }
    }
}

fn ticket(record: &Record) -> Option<Ticket> {
    record.round()?.ticket
}

fn with_number(record: &Record, number: TicketNumber) -> Rc<Record> {
    let mut record = record.clone();
    if let Entry::Round(round) = &mut record.entry {
        round.ticket = Some(Ticket::Number(number));
    }
    Rc::new(record)
}
