//! A stall run from one window.

use std::process::Command;

use super::{Terminal, carnival};
use crate::pause::full_disk::leave_room;
use crate::stall::stall;
use crate::support::{
    CODE, GREETING, HOP_KIOSK, OWNER, User, assert_has, assert_lacks, at_once, hops,
};

const OLD_ROUND: &str = r#"{"v":1,"time":"2025-12-25T14:00:00Z","game":"hop","name":"Asha","points":5,"prizes":["Bear"],"finished":true,"ticket":1}"#;

pub fn at_home(user: &User, arguments: &str) -> Command {
    let mut command = carnival(user, arguments);
    command.current_dir(user.file(""));
    command
}

pub fn from_menu(user: &User) -> Terminal {
    let mut terminal = Terminal::run(&mut at_home(user, ""));
    terminal.prompted("Choose a game");
    terminal.click_on("Run a stall");
    terminal
}

/// Begins `fair.carnival` in a folder that has no fair, with the prizes that `start` names.
pub fn new_fair(user: &User, start: &str) -> Terminal {
    let mut terminal = from_menu(user);
    terminal.prompted("What is your fair called?");
    terminal.press(&format!("fair\n{start}\n"));
    terminal
}

/// Goes as far as the question for the code that the stall has made up, and returns that.
fn note_code(terminal: &mut Terminal) -> String {
    let screen = terminal.prompted("Hit enter to hide it");
    let code = screen.split_once("Your stop code is ").unwrap().1[..6].to_owned();
    assert_lacks(&terminal.click_on("I have noted it").prompted("Type the stop code back"), &code);
    code
}

/// Opens the stall although its box is too small, and returns the code.
fn open(terminal: &mut Terminal) -> String {
    terminal.click_on("Open").prompted("Yes, open anyway");
    let code = note_code(terminal.click_on("Yes, open anyway"));
    terminal.press(&code).press("\n").prompted(GREETING);
    code
}

/// Plays Hop-n-Win on real luck. A question takes the `s` and the `x`, and a hop refuses both.
fn visit(terminal: &mut Terminal, name: &str) -> String {
    let ticket = terminal
        .press(&format!("{name}\n\n{}", "\ns\nx\n".repeat(5)))
        .skip()
        .prompted("Hit enter to finish");
    terminal.press("\n").prompted(GREETING);
    ticket
}

fn log_in(terminal: &mut Terminal, code: &str) -> String {
    terminal.click_on("Owner").prompted("Type the stop code");
    terminal.press(code).press("\n").prompted(OWNER)
}

pub fn at_owners_screen(user: &User) -> Terminal {
    let mut terminal = Terminal::run(at_home(user, HOP_KIOSK).env("CARNIVAL_STOP_CODE", CODE));
    terminal.prompted(GREETING);
    log_in(&mut terminal, CODE);
    terminal
}

