//! A kiosk never loses count, whatever happens to its files.

use std::fs::{self, File};
use std::thread;
use std::time::{Duration, Instant};

use crate::kiosk::GREETING;
use crate::stall::{hops, open, serve, stall, stock};
use crate::support::{Conversation, TIMEOUT, User, assert_has, assert_lacks};

const SCORES: &str = "fair.scores.jsonl";
const BOX: &str = "Pin,1,9\nKite,50,2";

/// Each ticket's number, name and prizes, of the sheet in `folder`.
fn tickets(user: &User, folder: &str) -> Vec<String> {
    let csv = user
        .run_at_home(&format!("scores --prizes {folder}fair.csv --tickets --csv"), "")
        .success();
    let rows = csv.lines().skip(1).map(|row| row.split(',').collect::<Vec<&str>>());
    rows.map(|row| format!("{} {} {}", row[0], row[3], row[4])).collect()
}

fn open_in(user: &User, folder: &str) -> Conversation {
    let arguments = format!("hop --kiosk --prizes {folder}/fair.csv --script luck --take 1");
    let mut kiosk = Conversation::start(&mut user.at_home(&arguments));
    kiosk.until(GREETING);
    kiosk
}

fn stall_on_a_stick() -> User {
    let user = stall(BOX);
    fs::create_dir(user.file("stick")).unwrap();
    fs::rename(user.file("fair.csv"), user.file("stick/fair.csv")).unwrap();
    user
}

#[test]
fn a_folder_that_vanishes_and_returns_gives_no_prize_or_number_twice() {
    let user = stall_on_a_stick();
    let mut kiosk = open_in(&user, "stick");
    serve(&mut kiosk, "Asha");
    fs::rename(user.file("stick"), user.file("pulled")).unwrap();
    assert_has(&serve(&mut kiosk, "Ben"), "the score file lost 1 line");
    serve(&mut kiosk, "Cy");
    fs::rename(user.file("pulled"), user.file("stick")).unwrap();
    serve(&mut kiosk, "Di");
    kiosk.end().success();
    assert_eq!(tickets(&user, "stick/"), ["1 Asha Kite", "2 Ben Kite", "3 Cy Pin", "4 Di Pin"]);
}

#[test]
fn rescued_rounds_follow_a_folder_that_is_moved_but_not_one_that_is_copied() {
    let user = stall_on_a_stick();
    let mut kiosk = open_in(&user, "stick");
    serve(&mut kiosk, "Asha");
    fs::rename(user.file("stick"), user.file("moved")).unwrap();
    serve(&mut kiosk, "Ben");
    assert_has(&kiosk.end().err, "its missing rounds are safe in ");

    fs::create_dir(user.file("stick")).unwrap();
    user.write(&format!("stick/{SCORES}"), user.read(&format!("moved/{SCORES}")));
    open_in(&user, "moved").end().success();
    assert_eq!(tickets(&user, "moved/"), ["1 Asha Kite"]);

    fs::remove_dir_all(user.file("stick")).unwrap();
    open_in(&user, "moved").end().success();
    assert_eq!(tickets(&user, "moved/"), ["1 Asha Kite", "2 Ben Kite"]);
}

#[test]
fn a_start_that_brings_back_a_rehearsal_says_so_and_how_to_begin_afresh() {
    let user = stall_on_a_stick();
    let (sheet, mut kiosk) = (user.read("stick/fair.csv"), open_in(&user, "stick"));
    serve(&mut kiosk, "Asha");
    serve(&mut kiosk, "Ben");
    fs::remove_dir_all(user.file("stick")).unwrap();
    kiosk.end();

    fs::create_dir(user.file("stick")).unwrap();
    user.write("stick/fair.csv", sheet);
    let start = || user.run_at_home("hop --kiosk --prizes stick/fair.csv", "").success();
    let said = start().replace('\n', " ");
    let played = &user.read(&format!("stick/{SCORES}"))[15..31].replace('T', " ");
    for wanted in ["includes 2 rounds that could not be saved before", played, "delete stick/fair."]
    {
        assert_has(&said, wanted);
    }
    fs::remove_file(user.file(&format!("stick/{SCORES}"))).unwrap();
    assert_lacks(&start(), "Notice");
    assert_eq!(tickets(&user, "stick/"), [""; 0]);
}

