//! From the largest bridges down: the triangles that were decided on, and an order of play.

use super::ring::{Corner, Ring};
use super::score::Plan;
use crate::bonus::strategy::{Compact, compact};

/// A bridge whose polygon is still to be triangulated, with or without an apex.
#[derive(Clone, Copy)]
struct Region {
    left: Corner,
    right: Corner,
    apex: Option<Corner>,
}

/// For each place in the uncut row, how many triangles it *closes*: is the rightmost corner of.
pub fn count_triangles(ring: &Ring, mut plan: Plan) -> Vec<Compact> {
    let weights = &ring.weights;
    let mut closed: Vec<Compact> = vec![0; ring.last()];
    let mut count = |corners: [Corner; 3]| {
        let [a, b, c] = corners.map(|corner| ring.place(corner));
        closed[a.max(b).max(c)] += 1;
    };

    // Taking the right half first meets the bridges in just the reverse order of the decisions.
    let mut regions = vec![
        Region {
            left: 0,
            right: plan.second_heaviest,
            apex: None,
        },
        Region {
            left: plan.second_heaviest,
            right: ring.last(),
            apex: None,
        },
    ];
    while let Some(Region { left, right, apex }) = regions.pop() {
        let decision = if right - left > 1 {
            plan.decisions.pop()
        } else {
            None
        };
        let handed_down =
            apex.filter(|&apex| decision.is_some_and(|decision| !decision.stands(weights[apex])));
        if let (Some(apex), None) = (apex, handed_down) {
            count([apex, left, right]);
        }
        if let Some(decision) = decision {
            let (left_apex, right_apex) = match handed_down {
                Some(_) => (apex, apex),
                None if weights[left] >= weights[right] => (None, Some(left)),
                None => (Some(right), None),
            };
            let middle = decision.middle();
            regions.push(Region {
                left,
                right: middle,
                apex: left_apex,
            });
            regions.push(Region {
                left: middle,
                right,
                apex: right_apex,
            });
        }
    }
    closed
}

/// A triangle plays its middle corner. Going along the row, the triangles that a place closes
/// play the nearest prizes on its left that are not yet played, one each.
pub fn play_triangles(mut closed: Vec<Compact>) -> Vec<Compact> {
    let mut waiting: Vec<Compact> = Vec::new();
    let mut played = 0;
    for place in 1..closed.len() {
        let still_waiting = waiting.len() - closed[place] as usize;
        for prize in waiting.drain(still_waiting..).rev() {
            // Fewer prizes are played than places are read, so the counts can make way.
            closed[played] = prize;
            played += 1;
        }
        waiting.push(compact(place - 1));
    }
    closed.truncate(played);
    closed
}
