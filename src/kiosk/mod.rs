//! The unattended kiosk: one visitor after another, around the games' own loops.

mod greeting;
mod scoreboard;
mod stop_code;

use std::time::Duration;

use crate::console::drawing::{BOLD, GOLD};
use crate::console::{Console, Prompt, Stop};
use crate::play::Game;
use crate::scores::{Name, Rank, RoundResult};
use greeting::Greeting;
pub use scoreboard::Scoreboard;
use stop_code::NameEntry;
pub use stop_code::{StopCode, StopCodeError, StopCodeSource};

/// Serves visitors until the kiosk is closed. Any way of closing it is a clean one.
pub fn run(
    console: &mut Console,
    game: &mut dyn Game,
    scoreboard: &mut Scoreboard,
    lock: &StopCodeSource,
    idle: Duration,
) -> Result<(), Stop> {
    let served = show_made_up_code(console, lock).and_then(|()| {
        console.leave_unattended(Some(idle));
        serve(console, game, scoreboard, lock)
    });
    match served {
        Ok(()) | Err(Stop::Quit | Stop::InputEnded(_) | Stop::ReaderGone | Stop::Signal(_)) => {
            let closed = "The kiosk is closed. For the day's figures, run: carnival scores";
            console.hint_in(BOLD, closed);
            Ok(())
        }
        failed => failed,
    }
}

fn show_made_up_code(console: &mut Console, lock: &StopCodeSource) -> Result<(), Stop> {
    let StopCodeSource::MadeUp(code) = lock else {
        return Ok(());
    };
    console.leave_unattended(None);
    console.hint_in(BOLD, format!("Your stop code is {}", code.reveal()));
    console.hint("Note it down. To close the kiosk, type it where a visitor would type a name.");
    let noted = console.await_enter("Hit enter to hide it and open the kiosk");
    console.wipe().and(noted)
}

fn serve(
    console: &mut Console,
    game: &mut dyn Game,
    scoreboard: &mut Scoreboard,
    lock: &StopCodeSource,
) -> Result<(), Stop> {
    let prompt = Prompt::new("a name")
        .line("Type your name to play")
        .masked(stop_code::mask);
    loop {
        let greeting = Greeting::of(scoreboard);
        game.intro().welcome(console);
        greeting.show(console, scoreboard.skipped.take());
        match console.ask_until_stale(&prompt, &mut || greeting.is_stale(scoreboard), |line| {
            Ok(lock.admit(line)?)
        }) {
            Ok(NameEntry::Owner) => return Ok(()),
            Ok(NameEntry::Visitor(name)) => match visit(console, game, scoreboard, &name) {
                Ok(()) | Err(Stop::Quit | Stop::Idle) => console.discard_typing(),
                Err(stop) => return Err(stop),
            },
            Err(Stop::Quit | Stop::Idle) => {}
            Err(stop) => return Err(stop),
        }
        console.turn_page();
    }
}

fn visit(
    console: &mut Console,
    game: &mut dyn Game,
    scoreboard: &mut Scoreboard,
    name: &Name,
) -> Result<(), Stop> {
    let mut round: Option<RoundResult> = None;
    let played = game.play_round(console, name, &mut |result| {
        // The first is the visitor's round, and a second is their bonus round.
        round.get_or_insert_with(|| result.clone());
        scoreboard.record(result);
    });
    if !matches!(played, Ok(()) | Err(Stop::Quit)) {
        return played;
    }

    let ranked = round.as_ref().filter(|round| round.is_ranked());
    match ranked.zip(scoreboard.rank(name)) {
        Some((round, rank)) => console.hint_in(GOLD, rank_in_words(round, rank)),
        None if ranked.is_none() && round.as_ref().is_some_and(|round| round.finished) => {
            console.hint("No luck this time, but thank you for playing. Come back and try again!");
        }
        None => console.hint("Thank you for playing!"),
    }
    console.await_enter("Hit enter to finish")
}

fn rank_in_words(round: &RoundResult, rank: Rank) -> String {
    let told = format!("Your rank today: {} of {}", rank.number, rank.out_of);
    if rank.best > round.score() {
        let best = round.game.describe(rank.best);
        format!("{told}, for your best round ({best}).")
    } else {
        format!("{told}. Well played!")
    }
}
