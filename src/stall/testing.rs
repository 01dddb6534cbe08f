//! What the unit tests of the stall share.

use std::path::PathBuf;

use tempfile::TempDir;

use super::fair::{Fair, FairFile, Source};
use super::import::Import;
use super::import::sheet::Sheet;
use super::stock::{Setting, Settings, Stock};
use crate::play::round::{GameKind, RoundKind, RoundResult};
use crate::prize::Points;
use crate::testing::soft_toys;

/// Before the first visitor.
pub fn stock_of(sheet: &Sheet, setting: Setting) -> Stock {
    Stock {
        settings: Settings::default().with(setting),
        ..Import::of(&Stock::default(), sheet).after
    }
}

/// A sheet with a name, stock and game on each row.
pub fn sheet(rows: &str) -> Sheet {
    let mut sheet: Sheet = format!("name,stock,game\n{rows}").parse().unwrap();
    sheet.source = Some(Source::at("fair.csv"));
    sheet
}

/// A finished round of Hop-n-Win.
pub fn result(name: &str, points: Points, won: &[&str]) -> RoundResult {
    let name = name.parse().unwrap();
    RoundResult {
        kind: RoundKind::Game(GameKind::Hop),
        name,
        points,
        won: soft_toys(won),
        finished: true,
    }
}

/// A new fair, which lasts as long as its folder.
pub fn new_fair() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("fair.carnival");
    assert!(FairFile::create(&path, &Fair::in_memory().unwrap()).unwrap());
    (folder, path)
}
