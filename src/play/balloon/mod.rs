//! Balloon Buster: a run of turns, each a shooting round or a bonus round.

mod bonus;
mod deal;
mod player;
mod scenes;
mod words;

use std::collections::HashMap;

use super::name::{Name, NameKey};
use super::ranking::{self, Ranking};
use super::round::{GameKind, Recorder};
use super::scenes::{Entrance, Podium};
use super::turns::{self, Turns};
use super::{Game, GameIntro, Offer, PrizesError};
use crate::balloon::{
    BalloonBoard, BonusRound, Coordinate, Floor, Guess, Round, SHOTS, Shot, WishList,
};
use crate::console::{Blank, Console, Stop, Tone};
use crate::picture::Card;
use crate::rng::{Seed, SeededRng};
use crate::text::{self, unicode};
pub use deal::BoardFile;
use deal::{BoardPrizes, Deal, Dealer};
use player::{Mark, Player};
use scenes::{Board, Opened, Parcel, Reveal, Wishes};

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
        Ok(Self { dealer, floor, bonus, rng })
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
        turns: &Turns,
        players: &mut Vec<Player>,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let mut returning: HashMap<NameKey, usize> = HashMap::new();
        for name in &turns.names {
            console.say_in(Tone::Strong, format!("–{name} started playing–"));
            if let Some(&index) = returning.get(&name.key()) {
                let player = &mut players[index];
                match self.bonus {
                    Bonus::Told => bonus::tell(console, &player.wins),
                    Bonus::Played => bonus::play(console, player, recorder)?,
                }
                continue;
            }

            returning.insert(name.key(), players.len());
            let mut player = Player::new(name.clone(), players);
            // What was won stands even if the round is cut short.
            let mut ended = self.shoot(console, deal, &mut player);
            recorder.record(player.result());
            summarize(console, &player);
            console.show(player.ending());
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
        let wishes = self.ask_wishes(console, &deal.prizes, player)?;
        player.wishes = wishes.prizes().to_vec();
        player.sold_out.clone_from(&deal.prizes.sold_out);
        let mut round = Round::new(&deal.board, wishes, self.floor);
        let (catalogue, is_guided) = (&deal.prizes.catalogue, console.is_guided());
        let board = |player: &Player, shot_from| Board { player: player.clone(), shot_from };
        console.show(board(player, None));
        super::mention_status(console);

        for _ in 0..SHOTS {
            let points_before = round.points();
            let (balloon, shot) = console.ask(&words::shot(), |line| {
                let balloon = words::read_coordinate(line, is_guided)?;
                Ok((balloon, round.shoot(balloon)?))
            })?;
            player.update(
                &round,
                balloon,
                if shot == Shot::Empty { Mark::Empty } else { Mark::Guessing },
            );
            console.show(board(player, Some(points_before)));
            if shot == Shot::Empty {
                console.say("Sorry, no prize here");
                console.say(format!("{} points", round.points()));
                console.instruct(words::HALVED);
                continue;
            }

            console.show(Parcel { player: player.clone(), opened: None });
            let guess = console.ask(&words::guess(&player.wishes), |line| {
                Ok(round.guess(words::read_guess(line, &player.wishes, catalogue)?)?)
            })?;
            let (Guess::Right(prize) | Guess::Wrong(prize)) = guess;
            let is_guessed = guess == Guess::Right(prize);
            player.update(&round, balloon, if is_guessed { Mark::Won } else { Mark::Missed });
            if is_guessed {
                console.say_in(Tone::Good, format!("You won {prize}"));
            } else {
                console.say(format!("Sorry, you guessed wrong, it was {prize}"));
            }
            console.say(format!("{} points", round.points()));
            if !is_guessed {
                console.instruct(words::PENALTY);
            }
            let opened = Some(Opened { prize: Card::of(prize), is_guessed, points_before });
            console.show(Parcel { player: player.clone(), opened });
            console.show(board(player, None));
        }
        Ok(())
    }

    fn ask_wishes(
        &mut self,
        console: &mut Console,
        prizes: &BoardPrizes,
        player: &Player,
    ) -> Result<WishList, Stop> {
        let catalogue = &prizes.catalogue;
        console.show(Wishes { player: player.clone(), prizes: prizes.clone() });
        console.instruct("The prizes, with their weights and what a right guess does:");
        for line in words::catalogue(prizes) {
            console.instruct(line);
        }
        if let Some(notice) = words::points_only(prizes) {
            console.notice(Tone::Plain, notice);
        }
        let blank = if console.is_guided() { Blank::Taken } else { Blank::Skipped };
        let prompt = words::wish_list(catalogue).blank(blank);
        let wishes = console.ask(&prompt, |line| match line {
            "" => Ok(catalogue.random_wishes(&mut self.rng)?),
            _ => Ok(unicode::parse_either_form(line, |line| catalogue.wish_list(line))?),
        })?;
        console.hint(words::numbered(wishes.prizes()));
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
        GameIntro { pitch: words::PITCH.to_owned(), rules: words::rules(&self.dealer.prizes) }
    }

    fn restock(&mut self, offers: &[Offer]) -> Result<(), PrizesError> {
        if self.dealer.offers != offers {
            self.dealer = Dealer::new(offers, self.dealer.file.clone())?;
        }
        Ok(())
    }

    fn ask_players(&self, console: &mut Console) -> Result<Turns, Stop> {
        console.show(Entrance(GameKind::Balloon));
        turns::ask(console)
    }

    fn play(
        &mut self,
        console: &mut Console,
        turns: &Turns,
        recorder: &mut dyn Recorder,
    ) -> Result<(), Stop> {
        let deal = self.deal(console);
        let mut players: Vec<Player> = Vec::new();
        let ended = self.take_turns(console, &deal, turns, &mut players, recorder);
        if !players.is_empty() && matches!(ended, Ok(()) | Err(Stop::Quit)) {
            reveal(console, &deal, &players);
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
        console.say_in(Tone::Strong, format!("–{name} started playing–"));
        let mut player = Player::new(name.clone(), &[]);
        let mut ended = self.shoot(console, &deal, &mut player);
        recorder.record(player.result());
        console.show(player.ending());
        if player.has_finished && !player.wins.is_empty() {
            ended = bonus::offer(console, &mut player, recorder);
        }
        if player.has_finished && self.dealer.file.is_none() {
            reveal(console, &deal, std::slice::from_ref(&player));
        }
        summarize(console, &player);
        ended
    }
}

