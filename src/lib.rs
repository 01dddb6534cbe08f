//! The rules of two carnival games, and an exact solver for the bonus round.
//!
//! - [`prize`] is what can be won.
//! - [`balloon`] is Balloon Buster.
//! - [`hop`] is Hop-n-Win.
//! - [`bonus`] finds the best order in which to play a row of prizes.
//!
//! Rules take a move and return an outcome. They never read, print or look at the clock.
//! With `default-features = false` the crate is these rules alone, without the command.
//!
//! # A round of each game on your own prizes
//!
//! ```
//! use carnival::balloon::{self, Catalogue, Coordinate, Floor, Shot};
//! use carnival::hop::{self, Landing, Tile, TileCarpet};
//! use carnival::prize::{CandyBar, Prize, SoftToy, Stationery};
//!
//! static PRIZES: [&dyn Prize; 5] = [
//!     &SoftToy::new("Teddy Bear", 120),
//!     &CandyBar::new("Lollipop", 12),
//!     &CandyBar::new("Choc Coin", 6),
//!     &Stationery::new("Gel Pen", 8),
//!     &Stationery::new("Sticker", 1),
//! ];
//! let catalogue = Catalogue::new(PRIZES)?;
//! let board = catalogue.deal(7);
//! let wishes = catalogue.wish_list("teddy bear, lollipop, choc-coin, gelpen, sticker")?;
//! let mut round = balloon::Round::new(&board, wishes, Floor::Zero);
//! for balloon in (0..10).filter_map(|column| Coordinate::new(0, column)) {
//!     if round.shoot(balloon)? == Shot::Prize {
//!         round.guess(PRIZES[0])?;
//!     }
//! }
//! assert_eq!(round.shots_left(), 0);
//! assert!(round.prizes().all(|prize| prize.name() == "Teddy Bear"));
//!
//! let carpet = TileCarpet::new([SoftToy::new("Owl", 80), SoftToy::new("Fox", 90)])?;
//! let mut round = hop::Round::new(&carpet);
//! while round.hops_left() > 0 {
//!     round.hop(Landing::Tile(Tile::new(4).ok_or("no such tile")?))?;
//! }
//! assert_eq!(round.bucket(), vec![SoftToy::new("Fox", 90); 5]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]
// Some helpers of the rules serve only the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod balloon;
pub mod bonus;
pub mod hop;
pub mod prize;
mod rng;
#[cfg(test)]
mod testing;
mod text;

// Public only so that the binary can reach it. It may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod console;
#[cfg(feature = "cli")]
mod picture;
#[cfg(feature = "cli")]
mod play;
#[cfg(feature = "cli")]
mod stall;

pub use text::Quote;
