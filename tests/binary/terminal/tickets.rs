//! Putting a ticket right, and the report at closing.

use super::Terminal;
use super::owner::{at_home, at_owners_screen};
use crate::stall::{stall, stock, tickets};
use crate::support::{CODE, HOP_KIOSK, OWNER, User, assert_has, assert_lacks, column, hops};

const OLD_ROUND: &str = r#"{"v":1,"time":"2025-12-25T12:00:00Z","game":"hop","name":"Asha","points":5,"prizes":["Bear","Pin"],"finished":true,"ticket":1}"#;

/// Asha has a bear and a pin from an earlier day, Ben has a bear, and Cy has left without one.
fn day() -> User {
    let user = stall("Pin,1,5\nBear,90,3\nKite,5,1");
    user.write("fair.scores.jsonl", OLD_ROUND);
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &(hops("Ben") + "Cy\n\n\n"));
    user
}

#[test]
fn clicks_swap_void_and_restore_a_ticket_of_any_day_and_no_score_changes() {
    let user = day();
    let scores =
        || column(&user.database(), "SELECT format('%d %s %s', points, won, time) FROM round");
    let (before, mut terminal) = (scores(), at_owners_screen(&user));
    let screen = terminal.prompted("From 2025-12-2");
    assert!(screen.find("#3 (left early) Bear") < screen.find("#1 Bear, Pin"), "{screen}");
    terminal.click_on("#1 ").prompted("Ticket 1 of Asha, 2025-12-2");
    let (column, row) = terminal.find_last(" Bear ");
    assert_lacks(&terminal.click(column, row).prompted("swap Bear for"), "Bear  ");
    terminal.click_on("Kite").prompted("now stands for Kite, Pin. Back in stock: Bear.");
    assert_eq!(stock(&user), "Pin,5,1,4 Bear,3,2,1 Kite,1,1,0");
    terminal.click_on("Void").prompted("Back in stock: Kite, Pin.");
    terminal.click_on("Restore").prompted("It stands for: Kite, Pin.");
    assert_eq!(stock(&user), "Pin,5,1,4 Bear,3,2,1 Kite,1,1,0");
    assert_eq!(scores(), before);
    assert_lacks(&terminal.press("ticket BE\n").prompted("#2 Bear  Ben"), "Asha");
}

#[test]
fn a_piece_must_be_in_the_box_and_a_refused_line_changes_nothing() {
    let user = day();
    let mut terminal = at_owners_screen(&user);
    terminal.press("void 2\nleft bear 0\n").prompted("Bear: 0 left.");
    let before = user.files();
    for (line, refusal) in [
        (
            "restore 2",
            "the box has 0 of Bear by the count; swap to another prize, or count that one again",
        ),
        (
            "swap 1 to Kite",
            "the ticket has Bear, Pin; say which one comes back, as in swap 12 Pen to Ball",
        ),
        ("restore 3", "the box has 0 of Bear"),
        ("swap 1 pin to pin", "the ticket has Pin already; choose another prize"),
        ("swap 1 Pin to Bear", "the box has 0 of Bear"),
        ("swap 2 to Owl", "\"Owl\" is not one of your prizes"),
        ("ticket 9", "there is no ticket 9"),
        ("restore 1", "Ticket 1 is not void, so nothing has changed."),
    ] {
        terminal.press(line).press("\n").told(refusal);
    }
    assert_eq!(user.files(), before);

    // The winner of a void ticket whose prize has gone can have another.
    terminal.press("swap 2 to kite\n").prompted("Ticket 2 of Ben now stands for Kite.");
    assert_eq!(stock(&user), "Pin,5,1,4 Bear,2,2,0 Kite,1,1,0");
}

#[test]
fn a_swap_reaches_a_prize_that_pacing_holds_back() {
    let user = stall("a,1,50\nb,1,50\nc,1,50\nd,1,50\ne,1,50\nBear,90,1");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Ben")).success();
    let mut terminal = at_owners_screen(&user);
    terminal.press("visitors 200\n").prompted("1  (next in 99 visitors)");
    terminal.press("swap 1\nbear\n").prompted("now stands for Bear.");
}

#[test]
fn closing_offers_to_void_what_nobody_saw_but_not_what_was_handed_over() {
    let user = day();
    at_owners_screen(&user).press("left bear +2\n").prompted("Bear: 2 left.");
    user.run_at_home(HOP_KIOSK, "Di\n\n\n").success();
    let mut terminal = at_owners_screen(&user);
    terminal.press("ticket 3\n").prompted("They left early");
    terminal.click_on("Handed over").prompted("It stands for: Bear.");
    terminal.press("close\n").prompted("Tickets that nobody saw: 1 (#4)");
    assert_lacks(&terminal.click_on("Void 1 ticket").prompted("nobody saw: none"), "Void 1");
    assert!(terminal.press("close\n").ended().success());
    assert_eq!(tickets(&user, "fair.carnival")[2..], ["3 Cy Bear", "4 Di Bear void"]);
}

#[test]
fn the_report_is_the_same_in_all_four_places() {
    let user = day();
    let mut kiosk = at_home(&user, &format!("{HOP_KIOSK} --display text"));
    let mut terminal = Terminal::sized(kiosk.env("CARNIVAL_STOP_CODE", CODE), 80, 60);
    terminal.press(&format!("owner\n{CODE}\n")).prompted(OWNER);
    terminal.press("left pin -1\nleft kite +4\nsave\n").prompted("Saved fair.report.txt");
    let report = user.read("fair.report.txt");
    assert_has(
        &report,
        "Tickets that nobody saw: 1 (#3), marked left early.\n\n\
         Prize     Brought      Given  Corrected       Left\n\
         Pin             5          1         -1          3\n\
         Bear            3          3          0          0\n\
         Kite            5          0          0          5\n\
         In all         13          4         -1          8\n",
    );
    assert_has(&report, "fair: 3 visitors, 4 prizes given, 0 went without.");
    terminal.press("report\n").prompted(&format!("> report\n{report}"));
    terminal.press("back\nclose\n").prompted(&format!("> close\n{report}"));

    // A sheet counts only once it is imported.
    user.write("fair.csv", "name,stock\nBear,30\n");
    assert_eq!(user.run_at_home("scores --prizes fair.csv --report", "").success(), report);
}
