//! Arrows and clicks.

use super::{DOWN, LEFT, RIGHT, Terminal, UP, carnival};
use crate::support::{BALLOON, HOP, User, assert_has, assert_lacks, sample_round};

const WISHES: &str = "Asha\ndog cat kitkat snickers pen\n";

fn at_first_shot(mut terminal: Terminal) -> Terminal {
    terminal.prompted("Who is playing?");
    terminal.press(WISHES).prompted("Shot 1 of 10");
    terminal
}

#[test]
fn arrows_aim_a_marker_that_shows_without_colour_and_enter_shoots() {
    let mut terminal = at_first_shot(Terminal::run(
        carnival(&User::new(), BALLOON).env("NO_COLOR", "1"),
    ));
    terminal.press(DOWN).typing(" 0 >●< ●", "> 0 0");
    terminal
        .press(&[UP, LEFT, DOWN, DOWN, RIGHT].concat())
        .typing(" 2  ● >●< ●", "> 2 1");
    assert_eq!(terminal.screen().matches(">●<").count(), 1);
    terminal
        .press(UP)
        .press(RIGHT)
        .press("\n")
        .prompted("Sorry, no prize here");
    terminal.press(LEFT).typing(" 1  ●  ● >·< ●", "> 1 2");
    terminal.press("44\n").prompted("Guess the prize");
    terminal.press(UP).typing(">0 dog     <", "> dog");
    terminal.press(UP).typing(">4 pen     <", "> pen");
    terminal.press(DOWN).press("\n").prompted("You won dog");
}

#[test]
fn moving_the_marker_redraws_only_the_rows_that_changed() {
    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    terminal.press(&DOWN.repeat(4)).typing("", "> 3 0");
    let before = terminal.written().len();
    terminal.press(DOWN).typing("", "> 4 0");
    let written = &terminal.written()[before..];
    assert_eq!(written.matches('●').count(), 20, "{written:?}");
    assert!(written.len() <= 1_000, "{}", written.len());
}

#[test]
fn a_whole_game_is_played_by_clicks_alone() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("Asha\n").prompted("five prizes");
    // A balloon is no wish.
    terminal.click(4, 2);
    for prize in [
        " dog", "rabbit", " cat", "kitkat", "rabbit", "snickers", "pen  ", "eraser",
    ] {
        terminal.click_on(prize);
    }
    terminal.typing(">dog     <", "> dog, cat, kitkat, snickers, pen");
    terminal.click_on("[ Play ]");
    for (shot, (row, column, guess)) in
        (1..).zip([(4, 4, "0 dog"), (3, 3, "2 kitkat"), (1, 9, "4 pen")])
    {
        terminal.prompted(&format!("Shot {shot} of"));
        terminal
            .click(4 + 3 * column, 2 + row)
            .prompted("Guess the prize");
        terminal
            .click_on(guess)
            .prompted(&format!("You won {}", &guess[2..]));
    }
    for (row, column) in [(0, 0), (0, 3), (0, 4), (0, 7), (0, 9), (1, 0), (1, 2)] {
        terminal.click(4 + 3 * column, 2 + row);
    }
    terminal.prompted("Play the bonus round?");
    terminal.press(LEFT).typing(">[ yes ]<", "> yes");
    terminal.click_on("yes/").prompted("BONUS ROUND");
    terminal.click_on("kitkat").prompted("You played kitkat");
    terminal
        .press(RIGHT)
        .press(RIGHT)
        .press("\n")
        .prompted("You played pen");
    assert!(terminal.click_on("│ 30 │").ended().success());
    assert_has(&terminal.screen(), "You won the bonus round");
    assert_has(&terminal.screen(), "What the board hid");
}

#[test]
fn a_click_does_for_enter_and_chooses_the_kind_of_question() {
    let mut terminal = Terminal::play(HOP);
    for prompt in ["initialize", "first hop", "second hop"] {
        terminal.prompted(prompt);
        terminal.click(70, 20);
    }
    terminal.prompted("Integer or strings?");
    terminal
        .click_on("[ string ]")
        .prompted("concatenation of strings abCD");
}

#[test]
fn a_click_on_nothing_the_wheel_a_drag_and_a_release_do_nothing() {
    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    let before = terminal.screen();
    terminal
        .click(34, 5)
        .click(1, 5)
        .click(10, 1)
        .click(5, 22)
        .click_on("0 dog");
    terminal.press("\x1b[<64;5;3M\x1b[<65;5;3M\x1b[<32;5;3M\x1b[<0;5;3m\x1b[<2;5;3M");
    assert_eq!(terminal.press("x").typing("", "> x"), before + " x");
}

#[test]
fn the_picture_is_centred_follows_a_resize_and_clicks_still_land() {
    let mut terminal = at_first_shot(Terminal::sized(
        &mut carnival(&User::new(), BALLOON),
        120,
        35,
    ));
    assert_eq!(terminal.find(" 0  ●"), (20, 7));
    terminal.click(24, 7).prompted("Shot 2 of");

    terminal.resize(200, 55);
    terminal.prompted("▄███▄");
    let (column, row) = terminal.find("▀███▀");
    assert_eq!((column, row), (34, 11), "the balloon 0 1");
    terminal
        .click(column + 3 * 9, row + 4 * 3 - 1)
        .prompted("> 4 4");

    terminal.resize(80, 24);
    terminal.prompted("BALLOON BUSTER");
    terminal.click_on("0 dog").prompted("You won dog");
}

#[test]
fn the_text_display_has_no_mouse_no_marker_and_no_art() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --display text"));
    terminal.prompted("Who is playing?");
    assert!(
        terminal
            .press(&format!("Asha\n{DOWN}{}no\n", sample_round()))
            .ended()
            .success()
    );
    assert_has(&terminal.written(), "Row 0: empty, dog,");
    for unwanted in ["\x1b[?", "●", "Click", "[ "] {
        assert_lacks(&terminal.written(), unwanted);
    }
}

#[test]
fn the_menu_returns_after_each_game_with_the_best_of_the_sitting() {
    let mut terminal = Terminal::play("");
    terminal.prompted("Choose a game");
    terminal
        .click_on("[ Balloon Buster ]")
        .prompted("Who is playing?");
    terminal.press("quit\n").prompted("Hit enter for the menu");
    terminal.press("\n").prompted("Best of this sitting");
    terminal
        .press(RIGHT)
        .press(RIGHT)
        .press("\n")
        .prompted("Hit enter to initialize");
    // A question takes the `s` and the `x`, and a hop refuses both.
    let menu = terminal
        .press(&format!("\n{}\n", "\ns\nx\n".repeat(5)))
        .prompted("1. Player");
    assert_has(&menu, "Nobody yet");
    assert!(terminal.press("exit\n").ended().success());
    assert!(terminal.is_as_it_was());
}
