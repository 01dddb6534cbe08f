//! The books match the box, whoever writes in them.

use crate::stall::{import, open, stall, stock, tickets};
use crate::support::{Conversation, HOP_KIOSK, User, assert_has, assert_lacks};

#[test]
fn a_game_that_is_no_kiosk_takes_nothing_from_the_box() {
    let user = stall("Bear,90,2");
    let hop = "hop --prizes fair.csv --scores fair.carnival --script luck";
    user.run_at_home(hop, &"\n".repeat(6)).success();
    assert_eq!(stock(&user), "Bear,2,0,2");
    let view =
        |flags: &str| user.run_at_home(&format!("scores --prizes fair.csv {flags}"), "").success();
    assert_has(&view("--csv"), "hop,Player,5,\"Bear; Bear; Bear; Bear; Bear\",true");
    assert_has(&view(""), "Totals: 1 visitor, 0 prizes given, 0 went without");
    assert_lacks(&view(""), "went out");
}

/// A kiosk at which Asha has won one prize, and has four hops to go.
pub fn in_mid_round(user: &User) -> Conversation {
    let mut kiosk = open(user, "--take 1");
    kiosk.send("Asha\n\n\n");
    kiosk.until("second hop");
    kiosk
}

#[test]
fn a_ticket_that_is_voided_just_before_the_visitor_quits_is_not_shown() {
    let user = stall("Bear,90,1");
    let mut kiosk = in_mid_round(&user);
    user.run_at_home("scores --prizes fair.csv --void 1", "").success();
    kiosk.send("quit\n\n");
    let said = kiosk.end().success();
    assert_has(&said, "Your ticket was cancelled. Please ask at the stall.");
    assert_lacks(&said, "Show it at the stall");
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Bear void"]);
    assert_eq!(stock(&user), "Bear,1,0,1");
}

#[test]
fn a_ticket_has_the_name_that_its_prize_was_given_after_the_last_move() {
    let user = stall("Bear,90,1");
    let mut kiosk = in_mid_round(&user);
    import(&user, "BEAR,90,1");
    kiosk.send("quit\n\n");
    assert_has(&kiosk.end().success(), "Ticket 1. Show it at the stall to collect: BEAR\n");
}

#[test]
fn only_a_visitor_who_never_saw_their_ticket_has_left_early() {
    let user = stall("Bear,90,9");
    let mut kiosk = in_mid_round(&user);
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Bear left early"]);
    kiosk.send("quit\n\nBen\n\n\n");
    let said = kiosk.end().success();
    assert_has(&said, "Ticket 1. Show it at the stall to collect: Bear\n");
    assert_has(&said, "Ticket 2 is marked left early, with this still to collect: Bear\n");
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Bear", "2 Ben Bear left early"]);
}

#[test]
fn a_sheet_that_has_lost_its_stock_column_lifts_no_limit() {
    let user = stall("Bear,90,10");
    user.run_at_home(HOP_KIOSK, "").success();
    user.write("fair.csv", "name,grams\nBear,90\n");
    let start = user.run_at_home(HOP_KIOSK, "");
    assert_has(&start.err, "Kept the limit, though the sheet has no stock: Bear (10 left).");
    assert_has(&start.out, "10 pieces left");
}
