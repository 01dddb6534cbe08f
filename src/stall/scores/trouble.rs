//! What reading a score file has found wrong with it, until somebody has been told.

use std::mem;
use std::path::PathBuf;

use thiserror::Error;

use super::record::Unreadable;
use crate::text::line_file::LineNumber;
use crate::text::{self, counted};

/// A line that cost only itself.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{}, line {line}: skipped, because {cause}", text::path(.path))]
pub struct SkippedLine {
    pub path: PathBuf,
    pub line: LineNumber,
    pub cause: Unreadable,
}

#[derive(Debug, Default)]
pub struct Trouble {
    /// How many records have gone from the file.
    lost: usize,
    skipped: Vec<SkippedLine>,
    /// What is to be said of the rounds that a rescue had at the start.
    pub merged: Option<String>,
}

impl Trouble {
    pub(super) fn add(&mut self, lost: usize, skipped: impl IntoIterator<Item = SkippedLine>) {
        self.lost += lost;
        self.skipped.extend(skipped);
    }

    /// For the owner.
    pub fn loss(&self) -> Option<String> {
        (self.lost > 0).then(|| {
            format!(
                "the score file lost {}, as when it is moved or an older copy replaces it. \
                 This kiosk still counts all that it has seen, and puts it back.",
                counted(self.lost, "line")
            )
        })
    }

    pub fn dismiss(&mut self) {
        (self.lost, self.merged) = (0, None);
    }

    pub fn has_skipped(&self) -> bool {
        !self.skipped.is_empty()
    }

    pub fn take_skipped(&mut self) -> Vec<SkippedLine> {
        mem::take(&mut self.skipped)
    }
}
