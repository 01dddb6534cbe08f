//! A kiosk that waits for its fair. The binary's tests have the full disk and the lock.

use rusqlite::Connection;

use super::common::emulator::Link;
use super::common::{BALLOON, DOG_WON, GREETING, HOP_KIOSK, OWNER, assert_has, assert_lacks, hops};
use super::{Input, Terminal, User, open, stall, tickets};
use crate::cli::arguments::DisplayChoice;
use crate::cli::{session, setup};
use crate::stall::FirstScreen;
use crate::stall::kiosk::{Kiosk, StopCode};

const PAUSE: &str = "Please fetch the owner";

const REFUSE_ROUNDS: &str =
    "CREATE TRIGGER trouble BEFORE INSERT ON round BEGIN SELECT RAISE(ABORT, 'refused'); END";

fn meddle(user: &User, sql: &str) {
    Connection::open(user.fair()).unwrap().execute_batch(sql).unwrap();
}

/// Runs the kiosk from its `first` screen. Its notices are said, and not sent to standard error.
fn run(user: &User, input: Input, first: FirstScreen) -> Terminal {
    let user = user.clone();
    Terminal::run(input, DisplayChoice::Auto, (80, 24), move |mut console| {
        let (options, sheet) = user.kiosk_options(HOP_KIOSK);
        let games = vec![Box::new(setup::hop(&options.hop, None)?) as _];
        let stall = session::open_stall(&mut console, games, Vec::new(), &sheet, &options.game)?;
        session::stock_up(&mut console, &stall, &sheet)?;
        let code = match input {
            Input::Keyboard => Some(StopCode::made_from(0)),
            Input::Pipe => None,
        };
        let mut kiosk = Kiosk { stall, code, idle: options.stall.idle };
        let ended = kiosk.run(&mut console, first);
        kiosk.stall.file.borrow().notices.iter().for_each(|notice| console.say(notice));
        Ok(console.close(ended)?)
    })
}

#[test]
fn no_visitor_ends_a_pause_and_the_round_goes_on_when_there_is_room() {
    let user = User::new();
    let mut terminal = open(&user, &format!("{BALLOON} --idle 3"));
    meddle(&user, REFUSE_ROUNDS);
    terminal.press(DOG_WON).prompted(PAUSE);
    for line in ["quit\n", "3 3\n"] {
        terminal.press(line).wait_for(4);
    }
    assert_has(&terminal.press("x").typing(PAUSE, "> x"), "refused");
    assert_eq!(user.rounds(), [""; 0]);
    meddle(&user, "DROP TRIGGER trouble");
    assert_lacks(&terminal.prompted("Choose a coordinate"), "Notice");
    assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
    // The visitor has gone meanwhile, and silence counts again.
    assert_has(&terminal.prompted(GREETING), "Ticket 1 (left early), Asha: dog");
}

#[test]
fn before_the_stall_opens_the_owners_screen_waits_for_its_fair() {
    let user = stall("Kite,50,");
    let mut terminal = run(&user, Input::Keyboard, FirstScreen::Owner);
    terminal.prompted("Add a prize");
    meddle(&user, "ALTER TABLE settings RENAME TO lost");
    terminal.prompted("To give up, type quit");
    meddle(&user, "ALTER TABLE lost RENAME TO settings");
    terminal.prompted(OWNER);
    assert_lacks(&terminal.written(), "Your stop code");
}

#[test]
fn after_half_a_minute_a_piped_kiosk_fails_and_has_shown_no_ticket() {
    let user = stall("Kite,50,");
    let mut terminal = run(&user, Input::Pipe, FirstScreen::Greeting);
    meddle(&user, REFUSE_ROUNDS);
    let start = terminal.link.now();
    let failure = terminal.press(&hops("Asha")).ended().unwrap_err();
    assert_eq!((terminal.link.now() - start).as_secs(), 30);
    assert_has(&failure, &format!("cannot use the fair {}: refused", user.fair().display()));
    assert_lacks(&terminal.written(), "Ticket");
    assert_has(&terminal.written(), "the last move of Asha is not saved. They had won: Kite\r\n");
    assert_eq!(tickets(&user), [""; 0]);
}

#[test]
fn the_command_fails_with_a_kiosk_that_has_waited_in_vain() {
    let user = stall("Kite,50,");
    let mut terminal = user.start_kiosk(Input::Pipe, HOP_KIOSK);
    meddle(&user, "ALTER TABLE settings RENAME TO lost");
    assert_has(&terminal.press(&hops("Asha")).ended().unwrap_err(), "cannot use the fair");
    assert_has(&terminal.written(), PAUSE);
    assert_lacks(&terminal.written(), "The kiosk is closed");
}
