//! The score files of earlier releases, and their way into a fair.
//!
//! Each folder of `tests/fixtures/releases` has the files that its commit wrote, and the `views`
//! of them. Those of a score file are what 5c700ad gave once it had merged the rescued rounds.

use std::fs;
use std::path::PathBuf;

use crate::stall::{import, stall, stock, tickets};
use crate::support::{HOP_KIOSK, Run, User, assert_has, assert_lacks, hops, in_project};

const OLD: &str = "fair.scores.jsonl";

/// Every view of all days, as text and as CSV, by the clock that the fixtures were written by.
pub fn views(user: &User, flags: &str) -> String {
    let views = ["--all", "--all --tickets", "--stock", "--hidden"];
    let commands = views
        .iter()
        .flat_map(|view| ["", "--csv"].map(|csv| format!("scores {flags} {view} {csv}")));
    let view = |command: String| {
        let view = Run::of(user.at_home(&command).env("TZ", "IST-5:30"), b"").success();
        if command.ends_with("--csv") { with_fewest_quotes(&view) } else { view }
    };
    commands.map(view).collect()
}

/// The same cells as the releases wrote them, with no quotes for a semicolon.
fn with_fewest_quotes(table: &str) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    reader.into_records().for_each(|record| writer.write_record(&record.unwrap()).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Where a release would have put the rescue file with this ending.
fn rescue_file(user: &User, ending: &str) -> PathBuf {
    let path = user.file("").canonicalize().unwrap().join(OLD);
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let checksum = path.as_os_str().as_encoded_bytes().iter().fold(0xcbf2_9ce4_8422_2325, step);
    fs::create_dir_all(user.file("carnival/rescue")).unwrap();
    user.file(&format!("carnival/rescue/{checksum:016x}{ending}"))
}

/// A user who has the files of that release, and its views.
pub fn with_files_of(release: &str) -> (User, String) {
    let (user, folder) = (stall(""), in_project("tests/fixtures/releases").join(release));
    for entry in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        let place =
            name.strip_prefix("rescue").map_or(user.file(&name), |it| rescue_file(&user, it));
        fs::copy(entry.path(), place).unwrap();
    }
    let views = user.read("views");
    (user, views)
}

fn round(second: u8, name: &str, rest: &str) -> String {
    format!(
        r#"{{"v":1,"time":"2026-12-25T14:00:{second:02}Z","game":"hop","name":"{name}","points":1,"prizes":["Kite"],"finished":true,{rest}}}"#
    ) + "\n"
}

#[test]
fn every_view_of_each_releases_files_is_the_same_before_and_after_the_take_over() {
    for (release, flags, rounds) in [
        ("1a7c464", "--scores fair.scores.jsonl", 9),
        ("e84ec98", "--prizes fair.csv", 10),
        ("5b4fc79", "--prizes fair.csv", 13),
        ("5c700ad", "--prizes fair.csv", 15),
    ] {
        let (user, expected) = with_files_of(release);
        let (before, old) = (user.files(), user.read(OLD));
        assert_eq!(views(&user, flags), expected, "{release}");
        assert_eq!(user.files(), before);

        let said = user.run_at_home(&format!("kiosk {flags}"), "").err;
        assert_has(&said, &format!("took over {rounds} rounds from {OLD}, played from 2026-12-3"));
        user.run_at_home(&format!("kiosk {flags}"), "").success();
        assert_eq!(user.read(OLD), old);
        let after = user.files();
        for flags in [flags, "--scores fair.carnival"] {
            assert_eq!(views(&user, flags), expected, "{release}");
        }
        assert_eq!(user.files(), after);
    }
}

#[test]
fn the_settings_and_the_run_of_tickets_go_on() {
    let (user, _) = with_files_of("5c700ad");
    let said = user.run_at_home(HOP_KIOSK, &hops("Ida")).out;
    assert_has(&said, "You can take home 1 prize");
    assert_has(&said, "Ticket 15, Ida");
}

#[test]
fn a_void_takes_over_too_and_brings_the_prizes() {
    let (user, _) = with_files_of("e84ec98");
    assert_has(
        &user.run_at_home("scores --prizes fair.csv --void 5", "").err,
        "took over 10 rounds",
    );
    let count = user.run_at_home("scores --scores fair.carnival --stock --csv", "").success();
    assert_has(&count, "Kite,6,");
}

#[test]
fn a_count_of_a_prize_that_had_no_limit_is_the_owners_from_then_on() {
    let user = stall("Kite,50,");
    let count =
        r#"{"v":3,"time":"2026-12-25T14:00:00Z","prize":"Kite","left":3,"stock":3,"sheet":null}"#;
    user.write(OLD, count);
    user.run_at_home(HOP_KIOSK, "");
    assert_has(&import(&user, "Kite,50,40").err, "Kite with 3 left (the sheet has 40)");
}

