//! Sending a terminal only the parts of a window that have changed.

use ratatui_core::buffer::Buffer;

use crate::console::ansi;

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
        out += &ansi::changes(&self.cells, &cells);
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
