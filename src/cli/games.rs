//! `balloon`, `hop`, `board` and the menu.

use super::arguments::{
    self, BalloonFlags, BalloonOptions, BoardOptions, DisplayOptions, GameOptions, HopOptions,
    StallOptions,
};
use super::display::Environment;
use super::failure::{Failure, print};
use super::session::{self, Scores};
use super::{kiosk, setup};
use crate::console::Tone;
use crate::console::terminal::print_error;
use crate::play::{self, Game, Setup};
use crate::stall::sheet::{Sheet, SheetFile};

pub fn balloon(BalloonOptions { flags, game, stall }: &BalloonOptions) -> Result<(), Failure> {
    let sheet = SheetFile::open(game.prizes.as_deref())?;
    run(Box::new(setup::balloon(flags, game.seed)?), sheet, game, stall)
}

pub fn hop(HopOptions { flags, game, stall }: &HopOptions) -> Result<(), Failure> {
    let sheet = SheetFile::open(game.prizes.as_deref())?;
    run(Box::new(setup::hop(flags, game.seed)?), sheet, game, stall)
}

/// A game's own command.
fn run(
    mut setup: Box<dyn Setup>,
    sheet: SheetFile,
    options: &GameOptions,
    stall: &StallOptions,
) -> Result<(), Failure> {
    let offers = sheet.sheet().offers(setup.kind());
    if stall.kiosk {
        setup.check(&offers)?;
        return kiosk::open(vec![setup], sheet, options, stall);
    }
    let mut game = setup.game(&offers)?;
    game.set_easy(options.easy);

    let mut console = session::open_console(&options.display, false)?;
    for notice in &sheet.sheet().notices {
        console.warn(notice);
    }
    let mut scores = Scores::open(options, &mut console)?;
    console.keep_transcript();
    play::welcome(&mut console, &[game.intro()]);
    let ended = game.run(&mut console, &mut scores);
    if let Some(seed) = game.replay_seed() {
        console.notice(Tone::Plain, format!("To replay this game, run it with --seed {seed}"));
    }
    scores.close(console.close(ended))
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    let mut setup = setup::balloon(&BalloonFlags::default(), options.seed)?;
    let board = setup.deal(&sheet.sheet().offers(setup.kind()))?;
    sheet.sheet().notices.iter().for_each(print_error);
    print(&board.to_string())
}

/// `carnival` alone: the menu for a person, and the help for a pipe.
pub fn menu(display: &DisplayOptions) -> Result<(), Failure> {
    if !Environment::real().is_at_terminal() {
        return print(&arguments::help());
    }
    let (mut setups, sheet) = (setup::all(Vec::new(), None)?, Sheet::standard());
    let games = setups.iter_mut().map(|setup| setup.game(&sheet.offers(setup.kind())));
    let mut games: Vec<Box<dyn Game>> = games.collect::<Result<_, _>>()?;
    let mut console = session::open_console(display, false)?;
    match play::menu::run(&mut console, &mut games, ("Run a stall", "stall")) {
        Ok(()) => kiosk::from_menu(console),
        ended => Ok(console.close(ended)?),
    }
}
