//! Where a prize sheet is, and what the owner has said of how to read it.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// The worksheet that the owner chose, which counts only while the workbook has that name.
    pub worksheet: Option<String>,
    pub pointed: Option<Pointed>,
    /// The headings when the columns were `pointed` at. Under others, the columns may have moved.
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
