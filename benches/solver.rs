//! The classic DP and the linear solver side by side, and the linear one up to ten million.

// The library offers one entry point, which never runs the classic DP on a long row.
#[path = "../src/bonus/interval_dp.rs"]
mod interval_dp;

use carnival::bonus;
use carnival::prize::BonusValue::{self, Ten, Thirty, Twenty};
use carnival::prize::Points;
use divan::{Bencher, black_box};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const VALUES: [BonusValue; 3] = [Ten, Twenty, Thirty];
const SHAPES: [Shape; 4] = [Shape::Random, Shape::AllEqual, Shape::Sorted, Shape::Alternating];

#[derive(Clone, Copy, Debug)]
enum Shape {
    Random,
    AllEqual,
    Sorted,
    Alternating,
}

impl Shape {
    fn row(self, length: usize) -> Vec<BonusValue> {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(1);
        let value = |index: usize| match self {
            Self::Random => VALUES[generator.random_range(0..3)],
            Self::AllEqual => Twenty,
            Self::Sorted => VALUES[3 * index / length],
            Self::Alternating => [Thirty, Ten][index % 2],
        };
        (0..length).map(value).collect()
    }
}

#[divan::bench(consts = [2_000], args = SHAPES, sample_count = 3)]
fn interval_dp<const LENGTH: usize>(bencher: Bencher, shape: Shape) {
    let prizes = shape.row(LENGTH).into_iter().map(BonusValue::points);
    let values: Vec<Points> = [1].into_iter().chain(prizes).chain([1]).collect();
    bencher.bench(|| interval_dp::solve(black_box(&values)));
}

#[divan::bench(consts = [2_000, 100_000, 1_000_000, 10_000_000], args = SHAPES, sample_count = 15)]
fn linear<const LENGTH: usize>(bencher: Bencher, shape: Shape) {
    let row = shape.row(LENGTH);
    bencher.bench(|| bonus::solve(black_box(&row).iter().copied()));
}

fn main() {
    divan::main();
}
