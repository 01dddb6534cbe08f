//! The `text` display through pipes.

use std::fs;

use crate::samples::GAMES;
use crate::support::{BALLOON, HOP, Run, User, assert_has, assert_lacks, run, sample};

#[test]
fn the_text_display_plays_the_samples_and_shows_each_transcript_line_intact() {
    for (game, command) in GAMES {
        let shown = |display: &str| {
            run(&format!("{command} --display {display}"), sample(&format!("{game}.in"))).success()
        };
        let text = shown("text");
        let mut lines = text.lines();
        for wanted in sample(&format!("{game}.out")).lines() {
            assert!(lines.any(|line| line == wanted), "no {wanted:?}");
        }
        assert_eq!(shown("picture"), text, "a pipe has no window for a picture");
    }
}

#[test]
fn pipes_get_colour_only_on_request() {
    let shown = |flags: &str| run(&format!("{BALLOON} {flags}"), sample("balloon.in")).success();
    assert_lacks(&shown("--display text"), "\x1b");
    assert!(shown("--display text --color always").contains("\x1b[32mYou won dog\x1b[0m\n"));
    assert_eq!(shown("--color always"), sample("balloon.out"));
}

#[test]
fn boards_that_differ_only_where_nobody_has_shot_give_the_same_output() {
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
        let flags = format!("--display text {easy}");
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
    for display in ["transcript", "text"] {
        for easy in ["", "--easy"] {
            let [dog, cat] =
                ["4 4", "0 5"].map(|at| at_guess(&format!("--display {display} {easy}"), at));
            assert_eq!(dog != cat, display != "transcript" && !easy.is_empty(), "{display} {easy}");
        }
    }
    let seeded = |easy: &str| run(&format!("balloon --seed 7 {easy}"), sample("balloon.in")).out;
    assert_eq!(seeded("--easy"), seeded(""));
}

#[test]
fn the_text_display_takes_status_and_a_prizes_name_through_a_pipe_and_the_transcript_does_not() {
    let input = sample("balloon.in") + "status\nkitkat\n";
    let shown =
        |display: &str| run(&format!("{BALLOON} --play-bonus --display {display}"), &input).out;
    assert_has(&shown("text"), "0 points of 6330.\nChoose a coordinate\nYou played kitkat\n");
    assert_eq!(shown("transcript").matches("is not a coordinate").count(), 2);
}

#[test]
fn a_sign_among_the_letters_is_a_wrong_answer() {
    assert_has(&run(HOP, "\n\n\ns\nabCD+ZxyL\n").out, "ZxyL\nIncorrect answer\n");
}
