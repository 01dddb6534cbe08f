//! The dialogue of Balloon Buster: a run of turns, each a shooting round or a bonus round.

mod bonus;
mod draw;
mod guide;
mod shooting;
mod turns;

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Game, GameIntro, Recorder};
use crate::balloon::{BalloonBoard, Catalogue, Floor};
use crate::console::drawing::BOLD;
use crate::console::{Console, Stop};
use crate::rng::{Seed, SeededRng};
use crate::scores::{GameKind, Name, NameKey, Score};
use shooting::Winnings;
use turns::Turns;

/// What shooting rounds are played with.
#[derive(Debug)]
pub struct BalloonSetup {
    pub board: BalloonBoard,
    /// If not, each single round gets a new board, or onlookers would learn where the prizes are.
    pub is_board_fixed: bool,
    pub bonus: Bonus,
    pub floor: Floor,
    /// For wish lists that are left to chance.
    pub rng: SeededRng,
}

/// What a returning player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    Told,
    Played,
}

struct Player {
    name: Name,
    winnings: Winnings,
}

impl Game for BalloonSetup {
    fn intro(&self) -> GameIntro {
        guide::intro()
    }

    fn play(&mut self, console: &mut Console, record: Recorder) -> Result<(), Stop> {
        run(console, self, record)
    }

    fn play_round(
        &mut self,
        console: &mut Console,
        name: &Name,
        record: Recorder,
    ) -> Result<(), Stop> {
        open_turn(console, name);
        let (winnings, mut ended) = shooting::play(console, self, name, record);
        if !self.is_board_fixed {
            self.board = Catalogue::standard().deal_with(&mut self.rng);
        }
        if ended.is_ok() && !winnings.wins.is_empty() {
            ended = bonus::offer(console, name, &winnings.wins, record);
        }
        shooting::summarize(console, name, &winnings);
        ended
    }

    fn replay_seed(&self) -> Option<Seed> {
        self.rng.seed_if_drawn()
    }
}

fn run(console: &mut Console, setup: &mut BalloonSetup, record: Recorder) -> Result<(), Stop> {
    console.draw(|| draw::entrance(None));
    let turns: Turns = console.ask(&guide::turns(), |line| Ok(line.parse()?))?;
    let names = console.ask(&guide::names(turns), |line| Ok(turns.read_names(line)?))?;

    let mut players: Vec<Player> = Vec::new();
    let mut seats: HashMap<NameKey, usize> = HashMap::new();
    let ended = names.into_iter().try_for_each(|name| {
        let seat = *seats.entry(name.key()).or_insert(players.len());
        open_turn(console, &name);
        match (players.get(seat), setup.bonus) {
            (Some(player), Bonus::Played) => {
                bonus::play(console, &name, &player.winnings.wins, record)
            }
            (Some(player), Bonus::Told) => {
                bonus::tell(console, &name, &player.winnings.wins);
                Ok(())
            }
            (None, _) => {
                let (winnings, ended) = shooting::play(console, setup, &name, record);
                shooting::summarize(console, &name, &winnings);
                ended.map(|()| players.push(Player { name, winnings }))
            }
        }
    });
    if players.len() > 1 {
        rank(console, players);
    }
    ended
}

fn open_turn(console: &mut Console, name: &Name) {
    console.say_in(BOLD, format!("–{name} started playing–"));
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
    use crate::console::OutputSettings;
    use crate::console::testing::{any_settings, assert_only_text, played};
    use crate::testing::{damaged, seeded};

    fn play(settings: OutputSettings, bonus: Bonus, input: &[u8]) -> (String, Result<(), Stop>) {
        let board = include_str!("../../../tests/samples/balloon.board")
            .parse()
            .unwrap();
        let mut setup = BalloonSetup {
            bonus,
            is_board_fixed: true,
            board,
            floor: Floor::None,
            rng: SeededRng::new(0),
        };
        played(settings, input, |console| {
            run(console, &mut setup, &mut drop)
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_run_cleanly(
            settings in any_settings(),
            bonus in proptest::sample::select(&[Bonus::Told, Bonus::Played]),
            input in damaged(&[&include_bytes!("../../../tests/samples/balloon.in")[..], b"3 3\n1 9\n4 4\n"].concat()),
        ) {
            let (output, ended) = play(settings, bonus, &input);
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            assert_only_text(&output);
        }
    }
}
