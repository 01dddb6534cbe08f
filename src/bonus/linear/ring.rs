//! The polygon: the row and its two missing neighbours, joined end to end.

use crate::bonus::NO_NEIGHBOUR;
use crate::bonus::strategy::{Compact, compact};
use crate::prize::{BonusValue, Points};

/// A place on the ring. 0 is the missing neighbour on the left, and 1 the first prize.
pub type Corner = Compact;

/// The four weights that a corner can have, lightest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    NoNeighbour,
    Ten,
    Twenty,
    Thirty,
}

impl Weight {
    pub const ALL: [Self; 4] = [Self::NoNeighbour, Self::Ten, Self::Twenty, Self::Thirty];

    /// What each weight multiplies a product by, in the order above.
    const FACTORS: [Points; 4] = [
        NO_NEIGHBOUR,
        BonusValue::Ten.points(),
        BonusValue::Twenty.points(),
        BonusValue::Thirty.points(),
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
    weights: Vec<Weight>,
    /// The first of the heaviest corners, where the ring is cut open.
    pub heaviest: Corner,
}

impl Ring {
    pub fn new(row: Vec<BonusValue>) -> Self {
        let mut weights: Vec<Weight> = row.into_iter().map(Weight::from).collect();
        weights.reserve_exact(2);
        weights.insert(0, Weight::NoNeighbour);
        weights.push(Weight::NoNeighbour);
        let first = |wanted: Weight| weights.iter().position(|&weight| weight == wanted);
        let heaviest = [Weight::Thirty, Weight::Twenty, Weight::Ten]
            .into_iter()
            .find_map(first)
            .map_or(0, compact);
        Self { weights, heaviest }
    }

    pub fn corners(&self) -> usize {
        self.weights.len()
    }

    pub fn weight(&self, corner: Corner) -> Weight {
        self.weights[corner as usize]
    }

    pub fn after(&self, corner: Corner) -> Corner {
        if corner + 1 == compact(self.corners()) { 0 } else { corner + 1 }
    }
}
