//! The [`Console`], and all that can be said and shown on it.
//!
//! Saying and showing cannot fail, and take no time. What was said is written before the next
//! read or at closing, and a failed write shows there.

use std::fmt::Display;
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use super::idle::IdleTimer;
use super::input::Input;
use super::marker::Click;
use super::message::{Message, MessageKind, Tone};
use super::prompt::Prompt;
use super::scroll::Scroll;
use super::secret::Secret;
use super::settings::{DisplayMode, OutputSettings, Size};
use super::stop::Stop;
use super::terminal::{self, Terminal};
use super::window::{Step, Window};
use crate::picture::Scene;

/// The fewest rows that an ending is left behind in.
const ENDING_ROWS: usize = 14;

pub struct Console<'io> {
    pub(super) input: Input<'io>,
    pub(super) settings: OutputSettings,
    pub(super) scroll: Scroll,
    /// It takes the place of `scroll` until closing.
    pub(super) window: Option<Window>,
    /// The latest that was shown.
    pub(super) scene: Option<Rc<dyn Scene>>,
    /// The lines that have left the window, if they are to be left behind.
    pub(super) transcript: Option<Vec<Message>>,
    pub(super) secret: Option<Secret>,
    pub(super) is_locked: bool,
    /// How long a prompt waits in silence.
    pub(super) timeout: Option<Duration>,
    /// That of a screen that went stale. It runs on, since a refresh is no sign of life.
    pub(super) running_timer: Option<IdleTimer>,
    pub(super) help: Vec<String>,
    /// The latest that a second could repeat.
    pub(super) last_click: Option<Click>,
}

impl<'io> Console<'io> {
    pub fn new(terminal: Box<dyn Terminal + 'io>, settings: OutputSettings) -> Self {
        Self {
            input: Input::new(terminal),
            settings,
            scroll: Scroll::default(),
            window: settings.has_window.then(Window::default),
            scene: None,
            transcript: None,
            secret: None,
            is_locked: false,
            timeout: None,
            running_timer: None,
            help: Vec::new(),
            last_click: None,
        }
    }

    /// From now on no key interrupts the program or ends the input.
    pub fn lock(&mut self) -> Result<(), Stop> {
        self.is_locked = true;
        self.input.terminal.lock().map_err(Stop::Read)
    }

