//! What the unit tests of the score file share.

use tempfile::TempDir;

use super::{GameKind, Name, RoundResult, ScoreFile};
use crate::prize::Points;

/// A finished round of Balloon Buster.
pub fn result(name: &str, points: Points, prizes: &[&str]) -> RoundResult {
    RoundResult {
        name: name.to_owned(),
        ..RoundResult::new(GameKind::Balloon, &Name::anonymous(), points, true)
            .with_prizes(prizes.iter())
    }
}

/// A score file with this text, which lasts as long as its folder.
pub fn score_file(text: &str) -> (TempDir, ScoreFile) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.jsonl");
    std::fs::write(&path, text).unwrap();
    (folder, ScoreFile::at(&path))
}
