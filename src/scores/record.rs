//! One line of the score file, version 1.

use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::prize::Points;
use crate::scores::{GameKind, RoundResult};

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub time: Time,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Round(RoundResult),
    /// A name to keep off every ranking.
    Hide(String),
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

/// The fields of both kinds of line, in the order in which they are written.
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
    /// Of any type here, because on a round's line it is just another unknown field.
    #[serde(skip_serializing_if = "Option::is_none")]
    hide: Option<serde_json::Value>,
}

/// All that a line of any version is sure to have.
#[derive(Deserialize)]
struct Versioned {
    v: u64,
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
        }
    }

    pub fn read(line: &str) -> Result<Self, Unreadable> {
        let fields = serde_json::from_str::<Fields>(line)
            .ok()
            .filter(|fields| fields.v == VERSION);
        fields
            .and_then(Self::from_fields)
            .ok_or_else(|| match serde_json::from_str(line) {
                Ok(Versioned { v }) if v > VERSION => Unreadable::LaterVersion(v),
                _ => Unreadable::Damaged,
            })
    }

    /// False only for a line that is sure not to hide a name.
    pub fn may_hide(line: &str) -> bool {
        // JSON can also spell a field's name with escapes.
        line.contains("hide") || line.contains("\\u")
    }

    /// The line, without its end.
    pub fn line(&self) -> serde_json::Result<String> {
        let stamp = Fields {
            v: VERSION,
            time: self.time.written.clone(),
            ..Fields::default()
        };
        serde_json::to_string(&match self.entry.clone() {
            Entry::Hide(name) => Fields {
                hide: Some(name.into()),
                ..stamp
            },
            Entry::Round(result) => Fields {
                game: Some(result.game.word().to_owned()),
                name: Some(result.name),
                points: Some(result.points),
                prizes: Some(result.prizes),
                finished: Some(result.finished),
                ..stamp
            },
        })
    }

    fn from_fields(fields: Fields) -> Option<Self> {
        let entry = match fields.game {
            None => Entry::Hide(fields.hide?.as_str()?.to_owned()),
            Some(word) => Entry::Round(RoundResult {
                game: GameKind::ALL.into_iter().find(|game| game.word() == word)?,
                name: fields.name?,
                points: fields.points?,
                prizes: fields.prizes?,
                finished: fields.finished?,
            }),
        };
        Some(Self {
            time: Time {
                moment: fields.time.parse().ok()?,
                written: fields.time,
            },
            entry,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::scores::testing::result;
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
            (record(Entry::Hide("Rude \"One\"".to_owned())), HIDE),
        ] {
            assert_eq!(record.line().unwrap(), line);
            assert_eq!(Record::read(line), Ok(record));
        }
    }

    #[test]
    fn unknown_fields_are_ignored() {
        let extended = ROUND.replace('}', r#","stall":{"row":[1]},"hide":false}"#);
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
