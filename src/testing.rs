//! What the unit tests share.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use crate::console::{Display, Look};
use crate::prize::Points;
use crate::scores::ScoreFile;
use crate::tally::{Game, Tally};
use crate::text;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Noise, or a valid `sample` with a few places spoiled, which gets much further into a parser.
pub fn damaged(sample: &[u8]) -> impl Strategy<Value = Vec<u8>> + use<> {
    const AWKWARD: &[&[u8]] = &[
        b"\n",
        b"\r",
        b"\t",
        b",",
        b";",
        b"\"",
        b"#",
        b"(",
        b"-",
        b"\0",
        b"\x1b[",
        b"\x1b[2J",
        b"\x7f",
        b"\x15",
        b"\xff\xfe",
        b"\xef\xbb\xbf",
        b" kit ",
        b"99999999999999999999",
        b"\nhelp\n",
        b"\nquit\n",
        "漢\u{301}\u{a0}".as_bytes(),
    ];
    let sample = sample.to_vec();
    let patch = prop_oneof![
        vec(any::<u8>(), 0..4),
        select(AWKWARD).prop_map(<[u8]>::to_vec)
    ];
    let spoiled = vec((any::<Index>(), 0..4_usize, patch), 0..6).prop_map(move |patches| {
        let mut bytes = sample.clone();
        for (at, length, patch) in patches {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    });
    prop_oneof![1 => vec(any::<u8>(), 0..200), 4 => spoiled]
}

/// Any display, with or without an echo, in no colour.
pub fn any_look() -> impl Strategy<Value = Look> {
    let displays = select(&[Display::Transcript, Display::Text, Display::Picture]);
    (displays, any::<bool>()).prop_map(|(display, echo)| Look {
        echo,
        ..Look::plain(display)
    })
}

/// Checks that the only control characters in `output` are those that lay it out.
pub fn assert_only_text(output: &str) {
    let layout = ["\x1b[H", "\x1b[K", "\x1b[J", "\n", "\t"];
    let rest = layout
        .iter()
        .fold(output.to_owned(), |rest, code| rest.replace(code, ""));
    assert!(!rest.contains(text::is_control), "{output:?}");
}

/// A finished round of Balloon Buster.
pub fn tally(name: &str, points: Points, prizes: &[&str]) -> Tally {
    let prizes = prizes.iter().map(ToString::to_string).collect();
    Tally {
        game: Game::Balloon,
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
