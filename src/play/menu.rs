//! Choosing a game, and the menu that offers that choice again and again.

use thiserror::Error;

use super::Game;
use super::leaderboard::{self, Leaderboard};
use super::ranking::Ranking;
use super::round::{GameKind, RoundResult};
use crate::console::{Console, Prompt, Stop};
use crate::text::{self, Quote, number};

#[derive(Debug, Error)]
#[error("{0} is not a game; type its number or its name")]
struct UnknownGame(Quote);

/// Plays one game after another until the player quits at the menu.
pub fn run(console: &mut Console, games: &mut [Box<dyn Game>]) -> Result<(), Stop> {
    let mut rounds: Vec<RoundResult> = Vec::new();
    loop {
        let boards: Vec<Leaderboard> = games
            .iter()
            .map(|game| best(game.kind(), &rounds))
            .collect();
        super::welcome_to_all(console, games);
        leaderboard::show(console, "Best of this sitting", &boards, |_| Vec::new());
        let chosen = ask_game(console, games)?;
        let game = games[chosen].as_mut();

        super::welcome(console, game);
        match game.play(console, &mut rounds) {
            Ok(()) | Err(Stop::Quit) => console.await_enter("Hit enter for the menu")?,
            Err(stop) => return Err(stop),
        }
    }
}

fn best(game: GameKind, rounds: &[RoundResult]) -> Leaderboard {
    let mut ranking = Ranking::default();
    for round in rounds
        .iter()
        .filter(|round| round.game == game && round.finished)
    {
        ranking.add(round.name.as_str(), round.score());
    }
    let leaders = ranking
        .places(|_, _| false)
        .take(leaderboard::TOP)
        .collect();
    Leaderboard { game, leaders }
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
