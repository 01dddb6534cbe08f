//! A fair loses nothing and harms nothing, whatever is done to its file.

use std::fs;

use rusqlite::Connection;

use crate::stall::{open, serve, stall, tickets};
use crate::support::{HOP_KIOSK, User, assert_has, hops, in_project, sample};

const FAIR: &str = "fair.carnival";
const BOX: &str = "Pin,1,9\nKite,50,2";

/// Every command must refuse the file for this cause, and leave the folder as it was.
fn assert_refused(user: &User, name: &str, cause: &str) {
    let before = user.files();
    for command in
        ["hop", "kiosk", "scores", "scores --stock", "scores --hide X", "scores --void 1"]
    {
        assert_eq!(
            user.run_at_home(&format!("{command} --scores {name}"), "").refusal(),
            format!("carnival: cannot use the fair {name}: {cause}\n")
        );
    }
    assert_eq!(user.files(), before);
}

#[test]
fn any_other_file_is_refused_untouched() {
    let user = User::new();
    user.write("my.board", sample("balloon.board"));
    user.write("other.jsonl", "{\"a\":1}\n");
    user.write("empty.db", "");
    let sql = "PRAGMA journal_mode = WAL; CREATE TABLE contact (name)";
    Connection::open(user.file("other.db")).unwrap().execute_batch(sql).unwrap();
    for name in ["my.board", "other.jsonl", "empty.db", "other.db"] {
        let cause = "it is another kind of file, or a damaged fair, so it was left alone; put a copy of the fair in its place, or name another with --scores";
        assert_refused(&user, name, cause);
    }
}

#[test]
fn a_later_or_damaged_fair_is_refused_with_the_remedy() {
    let user = stall(BOX);
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    let whole = fs::read(user.file(FAIR)).unwrap();
    user.database().pragma_update(None, "user_version", 3).unwrap();
    assert_refused(
        &user,
        FAIR,
        "a later carnival wrote it, so it was left alone; open it with that one",
    );

    let spoiled =
        |page: usize| [&whole[..4096 * page], &[7; 4096], &whole[4096 * (page + 1)..]].concat();
    for damaged in [whole[..whole.len() / 2].to_vec(), spoiled(1), spoiled(12)] {
        user.write(FAIR, damaged);
        assert_refused(
            &user,
            FAIR,
            "it is damaged; put a copy in its place, or close every kiosk and move it away to begin a new fair",
        );
    }
}

#[test]
fn a_folder_that_is_not_there_is_not_made() {
    let refusal = User::new().run_at_home("hop --scores no/fair", "").refusal();
    assert_has(&refusal, "its folder is not there; put the folder back, or plug its disk in again");
}

#[test]
fn a_fair_of_the_first_version_plays_on() {
    let user = stall("");
    fs::copy(in_project("tests/fixtures/fair-v1.carnival"), user.file(FAIR)).unwrap();
    let views = crate::take_over::views(&user, "--scores fair.carnival");
    assert_eq!(
        views,
        fs::read_to_string(in_project("tests/fixtures/releases/5c700ad/views")).unwrap()
    );
    let said = user.run_at_home("hop --kiosk --script luck --scores fair.carnival", &hops("Ida"));
    assert_has(&said.success(), "Ticket 15, Ida");
}

#[test]
fn an_older_copy_that_is_written_over_it_is_told_and_gives_no_number_twice() {
    let user = stall("Kite,50,");
    let mut kiosk = open(&user, "--take 1");
    serve(&mut kiosk, "Asha");
    let older = fs::read(user.file(FAIR)).unwrap();
    serve(&mut kiosk, "Ben");
    kiosk.send("Cy\n\n\n");
    kiosk.until("second hop");
    user.write(FAIR, older);
    kiosk.send("\n\n\n\n\n");
    let said = kiosk.until("Type your name").replace('\n', " ");
    assert_has(&said, "Notice for the owner: an older copy was written over fair.carnival");
    kiosk.end();
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Di")).success();
    assert_eq!(tickets(&user, FAIR), ["1 Asha Kite", "4 Cy Kite", "5 Di Kite"]);
}

