//! What the unit tests of the score file share.

use tempfile::TempDir;

use super::{GameKind, RoundResult, ScoreFile};
use crate::prize::Points;

/// A finished round of Balloon Buster.
pub fn result(name: &str, points: Points, prizes: &[&str]) -> RoundResult {
    let prizes = prizes.iter().map(ToString::to_string).collect();
    RoundResult {
        game: GameKind::Balloon,
        name: name.to_owned(),
        points,
        prizes,
        finished: true,
    }
}

/// A score file with this text, which lasts as long as its folder.
pub fn score_file(text: &str) -> (TempDir, ScoreFile) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("scores.jsonl");
    std::fs::write(&path, text).unwrap();
    (folder, ScoreFile::locate(Some(&path)).unwrap())
}
