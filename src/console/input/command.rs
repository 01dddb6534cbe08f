//! The lines that the guided displays take at any prompt.

use crate::picture::Action;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptCommand {
    Help,
    Status,
    Quit,
}

impl PromptCommand {
    pub fn read(line: &str) -> Option<Self> {
        let mut all = [Self::Help, Self::Status, Self::Quit].into_iter();
        all.find(|command| text::is_one_of(line, command.lines()))
    }

    /// What the command's button does. Only `quit` throws the half-typed line away.
    pub fn action(self) -> Action {
        let line = self.lines()[0].to_owned();
        if self == Self::Quit { Action::Send(line) } else { Action::SendAside(line) }
    }

    /// The ways to type the command, the usual one first.
    fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Help => &["help", "?"],
            Self::Status => &["status"],
            Self::Quit => &["quit", "exit"],
        }
    }
}
