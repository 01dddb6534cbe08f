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

    pub fn holds_a_picture(self) -> bool {
        self.columns >= Self::STANDARD.columns && self.rows >= Self::STANDARD.rows
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputSettings {
    pub display: DisplayMode,
    pub size: Size,
    pub colour: bool,
    /// Whether drawings may go beyond ASCII.
    pub unicode: bool,
    /// Whether piped input is printed as it is read.
    pub echo: bool,
}
