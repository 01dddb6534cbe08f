//! The polygon, cut open at its heaviest corner.

use crate::bonus::NO_NEIGHBOUR;
use crate::prize::{BonusValue, Points};

/// A place along the cut ring. The heaviest corner is both the first and the last.
pub type Corner = usize;

/// The four weights that a corner can have, lightest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    NoNeighbour,
    Ten,
    Twenty,
    Thirty,
}

impl Weight {
    /// What each weight multiplies a product by, in the order above.
    pub const FACTORS: [Points; 4] = [
        NO_NEIGHBOUR,
        BonusValue::Ten as Points,
        BonusValue::Twenty as Points,
        BonusValue::Thirty as Points,
    ];

    pub fn factor(self) -> Points {
        Self::FACTORS[self as usize]
    }
}

impl From<BonusValue> for Weight {
    fn from(value: BonusValue) -> Self {
        match value {
            BonusValue::Ten => Self::Ten,
            BonusValue::Twenty => Self::Twenty,
            BonusValue::Thirty => Self::Thirty,
        }
    }
}

pub struct Ring {
    pub weights: Vec<Weight>,
    /// The place of the heaviest corner before the cut.
    heaviest: usize,
}

impl Ring {
    pub fn cut_at_heaviest(row: Vec<BonusValue>) -> Self {
        let mut weights = Vec::with_capacity(row.len() + 3);
        weights.push(Weight::NoNeighbour);
        weights.extend(row.into_iter().map(Weight::from));
        weights.push(Weight::NoNeighbour);

        let top = weights
            .iter()
            .copied()
            .fold(Weight::NoNeighbour, Weight::max);
        let heaviest = weights.iter().take_while(|&&weight| weight < top).count();
        weights.rotate_left(heaviest);
        weights.push(top);
        Self { weights, heaviest }
    }

    /// The last corner, which is also the number of different corners.
    pub fn last(&self) -> Corner {
        self.weights.len() - 1
    }

    /// Where a corner was before the cut: 0 is the missing neighbour on the left.
    pub fn place(&self, corner: Corner) -> usize {
        let place = corner + self.heaviest;
        if place < self.last() {
            place
        } else {
            place - self.last()
        }
    }
}
