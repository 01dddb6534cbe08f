//! Hop-n-Win: five hops along the carpet, and the questions on its odd tiles.

mod generator;
mod question;
mod scenes;
pub mod script;
mod words;

use super::name::Name;
use super::round::{GameKind, Recorder, RoundKind, RoundResult};
use super::scenes::{Ending, prize_card};
use super::{Game, GameIntro, Offer, PrizesError, Setup};
use crate::console::{Console, Prompt, QuitButton, Stop, Tone, enter};
use crate::hop::{Calculator, HOPS, Hop, Round, TILES, Tile, TileCarpet};
use crate::picture::{Card, Scene};
use crate::prize::Prize;
use crate::rng::{Seed, SeededRng};
use crate::text;
use generator::Generator;
use question::{Question, QuestionKind};
use scenes::{Answer, Carpet, Kinds, Moment, QuestionCard};
use script::Script;

const ORDINALS: [&str; HOPS] = ["first", "second", "third", "fourth", "fifth"];

/// The twenty standard toys, in the order of their tiles.
pub fn standard_toys() -> Vec<Box<dyn Prize>> {
    let carpet = TileCarpet::default();
    Tile::all().map(|tile| -> Box<dyn Prize> { Box::new(carpet.toy(tile).clone()) }).collect()
}

#[derive(Debug)]
pub struct HopNWin(Generator);

impl HopNWin {
    pub fn new(script: Script, rng: SeededRng) -> Self {
        Self(Generator { script, rng })
    }
}

impl Game for HopNWin {
    fn kind(&self) -> GameKind {
        GameKind::Hop
    }

    fn intro(&self, offers: &[Offer]) -> Result<GameIntro, PrizesError> {
        Ok(words::intro(&lay_out(offers)?))
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.0.rng.seed_if_drawn()
    }

    fn play(
        &mut self,
        console: &mut Console,
        Setup { offers, turns, is_easy }: &Setup,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let (carpet, name) = (lay_out(offers)?, turns.names.first());
        let is_sold_out = offers.iter().all(|offer| offer.is_sold_out);
        let mut round = Round::new(&carpet);
        if let Some(name) = name {
            console.hint(format!("Hello, {name}!"));
        }
        let help = words::help(&carpet);
        console.show(help.steps.clone());
        console.set_game_help(help);
        if is_sold_out {
            console
                .notice(Tone::Plain, "All the prizes have gone, so this game is for points only.");
        }
        let start = Prompt::hit_enter("Hit enter to initialize the game", "Start");
        console.ask(&start, enter).inspect_err(|_| console.show(ending(Vec::new())))?;
        console.show(Carpet::of(&round, Moment::Start));
        console.say("Game is ready");
        console.instruct(words::tiles(&carpet));

        // What is in the bucket stands even if the game is cut short.
        let name = name.cloned().unwrap_or_else(Name::anonymous);
        let ended = take_hops(console, &mut round, &mut self.0, *is_easy, &name, recorder);
        let bucket = || round.bucket().iter().map(Box::as_ref);
        console.clear_strip();
        console.say_in(Tone::Strong, "Game Over");
        console.say(words::summary(&carpet));
        console.say(text::listed(bucket(), "None"));
        console.show(ending(bucket().map(|prize| prize_card(prize, is_sold_out)).collect()));
        ended
    }
}

/// A carpet of what is in stock or, if that is nothing, of what has sold out.
fn lay_out(offers: &[Offer]) -> Result<TileCarpet<Box<dyn Prize>>, PrizesError> {
    let has_stock = offers.iter().any(|offer| !offer.is_sold_out);
    let in_play = offers.iter().filter(|offer| !(has_stock && offer.is_sold_out));
    Ok(TileCarpet::new(in_play.take(TILES.into()).map(|offer| offer.prize.clone()))?)
}

