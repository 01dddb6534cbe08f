//! The one console of both games: what they say, draw and ask, in any display.
//!
//! Saying and drawing cannot fail. What was said is written before the next read, or by
//! [`Console::close`], and a failed write shows there.

mod ask;
pub mod decode;
pub mod drawing;
mod idle;
mod input;
mod input_row;
mod keys;
mod message;
mod prompt;
mod screen;
mod settings;
mod stop;
pub mod terminal;
#[cfg(test)]
pub mod testing;

use std::io::Write;
use std::thread;
use std::time::Duration;

use anstyle::Style;

use drawing::Drawing;
use input::Input;
pub use message::wrapped;
use message::{Message, MessageKind};
pub use prompt::{Prompt, enter};
use screen::Screen;
pub use settings::{DisplayMode, OutputSettings, Size};
pub use stop::Stop;
pub use terminal::{Source, Stream};

/// How long an animation lasts, however many frames it has.
const ANIMATION: Duration = Duration::from_millis(300);

pub struct Console<'io> {
    input: Input<'io>,
    output: &'io mut dyn Write,
    screen: Screen,
    /// Whether Ctrl-D and an overlong line are survived.
    is_unattended: bool,
    /// How long a prompt waits in silence.
    timeout: Option<Duration>,
    help: Vec<String>,
}

impl<'io> Console<'io> {
    pub fn new(
        source: Box<dyn Source + 'io>,
        output: &'io mut dyn Write,
        settings: OutputSettings,
    ) -> Self {
        Self {
            input: Input::new(source),
            output,
            screen: Screen::new(settings),
            is_unattended: false,
            timeout: None,
            help: Vec::new(),
        }
    }

    /// From now on nothing typed ends the input, and silence for `timeout` ends a wait.
    pub fn leave_unattended(&mut self, timeout: Option<Duration>) {
        (self.is_unattended, self.timeout) = (true, timeout);
    }

    /// Sets what `help` shows.
    pub fn set_help(&mut self, help: Vec<String>) {
        self.help = help;
    }

    /// Whether the display is one that guides the player.
    pub fn is_guided(&self) -> bool {
        self.screen.settings.display != DisplayMode::Transcript
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.input.source().is_keyboard()
    }

    /// A line of the transcript.
    pub fn say(&mut self, line: impl Into<String>) {
        self.say_in(drawing::PLAIN, line);
    }

    pub fn say_in(&mut self, style: Style, line: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Transcript, style, line));
    }

    /// Guidance, which the transcript leaves out.
    pub fn hint(&mut self, hint: impl Into<String>) {
        self.hint_in(drawing::PLAIN, hint);
    }

    pub fn hint_in(&mut self, style: Style, hint: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Hint, style, hint));
    }

    /// What the drawing shows, in words, for a guided display that has no drawing.
    pub fn caption(&mut self, caption: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Caption, drawing::PLAIN, caption));
    }

    /// Sets off fireworks, where there is a picture with room for them.
    pub fn cheer(&mut self, words: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Cheer, drawing::PLAIN, words));
    }

    /// Replaces the picture's drawing. No other display calls `draw`.
    pub fn draw(&mut self, draw: impl FnOnce() -> Drawing) {
        if self.screen.settings.display == DisplayMode::Picture {
            self.screen.set_drawing(draw());
        }
    }

    /// Shows `frames` in turn to someone at a picture. Keys typed meanwhile wait in the terminal.
    pub fn animate(&mut self, frames: impl Iterator<Item = Drawing>) -> Result<(), Stop> {
        if self.screen.settings.display == DisplayMode::Picture && self.is_at_keyboard() {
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
