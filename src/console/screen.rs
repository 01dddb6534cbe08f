//! The three displays: what each makes of the same messages and drawings.

use std::mem;

use super::drawing::{Drawing, FAINT, plain};
use super::frame::{Content, Frame};
use super::input_row::{InputRow, PROMPT_SIGN};
use super::keys::Position;
use super::line::styled;
use super::message::{Message, MessageKind};
use super::prompt::Prompt;
use super::settings::{DisplayMode, OutputSettings};
use crate::text;

const ERASE_SCREEN_AND_SCROLLBACK: &str = "\x1b[H\x1b[2J\x1b[3J";

/// The most of a typed line that the picture repeats above its outcome.
const RECALLED_COLUMNS: usize = 70;

pub struct Screen {
    pub settings: OutputSettings,
    /// One for each scale, since the window may change its size at any time.
    pub drawings: Option<[Drawing; 2]>,
    /// The picture's page: all that was said since the player last typed a line.
    page: Vec<Message>,
    /// What the picture last painted, unless something else has written to the terminal since.
    frame: Option<Frame>,
    input_row: InputRow,
    /// Rendered, and not yet written.
    out: String,
}

impl Screen {
    pub fn new(settings: OutputSettings) -> Self {
        Self {
            settings,
            drawings: None,
            page: Vec::new(),
            frame: None,
            input_row: InputRow::default(),
            out: String::new(),
        }
    }

    pub fn is_picture(&self) -> bool {
        self.settings.display == DisplayMode::Picture
    }

    pub fn take_output(&mut self) -> String {
        mem::take(&mut self.out)
    }

    pub fn add(&mut self, message: Message) {
        use MessageKind::{Caption, Detail, Hint, Transcript};
        match (self.settings.display, message.kind) {
            (DisplayMode::Picture, _) => self.page.push(message),
            (_, Transcript) | (DisplayMode::Text, Hint | Detail | Caption) => {
                self.input_row.leave(&mut self.out);
                for line in message.lines(self.settings.size.columns) {
                    self.out
                        .extend([&styled(self.settings, message.style, &line), "\n"]);
                }
            }
            _ => {}
        }
    }

    /// Brings the screen up to date, with `prompt` last.
    pub fn prompt(&mut self, prompt: &Prompt) {
        if !self.is_picture() {
            self.input_row.leave(&mut self.out);
            return prompt
                .messages
                .iter()
                .cloned()
                .for_each(|message| self.add(message));
        }
        if self.frame.is_none() {
            // What the terminal showed scrolls up into its history, rather than being lost.
            self.out.push_str(&"\n".repeat(self.settings.size.rows));
        }
        let content = Content {
            drawings: self.drawings.as_ref(),
            page: &self.page,
            prompt,
            settings: self.settings,
        };
        self.frame
            .insert(Frame::fit(content))
            .paint(self.settings, &mut self.out);
        self.input_row = InputRow::default();
    }

    /// As [`prompt`](Self::prompt), under a warning that does not stay on the page.
    pub fn prompt_under(&mut self, warning: Message, prompt: &Prompt) {
        self.add(warning);
        self.prompt(prompt);
        self.page.pop();
    }

    /// Shows the line on both sides of the cursor, and the choices that it marks.
    pub fn show_typing(&mut self, typed: (&str, &str), marked: Vec<String>) {
        let mut margin = 0;
        if let Some(frame) = &mut self.frame {
            frame.mark(marked, self.settings, &mut self.out);
            margin = frame.margin;
        }
        self.input_row
            .show(typed, margin, self.settings.size.columns, &mut self.out);
    }

    pub fn choice_at(&self, position: Position) -> Option<&str> {
        self.frame.as_ref()?.choice_at(position)
    }

    /// Lets the picture forget what the player has now seen.
    pub fn turn_page(&mut self) {
        self.page.clear();
    }

    /// Starts the picture's next page with the line that it answers.
    pub fn echo(&mut self, typed: &str) {
        if self.is_picture() && !typed.is_empty() {
            let recalled = plain(text::printable(&text::clipped(typed, RECALLED_COLUMNS)))
                .fitted(RECALLED_COLUMNS);
            let recalled = recalled.within_repertoire(self.settings).text();
            self.add(Message::new(
                MessageKind::Detail,
                FAINT,
                format!("{PROMPT_SIGN}{recalled}"),
            ));
        }
    }

    /// Notes that something else has written to the terminal.
    pub fn forget_frame(&mut self) {
        (self.frame, self.input_row) = (None, InputRow::default());
    }

    /// Erases everything that the terminal still holds, or scrolls it out of sight.
    pub fn wipe(&mut self) {
        if self.settings.escape_codes {
            self.out.push_str(ERASE_SCREEN_AND_SCROLLBACK);
        } else {
            self.out.push_str(&"\n".repeat(2 * self.settings.size.rows));
        }
        self.input_row = InputRow::default();
        self.turn_page();
    }
}
