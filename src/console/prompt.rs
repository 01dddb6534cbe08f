//! What a game asks for.

use std::time::Duration;

use thiserror::Error;

use super::message::{Message, MessageKind, Tone};
use crate::picture::Button;
use crate::text::Quote;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is set on its own")]
pub struct Prompt {
    /// Completes "the input ended while waiting for".
    pub(super) awaited: &'static str,
    pub(super) messages: Vec<Message>,
    /// They stand at the foot of the scene.
    pub(super) buttons: Vec<Button>,
    pub(super) takes_blank: bool,
    pub(super) expects_secret: bool,
    pub(super) is_clear_while_typed: bool,
    /// Whether a click on nothing does for Enter.
    pub(super) takes_any_click: bool,
    /// Whether a waiting screen is given up in silence even if nothing was typed.
    pub(super) is_private: bool,
    pub(super) ignores_clicks_for: Duration,
}

impl Prompt {
    /// A prompt with no words yet, at which blank lines are skipped.
    pub fn new(awaited: &'static str) -> Self {
        Self { awaited, ..Self::default() }
    }

    /// A prompt that wants Enter alone, or a click; see [`enter`].
    pub fn hit_enter(line: impl Into<String>, button: &str) -> Self {
        let prompt = Self { takes_blank: true, takes_any_click: true, ..Self::new("Enter") };
        prompt.line(line).button(Button::main(button, ""))
    }

    /// Adds a line of the transcript.
    pub fn line(self, line: impl Into<String>) -> Self {
        self.with(MessageKind::Transcript, line)
    }

    /// Adds the question of a prompt that has no line in the transcript.
    pub fn question(self, question: impl Into<String>) -> Self {
        self.with(MessageKind::Notice, question)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.with(MessageKind::Hint, hint)
    }

    pub fn instruction(self, instruction: impl Into<String>) -> Self {
        self.with(MessageKind::Instruction, instruction)
    }

    /// A prompt's first line stands out, whichever kind it is.
    fn with(mut self, kind: MessageKind, text: impl Into<String>) -> Self {
        let tone = if self.messages.is_empty() { Tone::Strong } else { Tone::Plain };
        self.messages.push(Message::new(kind, tone, text));
        self
    }

    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }

    pub fn taking_blank(self, takes_blank: bool) -> Self {
        Self { takes_blank, ..self }
    }

    /// Masks a number from its first digit.
    pub fn expecting_secret(self) -> Self {
        Self { expects_secret: true, ..self }
    }

    /// Masks the line only once it is sent.
    pub fn clear_while_typed(self) -> Self {
        Self { is_clear_while_typed: true, ..self }
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn ignoring_clicks_for(self, time: Duration) -> Self {
        Self { ignores_clicks_for: time, ..self }
    }
}

#[derive(Debug, Error)]
#[error("{0} is not needed here; just hit Enter")]
pub struct NotEnter(Quote);

/// Reads the answer to [`Prompt::hit_enter`].
pub fn enter(line: &str) -> Result<(), NotEnter> {
    if line.is_empty() { Ok(()) } else { Err(NotEnter(Quote::new(line))) }
}
