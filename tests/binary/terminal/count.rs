//! The owner's counts, beside the tickets and the sheet.

use super::owner::at_owners_screen;
use crate::count::in_mid_round;
use crate::stall::{import, stall, stock, tickets};
use crate::support::{HOP_KIOSK, assert_has, assert_lacks, hops};

#[test]
fn a_void_after_a_count_puts_nothing_back_and_says_why() {
    let user = stall("Bear,90,1");
    in_mid_round(&user).end().success();
    let mut owner = at_owners_screen(&user);
    owner.press("left Bear 1\nvoid 1\n").prompted("Back in stock: nothing. Not put back: Bear");
    assert_eq!(stock(&user), "Bear,1,0,1");
}

#[test]
fn a_piece_that_is_counted_during_its_round_goes_on_one_ticket() {
    for (is_another_first, ticket) in [(false, "1 Asha Bear"), (true, "2 Ben Bear")] {
        let user = stall("Bear,90,1");
        let mut kiosk = in_mid_round(&user);
        at_owners_screen(&user).press("left Bear 1\n").prompted("Bear: 1 left.");
        let another = || user.run_at_home(HOP_KIOSK, &hops("Ben")).success();
        let _ = is_another_first.then(another);
        kiosk.send("quit\n\n");
        assert_eq!(kiosk.end().success().contains("Show it at the stall"), !is_another_first);
        assert_lacks(&another(), "Show it at the stall");
        assert_eq!(tickets(&user, "fair.carnival"), [ticket]);
        assert_eq!(stock(&user), "Bear,1,1,0");
    }
}

#[test]
fn breakages_are_not_taken_off_again_when_the_sheet_follows_one_of_them() {
    let user = stall("Bear,90,10");
    at_owners_screen(&user).press("left Bear -1\nleft Bear -2\n").prompted("Bear: 7 left.");
    assert_eq!(
        import(&user, "Bear,90,8").err,
        "carnival: The sheet is imported. Kept your count, which only your screen changes: Bear with 7 left (the sheet has 8).\n"
    );
    let before = user.files();
    user.run_at_home(HOP_KIOSK, "").success();
    assert_eq!((user.files(), stock(&user).as_str()), (before, "Bear,7,0,7"));
}

#[test]
fn a_count_outlasts_a_sheet_that_is_mistyped_and_mended() {
    let user = stall("Bear,90,100");
    at_owners_screen(&user).press("left Bear 40\n").prompted("Bear: 40 left.");
    for on_sheet in [10, 100] {
        let said = import(&user, &format!("Bear,90,{on_sheet}")).err;
        assert_has(&said, &format!("Bear with 40 left (the sheet has {on_sheet})"));
    }
    assert_eq!(stock(&user), "Bear,40,0,40");
}
