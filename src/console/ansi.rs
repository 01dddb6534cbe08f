//! Cells and text as the escape codes that show them.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Modifier};

use super::message::Tone;
use crate::picture::palette::{Colour, Colours};

pub const RESET: &str = "\x1b[0m";
pub const HIDE_CURSOR: &str = "\x1b[?25l";
pub const SHOW_CURSOR: &str = "\x1b[?25h";
pub const ERASE_SCREEN: &str = "\x1b[H\x1b[2J";
pub const ERASE_SCROLLBACK: &str = "\x1b[3J";

pub fn move_to(column: usize, row: usize) -> String {
    format!("\x1b[{};{}H", row + 1, column + 1)
}

/// Text that stops at the edge of the window.
pub fn unwrapped(text: &str) -> String {
    format!("\x1b[?7l{text}\x1b[?7h")
}

/// The parameters of a code that sets the colour of text.
pub fn foreground(colour: Colour, colours: Colours) -> String {
    match colours {
        Colours::All => format!("38;5;{}", colour.0),
        _ => format!("3{}", colour.text_of_eight()),
    }
}

pub fn background(colour: Colour, colours: Colours) -> String {
    match colours {
        Colours::All => format!("48;5;{}", colour.0),
        _ => format!("4{}", colour.background_of_eight()),
    }
}

/// Text on the terminal's own background. Nothing is yellow, which a light theme all but hides.
pub fn toned(text: &str, tone: Tone, colours: Colours) -> String {
    let code = match tone {
        _ if colours == Colours::None => return text.to_owned(),
        Tone::Plain => return text.to_owned(),
        Tone::Strong => "\x1b[1m",
        Tone::Good => "\x1b[1m\x1b[32m",
        Tone::Bad => "\x1b[1m\x1b[31m",
    };
    format!("{code}{text}{RESET}")
}

/// Writes cells, and of their colours only those that differ from the last cell's.
#[derive(Default)]
struct CellWriter {
    out: String,
    colours: Colours,
    foreground: Color,
    background: Color,
    is_bold: bool,
}

impl CellWriter {
    fn new(colours: Colours) -> Self {
        Self { colours, ..Self::default() }
    }

    fn write(&mut self, cell: &Cell) {
        let symbol = cell.symbol();
        if self.colours != Colours::None {
            if let (Color::Indexed(index), true) = (cell.bg, cell.bg != self.background) {
                self.out.extend(["\x1b[", &background(Colour(index), self.colours), "m"]);
                self.background = cell.bg;
            }
            if let (Color::Indexed(index), true) = (cell.fg, cell.fg != self.foreground) {
                self.out.extend(["\x1b[", &foreground(Colour(index), self.colours), "m"]);
                self.foreground = cell.fg;
            }
            let is_bold = cell.modifier.contains(Modifier::BOLD);
            if is_bold != self.is_bold && symbol != " " {
                self.out.push_str(if is_bold { "\x1b[1m" } else { "\x1b[22m" });
                self.is_bold = is_bold;
            }
        }
        self.out.push_str(symbol);
    }

    fn finish(self) -> String {
        let reset = if self.colours != Colours::None && !self.out.is_empty() { RESET } else { "" };
        self.out + reset
    }
}

/// What turns the screen from `before` into `after`, which are of one size.
pub fn changes(before: &Buffer, after: &Buffer, colours: Colours) -> String {
    let (mut writer, mut cursor) = (CellWriter::new(colours), None);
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
        // Terminals disagree on the width of much else.
        let symbol = cell.symbol();
        cursor = (symbol.len() == 1 || symbol == "▄").then_some((x + 1, y));
    }
    writer.finish()
}
