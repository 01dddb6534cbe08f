//! The one console of both games: what they say, draw and ask, in any display.
//!
//! Saying and drawing cannot fail. What was said is written before the next read, or by
//! [`Console::close`], and a failed write shows there.

mod ask;
mod billing;
pub mod drawing;
mod input;
mod input_row;
mod keys;
mod look;
mod note;
mod prompt;
mod screen;
mod source;
mod stop;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
pub mod terminal;
mod vigil;

use std::io::Write;
use std::thread;
use std::time::Duration;

use anstyle::Style;

pub use billing::Billing;
use drawing::Drawing;
use input::Input;
pub use look::{Display, Look, Size};
pub use note::wrapped;
use note::{Note, Voice};
pub use prompt::{Prompt, enter};
use screen::Screen;
pub use source::{Source, Stream};
pub use stop::Stop;

/// How long an animation lasts, however many frames it has.
const ANIMATION: Duration = Duration::from_millis(300);

/// Who is there to look after the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Attended,
    /// A kiosk that its owner is opening: Ctrl-D already does nothing, but there is no hurry.
    Opening,
    /// A kiosk: nothing typed may end the run, and silence ends the round.
    Unattended {
        idle: Duration,
    },
}

pub struct Console<'io> {
    input: Input<'io>,
    output: &'io mut dyn Write,
    screen: Screen,
    attendance: Attendance,
    billing: Billing,
}

impl<'io> Console<'io> {
    pub fn new(
        source: Box<dyn Source + 'io>,
        output: &'io mut dyn Write,
        look: Look,
        billing: Billing,
    ) -> Self {
        Self {
            input: Input::new(source),
            output,
            screen: Screen::new(look),
            attendance: Attendance::Attended,
            billing,
        }
    }

    pub fn set_attendance(&mut self, attendance: Attendance) {
        self.attendance = attendance;
    }

    /// Whether the display is one that guides the player.
    pub fn is_guided(&self) -> bool {
        self.screen.look.display != Display::Transcript
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.input.source().is_keyboard()
    }

    /// The two lines that a guided game opens with.
    pub fn welcome(&mut self) {
        let Billing { title, pitch, .. } = self.billing;
        self.hint(format!("Welcome to {title}! {pitch}"));
        self.hint("Type help at any time for the rules, or quit to stop.");
    }

    /// A line of the transcript.
    pub fn say(&mut self, line: impl Into<String>) {
        self.say_in(drawing::PLAIN, line);
    }

    pub fn say_in(&mut self, style: Style, line: impl Into<String>) {
        self.screen.add(Note::new(Voice::Transcript, style, line));
    }

    /// Guidance, which the transcript leaves out.
    pub fn hint(&mut self, hint: impl Into<String>) {
        self.hint_in(drawing::PLAIN, hint);
    }

    pub fn hint_in(&mut self, style: Style, hint: impl Into<String>) {
        self.screen.add(Note::new(Voice::Hint, style, hint));
    }

    /// What the drawing shows, in words, for a guided display that has no drawing.
    pub fn caption(&mut self, caption: impl Into<String>) {
        self.screen
            .add(Note::new(Voice::Caption, drawing::PLAIN, caption));
    }

    /// Sets off fireworks, where there is a picture with room for them.
    pub fn cheer(&mut self, words: impl Into<String>) {
        self.screen
            .add(Note::new(Voice::Cheer, drawing::PLAIN, words));
    }

    /// Replaces the picture's drawing. No other display calls `draw`.
    pub fn draw(&mut self, draw: impl FnOnce() -> Drawing) {
        if self.screen.look.display == Display::Picture {
            self.screen.set_drawing(draw());
        }
    }

    /// Shows `frames` in turn to someone at a picture. Keys typed meanwhile wait in the terminal.
    pub fn animate(&mut self, frames: impl Iterator<Item = Drawing>) -> Result<(), Stop> {
        if self.screen.look.display == Display::Picture && self.is_at_keyboard() {
            let frames: Vec<Drawing> = frames.collect();
            let pause = ANIMATION / u32::try_from(frames.len().max(1)).unwrap_or(u32::MAX);
            for frame in frames {
                self.screen.set_drawing(frame);
                self.screen.prompt(&[]);
                self.flush()?;
                thread::sleep(pause);
            }
        }
        Ok(())
    }

    /// Takes all that was said off the picture.
    pub fn turn_page(&mut self) {
        self.screen.turn_page();
    }

    /// Forgets what was typed at the keyboard and not yet read.
    pub fn discard_typing(&mut self) {
        self.input.discard();
    }

    /// Erases the screen and its scrollback.
    pub fn wipe(&mut self) -> Result<(), Stop> {
        self.screen.wipe();
        self.flush()
    }

    /// Writes the last of what was said, and gives the terminal back.
    ///
    /// A failure to do so matters more than how the game `ended`, unless a signal ended it.
    pub fn close(mut self, ended: Result<(), Stop>) -> Result<(), Stop> {
        if matches!(ended, Err(Stop::Write(_) | Stop::ReaderGone)) {
            return ended;
        }
        self.screen.prompt(&[]);
        let written = self.flush();
        if matches!(ended, Err(Stop::Signal(_))) {
            ended
        } else {
            written.and(ended)
        }
    }

    fn flush(&mut self) -> Result<(), Stop> {
        let output = self.screen.take_output();
        let written = self
            .output
            .write_all(output.as_bytes())
            .and_then(|()| self.output.flush());
        written.map_err(|error| {
            if self.input.source().has_hung_up() {
                Stop::ReaderGone
            } else {
                Stop::writing(error)
            }
        })
    }
}

/// All that `game` writes when it is fed `input`, and how it ended.
#[cfg(test)]
pub fn played(
    look: Look,
    input: &[u8],
    game: impl FnOnce(&mut Console) -> Result<(), Stop>,
) -> (String, Result<(), Stop>) {
    let mut output = Vec::new();
    let mut console = Console::new(
        Box::new(Stream(input)),
        &mut output,
        look,
        Billing {
            title: "Test",
            pitch: "A game.",
            rules: vec!["The rules.".to_owned()],
        },
    );
    let ended = game(&mut console);
    let ended = console.close(ended);
    (String::from_utf8(output).unwrap(), ended)
}
