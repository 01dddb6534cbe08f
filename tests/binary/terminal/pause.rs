//! A game at a keyboard whose fair cannot be written.

use super::kiosk::open;
use super::{Terminal, carnival};
use crate::pause::full_disk::leave_room;
use crate::support::{BALLOON, CODE, DOG_WON, User, assert_has, assert_lacks};

const PAUSE: &str = "Please fetch the owner";

#[test]
fn the_stop_code_closes_a_paused_kiosk_which_says_what_is_not_saved() {
    let user = User::new();
    let mut terminal = open(&user, BALLOON);
    leave_room(&terminal.link.child, Some(0));
    let screen = terminal.press("Asha\ndog cat kitkat snickers pen\n4 4\ndog\n").prompted(PAUSE);
    for wanted in ["dog", "You have won this so far!", "its disk has failed"] {
        assert_has(&screen, wanted);
    }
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
fn the_round_goes_on_when_the_disk_has_room_again() {
    let user = User::new();
    let mut terminal = open(&user, BALLOON);
    leave_room(&terminal.link.child, Some(0));
    terminal.press(DOG_WON).prompted(PAUSE);
    leave_room(&terminal.link.child, None);
    assert_lacks(&terminal.prompted("Choose a coordinate"), "Notice");
    assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
}
