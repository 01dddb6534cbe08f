//! `balloon`, `hop`, `board` and the menu: setting a game up from its flags and files.

use std::path::Path;

use super::arguments::{
    self, BalloonFlags, BalloonOptions, BoardOptions, GameOptions, HopFlags, HopOptions,
    StallOptions,
};
use super::environment::Environment;
use super::failure::Failure;
use super::{kiosk, session};
use crate::balloon::Floor;
use crate::play::balloon::{BalloonSetup, BoardFile, Bonus};
use crate::play::hop::HopSetup;
use crate::play::hop::luck::{Difficulty, HopSource};
use crate::play::hop::script::Script;
use crate::play::{self, Game};
use crate::rng::{Seed, SeededRng};
use crate::stall::sheet::SheetFile;
use crate::text::decode;
use crate::text::{self, MEBIBYTE};

pub fn balloon(options: &BalloonOptions) -> Result<(), Failure> {
    start(
        balloon_setup(&options.flags, options.game.seed)?,
        &options.game,
        &options.stall,
    )
}

pub fn hop(options: &HopOptions) -> Result<(), Failure> {
    start(
        hop_setup(&options.flags, options.game.seed)?,
        &options.game,
        &options.stall,
    )
}

fn start(
    game: impl Game + 'static,
    options: &GameOptions,
    stall: &StallOptions,
) -> Result<(), Failure> {
    if stall.kiosk {
        kiosk::open(vec![Box::new(game)], options, stall)
    } else {
        session::play(Box::new(game), options)
    }
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    let mut setup = balloon_setup(&BalloonFlags::default(), options.seed)?;
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    setup.set_prizes(&sheet.sheet().offers(setup.kind()))?;
    sheet.sheet().notices.iter().for_each(super::print_error);
    super::print(&setup.next_board().to_string())
}

/// `carnival` alone: the menu for a person, and the help for a pipe.
pub fn menu() -> Result<(), Failure> {
    let environment = Environment::real();
    if !environment.is_at_terminal() {
        return super::print(&arguments::help());
    }
    let mut games = all(&BalloonFlags::default(), &HopFlags::default(), None)?;
    let settings = environment.settings(&GameOptions::default(), false);
    Ok(session::on_console(
        environment.terminal(settings, false)?,
        settings,
        &[],
        |console| play::menu::run(console, &mut games),
    )?)
}

/// Every game, in the order in which they are offered.
pub(super) fn all(
    balloon: &BalloonFlags,
    hop: &HopFlags,
    seed: Option<Seed>,
) -> Result<Vec<Box<dyn Game>>, Failure> {
    Ok(vec![
        Box::new(balloon_setup(balloon, seed)?),
        Box::new(hop_setup(hop, seed)?),
    ])
}

/// Opens the sheet, or takes the standard one, and gives each game its prizes.
pub(super) fn stock_up(
    games: &mut [Box<dyn Game>],
    path: Option<&Path>,
) -> Result<SheetFile, Failure> {
    let file = SheetFile::open(path)?;
    for game in games {
        game.set_prizes(&file.sheet().offers(game.kind()))?;
    }
    Ok(file)
}

fn balloon_setup(flags: &BalloonFlags, seed: Option<Seed>) -> Result<BalloonSetup, Failure> {
    let board = flags.board.as_deref().map(|path| {
        read(path).map(|text| BoardFile {
            name: text::path(path),
            text,
        })
    });
    let floor = if flags.allow_negative {
        Floor::None
    } else {
        Floor::Zero
    };
    let bonus = if flags.play_bonus {
        Bonus::Played
    } else {
        Bonus::Told
    };
    Ok(BalloonSetup::new(
        board.transpose()?,
        floor,
        bonus,
        rng(seed)?,
    ))
}

fn hop_setup(flags: &HopFlags, seed: Option<Seed>) -> Result<HopSetup, Failure> {
    let script = match &flags.script {
        Some(path) => read(path)?.parse().map_err(Failure::faulty(path))?,
        None => Script::default(),
    };
    let difficulty = if flags.easy {
        Difficulty::Easy
    } else {
        Difficulty::Normal
    };
    Ok(HopSetup::new(HopSource {
        script,
        rng: rng(seed)?,
        difficulty,
    }))
}

fn rng(seed: Option<Seed>) -> Result<SeededRng, Failure> {
    // A seed that is made up stays short enough to type again.
    let made_up = || session::random_u64().map(|random| random % 1_000_000_000);
    Ok(SeededRng::new(seed.map_or_else(made_up, Ok)?))
}

/// The text of a board or a script.
fn read(path: &Path) -> Result<String, Failure> {
    let bytes = decode::read_limited(path).map_err(Failure::unreadable(path))?;
    if bytes.len() > MEBIBYTE {
        return Err(Failure::TooLarge(path.to_owned()));
    }
    Ok(decode::whole(&bytes))
}
