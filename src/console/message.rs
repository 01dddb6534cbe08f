//! One thing said to the player, and the rows that it takes on a screen.

use std::borrow::Cow;

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

use super::drawing;
use super::settings::OutputSettings;

/// Which displays show a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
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
pub struct Message {
    pub kind: MessageKind,
    pub style: Style,
    pub text: String,
}

impl Message {
    pub fn new(kind: MessageKind, style: Style, text: impl Into<String>) -> Self {
        Self {
            kind,
            style,
            text: text.into(),
        }
    }

    /// Appends the note to `out`, and returns the number of rows that it fills.
    pub fn render(&self, settings: OutputSettings, out: &mut String) -> usize {
        let columns = settings.size.columns;
        let lines = match self.kind {
            MessageKind::Cheer => {
                let lines = drawing::fireworks(&self.text);
                out.extend(lines.iter().map(|line| line.render(settings) + "\n"));
                return lines.len();
            }
            // The terminal wraps it, so that it stays one line for whoever copies it.
            MessageKind::Transcript => vec![Cow::from(&self.text)],
            MessageKind::Hint | MessageKind::Caption => wrapped(&self.text, columns),
        };
        for line in &lines {
            out.extend([&drawing::styled(settings, self.style, line), "\n"]);
        }
        lines.iter().map(|line| rows_filled(line, columns)).sum()
    }
}

/// `text` broken at spaces into lines of at most `columns`, as far as its words allow.
pub fn wrapped(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    let options =
        textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.break_words(false))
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
