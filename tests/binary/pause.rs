//! A piped game whose fair cannot be written.

use crate::stall::{open, stall, tickets};
use crate::support::{GREETING, assert_has, assert_lacks, hops};

#[test]
fn two_kiosks_wait_for_a_lock_and_then_give_the_last_prize_once() {
    let user = stall("Kite,50,1");
    let mut kiosks = [(); 2].map(|()| open(&user, "--take 1"));
    let other_program = user.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    for kiosk in &mut kiosks {
        kiosk.send(&hops("Asha"));
    }
    for kiosk in &mut kiosks {
        let said = kiosk.until("Please fetch the owner").replace('\n', " ");
        assert_has(&said, "So far you have won: Kite.");
        assert_has(
            &said,
            "another program keeps it locked, or its disk cannot lock files; close that program, or copy the fair to this computer's own disk",
        );
        assert_lacks(&said, "You won the Kite");
    }
    drop(other_program);
    for mut kiosk in kiosks {
        kiosk.until(GREETING);
        kiosk.end().success();
    }
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Kite"]);
}

#[test]
fn a_read_that_stays_locked_out_names_the_lock() {
    let user = stall("Kite,50,");
    open(&user, "").end().success();
    let other_program = user.database();
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_has(&user.run_at_home("scores --prizes fair.csv", "").refusal(), "locked");
}

#[cfg(target_os = "linux")]
pub mod full_disk {
    use std::process::Child;

    use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, prlimit};

    use super::*;
    use crate::support::Conversation;

    /// Has the system refuse every write past so many `bytes` of a file.
    pub fn leave_room(program: &Child, bytes: Option<u64>) {
        let limit = Rlimit { current: bytes, ..getrlimit(Resource::Fsize) };
        prlimit(Some(Pid::from_child(program)), Resource::Fsize, limit).unwrap();
    }

    #[test]
    fn the_kiosk_goes_on_by_itself_wherever_in_a_write_the_room_ended() {
        let user = stall("Kite,50,");
        let mut kiosk = open(&user, "--take 1");
        let rooms = [0, 600, 5_000, 30_000, 50_000];
        for bytes in rooms {
            leave_room(&kiosk.child, Some(bytes));
            kiosk.send(&hops("Asha"));
            let said = kiosk.until("Please fetch the owner").replace('\n', " ");
            assert_has(
                &said,
                "its disk has failed; see that it is plugged in, has room and can be written to",
            );
            leave_room(&kiosk.child, None);
            assert_lacks(&kiosk.until(GREETING), "Notice");
        }
        kiosk.end().success();
        let expected: Vec<String> = (1..=rooms.len()).map(|it| format!("{it} Asha Kite")).collect();
        assert_eq!(tickets(&user, "fair.carnival"), expected);
    }

    #[test]
    fn a_kiosk_that_ends_in_a_pause_has_shown_no_ticket_and_says_what_is_not_saved() {
        let user = stall("Kite,50,");
        let mut kiosk = open(&user, "");
        leave_room(&kiosk.child, Some(0));
        kiosk.send(&hops("Asha"));
        let said = kiosk.until("Please fetch the owner");
        kiosk.signal(Signal::TERM);
        let ended = kiosk.end();
        assert_lacks(&(said + &ended.out), "Ticket");
        assert_has(&ended.err, "the last move of Asha is not saved. They had won: Kite\n");
        assert_eq!(tickets(&user, "fair.carnival"), [""; 0]);
    }

    #[test]
    fn a_game_that_is_no_kiosk_waits_too_and_keeps_its_transcript() {
        let (user, input) = (stall("Kite,50,"), "\n".repeat(6));
        let arguments = "hop --prizes fair.csv --script luck --scores fair.carnival";
        let expected = user.run_at_home(arguments, &input).success();
        let mut game = Conversation::start(&mut user.at_home(arguments));
        game.send("\n");
        let mut said = game.until("first hop");
        leave_room(&game.child, Some(0));
        game.send(&input);
        said += &game.until("You landed");
        leave_room(&game.child, None);
        let ended = game.end();
        assert_eq!(said + &ended.out, expected);
        assert_has(&ended.err, "its disk has failed");
    }
}
