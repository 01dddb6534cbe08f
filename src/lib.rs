//! The rules of two carnival games, and an exact solver for the bonus round.
//!
//! - [`prize`] is what can be won.
//! - [`balloon`] is Balloon Buster.
//! - [`hop`] is Hop-n-Win.
//! - [`bonus`] finds the best order in which to play a row of prizes.
//!
//! Rules take a move and return an outcome. They never read, print or look at the clock.

#![cfg_attr(
    not(test),
    deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

pub mod balloon;
pub mod bonus;
pub mod hop;
pub mod prize;

// Public only so that the binary can reach it. It may change in any release.
#[doc(hidden)]
pub mod cli;

mod chance;
mod console;
mod decode;
mod kiosk;
mod luck_file;
mod name;
mod scores;
mod tally;
#[cfg(test)]
mod testing;
mod text;

pub use text::Quote;
