//! What a game asks for.

use std::borrow::Cow;

use thiserror::Error;

use super::drawing::{BOLD, PLAIN};
use super::message::{Message, MessageKind};
use crate::text::Quote;

/// How a line that is being typed, or has been, is shown.
pub type Mask = fn(&str) -> Cow<'_, str>;

#[derive(Clone, Debug)]
pub struct Prompt {
    /// Completes "the input ended while waiting for".
    pub(super) awaited: &'static str,
    pub(super) messages: Vec<Message>,
    pub(super) takes_blank: bool,
    pub(super) mask: Mask,
}

impl Prompt {
    /// A prompt with no words yet, at which blank lines are skipped.
    pub fn new(awaited: &'static str) -> Self {
        Self {
            awaited,
            messages: Vec::new(),
            takes_blank: false,
            mask: |typed| Cow::Borrowed(typed),
        }
    }

    /// A prompt that wants Enter alone; see [`enter`].
    pub fn hit_enter(line: impl Into<String>) -> Self {
        Self::new("Enter").line(line).taking_blank(true)
    }

    /// Adds a line of the transcript.
    pub fn line(mut self, line: impl Into<String>) -> Self {
        self.messages
            .push(Message::new(MessageKind::Transcript, BOLD, line));
        self
    }

    /// Adds guidance. A prompt's first line stands out, whichever kind it is.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        let style = if self.messages.is_empty() {
            BOLD
        } else {
            PLAIN
        };
        self.messages
            .push(Message::new(MessageKind::Hint, style, hint));
        self
    }

    pub fn taking_blank(self, takes_blank: bool) -> Self {
        Self {
            takes_blank,
            ..self
        }
    }

    pub fn masked(self, mask: Mask) -> Self {
        Self { mask, ..self }
    }
}

#[derive(Debug, Error)]
#[error("{0} is not needed here; just hit Enter")]
pub struct NotEnter(Quote);

/// Reads the answer to [`Prompt::hit_enter`].
pub fn enter(line: &str) -> Result<(), NotEnter> {
    if line.is_empty() {
        Ok(())
    } else {
        Err(NotEnter(Quote::new(line)))
    }
}
