//! A sheet's way into its fair, through pipes.

use std::fs;

use crate::stall::{import, open, serve, stall, stock, tickets};
use crate::support::{HOP_KIOSK, User, assert_has, assert_lacks, hops};

/// One of its nine kites has gone out.
fn after_one_visitor() -> User {
    let user = stall("Pin,1,9\nKite,50,9");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Asha")).success();
    user
}

#[test]
fn a_start_says_what_it_imports_and_an_unchanged_sheet_changes_nothing() {
    let user = after_one_visitor();
    let before = user.files();
    user.run_at_home(HOP_KIOSK, "").success();
    assert_eq!(user.files(), before);
    assert_eq!(
        import(&user, "Kite,50,12").err,
        "carnival: The sheet is imported. New stock: Kite (11 left). Taken off: Pin.\n"
    );
    assert_has(&import(&user, "Kite,50,12\nMug,5,2").err, "imported. Added: Mug.\n");
    let count = user.run_at_home("scores --scores fair.carnival --stock --csv", "").success();
    assert_eq!(count, "prize,stock,given,left\nKite,12,1,11\nMug,2,0,2\n");
}

#[test]
fn scores_shows_the_fair_as_after_an_import_which_a_running_kiosk_does_not_make() {
    let user = stall("Pin,1,9\nKite,50,9");
    let mut kiosk = open(&user, "--take 1");
    user.write("fair.csv", "name,grams,stock\nPin,1,9\nKite,50,0\n");
    let before = user.files();
    assert_eq!(stock(&user), "Pin,9,0,9 Kite,0,0,0");
    assert_eq!(user.files(), before);
    assert_has(&serve(&mut kiosk, "Asha"), "to collect: Kite");
}

#[test]
fn what_may_be_a_new_name_stops_a_piped_start_and_changes_nothing() {
    let user = after_one_visitor();
    let before = fs::read(user.file("fair.carnival")).unwrap();
    assert_eq!(
        import(&user, "Pin,1,20\nGlider,50,9").refusal(),
        "carnival: the sheet is not imported: Kite, of which 1 went out, is no longer on the sheet. Has it a new name? To answer, start a kiosk with this sheet at a keyboard\n"
    );
    assert_has(
        &user.run_at_home("hop --prizes fair.csv --scores fair.carnival", "").refusal(),
        "a new name?",
    );
    let count = user.run_at_home("scores --prizes fair.csv --stock --csv", "");
    assert_eq!(
        (count.code, count.out.as_str()),
        (Some(0), "prize,stock,given,left\nPin,9,0,9\nKite,9,1,8\n")
    );
    assert_has(&count.err, "This is the fair as it stands.");
    assert_eq!(fs::read(user.file("fair.carnival")).unwrap(), before);
}

#[test]
fn a_prize_that_leaves_and_comes_back_keeps_its_count() {
    let user = after_one_visitor();
    import(&user, "Pin,1,9");
    assert_eq!(stock(&user), "Pin,9,0,9 Kite,,1,");
    assert_has(&import(&user, "Pin,1,9\nKite,50,9").err, "Added: Kite (again, with 8 left)");
}

#[test]
fn a_sheet_that_is_too_small_for_the_games_is_not_imported() {
    let user = after_one_visitor();
    assert_has(&import(&user, "").refusal(), "Hop-n-Win needs from 1");
    assert_has(&user.run_at_home("scores --scores fair.carnival --stock", "").success(), "Pin");
}

#[test]
fn another_kiosks_import_is_minded_in_a_round_under_way() {
    let user = stall("Pin,1,9\nKite,50,9");
    let mut kiosk = open(&user, "");
    kiosk.send("Asha\n\n\n\n");
    kiosk.until("third hop");
    import(&user, "Pin,1,9\nKite,50,3");
    kiosk.send("\n\n\n\n");
    assert_has(&kiosk.end().success(), "You got our last Kite");
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Kite; Kite; Kite"]);
}

#[test]
fn the_file_alone_plays_on_under_any_name() {
    let first = after_one_visitor();
    for name in ["spring", "spring.jsonl", "spring fair.db"] {
        let user = User::new();
        fs::copy(first.file("fair.carnival"), user.file(name)).unwrap();
        user.write("luck", "tile 2\n".repeat(5));
        let run = |arguments: &str, input: &str| {
            crate::support::Run::of(
                user.at_home(arguments).args(["--scores", name]),
                input.as_bytes(),
            )
            .success()
        };
        assert_has(&run("hop --kiosk --script luck --take 1", &hops("Ben")), "Ticket 2, Ben: Kite");
        assert_lacks(&run("hop --script luck", &"\n".repeat(6)), "Duck");
        assert_has(&run("scores --stock --csv", ""), "Kite,9,2,7");
        assert_eq!(user.files().len(), 2);
    }
}

#[test]
fn a_saved_count_gives_what_is_left_to_a_new_fair_and_takes_nothing_twice_from_its_own() {
    let user = stall("Bear,90,9");
    let serve = |flags: &str| {
        let kiosk = format!("hop --kiosk --script luck --take 2 {flags}");
        assert_has(&user.run_at_home(&kiosk, &hops("Asha")).out, "to collect: Bear");
    };
    let count =
        |fair: &str| user.run_at_home(&format!("scores --scores {fair} --stock --csv"), "").out;
    serve("--prizes fair.csv");
    user.write("count.csv", count("fair.carnival"));
    for (fair, after) in [("fair.carnival", "Bear,9,6,3"), ("next.carnival", "Bear,7,4,3")] {
        serve(&format!("--prizes count.csv --scores {fair}"));
        serve(&format!("--prizes count.csv --scores {fair}"));
        assert_has(&count(fair), after);
    }
}

#[test]
fn a_list_that_is_kept_up_to_date_by_hand_leaves_what_it_says_is_left() {
    for (row, after) in
        [("9,2,7", "9,2,7"), ("20,2,18", "20,2,18"), ("9,5,4", "6,2,4"), ("8,,", "8,2,6")]
    {
        let user = stall("Bear,90,9");
        user.run_at_home(&format!("{HOP_KIOSK} --take 2"), &hops("Asha")).success();
        user.write("fair.csv", format!("Item,Stock,Given,Left\nBear,{row}\nPin,1,0,1\n"));
        for _ in 0..2 {
            user.run_at_home(HOP_KIOSK, "");
            let count = user.run_at_home("scores --scores fair.carnival --stock --csv", "").out;
            assert_has(&count, &format!("Bear,{after}\n"));
        }
    }
}
