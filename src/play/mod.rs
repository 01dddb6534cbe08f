//! The two games as they are played at a console, and the menu that offers them.

pub mod balloon;
pub mod hop;
pub mod lobby;
pub mod menu;
pub mod name;
pub mod ranking;
pub mod round;
mod scenes;
pub mod turns;

use thiserror::Error;

use crate::balloon::{BoardError, CatalogueError};
use crate::console::{Console, Stop};
use crate::hop::CarpetError;
use crate::prize::StaticPrize;
use name::Name;
use round::{GameKind, Recorder};
use turns::Turns;

const COMMANDS: &str = "Type help for the rules, or quit to stop.";

/// A prize that a game may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub prize: StaticPrize,
    /// The game then leaves it out if it can, and marks it `points only` if it cannot.
    pub is_sold_out: bool,
}

impl Offer {
    pub fn in_stock(prize: StaticPrize) -> Self {
        Self { prize, is_sold_out: false }
    }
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

/// All that the menu and the kiosk know of a game.
pub trait Game {
    fn kind(&self) -> GameKind;

    fn intro(&self) -> GameIntro;

    /// Changes the prizes for the rounds to come. After an error they are as they were.
    fn restock(&mut self, offers: &[Offer]) -> Result<(), PrizesError>;

    /// Asks only easy questions from now on, if it asks any.
    fn set_easy(&mut self, _is_easy: bool) {}

    fn ask_players(&self, console: &mut Console) -> Result<Turns, Stop>;

    /// A whole game.
    fn play(
        &mut self,
        console: &mut Console,
        turns: &Turns,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop>;

    /// One fresh round for a player whose name is known, as far as its summary.
    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop>;
}

/// The two lines that a guided game opens with.
pub fn welcome(console: &mut Console, game: &dyn Game) {
    let GameIntro { pitch, rules } = game.intro();
    console.hint(format!("Welcome to {}! {pitch}", game.kind().title()));
    console.instruct(COMMANDS);
    console.set_help(rules);
}

/// Only a keyboard has `status`, since in a pipe it has always been an answer like any other.
fn mention_status(console: &mut Console) {
    if console.is_at_keyboard() {
        console.instruct("Type status to hear how you stand.");
    }
}

/// The same for a choice of games.
pub fn welcome_to_all(console: &mut Console, games: &[&dyn Game]) {
    if let [game] = games {
        return welcome(console, *game);
    }
    console.hint("Welcome to the carnival!");
    console.instruct(COMMANDS);
    let pitch = |game: &dyn Game| format!("{}: {}", game.kind().title(), game.intro().pitch);
    let mut help: Vec<String> = games.iter().map(|&game| pitch(game)).collect();
    help.push("Type help in a game for its rules.".to_owned());
    console.set_help(help);
}
