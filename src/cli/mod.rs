//! The commands, wired to the real streams, files and environment.

mod arguments;
mod display;
mod failure;
mod games;
mod kiosk;
mod scores;
mod session;
mod setup;
mod solve;

pub use arguments::{Command, parse};
pub use failure::Process;
pub use games::{balloon, board, hop, menu};
pub use kiosk::{kiosk, prizes};
pub use scores::scores;
pub use solve::solve;

#[cfg(test)]
#[path = "../../tests/simulated/mod.rs"]
mod simulated;
