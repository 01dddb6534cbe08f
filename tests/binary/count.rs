//! The books match the box, whoever writes in them.

use crate::stall::{stall, stock};
use crate::support::{assert_has, assert_lacks};

#[test]
fn a_game_that_is_no_kiosk_takes_nothing_from_the_box() {
    let user = stall("Bear,90,2");
    let hop = "hop --prizes fair.csv --scores fair.carnival --script luck";
    user.run_at_home(hop, &"\n".repeat(6)).success();
    assert_eq!(stock(&user), "Bear,2,0,2");
    let view =
        |flags: &str| user.run_at_home(&format!("scores --prizes fair.csv {flags}"), "").success();
    assert_has(&view("--csv"), "hop,Player,5,Bear; Bear; Bear; Bear; Bear,true");
    assert_has(&view(""), "Totals: 1 visitor, 0 prizes given, 0 went without");
    assert_lacks(&view(""), "went out");
}
