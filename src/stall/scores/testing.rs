//! What the unit tests of the score file share.

use tempfile::TempDir;

use super::file::ScoreFile;
use super::record::Round;
use crate::play::round::{GameKind, RoundResult};
use crate::prize::Points;

/// A finished round of Balloon Buster.
pub fn result(name: &str, points: Points, prizes: &[&str]) -> Round {
    Round::from(RoundResult {
        game: GameKind::Balloon,
        name: name.parse().unwrap(),
        points,
        won: prizes.iter().map(ToString::to_string).collect(),
        finished: true,
    })
}

/// A score file with this text, which lasts as long as its folder.
pub fn score_file(text: &str) -> (TempDir, ScoreFile) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.jsonl");
    std::fs::write(&path, text).unwrap();
    (folder, ScoreFile::at(&path))
}
