//! Where a prize sheet is, and what the owner has said of how to read it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// It counts only while the workbook has a worksheet of this name.
    pub worksheet: Option<String>,
    pub pointed: Option<Pointed>,
    /// The headings that those columns were chosen under. With others they may have moved.
    pub headings: Option<String>,
}

impl Source {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), worksheet: None, pointed: None, headings: None }
    }
}

/// The owner's choice of columns, which overrules the headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointed {
    pub name: usize,
    pub stock: Option<usize>,
    pub has_header: bool,
}
