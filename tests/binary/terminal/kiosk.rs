//! The kiosk among strangers.

use std::fs;

use rustix::process::Signal;

use super::{Terminal, carnival};
use crate::support::{BALLOON, HOP, User, assert_has, assert_lacks, sample, sample_round};

const CODE: &str = "24681357";
const GREETING: &str = "Type your name to play";
const DOG_WON: &str = "Asha\ndog cat kitkat snickers pen\n4 4\ndog\n";

fn open(user: &User, game: &str) -> Terminal {
    let mut terminal =
        Terminal::run(carnival(user, &format!("{game} --kiosk")).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    terminal
}

#[test]
fn two_visitors_in_a_row_one_taking_the_bonus_round() {
    let user = User::new();
    let mut terminal = open(&user, BALLOON);
    terminal
        .press(&format!("Mary Ann\n{}", sample_round()))
        .prompted("Play the bonus round? (yes/no)");
    let summary = terminal
        .press("yes\n3 3\n1 9\n4 4\n")
        .prompted("Hit enter to finish");
    for wanted in [
        "You won the bonus round",
        "–Summary of Mary Ann–",
        "Your rank today: 1 of 1",
    ] {
        assert_has(&summary, wanted);
    }

    let greeting = terminal
        .press("\n\n\nleft over\nand half")
        .prompted(GREETING);
    assert_has(
        &greeting,
        "1. Mary Ann                       8 points, 3 prizes",
    );
    assert_lacks(&greeting, "Summary");

    terminal
        .press(&format!("漢字\n{}no\n", sample_round()))
        .prompted("Your rank today: 2 of 2");
    assert_has(
        &terminal.press("\n").prompted(GREETING),
        "2. 漢字                           8 points, 3 prizes",
    );
    assert_eq!(
        user.rounds(),
        [
            "balloon Mary Ann 8 [dog,kitkat,pen] true",
            "bonus Mary Ann 6330 [] true",
            "balloon 漢字 8 [dog,kitkat,pen] true"
        ]
    );
}

#[test]
fn a_hop_visitor_is_ranked_by_toys() {
    let user = User::new();
    let mut terminal = open(&user, HOP);
    terminal
        .press(&format!("Asha\n{}", sample("hop.in")))
        .prompted("Your rank today: 1 of 1");
    assert_has(&terminal.press("\n").prompted(GREETING), "3 toys");
}

#[test]
fn no_control_key_does_anything_and_quit_ends_only_the_round() {
    let user = User::new();
    let mut terminal = open(&user, BALLOON);
    for (prompt, line) in [
        (GREETING, "Asha\n"),
        ("five prizes", "quit\n"),
        ("Hit enter to finish", "\n"),
        (GREETING, "quit\n"),
    ] {
        terminal.prompted(prompt);
        // Ctrl-C, Ctrl-D, Ctrl-Z, Ctrl-\ and Ctrl-S.
        for key in ['\x03', '\x04', '\x1a', '\x1c', '\x13'] {
            terminal.press(&format!("{key}x")).typing(prompt, "> x");
            terminal.press("\x7f").prompted(prompt);
        }
        terminal.press(line);
    }
    terminal.press("Ben\n").prompted("–Ben started playing–");
}

#[test]
fn silence_brings_a_warning_and_then_the_greeting_without_the_half_typed_line() {
    let user = User::new();
    let mut terminal = open(&user, &format!("{BALLOON} --idle 2"));
    terminal
        .press(&format!("{DOG_WON}3 "))
        .typing("Still there?", "> 3");
    let greeting = terminal.prompted(GREETING);
    assert_lacks(&greeting, "Asha");
    assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);

    terminal.press("Half").typing(GREETING, "> Half");
    terminal.prompted(GREETING);
    terminal.press("Ben\n").prompted("–Ben started playing–");
}

#[test]
fn the_stop_code_is_masked_and_closes_the_kiosk_and_other_digits_do_not() {
    let user = User::new();
    let mut terminal = open(&user, HOP);
    terminal
        .press("97531\n")
        .prompted("Invalid input: a number is not a name");
    terminal.press(CODE).typing(GREETING, "> ********");
    assert_eq!(terminal.press("\n").ended().code(), Some(0));
    assert!(terminal.is_as_it_was());
    assert_lacks(&terminal.written(), "2468");
    assert_lacks(&terminal.written(), "9753");
    assert_eq!(fs::read_to_string(user.scores()).unwrap(), "");
}

#[test]
fn a_made_up_code_is_shown_once_and_wiped_from_screen_and_scrollback() {
    for display in ["picture", "text"] {
        let user = User::new();
        let mut terminal = Terminal::run(&mut carnival(
            &user,
            &format!("hop --kiosk --display {display}"),
        ));
        let code: String = terminal
            .prompted("Your stop code is")
            .matches(char::is_numeric)
            .collect();
        assert_eq!(code.len(), 6);
        // Enough slips to scroll the code off a text screen.
        terminal
            .press(&"\x04x\n".repeat(12))
            .press("\n")
            .prompted(GREETING);
        assert_lacks(&terminal.history(), &code);
        assert_eq!(terminal.press(&code).press("\n").ended().code(), Some(0));
    }
}

#[test]
fn a_closed_terminal_and_sigterm_close_it_cleanly() {
    let ways: [fn(&mut Terminal); 2] = [Terminal::close, |terminal| terminal.signal(Signal::TERM)];
    for close in ways {
        let user = User::new();
        let mut terminal = open(&user, BALLOON);
        terminal.press(DOG_WON).prompted("You won dog");
        close(&mut terminal);
        assert_eq!(terminal.ended().code(), Some(0));
        assert!(terminal.master.is_none() || terminal.is_as_it_was());
        assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
    }
}

#[test]
fn a_closed_terminal_closes_it_even_if_no_sighup_comes() {
    let user = User::new();
    // Without a session of its own, the terminal is not the kiosk's controlling one.
    let mut terminal = Terminal::run(user.carnival("hop --kiosk").env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    terminal.close();
    assert_eq!(terminal.ended().code(), Some(0));
}
