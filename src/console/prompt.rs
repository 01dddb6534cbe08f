//! What a game asks for.

use thiserror::Error;

use super::input::idle::Silence;
use super::input::secret::Mask;
use super::message::{Message, MessageKind, Tone};
use super::{Help, Refusal};
use crate::picture::{Action, Button};
use crate::text::Quote;

/// What Enter alone does at a prompt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blank {
    #[default]
    Skipped,
    Taken,
    /// A blank line is taken, and a click on nothing sends one.
    TakenOrClicked,
}

/// What the button `Quit` does at a prompt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum QuitButton {
    #[default]
    Quits,
    /// The button asks first, since a round would be lost.
    AsksFirst,
    /// The button is hidden, since there is nothing to quit.
    Hidden,
}

#[derive(Default)]
pub struct Prompt {
    /// The words that complete "the input ended while waiting for".
    pub(super) awaited: &'static str,
    pub(super) messages: Vec<Message>,
    /// The buttons at the foot of the scene.
    pub(super) buttons: Vec<Button>,
    /// Lines that are answers here, even if one of them is `status`.
    pub(super) answers: Vec<String>,
    /// The help of a prompt that does not show the game's.
    pub(super) help: Option<Help>,
    pub(super) blank: Blank,
    pub(super) quit: QuitButton,
    pub(super) mask: Mask,
    pub(super) silence: Silence,
}

impl Prompt {
    /// A prompt with no words yet, at which blank lines are skipped.
    pub fn new(awaited: &'static str) -> Self {
        Self { awaited, ..Self::default() }
    }

    /// A prompt for a stall's owner alone, which no visitor may find waiting.
    pub fn for_owner(awaited: &'static str) -> Self {
        Self::new(awaited).mask(Mask::Trusted).silence(Silence::Ends)
    }

    /// A prompt for a move in a round, at which `Quit` asks first.
    pub fn in_round(awaited: &'static str) -> Self {
        Self::new(awaited).quit(QuitButton::AsksFirst)
    }

    /// A prompt that wants Enter alone, or a click; see [`enter`].
    pub fn hit_enter(line: impl Into<String>, button: &str) -> Self {
        Self::new("Enter").blank(Blank::TakenOrClicked).line(line).button(Button::main(button, ""))
    }

    /// Adds a line of the transcript.
    pub fn line(self, line: impl Into<String>) -> Self {
        self.with(MessageKind::Transcript, line)
    }

    /// Adds a line of the transcript that the scene would contradict.
    pub fn unseen_line(mut self, line: &str) -> Self {
        self.messages.push(Message::new(MessageKind::Transcript, Tone::Unseen, line));
        self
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

    /// Adds a button, and a hint that gives its line for those who type.
    pub fn button_and_hint(self, button: Button) -> Self {
        let line = button.action.as_ref().and_then(Action::sent).unwrap_or_default();
        self.hint(format!("{}: type {line}.", button.label)).button(button)
    }

    pub fn answers(self, answers: impl IntoIterator<Item: ToString>) -> Self {
        Self { answers: answers.into_iter().map(|answer| answer.to_string()).collect(), ..self }
    }

    pub fn help(self, help: Help) -> Self {
        Self { help: Some(help), ..self }
    }

    pub fn blank(self, blank: Blank) -> Self {
        Self { blank, ..self }
    }

    pub fn quit(self, quit: QuitButton) -> Self {
        Self { quit, ..self }
    }

    pub fn mask(self, mask: Mask) -> Self {
        Self { mask, ..self }
    }

    pub fn silence(self, silence: Silence) -> Self {
        Self { silence, ..self }
    }
}

#[derive(Debug, Error)]
#[error("{0} is not needed here; just hit Enter")]
struct NotEnter(Quote);

/// Reads the answer to [`Prompt::hit_enter`].
pub fn enter(line: &str) -> Result<(), Refusal> {
    if line.is_empty() { Ok(()) } else { Err(NotEnter(Quote::new(line)).into()) }
}
