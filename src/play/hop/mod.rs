//! Hop-n-Win: five hops along the carpet, and the questions on its odd tiles.

pub mod luck;
mod question;
mod scenes;
pub mod script;
mod words;

use std::sync::LazyLock;

use super::name::Name;
use super::round::{GameKind, Recorder, RoundResult};
use super::scenes::{Ending, Entrance, prize_card};
use super::turns::{self, Turns};
use super::{Game, GameIntro, Offer, PrizesError};
use crate::console::{self, Console, Prompt, Stop, Tone};
use crate::hop::{Calculator, HOPS, Hop, Round, TILES, Tile, TileCarpet};
use crate::picture::Scene;
use crate::prize::{SoftToy, StaticPrize};
use crate::rng::Seed;
use crate::text;
use luck::{Difficulty, Luck};
use question::{Question, QuestionKind};
use scenes::{Asked, Carpet, Motion, QuestionCard};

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
    Tile::all().map(|tile| -> StaticPrize { CARPET.toy(tile) }).collect()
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

    /// One game, for a player who has a name or needs none.
    pub fn play_as(
        &mut self,
        console: &mut Console,
        name: Option<&Name>,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let tiles = self.carpet.clone();
        let mut round = Round::new(&tiles);
        let mut carpet = Carpet {
            prizes: self.prizes.clone(),
            bucket: Vec::new(),
            hops_left: HOPS,
            hopper: None,
            motion: Motion::Rest,
        };
        console.set_help(words::rules(&self.prizes));
        console.show(carpet.clone());
        if self.is_sold_out {
            console
                .notice(Tone::Plain, "All the prizes have gone, so this game is for points only.");
        }
        console.await_enter(&Prompt::hit_enter("Hit enter to initialize the game", "Start"))?;
        console.say("Game is ready");
        console.instruct(words::tiles(&self.prizes));
        super::mention_status(console);

        // What is in the bucket stands even if the game is cut short.
        let ended = self.hop(console, &mut round, &mut carpet);
        recorder.record(RoundResult {
            game: GameKind::Hop,
            name: name.cloned().unwrap_or_else(Name::anonymous),
            points: round.bucket().iter().map(|_| 1).sum(),
            won: round.bucket().iter().map(SoftToy::to_string).collect(),
            finished: round.is_over(),
        });
        console.say_in(Tone::Strong, "Game Over");
        console.say(words::summary(&self.prizes));
        console.say(text::listed(round.bucket(), "None"));
        console.show(Ending {
            game: GameKind::Hop,
            name: name.map(Name::to_string),
            prizes: carpet
                .bucket
                .into_iter()
                .map(|prize| prize_card(prize, self.is_sold_out))
                .collect(),
            points: None,
        });
        ended
    }

    /// The five hops.
    fn hop(
        &mut self,
        console: &mut Console,
        round: &mut Round,
        carpet: &mut Carpet,
    ) -> Result<(), Stop> {
        for ordinal in ORDINALS {
            let prompt = Prompt::hit_enter(format!("Hit enter for your {ordinal} hop"), "HOP!");
            let (landing, hop) = console.ask(&prompt, |line| {
                console::enter(line)?;
                let landing = self.luck.landing();
                Ok((landing, round.hop(landing)?))
            })?;
            (carpet.hopper, carpet.hops_left) = (Some(landing), round.hops_left());
            console.show(carpet.moving(Motion::Hop));
            let (Hop::Won(tile, _) | Hop::Question(tile)) = hop else {
                console.say(
                    "You are too energetic and zoomed past all the tiles. Muddy Puddle Splash!",
                );
                continue;
            };
            console.say(format!("You landed on tile {tile}"));

            let prize = self.prizes[usize::from(tile.number() - 1)];
            if hop == Hop::Question(tile) && !self.ask_question(console, round, carpet, prize)? {
                console.show(carpet.clone());
                continue;
            }
            console.say_in(Tone::Good, words::won(prize));
            carpet.bucket.push(prize);
            console.show(carpet.moving(Motion::Win));
        }
        Ok(())
    }

    /// Returns whether the answer was right.
    fn ask_question(
        &mut self,
        console: &mut Console,
        round: &mut Round,
        carpet: &Carpet,
        prize: StaticPrize,
    ) -> Result<bool, Stop> {
        let card = QuestionCard {
            prize,
            asked: Asked::Kind,
            correction: None,
            status: carpet.status().unwrap_or_default(),
        };
        console.hint(words::at_stake(prize));
        console.show(card.clone());
        let correction = match console.ask(&QuestionKind::prompt(), |line| Ok(line.parse()?))? {
            QuestionKind::Integers => judge(console, round, &self.luck.division(), card)?,
            QuestionKind::Strings => judge(console, round, &self.luck.concatenation(), card)?,
        };
        let Some((answer, card)) = correction else {
            console.say_in(Tone::Good, "Correct answer");
            return Ok(true);
        };
        console.say("Incorrect answer");
        console.say(format!("You did not win any {}", words::noun(&self.prizes)));
        console.notice(Tone::Plain, format!("The right answer was {answer}."));
        console.show(QuestionCard { correction: Some(answer), ..card });
        Ok(false)
    }
}

