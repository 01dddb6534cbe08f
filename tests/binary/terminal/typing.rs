//! Editing a line.

use super::{Terminal, carnival};
use crate::common::emulator::{LEFT, RIGHT};
use crate::support::{User, assert_has};

fn in_both_displays(check: fn(&mut Terminal)) {
    for display in ["text", "picture"] {
        let mut terminal = Terminal::play(&format!("balloon --display {display}"));
        terminal.prompted("Who is playing?");
        check(&mut terminal);
    }
}

#[test]
fn a_line_is_edited_anywhere() {
    in_both_displays(|terminal| {
        for (keys, line) in [
            ("wrong name", "wrong name"),
            ("\x17", "wrong"),
            ("\x15Jsé漢字", "Jsé漢字"),
            (&format!("\x01{RIGHT}o"), "José漢字"),
            (&format!("\x05{LEFT}{LEFT}\x1b[3~"), "José字"),
            ("\x0b\x7fie", "Josie"),
            ("\x1b[HMs\x1b[F!", "MsJosie!"),
        ] {
            terminal.press(keys).typing("", &format!("> {line}"));
        }
        terminal.press(LEFT).press("\n").prompted("–MsJosie! started playing–");
    });
}

#[test]
fn erasing_leaves_nothing_behind_in_any_script() {
    in_both_displays(|terminal| {
        for character in ["কা", "ক্ষ", "நி", "لَ", "👨‍👩‍👧", "👍🏽"]
        {
            terminal.press(&format!("a{character}"));
            terminal.wait("the character", |it| it.cursor_row().len() > "> a".len());
            terminal.press("\x7f").typing("", "> a");
            terminal.press("\x7f").prompted("");
        }
    });
}

#[test]
fn the_keypad_types_its_digits_and_no_key_leaves_junk() {
    in_both_displays(|terminal| {
        terminal.press("\x1bO2P\x1bOa\x1b[3$\x1b[1\x1bOs").typing("", "> 13");
        terminal.press("\x1bOM").prompted("Type 13 names");
    });
}

#[test]
fn a_line_longer_than_the_screen_is_taken_whole_and_moves_nothing() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("Who is playing?");
    let names = format!("First {}Last", "Somebody ".repeat(18));
    let screen = terminal
        .press(&format!("20\n{names}"))
        .typing("20 names", &format!("> {}", &names[names.len() - 59..]));
    assert_has(screen.lines().nth(22).unwrap(), "Type 20 names");
    terminal.press("\n").prompted("–First started playing–");
}

#[test]
fn a_long_refusal_breaks_between_words() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("Who is playing?");
    terminal.press("1\nAsha\ncow\n").prompted("rabbit, kitkat,\n snickers, fivestar");
}

#[test]
fn a_blank_line_leaves_the_last_outcome_on_the_screen() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("Who is playing?");
    terminal.press("0\n\n\n2").typing("Invalid input", "> 2");
}

#[test]
fn a_prize_called_status_is_guessed_by_its_name_and_elsewhere_that_is_the_command() {
    let user = User::new();
    user.write("fair.csv", "name\nStatus\nb\nc\nd\ne\n");
    let rows = "Status b c d e . . . . .\n".repeat(10);
    user.write("fair.board", rows);
    let mut command = carnival(&user, "balloon --prizes fair.csv --board fair.board");
    let mut terminal = Terminal::run(command.current_dir(user.file("")));
    terminal.prompted("Who is playing?");
    terminal.press("Asha\nstatus b c d e\n0 0\nstatus\n").prompted("You won Status");
    terminal.press("status\n").prompted("9 shots left");
}
