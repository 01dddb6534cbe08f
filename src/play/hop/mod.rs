//! Hop-n-Win: five hops along the carpet, and the questions on its odd tiles.

mod draw;
pub mod luck;
mod question;
pub mod script;
mod words;

use std::sync::LazyLock;

use super::name::Name;
use super::round::{GameKind, Recorder, RoundResult};
use super::{Game, GameIntro, Offer, PrizesError};
use crate::console::drawing::{BOLD, Drawing, GOOD};
use crate::console::{self, Console, Prompt, Stop};
use crate::hop::{Calculator, HOPS, Hop, Landing, Round, TILES, Tile, TileCarpet};
use crate::prize::{SoftToy, StaticPrize};
use crate::rng::Seed;
use crate::text;
use luck::Luck;
use question::{Question, QuestionKind};

const ORDINALS: [&str; HOPS] = ["first", "second", "third", "fourth", "fifth"];

#[derive(Debug)]
pub struct HopNWin {
    carpet: TileCarpet,
    /// The prize that each tile's toy stands for, since a stall may lay out more than soft toys.
    prizes: Vec<StaticPrize>,
    is_sold_out: bool,
    luck: Luck,
}

/// The twenty standard toys, in the order of their tiles.
pub fn standard_toys() -> Vec<StaticPrize> {
    static CARPET: LazyLock<TileCarpet> = LazyLock::new(TileCarpet::default);
    Tile::all()
        .map(|tile| -> StaticPrize { CARPET.toy(tile) })
        .collect()
}

impl HopNWin {
    pub fn new(offers: &[Offer], luck: Luck) -> Result<Self, PrizesError> {
        let mut game = Self {
            carpet: TileCarpet::default(),
            prizes: standard_toys(),
            is_sold_out: false,
            luck,
        };
        game.restock(offers)?;
        Ok(game)
    }

    /// The seed that replays the game, if chance has had a part in it.
    pub fn replay_seed(&self) -> Option<Seed> {
        self.luck.rng.seed_if_drawn()
    }

    fn play_as(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let carpet = self.carpet.clone();
        let mut round = Round::new(&carpet);
        console.set_help(words::rules(&self.prizes));
        console.draw(|scale| draw::carpet(&carpet, &round, None, scale));
        if self.is_sold_out {
            console.hint("All the prizes have gone, so this game is for points only.");
        }
        console.await_enter("Hit enter to initialize the game")?;
        console.say("Game is ready");
        console.hint(words::tiles(&self.prizes));

        // What is in the bucket stands even if the game is cut short.
        let ended = self.hop(console, &mut round);
        recorder.record(RoundResult {
            game: GameKind::Hop,
            name: name.clone(),
            points: round.bucket().iter().map(|_| 1).sum(),
            won: round.bucket().iter().map(SoftToy::to_string).collect(),
            finished: round.is_over(),
        });
        console.say_in(BOLD, "Game Over");
        console.say(words::summary(&self.prizes));
        console.say(text::listed(round.bucket(), "None"));
        ended
    }

    /// The five hops.
    fn hop(&mut self, console: &mut Console, round: &mut Round) -> Result<(), Stop> {
        for ordinal in ORDINALS {
            let before = round.clone();
            let prompt = Prompt::hit_enter(format!("Hit enter for your {ordinal} hop"));
            let (landing, hop) = console.ask(&prompt, |line| {
                console::enter(line)?;
                let landing = self.luck.landing();
                Ok((landing, round.hop(landing)?))
            })?;
            let way = Tile::all()
                .map(Landing::Tile)
                .filter(|&over| over < landing);
            let way: Vec<Landing> = way.chain([landing]).collect();
            console.animate(&way, |over, scale| {
                draw::carpet(&self.carpet, &before, Some(over), scale)
            })?;
            console.draw(|scale| draw::carpet(&self.carpet, round, Some(landing), scale));

            let (Hop::Won(tile, _) | Hop::Question(tile)) = hop else {
                console.say(
                    "You are too energetic and zoomed past all the tiles. Muddy Puddle Splash!",
                );
                continue;
            };
            let prize = self.prizes[usize::from(tile.number() - 1)];
            console.say(format!("You landed on tile {tile}"));
            if hop == Hop::Question(tile) {
                console.hint(words::at_stake(prize));
                let is_right =
                    match console.ask(&QuestionKind::prompt(), |line| Ok(line.parse()?))? {
                        QuestionKind::Integers => {
                            let division = self.luck.division();
                            self.judge(console, round, &division)?
                        }
                        QuestionKind::Strings => {
                            let concatenation = self.luck.concatenation();
                            self.judge(console, round, &concatenation)?
                        }
                    };
                if !is_right {
                    continue;
                }
            }
            console.draw(|scale| Drawing {
                is_win: true,
                ..draw::carpet(&self.carpet, round, Some(landing), scale)
            });
            console.say_in(GOOD, words::won(prize));
            console.cheer("Into your bucket it hops!");
        }
        Ok(())
    }

    /// Asks a question of either kind, and returns whether the answer was right.
    fn judge<T: Question>(
        &self,
        console: &mut Console,
        round: &mut Round,
        calculator: &Calculator<T>,
    ) -> Result<bool, Stop> {
        let won = console.ask(&T::prompt(calculator), |line| {
            Ok(round.answer(calculator, &T::read_answer(line)?)?)
        })?;
        if won.is_some() {
            console.say_in(GOOD, "Correct answer");
        } else {
            console.say("Incorrect answer");
            console.say(format!("You did not win any {}", words::noun(&self.prizes)));
            console.hint(format!("The right answer was {}.", calculator.result()));
        }
        Ok(won.is_some())
    }
}

impl Game for HopNWin {
    fn kind(&self) -> GameKind {
        GameKind::Hop
    }

    fn intro(&self) -> GameIntro {
        let noun = words::noun(&self.prizes);
        GameIntro {
            pitch: format!("Hop five times and fill your bucket with {noun}s."),
            rules: words::rules(&self.prizes),
        }
    }

    fn restock(&mut self, offers: &[Offer]) -> Result<(), PrizesError> {
        let is_sold_out = offers.iter().all(|offer| offer.is_sold_out);
        let in_play = offers
            .iter()
            .filter(|offer| is_sold_out || !offer.is_sold_out);
        let prizes = in_play.map(|offer| offer.prize).cycle().take(TILES.into());
        let toy = |prize: StaticPrize| SoftToy::new(prize.name(), prize.grams());
        self.carpet = TileCarpet::new(prizes.clone().map(toy))?;
        (self.prizes, self.is_sold_out) = (prizes.collect(), is_sold_out);
        Ok(())
    }

    fn play(&mut self, console: &mut Console, recorder: &mut dyn Recorder) -> Result<(), Stop> {
        self.play_as(console, &Name::anonymous(), recorder)
    }

    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        console.hint(format!("Hello, {name}!"));
        self.play_as(console, name, recorder)
    }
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
            let offers: Vec<Offer> = standard_toys().into_iter().map(Offer::in_stock).collect();
            let mut game = HopNWin::new(&offers, Luck { script, rng: SeededRng::new(0), difficulty: Difficulty::Normal }).unwrap();
            let (output, ended) = played(settings, &input, |console| game.play(console, &mut Vec::new()));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            prop_assert_eq!(output.contains("Game is ready"), output.contains("Game Over"));
            assert_only_text(&output);
        }
    }
}
