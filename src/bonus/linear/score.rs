//! From the smallest bridges up: the best score of each, and the decisions behind it.

use super::ring::{Corner, Ring, Weight};
use crate::bonus::LONGEST_ROW;
use crate::bonus::strategy::{Compact, compact};
use crate::prize::Points;

/// The best scores of the polygon that a bridge closes.
#[derive(Clone, Copy)]
struct Scores {
    alone: Points,
    /// With an apex as one more corner, for each weight of apex.
    with_apex: [Points; 4],
}

impl Scores {
    /// Of two neighbouring corners, with nothing between them.
    fn of_edge(left: Weight, right: Weight) -> Self {
        let base = left.factor() * right.factor();
        Self {
            alone: 0,
            with_apex: Weight::FACTORS.map(|apex| apex * base),
        }
    }

    /// Of the bridge from `left` to `right`, given its two halves.
    fn of_bridge(
        left: Weight,
        right: Weight,
        halves: [Self; 2],
        middle: Corner,
    ) -> (Self, Decision) {
        let [first, second] = halves;
        // The heavier end is joined to the middle, and is the apex of the half beyond it.
        let alone = if left >= right {
            first.alone + second.with_apex[left as usize]
        } else {
            second.alone + first.with_apex[right as usize]
        };

        let mut with_apex = Self::of_edge(left, right).with_apex;
        let mut stands: Compact = 0;
        for (apex, best) in with_apex.iter_mut().enumerate() {
            let standing = *best + alone;
            let handed_down = first.with_apex[apex] + second.with_apex[apex];
            stands |= Compact::from(standing >= handed_down) << apex;
            *best = standing.max(handed_down);
        }
        (
            Self { alone, with_apex },
            Decision(compact(middle) << Decision::APEX_BITS | stands),
        )
    }
}

/// A bridge's middle and one bit for each weight of apex, packed because there are millions.
#[derive(Clone, Copy)]
pub struct Decision(Compact);

const _: () = assert!(LONGEST_ROW + 2 < 1 << (Compact::BITS - Decision::APEX_BITS));

impl Decision {
    const APEX_BITS: u32 = 4;

    pub fn middle(self) -> Corner {
        (self.0 >> Self::APEX_BITS) as Corner
    }

    /// Whether a triangle with such an apex stands on the bridge.
    pub fn stands(self, apex: Weight) -> bool {
        self.0 >> (apex as u32) & 1 == 1
    }
}

/// All that is needed to rebuild the best triangulation.
pub struct Plan {
    /// With the two ends of the ring it forms the two largest bridges.
    pub second_heaviest: Corner,
    /// One for each bridge that has a middle, after those of its left and its right half.
    pub decisions: Vec<Decision>,
}

/// A corner that is no bridge's middle yet, and the bridge that ends at it.
#[derive(Clone, Copy)]
struct Open {
    corner: Corner,
    weight: Weight,
    left: Weight,
    scores: Scores,
}

pub fn score_bridges(ring: &Ring) -> (Points, Plan) {
    let weights = &ring.weights;
    let mut decisions = Vec::with_capacity(ring.last());
    // Each is lighter than the one before it, so there are never more than four.
    let mut open: Vec<Open> = Vec::new();
    for (corner, pair) in (1..).zip(weights.windows(2)) {
        let (mut left, weight) = (pair[0], pair[1]);
        let mut scores = Scores::of_edge(left, weight);
        // The ring's two ends are one corner, so no bridge may join them.
        let keep = usize::from(corner == ring.last());
        while open.len() > keep
            && let Some(middle) = open.pop_if(|middle| middle.weight <= weight)
        {
            left = middle.left;
            let decision;
            (scores, decision) =
                Scores::of_bridge(left, weight, [middle.scores, scores], middle.corner);
            decisions.push(decision);
        }
        open.push(Open {
            corner,
            weight,
            left,
            scores,
        });
    }

    let maximum = open.iter().map(|bridge| bridge.scores.alone).sum();
    (
        maximum,
        Plan {
            second_heaviest: open[0].corner,
            decisions,
        },
    )
}
