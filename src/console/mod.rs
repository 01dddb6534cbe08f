//! The one console of every game: what it says, shows and asks, in any of three displays.
//!
//! Saying and showing cannot fail, and take no time. What was said is written before the next
//! read or at closing, and a failed write shows there.

mod ask;
mod help;
mod input;
mod message;
mod prompt;
mod screen;
mod scroll;
mod settings;
mod stop;
pub mod terminal;
#[cfg(test)]
pub mod testing;
mod window;

use std::fmt::Display;
use std::time::{Duration, Instant};

use crate::picture::Scene;
pub use ask::Refusal;
pub use help::{Help, Steps};
use input::Input;
pub use input::idle::Silence;
use input::idle::{IdleTimer, RefreshTimer};
use input::secret::Secret;
pub use input::secret::{self, Mask};
pub use input::wait::Since;
pub use message::Tone;
use message::{Message, MessageKind};
pub use prompt::{Blank, Prompt, QuitButton, enter};
use screen::{Screen, Step};
use scroll::Scroll;
pub use settings::{DisplayMode, OutputSettings, Size};
pub use stop::Stop;
use terminal::Terminal;
use window::Window;

pub struct Console<'io> {
    input: Input<'io>,
    screen: Box<dyn Screen>,
    display: DisplayMode,
    game_help: Help,
    secret: Option<Secret>,
    /// How long a prompt waits in silence.
    timeout: Option<Duration>,
    /// The idle timer of a screen that went stale runs on, since a refresh is no sign of life.
    running_timer: Option<IdleTimer>,
    /// The timer of the background task, which runs on across prompts that have no refresh timer.
    background: Option<RefreshTimer<'static>>,
}

impl<'io> Console<'io> {
    pub fn new(terminal: Box<dyn Terminal + 'io>, settings: OutputSettings) -> Self {
        let screen: Box<dyn Screen> = if settings.display == DisplayMode::Picture {
            Box::new(Window::new(settings))
        } else {
            Box::new(Scroll::new(settings, terminal.is_keyboard()))
        };
        Self {
            input: Input::new(terminal),
            screen,
            display: settings.display,
            game_help: Help::default(),
            secret: None,
            timeout: None,
            running_timer: None,
            background: None,
        }
    }

    /// From now on no key interrupts the program or ends the input.
    pub fn lock(&mut self) -> Result<(), Stop> {
        self.input.is_locked = true;
        self.input.terminal.lock().map_err(Stop::Read)
    }

    pub fn is_locked(&self) -> bool {
        self.input.is_locked
    }

    /// From now on a silence as long as `timeout` ends a wait with [`Stop::Idle`].
    pub fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = Some(timeout);
    }

    /// From now on `task` is done every few seconds while [`ask`](Self::ask) waits.
    pub fn while_waiting(&mut self, mut task: impl FnMut() + 'static) {
        let is_stale = move || {
            task();
            false
        };
        self.background = Some(RefreshTimer::new(is_stale, None, self.now()));
    }

    /// From now on typing `secret` ends a wait with [`Stop::Secret`], and near misses are masked.
    pub fn watch_for(&mut self, secret: Secret) {
        self.secret = Some(secret);
    }

    /// Makes a window leave the whole transcript behind when it closes, not just its last lines.
    pub fn keep_transcript(&mut self) {
        self.screen.keep_transcript();
    }

    /// Keeps a few words in view at every prompt, or takes them away.
    pub fn set_banner(&mut self, banner: Option<&'static str>) {
        self.screen.set_banner(banner);
    }

    /// Sets the help for each prompt that has none of its own.
    pub fn set_game_help(&mut self, help: Help) {
        self.game_help = help;
    }

    /// Gives each instruction once more, for a new player.
    pub fn repeat_instructions(&mut self) {
        self.screen.repeat_instructions();
    }

    pub fn is_guided(&self) -> bool {
        self.display != DisplayMode::Transcript
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.input.is_keyboard()
    }

    /// Says a line of the transcript, which every display shows.
    pub fn say(&mut self, line: impl Into<String>) {
        self.say_in(Tone::Plain, line);
    }

    pub fn say_in(&mut self, tone: Tone, line: impl Into<String>) {
        self.add(MessageKind::Transcript, tone, line);
    }

    /// Gives news, which the text and the picture display show.
    pub fn notice(&mut self, tone: Tone, notice: impl Into<String>) {
        self.add(MessageKind::Notice, tone, notice);
    }

    /// Gives guidance, which only a guided display without a picture shows.
    pub fn hint(&mut self, hint: impl Into<String>) {
        self.add(MessageKind::Hint, Tone::Plain, hint);
    }

    /// Gives a hint, unless this player has had it already.
    pub fn instruct(&mut self, instruction: impl Into<String>) {
        self.add(MessageKind::Instruction, Tone::Plain, instruction);
    }

    fn add(&mut self, kind: MessageKind, tone: Tone, text: impl Into<String>) {
        self.screen.push(Step::Message(Message::new(kind, tone, text)));
    }

    /// Warns whoever started the program, on standard error unless a window hides that.
    pub fn warn(&mut self, warning: impl Display) {
        match self.display {
            DisplayMode::Picture => self.notice(Tone::Bad, format!("Notice: {warning}")),
            DisplayMode::Text | DisplayMode::Transcript => terminal::print_error(warning),
        }
    }

    /// Shows a scene, after those before it have moved.
    pub fn show(&mut self, scene: impl Scene + 'static) {
        self.screen.push(Step::Scene(Box::new(scene)));
    }

    /// Plays the waiting scenes to their end, so that the next one shows as soon as it is made.
    pub fn play_scenes(&mut self) -> Result<(), Stop> {
        self.screen.play_scenes(&mut self.input, true)
    }

    /// Takes what has been said out of a window's sight, once the scenes before it have moved.
    pub fn clear_strip(&mut self) {
        self.screen.push(Step::ClearStrip);
    }

    /// Drops what has not been shown yet. A window also lets go of all that was said.
    pub fn turn_page(&mut self) {
        self.screen.turn_page();
    }

    /// Erases what was said from the screen and from its scrollback.
    pub fn wipe(&mut self) {
        self.screen.wipe();
    }

    /// Forgets what was typed at the keyboard and not yet read, and the silence since.
    pub fn discard_typing(&mut self) {
        self.input.discard();
        self.running_timer = None;
    }

    pub fn now(&self) -> Instant {
        self.input.terminal.now()
    }

    /// Shows what was said, and reads nothing for `time`.
    pub fn sleep(&mut self, time: Duration) -> Result<(), Stop> {
        self.input.terminal.send(&self.screen.paint(None))?;
        self.input.terminal.sleep(time)
    }

    /// Writes the last of what was said, and gives the terminal back.
    ///
    /// A failed write matters more than how the game `ended`, unless a signal ended it.
    pub fn close(mut self, ended: Result<(), Stop>) -> Result<(), Stop> {
        self.screen.close(&mut self.input, ended)
    }
}
