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
#[cfg(test)]
mod tests;
pub mod turns;

use thiserror::Error;

use crate::balloon::{BoardError, CatalogueError, WISHES};
use crate::console::{Console, Help, Steps, Stop, Tone};
use crate::hop::CarpetError;
use crate::picture::Prop;
use crate::prize::Prize;
use crate::rng::Seed;
use round::{GameKind, Recorder};
use turns::Turns;

/// A prize that a game may use.
#[derive(Clone, Debug)]
pub struct Offer {
    pub prize: Box<dyn Prize>,
    /// A game leaves a sold-out prize out if it can, and marks it `points only` if it cannot.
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
    #[error("{0}; add more prizes, or offer only the other game")]
    Catalogue(#[from] CatalogueError),
    #[error("{0}; add a prize, or offer only the other game")]
    Carpet(#[from] CarpetError),
    /// The board file of this name is faulty.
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

impl From<PrizesError> for Stop {
    fn from(error: PrizesError) -> Self {
        Self::Failed(error.into())
    }
}

/// How a game introduces itself.
#[derive(Clone, Debug)]
pub struct GameIntro {
    pub game: GameKind,
    /// The game in one sentence.
    pub pitch: String,
    /// What a player does, in a few words.
    pub in_short: &'static str,
    pub help: Help,
}

/// What one game is played with, and by whom.
#[derive(Clone, Debug)]
pub struct Setup {
    pub offers: Vec<Offer>,
    pub turns: Turns,
    /// Whether the game helps a young player.
    pub is_easy: bool,
}

/// All that the commands, the menu and the kiosk know of a game. A game keeps its flags and its
/// luck from one play to the next.
pub trait Game {
    fn kind(&self) -> GameKind;

    /// How the game introduces itself with these prizes, or why it cannot be played with them.
    fn intro(&self, offers: &[Offer]) -> Result<GameIntro, PrizesError>;

    /// The seed that replays the game, if chance has had a part in it.
    fn replay_seed(&self) -> Option<Seed>;

    /// Plays every turn of the `setup`, as far as its summary.
    fn play(
        &mut self,
        console: &mut Console,
        setup: &Setup,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop>;
}

/// Plays a game as its own command does, which asks for names only where players take turns.
pub fn run(
    console: &mut Console,
    game: &mut dyn Game,
    offers: Vec<Offer>,
    is_easy: bool,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    console.keep_transcript();
    welcome(console, &[game.intro(&offers)?]);
    let kind = game.kind();
    let turns = if kind.takes_turns() { turns::ask(console, kind)? } else { Turns::default() };
    let ended = game.play(console, &Setup { offers, turns, is_easy }, recorder);
    if let Some(seed) = game.replay_seed() {
        console.notice(Tone::Plain, format!("To replay this game, run it with --seed {seed}"));
    }
    ended
}

/// Says the two lines that open a guided game or a choice of games, and sets the help.
pub fn welcome(console: &mut Console, games: &[GameIntro]) {
    if let [GameIntro { game, pitch, help, .. }] = games {
        console.hint(format!("Welcome to {}! {pitch}", game.title()));
        console.set_game_help(help.clone());
    } else {
        console.hint("Welcome to the carnival!");
        let pitches = games.iter().map(|intro| format!("{}: {}", intro.game.title(), intro.pitch));
        let more = "Type help in a game for its rules.".to_owned();
        let covers = games.iter().map(|intro| (intro.game.cover().into(), intro.in_short));
        console.set_game_help(Help {
            steps: Steps(covers.chain([(Prop::Trophy.into(), "Win prizes!")]).collect()),
            rules: pitches.chain([more]).collect(),
        });
    }
    console.instruct("Type help for the rules, or quit to stop.");
}
