//! The one source of luck.
//!
//! A seed must give the same game in every release, and `rand` keeps its ranges and shuffles
//! stable only across patch releases. So only its portable generator is used, and the two ways
//! of drawing from it are fixed here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The number that fixes a game's luck.
pub type Seed = u64;

/// A stream of luck that its seed replays.
#[derive(Debug, PartialEq, Eq)]
pub struct SeededRng {
    generator: Xoshiro256PlusPlus,
    seed: Seed,
}

impl SeededRng {
    pub fn new(seed: Seed) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), seed }
    }

    /// Draws a number from `0..bound`, all equally likely.
    fn below(&mut self, bound: u64) -> u64 {
        // Draws past the last whole multiple of `bound` would favour the low numbers.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.generator.next_u64();
            if draw < fair {
                return draw % bound;
            }
        }
    }

    /// Draws an index into a list of `len` things, `len` being at least 1.
    #[expect(clippy::cast_possible_truncation, reason = "the draw is below a usize")]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// The seed, once anything has depended on it.
    pub fn seed_if_drawn(&self) -> Option<Seed> {
        (*self != Self::new(self.seed)).then_some(self.seed)
    }

    /// Draws a number from a range that is neither empty nor all of `i64`.
    pub fn within(&mut self, range: std::ops::RangeInclusive<i64>) -> i64 {
        let (low, high) = range.into_inner();
        low.wrapping_add_unsigned(self.below(high.abs_diff(low) + 1))
    }

    pub fn one_in(&mut self, times: u64) -> bool {
        self.below(times) == 0
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn a_range_yields_both_ends_and_nothing_beyond() {
        let mut rng = SeededRng::new(1);
        let seen: BTreeSet<i64> = (0..200).map(|_| rng.within(-2..=2)).collect();
        assert_eq!(Vec::from_iter(seen), [-2, -1, 0, 1, 2]);
    }

    #[test]
    fn every_order_of_a_shuffle_is_equally_likely() {
        let mut rng = SeededRng::new(2);
        let mut orders: BTreeMap<[u8; 3], u32> = BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [1, 2, 3];
            rng.shuffle(&mut items);
            *orders.entry(items).or_default() += 1;
        }
        assert_eq!(orders.len(), 6);
        assert!(orders.values().all(|count| count.abs_diff(10_000) < 400), "{orders:?}");
    }

    #[test]
    fn the_seed_matters_only_after_a_draw() {
        let mut rng = SeededRng::new(7);
        assert_eq!(rng.seed_if_drawn(), None);
        rng.one_in(2);
        assert_eq!(rng.seed_if_drawn(), Some(7));
    }
}
