//! `scores`, and what games leave in the fair.

use std::fmt::Write;

use jiff::{Timestamp, ToSpan};

use crate::kiosk::{kiosk, recorded};
use crate::support::{BALLOON, HOP, Run, User, assert_has, assert_lacks, sample, visit};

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
fn a_day_runs_from_local_midnight_to_local_midnight() {
    let user = User::new();
    let rounds = [
        ("2026-12-24T18:29:59Z", "Before"),
        ("2026-12-24T18:30:00Z", "First"),
        ("2026-12-25T18:29:59Z", "Last"),
        ("2026-12-25T18:30:00Z", "After"),
    ];
    user.write_scores(rounds.map(|(time, name)| round(time.parse().unwrap(), name, 1)).join("\n"));
    let mut command = user.carnival("scores --date 2026-12-25 --csv");
    let day = Run::of(command.env("TZ", "IST-5:30"), b"").success();
    assert_eq!(rounds.map(|(_, name)| day.contains(name)), [false, true, true, false]);
}

#[test]
fn hiding_a_name_lets_the_eleventh_in_and_keeps_the_stock() {
    let user = User::new();
    let mut before = String::new();
    for points in 1..=11 {
        writeln!(before, "{}", round(Timestamp::now(), &format!("Name{points:02}"), points))
            .unwrap();
    }
    user.write_scores(&before);
    assert_lacks(&user.run("scores", "").success(), "Name01");

    assert_has(&user.run("scores --hide NAME11", "").out, "The prizes of its 1 round still count.");
    let report = user.run("scores", "").success();
    assert_lacks(&report, "Name11");
    for wanted in ["10. Name01", "11 rounds played", "Panda  11"] {
        assert_has(&report, wanted);
    }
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
    assert!(!user.fair().exists());
}

#[test]
fn a_plain_game_records_its_rounds_when_asked_to() {
    let user = User::new();
    let play = |command: &str, input: &str| {
        Run::of(user.carnival(command).arg("--scores").arg(user.fair()), input.as_bytes())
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
fn a_prize_is_one_prize_however_it_is_spelled() {
    let user = User::new();
    let won = |prize: &str| round(Timestamp::now(), "Asha", 1).replace("Panda", prize) + "\n";
    user.write_scores(["Teddy Bear", "teddy bear", "TEDDY-BEAR"].map(won).concat());
    assert_has(&user.run("scores", "").success(), "went out: 3\n    Teddy Bear  3\n");
}

#[test]
fn no_owners_command_creates_a_fair() {
    let user = User::new();
    for action in ["--hide X", "--show X", "--void 1"] {
        assert_eq!(
            user.run_at_home(&format!("scores {action} --scores typo"), "").refusal(),
            "carnival: there is no fair typo; give the --prizes or --scores that the kiosk has\n"
        );
        user.run(&format!("scores {action}"), "").refusal();
    }
    for view in ["--tickets", "--stock", "--hidden", "--export out.csv"] {
        let run = user.run_at_home(&format!("scores {view} --scores typo"), "");
        assert_has(&(run.out + &run.err), "No scores yet");
    }
    assert!(!user.file("typo").exists() && !user.fair().exists());
}

#[test]
fn only_a_first_try_at_the_bonus_round_is_recorded() {
    let user = User::new();
    let input = sample("balloon.in").replace("2\nPlayer1 Player1", "3\nA A A")
        + "4 4\n3 3\n1 9\n3 3\n1 9\n4 4\n";
    let mut command = user.carnival(&format!("{BALLOON} --play-bonus --scores"));
    assert_has(
        &Run::of(command.arg(user.fair()), input.as_bytes()).success(),
        "You won the bonus round",
    );
    assert_eq!(user.rounds(), [recorded("A"), "bonus A 810 [] true".to_owned()]);
}

#[test]
fn an_unknown_time_zone_gets_a_notice() {
    let user = User::new();
    for command in ["hop --kiosk", "scores"] {
        let run = Run::of(user.carnival(command).env("TZ", "Asia/Nowhere"), b"");
        assert_eq!(
            run.err,
            "carnival: TZ=\"Asia/Nowhere\" is not a known time zone, so days follow UTC\n"
        );
    }
}

#[test]
fn a_name_is_one_name_however_it_is_written() {
    let user = User::new();
    let visits = ["José", "Jose\u{301}", "\u{200f}JOSÉ\u{200b}"].map(visit).concat();
    let said = user.run(&kiosk(), format!("\u{200b}\u{3164}\n{visits}")).success();
    assert_has(&said, "Invalid input: the name is empty");
    assert_eq!(said.matches("Your rank today: 1 of 1").count(), 3);
    assert_lacks(&said, "\u{200f}");
    assert_has(&user.run("scores --hide jose\u{301}", "").success(), "its 3 rounds");

    let input = sample("balloon.in").replace("Player1 Player1", "José Jose\u{301}");
    assert_has(&user.run(BALLOON, input).success(), "Maximum Points = 6330");
}

#[test]
fn the_widest_name_keeps_the_top_ten_within_80_columns() {
    let user = User::new();
    user.run(&kiosk(), visit(&"漢".repeat(40))).success();
    let report = user.run("scores", "").success();
    let line = report.lines().find(|line| line.contains('漢')).unwrap();
    assert!(
        line.ends_with("8 points, 3 prizes")
            && line.chars().count() + line.matches('漢').count() < 80,
        "{line}"
    );
}

#[cfg(unix)]
#[test]
fn the_data_folder_is_closed_to_other_users() {
    use std::os::unix::fs::PermissionsExt;

    let user = User::new();
    Run::of(user.carnival("hop --kiosk").env("XDG_DATA_HOME", user.file("share")), b"").success();
    let mode = |folder: &str| user.file(folder).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["share", "share/carnival"].map(mode), [0o700; 2]);
}
