//! The kiosk among strangers.

use rustix::process::Signal;

use super::owner::at_home;
use super::{Terminal, carnival};
use crate::stall::{stall, tickets};
use crate::support::{
    BALLOON, CODE, DOG_WON, GREETING, HOP_KIOSK, User, assert_has, at_once, hops,
};

pub fn open(user: &User, game: &str) -> Terminal {
    let mut terminal =
        Terminal::run(carnival(user, &format!("{game} --kiosk")).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    terminal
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
        terminal.press(DOG_WON).skip().prompted("You won dog");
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

#[test]
fn a_signal_or_a_kill_during_the_pick_leaves_the_ticket_with_the_heaviest() {
    at_once([Signal::TERM, Signal::KILL], |signal| {
        let user = stall("a,1,\nBook token,2,\nb,1,\nBear,90,1");
        user.write("luck", "tile 2\ntile 4\ntile 2\ntile 2\ntile 2\n");
        let arguments = format!("{HOP_KIOSK} --take 1");
        let mut terminal =
            Terminal::run(at_home(&user, &arguments).env("CARNIVAL_STOP_CODE", CODE));
        terminal.prompted(GREETING);
        terminal.press(&hops("Asha")).prompted("Pick a prize to take home");
        terminal.signal(signal);
        assert_eq!(terminal.ended().success(), signal == Signal::TERM);
        assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Bear left early"]);
    });
}
