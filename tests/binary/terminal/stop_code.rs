//! The stop code stays secret, and the owner is never locked out.

use super::kiosk::open;
use super::{Terminal, carnival, in_session};
use crate::support::{
    BALLOON, BINARY, CODE, DOG_WON, GREETING, HOP, User, assert_has, assert_lacks, at_once,
};

#[test]
fn it_closes_the_kiosk_at_any_prompt_and_the_round_so_far_is_recorded() {
    let stopped_early = format!("{DOG_WON}quit\n");
    at_once(
        [
            ("", GREETING, 0),
            ("Asha\n", "five prizes", 0),
            (DOG_WON, "You won dog", 1),
            (&format!("{DOG_WON}3 3\n"), "Guess the prize", 1),
            (&stopped_early, "Hit enter to finish", 1),
        ],
        |(keys, prompt, rounds)| {
            let user = User::new();
            let mut terminal = open(&user, BALLOON);
            terminal.press(keys).skip().prompted(prompt);
            terminal.press(CODE).typing(prompt, "> ********");
            assert_eq!(terminal.press("\n").ended().code(), Some(0));
            assert!(terminal.is_as_it_was());
            assert_lacks(&terminal.written(), "246");
            assert!(terminal.history().trim().starts_with("The kiosk is closed."));
            assert_eq!(user.rounds(), vec!["balloon Asha 10 [dog] false"; rounds]);
        },
    );
}

#[test]
fn it_is_masked_in_a_divisions_answer_too() {
    for display in ["picture", "text"] {
        let user = User::new();
        let mut terminal = open(&user, &format!("{HOP} --display {display}"));
        terminal.press("Asha\n\n\n\ninteger\n").prompted("Calculate the result");
        terminal.press(&CODE[..2]).typing("", "> 24");
        terminal.press(&CODE[2..]).typing("", "> ********");
        assert_eq!(terminal.press("\n").ended().code(), Some(0));
        assert_lacks(&terminal.written(), "2468");
    }
}

#[test]
fn what_is_typed_ahead_of_a_wrong_code_is_dropped() {
    let user = User::new();
    let mut terminal = open(&user, HOP);
    terminal.press(&format!("11111111\n{CODE}\nAsha\n")).prompted("a number is not a name");
    terminal.press("Ben\n").prompted("initialize");
    terminal.press(&format!("22222222\n{CODE}\n")).prompted("\"********\" is not needed here");
    terminal.press("\n").prompted("first hop");
    assert_eq!(user.rounds(), [""; 0]);
}

#[test]
fn a_made_up_code_outlasts_early_enters_and_is_then_wiped_from_screen_and_scrollback() {
    at_once(["picture", "text"], |display| {
        let user = User::new();
        let mut terminal =
            Terminal::run(&mut carnival(&user, &format!("hop --kiosk --display {display}")));
        let shown = terminal.press("\n\n").prompted("Hit enter to hide it");
        let (_, after) = shown.split_once("Your stop code is").unwrap();
        let code: String = after.matches(char::is_numeric).collect();
        assert_eq!(code.len(), 6);
        terminal.press("\x1b[<0;5;5Mz").typing("Your stop code is", "> z");
        // Enough slips to scroll the code off a text screen.
        terminal.press(&"\x04x\n".repeat(12)).press("y").typing("is not needed here", "> y");
        terminal.press("\x7f\n").prompted(GREETING);
        assert_lacks(&terminal.history(), &code);
        assert_eq!(terminal.press(&code).press("\n").ended().code(), Some(0));
    });
}

#[test]
fn what_is_in_force_is_told_with_a_made_up_code_and_is_never_on_the_greeting() {
    let user = User::new();
    let mut terminal = Terminal::run(&mut carnival(&user, "hop --kiosk"));
    assert_has(&terminal.prompted("Hit enter to hide it"), "In force: the standard list");
    assert_lacks(&terminal.press("\n").prompted(GREETING), "In force");
    assert_lacks(&open(&user, HOP).written(), "In force");
}

#[test]
fn a_dumb_terminal_gets_no_escape_code_even_to_hide_it() {
    let user = User::new();
    let mut terminal = Terminal::run(carnival(&user, "hop --kiosk").env("TERM", "dumb"));
    terminal.prompted("Hit enter to hide it");
    assert_lacks(&terminal.press("\n").prompted(GREETING), "stop code");
    assert_lacks(&terminal.written(), "\x1b");
}

#[test]
fn a_kiosk_that_could_not_show_it_refuses_to_start() {
    let user = User::new();
    let log = user.file("k.log");
    let script = format!("exec '{BINARY}' hop --kiosk > '{}'", log.display());
    let mut terminal = Terminal::run(in_session(&user, "sh", "-c").arg(script));
    assert_eq!(terminal.ended().code(), Some(1));
    assert_has(
        &terminal.written(),
        "the stop code cannot be shown while the output is redirected; set CARNIVAL_STOP_CODE, or leave the output on the screen",
    );
    assert_eq!(user.read("k.log"), "");
}

#[test]
fn a_made_up_code_has_a_help_and_is_still_there_after_it() {
    let user = User::new();
    let mut terminal = Terminal::run(&mut carnival(&user, "hop --kiosk"));
    let before = terminal.prompted("Hit enter to hide it");
    terminal.click_on("Help").prompted("Write the stop code down");
    assert_eq!(terminal.press("\n").prompted("I have noted it"), before);
}
