//! One thing said to the player, and the rows that it takes on a screen.

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::drawing;
use super::look::Look;

/// Which displays show a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// A line of the transcript. Every display shows it, intact.
    Transcript,
    /// Guidance, for `text` and `picture`.
    Hint,
    /// What the drawing shows, in words, for when there is no drawing.
    Caption,
    /// Words between fireworks, for a `picture` with room to spare.
    Cheer,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub voice: Voice,
    pub style: Style,
    pub text: String,
}

impl Note {
    pub fn new(voice: Voice, style: Style, text: impl Into<String>) -> Self {
        Self {
            voice,
            style,
            text: text.into(),
        }
    }

    /// Appends the note to `out`, and returns the number of rows that it fills.
    pub fn render(&self, look: Look, out: &mut String) -> usize {
        let columns = look.size.columns;
        let lines = match self.voice {
            Voice::Cheer => {
                let lines = drawing::fireworks(&self.text);
                out.extend(lines.iter().map(|line| line.render(look) + "\n"));
                return lines.len();
            }
            // The terminal wraps it, so that it stays one line for whoever copies it.
            Voice::Transcript => vec![self.text.as_str()],
            Voice::Hint | Voice::Caption => wrapped(&self.text, columns),
        };
        for line in &lines {
            drawing::push_styled(
                out,
                if look.colour {
                    self.style
                } else {
                    drawing::PLAIN
                },
                line,
            );
            out.push('\n');
        }
        lines.iter().map(|line| rows_filled(line, columns)).sum()
    }
}

/// `text` broken at spaces into lines of at most `columns`, as far as its words allow.
pub fn wrapped(text: &str, columns: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    while rest.width() > columns {
        let mut spaces = rest.match_indices(' ').map(|(at, _)| at);
        let Some(first) = spaces.next() else { break };
        let end = spaces
            .take_while(|&at| rest[..at].width() <= columns)
            .last()
            .unwrap_or(first);
        lines.push(&rest[..end]);
        rest = &rest[end + 1..];
    }
    lines.push(rest);
    lines
}

fn rows_filled(line: &str, columns: usize) -> usize {
    let (mut rows, mut column) = (1, 0);
    for width in line.chars().filter_map(char::width) {
        if column + width > columns {
            (rows, column) = (rows + 1, 0);
        }
        column += width;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guidance_breaks_between_words() {
        assert_eq!(
            wrapped("one two three four", 7),
            ["one two", "three", "four"]
        );
        assert_eq!(wrapped("unbreakable word", 4), ["unbreakable", "word"]);
    }

    #[test]
    fn a_wide_character_is_never_split_over_two_rows() {
        assert_eq!(
            ["", "abcde", "abcdef", "漢字漢字漢"].map(|line| rows_filled(line, 5)),
            [1, 1, 2, 3]
        );
    }
}
