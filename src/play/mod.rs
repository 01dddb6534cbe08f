//! The two games as they are played at a console, and the menu that offers them.

pub mod balloon;
pub mod hop;
pub mod list;
pub mod lobby;
pub mod menu;
pub mod name;
pub mod ranking;
pub mod round;
mod scenes;
pub mod turns;

use thiserror::Error;

use crate::balloon::{BoardError, CatalogueError, WISHES};
use crate::console::{Console, Help, Stop};
use crate::hop::CarpetError;
use crate::picture::Prop;
use crate::prize::Prize;
use crate::rng::Seed;
use name::Name;
use round::{GameKind, Recorder};
use turns::Turns;

/// A prize that a game may use.
#[derive(Clone, Debug)]
pub struct Offer {
    pub prize: Box<dyn Prize>,
    /// The game then leaves it out if it can, and marks it `points only` if it cannot.
    pub is_sold_out: bool,
}

impl Offer {
    pub fn in_stock(prize: Box<dyn Prize>) -> Self {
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

impl PrizesError {
    /// How many more prizes would do, and for which game.
    pub fn missing(&self) -> Option<(usize, GameKind)> {
        match self {
            Self::Catalogue(CatalogueError::TooFew(count)) => {
                Some((WISHES - count, GameKind::Balloon))
            }
            Self::Carpet(_) => Some((1, GameKind::Hop)),
            _ => None,
        }
    }
}

/// How a game introduces itself.
#[derive(Clone, Debug)]
pub struct GameIntro {
    pub game: GameKind,
    /// The game in one sentence.
    pub pitch: String,
    pub help: Help,
}

/// What a game keeps from one set of prizes to the next: its flags and its luck.
pub trait Setup {
    fn kind(&self) -> GameKind;

    /// How the game would introduce itself with these prizes, if it can be played with them.
    fn check(&self, offers: &[Offer]) -> Result<GameIntro, PrizesError>;

    fn game(&mut self, offers: &[Offer]) -> Result<Box<dyn Game + '_>, PrizesError>;
}

/// A game that has its prizes.
pub trait Game {
    fn intro(&self) -> GameIntro;

    /// The seed that replays it, if chance has had a part in it.
    fn replay_seed(&self) -> Option<Seed>;

    /// Whether it helps a young player from now on.
    fn set_easy(&mut self, is_easy: bool);

    fn ask_players(&self, console: &mut Console) -> Result<Turns, Stop>;

    /// A whole game.
    fn play(
        &mut self,
        console: &mut Console,
        turns: &Turns,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop>;

    /// All that its own command plays.
    fn run(&mut self, console: &mut Console, recorder: &mut dyn Recorder) -> Result<(), Stop> {
        let turns = self.ask_players(console)?;
        self.play(console, &turns, recorder)
    }

    /// One fresh round for a player whose name is known, as far as its summary.
    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop>;
}

/// The two lines that a guided game, or a choice of games, opens with.
pub fn welcome(console: &mut Console, games: &[GameIntro]) {
    if let [GameIntro { game, pitch, help }] = games {
        console.hint(format!("Welcome to {}! {pitch}", game.title()));
        console.set_help(help.clone());
    } else {
        console.hint("Welcome to the carnival!");
        let pitches = games.iter().map(|intro| format!("{}: {}", intro.game.title(), intro.pitch));
        let more = "Type help in a game for its rules.".to_owned();
        let covers = games.iter().map(|intro| (intro.game.cover().into(), intro.game.in_short()));
        console.set_help(Help {
            steps: covers.chain([(Prop::Trophy.into(), "Win prizes!")]).collect(),
            rules: pitches.chain([more]).collect(),
        });
    }
    console.instruct("Type help for the rules, or quit to stop.");
}
