//! An import at a keyboard, which asks what it cannot know.

use super::Terminal;
use super::owner::{at_home, at_owners_screen, from_menu, new_fair};
use crate::stall::{open, stall, stock, tickets};
use crate::support::{
    CODE, GREETING, HOP_KIOSK, OWNER, User, assert_has, assert_lacks, column, hops,
};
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
    terminal.press("1\n").prompted("will add 0, change 0, remove 0");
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
    terminal
        .press("maybe\n")
        .prompted("\"maybe\" is no answer here; type yes, no, a heading, or help");
    user.write("fair.csv", "name,grams,stock\nKite,50,12\nMug,5,2\n");
    terminal
        .click_on("Read it again")
        .prompted("2 prizes read. This will add 1, change 1, remove 1");
    assert_has(&terminal.click_on("Cancel").prompted("Nothing is imported."), "Pin");
    assert_eq!(std::fs::read(user.file("fair.carnival")).unwrap(), before);

    open().press("yes\n").prompted("Added: Mug. New stock: Kite (12 left). Taken off: Pin.");
    std::fs::remove_file(user.file("fair.csv")).unwrap();
    assert_has(&open().prompted(OWNER), "Mug");
}

#[test]
fn a_list_with_other_headings_or_none_imports_without_an_edit_and_is_read_so_from_then_on() {
    for (list, answers) in [
        ("premio,cantidad\nCometa,4\nChapa,20\nTotal,24\n", "yes\ncount b\n"),
        ("Cometa;4\nChapa;20\n", "count b\n"),
        ("Feria\nnº,premio,precio,cantidad\n1,Cometa,3,4\n2,Chapa,1,20\n", "count d\n"),
        ("de,premio,cantidad\nAna,Cometa,4\nLuis,Chapa,20\n", "count cantidad\nname premio\n"),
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
    from_menu(&user).press("\n").prompted("could be in \"precio\" or \"cantidad\"");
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
    assert_has(&screen, "will change Goo Slime: 5 (from 12 left to 5 left)");
    assert_has(&screen, "will keep Kite 8 (6 left)");
    assert_has(
        &screen,
        "Will keep your count, which only your screen changes: Kite with 6 left (the sheet has 8).",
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
    let screen = terminal.click_on("1 dozen.xlsx").prompted("First choose");
    assert_has(&screen, "No heading says where the names are");
    terminal.press("count bought\n").prompted("12 prizes read. This will add 12");
    terminal.click_on("Donated").prompted("4 prizes read");
    terminal.click_on("Cancel").prompted("Nothing is imported");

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

fn counts(user: &User) -> Vec<String> {
    column(&user.database(), "SELECT format('%s %s', name, stock) FROM prize ORDER BY place")
}

fn start(user: &User) -> Terminal {
    Terminal::run(at_home(user, "hop --kiosk --prizes fair.csv").env("CARNIVAL_STOP_CODE", CODE))
}

#[test]
fn a_start_takes_a_list_in_doubt_to_the_preview_and_the_fair_remembers_the_answer() {
    let user = User::new();
    user.write("fair.csv", "Item,Qty sold,Qty left\nKite,2,7\nMug,1,3\n");
    let mut terminal = start(&user);
    terminal.prompted("could be in \"Qty sold\" or \"Qty left\"");
    assert_eq!(terminal.press("\nyes\nno\n").ended().code(), Some(1));
    assert_has(&terminal.screen(), "nothing is imported, so the kiosk has not started");
    assert!(!user.file("fair.carnival").exists());

    let mut terminal = start(&user);
    terminal.prompted("First choose");
    terminal.press("qty left\n").prompted("Import these prizes?");
    terminal.click_on("Import").prompted(GREETING);
    user.write("fair.csv", "Item,Qty sold,Qty left\nKite,2,9\nMug,1,3\n");
    start(&user).prompted(GREETING);
    assert_eq!(counts(&user), ["Kite 9", "Mug 3"]);

    user.write("fair.csv", "Item,Qty sold,stock\nKite,2,8\nMug,1,3\n");
    assert_has(&user.run_at_home("hop --kiosk --prizes fair.csv", "").err, "Kite (8 left)");
}

#[test]
fn no_limit_is_not_the_answer_for_a_column_that_is_filled_later() {
    let user = User::new();
    user.write("fair.csv", "Item,Preis,Anzahl\nKite,2,\n");
    let mut terminal = start(&user);
    terminal.prompted("First choose");
    terminal.press("no limit\nyes\n").prompted(GREETING);
    user.write("fair.csv", "Item,Preis,Anzahl\nKite,2,7\n");
    assert_has(&user.run_at_home("hop --kiosk --prizes fair.csv", "").refusal(), "have changed");
    assert_has(&user.run_at_home("hop --prizes fair.csv", "\n").out, "first hop");
    start(&user).prompted("could be in \"Preis\" or \"Anzahl\"");
}

#[test]
fn a_repeated_name_in_a_list_of_names_is_asked_about_once() {
    for (button, expected) in
        [("One per row", ["Mug 2", "Kite 1"]), ("No limit", ["Mug ", "Kite "])]
    {
        let user = User::new();
        user.write("fair.csv", "Mug\nKite\nMug\n");
        let mut terminal = start(&user);
        terminal.prompted("Is each row one piece");
        terminal.click_on(button).prompted("Import these prizes?");
        terminal.press("yes\n").prompted(GREETING);
        start(&user).prompted(GREETING);
        assert_eq!(counts(&user), expected);
    }
}

#[test]
fn a_prize_with_no_limit_among_counted_ones_is_pointed_out() {
    for (list, is_pointed_out) in [("Kite,3\nMug,", true), ("Kite,\nMug,", false)] {
        let user = User::new();
        user.write("fair.csv", format!("name,stock\n{list}"));
        let screen = new_fair(&user, "list").press("1\n").prompted("Import these prizes?");
        assert_eq!(screen.contains("No count, so no limit: Mug."), is_pointed_out);
        assert_eq!(screen.contains("No count"), is_pointed_out);
    }
}
