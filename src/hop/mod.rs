//! Hop-n-Win: hop five times along a carpet of soft toys.

mod calculator;
mod carpet;
mod round;

pub use calculator::{Calculator, CalculatorError, Operand};
pub use carpet::{CarpetError, Landing, Tile, TileCarpet};
pub use round::{Hop, OutOfTurn, Round};
pub(crate) use {carpet::TILES, round::HOPS};