#[test]
fn an_older_copy_whose_index_does_not_fit_its_rounds_is_not_played_on() {
    let user = stall("Kite,50,");
    let mut kiosk = open(&user, "--take 1");
    serve(&mut kiosk, "Asha");
    let older = fs::read(user.file(FAIR)).unwrap();
    user.write("mixture", &older);
    let spoil = "PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = replace(sql, '(player,', '(name,') WHERE name = 'round_by_player';
        PRAGMA schema_version = 99";
    Connection::open(user.file("mixture")).unwrap().execute_batch(spoil).unwrap();
    serve(&mut kiosk, "Ben");
    user.write(FAIR, fs::read(user.file("mixture")).unwrap());
    kiosk.send(&hops("Cy"));
    assert_has(&kiosk.until("fetch the owner").replace('\n', " "), "it is damaged");
    user.write(FAIR, older);
    kiosk.until("Ticket 3, Cy");
}

#[test]
fn a_kiosk_is_told_of_an_older_copy_that_another_has_played_on_since() {
    let user = stall("Kite,50,");
    let mut kiosk = open(&user, "--take 1");
    let older = fs::read(user.file(FAIR)).unwrap();
    serve(&mut kiosk, "Asha");
    user.write(FAIR, older);
    user.run_at_home(HOP_KIOSK, &hops("Ben").repeat(2));
    assert_has(&kiosk.end().err, "an older copy was written over");
}

/// Windows lets nobody delete or move a file that is open, or its folder.
#[cfg(unix)]
mod lost {
    use std::thread;
    use std::time::{Duration, Instant};

    use rustix::process::Signal;

    use super::*;
    use crate::support::GREETING;
    use crate::support::{Conversation, TIMEOUT};

    #[test]
    fn a_deleted_file_is_written_back_once_by_two_kiosks() {
        let user = stall(BOX);
        let [mut one, mut other] = [(); 2].map(|()| open(&user, "--take 1"));
        serve(&mut one, "Asha");
        fs::remove_file(user.file(FAIR)).unwrap();
        assert_has(
            &serve(&mut one, "Ben"),
            "Notice for the owner: fair.carnival was deleted or replaced.",
        );
        serve(&mut other, "Cy");
        serve(&mut one, "Di");
        assert_eq!(tickets(&user, FAIR), ["1 Asha Kite", "2 Ben Kite", "3 Cy Pin", "4 Di Pin"]);
        assert!(!user.file("fair-2.carnival").exists());
    }

    #[test]
    fn a_file_that_takes_its_place_is_kept_under_a_free_name() {
        let user = stall(BOX);
        let mut kiosk = open(&user, "--take 1");
        fs::copy(user.file(FAIR), user.file("older")).unwrap();
        user.write("letter", "Dear Asha");
        for (other, kept) in [("older", "fair-2.carnival"), ("letter", "fair-3.carnival")] {
            serve(&mut kiosk, "Asha");
            let bytes = fs::read(user.file(other)).unwrap();
            fs::rename(user.file(other), user.file(FAIR)).unwrap();
            let said = serve(&mut kiosk, "Ben").replace('\n', " ");
            assert_has(&said, "nothing is lost. The other file is kept as");
            assert_has(&said, kept);
            assert_eq!(fs::read(user.file(kept)).unwrap(), bytes);
        }
        assert_eq!(tickets(&user, FAIR).len(), 4);
    }

    #[test]
    fn the_tickets_that_only_the_other_file_has_are_counted_for_the_owner() {
        let user = stall("Kite,50,");
        let mut kiosk = open(&user, "--take 1");
        serve(&mut kiosk, "Asha");
        fs::copy(user.file(FAIR), user.file("copy")).unwrap();
        user.run_at_home(&format!("{HOP_KIOSK} --scores copy"), &hops("Ben").repeat(2)).success();
        serve(&mut kiosk, "Cy");
        fs::rename(user.file("copy"), user.file(FAIR)).unwrap();
        assert_has(
            &serve(&mut kiosk, "Di").replace('\n', " "),
            "written it back. Count your box, since the other file has 2 tickets of its own. The other file is kept as",
        );
    }

