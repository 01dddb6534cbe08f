//! A fair of version 1, as 50d0557 wrote it.
//!
//! Its sheet had Bear 10, Kite and Yo-yo. On the screen Bear was counted as 9 after six tickets,
//! Kite became Glider, Yo-yo was removed, Ball was added, and Owl, Gum and Pin got other details.

use crate::stall::{open, serve, stall};
use crate::support::{HOP_KIOSK, User, assert_has, column, hops};
use crate::take_over::{views, with_files_of};

const FLAGS: [&str; 2] = ["--prizes fair.csv", "--scores fair.carnival"];

#[test]
fn every_view_gives_what_the_release_gave_and_writes_nothing() {
    let (user, expected) = with_files_of("50d0557");
    let before = user.files();
    for flags in FLAGS {
        assert_eq!(views(&user, flags), expected);
    }
    assert_eq!(user.files(), before);
}

/// Each column, index and trigger, whatever its place and its comments.
fn schema(user: &User) -> Vec<String> {
    column(
        &user.database(),
        "SELECT format('%s.%s %s %d %s %d', t.name, c.name, c.type, c.\"notnull\", c.dflt_value, c.hidden)
         FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c WHERE t.type = 'table'
         UNION SELECT coalesce(sql, name) FROM sqlite_schema WHERE type <> 'table'
         UNION SELECT format('version %d', user_version) FROM pragma_user_version",
    )
}

#[test]
fn the_first_start_migrates_it_without_a_word_and_every_view_stays() {
    let new = stall("Kite,50,9");
    new.run_at_home(HOP_KIOSK, "").success();
    for flags in FLAGS {
        let (user, expected) = with_files_of("50d0557");
        user.run_at_home(&format!("hop --kiosk {flags}"), "").success();
        assert_eq!(schema(&user), schema(&new));
        for flags in FLAGS {
            assert_eq!(views(&user, flags), expected);
        }
    }
}

#[test]
fn kiosks_that_start_at_once_migrate_it_once() {
    let (user, expected) = with_files_of("50d0557");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| user.run_at_home(HOP_KIOSK, "").success());
        }
    });
    assert_eq!(views(&user, FLAGS[1]), expected);
}

#[test]
fn a_migration_that_fails_at_its_end_leaves_the_fair_as_it_was() {
    let (user, _) = with_files_of("50d0557");
    let in_the_way = "CREATE TRIGGER best_removed AFTER DELETE ON best BEGIN SELECT 1; END";
    user.database().execute_batch(in_the_way).unwrap();
    let before = user.files();
    assert_has(&user.run_at_home(HOP_KIOSK, "").refusal(), "it is damaged");
    assert_eq!(user.files(), before);
}

#[test]
fn what_differed_from_the_last_sheet_was_set_on_the_screen() {
    let (user, _) = with_files_of("50d0557");
    user.write("fair.csv", user.read("fair.csv").replace("90,10", "90,11").replace("1,20", "1,21"));
    assert_eq!(
        user.run_at_home(HOP_KIOSK, "").err,
        "carnival: The sheet is imported. New stock: Pin (21 left). Kept your count, which only your screen changes: Bear with 9 left (the sheet has 11). \
         Kept as you set it: Pin as stationery (the sheet has no kind), the name Glider (the sheet has Kite), \
         Owl at 75 g (the sheet has 60 g), Yo-yo removed (the sheet has not removed it), Gum for hop (the sheet has both games).\n"
    );
}

#[test]
fn a_stock_that_was_set_on_the_screen_is_taken_for_a_count_after_every_ticket() {
    let (user, _) = with_files_of("50d0557");
    assert_eq!(
        user.run_at_home("scores --scores fair.carnival --void 6", "").success(),
        "Ticket 6 of Flo is void. Back in stock: Mug. Not put back: Bear, Bear, which your last count may include already.\n"
    );
    assert_has(&views(&user, FLAGS[1]), "Bear,10,1,9\n");
}

#[test]
fn a_copy_from_before_that_is_written_over_a_running_fair_is_migrated_too() {
    let (user, _) = with_files_of("50d0557");
    let older = std::fs::read(user.file("fair.carnival")).unwrap();
    let mut kiosk = open(&user, "");
    serve(&mut kiosk, "Gus");
    user.write("fair.carnival", older);
    kiosk.send(&hops("Hal"));
    assert_has(&kiosk.end().out, "Ticket 8, Hal");
}

#[test]
fn a_list_that_was_pointed_at_and_counted_by_its_rows_still_is() {
    let (user, _) = with_files_of("50d0557");
    let pointed = "UPDATE fair SET name_column = 0, has_header = 1, headings = '0 Donated'";
    user.database().execute_batch(pointed).unwrap();
    user.write("fair.csv", "Donated\nBear\nPin\nKite\nOwl\nMug\nGum\nYo-yo\nSticker\nHat\nHat\n");
    assert_has(&user.run_at_home("scores --prizes fair.csv --stock --csv", "").out, "Hat,2,0,2\n");
    assert_has(&user.run_at_home(HOP_KIOSK, "").err, "Added: Hat.");
    assert_has(&user.run_at_home("scores --prizes fair.csv --stock --csv", "").out, "Hat,2,0,2\n");
}
