//! Balloon Buster's scenes. Only [`Reveal`] and a clue are given what the board hides.

mod board;
mod bonus;
mod grid;
mod name_tag;
mod parcel;
mod points;
mod reveal;
mod showcase;
#[cfg(test)]
mod tests;
mod wishes;

pub use board::Board;
pub use bonus::{BestOrder, BonusRow};
pub use parcel::{Contents, Parcel};
pub use reveal::Reveal;
pub use showcase::Showcase;
pub use wishes::Wishes;
