//! The exact solver in linear time. `docs/solver.md` says why it is exact.
//!
//! The prizes and the two missing neighbours are the corners of a polygon, and an order of play
//! is a triangulation of it, in which each triangle scores the product of its corners.
//!
//! Two corners form a *bridge* if no corner between them outweighs either. Its *middle* is the
//! last of the heaviest corners between them, and splits it into two smaller bridges.
//!
//! **Invariant.** Some best triangulation consists only of triangles that stand on a bridge and
//! have an *apex* outside it that weighs at least as much as both its ends. So each bridge needs
//! just one decision for each weight of apex: stand a triangle on it, or hand the apex down to
//! its two halves.

mod order;
mod ring;
mod score;

use super::strategy::Strategy;
use crate::prize::BonusValue;
use ring::Ring;

pub fn solve(row: Vec<BonusValue>) -> Strategy {
    let ring = Ring::new(row);
    let (maximum, plan) = score::score_bridges(&ring);
    let closed = order::count_triangles(&ring, plan);
    Strategy { maximum, order: order::play_triangles(closed) }
}
