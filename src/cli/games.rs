//! `balloon`, `hop`, `board` and the menu.

use super::arguments::{
    self, BalloonFlags, BalloonOptions, BoardOptions, DisplayOptions, GameOptions, HopOptions,
    StallOptions,
};
use super::display::Environment;
use super::failure::{Failure, print};
use super::{kiosk, session, setup};
use crate::console::terminal::print_error;
use crate::console::{Console, Tone};
use crate::play::round::Recorder;
use crate::play::{self, Game, Offer, Setup};
use crate::stall::checkout::Checkout;
use crate::stall::settings::Setting;
use crate::stall::sheet::Sheet;

pub fn balloon(BalloonOptions { flags, game, stall }: &BalloonOptions) -> Result<(), Failure> {
    run(Box::new(setup::balloon(flags, game.seed)?), game, stall)
}

pub fn hop(HopOptions { flags, game, stall }: &HopOptions) -> Result<(), Failure> {
    run(Box::new(setup::hop(flags, game.seed)?), game, stall)
}

/// A game's own command.
fn run(
    mut setup: Box<dyn Setup>,
    options: &GameOptions,
    stall: &StallOptions,
) -> Result<(), Failure> {
    let (mut console, sheet) = session::open_with_sheet(options, stall.kiosk)?;
    let kind = setup.kind();
    if stall.kiosk {
        return kiosk::open(console, vec![setup], &sheet, options, stall);
    } else if options.scores.is_none() {
        let offers = sheet.offers(kind);
        setup.check(&offers)?;
        sheet.notices.iter().for_each(|notice| console.warn(notice));
        let outcome = play(&mut console, setup.as_mut(), &offers, options, &mut Vec::new());
        return session::close_console(console, outcome);
    }
    let flags = vec![Setting::Games(Some(kind))];
    let mut stall = session::open_stall(&mut console, vec![setup], flags, &sheet, options)?;
    let outcome = session::stock_up(&mut console, &stall, &sheet).and_then(|()| {
        let stock = stall.stock()?;
        // Only a kiosk minds the stock.
        let offers: Vec<Offer> =
            stock.offers(kind).into_iter().map(|it| Offer::in_stock(it.prize)).collect();
        let mut checkout = Checkout::new(&stall.file, &[], stock, None);
        play(&mut console, stall.games[0].as_mut(), &offers, options, &mut checkout)
    });
    let outcome = session::close_console(console, outcome);
    session::close_fair(&mut stall.file.borrow_mut());
    outcome
}

fn play(
    console: &mut Console,
    setup: &mut dyn Setup,
    offers: &[Offer],
    options: &GameOptions,
    recorder: &mut dyn Recorder,
) -> Result<(), Failure> {
    let mut game = setup.game(offers)?;
    game.set_easy(options.easy);
    console.keep_transcript();
    play::welcome(console, &[game.intro()]);
    let ended = game.run(console, recorder);
    if let Some(seed) = game.replay_seed() {
        console.notice(Tone::Plain, format!("To replay this game, run it with --seed {seed}"));
    }
    Ok(ended?)
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    let sheet = Sheet::read_or_standard(session::source(options.prizes.as_deref(), None).as_ref())?;
    let mut setup = setup::balloon(&BalloonFlags::default(), options.seed)?;
    let board = setup.deal(&sheet.offers(setup.kind()))?;
    sheet.notices.iter().for_each(print_error);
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
