//! The row on which typing shows. It needs no escape code, so it works on the plainest terminal.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const PROMPT_SIGN: &str = "> ";

#[derive(Debug, Default)]
pub struct InputRow {
    /// The text on either side of the cursor. Both parts are empty on a fresh row.
    before: String,
    after: String,
}

impl InputRow {
    /// Makes the row show a line with the cursor between two parts, or as much of it as fits.
    pub fn show(&mut self, typed: (&str, &str), columns: usize, out: &mut String) {
        let (before, after) = visible(typed, columns);
        let is_at_end = after.is_empty() && self.after.is_empty();
        if (&before, &after) == (&self.before, &self.after) {
            return;
        } else if is_at_end && let Some(added) = before.strip_prefix(&self.before) {
            out.push_str(added);
        } else if is_at_end
            && self.before.is_ascii()
            && let Some(erased) = self.before.strip_prefix(&before)
        {
            out.push_str(&"\x08 \x08".repeat(erased.len()));
        } else {
            // Terminals disagree on the width of a cluster, so stepping back by columns would
            // leave parts behind. No terminal gives a code point more than two columns.
            let shown = self.before.chars().chain(self.after.chars());
            let filled: usize = shown.map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
            out.extend(["\r", &" ".repeat(filled.min(columns - 1)), "\r", &before]);
            if !after.is_empty() {
                out.extend([&after, "\r", &before]);
            }
        }
        *self = Self { before, after };
    }

    /// Moves on to a fresh row.
    pub fn leave(&mut self, out: &mut String) {
        if !self.before.is_empty() {
            out.push('\n');
        }
        *self = Self::default();
    }
}

/// As much of a line as fits around its cursor, behind the prompt sign.
pub fn visible((before, after): (&str, &str), columns: usize) -> (String, String) {
    let mut room = columns.saturating_sub(PROMPT_SIGN.len() + 1);
    let mut fits =
        |character: &&str| room.checked_sub(widest(character)).map(|left| room = left).is_some();
    let kept: usize = before.graphemes(true).rev().take_while(&mut fits).map(str::len).sum();
    let after: String = after.graphemes(true).take_while(fits).collect();
    (format!("{PROMPT_SIGN}{}", &before[before.len() - kept..]), after)
}

/// The most columns that a character takes, whether or not the terminal joins its parts.
fn widest(character: &str) -> usize {
    character.width().max(character.chars().filter_map(char::width).sum()).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is written for each state of the line, in which `|` is the cursor.
    fn written<const N: usize>(states: [&str; N], columns: usize) -> [String; N] {
        let mut row = InputRow::default();
        states.map(|typed| {
            let mut out = String::new();
            row.show(typed.split_once('|').unwrap(), columns, &mut out);
            out.replace("\x08 \x08", "<")
        })
    }

    #[test]
    fn at_the_end_of_the_line_only_what_changed_is_written() {
        assert_eq!(written(["|", "ab|", "ab|", "a|", "a漢|"], 80), ["> ", "ab", "", "<", "漢"]);
    }

    #[test]
    fn any_other_change_repaints_the_row() {
        assert_eq!(written(["aকা|", "a|", "|a"], 80), ["> aকা", "\r       \r> a", "\r   \r> a\r> "]);
    }

    #[test]
    fn a_long_line_slides_along_its_row() {
        assert_eq!(
            written(["abc|", "abcd|", "a|bcd"], 6),
            ["> abc", "\r     \r> bcd", "\r     \r> abc\r> a"]
        );
    }
}
