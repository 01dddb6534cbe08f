//! Scoring the bridges from the smallest up, and noting the decision behind each best score.

use std::hint::select_unpredictable;

use super::ring::{Corner, Ring, Weight};
use crate::bonus::LONGEST_ROW;
use crate::bonus::strategy::Compact;
use crate::prize::Points;

/// The weights that an apex can have: it is never a missing neighbour.
const APEXES: [Weight; 3] = [Weight::Ten, Weight::Twenty, Weight::Thirty];

/// The best scores of the polygon that a bridge closes.
#[derive(Clone, Copy)]
struct Scores {
    alone: Points,
    /// The best score with an apex as one more corner, for each of [`APEXES`].
    with_apex: [Points; 3],
}

impl Scores {
    /// The scores of two neighbouring corners, with nothing between them.
    fn of_edge(left: Weight, right: Weight) -> Self {
        let base = left.factor() * right.factor();
        Self { alone: 0, with_apex: APEXES.map(|apex| apex.factor() * base) }
    }

    /// The scores and the decision of the bridge from `left` to `right`, given its two halves and
    /// what an edge between its ends would score.
    fn of_bridge(
        [left, right]: [Weight; 2],
        edge: Self,
        [first, second]: [Self; 2],
        middle: Corner,
    ) -> (Self, Decision) {
        // The heavier end is joined to the middle, and is the apex of the half beyond it.
        let alone = select_unpredictable(
            left >= right,
            first.alone + second.under(left),
            second.alone + first.under(right),
        );

        let mut with_apex = edge.with_apex;
        let mut decision = Decision(middle << Decision::APEX_BITS);
        for (slot, apex) in APEXES.into_iter().enumerate() {
            let standing = with_apex[slot] + alone;
            let handed_down = first.with_apex[slot] + second.with_apex[slot];
            decision.0 |= Compact::from(standing >= handed_down) << apex as u32;
            with_apex[slot] = standing.max(handed_down);
        }
        (Self { alone, with_apex }, decision)
    }

    fn under(self, apex: Weight) -> Points {
        let [ten, twenty, thirty] = self.with_apex;
        select_unpredictable(
            apex == Weight::Thirty,
            thirty,
            select_unpredictable(apex == Weight::Twenty, twenty, ten),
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
        self.0 >> Self::APEX_BITS
    }

    /// Whether a triangle with such an apex stands on the bridge.
    pub fn stands(self, apex: Weight) -> bool {
        self.0 >> (apex as u32) & 1 == 1
    }
}

/// All that is needed to rebuild the best triangulation.
pub struct Plan {
    /// The corner that forms the two largest bridges with the heaviest, one each way round.
    pub second_heaviest: Corner,
    /// A decision for each bridge that has a middle, after those of its left and its right half.
    pub decisions: Vec<Decision>,
}

/// A corner that is no bridge's middle yet, and the bridge that ends at it.
#[derive(Clone, Copy)]
struct Open {
    corner: Corner,
    left: Weight,
    scores: Scores,
}

pub fn score_bridges(ring: &Ring) -> (Points, Plan) {
    let edges = Weight::ALL.map(|left| Weight::ALL.map(|right| Scores::of_edge(left, right)));
    let edge = |left: Weight, right: Weight| edges[left as usize][right as usize];
    let mut decisions = Vec::with_capacity(ring.corners());
    let mut join = |middle: Open, second: Scores, right: Weight| {
        let halves = [middle.scores, second];
        let (scores, decision) = Scores::of_bridge(
            [middle.left, right],
            edge(middle.left, right),
            halves,
            middle.corner,
        );
        decisions.push(decision);
        scores
    };

    // Each open corner is lighter than the one before it, so they can be kept by their weight.
    let mut open: [Option<Open>; 4] = [None; 4];
    let mut corner = ring.heaviest;
    let mut left = ring.weight(corner);
    for _ in 1..ring.corners() {
        corner = ring.after(corner);
        let weight = ring.weight(corner);
        let mut scores = edge(left, weight);
        while left <= weight
            && let Some(middle) = open[left as usize].take()
        {
            (scores, left) = (join(middle, scores, weight), middle.left);
        }
        open[weight as usize] = Some(Open { corner, left, scores });
        left = weight;
    }

    // Back at the cut, no bridge may join the heaviest corner to itself.
    let open: Vec<Open> = open.into_iter().rev().flatten().collect();
    let cut = ring.weight(ring.heaviest);
    let way_back =
        open[1..].iter().rfold(edge(left, cut), |scores, &middle| join(middle, scores, cut));
    let second_heaviest = open[0].corner;
    (open[0].scores.alone + way_back.alone, Plan { second_heaviest, decisions })
}
