//! Choosing a game, and the menu that offers that choice again and again.

use std::collections::HashMap;
use std::slice;

use jiff::Timestamp;
use thiserror::Error;

use super::Game;
use super::leaderboard::{self, Leaderboard};
use crate::console::{Console, Prompt, Stop};
use crate::stall::scores::{Amendments, GameKind, Ranking};
use crate::text::{self, Quote, number};

#[derive(Debug, Error)]
#[error("{0} is not a game; type its number or its name")]
struct UnknownGame(Quote);

/// Plays one game after another until the player quits at the menu.
pub fn run(console: &mut Console, games: &mut [Box<dyn Game>]) -> Result<(), Stop> {
    let mut rankings: HashMap<GameKind, Ranking> = HashMap::new();
    loop {
        let board =
            |game: GameKind| Leaderboard::of(game, rankings.get(&game), &Amendments::default());
        let boards: Vec<Leaderboard> = games.iter().map(|game| board(game.kind())).collect();
        super::welcome(console, games);
        leaderboard::show(console, "Best of this sitting", &boards, |_| Vec::new());
        let chosen = ask_game(console, games)?;
        let game = &mut games[chosen];

        super::welcome(console, slice::from_ref(game));
        let played = game.play(console, &mut |round| {
            if round.finished {
                rankings
                    .entry(round.game)
                    .or_default()
                    .add(&round, Timestamp::now());
            }
        });
        match played {
            Ok(()) | Err(Stop::Quit) => console.await_enter("Hit enter for the menu")?,
            Err(stop) => return Err(stop),
        }
    }
}

/// The index of the game that is chosen.
pub fn ask_game(console: &mut Console, games: &[Box<dyn Game>]) -> Result<usize, Stop> {
    let kinds = || (1..).zip(games.iter().map(|game| game.kind()));
    let label = |(number, kind): (usize, GameKind)| format!("{number} {}", kind.title());
    let prompt = Prompt::new("a game")
        .line(format!(
            "Choose a game: {}",
            text::listed(kinds().map(label), "")
        ))
        .hint_or_tip(
            "Type its number.",
            "Click one, pick it with the arrows, or type its number.",
        );
    let prompt = kinds().fold(prompt, |prompt, game| {
        prompt.button(game.1.word(), game.1.title())
    });
    console.ask(&prompt, |line| {
        let is_named = |(index, kind): (usize, GameKind)| {
            number::parse(line) == Ok(index)
                || text::is_one_of(line, &[kind.word(), &kind.word()[..1], kind.title()])
        };
        Ok(kinds()
            .position(is_named)
            .ok_or_else(|| UnknownGame(Quote::new(line)))?)
    })
}
