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
            // The stall is open, so the next visitor plays for real.
            let greeting = terminal.press("\n").prompted(GREETING);
            assert_has(&greeting, "Ticket 1, Asha");
            for unwanted in [BANNER, "Ben"] {
                assert_lacks(&greeting, unwanted);
            }
        }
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

#[test]
fn the_text_display_says_it_at_every_prompt_and_silence_leads_to_the_real_greeting() {
    let user = stall("Bear,90,7");
    let arguments = format!("{HOP_KIOSK} --idle 4 --display text");
    let mut terminal = Terminal::run(at_home(&user, &arguments).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    terminal
        .press(&format!("owner\n{CODE}\ntry\nBen\n\n"))
        .prompted(&format!("{BANNER}\nHit enter for your first hop"));
    terminal.wait("the real greeting", |it| {
        it.screen().ends_with(&format!("first!\n{GREETING}\nor play as Guest.\n>"))
    });
    terminal.press("owner\n").prompted("Type the stop code");
}