fn take_hops(
    console: &mut Console,
    round: &mut Round<Box<dyn Prize>>,
    generator: &mut Generator,
    is_easy: bool,
    name: &Name,
    recorder: &mut dyn Recorder,
) -> Result<(), Stop> {
    for ordinal in ORDINALS {
        let prompt = Prompt::hit_enter(format!("Hit enter for your {ordinal} hop"), "HOP!")
            .quit(QuitButton::AsksFirst);
        let hop = console.ask(&prompt, |line| {
            enter(line)?;
            Ok(round.hop(generator.landing())?)
        })?;
        console.show(Carpet::of(round, Moment::Hop));
        let (Hop::Won(tile, _) | Hop::Question(tile)) = hop else {
            recorder.record(console, result(round, name))?;
            console
                .say("You are too energetic and zoomed past all the tiles. Muddy Puddle Splash!");
            console.show(Carpet::of(round, Moment::Splash));
            continue;
        };
        console.say(format!("You landed on tile {tile}"));
        let won = match hop {
            Hop::Won(_, prize) => Some(prize),
            _ => ask_question(console, round, generator, is_easy, tile)?,
        };
        recorder.record(console, result(round, name))?;
        if let Some(prize) = &won {
            console.say_in(Tone::Good, words::won(prize.as_ref()));
        }
        console.show(Carpet::of(round, if won.is_some() { Moment::Win } else { Moment::Miss }));
    }
    Ok(())
}

fn ending(prizes: Vec<Card>) -> Ending {
    Ending { game: GameKind::Hop, prizes, standing: None, remark: None, is_moving: true }
}

fn result(round: &Round<Box<dyn Prize>>, name: &Name) -> RoundResult {
    RoundResult {
        kind: RoundKind::Game(GameKind::Hop),
        name: name.clone(),
        points: round.bucket().iter().map(|_| 1).sum(),
        won: round.bucket().to_vec(),
        finished: round.is_over(),
    }
}

/// Asks a tile's question, and returns the tile's prize if the answer was right.
fn ask_question(
    console: &mut Console,
    round: &mut Round<Box<dyn Prize>>,
    generator: &mut Generator,
    is_easy: bool,
    tile: Tile,
) -> Result<Option<Box<dyn Prize>>, Stop> {
    let prize = round.carpet().toy(tile).as_ref();
    let status = Carpet::of(round, Moment::Hop).status().unwrap_or_default();
    let kinds = Kinds {
        prize: Card::of(prize),
        is_easy: is_easy && generator.is_next_division_in_tables(),
        status,
    };
    console.hint(words::at_stake(prize));
    console.show(kinds.clone());
    match console.ask(&QuestionKind::prompt(), |line| Ok(line.parse()?))? {
        QuestionKind::Integers => judge(console, round, &generator.division(is_easy), kinds),
        QuestionKind::Strings => judge(console, round, &generator.concatenation(), kinds),
    }
}

/// Asks a question of either kind, and says how that went.
fn judge<T: Question>(
    console: &mut Console,
    round: &mut Round<Box<dyn Prize>>,
    calculator: &Calculator<T>,
    Kinds { prize, is_easy, status }: Kinds,
) -> Result<Option<Box<dyn Prize>>, Stop> {
    let asked = T::asked(calculator, is_easy);
    let status = format!("{status} The question: {}", T::spoken(calculator));
    console.show(QuestionCard { prize: prize.clone(), asked: asked.clone(), status });
    let (said, won) = console.ask(&T::prompt(calculator), |line| {
        let said = T::read_answer(line)?;
        let won = round.answer(calculator, &said)?;
        Ok((said.to_string(), won))
    })?;
    let right = calculator.result().to_string();
    if won.is_some() {
        console.say_in(Tone::Good, "Correct answer");
    } else {
        console.say("Incorrect answer");
        // The bucket may well be full of prizes.
        console
            .say_in(Tone::Unseen, format!("You did not win any {}", words::noun(round.carpet())));
        console.notice(Tone::Plain, format!("The right answer was {right}."));
    }
    if words::differs_only_in_case(&said, &right) {
        console.hint(words::ONLY_CAPITALS);
    }
    let wrong = won.is_none().then(|| console.masked(&said));
    console.show(Answer { prize, asked, right, wrong });
    Ok(won)
}
