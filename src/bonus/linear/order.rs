//! From the largest bridges down: the triangles that were decided on, and an order of play.

use std::hint::select_unpredictable;

use super::ring::{Corner, Ring};
use super::score::Plan;
use crate::bonus::strategy::{Compact, compact};

/// A bridge whose polygon is still to be triangulated.
#[derive(Clone, Copy)]
struct Region {
    left: Corner,
    right: Corner,
    /// Means nothing unless `has_apex`. An `Option` would cost a branch at every step.
    apex: Corner,
    has_apex: bool,
}

impl Region {
    fn without_apex(left: Corner, right: Corner) -> Self {
        Self { left, right, apex: left, has_apex: false }
    }

    /// The two halves, once the apex is either `handed_down` to both or used up.
    fn halves(self, ring: &Ring, middle: Corner, handed_down: bool) -> [Self; 2] {
        let Self { left, right, .. } = self;
        // Without the old apex, the heavier end becomes the apex of the half away from it.
        let left_is_heavier = ring.weight(left) >= ring.weight(right);
        let heavier_end = select_unpredictable(left_is_heavier, left, right);
        let apex = select_unpredictable(handed_down, self.apex, heavier_end);
        [
            Self { left, right: middle, apex, has_apex: handed_down || !left_is_heavier },
            Self { left: middle, right, apex, has_apex: handed_down || left_is_heavier },
        ]
    }
}

/// The walk down the bridges. On a random row no decision can be foreseen, so each step does the
/// same work whatever it finds, and adds 0 or 1 where it might have branched.
struct Walk<'ring> {
    ring: &'ring Ring,
    /// The regions that have a middle and are not yet split.
    regions: Vec<Region>,
    closed: Vec<Compact>,
}

impl Walk<'_> {
    /// Counts the triangle between a region's apex and its bridge, if there is one and it `stands`.
    fn count(&mut self, region: Region, stands: bool) {
        let rightmost = region.left.max(region.right).max(region.apex);
        self.closed[rightmost as usize] += Compact::from(region.has_apex && stands);
    }

    /// An edge of the ring is settled at once. Any other region waits to be split.
    fn enter(&mut self, region: Region) {
        let is_edge = self.ring.after(region.left) == region.right;
        self.count(region, is_edge);
        self.regions.push(region);
        self.regions.truncate(self.regions.len() - usize::from(is_edge));
    }
}

/// For each corner, how many triangles it *closes*: is the rightmost corner of.
pub fn count_triangles(ring: &Ring, mut plan: Plan) -> Vec<Compact> {
    let mut walk = Walk { ring, regions: Vec::new(), closed: vec![0; ring.corners()] };
    walk.enter(Region::without_apex(ring.heaviest, plan.second_heaviest));
    walk.enter(Region::without_apex(plan.second_heaviest, ring.heaviest));
    // Taking the right half first meets the bridges in just the reverse order of the decisions.
    while let (Some(region), Some(decision)) = (walk.regions.pop(), plan.decisions.pop()) {
        let stands = decision.stands(ring.weight(region.apex));
        walk.count(region, stands);
        for half in region.halves(ring, decision.middle(), region.has_apex && !stands) {
            walk.enter(half);
        }
    }
    walk.closed
}

/// A triangle plays its middle corner. Going along the row, the triangles that a corner closes
/// play the nearest prizes on its left that are not yet played, one each.
pub fn play_triangles(mut closed: Vec<Compact>) -> Vec<Compact> {
    /// Nearly every corner plays this many or fewer.
    const USUAL: usize = 3;

    // It grows toward the front, so that the nearest come first and to play them is to copy them.
    let mut waiting: Vec<Compact> = vec![0; closed.len() + USUAL];
    let (mut nearest, mut played) = (closed.len(), 0);
    for corner in 1..closed.len() {
        let count = closed[corner] as usize;
        // Fewer prizes are played than corners are read, so the counts can make way. Where there
        // is room, to copy a few too many saves a branch that could not be foreseen.
        if count <= USUAL && played + USUAL <= corner {
            #[expect(clippy::manual_memcpy, reason = "both copies would become one call")]
            for step in 0..USUAL {
                closed[played + step] = waiting[nearest + step];
            }
        } else {
            closed[played..][..count].copy_from_slice(&waiting[nearest..][..count]);
        }
        played += count;
        nearest = nearest + count - 1;
        waiting[nearest] = compact(corner - 1);
    }
    closed.truncate(played);
    closed
}
