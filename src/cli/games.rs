//! `balloon`, `hop`, `board` and the menu.

use super::arguments::{
    self, BalloonFlags, BalloonOptions, BoardOptions, DisplayOptions, GameOptions, HopFlags,
    HopOptions,
};
use super::display::Environment;
use super::failure::{Failure, print};
use super::session::{self, Scores};
use super::{kiosk, setup};
use crate::balloon::CATALOGUE;
use crate::console::terminal::print_error;
use crate::console::{Console, Tone};
use crate::play::hop::standard_toys;
use crate::play::round::GameKind;
use crate::play::{self, Game, Offer};
use crate::rng::Seed;
use crate::stall::sheet::SheetFile;

pub fn balloon(
    BalloonOptions { flags, game: options, stall }: &BalloonOptions,
) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    let offers = sheet.sheet().offers(GameKind::Balloon);
    let mut game = setup::balloon_buster(flags, &offers, options.seed)?;
    if stall.kiosk {
        return kiosk::open(vec![Box::new(game)], sheet, options, stall, false);
    }
    let (mut console, mut scores) = start(&game, options, &sheet.sheet().notices)?;
    let turns = game.ask_players(&mut console);
    let ended = turns.and_then(|turns| game.play(&mut console, &turns, &mut scores));
    tell_seed(&mut console, game.replay_seed());
    scores.close(console.close(ended))
}

pub fn hop(HopOptions { flags, game: options, stall }: &HopOptions) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    let offers = sheet.sheet().offers(GameKind::Hop);
    let mut game = setup::hop_n_win(flags, &offers, options.seed)?;
    if stall.kiosk {
        return kiosk::open(vec![Box::new(game)], sheet, options, stall, flags.easy);
    }
    let (mut console, mut scores) = start(&game, options, &sheet.sheet().notices)?;
    let ended = game.play_as(&mut console, None, &mut scores);
    tell_seed(&mut console, game.replay_seed());
    scores.close(console.close(ended))
}

fn start(
    game: &dyn Game,
    options: &GameOptions,
    notices: &[String],
) -> Result<(Console<'static>, Scores), Failure> {
    let mut console = session::open_console(&options.display, false)?;
    for notice in notices {
        console.warn(notice);
    }
    let scores = Scores::open(options, &mut console)?;
    console.keep_transcript();
    play::welcome(&mut console, game);
    Ok((console, scores))
}

fn tell_seed(console: &mut Console, seed: Option<Seed>) {
    if let Some(seed) = seed {
        console.notice(Tone::Plain, format!("To replay this game, run it with --seed {seed}"));
    }
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    let offers = sheet.sheet().offers(GameKind::Balloon);
    let mut game = setup::balloon_buster(&BalloonFlags::default(), &offers, options.seed)?;
    sheet.sheet().notices.iter().for_each(print_error);
    print(&game.next_board().to_string())
}

/// `carnival` alone: the menu for a person, and the help for a pipe.
pub fn menu(display: &DisplayOptions) -> Result<(), Failure> {
    if !Environment::real().is_at_terminal() {
        return print(&arguments::help());
    }
    let toys: Vec<Offer> = standard_toys().into_iter().map(Offer::in_stock).collect();
    let mut games: [Box<dyn Game>; 2] = [
        Box::new(setup::balloon_buster(
            &BalloonFlags::default(),
            &CATALOGUE.map(Offer::in_stock),
            None,
        )?),
        Box::new(setup::hop_n_win(&HopFlags::default(), &toys, None)?),
    ];
    let mut console = session::open_console(display, false)?;
    match play::menu::run(&mut console, &mut games, ("Run a stall", "stall")) {
        Ok(()) => kiosk::from_menu(console),
        ended => Ok(console.close(ended)?),
    }
}
