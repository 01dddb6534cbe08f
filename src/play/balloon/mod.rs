//! Balloon Buster: a run of turns, each a shooting round or a bonus round.

mod bonus;
mod deal;
mod draw;
mod player;
mod turns;
mod words;

use std::collections::HashMap;

use super::name::{Name, NameKey};
use super::ranking::Ranking;
use super::round::{GameKind, Recorder};
use super::{Game, GameIntro, Offer, PrizesError};
use crate::balloon::{BalloonBoard, BonusRound, Floor, Guess, Round, SHOTS, Shot, WishList};
use crate::console::drawing::{BOLD, GOOD};
use crate::console::{Console, Stop};
use crate::rng::{Seed, SeededRng};
use crate::text::{self, unicode};
pub use deal::BoardFile;
use deal::{BoardPrizes, Deal, Dealer};
use player::{Mark, Player};
use turns::Turns;

/// What a returning player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// The best order is told.
    Told,
    /// They try to find it first.
    Played,
}

#[derive(Debug)]
pub struct BalloonBuster {
    dealer: Dealer,
    floor: Floor,
    bonus: Bonus,
    rng: SeededRng,
}

impl BalloonBuster {
    pub fn new(
        offers: &[Offer],
        board: Option<BoardFile>,
        floor: Floor,
        bonus: Bonus,
        rng: SeededRng,
    ) -> Result<Self, PrizesError> {
        let dealer = Dealer::new(offers, board)?;
        Ok(Self {
            dealer,
            floor,
            bonus,
            rng,
        })
    }

    pub fn next_board(&mut self) -> BalloonBoard {
        self.dealer.deal(&mut self.rng).board
    }

    /// The seed that replays the game, if chance has had a part in it.
    pub fn replay_seed(&self) -> Option<Seed> {
        self.rng.seed_if_drawn()
    }

    /// A name's first turn is a shooting round, and each later one a bonus round.
    fn take_turns(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        turns: Turns,
        players: &mut Vec<Player>,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let mut returning: HashMap<NameKey, usize> = HashMap::new();
        for name in turns.names {
            console.say_in(BOLD, format!("–{name} started playing–"));
            if let Some(&index) = returning.get(&name.key()) {
                let player = &mut players[index];
                match self.bonus {
                    Bonus::Told => bonus::tell(console, player),
                    Bonus::Played => bonus::play(console, player, recorder)?,
                }
                continue;
            }

            returning.insert(name.key(), players.len());
            let mut player = Player::new(name);
            // What was won stands even if the round is cut short.
            let mut ended = self.shoot(console, deal, &mut player);
            recorder.record(player.result());
            summarize(console, &player);
            if player.has_finished {
                if turns.offers_bonus && BonusRound::new(&player.wins).is_puzzle() {
                    ended = bonus::offer(console, &mut player, recorder);
                }
                players.push(player);
            }
            ended?;
        }
        Ok(())
    }

    /// A wish list and ten shots.
    fn shoot(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        player: &mut Player,
    ) -> Result<(), Stop> {
        let (prizes, is_guided) = (&deal.prizes, console.is_guided());
        let wishes = self.ask_wishes(console, prizes, &player.name)?;
        player.wishes = wishes.prizes().to_vec();
        let mut round = Round::new(&deal.board, wishes, self.floor);
        console.draw(|scale| draw::shooting(player, prizes, scale));

        for _ in 0..SHOTS {
            let before = round.points();
            let (balloon, shot) = console.ask(&words::shot(player), |line| {
                let balloon = words::read_coordinate(line, is_guided)?;
                Ok((balloon, round.shoot(balloon)?))
            })?;
            let (mark, why) = if shot == Shot::Empty {
                console.say("Sorry, no prize here");
                (Mark::Empty, words::halved(before, round.points()))
            } else {
                player.update(&round, balloon, Mark::Guessing);
                console.draw(|scale| draw::shooting(player, prizes, scale));
                console.hint("Pop! That balloon hides a prize. Could it be one of your wishes?");
                let (wish, guess) = console.ask(&words::guess(&player.wishes), |line| {
                    let wish = words::read_guess(line, &player.wishes, &prizes.catalogue)?;
                    Ok((wish, round.guess(wish)?))
                })?;
                match guess {
                    Guess::Right(prize) => {
                        console.cheer(format!("It is the {prize}!"));
                        console.say_in(GOOD, format!("You won {prize}"));
                        (Mark::Won, words::rewarded(prize, before, round.points()))
                    }
                    Guess::Wrong(prize) => {
                        console.say(format!("Sorry, you guessed wrong, it was {prize}"));
                        (
                            Mark::Missed,
                            words::penalised(wish, prize, before, round.points()),
                        )
                    }
                }
            };
            player.update(&round, balloon, mark);
            console.draw(|scale| draw::shooting(player, prizes, scale));
            console.say(format!("{} points", round.points()));
            console.detail(why);
        }
        Ok(())
    }

