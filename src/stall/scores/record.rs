//! One line of the score file. Fields are written in the order in which they are declared.

use jiff::{Timestamp, ZonedDateTime};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::play::name::shown_up_to;
use crate::play::round::{GameKind, RoundResult, Score};
use crate::prize::Points;
use crate::stall::settings::{Recount, Setting};

/// Counted from 1 in each score file.
pub type TicketNumber = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(from = "u64", into = "u64")]
pub enum Ticket {
    /// It has yet to reach the score file, which alone can give it a number. A file spells it 0.
    Unnumbered,
    Number(TicketNumber),
}

impl From<u64> for Ticket {
    fn from(written: u64) -> Self {
        if written == 0 { Self::Unnumbered } else { Self::Number(written) }
    }
}

impl From<Ticket> for u64 {
    fn from(ticket: Ticket) -> Self {
        match ticket {
            Ticket::Unnumbered => 0,
            Ticket::Number(number) => number,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Record {
    v: u64,
    pub time: Time,
    #[serde(flatten)]
    pub entry: Entry,
    /// The id of a round that came by way of a rescue file.
    #[serde(default, deserialize_with = "lenient", skip_serializing_if = "Option::is_none")]
    pub rescued: Option<Box<str>>,
    /// Whether it was put back into a file with a damaged line, which may be its original.
    #[serde(default, deserialize_with = "lenient", skip_serializing_if = "Option::is_none")]
    pub copy: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Entry {
    Round(Round),
    /// A name to keep off every ranking.
    Hide {
        hide: String,
    },
    /// A name to show after all.
    Show {
        show: String,
    },
    /// A ticket whose prizes are back in stock.
    Void {
        void: TicketNumber,
    },
    Set {
        set: Setting,
    },
    Recount(Recount),
}

impl Entry {
    /// The version of the format that brought this kind of line.
    fn version(&self) -> u64 {
        match self {
            Self::Round(_) | Self::Hide { .. } => 1,
            Self::Show { .. } | Self::Void { .. } => 2,
            Self::Set { .. } | Self::Recount(_) => 3,
        }
    }
}

/// A round's result, and what went home.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Round {
    pub game: GameKind,
    /// Any text, since it may come from a file.
    pub name: String,
    pub points: Points,
    /// What went out.
    pub prizes: Vec<String>,
    pub finished: bool,
    /// All that was won, if that is not what went out.
    #[serde(default, deserialize_with = "lenient", skip_serializing_if = "Option::is_none")]
    won: Option<Vec<String>>,
    #[serde(default, deserialize_with = "lenient", skip_serializing_if = "Option::is_none")]
    pub ticket: Option<Ticket>,
}

impl From<RoundResult> for Round {
    fn from(result: RoundResult) -> Self {
        Self {
            game: result.game,
            name: result.name.to_string(),
            points: result.points,
            prizes: result.won,
            finished: result.finished,
            won: None,
            ticket: None,
        }
    }
}

impl Round {
    /// Makes `prizes` all that goes out, on a ticket if there are any.
    pub fn send_home(&mut self, prizes: Vec<String>) {
        self.ticket = (!prizes.is_empty()).then_some(Ticket::Unnumbered);
        self.won = Some(self.won().to_vec()).filter(|won| *won != prizes);
        self.prizes = prizes;
    }

    pub fn won(&self) -> &[String] {
        self.won.as_ref().unwrap_or(&self.prizes)
    }

    /// The number on its ticket, once it has one.
    pub fn number(&self) -> Option<TicketNumber> {
        match self.ticket? {
            Ticket::Unnumbered => None,
            Ticket::Number(number) => Some(number),
        }
    }

    /// What went out, made safe for a terminal.
    pub fn shown_prizes(&self) -> Vec<String> {
        self.prizes.iter().map(|prize| shown_prize(prize)).collect()
    }

    pub fn score(&self) -> Score {
        Score { points: self.points, prizes: self.won().len() }
    }

    pub fn is_ranked(&self) -> bool {
        self.finished && self.score().counts()
    }
}

/// A moment, and the local time and offset that it was written in.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time {
    pub moment: Timestamp,
    pub written: Box<str>,
}

impl TryFrom<String> for Time {
    type Error = jiff::Error;

    fn try_from(written: String) -> Result<Self, jiff::Error> {
        let moment = written.parse()?;
        Ok(Self { moment, written: written.into() })
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.written.into()
    }
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unreadable {
    #[error("it is damaged")]
    Damaged,
    #[error("it is in format version {0}, which needs a newer carnival")]
    LaterVersion(u64),
}

/// Whether a line looks like a record of some version, or like what a crash has left of one.
pub fn may_be_record(line: &str) -> bool {
    const START: &str = r#"{"v":"#;
    let has = |field: &str| line.contains(field);
    has(START) || (has(r#""v""#) && has(r#""time""#)) || (line.len() > 1 && START.starts_with(line))
}

impl Record {
    pub fn now(entry: Entry) -> Self {
        Self::at(&ZonedDateTime::now(), entry)
    }

    pub fn at(now: &ZonedDateTime, entry: Entry) -> Self {
        let written = now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string();
        // Whole seconds, as anyone who reads the line will get.
        let moment = written.parse().unwrap_or(now.timestamp());
        Self {
            v: entry.version(),
            time: Time { moment, written: written.into() },
            entry,
            rescued: None,
            copy: None,
        }
    }

    pub fn read(line: &str) -> Result<Self, Unreadable> {
        match serde_json::from_str::<Self>(line) {
            Ok(record) if record.v == record.entry.version() => return Ok(record),
            _ => {}
        }
        let fields: Value = serde_json::from_str(line).unwrap_or_default();
        let has_any = |names: [&str; 2]| names.iter().any(|name| fields.get(name).is_some());
        Err(match fields["v"].as_u64() {
            Some(2) if has_any(["show", "void"]) => Unreadable::Damaged,
            Some(3) if has_any(["set", "left"]) => Unreadable::Damaged,
            // A version may yet gain other kinds of line.
            Some(v @ 2..) => Unreadable::LaterVersion(v),
            _ => Unreadable::Damaged,
        })
    }

    /// The line, without its end.
    pub fn line(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    pub fn round(&self) -> Option<&Round> {
        match &self.entry {
            Entry::Round(round) => Some(round),
            _ => None,
        }
    }
}

/// To an older file a newer field is an unknown one, so it may hold anything.
fn lenient<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    field: D,
) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(field)?).ok())
}

/// A prize's name made safe for a terminal. Any that a sheet can hold is whole, with all its accents.
pub fn shown_prize(prize: &str) -> String {
    shown_up_to(prize, 400)
}
#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::stall::scores::testing::result;
    use crate::testing::{damaged, seeded};

    const ROUND: &str = r#"{"v":1,"time":"2026-12-25T14:03:11+05:30","game":"balloon","name":"Asha","points":8,"prizes":["dog","kitkat","pen"],"finished":true}"#;
    const HIDE: &str = r#"{"v":1,"time":"2026-12-25T14:03:11+05:30","hide":"Rude \"One\""}"#;

    fn record(entry: Entry) -> Record {
        Record::at(&"2026-12-25T14:03:11.75+05:30[+05:30]".parse().unwrap(), entry)
    }

    #[test]
    fn both_kinds_of_line_are_written_and_read_in_version_1() {
        let round = record(Entry::Round(result("Asha", 8, &["dog", "kitkat", "pen"])));
        for (record, line) in
            [(round, ROUND), (record(Entry::Hide { hide: "Rude \"One\"".to_owned() }), HIDE)]
        {
            assert_eq!(record.line().unwrap(), line);
            assert_eq!(Record::read(line), Ok(record));
        }
    }

    #[test]
    fn every_line_of_the_fixtures_is_written_as_it_was_read() {
        let fixtures = [
            include_str!("../../../tests/fixtures/scores-v1.jsonl"),
            include_str!("../../../tests/fixtures/scores-v2.jsonl"),
            include_str!("../../../tests/fixtures/scores-v3.jsonl"),
        ];
        for line in fixtures.concat().lines() {
            assert_eq!(Record::read(line).unwrap().line().unwrap(), line);
        }
    }

    #[test]
    fn unknown_fields_are_ignored() {
        let extended =
            ROUND.replace('}', r#","stall":{"row":[1]},"hide":false,"won":true,"ticket":"A7"}"#);
        assert_eq!(Record::read(&extended), Ok(Record::read(ROUND).unwrap()));
    }

    #[test]
    fn a_later_version_is_told_from_damage_whatever_its_shape() {
        for line in [&ROUND.replace("\"v\":1", "\"v\":2"), r#"{"v":2,"time":17}"#] {
            assert_eq!(Record::read(line), Err(Unreadable::LaterVersion(2)));
        }
        for (good, bad) in [
            ("\"v\":1", "\"v\":0"),
            ("+05:30", ""),
            ("balloon", "darts"),
            (":8", ":8.5"),
            ("name", "nom"),
            ("}", ""),
        ] {
            assert_eq!(Record::read(&ROUND.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn whatever_can_be_read_can_be_written_and_read_again(line in damaged(ROUND.as_bytes())) {
            if let Ok(record) = Record::read(&String::from_utf8_lossy(&line)) {
                prop_assert_eq!(Record::read(&record.line().unwrap()), Ok(record));
            }
        }
    }
}
