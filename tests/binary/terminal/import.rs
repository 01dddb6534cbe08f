//! An import at a keyboard, which asks what it cannot know.

use super::Terminal;
use super::kiosk::{CODE, GREETING};
use super::owner::{OWNER, at_home, at_owners_screen, from_menu};
use crate::stall::{HOP_KIOSK, hops, open, stall, stock, tickets};
use crate::support::{User, assert_has, assert_lacks};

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
fn a_rise_on_the_screen_and_on_the_sheet_is_one_restock_or_two() {
    for (answer, count) in
        [("One restock: 25 left", "Bear,25,0,25"), ("Two restocks: 45 left", "Bear,45,0,45")]
    {
        let user = stall("Bear,90,5");
        let mut terminal = at_owners_screen(&user);
        terminal.press("left bear +20\n").prompted("Bear: 25 left.");
        user.write("fair.csv", "name,grams,stock\nBear,90,25\n");
        assert_has(&user.run_at_home(HOP_KIOSK, "").refusal(), "Is that one restock or two?");
        terminal.click_on("Import").prompted("Bear rose by 20 on the sheet");
        terminal.click_on(answer).prompted("New stock: Bear");
        terminal.press("import\n").prompted("The fair has all that is on the sheet.");
        assert_eq!(stock(&user), count);
    }
}

#[test]
fn a_faulty_sheet_leaves_the_fairs_prizes_and_is_imported_once_it_is_mended() {
    let user = User::new();
    from_menu(&user).prompted("Teddy Bear");
    let starter = user.read("fair.csv");
    user.write("fair.csv", starter.replace(",5,\n", ",many,\n"));
    let mut terminal = from_menu(&user);
    terminal.prompted("Choose a prize sheet");
    assert_has(&terminal.press("\n").prompted("The sheet is not imported."), "Teddy Bear");
    user.write("fair.csv", starter.replace(",5,\n", ",8,\n"));
    assert_lacks(&terminal.press("import\n").prompted("Teddy Bear (8 left)"), "is not a stock");
}

#[test]
fn a_fair_of_the_standard_prizes_has_no_sheet_to_import() {
    let user = User::new();
    let mut terminal = Terminal::run(at_home(&user, "kiosk").env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    terminal.press(&format!("owner\n{CODE}\n")).prompted(OWNER);
    terminal
        .press("import\n")
        .prompted("this fair has no sheet; to give it one, start the kiosk with --prizes");
}
