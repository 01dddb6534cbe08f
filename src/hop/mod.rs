//! Hop-n-Win: hop five times along a carpet of soft toys.

mod calculator;
mod carpet;
pub(crate) mod luck;
pub(crate) mod play;
mod question;
mod round;
pub(crate) mod script;

pub use calculator::{Calculator, CalculatorError, Operand};
pub use carpet::{Landing, Tile, TileCarpet};
pub use round::{Hop, OutOfTurn, Round};
