//! The solvers' answer.

use crate::prize::Points;

/// A place in a row, or a count of places, in half the memory of a `usize`.
pub type Compact = u32;

#[expect(clippy::cast_possible_truncation, reason = "no row is longer than LONGEST_ROW")]
pub fn compact(index: usize) -> Compact {
    index as Compact
}

/// The highest total that a row allows, and an order of play that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub(super) maximum: Points,
    pub(super) order: Vec<Compact>,
}

impl Strategy {
    /// The highest total.
    pub fn maximum(&self) -> Points {
        self.maximum
    }

    /// The places in the original row, counted from 0, in the order to play them.
    pub fn order(&self) -> impl ExactSizeIterator<Item = usize> {
        self.order.iter().map(|&index| index as usize)
    }
}
