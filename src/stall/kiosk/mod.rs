//! What a visitor meets: the greeting, the checkout, the pick, the ticket, the pause and the stop
//! code.

pub mod checkout;
mod greeting;
pub mod pause;
mod pick;
mod stop_code;
mod ticket;
mod visit;

use std::cell::RefCell;
use std::mem;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Duration;

use crate::console::{Console, Mask, Prompt, QuitButton, Silence, Stop, Tone};
use crate::picture::Button;
use crate::play::lobby;
use crate::stall::fair::FairFile;
use crate::stall::owner::{Leave, OwnerScreen, reply};
use crate::stall::{FirstScreen, Stall};
use greeting::Greeting;
use stop_code::NameEntry;
pub use stop_code::{StopCode, StopCodeError};
use visit::visit;

pub struct Kiosk {
    pub stall: Stall,
    pub code: Option<StopCode>,
    /// The seconds of silence after which a round is abandoned.
    pub idle: NonZeroU32,
}

impl Kiosk {
    /// Serves visitors until the kiosk is closed.
    pub fn run(&mut self, console: &mut Console, start: FirstScreen) -> Result<(), Stop> {
        // If the file is deleted, it must be written back before another kiosk makes an empty one.
        let file = Rc::clone(&self.stall.file);
        console.while_waiting(move || file.borrow_mut().restore_if_lost());
        if let Some(code) = self.code.as_ref().filter(|_| console.is_at_keyboard()) {
            console.watch_for(code.secret.clone());
        }
        match start {
            // Until the owner has the code, nothing may lock them out.
            FirstScreen::Owner | FirstScreen::New { .. } => {
                let screen = OwnerScreen::first(console, &self.stall, start)?;
                if self.attend(console, screen)? == Leave::Close {
                    return Ok(());
                }
                self.made_up_code().map_or(Ok(()), |code| code.tell_and_confirm(console))?;
                console.lock()?;
            }
            FirstScreen::Greeting => {
                console.lock()?;
                let stock = pause::until(console, &[], || self.stall.stock())?;
                // On a terminal the greeting would hide this, unless a stop code is shown first.
                if !console.is_at_keyboard() || self.made_up_code().is_some() {
                    console.notice(Tone::Plain, self.stall.in_force(&stock));
                }
                self.made_up_code().map_or(Ok(()), |code| code.tell(console))?;
            }
        }
        console.set_timeout(Duration::from_secs(self.idle.get().into()));
        self.greet(console)
    }

    fn made_up_code(&self) -> Option<&StopCode> {
        self.code.as_ref().filter(|code| code.is_made_up)
    }

    /// Runs the owner's screen and its rehearsals, until the owner opens or closes the stall.
    fn attend(&mut self, console: &mut Console, mut screen: OwnerScreen) -> Result<Leave, Stop> {
        loop {
            let overview = match screen.overview(&self.stall) {
                Ok(overview) => overview,
                // After a pause a visitor could find this screen open, so the greeting follows.
                Err(_) if console.is_locked() => return Ok(Leave::Open),
                Err(_) => pause::until(console, &[], || screen.overview(&self.stall))?,
            };
            match screen.take_line(console, &self.stall, &overview)? {
                None => continue,
                Some(Leave::Try) => {}
                Some(leave) => return Ok(leave),
            }
            let copy = self.stall.file.borrow_mut().rehearsal();
            screen = OwnerScreen::default();
            screen.reply = match copy {
                Err(error) => reply::bad(&format!("Not done: {error}.")),
                Ok(copy) => {
                    self.rehearse(console, copy)?;
                    // At an open stall a visitor may be here by now, so the greeting follows.
                    if console.is_locked() {
                        return Ok(Leave::Open);
                    }
                    reply::good("The rehearsal is over, and nothing of it is kept.")
                }
            };
        }
    }

    fn rehearse(&mut self, console: &mut Console, copy: FairFile) -> Result<(), Stop> {
        let real = mem::replace(&mut self.stall.file, Rc::new(RefCell::new(copy)));
        console.set_banner(Some("REHEARSAL: nothing is kept"));
        if console.is_locked() {
            console.notice(Tone::Plain, "After one round the stall is open again.");
        }
        if self.stall.stock().is_ok_and(|stock| stock.needs_pacing_decided()) {
            console.notice(
                Tone::Plain,
                "No prize is held back until you say how many visitors you expect.",
            );
        }
        let ended = self.greet(console);
        console.set_banner(None);
        console.turn_page();
        self.stall.file = real;
        ended
    }

    /// Serves one visitor after another, until the owner closes the stall or ends the rehearsal.
    fn greet(&mut self, console: &mut Console) -> Result<(), Stop> {
        let (at_keyboard, is_rehearsal) =
            (console.is_at_keyboard(), self.stall.file.borrow().is_rehearsal());
        let mut prompt = Prompt::new("a name")
            .line("Type your name to play")
            .mask(Mask::Secret)
            .quit(QuitButton::Hidden)
            .silence(Silence::EndsIfTouched);
        if is_rehearsal {
            let end = Button::other("End rehearsal", "quit");
            prompt = prompt
                .hint("Or type quit to end the rehearsal.")
                .silence(Silence::Ends)
                .button(end);
        } else if at_keyboard {
            let owner = Button::other("Owner", "owner");
            prompt = prompt.question("or play as Guest.").button(owner);
        }
        loop {
            let greeting = pause::until(console, &[], || Greeting::of(&self.stall, at_keyboard))?;
            greeting.show(console);
            let mut game = None;
            let entry = console.ask_until_stale(
                &prompt,
                &mut || greeting.is_stale(&self.stall, at_keyboard),
                |line| {
                    // In a pipe the whole line is a name.
                    let clicked = lobby::name_and_game(line).filter(|_| at_keyboard);
                    game = clicked.map(|(_, game)| game);
                    let name = clicked.map_or(line, |(name, _)| name);
                    Ok(stop_code::read_name(name, self.code.as_ref(), at_keyboard)?)
                },
            );
            let served = match entry {
                Ok(Some(NameEntry::StopCode)) => return Ok(()),
                Ok(Some(NameEntry::Owner)) | Err(Stop::Quit | Stop::Idle) if is_rehearsal => {
                    return Ok(());
                }
                Ok(Some(NameEntry::Owner)) => match stop_code::ask(console) {
                    Ok(true) => match self.attend(console, OwnerScreen::default()) {
                        Ok(Leave::Close) => return Ok(()),
                        left => left.map(drop),
                    },
                    asked => asked.map(drop),
                },
                Ok(Some(NameEntry::Visitor(name))) => visit(console, &mut self.stall, &name, game),
                Ok(None) | Err(Stop::Quit | Stop::Idle) => {
                    console.turn_page();
                    continue;
                }
                Err(stop) => Err(stop),
            };
            match served {
                Ok(()) | Err(Stop::Quit | Stop::Idle) => console.discard_typing(),
                Err(stop) => return Err(stop),
            }
            // One round ends a rehearsal at an open stall, or visitors would play for nothing.
            if is_rehearsal && console.is_locked() {
                return Ok(());
            }
            console.turn_page();
        }
    }
}
