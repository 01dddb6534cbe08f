//! Cells and text as the escape codes that show them.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Modifier};

use super::message::Tone;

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

/// Writes cells, and sends a colour only when it differs from the last cell's.
#[derive(Default)]
struct CellWriter {
    out: String,
    foreground: Color,
    background: Color,
    is_bold: bool,
}

impl CellWriter {
    fn write(&mut self, cell: &Cell) {
        if let (Color::Indexed(index), true) = (cell.bg, cell.bg != self.background) {
            self.out.extend(["\x1b[48;5;", &index.to_string(), "m"]);
            self.background = cell.bg;
        }
        if let (Color::Indexed(index), true) = (cell.fg, cell.fg != self.foreground) {
            self.out.extend(["\x1b[38;5;", &index.to_string(), "m"]);
            self.foreground = cell.fg;
        }
        let is_bold = cell.modifier.contains(Modifier::BOLD);
        if is_bold != self.is_bold && cell.symbol() != " " {
            self.out.push_str(if is_bold { "\x1b[1m" } else { "\x1b[22m" });
            self.is_bold = is_bold;
        }
        self.out.push_str(cell.symbol());
    }
}

/// The codes that turn the screen from `before` into `after`, which are of one size.
pub fn changes(before: &Buffer, after: &Buffer) -> String {
    let (mut writer, mut cursor) = (CellWriter::default(), None);
    let changed = before.diff_iter(after).flat_map(|(x, y, cell)| {
        // In some terminals a half block leaves a sliver in the next cell.
        let was_block = before[(x, y)].symbol() == "▄";
        let next = after
            .cell((x + 1, y))
            .filter(|next| was_block && next.symbol() == " " && **next == before[(x + 1, y)]);
        [(x, y, cell)].into_iter().chain(next.map(|next| (x + 1, y, next)))
    });
    for (x, y, cell) in changed {
        if cursor != Some((x, y)) {
            writer.out += &move_to(x.into(), y.into());
        }
        writer.write(cell);
        // Terminals disagree on other symbols' widths, so the cursor is then placed anew.
        let symbol = cell.symbol();
        cursor = (symbol.len() == 1 || symbol == "▄").then_some((x + 1, y));
    }
    if writer.out.is_empty() { writer.out } else { writer.out + RESET }
}
