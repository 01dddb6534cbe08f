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
    /// Where the quantities are. Until the owner has chosen, the headings decide.
    pub counts: Option<Counts>,
    pub has_header: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    Column(usize),
    /// Each row is one piece, as in a list of donations.
    Rows,
    NoLimit,
}

impl Counts {
    /// The counts are in this `column`. If it is that of the `names`, each row is one piece.
    pub fn at(column: Option<usize>, names: usize) -> Self {
        column.map_or(Self::NoLimit, |it| if it == names { Self::Rows } else { Self::Column(it) })
    }

    pub fn column(self, names: usize) -> Option<usize> {
        match self {
            Self::Column(index) => Some(index),
            Self::Rows => Some(names),
            Self::NoLimit => None,
        }
    }
}