#[test]
fn what_an_older_copy_lacks_is_put_back_once_by_two_kiosks() {
    let user = stall(BOX);
    let [mut one, mut other] = [(); 2].map(|()| open(&user, "--take 1"));
    serve(&mut one, "Asha");
    let older = user.read(SCORES);
    serve(&mut one, "Ben");
    user.run_at_home("scores --prizes fair.csv --void 1", "").success();
    serve(&mut other, "Cy");
    one.send("\n");
    one.until("Ticket 3");
    let whole = user.read(SCORES);

    user.write(SCORES, older);
    for kiosk in [one, other] {
        kiosk.end().success();
    }
    assert_eq!(user.read(SCORES), whole);
}

#[test]
fn the_owner_is_told_of_a_file_that_is_deleted_unless_it_was_empty() {
    let user = stall(BOX);
    let mut kiosk = open(&user, "--take 1");
    fs::remove_file(user.file(SCORES)).unwrap();
    assert_lacks(&serve(&mut kiosk, "Asha"), "Notice");
    fs::remove_file(user.file(SCORES)).unwrap();
    assert_has(&serve(&mut kiosk, "Ben"), "Notice for the owner: the score file lost 1 line");
    assert_eq!(tickets(&user, ""), ["1 Asha Kite", "2 Ben Kite"]);
}

#[test]
fn a_file_that_is_deleted_during_a_round_is_back_before_the_round_ends() {
    let user = stall(BOX);
    let mut kiosk = open(&user, "--take 1");
    serve(&mut kiosk, "Guest");
    let whole = user.read(SCORES);
    kiosk.send("Guest\n\n");
    kiosk.until("first hop");
    fs::remove_file(user.file(SCORES)).unwrap();
    let start = Instant::now();
    while fs::read_to_string(user.file(SCORES)).ok().as_ref() != Some(&whole) {
        assert!(start.elapsed() < TIMEOUT);
        thread::sleep(Duration::from_millis(50));
    }
    kiosk.send(&"\n".repeat(6));
    assert_has(&kiosk.until(GREETING), "Notice for the owner: the score file lost 1 line");
}

#[test]
fn another_guest_with_the_same_number_is_not_taken_for_an_edit() {
    let user = stall(BOX);
    let mut kiosk = open(&user, "--take 1");
    serve(&mut kiosk, "Guest");
    // As a second kiosk would write it, had it started while the file was gone.
    user.write(SCORES, user.read(SCORES).replace("\"time\":\"2", "\"time\":\"1"));
    kiosk.send("\n");
    kiosk.until("lost 1 line");

    // Nor for the original of a line that is put back while it is broken.
    let both = user.read(SCORES);
    user.write(SCORES, both.replacen("Guest\"", "Guest_", 1));
    kiosk.end();
    user.write(SCORES, user.read(SCORES).replace("Guest_", "Guest\""));
    assert_eq!(user.read(SCORES).lines().count(), 3);
    assert_eq!(stock(&user), "Pin,9,0,9 Kite,2,2,0");
}

#[test]
fn a_line_that_is_broken_or_cut_out_counts_once_before_and_after_it_is_mended() {
    for (broken, name) in [(Some("Asha,"), "Asha"), (Some("Usha,"), "Usha"), (None, "Asha")] {
        let user = stall("Pin,1,9\nKite,50,9");
        let mut kiosk = open(&user, "--take 1");
        serve(&mut kiosk, "Asha");
        let line = user.read(SCORES);
        let damaged = broken.map(|broken| line.replace("Asha\",", broken)).unwrap_or_default();
        user.write(SCORES, &damaged);
        assert_has(&serve(&mut kiosk, "Ben"), "Ticket 1, Asha");
        let counted = user.run_at_home("scores --prizes fair.csv --stock --csv", "");
        assert_has(&counted.out, "Kite,9,2,7");

        user.write(SCORES, line.replace("Asha", name) + &user.read(SCORES)[damaged.len()..]);
        assert_eq!(serve(&mut kiosk, "Cy").matches("Ticket 1,").count(), 1);
        kiosk.end();
        assert_eq!(tickets(&user, "")[0], format!("1 {name} Kite"));
        assert_eq!(stock(&user), "Pin,9,0,9 Kite,9,3,6");
    }
}

