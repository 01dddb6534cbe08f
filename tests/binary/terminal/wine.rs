//! The Windows build at Wine's console, which passes on keys and its size but no escape codes.
//! `.ci/wine` builds it and runs these.

use std::env;
use std::process::Command;

use super::{Terminal, in_session, settings};
use crate::common::emulator::LEFT;
use crate::support::{CODE, GREETING, HOP, User, assert_has, assert_lacks};

fn carnival(user: &User, arguments: &str) -> Command {
    let mut command = in_session(user, "wine", "");
    command
        .arg(env::var_os("CARNIVAL_EXE").expect("set by .ci/wine"))
        .args(arguments.split_whitespace());
    command.env("CARNIVAL_STOP_CODE", CODE).env("NO_COLOR", "1");
    // Wine looks for its server there.
    command.env_remove("TMPDIR");
    command
}

/// Wine takes the terminal over only at the first read, and keys before that would be spoiled.
fn once_reading(mut terminal: Terminal) -> Terminal {
    terminal.wait("Wine to read keys", |it| settings(&it.link.device) != it.link.original_settings);
    terminal
}

/// To the program, Wine's fresh console is a window of its own.
fn held(terminal: &mut Terminal) {
    terminal.wait("the pause", |it| it.screen().contains("hit Enter to close this window"));
    assert_eq!(terminal.link.child.try_wait().unwrap(), None);
}

#[test]
#[ignore = "needs Wine"]
fn a_kiosk_outlasts_ctrl_c_and_silence_and_closes_on_its_code() {
    let user = User::new();
    let mut command = carnival(&user, &format!("{HOP} --kiosk --display text --idle 6 --scores"));
    std::fs::create_dir(user.file("carnival")).unwrap();
    let mut terminal = once_reading(Terminal::run(command.arg(user.fair())));
    terminal.prompted(GREETING);
    terminal.press("Zo").typing(GREETING, "> Zo");
    terminal.press("\x03ë").typing(GREETING, "> Zoë");
    terminal.press(&format!("{LEFT}{LEFT}o\x05 🎈\n")).prompted("Hello, Zooë ");

    terminal.press("\n\n\ninteger\n20\n").prompted("third hop");
    terminal.press("\x03half").typing("Still there?", "> half");
    terminal.prompted("Ticket 1 (left early), Zooë");
    assert_eq!(user.rounds(), ["hop Zooë 🎈 1 [Jerry] false"]);

    terminal.press(CODE).typing(GREETING, "> ********");
    held(terminal.press("\n"));
    assert_has(&terminal.screen(), "The kiosk is closed");
    assert_eq!(terminal.press("\n").ended().code(), Some(0));
    assert_lacks(&terminal.written(), "246");
}

#[test]
#[ignore = "needs Wine"]
fn a_small_console_gets_the_menu_as_text_and_ctrl_c_ends_a_game_with_its_summary() {
    let mut terminal = once_reading(Terminal::sized(&mut carnival(&User::new(), ""), 60, 20));
    terminal.prompted("Choose a game");
    terminal.press("2\nAsha\n\n").prompted("first hop");
    assert!(!terminal.press("\x03").ended().success());
    assert_has(&terminal.screen(), "Game Over");
}

#[test]
#[ignore = "needs Wine"]
fn an_error_in_a_window_of_its_own_waits_to_be_read() {
    let mut terminal =
        once_reading(Terminal::run(&mut carnival(&User::new(), "kiosk --prizes missing.csv")));
    held(&mut terminal);
    assert_has(&terminal.screen(), "cannot read the prize sheet missing.csv");
    assert_eq!(terminal.press("\n").ended().code(), Some(1));
}
