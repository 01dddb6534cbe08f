//! The owner's screen and a rehearsal, and what silence does to each.

use std::fs;

use super::common::{CODE, GREETING, HOP_KIOSK, OWNER, assert_has, assert_lacks, hops};
use super::{log_in, stall};

const BANNER: &str = "REHEARSAL: nothing is kept";

#[test]
fn only_the_code_opens_the_owners_screen_and_silence_leaves_it() {
    let mut terminal = stall("Bear,90,5").kiosk(HOP_KIOSK);
    terminal.click_on("Owner").prompted("Type the stop code");
    terminal.press("24").typing("", "> **");
    terminal
        .press(&format!("681358\n{CODE}\n"))
        .prompted("that is not the stop code; try again, or go back");
    terminal.click_on("Back").prompted(GREETING);
    log_in(terminal.pause()).wait_for(118).prompted(OWNER);
    terminal.prompted(GREETING);
    log_in(&mut terminal).press(CODE).typing(OWNER, "> ********");
    assert!(terminal.press("\n").ended().is_ok());
    assert_lacks(&terminal.written(), "24681");
}

#[test]
fn a_rehearsal_plays_on_from_the_fair_and_stores_nothing() {
    let user = stall("Bear,90,7");
    user.piped_visit(HOP_KIOSK, &hops("Asha"));
    let (mut terminal, before) = (user.kiosk(HOP_KIOSK), fs::read(user.fair()).unwrap());
    assert_has(&log_in(&mut terminal).click_on("Try it").prompted(GREETING), BANNER);
    assert_has(&terminal.press("Ben\n\n\n").prompted("second hop"), BANNER);
    let ticket = terminal.press("\n\n\n\n").prompted("Hit enter to finish");
    for wanted in [BANNER, "REHEARSAL ONLY", "Ticket 2 of a rehearsal", "collect: Bear, Bear"] {
        assert_has(&ticket, wanted);
    }
    // The stall is open, so the next visitor plays for real.
    let greeting = terminal.press("\n").prompted(GREETING);
    assert_has(&greeting, "Ticket 1, Asha");
    for unwanted in [BANNER, "Ben"] {
        assert_lacks(&greeting, unwanted);
    }
    assert_eq!(fs::read(user.fair()).unwrap(), before);
    assert_eq!(fs::read_dir(user.file("")).unwrap().count(), 3);
}

#[test]
fn the_text_display_names_a_rehearsal_at_every_prompt_and_silence_leads_to_the_real_greeting() {
    let mut terminal = stall("Bear,90,7").kiosk(&format!("{HOP_KIOSK} --idle 4 --display text"));
    terminal
        .press(&format!("owner\n{CODE}\ntry\nBen\n\n"))
        .prompted(&format!("{BANNER}\nHit enter for your first hop"));
    terminal.wait("the real greeting", |it| {
        it.screen().ends_with(&format!("first!\n{GREETING}\nor play as Guest.\n>"))
    });
    terminal.press("owner\n").prompted("Type the stop code");
}
