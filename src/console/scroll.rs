//! Output that scrolls: the transcript and the text display.

use std::collections::HashSet;
use std::mem;

use super::help::Help;
use super::input::input_row::InputRow;
use super::input::keys::Key;
use super::input::secret::Mask;
use super::input::{Event, Input};
use super::message::{Message, MessageKind, Tone};
use super::prompt::Prompt;
use super::screen::{Screen, Step, Typing};
use super::settings::{DisplayMode, OutputSettings, Size};
use super::stop::Stop;
use super::terminal::ansi;
use crate::picture::Scene;

pub struct Scroll {
    settings: OutputSettings,
    /// At a keyboard, typing shows as it is done.
    is_at_keyboard: bool,
    /// The output that has not been written yet.
    out: String,
    input_row: InputRow,
    /// The instructions that this game has given.
    given: HashSet<String>,
    /// The latest scene, which is not drawn but answers `status`.
    scene: Option<Box<dyn Scene>>,
    banner: Option<&'static str>,
}

impl Scroll {
    pub fn new(settings: OutputSettings, is_at_keyboard: bool) -> Self {
        Self {
            settings,
            is_at_keyboard,
            out: String::new(),
            input_row: InputRow::default(),
            given: HashSet::new(),
            scene: None,
            banner: None,
        }
    }

    pub fn add(&mut self, message: &Message) {
        let OutputSettings { display, size, has_colour, .. } = self.settings;
        let is_shown = match message.kind {
            MessageKind::Transcript => true,
            _ if display == DisplayMode::Transcript => false,
            MessageKind::Instruction => self.given.insert(message.text.clone()),
            MessageKind::Notice | MessageKind::Hint => true,
        };
        if is_shown {
            self.input_row.leave(&mut self.out);
            let tone = if has_colour { message.tone } else { Tone::Plain };
            for line in message.lines(size.columns) {
                self.out.extend([&ansi::toned(&line, tone), "\n"]);
            }
        }
    }

    fn show_line(&mut self, halves: (&str, &str)) {
        if self.is_at_keyboard {
            self.input_row.show(halves, self.settings.size.columns, &mut self.out);
        }
    }
}

impl Screen for Scroll {
    fn push(&mut self, step: Step) {
        match step {
            Step::Message(message) => self.add(&message),
            Step::Scene(scene) => self.scene = Some(scene),
            Step::ClearStrip => {}
        }
    }

    fn set_banner(&mut self, banner: Option<&'static str>) {
        self.banner = banner;
    }

    fn repeat_instructions(&mut self) {
        self.given.clear();
    }

    fn turn_page(&mut self) {
        self.scene = None;
    }

    /// On a terminal that cannot erase, what was said is scrolled out of sight.
    fn wipe(&mut self) {
        if self.settings.takes_escape_codes {
            self.out.extend([ansi::ERASE_SCREEN, ansi::ERASE_SCROLLBACK]);
        } else {
            self.out.push_str(&"\n".repeat(2 * self.settings.size.rows));
        }
        self.input_row = InputRow::default();
    }

    fn close(mut self: Box<Self>, input: &mut Input, ended: Result<(), Stop>) -> Result<(), Stop> {
        if matches!(ended, Err(Stop::Write(_) | Stop::ReaderGone)) {
            return ended;
        }
        let written = input.terminal.send(&self.paint(None));
        if matches!(ended, Err(Stop::Signal(_))) { ended } else { written.and(ended) }
    }

    fn status(&self) -> Option<String> {
        self.scene.as_ref()?.status()
    }

    fn show_help(&mut self, prompt: &Prompt, typed: &str, help: &Help) {
        self.echo(&Prompt::default(), typed);
        for rule in &help.rules {
            self.add(&Message::new(MessageKind::Notice, Tone::Plain, rule));
        }
        // A stall's owner is not playing.
        if prompt.mask != Mask::Trusted {
            self.add(&Message::new(MessageKind::Hint, Tone::Plain, "Type quit to stop playing."));
        }
        if self.is_at_keyboard && self.status().is_some() {
            let hint = "Type status to hear how you stand.";
            self.add(&Message::new(MessageKind::Hint, Tone::Plain, hint));
        }
    }

    fn ask(&mut self, prompt: &Prompt) {
        self.input_row.leave(&mut self.out);
        if let Some(banner) = self.banner {
            self.add(&Message::new(MessageKind::Notice, Tone::Bad, banner));
        }
        for message in &prompt.messages {
            self.add(message);
        }
    }

    fn paint(&mut self, asked: Option<(&Prompt, &Typing)>) -> String {
        match asked {
            Some((_, typing)) => self.show_line(typing.halves()),
            None => self.input_row.leave(&mut self.out),
        }
        mem::take(&mut self.out)
    }

    fn resize(&mut self, size: Size) {
        self.settings.size = size;
    }

    fn handle(&mut self, event: Event, _: &Prompt, input: &mut Input) -> Event {
        if let Event::Arrow(direction) = event {
            input.editor.press(Key::Arrow(direction));
        }
        event
    }

    fn warn_idle(&mut self, warning: Message, prompt: &Prompt) {
        self.add(&warning);
        self.ask(prompt);
    }

    fn echo(&mut self, _: &Prompt, masked: &str) {
        if self.is_at_keyboard {
            self.show_line((masked, ""));
        } else if let Some(typed) = Message::echo(masked).filter(|_| self.settings.echo) {
            self.add(&typed);
        }
    }
}
