//! The `text` and `picture` displays through pipes.

use std::fs;

use crate::samples::GAMES;
use crate::support::{BALLOON, Run, User, assert_lacks, run, sample};

#[test]
fn every_display_plays_the_samples_and_shows_each_transcript_line_intact() {
    for (game, command) in GAMES {
        for display in ["text", "picture"] {
            let shown =
                run(&format!("{command} --display {display}"), sample(&format!("{game}.in")))
                    .success();
            let mut lines = shown.lines();
            for wanted in sample(&format!("{game}.out")).lines() {
                assert!(lines.any(|line| line == wanted), "{display} lacks {wanted:?}");
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn a_picture_in_another_locale_is_ascii_but_for_the_transcripts_dashes() {
    for (game, command) in GAMES {
        let mut command = User::new().carnival(&format!("{command} --display picture"));
        let shown =
            Run::of(command.env("LC_ALL", "C"), sample(&format!("{game}.in")).as_bytes()).success();
        assert!(shown.replace('–', "").is_ascii(), "{shown}");
    }
}

#[test]
fn pipes_get_colour_only_on_request() {
    let shown = |flags: &str| run(&format!("{BALLOON} {flags}"), sample("balloon.in")).success();
    assert_lacks(&shown("--display text"), "\x1b");
    assert_lacks(&shown("--display picture"), "\x1b");
    assert!(shown("--display picture --color always").contains("\x1b[32mYou won dog\x1b[0m\n"));
    assert_eq!(shown("--color always"), sample("balloon.out"));
}

#[test]
fn boards_that_differ_only_where_nobody_has_shot_draw_the_same_bytes() {
    let (board, input) = (sample("balloon.board"), sample("balloon.in"));
    let mut cells: Vec<&str> = board.lines().skip(1).flat_map(str::split_whitespace).collect();
    let is_shot =
        |place: &usize| input.lines().any(|line| line == format!("{} {}", place / 10, place % 10));
    let whole: Vec<usize> = (0..100).filter(|place| !is_shot(place)).collect();
    let original = cells.clone();
    for pair in whole.windows(2) {
        cells.swap(pair[0], pair[1]);
    }
    assert!(cells.iter().zip(original).filter(|(now, before)| *now != before).count() > 50);

    let user = User::new();
    let rows: Vec<String> = cells.chunks(10).map(|row| row.join(" ")).collect();
    fs::write(user.file("other"), rows.join("\n")).unwrap();
    for easy in ["", "--easy"] {
        let flags = format!("--display picture --color always {easy}");
        let mut other = user.carnival(&format!("balloon {flags} --board"));
        let other = Run::of(other.arg(user.file("other")), input.as_bytes()).success();
        assert_eq!(other, run(&format!("{BALLOON} {flags}"), &input).success());
    }
}

#[test]
fn only_an_easy_game_shows_what_a_balloon_hides_and_never_in_the_transcript() {
    // These two balloons hide different prizes, and the marks of a shot do not show at a guess.
    let at_guess = |flags: &str, balloon: &str| {
        let input = format!("1\nAsha\ndog cat kitkat snickers pen\n{balloon}\n");
        let shown = run(&format!("{BALLOON} --color always {flags}"), input).out;
        shown.split("Guess the prize").next().unwrap().to_owned()
    };
    for display in ["transcript", "text", "picture"] {
        for easy in ["", "--easy"] {
            let [dog, cat] =
                ["4 4", "0 5"].map(|at| at_guess(&format!("--display {display} {easy}"), at));
            assert_eq!(dog != cat, display != "transcript" && !easy.is_empty(), "{display} {easy}");
        }
    }
    let seeded = |easy: &str| run(&format!("balloon --seed 7 {easy}"), sample("balloon.in")).out;
    assert_eq!(seeded("--easy"), seeded(""));
}

#[cfg(unix)]
#[test]
fn only_a_utf8_locale_gets_more_than_ascii() {
    let has_marks = |locale: &str| {
        let mut command = User::new().carnival("hop --display picture --color always");
        Run::of(command.env("LANG", locale), b"").out.contains('▄')
    };
    let locales = ["C.utf8", "de_DE.UTF-8@euro", "en_US.ISO-8859-1", "C", ""];
    assert_eq!(locales.map(has_marks), [true, true, false, false, false]);
}

#[cfg(windows)]
#[test]
fn windows_gets_the_marks_without_any_locale() {
    let mut command = User::new().carnival("hop --display picture --color always");
    assert!(Run::of(command.env_remove("LANG"), b"").out.contains('▄'));
}
