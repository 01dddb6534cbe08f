//! One line of the score file.

use std::fmt::{self, Display};

use jiff::{Timestamp, ZonedDateTime};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use thiserror::Error;

use crate::play::round::{GameKind, RoundResult, Ticket, TicketNumber};
use crate::prize::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub time: Time,
    pub entry: Entry,
    /// Set if it came by way of a rescue file.
    pub rescue_id: Option<RescueId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Round(RoundResult),
    Amendment(Amendment),
}

/// What the owner can add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    /// A name to keep off every ranking.
    Hide(String),
    /// A name to show after all.
    Show(String),
    /// A ticket whose prizes are back in stock.
    Void(TicketNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RescueId(pub u64);

impl Display for RescueId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A moment, and the local time and offset that it was written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Time {
    pub moment: Timestamp,
    pub written: String,
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Unreadable {
    #[error("it is damaged")]
    Damaged,
    #[error("it is in format version {0}, which needs a newer carnival")]
    LaterVersion(u64),
}

/// The fields of every kind of line, in the order in which they are written.
///
/// Those that are a `Value` may be of any type, for in an older file they are just unknown fields.
#[derive(Default, Deserialize, Serialize)]
struct Fields {
    v: u64,
    time: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prizes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ticket: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescued: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hide: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    void: Option<Value>,
}

/// All that a line of any version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    v: u64,
}

/// False only for a line that is sure to be no amendment.
pub fn may_amend(line: &str) -> bool {
    // JSON can also spell a field's name with escapes.
    ["hide", "show", "void", "\\u"]
        .iter()
        .any(|sign| line.contains(sign))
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
            time: Time { moment, written },
            entry,
            rescue_id: None,
        }
    }

    pub fn read(line: &str) -> Result<Self, Unreadable> {
        let fields = serde_json::from_str(line).ok();
        fields
            .and_then(Self::from_fields)
            .ok_or_else(|| match serde_json::from_str(line) {
                // Version 2 may yet gain other kinds of line.
                Ok(Versioned { v }) if v > 2 || (v == 2 && !may_amend(line)) => {
                    Unreadable::LaterVersion(v)
                }
                _ => Unreadable::Damaged,
            })
    }

    /// The line, without its end.
    pub fn line(&self) -> serde_json::Result<String> {
        let mut fields = Fields {
            v: 1,
            time: self.time.written.clone(),
            rescued: self.rescue_id.map(|id| id.to_string().into()),
            ..Fields::default()
        };
        match self.entry.clone() {
            Entry::Amendment(Amendment::Hide(name)) => fields.hide = Some(name.into()),
            Entry::Amendment(Amendment::Show(name)) => {
                (fields.v, fields.show) = (2, Some(name.into()));
            }
            Entry::Amendment(Amendment::Void(number)) => {
                (fields.v, fields.void) = (2, Some(number.into()));
            }
            Entry::Round(round) => {
                fields.game = Some(round.game.word().to_owned());
                fields.name = Some(round.name);
                fields.points = Some(round.points);
                fields.won = (round.won != round.prizes).then(|| round.won.into());
                fields.prizes = Some(round.prizes);
                fields.finished = Some(round.finished);
                fields.ticket = round.ticket.map(|ticket| match ticket {
                    Ticket::Unnumbered => 0.into(),
                    Ticket::Numbered(number) => number.into(),
                });
            }
        }
        serde_json::to_string(&fields)
    }

    fn from_fields(fields: Fields) -> Option<Self> {
        let entry = match (fields.v, fields.game) {
            (1, Some(word)) => {
                let prizes = fields.prizes?;
                Entry::Round(RoundResult {
                    game: GameKind::ALL.into_iter().find(|game| game.word() == word)?,
                    name: fields.name?,
                    points: fields.points?,
                    won: typed(fields.won).unwrap_or_else(|| prizes.clone()),
                    prizes,
                    finished: fields.finished?,
                    ticket: typed(fields.ticket).map(|number| match number {
                        0 => Ticket::Unnumbered,
                        _ => Ticket::Numbered(number),
                    }),
                })
            }
            (1, None) => Entry::Amendment(Amendment::Hide(typed(fields.hide)?)),
            (2, None) => {
                let show = typed(fields.show).map(Amendment::Show);
                Entry::Amendment(show.or(typed(fields.void).map(Amendment::Void))?)
            }
            _ => return None,
        };
        let id = typed::<String>(fields.rescued).and_then(|id| u64::from_str_radix(&id, 16).ok());
        Some(Self {
            time: Time {
                moment: fields.time.parse().ok()?,
                written: fields.time,
            },
            entry,
            rescue_id: id.map(RescueId),
        })
    }
}

fn typed<T: DeserializeOwned>(field: Option<Value>) -> Option<T> {
    serde_json::from_value(field?).ok()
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
        Record::at(
            &"2026-12-25T14:03:11.75+05:30[+05:30]".parse().unwrap(),
            entry,
        )
    }

    #[test]
    fn both_kinds_of_line_are_written_and_read_in_version_1() {
        let round = record(Entry::Round(result("Asha", 8, &["dog", "kitkat", "pen"])));
        for (record, line) in [
            (round, ROUND),
            (
                record(Entry::Amendment(Amendment::Hide("Rude \"One\"".to_owned()))),
                HIDE,
            ),
        ] {
            assert_eq!(record.line().unwrap(), line);
            assert_eq!(Record::read(line), Ok(record));
        }
    }

    #[test]
    fn every_line_of_the_fixtures_is_written_as_it_was_read() {
        let fixtures = [
            include_str!("../../../tests/fixtures/scores-v1.jsonl"),
            include_str!("../../../tests/fixtures/scores-v2.jsonl"),
        ];
        for line in fixtures.concat().lines() {
            assert_eq!(Record::read(line).unwrap().line().unwrap(), line);
        }
    }

    #[test]
    fn unknown_fields_are_ignored() {
        let extended = ROUND.replace(
            '}',
            r#","stall":{"row":[1]},"hide":false,"won":true,"ticket":"A7"}"#,
        );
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
            assert_eq!(
                Record::read(&ROUND.replace(good, bad)),
                Err(Unreadable::Damaged),
                "{bad}"
            );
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