fn summarize(console: &mut Console, player: &Player) {
    let Player { name, points, best, .. } = player;
    if !player.shots.is_empty() {
        let best = text::counted(*best, "point");
        console.hint(format!("At your best you had {best}, and you ended on {points}."));
    }
    let prizes = player.prizes_in_words();
    console.say_in(Tone::Strong, format!("–Summary of {name}–"));
    console.say(format!("You have won {prizes}. Total points won = {points}"));
}

fn reveal(console: &mut Console, Deal { board, prizes }: &Deal, players: &[Player]) {
    let prizes = prizes.catalogue.prizes().to_vec();
    let hidden = Coordinate::all().filter_map(|at| {
        let hidden = board.prize_at(at)?;
        Some((at, prizes.iter().position(|&prize| prize == hidden)?))
    });
    console.show(Reveal {
        hidden: hidden.collect(),
        ending: players.first().filter(|_| players.len() == 1).map(Player::ending),
        prizes,
    });
}

fn rank(console: &mut Console, players: &[Player]) {
    let mut ranking = Ranking::default();
    for player in players {
        ranking.add(player.name.as_str(), player.result().score());
    }
    let mut places: Vec<_> = ranking.places(|_, _| false).collect();
    ranking::earliest_first(&mut places);
    console.hint("Ranking:");
    for place in &places {
        console.hint(place.line(GameKind::Balloon.scoring()));
    }
    console.show(Podium(GameKind::Balloon, places));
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
            let (output, ended) = played(settings, &input, |console| {
                let turns = game.ask_players(console)?;
                game.play(console, &turns, &mut Vec::new())
            });
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            assert_only_text(&output);
        }
    }
}
