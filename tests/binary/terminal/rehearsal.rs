//! `Try it`.

use rustix::process::Signal;

use super::Terminal;
use super::kiosk::{CODE, GREETING};
use super::owner::{OWNER, at_home, at_owners_screen, new_fair};
use crate::stall::{HOP_KIOSK, hops, stall};
use crate::support::{User, assert_has, assert_lacks};

const BANNER: &str = "REHEARSAL: nothing is kept";

#[test]
fn a_rehearsal_plays_on_from_the_fair_and_stores_nothing_whatever_ends_it() {
    let user = stall("Bear,90,7");
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    let before = user.files();
    for way_out in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::KILL)] {
        let mut terminal = at_owners_screen(&user);
        assert_has(&terminal.click_on("Try it").prompted(GREETING), BANNER);
        assert_has(&terminal.press("Ben\n\n\n").prompted("second hop"), BANNER);
        if let Some(signal) = way_out {
            terminal.signal(signal);
            terminal.ended();
        } else {
            let ticket = terminal.press("\n\n\n\n").prompted("Hit enter to finish");
            for wanted in
                [BANNER, "REHEARSAL ONLY", "Ticket 2 of a rehearsal", "collect: Bear, Bear"]
            {
                assert_has(&ticket, wanted);
            }
            terminal.press("\n").prompted(GREETING);
            let screen = terminal.click_on("End rehearsal").prompted(OWNER);
            assert_has(&screen, "Whole fair: 1 visitor");
            assert_lacks(&screen, BANNER);
        }
        assert_eq!(user.files(), before);
    }
}

#[test]
fn before_the_stall_opens_it_shows_no_stop_code_and_needs_none() {
    let user = User::new();
    let mut terminal = new_fair(&user, "standard");
    terminal.prompted(OWNER);
    terminal.press("try\n").prompted(GREETING);
    terminal.press("owner\n").prompted("The rehearsal is over");
    assert_lacks(&terminal.written(), "stop code");
}

#[test]
fn the_text_display_says_it_at_every_prompt_and_silence_leads_to_the_real_greeting() {
    let user = stall("Bear,90,7");
    let arguments = format!("{HOP_KIOSK} --idle 4 --display text");
    let mut terminal = Terminal::run(at_home(&user, &arguments).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    terminal
        .press(&format!("owner\n{CODE}\ntry\nBen\n\n"))
        .prompted(&format!("{BANNER}\nHit enter for your first hop"));
    terminal
        .wait("the real greeting", |it| it.screen().ends_with(&format!("first!\n{GREETING}\n>")));
    terminal.press("owner\n").prompted("Type the stop code");
}
