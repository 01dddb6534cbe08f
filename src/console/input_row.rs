//! The row on which typing shows. It changes by backspaces alone, as on the plainest terminal.

use unicode_width::UnicodeWidthStr;

pub const MARKER: &str = "> ";

#[derive(Debug, Default)]
pub struct InputRow {
    /// Empty while the cursor is on a fresh row.
    shown: String,
}

impl InputRow {
    /// Makes the row show `typed`, or as much of its end as fits: a backspace cannot climb to
    /// the row above.
    pub fn show(&mut self, typed: &str, columns: usize, out: &mut String) {
        let wanted = format!(
            "{MARKER}{}",
            tail(typed, columns.saturating_sub(MARKER.len() + 1))
        );
        let same = self
            .shown
            .chars()
            .zip(wanted.chars())
            .take_while(|(old, new)| old == new);
        let kept: usize = same.map(|(c, _)| c.len_utf8()).sum();
        let surplus = self
            .shown
            .width()
            .saturating_sub(self.shown[..kept].width());
        out.push_str(&"\x08 \x08".repeat(surplus));
        out.push_str(&wanted[kept..]);
        self.shown = wanted;
    }

    /// Moves on to a fresh row.
    pub fn leave(&mut self, out: &mut String) {
        if !self.shown.is_empty() {
            out.push('\n');
        }
        self.shown.clear();
    }
}

fn tail(text: &str, columns: usize) -> &str {
    // Accents take no room, so a bound on characters is needed as well.
    let starts = text
        .char_indices()
        .rev()
        .take(4 * columns)
        .map(|(at, _)| &text[at..]);
    starts
        .take_while(|tail| tail.width() <= columns)
        .last()
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is written for each state of the line, with `<` for erasing a column.
    fn written<const N: usize>(states: [&str; N], columns: usize) -> [String; N] {
        let mut row = InputRow::default();
        states.map(|typed| {
            let mut out = String::new();
            row.show(typed, columns, &mut out);
            out.replace("\x08 \x08", "<")
        })
    }

    #[test]
    fn only_what_changed_is_written() {
        assert_eq!(
            written(["", "a漢", "a", "ab", ""], 80),
            ["> ", "a漢", "<<", "b", "<<"]
        );
    }

    #[test]
    fn a_long_line_slides_along_its_row() {
        assert_eq!(written(["abc", "abcd"], 6), ["> abc", "<<<bcd"]);
    }
}