    fn ask_wishes(
        &mut self,
        console: &mut Console,
        prizes: &BoardPrizes,
        name: &Name,
    ) -> Result<WishList, Stop> {
        let catalogue = &prizes.catalogue;
        console.draw(|scale| draw::entrance(Some(name), prizes, scale));
        console.caption("The prizes, with their weights and what a right guess does:");
        for line in words::catalogue(prizes) {
            console.caption(line);
        }
        if !draw::shows_whole_names(catalogue) {
            console.tip(format!(
                "In full: {}.",
                text::listed(catalogue.prizes(), "")
            ));
        }
        if let Some(notice) = words::points_only(prizes) {
            console.hint(notice);
        }
        let prompt = words::wish_list(catalogue).taking_blank(console.is_guided());
        let wishes = console.ask(&prompt, |line| match line {
            "" => Ok(catalogue.random_wishes(&mut self.rng)?),
            _ => Ok(unicode::parse_either_form(line, |line| {
                catalogue.wish_list(line)
            })?),
        })?;
        console.caption(format!(
            "Your wish list: {}.",
            words::numbered(wishes.prizes())
        ));
        Ok(wishes)
    }

    fn deal(&mut self, console: &mut Console) -> Deal {
        let deal = self.dealer.deal(&mut self.rng);
        console.set_help(words::rules(&deal.prizes));
        deal
    }
}

impl Game for BalloonBuster {
    fn kind(&self) -> GameKind {
        GameKind::Balloon
    }

    fn intro(&self) -> GameIntro {
        GameIntro {
            pitch: words::PITCH.to_owned(),
            rules: words::rules(&self.dealer.prizes),
        }
    }

    fn restock(&mut self, offers: &[Offer]) -> Result<(), PrizesError> {
        if self.dealer.offers != offers {
            self.dealer = Dealer::new(offers, self.dealer.file.clone())?;
        }
        Ok(())
    }

    fn play(&mut self, console: &mut Console, recorder: &mut dyn Recorder) -> Result<(), Stop> {
        let deal = self.deal(console);
        console.draw(|scale| draw::entrance(None, &deal.prizes, scale));
        let turns = turns::ask(console)?;
        let mut players: Vec<Player> = Vec::new();
        let ended = self.take_turns(console, &deal, turns, &mut players, recorder);
        if !players.is_empty() && matches!(ended, Ok(()) | Err(Stop::Quit)) {
            reveal(console, &deal);
        }
        if players.len() > 1 {
            rank(console, &players);
        }
        ended
    }

    /// Each round has a board of its own, or onlookers would learn where the prizes are.
    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let deal = self.deal(console);
        console.say_in(BOLD, format!("–{name} started playing–"));
        let mut player = Player::new(name.clone());
        let mut ended = self.shoot(console, &deal, &mut player);
        recorder.record(player.result());
        if player.has_finished && !player.wins.is_empty() {
            ended = bonus::offer(console, &mut player, recorder);
        }
        if player.has_finished && self.dealer.file.is_none() {
            reveal(console, &deal);
        }
        summarize(console, &player);
        ended
    }
}

fn summarize(console: &mut Console, player: &Player) {
    let Player {
        name, points, best, ..
    } = player;
    if !player.shots.is_empty() {
        let best = text::counted(*best, "point");
        console.hint(format!(
            "At your best you had {best}, and you ended on {points}."
        ));
    }
    let prizes = text::listed(player.result().won, "nothing");
    console.say_in(BOLD, format!("–Summary of {name}–"));
    console.say(format!(
        "You have won {prizes}. Total points won = {points}"
    ));
}

fn reveal(console: &mut Console, deal: &Deal) {
    console.draw(|scale| draw::revealed(deal, scale));
    for row in words::revealed(&deal.board) {
        console.caption(row);
    }
}

fn rank(console: &mut Console, players: &[Player]) {
    let mut ranking = Ranking::default();
    for player in players {
        ranking.add(player.name.as_str(), player.result().score());
    }
    console.hint_in(BOLD, "Ranking:");
    for place in ranking.places(|_, _| false) {
        console.hint(place.line(GameKind::Balloon));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::console::testing::{any_settings, assert_only_text, played};
    use crate::testing::{damaged, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_run_cleanly(
            settings in any_settings(),
            bonus in proptest::sample::select(&[Bonus::Told, Bonus::Played]),
            input in damaged(&[&include_bytes!("../../../tests/samples/balloon.in")[..], b"3 3\n1 9\n4 4\n"].concat()),
        ) {
            let file = BoardFile { name: String::new(), text: include_str!("../../../tests/samples/balloon.board").to_owned() };
            let mut game = BalloonBuster::new(&CATALOGUE.map(Offer::in_stock), Some(file), Floor::None, bonus, SeededRng::new(0)).unwrap();
            let (output, ended) = played(settings, &input, |console| game.play(console, &mut Vec::new()));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            assert_only_text(&output);
        }
    }
}
