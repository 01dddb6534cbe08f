//! How output is to look. The command line decides it once.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplayMode {
    /// The games' fixed lines and nothing else.
    Transcript,
    /// With guidance in plain sentences.
    Text,
    /// With guidance, under a drawing that is redrawn in place.
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    /// What the drawings are made for, and what is assumed where the size is unknown.
    pub const STANDARD: Self = Self {
        columns: 80,
        rows: 24,
    };

    pub fn holds(self, other: Self) -> bool {
        self.columns >= other.columns && self.rows >= other.rows
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is set on its own")]
pub struct OutputSettings {
    pub display: DisplayMode,
    pub size: Size,
    pub colour: bool,
    /// Whether drawings may go beyond ASCII.
    pub unicode: bool,
    /// Whether the terminal understands them.
    pub escape_codes: bool,
    /// Whether arrows and clicks choose.
    pub pointing: bool,
    /// Whether piped input is printed as it is read.
    pub echo: bool,
}
