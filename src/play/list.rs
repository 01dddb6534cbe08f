//! The one list of games. The menu, the kiosk, the owner's screen and the sheet all follow it.

use super::Setup;
use super::balloon::BalloonSetup;
use super::hop::generator::Generator;
use super::hop::standard_toys;
use super::round::GameKind;
use crate::balloon::CATALOGUE;
use crate::prize::Prize;
use crate::rng::SeededRng;

pub struct Listing {
    pub kind: GameKind,
    /// What it is played for without a sheet.
    pub standard_prizes: fn() -> Vec<Box<dyn Prize>>,
    /// With no flags.
    pub setup: fn(SeededRng) -> Box<dyn Setup>,
}

/// In the order of the menu.
pub const GAMES: &[Listing] = &[
    Listing {
        kind: GameKind::Balloon,
        standard_prizes: || CATALOGUE.map(dyn_clone::clone_box).into(),
        setup: |rng| Box::new(BalloonSetup::new(rng)),
    },
    Listing {
        kind: GameKind::Hop,
        standard_prizes: standard_toys,
        setup: |rng| Box::new(Generator::new(rng)),
    },
];

pub fn kinds() -> impl Iterator<Item = GameKind> {
    GAMES.iter().map(|game| game.kind)
}
