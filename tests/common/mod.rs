//! What the tests of the binary and the simulated ones share.

#![allow(dead_code, reason = "each of the two uses a part")]

pub mod emulator;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

pub const BALLOON: &str = "balloon --board tests/samples/balloon.board";
pub const HOP: &str = "hop --script tests/samples/hop.script";

pub const CODE: &str = "24681357";
pub const GREETING: &str = "Type your name to play";
pub const DOG_WON: &str = "Asha\ndog cat kitkat snickers pen\n4 4\ndog\n";
pub const OWNER: &str = "Owner: what next?";
pub const HOP_KIOSK: &str = "hop --kiosk --prizes fair.csv --script luck";

/// Only a test that has hung waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(45);

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(in_project("tests/samples").join(name)).unwrap()
}

/// The sample's wish list, shots and guesses, which win a dog, a kitkat and a pen for 8 points.
pub fn sample_round() -> String {
    sample("balloon.in").split_inclusive('\n').skip(2).collect()
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}

pub fn column(database: &Connection, sql: &str) -> Vec<String> {
    let mut query = database.prepare(sql).unwrap();
    query.query_map((), |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// The name, six Enters for the game, and one to finish.
pub fn hops(name: &str) -> String {
    format!("{name}{}", "\n".repeat(8))
}

/// Each round of a fair, without its time.
pub fn rounds(fair: &Path) -> Vec<String> {
    column(
            &Connection::open(fair).unwrap(),
            "SELECT format('%s %s %d [%s] %s', game, name, points,
                 iif(plain, (SELECT group_concat(value) FROM json_each(won)), (SELECT group_concat(name) FROM piece WHERE round = round.id)),
                 iif(finished, 'true', 'false'))
             FROM round ORDER BY id",
        )
}

/// Each ticket of a CSV by its number, name, prizes and any unusual state.
pub fn tickets(csv: &str) -> Vec<String> {
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap);
    rows.map(|row| [&row[0], &row[3], &row[4], &row[5]].join(" ").replace(" issued", "")).collect()
}
