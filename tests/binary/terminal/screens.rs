//! What an 80 by 24 screen shows in the course of each game.

use std::fs;

use super::{DOWN, RIGHT, Terminal, carnival};
use crate::support::{
    BALLOON, HOP, User, assert_has, assert_lacks, in_project, sample, sample_round,
};

#[track_caller]
fn assert_in_readme(screen: &str) {
    let readme = fs::read_to_string(in_project("README.md")).unwrap();
    assert!(
        readme.contains(&format!("```text\n{screen}\n```")),
        "the README lacks this screen:\n{screen}"
    );
}

#[test]
fn balloon_buster_from_start_to_end() {
    let mut terminal = Terminal::play(BALLOON);
    let start = terminal.prompted("Who is playing?");
    assert_has(&start, "Welcome to Balloon Buster!");
    assert_has(&start, "\n 9  ●  ●  ●  ●  ●  ●  ●  ●  ●  ● ");
    assert_has(&start, "Fifty prizes of nine kinds");
    terminal
        .press("1\n")
        .prompted("Type your name, as one word");
    assert_has(
        &terminal.press("Asha\n").prompted("five prizes"),
        "snickers   5 g  candy bar",
    );

    terminal.press("dog cat kitkat snickers pen\n3 4\n4 4\n0\n1 2\n5 5\n4\n0 0\n7 3\n3 3\n2\n");
    terminal.prompted("You won kitkat");
    assert_in_readme(
        &terminal
            .press(&(DOWN.repeat(3) + &RIGHT.repeat(3)))
            .typing("", "> 5 6"),
    );

    let refused = terminal
        .press("4 4\n")
        .prompted("Invalid input: you already shot 4 4");
    assert_has(&refused, "Shots left  3");
    assert_lacks(&refused, "You won kitkat");
    assert_has(
        &terminal.press("?\n").prompted("You have ten shots"),
        "Shots left  3",
    );

    assert!(terminal.press("9 9\n1 9\n4\n8 8\n").ended().success());
    let end = terminal.screen();
    assert_has(&end, "What the board hid");
    assert_has(&end, "At your best you had 20 points, and you ended on 8.");
    assert!(
        end.ends_with("–Summary of Asha–\nYou have won dog, kitkat, pen. Total points won = 8"),
        "{end}"
    );
    assert_eq!(
        terminal.history().trim_start_matches('\n'),
        end,
        "nothing has scrolled"
    );
}

#[test]
fn hop_n_win_from_start_to_end() {
    let mut terminal = Terminal::play(HOP);
    let start = terminal.prompted("Hit enter to initialize the game");
    for wanted in [
        r"Start \o/",
        "Hops left 5",
        " 19 ? ",
        "Minion      │ puddle",
        "_empty_",
    ] {
        assert_has(&start, wanted);
    }
    assert_has(
        &terminal.press("\n\n").prompted("Muddy Puddle Splash!"),
        "SPLASH!",
    );

    let refused = terminal.press("\ninteger\n3.5\n").prompted("Invalid input");
    assert_has(
        &refused,
        "drop the remainder\nCalculate the result of 2000 divided by 100",
    );
    assert_has(&refused, r" 5 ? ── \o/ ");

    let won = terminal.press("20\n").prompted("third hop");
    assert!(won.find("You won a Jerry") < won.find("★★★"), "{won}");
    terminal.press("\n\n").prompted("Integer or strings?");
    assert_in_readme(&terminal.press(&RIGHT.repeat(2)).typing("", "> string"));
    terminal.press("\n").prompted("abCD and ZxyL");
    assert_has(
        &terminal.press("abcdzxyl\n").prompted("Incorrect answer"),
        "The right answer was abCDZxyL.",
    );
    assert!(terminal.press("\n").ended().success());
    assert!(
        terminal
            .screen()
            .ends_with("Game Over\nSoft toys won by you are:\nJerry, Donald Duck, Mickey Mouse")
    );
}

