//! The terminal is as it was after every way out. A panic is tested beside the settings' guard.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use rustix::process::Signal;

use super::{Terminal, in_session};
use crate::support::{BINARY, HOP, User, assert_has, assert_lacks};

/// How a game ends that has won a toy and is then left in this way.
fn left_by(way_out: impl Fn(&mut Terminal)) -> ExitStatus {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("Hit enter");
    terminal.press("\n\n\ninteger\n20\n").skip().prompted("third hop");
    assert!(!terminal.is_as_it_was());
    way_out(&mut terminal);
    let status = terminal.ended();
    assert!(terminal.is_as_it_was());
    assert_has(&terminal.screen(), "Soft toys won by you are:\nJerry");
    assert_eq!(terminal.cursor_row(), "");
    status
}

fn left_by_keys(keys: &str) -> ExitStatus {
    left_by(|terminal| _ = terminal.press(keys))
}

#[test]
fn the_end_of_the_game_and_quit_are_a_success() {
    assert_eq!(left_by_keys("\n\ns\nx\n\n\x05").code(), Some(0));
    assert_eq!(left_by_keys("quit\n").code(), Some(0));
}

#[test]
fn ctrl_d_is_input_that_ended_early() {
    assert_eq!(left_by_keys("\x04").code(), Some(1));
}

#[test]
fn ctrl_c_and_every_other_signal_that_ends_a_program_end_the_game_by_it() {
    assert_eq!(left_by_keys("half\x03").signal(), Some(Signal::INT.as_raw()));
    for signal in [Signal::TERM, Signal::USR1, Signal::USR2, Signal::ALARM, Signal::PROF] {
        assert_eq!(left_by(|terminal| terminal.signal(signal)).signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let script = format!("trap '' HUP INT; exec '{BINARY}' hop");
    let mut terminal = Terminal::run(in_session(&User::new(), "sh", "-c").arg(script));
    terminal.prompted("Hit enter");
    terminal.signal(Signal::HUP);
    terminal.signal(Signal::INT);
    terminal.press("\n").prompted("first hop");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume_the_game() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("Hit enter");
    terminal.press("\x1a");
    terminal.signal(Signal::TSTP);
    terminal.press("\n").prompted("first hop");
}

#[test]
fn a_closed_terminal_ends_the_game() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("Hit enter");
    terminal.close();
    // It learns either of the signal or of a reader that has gone, whichever comes first.
    let status = terminal.ended();
    assert!(status.success() || status.signal() == Some(Signal::HUP.as_raw()), "{status}");
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_redraws_the_game() {
    let mut terminal = Terminal::run(in_session(&User::new(), "sh", "-i").env("PS1", "shell "));
    terminal.typing("", "shell");
    let at_shell = super::settings(&terminal.link.device);
    terminal.press(&format!("'{BINARY}' balloon\n")).prompted("Who is playing?");
    terminal.press("1").typing("", "> 1");

    terminal.press("\x1a").wait("the shell", |it| it.cursor_row().ends_with("shell"));
    assert_eq!(super::settings(&terminal.link.device), at_shell);
    assert!(!terminal.reports_mouse() && !terminal.parser.screen().alternate_screen());

    terminal.press("bg; echo went $?\n").typing("went 0", "shell");
    assert_eq!(super::settings(&terminal.link.device), at_shell);
    terminal.wait("the game to stop again", |it| {
        it.press("jobs\n").receive() && it.screen().matches("Stopped").count() > 1
    });

    terminal.press("fg\n").typing("Play", "> 1");
    assert!(terminal.reports_mouse());
    terminal.press("2\n").prompted("Type 12 names");
    terminal.press("quit\n").typing("", "shell");
    assert_eq!(super::settings(&terminal.link.device), at_shell);
}

#[test]
fn no_picture_stays_on_a_terminal_that_has_no_alternate_screen() {
    let mut terminal = Terminal::play("");
    terminal.prompted("Choose a game");
    assert!(terminal.press("exit\n").ended().success() && terminal.is_as_it_was());
    terminal.parser.process(terminal.written().replace("\x1b[?1049", "\x1b[?0").as_bytes());
    assert_lacks(&terminal.screen(), "▄");
}