#[test]
fn a_whole_day_from_an_empty_folder_to_the_saved_count() {
    let user = User::new();
    let mut terminal = new_fair(&user, "empty");
    terminal.press("done\nKite\n0\nBadge, 2\nprize badge\n").prompted("Badge: 2 left, 0 given");
    terminal.click_on("Consolation").prompted("√ Consolation");
    terminal.press("settings\n").prompted("Which games?");

    // Two prizes are too few until Balloon Buster is switched off.
    terminal.prompted("Balloon Buster needs 4 more prizes.");
    let (column, row) = terminal.find_last("Hop-n-Win");
    assert_lacks(&terminal.click(column, row).prompted("That is set"), "Notice");
    terminal.click_on("Give a number").typing("Cancel", "> visitors");
    terminal.click_on(" 9 ").click_on(" 9 ").click_on("Done");
    terminal.prompted("The box is too small for 99 visitors, by about 97 prizes.");
    terminal.click_on("Done").prompted("Add a prize");
    terminal.pause().click_on("Open").prompted("by about 97 prizes. Once");
    terminal.click_on("No, go back").prompted(OWNER);
    open(&mut terminal);
    assert_has(&visit(&mut terminal, "Asha"), "Ticket 1. Show it at the stall to collect: Badge");
    assert_has(&visit(&mut terminal, "MrFuck"), "Ticket 2.");
    assert_lacks(&visit(&mut terminal, "Cy"), "Ticket 3");
    terminal.signal(rustix::process::Signal::KILL);
    terminal.ended();

    let mut terminal = from_menu(&user);
    terminal.prompted("Choose a fair");
    let screen = terminal.click_on("1 fair (3 visitors").prompted(OWNER);
    assert_has(&screen, "3 visitors, 2 prizes given, 1 went without");
    for unwanted in ["Whole fair", "Quit", "√"] {
        assert_lacks(&screen, unwanted);
    }
    let settings = terminal.click_on("Settings").prompted("Which games?");
    for wanted in ["√ 1", "√ 99 (3 so far)", "√ Easy", "√ Hop-n-Win"] {
        assert_has(&settings, wanted);
    }
    terminal.pause().click_on("Done").prompted("Add a prize");
    assert!(
        screen.find("2 Badge") < screen.find("1 Badge") && screen.matches("MrFuck").count() == 2,
        "{screen}"
    );
    terminal.click_on("2 Badge").prompted("Ticket 2 of MrFuck, ");
    terminal.click_on("Void").prompted("Back in stock: Badge.");
    terminal.click_on("Back").prompted("2 (void) Badge");
    let code = open(&mut terminal);
    assert_has(&visit(&mut terminal, "Di"), "Ticket 3. Show it at the stall to collect: Badge");

    log_in(&mut terminal, &code);
    terminal.press("left badge 4\n").prompted("Badge: 4 left.");
    terminal.press("hide asha\n").prompted("is off every ranking");
    terminal.click_on("Close").prompted("The stall is not closed yet");
    terminal.click_on("Save").prompted("fair.tickets.csv");
    assert!(terminal.click_on("Close the stall").ended().success());
    assert_has(
        &terminal.written(),
        &format!("Your fair is {}", user.file("fair.carnival").display()),
    );
    assert!(terminal.is_as_it_was());
    assert_lacks(&terminal.history(), &code);
    assert_eq!(
        user.read("fair.count.csv"),
        "\u{feff}prize,stock,given,left\nKite,0,0,0\nBadge,6,2,4\n"
    );
    let tickets = user.read("fair.tickets.csv");
    let states: Vec<&str> = tickets.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(states, ["state", "issued", "void", "issued"]);
    from_menu(&user)
        .press("\nimport\n")
        .prompted(&format!("There is no list in {}", user.file("").parent().unwrap().display()));
}

#[test]
fn save_replaces_only_its_own_unedited_export_and_else_takes_a_free_name() {
    let user = stall("Bear,90,9");
    let play = || user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Asha")).success();
    let save = |reply: &str| at_owners_screen(&user).press("save\n").prompted(reply);
    user.write("fair.tickets.csv", "raffle\n1\n");
    play();
    assert_has(&save("fair.report.txt, fair.count.csv, fair.tickets-2.csv"), "is left as it was.");
    play();
    save("fair.report.txt, fair.count.csv, fair.tickets-2.csv");
    assert_eq!(user.read("fair.tickets-2.csv").lines().count(), 3);

    let edited = user.read("fair.count.csv").replace("9,2,7", "8,2,6");
    user.write("fair.count.csv", &edited);
    save("fair.count-2.csv");
    assert_has(&user.read("fair.count-2.csv"), "Bear,9,2,7");
    assert_eq!(
        [user.read("fair.count.csv"), user.read("fair.tickets.csv")],
        [&edited, "raffle\n1\n"]
    );
}

#[test]
fn on_a_second_day_the_totals_say_whose_they_are_and_the_greeting_has_no_old_ticket() {
    let user = stall("Bear,90,50");
    user.write("fair.scores.jsonl", OLD_ROUND);
    let said = user.run_at_home(HOP_KIOSK, &hops("Ben")).out;
    assert_has(&said, "Ticket 2, Ben");
    assert_lacks(&said, "Asha");
    let screen = at_owners_screen(&user).press("visitors 200\n").prompted("counting the 2 so far");
    assert_has(&screen, "Today: 1 visitor, 5 prizes given");
    assert_has(&screen, "Whole fair: 2 visitors, 6 prizes given");
}

