//! The kiosk among strangers.

use rustix::process::Signal;

use super::owner::at_home;
use super::{Terminal, carnival};
use crate::stall::{HOP_KIOSK, hops, stall};
use crate::support::{BALLOON, HOP, User, assert_has, assert_lacks, sample, sample_round};

pub const CODE: &str = "24681357";
pub const GREETING: &str = "Type your name to play";
pub const DOG_WON: &str = "Asha\ndog cat kitkat snickers pen\n4 4\ndog\n";

pub fn open(user: &User, game: &str) -> Terminal {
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
    let ticket = terminal.press("yes\n3 3\n1 9\n4 4\n").prompted("Hit enter to finish");
    for wanted in ["You won the bonus round", "–Summary of Mary Ann–"] {
        assert_has(&terminal.written(), wanted);
    }
    assert_has(&ticket, "Your rank today: 1 of 1");

    let greeting = terminal.press("\n\n\nleft over\nand half").prompted(GREETING);
    assert_has(&greeting, "1. Mary Ann");
    assert_lacks(&greeting, "Your rank");

    terminal.press(&format!("漢字\n{}no\n", sample_round())).prompted("Your rank today: 1 of 2");
    assert_has(&terminal.press("\n").prompted(GREETING), "1. 漢字");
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
fn hop_lists_its_latest_winners_each_once_with_what_they_took_home() {
    let user = stall("Bear,90,");
    let visits = ["Asha", "Guest", "Ben", "Void", "Guest"].map(hops).concat();
    user.run_at_home(&format!("{HOP_KIOSK} --take 2"), &format!("{visits}Left\n\n\n")).success();
    user.run_at_home("scores --prizes fair.csv --void 4", "").success();
    let arguments = format!("{HOP_KIOSK} --display text");
    let mut terminal = Terminal::run(at_home(&user, &arguments).env("CARNIVAL_STOP_CODE", CODE));
    let list = "Recent winners:\nGuest: Bear x2\nBen: Bear x2\nAsha: Bear x2\nTicket 6";
    assert_has(&terminal.prompted(GREETING), list);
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
    terminal.press(&format!("{DOG_WON}3 ")).typing("Still there?", "> 3");
    let greeting = terminal.prompted(GREETING);
    assert_has(&greeting, "Nobody yet");
    assert_has(&greeting, "Ticket 1 (left early), Asha: dog");
    assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);

    terminal.press("Half").typing(GREETING, "> Half");
    terminal.prompted(GREETING);
    terminal.press("Ben\n").prompted("–Ben started playing–");
}

#[test]
fn an_enter_held_down_does_not_wipe_the_ticket() {
    let user = User::new();
    let mut terminal = open(&user, HOP);
    let last = terminal
        .press(&format!("Asha\n{}{}", sample("hop.in"), "\n".repeat(50)))
        .prompted("Hit enter to finish");
    for wanted in [
        "YOUR TICKET",
        "Ticket 1. Show it at the stall to collect: Jerry, Donald Duck, Mickey Mouse",
    ] {
        assert_has(&last, wanted);
    }
    assert_has(&terminal.press("x").typing("Hit enter to finish", "> x"), "YOUR TICKET");
}

#[test]
fn the_last_screen_is_the_ticket_and_a_rude_name_shows_nowhere() {
    let user = User::new();
    let mut terminal = open(&user, "kiosk --seed 7");
    terminal.press("MrFuck\n").prompted("Choose a game");
    let after_name = terminal.written().rfind("Choose a game").unwrap();
    terminal.click_on("Balloon Buster").prompted("–A visitor started playing–");
    let shots = "00\nkitkat\n01\n07\n08\n09\n10\n13\n15\n17\n21\n";
    terminal.press(&format!("dog cat kitkat snickers pen\n{shots}"));
    // One prize is no puzzle, so no bonus round comes between.
    terminal.wait("the ticket", |it| it.screen().contains("YOUR TICKET"));
    assert_lacks(&terminal.screen(), "Finish");
    // A spare key, and a click after more than the usual quiet, leave the ticket where it is.
    terminal.press("\n").pause().pause().click(0, 0);
    assert_has(&terminal.prompted("Finish"), "YOUR TICKET");
    assert_has(&terminal.click(0, 0).prompted(GREETING), "Ticket 1, A visitor: kitkat");
    assert_lacks(&terminal.written()[after_name..], "Fuck");
    assert_eq!(user.rounds(), ["balloon MrFuck 0 [kitkat] true"]);
}

#[test]
fn the_greeting_follows_the_owner_and_keeps_a_half_typed_name() {
    let user = User::new();
    user.run("balloon --kiosk --board tests/samples/balloon.board", crate::support::visit("Asha"))
        .success();
    let mut terminal = open(&user, BALLOON);
    terminal.press("Be").typing("1. Asha", "> Be");
    user.run("scores --hide Asha", "").success();
    terminal.typing("Nobody yet", "> Be");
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
        assert!(terminal.link.master.is_none() || terminal.is_as_it_was());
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
