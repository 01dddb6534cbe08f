//! The one list of games. The menu, the kiosk, the owner's screen and the sheet all follow it.

use super::Game;
use super::balloon::BalloonBuster;
use super::hop::script::Script;
use super::hop::{HopNWin, standard_toys};
use super::round::GameKind;
use crate::balloon::CATALOGUE;
use crate::prize::Prize;
use crate::rng::SeededRng;

pub struct Listing {
    pub kind: GameKind,
    /// The prizes that the game is played for without a sheet.
    pub standard_prizes: fn() -> Vec<Box<dyn Prize>>,
    /// Makes the game with no flags.
    pub game: fn(SeededRng) -> Box<dyn Game>,
}

/// Every game, in the order of the menu.
pub const GAMES: &[Listing] = &[
    Listing {
        kind: GameKind::Balloon,
        standard_prizes: || CATALOGUE.map(dyn_clone::clone_box).into(),
        game: |rng| Box::new(BalloonBuster::new(rng)),
    },
    Listing {
        kind: GameKind::Hop,
        standard_prizes: standard_toys,
        game: |rng| Box::new(HopNWin::new(Script::default(), rng)),
    },
];

pub fn kinds() -> impl Iterator<Item = GameKind> {
    GAMES.iter().map(|game| game.kind)
}
