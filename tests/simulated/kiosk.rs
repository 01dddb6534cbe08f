//! A visitor's time at a kiosk: the ticket that stays, silence, and the wait after a wrong code.

use super::common::{
    BALLOON, CODE, DOG_WON, GREETING, HOP, assert_has, assert_lacks, sample, sample_round,
};
use super::{User, open};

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
    let mut terminal = user.kiosk("kiosk --seed 7");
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
fn a_mistyped_code_shows_two_digits_at_most_and_is_never_a_name() {
    for display in ["picture", "text"] {
        let user = User::new();
        let mut terminal = open(&user, &format!("{BALLOON} --display {display}"));
        for (key, shown) in "x2468".chars().zip(["x", "x2", "x24", "x***", "x****"]) {
            terminal.press(&key.to_string()).typing(GREETING, &format!("> {shown}"));
        }
        terminal.press("1.o\n").prompted("a number is not a name");
        terminal.press(DOG_WON).prompted("You won dog");
        terminal.press("2468\n").prompted("\"****\" is not a coordinate");
        terminal.press("24 68 13 5\n").prompted("\"** ** ** *\" is not a coordinate");
        assert_eq!(terminal.press(CODE).press("\n").ended(), Ok(()));
        // Escape codes have numbers of their own.
        let text: String = terminal
            .written()
            .split('\x1b')
            .map(|code| code.trim_start_matches(|c: char| !c.is_alphabetic()))
            .collect();
        for digits in ["246", "68"] {
            assert_lacks(&text, digits);
        }
        assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
    }
}

#[test]
fn it_works_at_stop_playing_where_a_wrong_one_is_no_move_and_locks_the_keys() {
    let user = User::new();
    let mut terminal = open(&user, HOP);
    terminal.press("Asha\n\n\n\ninteger\n").prompted("Calculate the result");
    terminal.click_on("Quit").prompted("No, keep playing");
    terminal.press(&format!("11111111\n{CODE}\n")).prompted("Calculate the result");
    terminal.click_on("Quit").prompted("No, keep playing");
    terminal.press(CODE).typing("No, keep playing", "> ********");
    assert_eq!(terminal.press("\n").ended(), Ok(()));
    assert_lacks(&terminal.written(), "2468");
    assert_lacks(&terminal.written(), "Incorrect answer");
}