#[test]
fn a_hop_passes_over_the_tiles_and_loses_no_key_typed_ahead() {
    let mut terminal = Terminal::run(carnival(&User::new(), HOP).env("NO_COLOR", "1"));
    terminal.prompted("Hit enter");
    assert!(terminal.press(&sample("hop.in")).ended().success());
    assert_has(&terminal.screen(), "\nJerry, Donald Duck, Mickey Mouse");
    assert_has(&terminal.written(), r" 13 ? ─ \o/ ");
    assert_lacks(&terminal.written(), "\x1b[0m");
}

#[test]
fn a_summary_stays_while_the_next_player_starts_and_a_ranking_ends_the_run() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    let next = terminal
        .press(&format!("2\nJosé 漢字\n{}", sample_round()))
        .prompted("–漢字 started playing–");
    assert_has(&next, "–Summary of José–\nYou have won dog, kitkat, pen.");
    assert_has(&next, "Player      漢字");
    assert_lacks(&next, "board hid");
    assert_has(
        &terminal.press("\n").prompted("Shot 1 of"),
        "Shots left  10",
    );
    terminal.press("quit\n").ended();

    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal
        .press(&format!("2\nJosé 漢字\n{}", sample_round().repeat(2)))
        .ended();
    assert!(
        terminal
            .screen()
            .ends_with("Ranking:\n1. José: 8 points, 3 prizes\n2. 漢字: 8 points, 3 prizes")
    );
}

#[test]
fn bonus_rounds_that_overflow_the_screen_scroll_and_are_not_wiped() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    let next = terminal
        .press(&format!("7\nA A A A A A B\n{}", sample_round()))
        .prompted("–B started playing–");
    assert_has(&next, "dog 50 g, cat 40 g, rabbit 20 g");
    let history = terminal.history();
    assert_has(&history, "–Summary of A–");
    assert_eq!(history.matches("Maximum Points = 6330").count(), 5);
}

#[test]
fn the_bonus_row_shrinks_as_it_is_played() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --play-bonus"));
    terminal.prompted("Who is playing?");
    assert_has(
        &terminal
            .press(&sample("balloon.in"))
            .prompted("BONUS ROUND"),
        "4 4         3 3         1 9",
    );
    let picked = terminal.press("3 3\n").prompted("You played kitkat");
    assert_has(&picked, "4 4         1 9");
    assert_has(&picked, "Points      6000");
    terminal.press("1 9\n4 4\n").ended();
    assert_has(
        &terminal.screen(),
        "You won the bonus round\nMaximum Points = 6330",
    );
}

#[test]
fn a_dumb_or_small_terminal_gets_text_with_no_escape_codes() {
    let user = User::new();
    let dumb = Terminal::run(carnival(&user, HOP).env("TERM", "dumb"));
    let small = Terminal::sized(carnival(&user, HOP).env("NO_COLOR", "1"), 40, 12);
    let unnamed = Terminal::run(carnival(&user, HOP).env_remove("TERM"));
    let plain = Terminal::sized(carnival(&user, HOP).env("CLICOLOR", "0"), 79, 24);
    for mut terminal in [dumb, small, unnamed, plain] {
        terminal.prompted("Hit enter");
        assert!(terminal.press(&sample("hop.in")).ended().success());
        assert_has(&terminal.written(), "Drop the remainder");
        assert_lacks(&terminal.written(), "\x1b");
    }
}

#[test]
fn a_window_that_shrinks_gets_words_until_it_grows_again() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal
        .press("1\nAsha\ndog")
        .typing("five prizes", "> dog");
    terminal.resize(60, 24);
    assert_lacks(&terminal.typing("The prizes, with", "> dog"), "●");
    terminal.resize(80, 24);
    assert_lacks(
        &terminal.typing("BALLOON BUSTER", "> dog"),
        "The prizes, with",
    );
}

#[test]
fn nothing_is_ever_yellow() {
    for (game, command) in crate::samples::GAMES {
        let mut terminal = Terminal::play(command);
        terminal.prompted("Welcome");
        terminal.press(&sample(&format!("{game}.in"))).ended();
        let written = terminal.written();
        assert!(
            written.contains("\x1b[32m") && !written.contains("[33m") && !written.contains("[93m")
        );
    }
}
