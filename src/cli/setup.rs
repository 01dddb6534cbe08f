//! Making each game from its flags and files.

use std::path::Path;

use rand::TryRng;
use rand::rngs::{SysError, SysRng};

use super::arguments::{BalloonFlags, HopFlags};
use super::failure::Failure;
use crate::balloon::Floor;
use crate::play::Game;
use crate::play::balloon::{BalloonBuster, BoardFile, Bonus};
use crate::play::hop::HopNWin;
use crate::play::hop::script::Script;
use crate::play::list::GAMES;
use crate::rng::{Seed, SeededRng};
use crate::text::{self, MEBIBYTE, decode};

pub fn balloon(flags: &BalloonFlags, seed: Option<Seed>) -> Result<BalloonBuster, Failure> {
    Ok(BalloonBuster {
        board: match &flags.board {
            Some(path) => Some(BoardFile { name: text::path(path), text: read(path)? }),
            None => None,
        },
        floor: if flags.allow_negative { Floor::None } else { Floor::Zero },
        bonus: if flags.play_bonus { Bonus::Played } else { Bonus::Told },
        rng: rng(seed, &mut SysRng)?,
    })
}

pub fn hop(flags: &HopFlags, seed: Option<Seed>) -> Result<HopNWin, Failure> {
    let script = match &flags.script {
        Some(path) => read(path)?.parse().map_err(Failure::faulty(path))?,
        None => Script::default(),
    };
    Ok(HopNWin::new(script, rng(seed, &mut SysRng)?))
}

/// Every game, in order. A game that is not among the `flagged` is made with no flags.
pub fn all(
    mut flagged: Vec<Box<dyn Game>>,
    seed: Option<Seed>,
) -> Result<Vec<Box<dyn Game>>, Failure> {
    let games = GAMES.iter().map(|listing| {
        match flagged.iter().position(|game| game.kind() == listing.kind) {
            Some(index) => Ok(flagged.remove(index)),
            None => rng(seed, &mut SysRng).map(listing.game),
        }
    });
    games.collect()
}

fn rng(
    seed: Option<Seed>,
    system: &mut impl TryRng<Error = SysError>,
) -> Result<SeededRng, Failure> {
    Ok(SeededRng::new(match seed {
        Some(seed) => seed,
        // A seed that is made up stays short enough to type again.
        None => system.try_next_u64()? % 1_000_000_000,
    }))
}

/// The text of a board or a script.
fn read(path: &Path) -> Result<String, Failure> {
    let bytes = decode::read_at_most(path, MEBIBYTE).map_err(Failure::unreadable(path))?;
    if bytes.len() > MEBIBYTE {
        return Err(Failure::TooLarge(path.to_owned()));
    }
    Ok(decode::whole(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A system that gives this for every number.
    struct System(Result<u64, SysError>);

    impl TryRng for System {
        type Error = SysError;

        fn try_next_u32(&mut self) -> Result<u32, SysError> {
            Err(SysError::UNSUPPORTED)
        }

        fn try_next_u64(&mut self) -> Result<u64, SysError> {
            self.0
        }

        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), SysError> {
            Err(SysError::UNSUPPORTED)
        }
    }

    #[test]
    fn a_seed_is_made_up_short_and_only_if_none_is_given() {
        let made_up = rng(None, &mut System(Ok(5_123_456_789)));
        assert_eq!(made_up.unwrap(), SeededRng::new(123_456_789));
        let mut broken = System(Err(SysError::UNSUPPORTED));
        assert_eq!(rng(Some(7), &mut broken).unwrap(), SeededRng::new(7));
        let failure = rng(None, &mut broken).unwrap_err().to_string();
        assert!(failure.starts_with("the system has no randomness to give: "));
    }
}
