//! The scenes of each game, in their order.

use super::Terminal;
use super::common::{BALLOON, HOP, assert_has, assert_lacks, sample, sample_round};

#[test]
fn the_strip_has_the_lines_since_the_last_input_and_help_covers_the_scene() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("1\n").prompted("Type your name, as one word");
    terminal
        .press("Asha\ndog cat kitkat snickers pen\n4 4\n0\n")
        .prompted("You won dog   10 points\n Choose a coordinate");
    let refused = terminal.press("4 4\n").prompted("Invalid input: you already shot 4 4");
    assert_lacks(&refused, "You won dog");
    assert_lacks(&terminal.press("?\n").prompted("Pop ten balloons"), "darts");
    terminal.press("3").typing("darts", "> 3");
}

#[test]
fn a_wrong_answer_is_put_right() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal
        .press("\n\n\ninteger\n3.5\n")
        .prompted("drop the remainder\n Calculate the result of 2000 divided by 100");
    assert_has(&terminal.press("21\n").prompted("third hop"), "The right answer was 20.");
    assert!(terminal.words() <= 30, "{}", terminal.screen());
}

#[test]
fn each_ending_plays_before_the_next_name_and_a_podium_closes_the_game() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press(&format!("2\nJosé 漢字\n{}", sample_round()));
    terminal.wait("the ending", |it| {
        it.screen().contains(" · 8 points") && it.screen().contains("Total points won")
    });
    assert_lacks(&terminal.screen(), "漢字");
    let next = terminal.prompted("–漢字 started playing–");
    assert_has(&next, "–Summary of José–");
    assert_has(&next, "José 8");
    assert_lacks(&terminal.written(), "board hid");
    assert_has(&terminal.press("\n").prompted("darts"), "José 8");

    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press(&format!("2\nJosé 漢字\n{}", sample_round().repeat(2)));
    terminal
        .wait("the podium", |it| it.screen().contains("1. José") && it.screen().contains(". 漢字"));
}

#[test]
fn a_large_window_reveals_the_board_before_the_last_players_ending() {
    let mut terminal = Terminal::sized(BALLOON, 100, 45);
    terminal.prompted("Who is playing?");
    terminal.press(&format!("2\nAsha Ben\n{}", sample_round())).prompted("Ben's turn");
    assert_lacks(&terminal.written(), "hid");
    terminal
        .press(&sample_round())
        .wait("the board", |it| it.screen().contains("What the board hid"));
    terminal.wait("the ending", |it| it.screen().contains(" · 8 points"));
}

#[test]
fn the_bonus_row_shrinks_as_it_is_played() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --play-bonus"));
    terminal.prompted("Who is playing?");
    terminal.press(&(sample("balloon.in") + "3 3")).typing("30 × 20 × 10", "> 3 3");
    let picked = terminal.press("\n").prompted("You played kitkat");
    assert_eq!(picked.matches("worth").count(), 2);
    assert_has(&picked, "6000 points");
    terminal.press("Dog\n1 9\n").wait("the answer", |it| {
        ["Watch the best order", "You got 6310", "30 × 20 × 10"]
            .iter()
            .all(|text| it.screen().contains(text))
    });
    terminal.press("x").ended().unwrap();
    assert_has(&terminal.screen(), "You did not win the bonus round\nMaximum Points = 6330");
}

#[test]
fn the_strip_leaves_out_what_the_scene_contradicts_and_the_transcript_keeps_it() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --easy"));
    let unwished = terminal.press("Asha\ndog cat kitkat snickers pen\n0 2\n").prompted("Go on");
    assert_lacks(&unwished, "Guess the prize");
    assert_lacks(&terminal.press("\n").prompted("Choose a coordinate"), "guessed wrong");
    assert!(terminal.press("quit\n").ended().is_ok());
    assert_has(&terminal.history(), "Guess the prize\nSorry, you guessed wrong, it was");

    let mut terminal = Terminal::play(BALLOON);
    let bonus = terminal.press(&format!("Asha\n{}yes\n", sample_round())).prompted("Which first?");
    assert_lacks(&bonus, "Choose a coordinate");
}

#[test]
fn every_line_of_a_sample_reaches_the_window_however_fast_it_is_typed() {
    for (game, command) in [("balloon", BALLOON), ("hop", HOP)] {
        let mut terminal = Terminal::play(command);
        terminal.press(&sample(&format!("{game}.in"))).ended().unwrap();
        let written = terminal.written();
        let mut during_play = written.split_once("\x1b[?1049l").unwrap().0;
        for line in sample(&format!("{game}.out")).lines() {
            during_play =
                &during_play[during_play.find(line).unwrap_or_else(|| panic!("{line}"))..];
        }
    }
}
