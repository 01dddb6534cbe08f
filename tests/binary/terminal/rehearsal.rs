//! `Try it`.

use rustix::process::Signal;

use super::Terminal;
use super::owner::{at_owners_screen, new_fair};
use crate::stall::stall;
use crate::support::{GREETING, HOP_KIOSK, OWNER, User, assert_has, assert_lacks, hops};

const BANNER: &str = "REHEARSAL: nothing is kept";

#[test]
fn a_rehearsal_stores_nothing_whatever_signal_ends_it() {
    let user = stall("Bear,90,7");
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    let before = user.files();
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let mut terminal = at_owners_screen(&user);
        assert_has(&terminal.click_on("Try it").prompted(GREETING), BANNER);
        assert_has(&terminal.press("Ben\n\n\n").skip().prompted("second hop"), BANNER);
        terminal.signal(signal);
        terminal.ended();
        assert_eq!(user.files(), before);
    }
}

#[test]
fn at_an_open_stall_no_way_out_of_it_leads_to_the_owners_screen() {
    let user = stall("Bear,90,7");
    let ways: [fn(&mut Terminal) -> &mut Terminal; 3] = [
        |it| it.pause().click_on("End rehearsal"),
        |it| it.press("quit\n"),
        |it| it.press("owner\n"),
    ];
    for way_out in ways {
        let mut terminal = at_owners_screen(&user);
        terminal.press("try\n").prompted("After one round the stall is open again.");
        way_out(&mut terminal).wait("the end of it", |it| !it.screen().contains(BANNER));
        assert_lacks(&terminal.prompted(GREETING), "End rehearsal");
        terminal.press("owner\n").prompted("Type the stop code");
    }
}

#[test]
fn before_the_stall_opens_it_shows_no_stop_code_and_needs_none() {
    let user = User::new();
    let mut terminal = new_fair(&user, "standard");
    terminal.prompted(OWNER);
    terminal.press("try\n").prompted(GREETING);
    terminal.press("Ben plays hop\nquit\n").prompted("Hit enter to finish");
    assert_has(&terminal.press("\n").prompted(GREETING), BANNER);
    terminal.press("owner\n").prompted("The rehearsal is over");
    assert_lacks(&terminal.written(), "stop code");
}
