//! Sending a terminal only the parts of a window that have changed.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Modifier};

use crate::console::terminal::ansi;

/// Remembers what the terminal shows. A new painter paints everything.
#[derive(Default)]
pub struct Painter {
    cells: Buffer,
    strip: String,
    /// The row of the line being typed, unless the cursor is hidden.
    last_row: Option<String>,
}

impl Painter {
    /// The codes that bring the terminal up to date with a scene's `cells` and the rows under them.
    pub fn paint(
        &mut self,
        cells: Buffer,
        strip: String,
        last_row: String,
        shows_cursor: bool,
    ) -> String {
        let mut out = String::new();
        if self.cells.area != cells.area {
            out += ansi::ERASE_SCREEN;
            *self = Self { cells: Buffer::empty(cells.area), ..Self::default() };
        }
        out += &changes(&self.cells, &cells);
        if strip != self.strip {
            out += &strip;
        }
        // The last row is written last, since that leaves the cursor in its place.
        if !out.is_empty() || self.last_row.as_ref() != Some(&last_row) {
            let cursor = if shows_cursor { ansi::SHOW_CURSOR } else { "" };
            out = [ansi::HIDE_CURSOR, &out, &last_row, cursor].concat();
        }
        *self = Self { cells, strip, last_row: shows_cursor.then_some(last_row) };
        out
    }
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
fn changes(before: &Buffer, after: &Buffer) -> String {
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
            writer.out += &ansi::move_to(x.into(), y.into());
        }
        writer.write(cell);
        // Terminals disagree on other symbols' widths, so the cursor is then placed anew.
        let symbol = cell.symbol();
        cursor = (symbol.len() == 1 || symbol == "▄").then_some((x + 1, y));
    }
    if writer.out.is_empty() { writer.out } else { writer.out + ansi::RESET }
}