    /// Silence for this long ends a wait with [`Stop::Idle`].
    pub fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = Some(timeout);
    }

    /// From now on typing it ends a wait with [`Stop::Secret`], and anything like it is masked.
    pub fn watch_for(&mut self, secret: Secret) {
        self.secret = Some(secret);
    }

    /// Has the picture leave the whole transcript and the ending behind, and not just its last lines.
    pub fn keep_transcript(&mut self) {
        self.transcript = Some(Vec::new());
    }

    /// Sets what `help` shows, and returns what it showed.
    pub fn set_help(&mut self, help: Vec<String>) -> Vec<String> {
        mem::replace(&mut self.help, help)
    }

    /// Gives each instruction once more, for a new player.
    pub fn repeat_instructions(&mut self) {
        self.scroll.given.clear();
    }

    /// Whether the display is one that guides the player.
    pub fn is_guided(&self) -> bool {
        self.settings.display != DisplayMode::Transcript
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.input.terminal.is_keyboard()
    }

    /// A line of the transcript.
    pub fn say(&mut self, line: impl Into<String>) {
        self.say_in(Tone::Plain, line);
    }

    pub fn say_in(&mut self, tone: Tone, line: impl Into<String>) {
        self.add(Message::new(MessageKind::Transcript, tone, line));
    }

    /// News for both guided displays.
    pub fn notice(&mut self, tone: Tone, notice: impl Into<String>) {
        self.add(Message::new(MessageKind::Notice, tone, notice));
    }

    /// Words for a guided display that has no picture.
    pub fn hint(&mut self, hint: impl Into<String>) {
        self.add(Message::new(MessageKind::Hint, Tone::Plain, hint));
    }

    /// A hint that is given only once.
    pub fn instruct(&mut self, instruction: impl Into<String>) {
        self.add(Message::new(MessageKind::Instruction, Tone::Plain, instruction));
    }

    /// For whoever started the program. It goes to standard error, unless a window hides that.
    pub fn warn(&mut self, warning: impl Display) {
        match self.window {
            Some(_) => self.notice(Tone::Bad, format!("Notice: {warning}")),
            None => terminal::print_error(warning),
        }
    }

    /// Shows a scene, after those before it have moved.
    pub fn show(&mut self, scene: impl Scene + 'static) {
        let scene = self.scene.insert(Rc::new(scene));
        if let Some(window) = &mut self.window {
            window.queue.push_back(Step::Scene(Rc::clone(scene)));
        }
    }

    /// Takes all that was said off the picture, and drops what has not been shown yet.
    pub fn turn_page(&mut self) {
        if let Some(window) = &mut self.window {
            window.queue.clear();
            let page = mem::take(&mut window.page);
            if let Some(transcript) = &mut self.transcript {
                transcript.extend(page);
            }
        }
    }

    /// Leaves nothing of the picture behind but what is said from now on.
    pub fn clear(&mut self) {
        self.turn_page();
        self.scene = None;
    }

    /// Forgets what was typed at the keyboard and not yet read.
    pub fn discard_typing(&mut self) {
        self.input.discard();
    }

    /// Erases what was said from the screen and from its scrollback.
    pub fn wipe(&mut self) -> Result<(), Stop> {
        self.turn_page();
        if self.window.is_none() {
            self.scroll.wipe(self.settings);
        }
        self.flush()
    }

    pub(super) fn add(&mut self, message: Message) {
        match &mut self.window {
            Some(window) => window.queue.push_back(Step::Message(message)),
            None => self.scroll.add(&message, self.settings),
        }
    }

    /// Prints the scene, if this is a picture that has no window.
    pub(super) fn scroll_scene(&mut self, prompt: &Prompt) {
        if let Some(scene) =
            self.scene.as_ref().filter(|_| self.settings.display == DisplayMode::Picture)
        {
            let rows = self.settings.size.rows.max(Size::STANDARD.rows) - 3;
            self.scroll.draw(scene.as_ref(), prompt, rows, self.settings);
        }
    }

    /// Writes the last of what was said, and gives the terminal back.
    ///
    /// A failure to do so matters more than how the game `ended`, unless a signal ended it.
    pub fn close(mut self, mut ended: Result<(), Stop>) -> Result<(), Stop> {
        if ended.is_ok() && self.transcript.is_some() {
            ended = self.play_scenes();
        }
        if matches!(ended, Err(Stop::Write(_) | Stop::ReaderGone)) {
            return ended;
        }
        self.scene.take_if(|scene| !scene.is_ending());
        match self.window.take() {
            Some(window) => self.leave_behind(window),
            None => self.scroll_scene(&Prompt::default()),
        }
        self.scroll.input_row.leave(&mut self.scroll.out);
        let written = self.flush();
        if matches!(ended, Err(Stop::Signal(_))) { ended } else { written.and(ended) }
    }

    /// Returns to the terminal's own screen, with the ending above the last lines.
    fn leave_behind(&mut self, mut window: Window) {
        while window.advance().is_some() {}
        window.page.retain(Message::is_beside_picture);
        self.input.terminal.close_window();
        if let Some(transcript) = self.transcript.take() {
            for message in &transcript {
                self.scroll.add(message, self.settings);
            }
            if let Some(scene) =
                self.scene.as_ref().filter(|_| self.settings.size.holds(Size::STANDARD))
            {
                let rows = self.settings.size.rows.saturating_sub(window.page.len() + 2);
                self.scroll.draw(
                    scene.as_ref(),
                    &Prompt::default(),
                    rows.max(ENDING_ROWS),
                    self.settings,
                );
            }
        }
        for message in &window.page {
            self.scroll.add(message, self.settings);
        }
    }

    pub(super) fn flush(&mut self) -> Result<(), Stop> {
        self.input.terminal.send(&mem::take(&mut self.scroll.out))
    }
}
