//! What a game asks for.

use thiserror::Error;

use super::drawing::{BOLD, PLAIN};
use super::message::{Message, MessageKind};
use super::pointing::Pointing;
use crate::text::Quote;

/// A choice that has no place in the drawing, and so is shown under the prompt.
pub(super) struct Button {
    pub choice: String,
    pub label: String,
}

pub struct Prompt {
    /// Completes "the input ended while waiting for".
    pub(super) awaited: &'static str,
    pub(super) messages: Vec<Message>,
    pub(super) takes_blank: bool,
    pub(super) expects_secret: bool,
    pub(super) is_clear_while_typed: bool,
    pub(super) pointing: Pointing,
    pub(super) buttons: Vec<Button>,
}

impl Prompt {
    /// A prompt with no words yet, at which blank lines are skipped.
    pub fn new(awaited: &'static str) -> Self {
        Self {
            awaited,
            messages: Vec::new(),
            takes_blank: false,
            expects_secret: false,
            is_clear_while_typed: false,
            pointing: Pointing::None,
            buttons: Vec::new(),
        }
    }

    /// A prompt that wants Enter alone; see [`enter`].
    pub fn hit_enter(line: impl Into<String>) -> Self {
        Self::new("Enter")
            .line(line)
            .taking_blank(true)
            .pointing(Pointing::Anywhere)
    }

    /// Adds a line of the transcript.
    pub fn line(self, line: impl Into<String>) -> Self {
        self.with(MessageKind::Transcript, line)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.with(MessageKind::Hint, hint)
    }

    /// Adds guidance that differs with whether there is a drawing to point at.
    pub fn hint_or_tip(self, hint: impl Into<String>, tip: impl Into<String>) -> Self {
        self.with(MessageKind::Caption, hint)
            .with(MessageKind::Tip, tip)
    }

    /// A prompt's first line stands out, whichever kind it is.
    fn with(mut self, kind: MessageKind, text: impl Into<String>) -> Self {
        let style = if self.messages.is_empty() {
            BOLD
        } else {
            PLAIN
        };
        self.messages.push(Message::new(kind, style, text));
        self
    }

    pub fn taking_blank(self, takes_blank: bool) -> Self {
        Self {
            takes_blank,
            ..self
        }
    }

    /// Masks a number from its first digit.
    pub fn expecting_secret(self) -> Self {
        Self {
            expects_secret: true,
            ..self
        }
    }

    /// Masks the line only once it is sent.
    pub fn clear_while_typed(self) -> Self {
        Self {
            is_clear_while_typed: true,
            ..self
        }
    }

    pub fn pointing(self, pointing: Pointing) -> Self {
        Self { pointing, ..self }
    }

    /// Adds a button. Unless the prompt has other choices, arrows go through its buttons.
    pub fn button(mut self, choice: &str, label: impl Into<String>) -> Self {
        self.buttons.push(Button {
            choice: choice.to_owned(),
            label: label.into(),
        });
        match &mut self.pointing {
            Pointing::None => self.pointing = Pointing::List(vec![choice.to_owned()]),
            Pointing::List(choices) => choices.push(choice.to_owned()),
            _ => {}
        }
        self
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
