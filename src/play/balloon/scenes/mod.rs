//! Balloon Buster's scenes. Only [`Reveal`] is given what the board hides.

mod board;
mod bonus;
mod cards;
#[cfg(test)]
mod tests;

pub use board::{Board, Reveal};
pub use bonus::{BonusRow, Verdict};
pub use cards::{Parcel, Wishes};
