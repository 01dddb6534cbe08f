//! `balloon`, `hop` and `board`: fixing the luck, then playing once or as a kiosk.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::arguments::{BalloonOptions, BoardOptions, HopOptions};
use super::failure::Failure;
use super::session;
use crate::balloon::{Catalogue, Floor};
use crate::console::decode;
use crate::hop::source::{Difficulty, HopSource};
use crate::play::balloon::{BalloonSetup, Bonus};
use crate::rng::{Seed, SeededRng};
use crate::text::MEBIBYTE;

pub fn balloon(options: &BalloonOptions) -> Result<(), Failure> {
    let mut rng = rng(options.game.seed)?;
    let mut setup = BalloonSetup {
        board: match &options.board {
            Some(path) => load(path)?,
            None => Catalogue::standard().deal_with(&mut rng),
        },
        is_board_fixed: options.board.is_some(),
        floor: if options.allow_negative {
            Floor::None
        } else {
            Floor::Zero
        },
        bonus: if options.play_bonus {
            Bonus::Played
        } else {
            Bonus::Told
        },
        rng,
    };
    session::play(&options.game, &mut setup)
}

pub fn hop(options: &HopOptions) -> Result<(), Failure> {
    let script = options.script.as_deref().map(load).transpose()?;
    let mut source = HopSource {
        script: script.unwrap_or_default(),
        rng: rng(options.game.seed)?,
        difficulty: if options.easy {
            Difficulty::Easy
        } else {
            Difficulty::Normal
        },
    };
    session::play(&options.game, &mut source)
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    super::print(
        &Catalogue::standard()
            .deal_with(&mut rng(options.seed)?)
            .to_string(),
    )
}

fn rng(seed: Option<Seed>) -> Result<SeededRng, Failure> {
    // A seed that is made up stays short enough to type again.
    let seed = seed.map_or_else(
        || session::random_u64().map(|random_u64| random_u64 % 1_000_000_000),
        Ok,
    )?;
    Ok(SeededRng::new(seed))
}

/// Reads a board or a script.
fn load<T: FromStr<Err: Error + 'static>>(path: &Path) -> Result<T, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MEBIBYTE as u64 + 1).read_to_end(&mut bytes))
        .map_err(Failure::unreadable(path))?;
    if bytes.len() > MEBIBYTE {
        return Err(Failure::TooLarge(path.to_owned()));
    }
    decode::whole(&bytes).parse().map_err(Failure::faulty(path))
}
