//! The `balloon`, `hop` and `board` commands, and the menu.

use super::arguments::{
    self, BalloonFlags, BalloonOptions, BoardOptions, DisplayOptions, GameOptions, HopOptions,
};
use super::display::Environment;
use super::failure::{Failure, print};
use super::{kiosk, session, setup};
use crate::console::terminal::print_error;
use crate::play::{self, Game, Offer};
use crate::stall::import::Import;
use crate::stall::import::sheet::{Sheet, SheetFile};
use crate::stall::kiosk::checkout::Checkout;
use crate::stall::stock::Setting;

pub fn balloon(BalloonOptions { flags, game, .. }: &BalloonOptions) -> Result<(), Failure> {
    run(Box::new(setup::balloon(flags, game.seed)?), game)
}

pub fn hop(HopOptions { flags, game, .. }: &HopOptions) -> Result<(), Failure> {
    run(Box::new(setup::hop(flags, game.seed)?), game)
}

/// Runs a game's own command.
fn run(mut game: Box<dyn Game>, options: &GameOptions) -> Result<(), Failure> {
    let (mut console, sheet) = session::open_with_sheet(options, false)?;
    let kind = game.kind();
    if options.scores.is_none() {
        let offers = sheet.offers(kind);
        game.intro(&offers)?;
        sheet.notices.iter().for_each(|notice| console.warn(notice));
        let outcome = play::run(&mut console, game.as_mut(), offers, options.easy, &mut Vec::new());
        return Ok(console.close(outcome)?);
    }
    let flags = vec![Setting::Games(Some(kind))];
    let mut stall = session::open_stall(&mut console, vec![game], flags, &sheet, options)?;
    let outcome = session::stock_up(&mut console, &stall, &sheet).and_then(|()| {
        // A sheet whose counts are in doubt is not imported, but its prizes are still played for.
        let stock = Import::of(&stall.stock()?, &sheet).after;
        // Only a kiosk minds the stock.
        let offers: Vec<Offer> =
            stock.offers(kind).into_iter().map(|it| Offer::in_stock(it.prize)).collect();
        let mut checkout = Checkout::new(&stall.file, &[], stock, None);
        Ok(play::run(&mut console, stall.games[0].as_mut(), offers, options.easy, &mut checkout)?)
    });
    let outcome = session::close_console(console, outcome);
    session::close_fair(&mut stall.file.borrow_mut());
    outcome
}

pub fn board(options: &BoardOptions) -> Result<(), Failure> {
    let source = session::source(options.prizes.as_deref(), None);
    let sheet = source.map_or(Ok(Sheet::standard()), |it| SheetFile::open(&it)?.sheet())?;
    let mut game = setup::balloon(&BalloonFlags::default(), options.seed)?;
    let board = game.deal(&sheet.offers(game.kind()))?.board;
    sheet.notices.iter().for_each(print_error);
    print(&board.to_string())
}

/// Runs `carnival` alone, which shows the menu to a person and the help to a pipe.
pub fn menu(display: &DisplayOptions) -> Result<(), Failure> {
    if !Environment::real().is_at_terminal() {
        return print(&arguments::help());
    }
    let (mut games, sheet) = (setup::all(Vec::new(), None)?, Sheet::standard());
    let mut console = session::open_console(display, false)?;
    let stall = ("Run a stall", "stall");
    match play::menu::run(&mut console, &mut games, |game| sheet.offers(game), stall) {
        Ok(()) => kiosk::from_menu(console),
        ended => Ok(console.close(ended)?),
    }
}
