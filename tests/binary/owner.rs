//! The owner's commands, beside a running kiosk.

use std::fs;

use crate::stall::{open, serve, stall, stock};
use crate::support::{GREETING, HOP_KIOSK, Run, User, assert_has, assert_lacks, hops, in_project};

fn scores(user: &User, flags: &str) -> Run {
    user.run_at_home(&format!("scores --prizes fair.csv {flags}"), "")
}

#[test]
fn a_void_puts_the_prizes_back_once_and_leaves_the_rank() {
    let user = stall("Bear,90,2");
    let mut kiosk = open(&user, "--take 2 --idle 1");
    serve(&mut kiosk, "Asha");
    assert_eq!(
        scores(&user, "--void 1").success(),
        "Ticket 1 of Asha is void. Back in stock: Bear, Bear.\n"
    );
    let greeting = kiosk.until(GREETING);
    assert_has(&greeting, "1. Asha: 5 prizes\nTicket 1 (void), Asha");

    let before = user.files();
    assert_has(&scores(&user, "--void 1").success(), "void already");
    assert_has(
        &scores(&user, "--void 2").refusal(),
        "there is no ticket 2; --tickets --all lists them",
    );
    assert_eq!((user.files(), stock(&user).as_str()), (before, "Bear,2,0,2"));
    assert_lacks(&scores(&user, "").success(), "Bear");
    assert_has(&serve(&mut kiosk, "Ben"), "Ticket 2, Ben: Bear x2");
}

#[test]
fn tickets_are_listed_with_their_state_for_the_day_that_is_asked() {
    let user = stall("Bear,90,");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &(hops("Asha") + &hops("Ben") + "Cy\n\n\n"))
        .success();
    scores(&user, "--void 2").success();
    let listed = scores(&user, "--tickets").success();
    let rows: Vec<String> =
        listed.lines().skip(1).map(|row| [&row[..6], &row[13..]].concat()).collect();
    assert_eq!(
        rows,
        [
            "   1  hop      issued      Asha: Bear",
            "   2  hop      void        Ben: Bear",
            "   3  hop      left early  Cy: Bear"
        ]
    );
    assert_eq!(
        scores(&user, "--tickets --date 2020-01-01").success(),
        "Tickets for 2020-01-01\nThere are none.\n"
    );
}

#[test]
fn a_date_picks_that_day_by_the_stalls_clock() {
    let user = User::new();
    user.write_scores(fs::read(in_project("tests/fixtures/scores-v1.jsonl")).unwrap());
    let report =
        Run::of(user.carnival("scores --date 2026-12-24").env("TZ", "IST-5:30"), b"").success();
    assert_has(&report, "1 round played\n  Top ten\n    1. Ben");
}

#[test]
fn a_rude_name_plays_and_is_recorded_but_is_shown_only_if_the_owner_says_so() {
    let user = stall("Bear,90,");
    let mut kiosk = open(&user, "--take 1 --idle 1");
    serve(&mut kiosk, "Kumar");
    let said = serve(&mut kiosk, "Dick");
    assert_has(
        &said,
        "1. Kumar: 5 prizes\n1. A visitor: 5 prizes\nTicket 2, A visitor: Bear\nTicket 1, Kumar: Bear",
    );
    assert_lacks(&scores(&user, "").success(), "Dick");
    for view in ["--csv", "--tickets"] {
        assert_has(&scores(&user, view).success(), "Dick");
    }

    scores(&user, "--hide kumar").success();
    assert_has(
        &kiosk.until(GREETING),
        "five:\n1. A visitor: 5 prizes\nTicket 2, A visitor: Bear\nTicket 1, A visitor: Bear",
    );
    assert_eq!(scores(&user, "--hidden").success(), "Dick\nkumar\n");

    assert_eq!(
        scores(&user, "--show DICK").success(),
        "\"DICK\" is shown again. It has 1 round.\n"
    );
    assert_has(&kiosk.until(GREETING), "1. Dick");
    scores(&user, "--show Kumar").success();
    assert_has(&kiosk.until(GREETING), "1. Kumar: 5 prizes\n1. Dick");
    assert_eq!(scores(&user, "--hidden").success(), "");
}

#[test]
fn an_export_is_the_csv_behind_a_mark_and_users_text_stays_text() {
    let user = stall("\"Bo;=1+1;\",90,");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &(hops("José") + &hops("May 5"))).success();
    for view in ["", "--tickets", "--stock"] {
        let csv = scores(&user, &format!("{view} --csv")).success();
        assert_has(&csv, "Bo;'=1+1;");
        assert_eq!(scores(&user, &format!("{view} --export day.csv")).success(), "Saved day.csv\n");
        assert_eq!(user.read("day.csv"), format!("\u{feff}{csv}"));
    }
    assert_has(&scores(&user, "--tickets --csv").success(), ",'May 5,");
}

#[test]
fn an_export_never_overwrites_a_sheet_or_a_fair() {
    let user = stall("Bear,90,");
    assert_has(&scores(&user, "--export fair.carnival").refusal(), "left alone");
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    user.write("last-year.csv", "Our fair\nPrize;Type\nKite;bird\n");
    fs::copy(in_project("tests/fixtures/scores-v1.jsonl"), user.file("last-year.jsonl")).unwrap();
    fs::copy(user.file("fair.carnival"), user.file("copy")).unwrap();
    user.write("book.xlsx", "PK\x03\x04");
    user.write("bars.csv", "name|stock\nKite|4\n");
    for name in [
        "fair.csv",
        "./fair.carnival",
        "copy",
        "last-year.csv",
        "last-year.jsonl",
        "book.xlsx",
        "bars.csv",
    ] {
        let before = user.files();
        assert_eq!(
            scores(&user, &format!("--stock --export {name}")).refusal(),
            format!(
                "carnival: {name} is a prize sheet or a fair, so it was left alone; export to another name\n"
            )
        );
        assert_eq!(user.files(), before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_that_does_not_fit_on_the_disk_leaves_the_earlier_one_whole() {
    let user = stall("Bear,90,");
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    scores(&user, "--stock --export day.csv").success();
    let files = || fs::read_dir(user.file("")).unwrap().count();
    let before = (user.read("day.csv"), files());
    let mut command = user.program("sh");
    let script =
        r#"trap "" XFSZ; exec prlimit --fsize=40 "$0" scores --prizes fair.csv --export day.csv"#;
    command.current_dir(user.file("")).args(["-c", script, crate::support::BINARY]);
    assert_has(&Run::of(&mut command, b"").refusal(), "cannot write day.csv: File too large");
    assert_eq!((user.read("day.csv"), files()), before);
}

#[test]
fn an_export_that_has_become_a_sheet_is_left_alone() {
    let user = stall("Pin,1,9\nKite,50,2");
    serve(&mut open(&user, ""), "Asha");
    scores(&user, "--stock --export count.csv").success();
    scores(&user, "--stock --export count.csv").success();
    user.run_at_home("hop --kiosk --prizes count.csv", "");
    assert_has(&scores(&user, "--stock --export count.csv").refusal(), "was left alone");
}
