//! Each game's one dialogue, and the trait through which it is started.

pub mod balloon;
pub mod hop;

use crate::console::{Console, Stop};
use crate::rng::Seed;
use crate::scores::{GameKind, Name, RoundResult};

/// Takes each round's result, before its summary is said.
pub type Recorder<'a> = &'a mut dyn FnMut(RoundResult);

/// How a game introduces itself.
#[derive(Clone, Debug)]
pub struct GameIntro {
    pub kind: GameKind,
    /// The game in one sentence.
    pub pitch: &'static str,
    /// What `help` shows.
    pub rules: Vec<String>,
}

impl GameIntro {
    pub fn welcome(self, console: &mut Console) {
        console.hint(format!("Welcome to {}! {}", self.kind.title(), self.pitch));
        console.hint("Type help at any time for the rules, or quit to stop.");
        console.set_help(self.rules);
    }
}

/// All that the commands and the kiosk know of a game.
pub trait Game {
    fn intro(&self) -> GameIntro;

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
