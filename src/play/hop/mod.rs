//! The dialogue of Hop-n-Win.

mod draw;
mod guide;

use super::{Game, GameIntro, Recorder};
use crate::console::drawing::{BOLD, GOOD};
use crate::console::{self, Console, Prompt, Stop};
use crate::hop::question::QuestionKind;
use crate::hop::source::HopSource;
use crate::hop::{Calculator, HOPS, Hop, Landing, Round, TileCarpet};
use crate::prize::{Points, Prize, SoftToy};
use crate::rng::Seed;
use crate::scores::{GameKind, Name, RoundResult};
use crate::text;
use guide::Question;

const ORDINALS: [&str; HOPS] = ["first", "second", "third", "fourth", "fifth"];

impl Game for HopSource {
    fn intro(&self) -> GameIntro {
        guide::intro()
    }

    fn play(&mut self, console: &mut Console, record: Recorder) -> Result<(), Stop> {
        run(console, self, &Name::anonymous(), record)
    }

    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        record: Recorder,
    ) -> Result<(), Stop> {
        console.hint(format!("Hello, {name}!"));
        run(console, self, name, record)
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.rng.seed_if_drawn()
    }
}

/// Plays and records a game. What is in the bucket stands even if the game is cut short.
fn run(
    console: &mut Console,
    source: &mut HopSource,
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
        .try_for_each(|ordinal| take_hop(console, source, &mut round, ordinal));
    let toys = || round.bucket().iter().map(Prize::name);
    let points: Points = toys().map(|_| 1).sum();
    record(RoundResult::new(GameKind::Hop, name, points, round.is_over()).with_prizes(toys()));
    console.say_in(BOLD, "Game Over");
    console.say("Soft toys won by you are:");
    console.say(text::listed(toys(), "None"));
    ended
}

fn take_hop(
    console: &mut Console,
    source: &mut HopSource,
    round: &mut Round,
    ordinal: &str,
) -> Result<(), Stop> {
    let before = round.clone();
    let (landing, hop) = console.ask(
        &Prompt::hit_enter(format!("Hit enter for your {ordinal} hop")),
        |line| {
            console::enter(line)?;
            let landing = source.landing();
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
                QuestionKind::Integers => judge(console, round, &source.division())?,
                QuestionKind::Strings => judge(console, round, &source.concatenation())?,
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
fn judge<T: Question>(
    console: &mut Console,
    round: &mut Round,
    calculator: &Calculator<T>,
) -> Result<Option<SoftToy>, Stop> {
    let won = console.ask(&T::prompt(calculator), |line| {
        Ok(round.answer(calculator, &T::read_answer(line)?)?)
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
    use crate::console::testing::{any_settings, assert_only_text, played};
    use crate::hop::source::Difficulty;
    use crate::rng::SeededRng;
    use crate::testing::{damaged, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_game_cleanly(settings in any_settings(), input in damaged(include_bytes!("../../../tests/samples/hop.in"))) {
            let script = include_str!("../../../tests/samples/hop.script").parse().unwrap();
            let mut source = HopSource { script, rng: SeededRng::new(0), difficulty: Difficulty::Normal };
            let (output, ended) = played(settings, &input, |console| run(console, &mut source, &Name::anonymous(), &mut drop));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            prop_assert_eq!(output.contains("Game is ready"), output.contains("Game Over"));
            assert_only_text(&output);
        }
    }
}
