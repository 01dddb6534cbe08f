//! Each game's one dialogue, the menu, and the trait through which a game is started.

pub mod balloon;
pub mod hop;
pub mod leaderboard;
pub mod menu;
pub mod name;
pub mod ranking;
pub mod round;

use thiserror::Error;

use crate::balloon::{BoardError, CatalogueError};
use crate::console::{Console, Stop};
use crate::hop::CarpetError;
use crate::prize::StaticPrize;
use crate::rng::Seed;
use crate::stall::scores::{GameKind, Name, RoundResult};

/// Takes each round's result, before its summary is said.
pub type Recorder<'a> = &'a mut dyn FnMut(RoundResult);

/// A prize that a game may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub prize: StaticPrize,
    /// The game then leaves it out if it can, and marks it `points only` if it cannot.
    pub is_sold_out: bool,
}

/// Why a game cannot be played with some prizes.
#[derive(Debug, Error)]
pub enum PrizesError {
    #[error("{0}; add more to the prize sheet, or offer only the other game")]
    Catalogue(#[from] CatalogueError),
    #[error("{0}; add one to the prize sheet, or offer only the other game")]
    Carpet(#[from] CarpetError),
    /// With the board file's name.
    #[error("{0}, {1}")]
    Board(String, BoardError),
}

/// How a game introduces itself.
#[derive(Clone, Debug)]
pub struct GameIntro {
    /// The game in one sentence.
    pub pitch: String,
    /// What `help` shows.
    pub rules: Vec<String>,
}

/// All that the menu, the kiosk and the commands know of a game. It starts with its standard prizes.
pub trait Game {
    fn kind(&self) -> GameKind;

    fn intro(&self) -> GameIntro;

    /// Changes the prizes for the rounds to come, or else nothing.
    fn set_prizes(&mut self, offers: &[Offer]) -> Result<(), PrizesError>;

    /// A whole game, for whoever is at the console.
    fn play(&mut self, console: &mut Console, record: Recorder) -> Result<(), Stop>;

    /// One fresh round for a player who is known already, as far as its summary.
    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        record: Recorder,
    ) -> Result<(), Stop>;

    /// The seed that replays the game, if chance has had a part in it.
    fn replay_seed(&self) -> Option<Seed>;
}

/// The two lines that a guided game, or a choice of games, opens with.
pub fn welcome(console: &mut Console, games: &[Box<dyn Game>]) {
    if let [game] = games {
        let GameIntro { pitch, rules } = game.intro();
        console.hint(format!("Welcome to {}! {pitch}", game.kind().title()));
        console.set_help(rules);
    } else {
        console.hint("Welcome to the carnival!");
        let pitches = games
            .iter()
            .map(|game| format!("{}: {}", game.kind().title(), game.intro().pitch));
        console.set_help(
            pitches
                .chain(["Type help in a game for its rules.".to_owned()])
                .collect(),
        );
    }
    console.detail("Type help at any time for the rules, or quit to stop.");
}
