//! `balloon`, `hop` and `board`: fixing the luck, then playing once or as a kiosk.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::arguments::{BalloonOptions, BoardOptions, HopOptions};
use super::failure::Failure;
use super::session;
use crate::balloon::play::{self as balloon, Bonus, Range};
use crate::balloon::{BalloonBoard, Floor};
use crate::chance::{Chance, Seed};
use crate::console::Console;
use crate::decode::{self, MEBIBYTE};
use crate::hop::luck::{Difficulty, Luck};
use crate::hop::play as hop;
use crate::kiosk::{BalloonStall, Boards, HopStall};
use crate::name::Name;
use crate::tally::Game;

pub fn balloon(options: &BalloonOptions) -> Result<(), Failure> {
    let mut chance = chance(options.game.seed)?;
    let (board, boards) = match &options.board {
        Some(path) => (load(path)?, Boards::Fixed),
        None => (BalloonBoard::deal(&mut chance), Boards::DealtAfresh),
    };
    let floor = if options.allow_negative {
        Floor::None
    } else {
        Floor::Zero
    };
    let mut range = Range {
        board,
        floor,
        chance,
    };
    if options.game.kiosk {
        return session::kiosk(
            &options.game,
            Game::Balloon,
            balloon::billing(),
            &mut BalloonStall { range, boards },
        );
    }
    let bonus = if options.play_bonus {
        Bonus::Played
    } else {
        Bonus::Told
    };
    session::single(&options.game, balloon::billing(), |console, record| {
        let ended = balloon::run(console, &mut range, bonus, record);
        offer_replay(console, &range.chance);
        ended
    })
}

pub fn hop(options: &HopOptions) -> Result<(), Failure> {
    let mut luck = Luck {
        script: options
            .script
            .as_deref()
            .map(load)
            .transpose()?
            .unwrap_or_default(),
        chance: chance(options.game.seed)?,
        difficulty: if options.easy {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        },
    };
    if options.game.kiosk {
        return session::kiosk(
            &options.game,
            Game::Hop,
            hop::billing(),
            &mut HopStall(luck),
        );
    }
    session::single(&options.game, hop::billing(), |console, record| {
        let ended = hop::run(console, &mut luck, &Name::anonymous(), record);
        offer_replay(console, &luck.chance);
        ended
    })
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    super::print(&BalloonBoard::deal(&mut chance(options.seed)?).to_string())
}

fn chance(seed: Option<Seed>) -> Result<Chance, Failure> {
    // A seed that is made up stays short enough to type again.
    let seed = seed.map_or_else(|| session::noise().map(|noise| noise % 1_000_000_000), Ok)?;
    Ok(Chance::new(seed))
}

fn offer_replay(console: &mut Console, chance: &Chance) {
    if let Some(seed) = chance.seed_if_drawn() {
        console.hint(format!("To replay this game, run it with --seed {seed}"));
    }
}

/// Reads a board or a script.
fn load<T: FromStr<Err: Error + 'static>>(path: &Path) -> Result<T, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MEBIBYTE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Failure::Unreadable {
            path: path.to_owned(),
            cause,
        })?;
    if bytes.len() > MEBIBYTE {
        return Err(Failure::TooLarge(path.to_owned()));
    }
    decode::whole(&bytes)
        .parse()
        .map_err(|fault| Failure::Faulty {
            path: path.to_owned(),
            fault: Box::new(fault),
        })
}