#[test]
fn on_a_full_disk_save_says_which_file_it_could_not_write_and_keeps_that_whole() {
    let user = stall("Bear,90,");
    let mut terminal = at_owners_screen(&user);
    terminal.press("save\n").prompted("fair.count.csv, fair.tickets.csv");
    let before = user.read("fair.tickets.csv");
    user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    leave_room(&terminal.link.child, Some(60));
    terminal.prompted("Today: 1 visitor");
    let screen = terminal.press("save\n").prompted("fair.tickets.csv is not saved: File too large");
    assert_has(&screen, "Saved fair.count.csv in");
    assert_eq!(user.read("fair.tickets.csv"), before);
}

#[test]
fn clicks_alone_never_lock_the_terminal() {
    at_once(["quit\n", "\x03"], |way_out| {
        let user = User::new();
        let mut terminal = new_fair(&user, "standard");
        terminal.press("done\n").prompted("Add a prize");
        let code = note_code(terminal.click_on("Open"));
        terminal.press("12\n").prompted("that is not the stop code");
        assert_eq!(note_code(terminal.pause().click_on("Back")), code);
        assert!(terminal.press(way_out).ended().success());
        assert_lacks(&terminal.written(), GREETING);
    });
}

#[test]
fn the_text_display_has_the_same_screen_and_a_wrong_line_changes_nothing() {
    let user = stall("Bear,90,5");
    let arguments = format!("{HOP_KIOSK} --take 2 --display text");
    let mut terminal =
        Terminal::sized(at_home(&user, &arguments).env("CARNIVAL_STOP_CODE", CODE), 120, 40);
    terminal.prompted(GREETING);
    let screen = terminal.press(&format!("owner\n{CODE}\n")).prompted(OWNER);
    assert_has(
        &screen,
        "Settings: take 2, visitors off, easy off, games hop.\nPrizes left:\nBear  5",
    );
    let before = user.files();
    terminal
        .press("left Owl 3\n")
        .prompted("\"Owl\" is not one of your prizes; type a name from the list");
    terminal.press("void 7\n").prompted("there is no ticket 7; type a number from the list");
    assert_eq!(user.files(), before);
    terminal.press("take 1\n").prompted("the command that started the kiosk overrules it");

    // A kiosk without the flag follows the setting.
    let other = user.run_at_home(HOP_KIOSK, &hops("Asha")).success();
    assert_has(&other, "to collect: Bear\n");
    terminal.prompted("Bear  4");
}

#[test]
fn the_help_follows_the_page_and_fits_80_by_24_and_a_list_is_taken_by_its_name_alone() {
    let user = stall("Bear,90,5");
    let mut terminal = at_owners_screen(&user);
    for (page, first, last) in [
        ("back", "Click a prize to count", "names for a list."),
        ("tickets", "Click a row", "leave the list."),
        ("names\nsettings", "Click an answer", "and the like."),
        ("add", "Type a prize's name", "are there."),
        ("prize bear", "Click I have counted them", "count is kept."),
        ("report", "brought - given + corrected = left", "type save."),
    ] {
        assert_has(&terminal.press(&format!("{page}\nhelp\n")).prompted(last), first);
    }
    assert_lacks(&terminal.written(), "Invalid");
}

#[test]
fn no_line_of_the_owners_shows_the_stop_code_or_stores_it() {
    let user = stall("Bear,90,5");
    let mut terminal = at_owners_screen(&user);
    let before = user.files();
    let stars = "*".repeat(CODE.len());
    for word in ["close", "void", "hide", "take"] {
        terminal.press(&format!("{word} {CODE}")).typing(OWNER, &format!("> {word} {stars}"));
        terminal.press("\n").prompted("that line has the stop code in it; type it alone to close");
    }
    terminal.press("left Bear 24681358 3\n").prompted(&format!("\"Bear {stars}\" is not on"));
    terminal.press("void 24681358\n").prompted(&format!("there is no ticket {stars}"));
    assert_lacks(&terminal.written(), &CODE[..5]);
    assert_eq!(user.files(), before);
}

#[test]
fn notices_make_way_for_the_help_and_are_back_after_it() {
    let user = User::new();
    let mut terminal = new_fair(&user, "empty");
    terminal.press("import nothing.csv\n").prompted("there is no file nothing.csv");
    assert_lacks(
        &terminal.press("help\n").prompted("closes the stall"),
        "there is no file nothing.csv",
    );
    terminal.press("\n").prompted("there is no file nothing.csv");
}
