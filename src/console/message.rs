//! One thing said to the player.

use std::borrow::Cow;

use anstyle::Style;
use textwrap::{Options, WordSplitter};

/// Which displays show a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    /// A line of the transcript. Every display shows it, intact.
    Transcript,
    /// Guidance, for `text` and `picture`.
    Hint,
    /// Guidance that the picture can do without, if it is short of room.
    Detail,
    /// Words that stand in for the drawing, when there is none.
    Caption,
    /// Large letters that stand in for the drawing, in a `picture` with no room for it.
    Headline,
    /// Words that make sense only under the drawing.
    Tip,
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

    pub fn lines(&self, columns: usize) -> Vec<Cow<'_, str>> {
        match self.kind {
            // The terminal wraps it, so that it stays one line for whoever copies it.
            MessageKind::Transcript => vec![Cow::from(&self.text)],
            _ => wrapped(&self.text, columns),
        }
    }
}

/// `text` broken at spaces into lines of at most `columns`, as far as its words allow.
pub fn wrapped(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.break_words(false))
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
        assert_eq!(wrapped("un-breakable word", 4), ["un-breakable", "word"]);
    }
}