#[test]
fn a_journal_follows_a_file_that_was_moved() {
    let (user, expected) = with_files_of("5b4fc79");
    fs::rename(rescue_file(&user, "-journal.jsonl"), user.file("carnival/rescue/0-journal.jsonl"))
        .unwrap();
    let label =
        user.read("carnival/rescue/0-journal.jsonl").replace("/tmp/fair/", "/no/such/folder/");
    user.write("carnival/rescue/0-journal.jsonl", label);
    assert_eq!(views(&user, "--prizes fair.csv"), expected);
}

#[test]
fn rescued_rounds_count_once_and_come_back_to_no_later_fair_of_their_name() {
    let (lost, rescued) =
        (round(1, "Asha", r#""ticket":1"#), round(2, "Ben", r#""ticket":0,"rescued":"b""#));
    for has_score_file in [true, false] {
        let user = stall("Kite,50,9");
        fs::write(rescue_file(&user, "-journal.jsonl"), lost.clone() + &rescued).unwrap();
        if has_score_file {
            user.write(OLD, lost.clone() + &rescued.replace(":0,", ":2,"));
        }
        assert_has(&user.run_at_home(HOP_KIOSK, "").err, "took over 2 rounds");
        assert_eq!(tickets(&user, OLD), ["1 Asha Kite", "2 Ben Kite"]);

        fs::remove_file(user.file("fair.carnival")).unwrap();
        assert_eq!(fs::remove_file(user.file(OLD)).is_ok(), has_score_file);
        assert_lacks(&user.run_at_home(HOP_KIOSK, "").success(), "Asha");
    }
}

#[test]
fn a_line_that_cannot_be_read_is_reported_and_its_number_is_not_given_again() {
    let user = stall("Kite,50,9");
    let lines = [
        round(1, "Asha", r#""ticket":1"#),
        round(2, "Ben", r#""ticket":"2""#),
        round(3, "Cy", r#""ticket":3"#),
    ];
    user.write(OLD, &lines.concat()[..lines.concat().len() - 20]);
    let run = user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Di"));
    assert_has(
        &run.err,
        r#"line 2: its round counts, but without "ticket", which has a value of the wrong type"#,
    );
    assert_has(&run.err, "line 3: skipped, because it is damaged");
    assert_eq!(tickets(&user, OLD), ["1 Asha Kite", "4 Di Kite"]);
    assert_eq!(stock(&user), "Kite,9,3,6");
}

#[test]
fn of_a_number_that_stands_twice_the_later_is_voided_and_a_zero_gets_a_number() {
    let user = stall("Kite,50,9");
    let lines = [(1, "Asha", 1), (1, "Asha", 1), (2, "Ben", 1), (3, "Cy", 0)];
    user.write(
        OLD,
        lines.map(|(second, name, it)| round(second, name, &format!(r#""ticket":{it}"#))).concat(),
    );
    let reply = user.run_at_home("scores --prizes fair.csv --void 1", "").out;
    assert_eq!(reply, "Ticket 1 of Ben is void. Back in stock: Kite.\n");
    assert_eq!(tickets(&user, OLD), ["1 Asha Kite", "1 Ben Kite void", "2 Cy Kite"]);
}

#[test]
fn what_an_older_program_adds_later_is_told_and_not_counted() {
    let user = stall("Kite,50,9");
    user.write(OLD, round(1, "Asha", r#""ticket":1"#));
    user.run_at_home(HOP_KIOSK, "");
    user.write(OLD, user.read(OLD) + &round(2, "Ben", r#""ticket":2"#));
    for command in [HOP_KIOSK, "scores --all --scores fair.carnival"] {
        let run = user.run_at_home(command, "");
        assert_has(&run.err, "fair.scores.jsonl has lines that fair.carnival does not count");
        assert_lacks(&run.out, "Ben");
    }
}

#[test]
fn kiosks_that_start_at_once_take_over_once() {
    let (user, expected) = with_files_of("5c700ad");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let run = user.run_at_home(HOP_KIOSK, "");
                assert_eq!(run.code, Some(0), "{}", run.err);
            });
        }
    });
    assert_eq!(views(&user, "--scores fair.carnival"), expected);
    assert!(!user.file("fair-2.carnival").exists());
}

#[cfg(unix)]
#[test]
fn a_rescue_file_that_goes_between_its_listing_and_its_reading_stops_no_start() {
    let (user, expected) = with_files_of("5c700ad");
    std::os::unix::fs::symlink("gone", rescue_file(&user, "-gone.jsonl")).unwrap();
    assert_has(&user.run_at_home(HOP_KIOSK, "").err, "took over 15 rounds");
    assert_eq!(views(&user, "--scores fair.carnival"), expected);
}
