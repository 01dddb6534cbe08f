//! Turning the bridges' decisions into an order of play, in two passes.
//!
//! A corner *closes* the triangles whose rightmost corner it is. [`count_triangles`] finds how many
//! each corner closes, and [`play_triangles`] needs nothing but those counts.

use std::hint::select_unpredictable;

use super::ring::{Corner, Ring};
use super::score::{Decision, Plan};
use crate::bonus::strategy::{Compact, compact};

/// A bridge whose polygon is still to be triangulated.
#[derive(Clone, Copy)]
struct Region {
    left: Corner,
    right: Corner,
    /// The apex means nothing unless `has_apex`. An `Option` would cost a branch at every step.
    apex: Corner,
    has_apex: bool,
}

impl Region {
    fn without_apex(left: Corner, right: Corner) -> Self {
        Self { left, right, apex: left, has_apex: false }
    }

    /// The region's two halves, once its apex is either `handed_down` to both or used up.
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
    /// A stack of the regions that have a middle and are not yet split.
    unsplit: Vec<Region>,
    /// How many triangles each corner closes, of those found so far.
    closed: Vec<Compact>,
}

impl Walk<'_> {
    /// Counts the triangle between a region's apex and its bridge, if there is one and it `stands`.
    fn count(&mut self, region: Region, stands: bool) {
        let rightmost = region.left.max(region.right).max(region.apex);
        self.closed[rightmost as usize] += Compact::from(region.has_apex && stands);
    }

    /// Stacks a region to be split, unless it is an edge of the ring, whose triangle always stands.
    fn enter(&mut self, region: Region) {
        let is_edge = self.ring.after(region.left) == region.right;
        self.count(region, is_edge);
        // To push an edge and take it off again saves a branch.
        self.unsplit.push(region);
        self.unsplit.truncate(self.unsplit.len() - usize::from(is_edge));
    }

    /// Stands a triangle on a region's bridge or hands its apex down, and enters its two halves.
    fn split(&mut self, region: Region, decision: Decision) {
        let stands = decision.stands(self.ring.weight(region.apex));
        self.count(region, stands);
        for half in region.halves(self.ring, decision.middle(), region.has_apex && !stands) {
            self.enter(half);
        }
    }
}

/// Follows the plan from the two largest bridges down, and counts the triangles each corner closes.
pub fn count_triangles(ring: &Ring, mut plan: Plan) -> Vec<Compact> {
    let mut walk = Walk { ring, unsplit: Vec::new(), closed: vec![0; ring.corners()] };
    walk.enter(Region::without_apex(ring.heaviest, plan.second_heaviest));
    walk.enter(Region::without_apex(plan.second_heaviest, ring.heaviest));
    // Invariant: every triangle outside the unsplit regions is counted, and the last decision is
    // the top region's. Scoring went left half, right half, bridge, and the stack goes in reverse.
    while let (Some(region), Some(decision)) = (walk.unsplit.pop(), plan.decisions.pop()) {
        walk.split(region, decision);
    }
    walk.closed
}

/// Nearly every corner closes this many triangles or fewer.
const USUAL: usize = 3;

/// A stack of the prizes that have been passed but not played, with the nearest on top.
struct Waiting {
    /// The stack grows toward the front, so from `top` on its prizes are in their order of play.
    /// [`USUAL`] spare slots lie under it, so that so many can always be read.
    slots: Vec<Compact>,
    top: usize,
}

impl Waiting {
    fn with_room_for(prizes: usize) -> Self {
        Self { slots: vec![0; prizes + USUAL], top: prizes }
    }

    fn push(&mut self, prize: Compact) {
        self.top -= 1;
        self.slots[self.top] = prize;
    }

    /// Moves the nearest `count` prizes to the start of `room`, and may spoil the rest of `room`.
    fn pop_into(&mut self, room: &mut [Compact], count: usize) {
        let nearest = &self.slots[self.top..];
        if count <= USUAL && USUAL <= room.len() {
            // To copy a few too many saves a branch on `count`, which could not be foreseen.
            #[expect(clippy::manual_memcpy, reason = "both copies would become one call")]
            for step in 0..USUAL {
                room[step] = nearest[step];
            }
        } else {
            room[..count].copy_from_slice(&nearest[..count]);
        }
        self.top += count;
    }
}

/// Turns each corner's count of triangles into the order of play, in the same memory.
///
/// A triangle plays its middle corner. So, going along the row, the triangles that a corner closes
/// play the nearest prizes on its left that are not yet played, one each.
pub fn play_triangles(mut slots: Vec<Compact>) -> Vec<Compact> {
    let mut waiting = Waiting::with_room_for(slots.len());
    let mut played = 0;
    // Invariant: each prize on the left of `corner` is either played or waiting. There are fewer
    // of those than slots before `corner`, so the order never reaches a count that is still unread:
    //
    //     slots[..played]        the order so far
    //     slots[played..corner]  room, with a slot for every waiting prize
    //     slots[corner..]        the unread counts
    for corner in 1..slots.len() {
        let count = slots[corner] as usize;
        waiting.pop_into(&mut slots[played..corner], count);
        played += count;
        // Corner 1 is the prize at index 0. The last corner is no prize, but nothing pops it.
        waiting.push(compact(corner - 1));
    }
    slots.truncate(played);
    slots
}
