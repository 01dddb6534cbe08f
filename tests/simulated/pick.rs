//! A visitor picks what to take home, after a quiet second.

use super::common::{
    BALLOON, CODE, DOG_WON, GREETING, HOP_KIOSK, assert_has, assert_lacks, hops, sample_round,
};
use super::{Terminal, User, import, log_in, open, stall, stock, tickets};

const PICK: &str = "Pick a prize to take home";

const FINISH: &str = "Hit enter to finish";

/// A stall whose visitors win a token, a bear, a token and two kites.
fn fair() -> User {
    let user = stall("a,1,\nBook token,2,\nb,1,\nBear,90,1\nc,1,\nKite,40,");
    user.write("luck", "tile 2\ntile 4\ntile 2\ntile 6\ntile 6\n");
    user
}

fn at_the_pick(user: &User, flags: &str) -> Terminal {
    let mut terminal = user.kiosk(&format!("{HOP_KIOSK} {flags}"));
    assert_has(&terminal.prompted(GREETING), "You will pick");
    // The Enters that are left over pick nothing.
    terminal.press(&hops("Asha")).press("\n\n").prompted(PICK);
    terminal
}

#[test]
fn a_click_a_name_or_a_number_picks_once_for_each_prize_that_may_be_taken() {
    let user = fair();
    let mut terminal = at_the_pick(&user, "--take 3");
    terminal
        .press("owl\n")
        .prompted("\"owl\" is not a prize to pick here; type one number or one name");
    terminal.click_on("1. Book token").prompted("2 more to take");
    assert_has(&terminal.press("book token\n").prompted("1 more to take"), "√ Book token");
    assert_has(&terminal.press("3\n").prompted(FINISH), "collect: Book token, Book token, Kite");
    assert_has(&stock(&user), "Bear,1,0,1");
}

#[test]
fn every_other_way_on_takes_the_heaviest_and_records_the_round() {
    let ways: [fn(&mut Terminal); 4] = [
        |terminal| drop(terminal.press("\n").prompted(FINISH)),
        |terminal| drop(terminal.press("quit\n").prompted(FINISH)),
        |terminal| drop(terminal.prompted(GREETING)),
        |terminal| assert!(terminal.press(CODE).press("\n").ended().is_ok()),
    ];
    for (way, state) in ways.into_iter().zip(["", "", " left early", " left early"]) {
        let user = fair();
        way(&mut at_the_pick(&user, "--take 1 --idle 3 --display text"));
        assert_eq!(tickets(&user), [format!("1 Asha Bear{state}")]);
    }
}

#[test]
fn a_piece_that_was_counted_as_gone_does_not_come_back_when_another_is_picked() {
    let user = fair();
    let mut terminal = at_the_pick(&user, "--take 1");
    log_in(&mut user.kiosk(HOP_KIOSK)).press("left Bear 0\n").prompted("Bear: 0 left.");
    assert_has(&terminal.press("kite\n").prompted(FINISH), "to collect: Kite");
    assert_has(&stock(&user), "Bear,0,0,0");
}

#[test]
fn the_heaviest_waits_for_the_pick_and_a_pick_that_has_just_gone_gives_the_next_best() {
    let user = fair();
    import(&user, "a,1,\nBook token,2,\nb,1,\nBear,90,1\nc,1,\nKite,40,1");
    let mut terminal = at_the_pick(&user, "--take 1");
    // The bear is out of play, so the kite is on every fifth tile.
    user.write("luck", "tile 10\n".repeat(5));
    let piped = user.piped_visit(&format!("{HOP_KIOSK} --take 1"), &hops("Ben"));
    assert_lacks(&piped.to_lowercase(), "pick");
    assert_has(&terminal.click_on("3. Kite").prompted(FINISH), "we have just run out of Kite");
    assert_eq!(tickets(&user), ["1 Asha Bear", "2 Ben Kite"]);
}

#[test]
fn a_win_that_has_gone_is_named_at_the_first_pick_and_never_again() {
    let user = fair();
    let mut terminal = at_the_pick(&user, "--take 3");
    import(&user, "a,1,\nBook token,2,\nb,1,\nBear,90,0\nc,1,\nKite,40,");
    assert_has(&terminal.press("kite\n").prompted("2 more to take"), "we have no Bear left");
    assert_lacks(&terminal.press("book\n").prompted("1 more to take"), "Bear");
    assert_lacks(&terminal.press("kite\n").prompted(FINISH), "Bear");
}

#[test]
fn nothing_more_is_asked_once_a_pick_has_gone_and_the_rest_may_all_be_taken() {
    let user = fair();
    user.write("luck", "tile 2\ntile 4\ntile 6\npuddle\npuddle\n");
    let mut terminal = at_the_pick(&user, "--take 2");
    import(&user, "a,1,\nBook token,2,\nb,1,\nBear,90,0\nc,1,\nKite,40,");
    assert_has(&terminal.press("bear\n").prompted(FINISH), "to collect: Book token, Kite");
}

#[test]
fn the_pick_comes_before_the_bonus_round_so_that_the_round_is_safe_by_then() {
    let user = User::new();
    let mut terminal = open(&user, &format!("{BALLOON} --take 1"));
    terminal.press(&format!("Asha\n{}", sample_round())).prompted(PICK);
    assert_has(&terminal.press("pen\n").prompted("Play the bonus round?"), "taking home: pen");
    assert_eq!(user.rounds(), ["balloon Asha 8 [pen] true"]);
    assert_has(&terminal.press("yes\n3 3\n1 9\n4 4\n").prompted(FINISH), "to collect: pen");
    assert_eq!(user.rounds()[1..], ["bonus Asha 6330 [] true"]);
}

#[test]
fn a_pick_that_has_gone_is_explained_once_before_the_bonus_round() {
    let user = User::new();
    let rest = "dog cat rabbit snickers fivestar pen pencil eraser".replace(' ', ",,\n");
    user.write("fair.csv", format!("name,grams,stock\nkitkat,1,1\n{rest}"));
    let game = format!("{BALLOON} --take 1 --prizes fair.csv");
    let [mut first, mut second] = ["Asha", "Ben"].map(|name| {
        let mut terminal = open(&user, &game);
        terminal.press(&format!("{name}\n{}", sample_round())).prompted(PICK);
        terminal
    });
    first.press("kitkat\n").prompted("taking home: kitkat");
    assert_has(
        &second.press("kitkat\n").prompted("Play the bonus round?"),
        "just run out of kitkat",
    );
    assert_lacks(&second.press("no\n").prompted(FINISH), "run out");
}

#[test]
fn a_ticket_names_only_what_goes_home() {
    let user = User::new();
    let mut terminal = open(&user, &format!("{BALLOON} --take 1"));
    terminal.press(&format!("Asha\n{}", sample_round())).prompted(PICK);
    terminal.press("pen\n").prompted("Play the bonus round?");
    let ticket = terminal.press("no\n").prompted(FINISH);
    assert_has(&ticket, "to collect: pen");
    assert_lacks(&ticket, "dog");
}

#[test]
fn a_visitor_who_quits_the_game_still_picks() {
    let user = User::new();
    let mut terminal = open(&user, &format!("{BALLOON} --take 1"));
    terminal.press(&format!("{DOG_WON}3 3\nkitkat\nquit\n")).prompted(PICK);
    terminal.press("kitkat\n").prompted(FINISH);
    assert_eq!(user.rounds(), ["balloon Asha 30 [kitkat] false"]);
}
