//! The unattended kiosk: one visitor after another, around the games' own loops.

mod desk;
mod greeting;
mod stall;
mod stop_code;

use std::time::Duration;

use crate::console::drawing::{BOLD, GOLD};
use crate::console::{Attendance, Console, Prompt, Stop};
use crate::name::Name;
use crate::scores::Rank;
use crate::tally::{Game, Tally};
pub use desk::Desk;
use greeting::Greeting;
pub use stall::{BalloonStall, Boards, HopStall, Stall};
use stop_code::Caller;
pub use stop_code::{Lock, StopCode, StopCodeError};

/// Serves visitors until the kiosk is closed. Any way of closing it is a clean one.
pub fn run(
    console: &mut Console,
    stall: &mut dyn Stall,
    desk: &mut Desk,
    lock: &Lock,
    idle: Duration,
) -> Result<(), Stop> {
    let served = show_made_up_code(console, lock).and_then(|()| {
        console.set_attendance(Attendance::Unattended { idle });
        serve(console, stall, desk, lock)
    });
    match served {
        Ok(()) | Err(Stop::Quit | Stop::InputEnded(_) | Stop::ReaderGone | Stop::Signal(_)) => {
            console.hint_in(
                BOLD,
                "The kiosk is closed. For the day's figures, run: carnival scores",
            );
            Ok(())
        }
        failed => failed,
    }
}

fn show_made_up_code(console: &mut Console, lock: &Lock) -> Result<(), Stop> {
    let Lock::MadeUp(code) = lock else {
        return Ok(());
    };
    console.set_attendance(Attendance::Opening);
    console.hint_in(BOLD, format!("Your stop code is {}", code.reveal()));
    console.hint("Note it down. To close the kiosk, type it where a visitor would type a name.");
    let noted = console.await_enter("Hit enter to hide it and open the kiosk");
    console.wipe().and(noted)
}

fn serve(
    console: &mut Console,
    stall: &mut dyn Stall,
    desk: &mut Desk,
    lock: &Lock,
) -> Result<(), Stop> {
    let prompt = Prompt::new("a name")
        .line("Type your name to play")
        .masked(stop_code::mask);
    loop {
        let greeting = Greeting::of(desk);
        greeting.show(console, desk.take_skipped());
        match console.ask_at_greeting(&prompt, &mut || greeting.is_stale(desk), |line| {
            Ok(lock.admit(line)?)
        }) {
            Ok(Caller::Owner) => return Ok(()),
            Ok(Caller::Visitor(name)) => match visit(console, stall, desk, &name) {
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
    stall: &mut dyn Stall,
    desk: &mut Desk,
    name: &Name,
) -> Result<(), Stop> {
    let game = desk.game();
    let mut round: Option<Tally> = None;
    let played = stall.serve(console, name, &mut |tally| {
        // The first is the visitor's round, and a second is their bonus round.
        round.get_or_insert_with(|| tally.clone());
        desk.record(tally);
    });
    if !matches!(played, Ok(()) | Err(Stop::Quit)) {
        return played;
    }

    let ranked = round.as_ref().filter(|round| round.is_ranked());
    match ranked.zip(desk.rank(name)) {
        Some((round, rank)) => console.hint_in(GOLD, rank_in_words(game, round, rank)),
        None if ranked.is_none() && round.as_ref().is_some_and(|round| round.finished) => {
            console.hint("No luck this time, but thank you for playing. Come back and try again!");
        }
        None => console.hint("Thank you for playing!"),
    }
    console.await_enter("Hit enter to finish")
}

fn rank_in_words(
    game: Game,
    round: &Tally,
    Rank {
        place,
        out_of,
        best,
    }: Rank,
) -> String {
    if best > round.merit() {
        format!(
            "Your rank today: {place} of {out_of}, for your best round ({}).",
            game.describe(best)
        )
    } else {
        format!("Your rank today: {place} of {out_of}. Well played!")
    }
}
