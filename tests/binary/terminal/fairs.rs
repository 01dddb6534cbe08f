//! `Run a stall`: the list of fairs, and a new one.

use std::fs;

use super::owner::{at_home, from_menu, new_fair};
use super::{Terminal, carnival};
use crate::stall::stall;
use crate::support::{HOP_KIOSK, OWNER, Run, User, assert_has, assert_lacks, hops};

const OLD_ROUND: &str = r#"{"v":1,"time":"2025-12-25T12:00:00Z","game":"hop","name":"Asha","points":5,"prizes":["Bear"],"finished":true,"ticket":1}"#;

fn count(user: &User, fair: &str) -> String {
    let csv = user.run_at_home(&format!("scores --scores {fair} --stock --csv"), "").success();
    csv.lines().skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn only_fairs_are_listed_the_latest_first_and_an_old_one_opens_with_its_sheet() {
    let user = stall("Bear,90,9");
    user.run_at_home(HOP_KIOSK, &(hops("Asha") + &hops("Ben"))).success();
    user.run_at_home("scores --prizes fair.csv --stock --export fair.count.csv", "").success();
    user.write("autumn.scores.jsonl", OLD_ROUND);
    user.write("autumn.csv", user.read("fair.csv"));
    user.write("._fair.carnival", "");
    user.write("torn.carnival", "");
    let mut terminal = from_menu(&user);
    let screen = terminal.prompted("Choose a fair");
    for wanted in [
        "1 fair (2 visitors, last on 20",
        "2 autumn (1 visitor, last on 2025-12-2",
        "3 torn (cannot be read)",
    ] {
        assert_has(&screen, wanted);
    }
    assert_eq!(screen.matches('(').count(), 3);
    terminal
        .press("9\n")
        .prompted("\"9\" is not one of these choices; type its number or its name");
    terminal.press("torn\n").prompted("Not opened: cannot use the fair torn.carnival");
    assert_has(&terminal.click_on("2 autumn").prompted(OWNER), "Whole fair: 1 visitor");
    assert_eq!(count(&user, "autumn.carnival"), "Bear,9,1,8");
    assert_eq!(from_menu(&user).prompted("Choose a fair").matches("autumn").count(), 1);
}

#[test]
fn a_new_fair_has_what_another_has_left_and_its_settings_but_none_of_its_visitors() {
    let user = stall("Pin,1,\nBear,90,9\nOwl,5,0");
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    let mut terminal = from_menu(&user);
    terminal.prompted("Choose a fair");
    terminal.press("\ntake 2\ngames hop\nsettings\n").prompted("√ Hop-n-Win");
    let before = fs::read(user.file("fair.carnival")).unwrap();

    let mut terminal = from_menu(&user);
    terminal.prompted("Choose a fair");
    terminal.click_on("New fair").prompted("What is your fair called?");
    terminal.press("FAIR\n").prompted("there is a fair called FAIR already; choose another name");
    terminal.press("2027\n").prompted("Where do its prizes come from?");
    let screen = terminal.click_on("What is left of fair").prompted(OWNER);
    for wanted in ["√ 2", "√ Hop-n-Win"] {
        assert_has(&screen, wanted);
    }
    terminal.press("done\n").prompted("Today: 0 visitors");
    assert_eq!(count(&user, "2027.carnival"), "Pin,,0, Bear,4,0,4");
    assert_eq!(fs::read(user.file("fair.carnival")).unwrap(), before);
    let said = user.run_at_home("hop --kiosk --script luck --scores 2027.carnival", &hops("Ben"));
    assert_has(&said.success(), "Ticket 1, Ben: Bear x2");
}

#[test]
fn leftovers_keep_even_the_settings_that_a_command_starts_with() {
    let user = User::new();
    new_fair(&user, "standard").press("take all\neasy off\n").prompted("√ Not easy");
    let screen = from_menu(&user).press("new\nnext\n4\n").prompted(OWNER);
    assert!(screen.contains("√ All") && screen.contains("√ Not easy"), "{screen}");
}

#[test]
fn an_old_fair_whose_sheet_cannot_be_read_as_it_stands_opens_on_the_preview() {
    let user = User::new();
    user.write("fair.scores.jsonl", OLD_ROUND);
    user.write("fair.csv", "Donated item,qty\nBear,9\n");
    let mut terminal = from_menu(&user);
    terminal.press("\n").prompted("Which column has the names?");
    terminal.press("yes\n").prompted(OWNER);
    assert_eq!(count(&user, "fair.carnival"), "Bear,9,1,8");
}

#[test]
fn with_no_fair_it_asks_for_a_name_at_once_and_writes_nothing_until_the_prizes_are_chosen() {
    let user = stall("Bear,90,9");
    let (before, mut terminal) = (user.files(), from_menu(&user));
    terminal.prompted("What is your fair called?");
    terminal.click_on("Call it Fair 20").prompted("Where do its prizes come from?");
    assert!(terminal.press("quit\n").ended().success());
    assert_eq!(user.files(), before);

    let mut terminal = new_fair(&user, "standard");
    assert_has(&terminal.prompted("√ 1"), "√ Easy");
    terminal.click_on("Done").prompted("kitkat");
    assert_eq!(user.files().len(), before.len() + 1);
}

#[test]
fn a_fair_that_was_set_up_empty_never_gets_the_standard_prizes() {
    let user = User::new();
    assert_lacks(
        &new_fair(&user, "empty").press("done\ndone\n").prompted("No prizes yet"),
        "kitkat",
    );
    let refusal = user.run_at_home("kiosk --scores fair.carnival", "").refusal();
    assert_has(&refusal, "needs at least 5 prizes, but has 0");
}

#[test]
fn only_a_fair_with_no_records_starts_with_one_easy_prize() {
    for (visits, settings) in [
        ("", "take 1, visitors off, easy on"),
        (&*hops("Asha"), "take all, visitors off, easy off"),
    ] {
        let user = stall("Bear,90,5");
        user.run_at_home(HOP_KIOSK, visits).success();
        let mut terminal = Terminal::sized(&mut at_home(&user, "--display text"), 120, 40);
        terminal.prompted("Choose a game");
        assert_has(&terminal.press("stall\n\n").prompted(OWNER), settings);
    }
}

#[test]
fn a_folder_that_takes_no_fair_is_named_as_the_cause() {
    let user = User::new();
    let mut terminal = Terminal::run(carnival(&user, "").current_dir("/proc"));
    terminal.prompted("Choose a game");
    terminal.press("stall\nfair\n1\n").prompted("Not done: cannot use the fair fair.carnival");
}

#[test]
fn every_way_out_of_choosing_a_fair_ends_the_line() {
    for (keys, code, last_lines) in [
        ("quit\n", 0, "> quit\r\n"),
        ("\x04", 1, "> \r\ncarnival: the input ended while waiting for a fair\r\n"),
    ] {
        let user = User::new();
        user.write("fair.scores.jsonl", OLD_ROUND);
        let mut terminal = Terminal::run(&mut at_home(&user, "--display text"));
        terminal.prompted("Choose a game");
        terminal.press("stall\n").prompted("Choose a fair");
        assert_eq!(terminal.press(keys).ended().code(), Some(code));
        assert_has(&terminal.written(), last_lines);
    }
}

#[test]
fn a_fair_elsewhere_is_found_by_its_path_or_its_folder_and_a_wrong_path_is_no_name() {
    let user = stall("Bear,90,9");
    fs::create_dir(user.file("My fairs")).unwrap();
    let mut kiosk = user.carnival("hop --kiosk --prizes fair.csv --script luck --scores");
    Run::of(
        kiosk.arg("My fairs/Summer.carnival").current_dir(user.file("")),
        hops("Asha").as_bytes(),
    )
    .success();
    let folder = user.file("My fairs").display().to_string();
    let link = format!("file://{}/Summer.carnival", folder.replace(' ', "%20"));
    for keys in [link, format!("'{folder}/Summer.carnival' "), "~/My fairs\n1".to_owned()] {
        let mut terminal = Terminal::run(at_home(&user, "").env("HOME", user.file("")));
        terminal.prompted("Choose a game");
        terminal.press("stall\n").prompted("There is no fair in /");
        terminal
            .press("~/Summer\n")
            .told("~/Summer is no fair and no folder; drag a fair here, or begin another");
        terminal.press(&keys).press("\n").prompted("Today: 1 visitor");
    }

    fs::create_dir(user.file("Downloads")).unwrap();
    fs::copy(user.file("My fairs/Summer.carnival"), user.file("Downloads/Sent.carnival")).unwrap();
    let mut terminal = Terminal::run(at_home(&user, "").env("HOME", user.file("")));
    terminal.press("stall\n").prompted("There is no fair in /");
    terminal.click_on("Look in Downloads").prompted("1 Sent (1 visitor");
    terminal.press(&format!("{folder}\nnew\nAutumn\nstandard\n")).prompted(OWNER);
    assert!(user.file("My fairs/Autumn.carnival").exists());
    fs::copy(user.file("fair.csv"), user.file("My fairs/list.csv")).unwrap();
    terminal.press(&format!("import {folder}\n")).prompted("1 list.csv");
    terminal.press("1\nyes\n").prompted("Bear");
}

#[test]
fn the_second_of_two_owners_who_begin_one_fair_is_told() {
    let user = User::new();
    let mut second = from_menu(&user);
    second.press("fair\n").prompted("Where do its prizes come from?");
    new_fair(&user, "empty").prompted(OWNER);
    second.press("standard\n").prompted("1 fair (no visitors yet)");
    second.told(
        "someone else has just begun a fair called fair; choose it to share it, or begin another",
    );
    assert_eq!(count(&user, "fair.carnival"), "");
}
