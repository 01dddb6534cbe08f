//! The places of a scene that can be clicked, and what the player points at.

use std::fmt::Display;

use ratatui_core::layout::{Position, Rect};

/// What a click, or Enter under the marker, does to the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Sends this line.
    Send(String),
    /// Sends this line, and leaves what has been typed as it is.
    SendAside(String),
    /// Writes this line, to be added to.
    Write(String),
    /// Types one character, as a key of a keypad does.
    Type(char),
    Erase,
}

impl Action {
    pub fn send(line: impl Display) -> Self {
        Self::Send(line.to_string())
    }

    pub fn sent(&self) -> Option<&str> {
        match self {
            Self::Send(line) | Self::SendAside(line) => Some(line),
            Self::Write(_) | Self::Type(_) | Self::Erase => None,
        }
    }
}

/// A place that can be clicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub area: Rect,
    pub action: Action,
}

/// What the player has typed and pointed at so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer<'line> {
    pub typed: &'line str,
    /// The line as it may be shown.
    pub masked: &'line str,
    pub marker: Option<Position>,
}

impl Pointer<'_> {
    /// The marker is where the arrows put it, or else on what has been typed.
    pub fn marks(&self, spot: &Spot) -> bool {
        match (self.marker, spot.action.sent()) {
            (Some(marker), _) => spot.area.contains(marker),
            (None, Some(line)) => !line.is_empty() && line == self.typed,
            (None, None) => false,
        }
    }
}