    #[test]
    fn a_stale_fair_that_another_program_writes_back_does_not_win() {
        let user = stall(BOX);
        let [mut stale, mut kiosk] = [(); 2].map(|()| open(&user, "--take 1"));
        stale.signal(Signal::STOP);
        fs::remove_file(user.file(FAIR)).unwrap();
        serve(&mut kiosk, "Asha");
        kiosk.signal(Signal::STOP);
        fs::remove_file(user.file(FAIR)).unwrap();
        stale.signal(Signal::CONT);
        stale.send("\n");
        stale.until("written it back");
        kiosk.signal(Signal::CONT);
        serve(&mut kiosk, "Ben");
        serve(&mut stale, "Cy");
        assert_eq!(tickets(&user, FAIR), ["1 Asha Kite", "2 Ben Kite", "3 Cy Pin"]);
    }

    #[test]
    fn a_kiosk_that_began_afresh_meanwhile_joins_the_fair_that_is_written_back() {
        let user = stall(BOX);
        let mut first = open(&user, "--take 1");
        serve(&mut first, "Asha");
        first.signal(Signal::STOP);
        fs::remove_file(user.file(FAIR)).unwrap();
        let mut second = open(&user, "--take 1");
        first.signal(Signal::CONT);
        serve(&mut first, "Ben");
        serve(&mut second, "Cy");
        serve(&mut first, "Di");
        assert_eq!(tickets(&user, FAIR), ["1 Asha Kite", "2 Ben Kite", "3 Cy Pin", "4 Di Pin"]);
        assert!(!user.file("fair-3.carnival").exists());
    }

    #[test]
    fn a_file_that_is_deleted_during_a_round_is_back_before_the_next_move() {
        let user = stall(BOX);
        let mut kiosk = open(&user, "--take 1");
        serve(&mut kiosk, "Asha");
        kiosk.send("Ben\n\n");
        kiosk.until("first hop");
        fs::remove_file(user.file(FAIR)).unwrap();
        let start = Instant::now();
        while !user.file(FAIR).exists() {
            assert!(start.elapsed() < TIMEOUT);
            thread::sleep(Duration::from_millis(50));
        }
        assert_eq!(tickets(&user, FAIR), ["1 Asha Kite"]);
    }

    /// A kiosk whose folder has gone, and which has paused at Ben's second win.
    fn without_its_folder(user: &User) -> Conversation {
        fs::create_dir(user.file("stick")).unwrap();
        let arguments = format!("{HOP_KIOSK} --scores stick/{FAIR}");
        let mut kiosk = Conversation::start(&mut user.at_home(&arguments));
        kiosk.send("Ben\n\n\n");
        kiosk.until("second hop");
        fs::rename(user.file("stick"), user.file("pulled")).unwrap();
        kiosk.send("\n");
        assert_has(&kiosk.until("fetch the owner").replace('\n', " "), "its folder is not there");
        kiosk
    }

    #[test]
    fn a_folder_that_goes_pauses_the_kiosk_until_it_is_back() {
        let user = stall(BOX);
        let mut kiosk = without_its_folder(&user);
        fs::rename(user.file("pulled"), user.file("stick")).unwrap();
        kiosk.send("\n\n\n\n");
        kiosk.until(GREETING);
        kiosk.end().success();
        assert_eq!(tickets(&user, "stick/fair.carnival"), ["1 Ben Kite; Kite"]);
    }

    #[test]
    fn without_its_folder_the_fair_is_saved_in_the_data_folder_at_closing() {
        let user = stall(BOX);
        let kiosk = without_its_folder(&user);
        fs::remove_dir_all(user.file("pulled")).unwrap();
        kiosk.signal(Signal::TERM);
        let saved = user.file("carnival/fair.carnival");
        let closed = kiosk.end();
        assert_has(&closed.out, "to collect: Kite, Kite\n");
        assert_eq!(
            closed.err,
            format!(
                "carnival: stick/fair.carnival has gone, so the whole fair is saved as {}. To play on or see its figures, give that name to --scores.\n",
                saved.display()
            )
        );
        assert_eq!(tickets(&user, "carnival/fair.carnival"), ["1 Ben Kite; Kite left early"]);
    }
}
