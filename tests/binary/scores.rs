//! `scores`, and what games leave in the score file.

use std::fmt::Write;
use std::fs;

use jiff::{Timestamp, ToSpan};

use crate::support::{BALLOON, HOP, Run, User, assert_has, assert_lacks, sample};

fn round(time: Timestamp, name: &str, points: usize) -> String {
    format!(
        r#"{{"v":1,"time":"{time}","game":"hop","name":"{name}","points":{points},"prizes":["Panda"],"finished":true}}"#
    )
}

#[test]
fn today_leaves_out_other_days() {
    let user = User::new();
    let now = Timestamp::now();
    user.write_scores(
        [round(now - 14.hours(), "Yesterday", 5), round(now - 10.hours(), "Today", 1)].join("\n"),
    );
    for flags in ["", "--csv"] {
        let today = user.run(&format!("scores {flags}"), "").success();
        assert_has(&today, "Today");
        assert_lacks(&today, "Yesterday");
        assert_has(&user.run(&format!("scores --all {flags}"), "").success(), "Yesterday");
    }
    user.write_scores(round(now - 14.hours(), "Yesterday", 5));
    assert_has(&user.run("scores", "").success(), "No rounds were played today. Add --all");
}

#[test]
fn hiding_a_name_appends_a_line_lets_the_eleventh_in_and_keeps_the_stock() {
    let user = User::new();
    let mut before = String::new();
    for points in 1..=11 {
        writeln!(before, "{}", round(Timestamp::now(), &format!("Name{points:02}"), points))
            .unwrap();
    }
    user.write_scores(&before);
    assert_lacks(&user.run("scores", "").success(), "Name01");

    assert_has(
        &user.run("scores --hide NAME11", "").success(),
        "The prizes of its 1 round still count.",
    );
    let report = user.run("scores", "").success();
    assert_lacks(&report, "Name11");
    for wanted in ["10. Name01", "11 rounds played", "Panda  11"] {
        assert_has(&report, wanted);
    }
    assert!(fs::read_to_string(user.scores()).unwrap().starts_with(&before));
    assert_has(&user.run("scores --hide Nobody", "").success(), "check the spelling");
    assert_has(
        &Run::of(user.carnival("scores --hide").arg(" "), b"").err,
        "the name is empty; type at least one character",
    );
}

#[test]
fn no_file_yet_is_no_error_and_makes_none() {
    let user = User::new();
    assert_has(&user.run("scores", "").success(), "No scores yet");
    let csv = user.run("scores --csv", "");
    assert_eq!((csv.code, csv.out.as_str()), (Some(0), "time,game,name,points,prizes,finished\n"));
    assert!(!user.scores().exists());
}

#[test]
fn a_plain_game_records_its_rounds_when_asked_to() {
    let user = User::new();
    user.write_scores("");
    let play = |command: &str, input: &str| {
        Run::of(user.carnival(command).arg("--scores").arg(user.scores()), input.as_bytes())
    };
    assert_eq!(play(BALLOON, &sample("balloon.in")).success(), sample("balloon.out"));
    play(&format!("{BALLOON} --play-bonus"), &(sample("balloon.in") + "3 3\n1 9\n4 4\n")).success();
    play(HOP, &sample("hop.in")).success();
    assert_eq!(play(HOP, "\n\n\ninteger\n20\n").code, Some(1));
    assert_eq!(play(HOP, "\n\n").code, Some(1));
    assert_eq!(
        user.rounds(),
        [
            "balloon Player1 8 [dog,kitkat,pen] true",
            "balloon Player1 8 [dog,kitkat,pen] true",
            "bonus Player1 6330 [] true",
            "hop Player 3 [Jerry,Donald Duck,Mickey Mouse] true",
            "hop Player 1 [Jerry] false",
        ]
    );
}

#[test]
fn a_file_that_cannot_be_used_is_refused_before_play() {
    let user = User::new();
    fs::write(user.file("utf16"), b"\xff\xfe{\0").unwrap();
    for (path, cause) in
        [("", "not a regular file"), ("utf16", "save it as UTF-8"), ("no/folder", "os error")]
    {
        let refusal = Run::of(user.carnival("hop --scores").arg(user.file(path)), b"").refusal();
        assert_has(&refusal, "cannot use the score file");
        assert_has(&refusal, cause);
    }
}

#[test]
fn a_prize_is_one_prize_however_it_is_spelled() {
    let user = User::new();
    let won = |prize: &str| round(Timestamp::now(), "Asha", 1).replace("Panda", prize) + "\n";
    user.write_scores(["Teddy Bear", "teddy bear", "TEDDY-BEAR"].map(won).concat());
    assert_has(&user.run("scores", "").success(), "went out: 3\n    Teddy Bear  3\n");
}
