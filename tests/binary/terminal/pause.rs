//! A game at a keyboard whose fair cannot be written.

use super::kiosk::{CODE, DOG_WON, GREETING, open};
use super::owner::{OWNER, new_fair};
use super::{Terminal, carnival};
use crate::pause::full_disk::leave_room;
use crate::support::{BALLOON, User, assert_has, assert_lacks};

const PAUSE: &str = "Please fetch the owner";

fn paused_at_a_win(user: &User) -> Terminal {
    let mut terminal = open(user, &format!("{BALLOON} --idle 3"));
    leave_room(&terminal.link.child, Some(0));
    let screen = terminal.press("Asha\ndog cat kitkat snickers pen\n4 4\ndog\n").prompted(PAUSE);
    for wanted in ["dog", "You have won this so far!", "its disk has failed"] {
        assert_has(&screen, wanted);
    }
    terminal
}

#[test]
fn no_visitor_ends_a_pause_and_the_round_goes_on_when_there_is_room() {
    let user = User::new();
    let mut terminal = paused_at_a_win(&user);
    for line in ["quit\n", "3 3\n"] {
        terminal.press(line);
        std::thread::sleep(std::time::Duration::from_secs(2));
    }
    assert_has(&terminal.press("x").typing(PAUSE, "> x"), "its disk has failed");
    assert_eq!(user.rounds(), [""; 0]);
    leave_room(&terminal.link.child, None);
    assert_lacks(&terminal.prompted("Choose a coordinate"), "Notice");
    assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
    // The visitor has gone meanwhile, and silence counts again.
    assert_has(&terminal.prompted(GREETING), "Ticket 1 (left early), Asha: dog");
}

#[test]
fn the_stop_code_closes_a_paused_kiosk_which_says_what_is_not_saved() {
    let user = User::new();
    let mut terminal = paused_at_a_win(&user);
    assert!(terminal.press(CODE).press("\n").ended().success());
    assert_has(&terminal.screen(), "the last move of Asha is not saved. They had won: dog");
}

#[test]
fn quit_ends_the_pause_of_a_game_that_has_no_stop_code() {
    let user = User::new();
    let arguments = format!("{BALLOON} --scores {}", user.file("own.carnival").display());
    let mut terminal = Terminal::run(&mut carnival(&user, &arguments));
    terminal.prompted("name");
    leave_room(&terminal.link.child, Some(0));
    assert_lacks(&terminal.press(DOG_WON).prompted("To give up, type quit"), "stop code");
    assert!(terminal.press("quit\n").ended().success());
    assert_has(&terminal.screen(), "the last move of Asha is not saved. They had won: dog");
}

#[test]
fn before_the_stall_opens_the_owners_screen_waits_for_a_locked_fair() {
    let user = User::new();
    let mut terminal = new_fair(&user, "standard");
    terminal.press("done\n").prompted("Add a prize");
    let other_program = user.database();
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    terminal.prompted("To give up, type quit");
    drop(other_program);
    terminal.prompted(OWNER);
    assert_lacks(&terminal.written(), "Your stop code");
}
