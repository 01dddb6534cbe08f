//! One thing said to the player.

use std::borrow::Cow;

use crate::text::printable;
use crate::text::unicode::wrapped;

/// Which displays show a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    /// A line of the transcript. Every display shows it, intact.
    Transcript,
    /// News that both guided displays show.
    Notice,
    /// Words for a guided display that has no picture.
    Hint,
    /// A hint that is given only once in a game.
    Instruction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Good,
    Bad,
    /// A plain line of the transcript that a scene would contradict, so that a strip leaves it out.
    Unseen,
}

#[derive(Clone, Debug)]
pub struct Message {
    pub kind: MessageKind,
    pub tone: Tone,
    pub text: String,
}

impl Message {
    pub fn new(kind: MessageKind, tone: Tone, text: impl Into<String>) -> Self {
        Self { kind, tone, text: text.into() }
    }

    /// The message that repeats a sent line, unless that line is blank.
    pub fn echo(line: &str) -> Option<Self> {
        // A tab is only a space, and stays one.
        let text = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
        (!line.trim().is_empty()).then(|| Self::new(MessageKind::Transcript, Tone::Plain, text))
    }

    pub fn is_beside_picture(&self) -> bool {
        matches!(self.kind, MessageKind::Transcript | MessageKind::Notice)
    }

    pub fn lines(&self, columns: usize) -> Vec<Cow<'_, str>> {
        match self.kind {
            // The terminal wraps a transcript line, so that it stays whole for whoever copies it.
            MessageKind::Transcript => vec![Cow::from(&self.text)],
            _ => wrapped(&self.text, columns),
        }
    }
}
