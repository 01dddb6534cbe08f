//! Choosing a game, and the menu that offers that choice again and again.

use thiserror::Error;

use super::lobby::{GameCard, Lobby};
use super::round::{GameKind, RoundResult};
use super::{Game, GameIntro, Offer, Setup, ranking, turns};
use crate::console::{self, Blank, Console, Prompt, Stop};
use crate::picture::Button;
use crate::text::{self, Quote, number};

#[derive(Debug, Error)]
#[error("{0} is not a game; type its number or its name")]
pub struct UnknownGame(Quote);

enum MenuChoice {
    Game(usize),
    Easy(bool),
    Other,
}

/// Plays one game after another, until the player quits or chooses the one other thing on offer,
/// which has a `label` on its button and is typed as `other`.
pub fn run(
    console: &mut Console,
    games: &mut [Box<dyn Game>],
    offers: impl Fn(GameKind) -> Vec<Offer>,
    (label, other): (&str, &str),
) -> Result<(), Stop> {
    let (mut rounds, mut is_easy): (Vec<RoundResult>, bool) = (Vec::new(), true);
    let intros = games.iter().map(|game| game.intro(&offers(game.kind())));
    let intros: Vec<GameIntro> = intros.collect::<Result<_, _>>()?;
    let kinds: Vec<GameKind> = intros.iter().map(|intro| intro.game).collect();
    loop {
        super::welcome(console, &intros);
        let cards = kinds.iter().map(|&game| best(game, &rounds)).collect();
        Lobby { cards, ..Lobby::default() }.show(console);
        let (state, line) = if is_easy { ("on", "easy off") } else { ("off", "easy on") };
        let prompt = prompt(&kinds)
            .hint(format!("Easy is {state}. Type {line} to change that."))
            .button(Button::other(&format!("Easy: {state}"), line))
            .button_and_hint(Button::other(label, other));
        let choice = console.ask(&prompt, |line| match line.to_lowercase().as_str() {
            "easy" | "easy on" => Ok(MenuChoice::Easy(true)),
            "easy off" => Ok(MenuChoice::Easy(false)),
            line if line == other => Ok(MenuChoice::Other),
            _ => Ok(MenuChoice::Game(read_game(line, &kinds)?)),
        })?;
        match choice {
            MenuChoice::Other => return Ok(()),
            MenuChoice::Easy(chosen) => is_easy = chosen,
            MenuChoice::Game(index) => {
                super::welcome(console, &intros[index..=index]);
                let played = turns::ask(console, kinds[index]).and_then(|turns| {
                    let setup = Setup { offers: offers(kinds[index]), turns, is_easy };
                    play(console, games[index].as_mut(), &setup, &mut rounds)
                });
                match played {
                    Ok(()) | Err(Stop::Quit) => {}
                    Err(stop) => return Err(stop),
                }
            }
        }
    }
}

/// Plays with the same players for as long as they ask for another game.
fn play(
    console: &mut Console,
    game: &mut dyn Game,
    setup: &Setup,
    rounds: &mut Vec<RoundResult>,
) -> Result<(), Stop> {
    loop {
        match game.play(console, setup, rounds) {
            Ok(()) | Err(Stop::Quit) => {}
            Err(stop) => return Err(stop),
        }
        let prompt = Prompt::new("Enter")
            .line("Hit enter for the menu")
            .hint("Or type again to play again.")
            .blank(Blank::Taken)
            .button(Button::main("Play again", "again"))
            .button(Button::other("Menu", ""));
        let is_wanted = console.ask(&prompt, |line| {
            if text::is_one_of(line, &["again", "play again"]) {
                return Ok(true);
            }
            console::enter(line).map(|()| false)
        })?;
        if !is_wanted {
            return Ok(());
        }
    }
}

fn best(game: GameKind, rounds: &[RoundResult]) -> GameCard {
    let rounds = rounds.iter().filter(|round| round.kind.game() == Some(game));
    GameCard::ranked(game, "Best of this sitting", game.scoring(), &ranking::of(rounds.cloned()))
}

pub fn prompt(games: &[GameKind]) -> Prompt {
    let numbered = (1..).zip(games).map(|(number, game)| format!("{number} {}", game.title()));
    Prompt::new("a game")
        .line(format!("Choose a game: {}", text::listed(numbered, "")))
        .instruction("Type its number.")
}

/// The index of the game that `line` names.
pub fn read_game(line: &str, games: &[GameKind]) -> Result<usize, UnknownGame> {
    let is_named = |(index, kind): (usize, GameKind)| {
        number::parse(line) == Ok(index)
            || text::is_one_of(line, &[kind.word(), &kind.word()[..1], kind.title()])
    };
    let mut kinds = (1..).zip(games.iter().copied());
    kinds.position(is_named).ok_or_else(|| UnknownGame(Quote::new(line)))
}
