//! The one console of both games: what they say, draw and ask, in any display.
//!
//! Saying and drawing cannot fail. What was said is written before the next read, or by
//! [`Console::close`], and a failed write shows there.

mod ask;
pub mod big_letters;
pub mod drawing;
mod editor;
mod frame;
mod idle;
mod input;
mod input_row;
mod keys;
mod line;
mod message;
mod pointing;
mod prompt;
mod screen;
pub mod secret;
mod settings;
mod stop;
pub mod terminal;
#[cfg(test)]
pub mod testing;
mod wait;

use std::thread;
use std::time::Duration;

use anstyle::Style;

pub use ask::Refusal;
use drawing::{Drawing, Line, PLAIN, Scale};
use input::Input;
pub use message::wrapped;
use message::{Message, MessageKind};
pub use pointing::{Pointing, SEND};
pub use prompt::{Prompt, enter};
use screen::Screen;
use secret::Secret;
pub use settings::{DisplayMode, OutputSettings, Size};
pub use stop::Stop;
use terminal::Terminal;

/// How long an animation lasts, however many frames it has.
const ANIMATION: Duration = Duration::from_millis(300);

pub struct Console<'io> {
    input: Input<'io>,
    screen: Screen,
    secret: Option<Secret>,
    /// Whether Ctrl-D and an overlong line are survived.
    is_locked: bool,
    /// How long a prompt waits in silence.
    timeout: Option<Duration>,
    help: Vec<String>,
}

impl<'io> Console<'io> {
    pub fn new(terminal: Box<dyn Terminal + 'io>, settings: OutputSettings) -> Self {
        Self {
            input: Input::new(terminal),
            secret: None,
            screen: Screen::new(settings),
            is_locked: false,
            timeout: None,
            help: Vec::new(),
        }
    }

    /// From now on no key interrupts the program or ends the input.
    pub fn lock(&mut self) -> Result<(), Stop> {
        self.is_locked = true;
        self.input.terminal.lock().map_err(Stop::Read)
    }

    /// Silence for this long ends a wait with [`Stop::Idle`].
    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
    }

    /// Something that whoever started the program should know. It goes to standard error, unless
    /// the picture would push that off the screen.
    pub fn warn(&mut self, warning: impl std::fmt::Display) {
        if self.screen.settings.pointing {
            self.hint_in(drawing::BAD, format!("Notice: {warning}"));
        } else {
            terminal::print_error(warning);
        }
    }

    /// From now on typing it ends a wait with [`Stop::Secret`], and anything like it is masked.
    pub fn watch_for(&mut self, secret: Secret) {
        self.secret = Some(secret);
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
        self.input.terminal.is_keyboard()
    }

    /// A line of the transcript.
    pub fn say(&mut self, line: impl Into<String>) {
        self.say_in(PLAIN, line);
    }

    pub fn say_in(&mut self, style: Style, line: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Transcript, style, line));
    }

    /// Guidance, which the transcript leaves out.
    pub fn hint(&mut self, hint: impl Into<String>) {
        self.hint_in(PLAIN, hint);
    }

    pub fn hint_in(&mut self, style: Style, hint: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Hint, style, hint));
    }

    /// Guidance that gives way if the drawing needs its room.
    pub fn detail(&mut self, detail: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Detail, PLAIN, detail));
    }

    /// Guidance that makes sense only under the drawing.
    pub fn tip(&mut self, tip: impl Into<String>) {
        self.screen.add(Message::new(MessageKind::Tip, PLAIN, tip));
    }

    /// What the drawing shows, in words, for a guided display that has no drawing.
    pub fn caption(&mut self, caption: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Caption, PLAIN, caption));
    }

    /// The gist of the drawing in large letters, for a picture that has no room for all of it.
    pub fn headline(&mut self, style: Style, headline: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Headline, style, headline));
    }

    /// Sets off fireworks, where there is a picture with room for them.
    pub fn cheer(&mut self, words: impl Into<String>) {
        self.screen
            .add(Message::new(MessageKind::Cheer, PLAIN, words));
    }

    /// Replaces the picture's drawing. No other display calls `draw`.
    pub fn draw(&mut self, draw: impl Fn(Scale) -> Drawing) {
        if self.screen.is_picture() {
            self.screen.drawings = Some(Scale::ALL.map(draw));
        }
    }

    /// Adds to the picture's drawing, or takes its place if that leaves no room.
    pub fn draw_beside(&mut self, draw: impl Fn(Scale) -> Vec<Line>) {
        for (drawing, scale) in self.screen.drawings.iter_mut().flatten().zip(Scale::ALL) {
            drawing.add_beside(draw(scale), scale);
        }
    }

    /// Draws each of `steps` in turn for someone at a picture. Keys typed meanwhile are kept.
    pub fn animate<T: Copy>(
        &mut self,
        steps: &[T],
        draw: impl Fn(T, Scale) -> Drawing,
    ) -> Result<(), Stop> {
        if self.screen.is_picture() && self.is_at_keyboard() {
            let pause = ANIMATION / u32::try_from(steps.len().max(1)).unwrap_or(u32::MAX);
            for &step in steps {
                self.draw(|scale| draw(step, scale));
                self.screen.prompt(&Prompt::new(""));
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
        self.screen.prompt(&Prompt::new(""));
        let written = self.flush();
        if matches!(ended, Err(Stop::Signal(_))) {
            ended
        } else {
            written.and(ended)
        }
    }

    fn flush(&mut self) -> Result<(), Stop> {
        self.input.terminal.send(&self.screen.take_output())
    }
}
