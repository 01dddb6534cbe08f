//! The scenes that every game has.

mod ending;
mod entrance;
mod podium;

pub use ending::{ENDING, Ending, prize_card};
pub use entrance::{Entrance, Turn};
pub use podium::Podium;
