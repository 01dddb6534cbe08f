//! The dialogue of Hop-n-Win.

mod draw;
mod guide;

use std::fmt::Display;

use super::calculator::{Calculator, Operand};
use super::carpet::{Landing, TileCarpet};
use super::luck::Luck;
use super::question::{self, AnswerError, Kind};
use super::round::{HOPS, Hop, Round};
use crate::console::drawing::{BOLD, GOOD};
use crate::console::{self, Console, Prompt, Stop};
use crate::name::Name;
use crate::prize::{Points, Prize, SoftToy};
use crate::tally::{Game, Recorder, Tally};
use crate::text;
pub use guide::billing;

const ORDINALS: [&str; HOPS] = ["first", "second", "third", "fourth", "fifth"];

/// Plays and records a game. What is in the bucket stands even if the game is cut short.
pub fn run(
    console: &mut Console,
    luck: &mut Luck,
    name: &Name,
    record: Recorder,
) -> Result<(), Stop> {
    let carpet = TileCarpet::default();
    let mut round = Round::new(&carpet);
    console.draw(|| draw::carpet(&round, None));
    console.await_enter("Hit enter to initialize the game")?;
    console.say("Game is ready");
    console.hint(guide::TILES);

    let ended = ORDINALS
        .iter()
        .try_for_each(|ordinal| take_hop(console, luck, &mut round, ordinal));
    let toys = || round.bucket().iter().map(Prize::name);
    let points: Points = toys().map(|_| 1).sum();
    record(Tally::new(Game::Hop, name, points, toys(), round.is_over()));
    console.say_in(BOLD, "Game Over");
    console.say("Soft toys won by you are:");
    console.say(text::listed(toys(), "None"));
    ended
}

fn take_hop(
    console: &mut Console,
    luck: &mut Luck,
    round: &mut Round,
    ordinal: &str,
) -> Result<(), Stop> {
    let before = round.clone();
    let (landing, hop) = console.ask(
        &Prompt::hit_enter(format!("Hit enter for your {ordinal} hop")),
        |line| {
            console::enter(line)?;
            let landing = luck.landing();
            Ok((landing, round.hop(landing)?))
        },
    )?;
    let flight = Landing::all().take_while(|&over| over <= landing);
    console.animate(flight.map(|over| draw::carpet(&before, Some(over))))?;
    console.draw(|| draw::carpet(round, Some(landing)));

    let won = match hop {
        Hop::Splash => {
            console
                .say("You are too energetic and zoomed past all the tiles. Muddy Puddle Splash!");
            None
        }
        Hop::Won(tile, toy) => {
            console.say(format!("You landed on tile {tile}"));
            Some(toy)
        }
        Hop::Question(tile) => {
            console.say(format!("You landed on tile {tile}"));
            console.hint(guide::at_stake(round.carpet().toy(tile)));
            match console.ask(&guide::kind(), |line| Ok(line.parse()?))? {
                Kind::Integers => {
                    let calculator = luck.division();
                    judge(
                        console,
                        round,
                        &guide::division(&calculator),
                        &calculator,
                        question::read_quotient,
                    )?
                }
                Kind::Strings => {
                    let calculator = luck.concatenation();
                    judge(
                        console,
                        round,
                        &guide::concatenation(&calculator),
                        &calculator,
                        question::read_concatenation,
                    )?
                }
            }
        }
    };
    if let Some(toy) = won {
        console.draw(|| draw::win(round, landing));
        console.cheer(format!("{} hops into your bucket!", toy.name()));
        console.say_in(GOOD, format!("You won a {} soft toy", toy.name()));
    }
    Ok(())
}

/// Asks a question of either kind, and returns the toy if the answer won it.
fn judge<T: Operand + Display>(
    console: &mut Console,
    round: &mut Round,
    question: &Prompt,
    calculator: &Calculator<T>,
    read_answer: fn(&str) -> Result<T, AnswerError>,
) -> Result<Option<SoftToy>, Stop> {
    let won = console.ask(question, |line| {
        Ok(round.answer(calculator, &read_answer(line)?)?)
    })?;
    if won.is_some() {
        console.say_in(GOOD, "Correct answer");
    } else {
        console.say("Incorrect answer");
        console.say("You did not win any soft toy");
        console.hint(format!("The right answer was {}.", calculator.result()));
    }
    Ok(won)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chance::Chance;
    use crate::console::played;
    use crate::hop::luck::Difficulty;
    use crate::testing::{any_look, assert_only_text, damaged, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_game_cleanly(look in any_look(), input in damaged(include_bytes!("../../../tests/samples/hop.in"))) {
            let script = include_str!("../../../tests/samples/hop.script").parse().unwrap();
            let mut luck = Luck { script, chance: Chance::new(0), difficulty: Difficulty::Normal };
            let (output, ended) = played(look, &input, |console| run(console, &mut luck, &Name::anonymous(), &mut drop));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            prop_assert_eq!(output.contains("Game is ready"), output.contains("Game Over"));
            assert_only_text(&output);
        }
    }
}
