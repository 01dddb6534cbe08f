//! Editing a line.

use super::Terminal;
use crate::support::assert_has;

#[test]
fn backspace_ctrl_u_and_arrows_work_in_both_guided_displays() {
    for display in ["text", "picture"] {
        let mut terminal = Terminal::play(&format!("balloon --display {display}"));
        terminal.prompted("How many turns?");
        terminal
            .press("1\nwrong name")
            .typing("Type your name", "> wrong name");
        terminal.press("\x15").prompted("Type your name");
        terminal
            .press("José漢\x1b[A\x1bOD\x1b[3~字")
            .typing("", "> José漢字");
        terminal.press("\x7f\x7f").typing("", "> José");
        terminal
            .press("\x7f\x04ie\n")
            .prompted("–Josie started playing–");
    }
}

#[test]
fn a_line_longer_than_the_screen_is_taken_whole_and_moves_nothing() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("How many turns?");
    let names = format!("First {}Last", "Somebody ".repeat(18));
    let screen = terminal
        .press(&format!("20\n{names}"))
        .typing("20 names", &format!("> {}", &names[names.len() - 77..]));
    assert_has(screen.lines().next().unwrap(), "BALLOON BUSTER");
    terminal.press("\n").prompted("–First started playing–");
}

#[test]
fn a_long_refusal_breaks_between_words() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("How many turns?");
    terminal
        .press("1\nAsha\ncow\n")
        .prompted("rabbit, kitkat,\nsnickers, fivestar");
}

#[test]
fn a_blank_line_leaves_the_last_outcome_on_the_screen() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("How many turns?");
    terminal.press("many\n\n\n2").typing("Invalid input", "> 2");
}
