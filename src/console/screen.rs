//! The three displays: what each makes of the same notes and drawings.

use std::mem;

use super::drawing::{self, Drawing, Line, plain};
use super::input_row::{self, InputRow};
use super::message::{Message, MessageKind};
use super::settings::{DisplayMode, OutputSettings};
use crate::text;

const HOME: &str = "\x1b[H";
const ERASE_RIGHT: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";
const ERASE_SCREEN_AND_SCROLLBACK: &str = "\x1b[2J\x1b[3J";

/// The most of a typed line that the picture repeats above its outcome.
const RECALLED_COLUMNS: usize = 70;

pub struct Screen {
    pub settings: OutputSettings,
    drawing: Drawing,
    /// The picture's page: all that was said since the player last typed a line.
    page: Vec<Message>,
    /// Whether the top of the terminal is the picture's to draw on.
    claimed: bool,
    input_row: InputRow,
    /// Rendered, and not yet written.
    out: String,
}

impl Screen {
    pub fn new(settings: OutputSettings) -> Self {
        Self {
            settings,
            drawing: Drawing::new(),
            page: Vec::new(),
            claimed: false,
            input_row: InputRow::default(),
            out: String::new(),
        }
    }

    pub fn take_output(&mut self) -> String {
        mem::take(&mut self.out)
    }

    pub fn add(&mut self, message: Message) {
        match (self.settings.display, message.kind) {
            (DisplayMode::Picture, _) => self.page.push(message),
            (_, MessageKind::Transcript)
            | (DisplayMode::Text, MessageKind::Hint | MessageKind::Caption) => {
                self.input_row.leave(&mut self.out);
                message.render(self.settings, &mut self.out);
            }
            _ => {}
        }
    }

    pub fn set_drawing(&mut self, drawing: Drawing) {
        self.drawing = drawing;
    }

    /// Brings the screen up to date, with `prompt` last.
    pub fn prompt(&mut self, prompt: &[Message]) {
        if self.settings.display == DisplayMode::Picture {
            self.paint(prompt);
        } else {
            self.input_row.leave(&mut self.out);
            prompt.iter().cloned().for_each(|message| self.add(message));
        }
    }

    pub fn show_typing(&mut self, typed: &str) {
        self.input_row
            .show(typed, self.settings.size.columns, &mut self.out);
    }

    /// Lets the picture forget what the player has now seen.
    pub fn turn_page(&mut self) {
        self.page.clear();
    }

    /// Starts the picture's next page with the line that it answers.
    pub fn recall(&mut self, typed: &str) {
        if self.settings.display == DisplayMode::Picture && !typed.is_empty() {
            let recalled = text::clipped(typed, RECALLED_COLUMNS);
            let recalled = drawing::fitted(&text::printable(&recalled), RECALLED_COLUMNS);
            let line = plain(input_row::MARKER).plain(recalled);
            self.add(Message::new(
                MessageKind::Hint,
                drawing::FAINT,
                line.render(self.settings),
            ));
        }
    }

    /// Notes that something else has written to the terminal.
    pub fn disown(&mut self) {
        self.claimed = false;
        self.input_row = InputRow::default();
    }

    /// Erases everything that the terminal still holds.
    pub fn wipe(&mut self) {
        self.out.extend([HOME, ERASE_SCREEN_AND_SCROLLBACK]);
        self.input_row = InputRow::default();
        self.turn_page();
    }

    /// Draws the picture afresh, with as much ornament as leaves every note on the screen.
    fn paint(&mut self, prompt: &[Message]) {
        if !mem::replace(&mut self.claimed, true) {
            // What the terminal showed scrolls up into its history, rather than being lost.
            self.out.push_str(&"\n".repeat(self.settings.size.rows));
        }
        let frame = self.richest_frame(prompt);
        self.out.push_str(&frame);
        self.input_row = InputRow::default();
    }

    fn richest_frame(&self, prompt: &[Message]) -> String {
        let size = self.settings.size;
        if size.columns <= drawing::WIDTH {
            return self.frame(&[], MessageKind::Caption, prompt).0;
        }
        let (with_cheer, rows) = self.frame(&self.drawing, MessageKind::Cheer, prompt);
        if rows < size.rows {
            return with_cheer;
        }
        let (without_cheer, rows) = self.frame(&self.drawing, MessageKind::Hint, prompt);
        // With nothing more to type, a drawing may as well scroll away as not be drawn.
        if rows < size.rows || prompt.is_empty() {
            return without_cheer;
        }
        let banner = self.drawing.get(..1).unwrap_or_default();
        self.frame(banner, MessageKind::Caption, prompt).0
    }

    /// One candidate for the screen, and its height.
    fn frame(&self, drawing: &[Line], extra: MessageKind, prompt: &[Message]) -> (String, usize) {
        let mut frame = String::from(HOME);
        for line in drawing {
            frame.extend([&line.render(self.settings), ERASE_RIGHT, "\n"]);
        }
        frame.push_str(ERASE_BELOW);
        let messages = self.page.iter().chain(prompt);
        let shown = messages.filter(|message| {
            [MessageKind::Transcript, MessageKind::Hint, extra].contains(&message.kind)
        });
        let rows: usize = shown
            .map(|message| message.render(self.settings, &mut frame))
            .sum();
        (frame, drawing.len() + rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::drawing::PLAIN;

    /// Which of a drawing and the four voices are shown, with `lines` transcript lines in all.
    fn shown(settings: OutputSettings, lines: usize) -> Vec<&'static str> {
        let mut screen = Screen::new(settings);
        let mut drawing = vec![Line::new(); 12];
        drawing.push(plain("drawing"));
        screen.set_drawing(drawing);
        for _ in 0..lines {
            screen.add(Message::new(MessageKind::Transcript, PLAIN, "transcript"));
        }
        screen.add(Message::new(MessageKind::Caption, PLAIN, "caption"));
        screen.add(Message::new(MessageKind::Cheer, PLAIN, "cheer"));
        screen.prompt(&[Message::new(MessageKind::Hint, PLAIN, "hint")]);
        let out = screen.take_output();
        assert_eq!(out.matches("transcript").count(), lines);
        ["drawing", "caption", "cheer", "hint"]
            .into_iter()
            .filter(|part| out.contains(part))
            .collect()
    }

    #[test]
    fn each_display_shows_its_own_voices() {
        assert_eq!(
            shown(OutputSettings::plain(DisplayMode::Transcript), 1),
            [""; 0]
        );
        assert_eq!(
            shown(OutputSettings::plain(DisplayMode::Text), 1),
            ["caption", "hint"]
        );
        assert_eq!(
            shown(OutputSettings::plain(DisplayMode::Picture), 1),
            ["drawing", "cheer", "hint"]
        );
    }

    #[test]
    fn a_full_page_gives_up_the_cheer_then_the_drawing_but_never_a_line() {
        let settings = OutputSettings::plain(DisplayMode::Picture);
        assert_eq!(shown(settings, 6), ["drawing", "cheer", "hint"]);
        assert_eq!(shown(settings, 9), ["drawing", "hint"]);
        assert_eq!(shown(settings, 10), ["caption", "hint"]);
        assert_eq!(shown(settings, 100), ["caption", "hint"]);
    }

    #[test]
    fn a_narrow_window_gets_words_for_the_drawing() {
        let mut settings = OutputSettings::plain(DisplayMode::Picture);
        settings.size.columns = 79;
        assert_eq!(shown(settings, 1), ["caption", "hint"]);
    }
}
