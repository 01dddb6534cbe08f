//! The unattended kiosk: one visitor after another, around the games' own loops.

mod greeting;
mod stop_code;
mod ticket;

use std::mem;
use std::time::Duration;

use super::Stall;
use crate::console::drawing::BOLD;
use crate::console::{Console, Prompt, Stop};
use crate::play::name::Name;
use crate::play::{self, menu};
use greeting::Greeting;
use stop_code::NameEntry;
pub use stop_code::{StopCode, StopCodeError, StopCodeSource};

/// Serves visitors until the kiosk is closed. Any way of closing it is a clean one.
pub fn run(
    console: &mut Console,
    stall: &mut Stall,
    code: &StopCodeSource,
    idle: Duration,
) -> Result<(), Stop> {
    let served = code.install(console).and_then(|()| {
        console.set_timeout(Some(idle));
        serve(console, stall, code)
    });
    match served {
        Ok(())
        | Err(
            Stop::Quit | Stop::Secret | Stop::InputEnded(_) | Stop::ReaderGone | Stop::Signal(_),
        ) => Ok(()),
        failed => failed,
    }
}

fn serve(console: &mut Console, stall: &mut Stall, code: &StopCodeSource) -> Result<(), Stop> {
    let prompt = Prompt::new("a name")
        .line("Type your name to play")
        .expecting_secret();
    let at_keyboard = console.is_at_keyboard();
    loop {
        let greeting = Greeting::of(stall);
        play::welcome_to_all(console, &stall.games);
        let skipped = mem::take(&mut stall.scoreboard.skipped);
        for line in &skipped {
            console.warn(line);
        }
        greeting.show(console, skipped.last().map(|skipped| skipped.line));
        let entry = console.ask_until_stale(&prompt, &mut || greeting.is_stale(stall), |line| {
            Ok(code.read_name(line, at_keyboard)?)
        });
        match entry {
            Ok(Some(NameEntry::StopCode)) => return Ok(()),
            Ok(Some(NameEntry::Visitor(name))) => match visit(console, stall, &name) {
                Ok(()) | Err(Stop::Quit | Stop::Idle) => console.discard_typing(),
                Err(stop) => return Err(stop),
            },
            Ok(None) | Err(Stop::Quit | Stop::Idle) => {}
            Err(stop) => return Err(stop),
        }
        console.turn_page();
    }
}

fn visit(console: &mut Console, stall: &mut Stall, name: &Name) -> Result<(), Stop> {
    let mut shown_name = name.clone();
    if console.is_at_keyboard() && stall.withholds(name.as_str()) {
        shown_name = Name::withheld();
        // The page starts with the name as it was typed.
        console.turn_page();
    }
    let game = match stall.games.len() {
        1 => 0,
        _ => menu::ask_game(console, &stall.games)?,
    };
    if let Some(limit) = stall.limit_in_words() {
        console.hint_in(BOLD, limit);
    }
    let (receipt, played) = stall.play_round(console, game, name, &shown_name);
    if let Some(receipt) = &receipt {
        ticket::show_prizes(console, receipt);
    }
    if !matches!(played, Ok(()) | Err(Stop::Quit)) {
        return played;
    }
    ticket::finish(
        console,
        receipt.as_ref().map(|receipt| &receipt.round),
        stall.scoreboard.ledger(),
    )
}
