//! One visit, from the choice of a game to the ticket.

use super::checkout::Checkout;
use super::{pause, ticket};
use crate::console::{Console, Stop, Tone};
use crate::play::lobby::{GameCard, Lobby};
use crate::play::name::Name;
use crate::play::round::GameKind;
use crate::play::turns::{Turns, TurnsKind};
use crate::play::{Setup, menu};
use crate::stall::Stall;

/// Asks for a game unless the visitor has `chosen` one that is on offer, or only one is.
pub fn visit(
    console: &mut Console,
    stall: &mut Stall,
    name: &Name,
    chosen: Option<GameKind>,
) -> Result<(), Stop> {
    let look = || stall.read(|fair, stock| Ok((fair.names()?, stock)));
    let (names, stock) = pause::until(console, &[], look)?;
    let is_withheld = console.is_at_keyboard() && stall.filter.withholds(name.as_str(), &names);
    let shown_name = if is_withheld { Name::withheld() } else { name.clone() };
    console.repeat_instructions();
    let games: Vec<GameKind> =
        stall.games_on_offer(&stock).iter().map(|intro| intro.game).collect();
    let (kind, stock) = match (chosen.filter(|game| games.contains(game)), &games[..]) {
        (_, []) => return Ok(()),
        (Some(game), _) | (None, &[game]) => (game, stock),
        _ => (ask_game(console, &games)?, pause::until(console, &[], || stall.stock())?),
    };
    if let Some(prospects) = stock.prospects(&games, console.is_at_keyboard()) {
        console.notice(Tone::Strong, prospects);
    }
    let turns = Turns { names: vec![shown_name.clone()], kind: TurnsKind::Visitor };
    let setup = Setup { offers: stock.offers(kind), turns, is_easy: stock.settings.easy };
    let Some(game) = stall.games.iter_mut().find(|game| game.kind() == kind) else { return Ok(()) };
    // The prizes may have changed since the visitor chose.
    if let Err(error) = game.intro(&setup.offers) {
        console.notice(Tone::Bad, format!("Notice for the owner: {error}."));
        return ticket::finish(console, stall, None);
    }
    let mut checkout = Checkout::new(&stall.file, &stall.flags, stock, Some(name.clone()));
    let played = game.play(console, &setup, &mut checkout);
    let (receipt, played) = checkout.finish(console, played);
    if let Some(receipt) = &receipt {
        ticket::show_prizes(
            console,
            shown_name.as_str(),
            receipt,
            stall.file.borrow().is_rehearsal(),
        );
    }
    if !matches!(played, Ok(()) | Err(Stop::Quit)) {
        return played;
    }
    ticket::finish(console, stall, receipt.as_ref().map(|receipt| &receipt.round))
}

fn ask_game(console: &mut Console, games: &[GameKind]) -> Result<GameKind, Stop> {
    let cards = games.iter().copied().map(GameCard::plain).collect();
    console.show(Lobby { cards, ..Lobby::default() });
    console.ask(&menu::prompt(games), |line| Ok(games[menu::read_game(line, games)?]))
}
