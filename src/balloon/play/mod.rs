//! The dialogue of Balloon Buster: a run of turns, each a shooting round or a bonus round.

pub mod bonus;
mod draw;
mod guide;
pub mod shooting;

use std::cmp::Reverse;
use std::collections::HashMap;

use super::board::BalloonBoard;
use super::round::{Floor, Winnings};
use super::turns::Turns;
use crate::chance::Chance;
use crate::console::drawing::BOLD;
use crate::console::{Console, Stop};
use crate::name::{Name, NameKey};
use crate::tally::{Game, Merit, Recorder};
pub use guide::billing;

/// What shooting rounds are played with.
#[derive(Debug)]
pub struct Range {
    pub board: BalloonBoard,
    pub floor: Floor,
    /// For wish lists that are left to chance.
    pub chance: Chance,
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

/// Plays a whole run.
pub fn run(
    console: &mut Console,
    range: &mut Range,
    bonus: Bonus,
    record: Recorder,
) -> Result<(), Stop> {
    console.draw(|| draw::entrance(None));
    let turns: Turns = console.ask(&guide::turns(), |line| Ok(line.parse()?))?;
    let names = console.ask(&guide::names(turns), |line| Ok(turns.read_names(line)?))?;

    let mut players: Vec<Player> = Vec::new();
    let mut seats: HashMap<NameKey, usize> = HashMap::new();
    let ended = names.into_iter().try_for_each(|name| {
        let seat = *seats.entry(name.key()).or_insert(players.len());
        open_turn(console, &name);
        match (players.get(seat), bonus) {
            (Some(player), Bonus::Played) => {
                bonus::play(console, &name, &player.winnings.wins, record)
            }
            (Some(player), Bonus::Told) => {
                bonus::tell(console, &name, &player.winnings.wins);
                Ok(())
            }
            (None, _) => {
                let (winnings, ended) = shooting::play(console, range, &name, record);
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

pub fn open_turn(console: &mut Console, name: &Name) {
    console.say_in(BOLD, format!("–{name} started playing–"));
}

fn rank(console: &mut Console, mut players: Vec<Player>) {
    let merit = |player: &Player| Merit {
        points: player.winnings.points,
        prizes: player.winnings.wins.len(),
    };
    // The sort is stable, so of two equal rounds the earlier leads.
    players.sort_by_key(|player| Reverse(merit(player)));
    console.hint_in(BOLD, "Ranking:");
    for (rank, player) in (1..).zip(&players) {
        console.hint(Game::Balloon.ranking_line(rank, player.name.as_str(), merit(player)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::console::{Look, played};
    use crate::testing::{any_look, assert_only_text, damaged, seeded};

    fn play(look: Look, bonus: Bonus, input: &[u8]) -> (String, Result<(), Stop>) {
        let board = include_str!("../../../tests/samples/balloon.board")
            .parse()
            .unwrap();
        let mut range = Range {
            board,
            floor: Floor::None,
            chance: Chance::new(0),
        };
        played(look, input, |console| {
            run(console, &mut range, bonus, &mut drop)
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn any_bytes_end_the_run_cleanly(
            look in any_look(),
            bonus in proptest::sample::select(&[Bonus::Told, Bonus::Played]),
            input in damaged(&[&include_bytes!("../../../tests/samples/balloon.in")[..], b"3 3\n1 9\n4 4\n"].concat()),
        ) {
            let (output, ended) = play(look, bonus, &input);
            prop_assert!(matches!(ended, Ok(()) | Err(Stop::Quit | Stop::InputEnded(_))), "{ended:?}");
            assert_only_text(&output);
        }
    }
}
