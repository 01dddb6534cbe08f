//! How output is to look. The command line decides it once.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplayMode {
    /// The games' fixed lines and nothing else.
    Transcript,
    /// The fixed lines, with guidance in plain sentences.
    Text,
    /// The fixed lines, with scenes in place of guidance.
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    /// The smallest window that scenes are made for, and the size assumed where it is unknown.
    pub const STANDARD: Self = Self { columns: 80, rows: 24 };

    pub fn holds(self, other: Self) -> bool {
        self.columns >= other.columns && self.rows >= other.rows
    }

    /// The sentence that tells why a window of this size gets no pictures.
    pub fn too_small(self) -> String {
        format!("Pictures need a window of {}, and this one is {self}.", Self::STANDARD)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} by {}", self.columns, self.rows)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputSettings {
    pub display: DisplayMode,
    pub size: Size,
    pub has_colour: bool,
    pub takes_escape_codes: bool,
    /// Whether piped input is printed as it is read.
    pub echo: bool,
}
