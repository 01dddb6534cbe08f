//! The dialogue of Hop-n-Win.

mod draw;
mod guide;
pub mod luck;
mod question;
pub mod script;

use super::{Game, GameIntro, Offer, PrizesError, Recorder};
use crate::console::drawing::{BOLD, Drawing, GOOD};
use crate::console::{self, Console, Prompt, Stop};
use crate::hop::{Calculator, HOPS, Landing, Round, TILES, TileCarpet};
use crate::play::hop::luck::HopSource;
use crate::play::hop::question::QuestionKind;
use crate::prize::{Points, Prize};
use crate::rng::Seed;
use crate::stall::scores::{GameKind, Name, RoundResult};
use crate::text;
use guide::{Question, Words};

const ORDINALS: [&str; HOPS] = ["first", "second", "third", "fourth", "fifth"];

type HopRound<'carpet> = Round<'carpet, Box<dyn Prize>>;

/// What hops are played with.
#[derive(Debug)]
pub struct HopSetup {
    source: HopSource,
    carpet: TileCarpet<Box<dyn Prize>>,
    is_sold_out: bool,
}

impl HopSetup {
    pub fn new(source: HopSource) -> Self {
        Self {
            source,
            carpet: TileCarpet::default().boxed(),
            is_sold_out: false,
        }
    }

    /// Plays and records a game. What is in the bucket stands even if the game is cut short.
    fn run(&mut self, console: &mut Console, name: &Name, record: Recorder) -> Result<(), Stop> {
        let (words, mut round) = (Words::of(&self.carpet), Round::new(&self.carpet));
        console.set_help(words.intro().rules);
        console.draw(|scale| draw::carpet(&round, None, scale));
        if self.is_sold_out {
            console.hint("All the prizes have gone, so this game is for points only.");
        }
        console.await_enter("Hit enter to initialize the game")?;
        console.say("Game is ready");
        console.hint(words.tiles());

        let ended = ORDINALS
            .iter()
            .try_for_each(|ordinal| take_hop(console, &mut self.source, &mut round, ordinal));
        let points: Points = round.bucket().iter().map(|_| 1).sum();
        record(
            RoundResult::new(GameKind::Hop, name, points, round.is_over())
                .with_prizes(round.bucket().iter()),
        );
        console.say_in(BOLD, "Game Over");
        console.say(words.summary());
        console.say(text::listed(round.bucket(), "None"));
        ended
    }
}

impl Game for HopSetup {
    fn kind(&self) -> GameKind {
        GameKind::Hop
    }

    fn intro(&self) -> GameIntro {
        Words::of(&self.carpet).intro()
    }

    fn set_prizes(&mut self, offers: &[Offer]) -> Result<(), PrizesError> {
        let is_sold_out = offers.iter().all(|offer| offer.is_sold_out);
        let in_play = offers
            .iter()
            .filter(|offer| is_sold_out || !offer.is_sold_out)
            .take(TILES.into());
        self.carpet =
            TileCarpet::of_prizes(in_play.map(|offer| dyn_clone::clone_box(offer.prize)))?;
        self.is_sold_out = is_sold_out;
        Ok(())
    }

    fn play(&mut self, console: &mut Console, record: Recorder) -> Result<(), Stop> {
        self.run(console, &Name::anonymous(), record)
    }

    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        record: Recorder,
    ) -> Result<(), Stop> {
        console.hint(format!("Hello, {name}!"));
        self.run(console, name, record)
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.source.rng.seed_if_drawn()
    }
}

fn take_hop(
    console: &mut Console,
    source: &mut HopSource,
    round: &mut HopRound,
    ordinal: &str,
) -> Result<(), Stop> {
    let before = round.clone();
    let (landing, mut won) = console.ask(
        &Prompt::hit_enter(format!("Hit enter for your {ordinal} hop")),
        |line| {
            console::enter(line)?;
            let landing = source.landing();
            Ok((landing, round.land(landing)?))
        },
    )?;
    let flight: Vec<Landing> = Landing::all().take_while(|&over| over <= landing).collect();
    console.animate(&flight, |over, scale| {
        draw::carpet(&before, Some(over), scale)
    })?;
    console.draw(|scale| draw::carpet(round, Some(landing), scale));

    let Landing::Tile(tile) = landing else {
        console.say("You are too energetic and zoomed past all the tiles. Muddy Puddle Splash!");
        return Ok(());
    };
    console.say(format!("You landed on tile {tile}"));
    if tile.asks_question() {
        console.hint(guide::at_stake(round.carpet().toy(tile).as_ref()));
        won = match console.ask(&guide::kind(), |line| Ok(line.parse()?))? {
            QuestionKind::Integers => judge(console, round, &source.division())?,
            QuestionKind::Strings => judge(console, round, &source.concatenation())?,
        };
    }
    if let Some(prize) = won {
        console.draw(|scale| Drawing {
            is_win: true,
            ..draw::carpet(round, Some(landing), scale)
        });
        console.say_in(GOOD, guide::won(prize.as_ref()));
        console.cheer("Into your bucket it hops!");
    }
    Ok(())
}

/// Asks a question of either kind, and returns the prize if the answer won it.
fn judge<T: Question>(
    console: &mut Console,
    round: &mut HopRound,
    calculator: &Calculator<T>,
) -> Result<Option<Box<dyn Prize>>, Stop> {
    let won = console.ask(&T::prompt(calculator), |line| {
        Ok(round.answer(calculator, &T::read_answer(line)?)?)
    })?;
    if won.is_some() {
        console.say_in(GOOD, "Correct answer");
    } else {
        console.say("Incorrect answer");
        console.say(Words::of(round.carpet()).not_won());
        console.hint(format!("The right answer was {}.", calculator.result()));
    }
    Ok(won)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::testing::{any_settings, assert_only_text, played};
    use crate::play::hop::luck::Difficulty;
    use crate::rng::SeededRng;
    use crate::testing::{damaged, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_game_cleanly(settings in any_settings(), input in damaged(include_bytes!("../../../tests/samples/hop.in"))) {
            let script = include_str!("../../../tests/samples/hop.script").parse().unwrap();
            let mut setup = HopSetup::new(HopSource { script, rng: SeededRng::new(0), difficulty: Difficulty::Normal });
            let (output, ended) = played(settings, &input, |console| setup.play(console, &mut drop));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            prop_assert_eq!(output.contains("Game is ready"), output.contains("Game Over"));
            assert_only_text(&output);
        }
    }
}
