//! The dialogue of Balloon Buster: a run of turns, each a shooting round or a bonus round.

mod bonus;
mod deal;
mod draw;
mod guide;
mod shooting;
mod turns;

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Game, GameIntro, Offer, PrizesError, Recorder};
use crate::balloon::{BalloonBoard, BonusRound, Floor};
use crate::console::drawing::BOLD;
use crate::console::{Console, Stop};
use crate::rng::{Seed, SeededRng};
use crate::stall::scores::{GameKind, Name, NameKey, Score};
pub use deal::BoardFile;
use deal::{Deal, Dealer};
use shooting::Winnings;

/// What a returning player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    Told,
    Played,
}

/// What shooting rounds are played with.
#[derive(Debug)]
pub struct BalloonSetup {
    board_file: Option<BoardFile>,
    floor: Floor,
    bonus: Bonus,
    rng: SeededRng,
    /// What the dealer was made from.
    offers: Option<Vec<Offer>>,
    dealer: Dealer,
}

struct Player {
    name: Name,
    winnings: Winnings,
    has_tried_bonus: bool,
}

impl BalloonSetup {
    /// A `board_file` is read when the prizes are set.
    pub fn new(board_file: Option<BoardFile>, floor: Floor, bonus: Bonus, rng: SeededRng) -> Self {
        Self {
            board_file,
            floor,
            bonus,
            rng,
            offers: None,
            dealer: Dealer::standard(),
        }
    }

    pub fn next_board(&mut self) -> BalloonBoard {
        self.dealer.deal(&mut self.rng).board
    }

    fn deal(&mut self, console: &mut Console) -> Deal {
        let deal = self.dealer.deal(&mut self.rng);
        console.set_help(guide::rules(&deal.prizes));
        deal
    }

    fn shoot(
        &mut self,
        console: &mut Console,
        deal: &Deal,
        name: &Name,
        record: Recorder,
    ) -> (Winnings, Result<(), Stop>) {
        shooting::play(console, deal, self.floor, &mut self.rng, name, record)
    }

    fn return_for_bonus(
        &self,
        console: &mut Console,
        name: &Name,
        player: &mut Player,
        record: Recorder,
    ) -> Result<(), Stop> {
        let wins = &player.winnings.wins;
        // A later try could be copied from the answer.
        let is_first_try = !std::mem::replace(&mut player.has_tried_bonus, true);
        match self.bonus {
            Bonus::Played if is_first_try => bonus::play(console, name, wins, record),
            Bonus::Played => bonus::play(console, name, wins, &mut drop),
            Bonus::Told => {
                bonus::tell(console, name, wins);
                Ok(())
            }
        }
    }
}

impl Game for BalloonSetup {
    fn kind(&self) -> GameKind {
        GameKind::Balloon
    }

    fn intro(&self) -> GameIntro {
        GameIntro {
            pitch: guide::PITCH.to_owned(),
            rules: guide::rules(&self.dealer.prizes),
        }
    }

    fn set_prizes(&mut self, offers: &[Offer]) -> Result<(), PrizesError> {
        if self.offers.as_deref() != Some(offers) {
            self.dealer = Dealer::new(offers, self.board_file.as_ref())?;
            self.offers = Some(offers.to_vec());
        }
        Ok(())
    }

    fn play(&mut self, console: &mut Console, record: Recorder) -> Result<(), Stop> {
        let deal = self.deal(console);
        console.draw(|scale| draw::entrance(None, &deal.prizes, scale));
        let lineup = turns::ask(console)?;

        let mut players: Vec<Player> = Vec::new();
        let mut seats: HashMap<NameKey, usize> = HashMap::new();
        let ended = lineup.names.into_iter().try_for_each(|name| {
            let seat = *seats.entry(name.key()).or_insert(players.len());
            open_turn(console, &name);
            if let Some(player) = players.get_mut(seat) {
                return self.return_for_bonus(console, &name, player, record);
            }
            let (winnings, ended) = self.shoot(console, &deal, &name, record);
            shooting::summarize(console, &name, &winnings);
            ended?;
            let mut ended = Ok(());
            if lineup.offers_bonus && BonusRound::new(&winnings.wins).is_puzzle() {
                ended = bonus::offer(console, &name, &winnings.wins, record);
            }
            players.push(Player {
                name,
                winnings,
                has_tried_bonus: false,
            });
            ended
        });
        if !players.is_empty() && matches!(ended, Ok(()) | Err(Stop::Quit)) {
            reveal(console, &deal);
        }
        if players.len() > 1 {
            rank(console, players);
        }
        ended
    }

    /// Each round has a board of its own, or onlookers would learn where the prizes are.
    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        record: Recorder,
    ) -> Result<(), Stop> {
        let deal = self.deal(console);
        open_turn(console, name);
        let (winnings, mut ended) = self.shoot(console, &deal, name, record);
        if ended.is_ok() {
            if !winnings.wins.is_empty() {
                ended = bonus::offer(console, name, &winnings.wins, record);
            }
            if self.board_file.is_none() {
                reveal(console, &deal);
            }
        }
        shooting::summarize(console, name, &winnings);
        ended
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.rng.seed_if_drawn()
    }
}

fn open_turn(console: &mut Console, name: &Name) {
    console.say_in(BOLD, format!("–{name} started playing–"));
}

fn reveal(console: &mut Console, deal: &Deal) {
    console.draw(|scale| draw::revealed(deal, scale));
    guide::revealed(&deal.board).for_each(|row| console.caption(row));
}

fn rank(console: &mut Console, mut players: Vec<Player>) {
    let score = |player: &Player| Score {
        points: player.winnings.points,
        prizes: player.winnings.wins.len(),
    };
    // The sort is stable, so of two equal rounds the earlier leads.
    players.sort_by_key(|player| Reverse(score(player)));
    console.hint_in(BOLD, "Ranking:");
    for (rank, player) in (1..).zip(&players) {
        console.hint(GameKind::Balloon.ranking_line(rank, player.name.as_str(), score(player)));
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
            let mut setup = BalloonSetup::new(Some(file), Floor::None, bonus, SeededRng::new(0));
            setup.set_prizes(&CATALOGUE.map(|prize| Offer { prize, is_sold_out: false })).unwrap();
            let (output, ended) = played(settings, &input, |console| setup.play(console, &mut drop));
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            assert_only_text(&output);
        }
    }
}
