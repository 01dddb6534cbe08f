//! The unattended kiosk: one visitor after another, around the games' own loops.

mod greeting;
mod stop_code;
mod ticket;

use std::mem;
use std::time::Duration;

use super::Stall;
use crate::console::{Console, Prompt, Stop, Tone};
use crate::play::lobby::{Leaderboard, Lobby};
use crate::play::name::Name;
use crate::play::{self, menu, turns};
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
        console.set_timeout(idle);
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
        .expecting_secret()
        .button(turns::guest());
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
    let is_withheld = console.is_at_keyboard() && stall.withholds(name.as_str());
    let shown_name = if is_withheld {
        Name::withheld()
    } else {
        name.clone()
    };
    console.repeat_instructions();
    let game = if stall.games.len() == 1 {
        0
    } else {
        ask_game(console, stall)?
    };
    if let Some(limit) = stall.limit_in_words() {
        console.notice(Tone::Strong, limit);
    }
    let (receipt, played) = stall.play_round(console, game, name, &shown_name);
    if let Some(receipt) = &receipt {
        ticket::show_prizes(console, stall, shown_name.as_str(), receipt);
    }
    if !matches!(played, Ok(()) | Err(Stop::Quit)) {
        return played;
    }
    ticket::finish(
        console,
        stall,
        receipt.as_ref().map(|receipt| &receipt.round),
    )
}

fn ask_game(console: &mut Console, stall: &Stall) -> Result<usize, Stop> {
    let boards = stall.games.iter().map(|game| Leaderboard {
        game: game.kind(),
        leaders: Vec::new(),
    });
    console.show(Lobby {
        boards: boards.collect(),
        is_choice: true,
        ..Lobby::default()
    });
    console.ask(&menu::prompt(&stall.games), |line| {
        Ok(menu::read_game(line, &stall.games)?)
    })
}