#[test]
fn the_number_of_a_damaged_last_line_is_not_used_again() {
    let user = stall(BOX);
    let mut kiosk = open(&user, "--take 1");
    serve(&mut kiosk, "Asha");
    serve(&mut kiosk, "Ben");
    kiosk.end().success();
    let whole = user.read(SCORES);
    user.write(SCORES, &whole[..whole.len() - 20]);
    assert_has(&serve(&mut open(&user, "--take 1"), "Cy"), "Ticket 3, Cy");
}

#[test]
fn of_a_number_that_stands_twice_the_later_is_voided_and_a_zero_gets_a_number() {
    let user = stall(BOX);
    serve(&mut open(&user, "--take 1"), "Asha");
    let line = user.read(SCORES);
    let unnumbered = line.replace("Asha", "Cy").replace("\"ticket\":1", "\"ticket\":0");
    user.write(SCORES, [line.as_str(), &line.replace("Asha", "Ben"), &unnumbered].concat());
    let reply = user.run_at_home("scores --prizes fair.csv --void 1", "").success();
    assert_eq!(reply, "Ticket 1 of Ben is void. Back in stock: Kite.\n");
    assert_eq!(stock(&user), "Pin,9,0,9 Kite,2,2,0");
    assert_eq!(tickets(&user, ""), ["1 Asha Kite", "1 Ben Kite", "2 Cy Kite"]);
}

#[test]
fn two_kiosks_that_wait_for_a_lock_give_the_last_prize_once() {
    let user = stall("Pin,1,9\nKite,50,1");
    let mut kiosks = [(); 2].map(|()| open(&user, "--take 1"));
    let stuck = File::open(user.file(SCORES)).unwrap();
    stuck.lock().unwrap();
    thread::scope(|scope| {
        for kiosk in &mut kiosks {
            scope.spawn(|| serve(kiosk, "Asha"));
        }
    });
    drop(stuck);
    for kiosk in kiosks {
        kiosk.end().success();
    }
    assert_eq!(stock(&user), "Pin,9,0,9 Kite,1,1,0");
}

#[test]
fn a_stock_that_is_lowered_during_a_round_is_minded_at_its_end() {
    let user = stall("Pin,1,9\nKite,50,9");
    let mut kiosk = open(&user, "");
    let visit = hops("Asha");
    let (start, rest) = visit.split_at(visit.len() - 3);
    kiosk.send(start);
    kiosk.until("third hop");
    user.write("fair.csv", "name,grams,stock\nPin,1,9\nKite,50,2\n");
    kiosk.send(rest);
    kiosk.end().success();
    assert_eq!(stock(&user), "Pin,9,0,9 Kite,2,2,0");
}

#[test]
fn a_prize_that_is_renamed_gets_a_notice_at_once_or_at_the_next_start() {
    let user = stall("Pin,1,9\nBallon,50,9");
    let mut kiosk = open(&user, "--take 1");
    serve(&mut kiosk, "Asha");
    user.write("fair.csv", "name,grams,stock\nPin,1,9\nKite,50,9\n");
    let notice = "Ballon, of which 1 went out, has left the sheet, and";
    assert_has(&serve(&mut kiosk, "Ben"), &format!("{notice} Kite"));
    kiosk.end().success();

    user.write("fair.csv", "name,grams,stock\nPin,1,9\nBalloon,50,9\n");
    let said = user.run_at_home(crate::stall::HOP_KIOSK, "").success();
    assert_has(&said.replace('\n', " "), &format!("{notice} Balloon"));
}

#[test]
fn an_export_that_has_become_a_sheet_is_left_alone() {
    let user = stall(BOX);
    let export = "scores --prizes fair.csv --stock --export count.csv";
    serve(&mut open(&user, ""), "Asha");
    user.run_at_home(export, "").success();
    user.run_at_home(export, "").success();
    user.run_at_home("hop --kiosk --prizes count.csv", "");
    assert_has(&user.run_at_home(export, "").refusal(), "was left alone");
}
