//! Which of the records that a kiosk has seen a file no longer has.

use std::collections::{HashMap, HashSet};
use std::mem::{self, Discriminant};
use std::rc::Rc;

use jiff::Timestamp;

use super::ledger::prize_key;
use super::record::{Entry, Record, TicketNumber, Time};
use crate::balloon::prize_names::PrizeKey;
use crate::play::name::NameKey;
use crate::play::round::GameKind;
use crate::stall::settings::Setting;

/// Something by which a round is still known after an edit. A number and a name are not enough,
/// since a kiosk that starts on an empty file gives its first guest ticket 1 too.
#[derive(PartialEq, Eq, Hash)]
enum Mark<'record> {
    Rescued(&'record str),
    TicketAt(TicketNumber, &'record Time),
    /// With the name if it has a ticket, whose number may have been given only as it was read.
    RoundAt(GameKind, &'record Time, Option<&'record str>),
}

/// What one of the owner's lines is about. Of those on one subject the last counts.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Name(NameKey),
    Setting(Discriminant<Setting>),
    Prize(PrizeKey),
}

/// Those of the records `seen` that are not `present`, as they were or edited, nor overruled there.
pub fn missing(seen: &[Rc<Record>], present: &[Rc<Record>]) -> Vec<Rc<Record>> {
    if seen.is_empty() {
        return Vec::new();
    }
    let mut unclaimed: HashMap<&Record, usize> = HashMap::new();
    for record in present {
        *unclaimed.entry(record).or_default() += 1;
    }
    let mut claim = |record: &Record| {
        let count = unclaimed.get_mut(record).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    };
    let is_present: Vec<bool> = seen.iter().map(|record| claim(record)).collect();
    let others: Vec<&Rc<Record>> = present.iter().filter(|record| claim(record)).collect();

    let mut by_mark: HashMap<Mark, Vec<usize>> = HashMap::new();
    let mut latest: HashMap<Subject, Timestamp> = HashMap::new();
    for (index, other) in others.iter().enumerate() {
        for mark in marks(other) {
            by_mark.entry(mark).or_default().push(index);
        }
        latest.extend(subject(other).zip(Some(other.time.moment)));
    }
    let mut edits: HashSet<usize> = HashSet::new();
    let mut missing: Vec<Rc<Record>> = Vec::new();
    for (record, is_present) in seen.iter().zip(is_present).rev() {
        if is_present {
            latest.extend(subject(record).zip(Some(Timestamp::MAX)));
            continue;
        }
        let is_overruled = subject(record)
            .is_some_and(|subject| latest.get(&subject) >= Some(&record.time.moment));
        let mut alike = marks(record).into_iter().filter_map(|mark| by_mark.get(&mark)).flatten();
        if !is_overruled && !alike.any(|&index| edits.insert(index)) {
            missing.push(Rc::clone(record));
        }
    }
    missing.reverse();
    missing
}

fn marks(record: &Record) -> Vec<Mark<'_>> {
    let Some(round) = record.round() else { return Vec::new() };
    let round_at = Mark::RoundAt(round.game, &record.time, round.ticket.map(|_| &*round.name));
    let ticket_at = round.number().map(|number| Mark::TicketAt(number, &record.time));
    [record.rescued.as_deref().map_or(round_at, Mark::Rescued)]
        .into_iter()
        .chain(ticket_at)
        .collect()
}

fn subject(record: &Record) -> Option<Subject> {
    match &record.entry {
        Entry::Hide { hide: name } | Entry::Show { show: name } => {
            Some(Subject::Name(NameKey::new(name)))
        }
        Entry::Set { set } => Some(Subject::Setting(mem::discriminant(set))),
        Entry::Recount(recount) => Some(Subject::Prize(prize_key(&recount.prize))),
        Entry::Round(_) | Entry::Void { .. } => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(second: u8, rest: &str) -> Rc<Record> {
        let version = if rest.contains("set") { 3 } else { 1 };
        Record::read(&format!(r#"{{"v":{version},"time":"2026-12-25T14:00:0{second}Z",{rest}}}"#))
            .unwrap()
            .into()
    }

    fn round(second: u8, name: &str, ticket: &str) -> Rc<Record> {
        line(
            second,
            &format!(
                r#""game":"hop","name":"{name}","points":1,"prizes":[],"finished":true,"ticket":{ticket}"#
            ),
        )
    }

    #[test]
    fn an_edited_round_is_not_missing_but_one_whose_number_and_name_another_has_is() {
        let seen = [
            round(1, "Asha", "1"),
            round(2, "Ben", "2"),
            round(3, "Cy", "3"),
            round(4, "Di", "null"),
            round(4, "Di", "null"),
        ];
        let present = [
            round(1, "Usha", "1"),
            round(9, "Ben", "2"),
            round(8, "Eve", "3"),
            round(4, "Dee", "null"),
        ];
        assert_eq!(missing(&seen, &present), seen[1..4]);
    }

    #[test]
    fn a_lost_setting_is_missing_only_if_the_file_has_no_later_word() {
        let take = |second: u8, take: u8| line(second, &format!(r#""set":{{"take":{take}}}"#));
        let seen = [take(2, 1), take(2, 2)];
        assert_eq!(missing(&seen, &[take(1, 9)]), seen);
        assert_eq!(missing(&seen, &seen[..1]), seen[1..]);
        assert_eq!(missing(&seen, &seen[1..]), []);
        assert_eq!(missing(&seen, &[take(3, 9)]), []);
    }
}
