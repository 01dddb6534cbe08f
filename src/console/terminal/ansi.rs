//! The escape codes that move the cursor, erase and colour text.

use crate::console::message::Tone;

pub const RESET: &str = "\x1b[0m";
pub const HIDE_CURSOR: &str = "\x1b[?25l";
pub const SHOW_CURSOR: &str = "\x1b[?25h";
pub const ERASE_SCREEN: &str = "\x1b[H\x1b[2J";
pub const ERASE_SCROLLBACK: &str = "\x1b[3J";

pub fn move_to(column: usize, row: usize) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}

/// Makes `text` stop at the edge of the window.
pub fn unwrapped(text: &str) -> String {
    format!("\x1b[?7l{text}\x1b[?7h")
}

/// Colours text for the terminal's own background. No tone is yellow, which light themes hide.
pub fn toned(text: &str, tone: Tone) -> String {
    let code = match tone {
        Tone::Plain | Tone::Unseen => return text.to_owned(),
        Tone::Strong => "\x1b[1m",
        Tone::Good => "\x1b[1m\x1b[32m",
        Tone::Bad => "\x1b[1m\x1b[31m",
    };
    format!("{code}{text}{RESET}")
}
