//! What the unit tests share.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::prize::{Prize, SoftToy};

/// Makes a property test try the same cases on every run.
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
    let patch = prop_oneof![vec(any::<u8>(), 0..4), select(AWKWARD).prop_map(<[u8]>::to_vec)];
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

/// A soft toy of 1 g for each name.
pub fn soft_toys(names: &[&str]) -> Vec<Box<dyn Prize>> {
    let toy = |&name: &&str| -> Box<dyn Prize> { Box::new(SoftToy::named(name.to_owned(), 1)) };
    names.iter().map(toy).collect()
}
