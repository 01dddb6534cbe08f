//! An import at a keyboard, which asks what it cannot know.

use super::Terminal;
use super::kiosk::{CODE, GREETING};
use super::owner::{OWNER, at_home, at_owners_screen, from_menu, new_fair};
use crate::stall::{HOP_KIOSK, hops, open, stall, stock, tickets};
use crate::support::{User, assert_has, assert_lacks};
use crate::workbooks::workbook;

#[test]
fn a_new_name_keeps_the_count_and_the_round_under_way_at_another_kiosk() {
    let user = stall("Pin,1,9\nBallon,50,9");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Asha")).success();
    let mut other = open(&user, "--take 1");
    other.send("Ben\n\n\n");
    other.until("second hop");

    user.write("fair.csv", "name,grams,stock\nPin,1,9\nBalloon,50,9\nMug,5,2\n");
    let mut terminal = Terminal::run(at_home(&user, HOP_KIOSK).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted("Ballon, of which 2 went out");
    assert_has(&terminal.click_on("2 Balloon").prompted(GREETING), "Renamed: Ballon to Balloon");
    other.send("\n\n\n\n\n");
    assert_has(&other.end().success(), "to collect: Balloon");
    assert_eq!(stock(&user), "Pin,9,0,9 Balloon,9,2,7 Mug,2,0,2");
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha Balloon", "2 Ben Balloon"]);
}

#[test]
fn a_restock_that_is_entered_on_the_screen_and_on_the_sheet_counts_once() {
    let user = stall("Bear,90,5");
    let mut terminal = at_owners_screen(&user);
    terminal.press("left bear +20\n").prompted("Bear: 25 left.");
    user.write("fair.csv", "name,grams,stock\nBear,90,25\n");
    terminal.click_on("Import").prompted("1 fair.csv");
    terminal.press("1\n").prompted("added: 0, changed: 0, removed: 0");
    terminal.press("yes\n").prompted("The fair has all that is on the sheet.");
    assert_eq!(stock(&user), "Bear,25,0,25");
}

#[test]
fn opening_a_fair_offers_its_changed_sheet_and_nothing_changes_before_a_yes() {
    let user = stall("Pin,1,9\nKite,50,9");
    user.run_at_home(HOP_KIOSK, "").success();
    let open = || {
        let mut terminal = from_menu(&user);
        terminal.prompted("Choose a fair");
        terminal.press("\n");
        terminal
    };
    assert_lacks(&open().prompted(OWNER), "mported");

    user.write("fair.csv", "name,grams,stock\nKite,50,many\nMug,5,2\n");
    let (before, mut terminal) = (std::fs::read(user.file("fair.carnival")).unwrap(), open());
    assert_has(&terminal.prompted("is not a stock"), "fair.csv has changed");
    terminal.press("maybe\n").prompted("\"maybe\" is no answer here; type yes or no, or help");
    user.write("fair.csv", "name,grams,stock\nKite,50,12\nMug,5,2\n");
    terminal
        .click_on("Read it again")
        .prompted("2 prizes read. To be added: 1, changed: 1, removed: 1");
    assert_has(&terminal.click_on("Cancel").prompted("Nothing is imported."), "Pin");
    assert_eq!(std::fs::read(user.file("fair.carnival")).unwrap(), before);

    open().press("yes\n").prompted("Added: Mug. New stock: Kite (12 left). Taken off: Pin.");
    std::fs::remove_file(user.file("fair.csv")).unwrap();
    assert_has(&open().prompted(OWNER), "Mug");
}

#[test]
fn a_list_with_other_headings_or_none_imports_without_an_edit_and_is_read_so_from_then_on() {
    for (list, answers) in [
        ("premio,cantidad\nCometa,4\nChapa,20\nTotal,24\n", ""),
        ("Cometa;4\nChapa;20\n", ""),
        ("Feria\nnº,premio,precio,cantidad\n1,Cometa,3,4\n2,Chapa,1,20\n", "count d\n"),
        ("de,premio,cantidad\nAna,Cometa,4\nLuis,Chapa,20\n", "name premio\n"),
        (
            "name,stock,bought\nCometa,1,4\nChapa,1,20\n",
            "count none\nheadings\nheadings\ncount C\n",
        ),
    ] {
        let user = User::new();
        user.write("fair.csv", list);
        new_fair(&user, "list")
            .press(&format!("1\n{answers}yes\n"))
            .prompted("Added: Cometa, Chapa.");
        let count = user.run_at_home("scores --prizes fair.csv --stock --csv", "").out;
        assert_eq!(count, "prize,stock,given,left\nCometa,4,0,4\nChapa,20,0,20\n", "{list}");
    }
}

#[test]
fn columns_that_were_pointed_at_are_not_read_once_they_may_have_moved() {
    let user = User::new();
    user.write("fair.csv", "premio,precio,cantidad\nCometa,3,40\n");
    new_fair(&user, "list").press("1\ncount cantidad\nyes\ngames hop\n").prompted("√ Hop-n-Win");
    user.write("fair.csv", "premio,año,precio,cantidad\nCometa,1.5,3,40\n");
    assert_has(
        &user.run_at_home("kiosk --prizes fair.csv", "").refusal(),
        "the columns of fair.csv have changed since they were chosen; import it again on the owner's screen",
    );
    from_menu(&user).press("\n").prompted("3 (from 40 left to 3 left)");
}

#[test]
fn the_preview_says_what_is_kept_and_which_prize_a_row_now_stands_for_and_the_question_to_come() {
    let user = stall("Slime,10,12\nKite,10,5\nMug,10,2");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Asha")).success();
    let mut terminal = at_owners_screen(&user);
    terminal.press("rename Slime to Goo\nleft Kite +2\n").prompted("Kite: 6 left");
    user.write("fair.csv", "name,grams,stock\nSlime,10,5\nKite,10,8\nCup,10,2\n");
    let screen = terminal.press("import fair.csv\n").prompted("You will be asked: Mug, of which 0");
    let screen = screen.split_whitespace().collect::<Vec<&str>>().join(" ");
    assert_has(&screen, "changed Goo Slime: 5 (from 12 left to 5 left)");
    assert_has(&screen, "kept Kite 8 (6 left)");
    assert_has(
        &screen,
        "Kept your count, which only your screen changes: Kite with 6 left (the sheet has 8).",
    );
}

#[test]
fn the_folders_lists_are_offered_but_not_excels_own_files_and_a_dropped_path_is_taken() {
    let (user, elsewhere) = (User::new(), User::new());
    user.write("dozen.xlsx", workbook("openpyxl/dozen.xlsx"));
    user.write("~$dozen.xlsx", "");
    elsewhere.write("our list.xlsx", workbook("openpyxl/two.xlsx"));
    let mut terminal = new_fair(&user, "list");
    assert_lacks(&terminal.prompted("1 dozen.xlsx"), "~$");
    terminal
        .press("lost.csv\n")
        .prompted("there is no file lost.csv; choose a list, or drag yours here");
    let screen = terminal.click_on("1 dozen.xlsx").prompted("12 prizes read. To be added: 12");
    assert_has(&screen, "The columns are only a guess.");
    terminal.click_on("Donated").prompted("4 prizes read");
    terminal.click_on("Cancel").prompted("No prizes yet");

    let dropped = elsewhere.file("our list.xlsx").display().to_string().replace(' ', "\\ ");
    terminal.press(&format!("import {dropped} \n")).prompted("Which worksheet");
    terminal.click_on("2 Summer").prompted("Mug");
    terminal.click_on("Other worksheet").prompted("Which worksheet");
    terminal.press("spring\nyes\n").prompted("Added: Kite.");
}

#[test]
fn a_start_asks_for_the_worksheet_once() {
    let user = User::new();
    user.write("fair.xlsx", workbook("openpyxl/two.xlsx"));
    let kiosk = "hop --kiosk --prizes fair.xlsx";
    let mut terminal = Terminal::run(at_home(&user, kiosk).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted("Which worksheet");
    terminal.click_on("2 Summer").prompted(GREETING);
    assert_has(&user.run_at_home(kiosk, "").success(), "4 pieces left");
}