/// Asks a question of either kind. After a wrong answer it returns the right one, and the scene.
fn judge<T: Question>(
    console: &mut Console,
    round: &mut Round,
    calculator: &Calculator<T>,
    mut card: QuestionCard,
) -> Result<Option<(String, QuestionCard)>, Stop> {
    card.asked = T::asked(calculator);
    card.status = format!("{} The question: {}", card.status, T::spoken(calculator));
    console.show(card.clone());
    let won = console.ask(&T::prompt(calculator), |line| {
        Ok(round.answer(calculator, &T::read_answer(line)?)?)
    })?;
    Ok(won.is_none().then(|| (calculator.result().to_string(), card)))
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
        let in_play = offers.iter().filter(|offer| is_sold_out || !offer.is_sold_out);
        let prizes = in_play.map(|offer| offer.prize).cycle().take(TILES.into());
        let toy = |prize: StaticPrize| SoftToy::new(prize.name(), prize.grams());
        self.carpet = TileCarpet::new(prizes.clone().map(toy))?;
        (self.prizes, self.is_sold_out) = (prizes.collect(), is_sold_out);
        Ok(())
    }

    fn set_easy(&mut self, is_easy: bool) {
        self.luck.difficulty = if is_easy { Difficulty::Easy } else { Difficulty::Normal };
    }

    fn ask_players(&self, console: &mut Console) -> Result<Turns, Stop> {
        console.show(Entrance(GameKind::Hop));
        turns::ask_name(console)
    }

    fn play(
        &mut self,
        console: &mut Console,
        turns: &Turns,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        for name in &turns.names {
            self.play_round(console, name, recorder)?;
        }
        Ok(())
    }

    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        console.hint(format!("Hello, {name}!"));
        self.play_as(console, Some(name), recorder)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::testing::{any_settings, assert_only_text, played};
    use crate::rng::SeededRng;
    use crate::testing::{damaged, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_game_cleanly(settings in any_settings(), input in damaged(include_bytes!("../../../tests/samples/hop.in"))) {
            let script = include_str!("../../../tests/samples/hop.script").parse().unwrap();
            let offers: Vec<Offer> = standard_toys().into_iter().map(Offer::in_stock).collect();
            let mut game = HopNWin::new(&offers, Luck { script, rng: SeededRng::new(0), difficulty: Difficulty::Normal }).unwrap();
            let (output, ended) = played(settings, &input, |console| game.play_as(console, None, &mut Vec::new()));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            prop_assert_eq!(output.contains("Game is ready"), output.contains("Game Over"));
            assert_only_text(&output);
        }
    }
}
