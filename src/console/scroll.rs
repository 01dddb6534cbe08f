//! Output that scrolls: the transcript, the text display, and a picture that goes into a pipe.

use std::collections::HashSet;

use super::ansi;
use super::input_row::InputRow;
use super::message::{Message, MessageKind};
use super::prompt::Prompt;
use super::settings::{DisplayMode, OutputSettings};
use crate::picture::{Frame, Pointer, Scene, layout};

#[derive(Default)]
pub struct Scroll {
    /// Rendered, and not yet written.
    pub out: String,
    pub input_row: InputRow,
    /// The instructions that this game has given.
    pub given: HashSet<String>,
}

impl Scroll {
    pub fn add(&mut self, message: &Message, settings: OutputSettings) {
        let is_shown = match (settings.display, message.kind) {
            (DisplayMode::Transcript, kind) => kind == MessageKind::Transcript,
            (DisplayMode::Picture, _) => message.is_beside_picture(),
            (DisplayMode::Text, MessageKind::Instruction) => {
                self.given.insert(message.text.clone())
            }
            (DisplayMode::Text, _) => true,
        };
        if is_shown {
            self.input_row.leave(&mut self.out);
            for line in message.lines(settings.size.columns) {
                self.out.extend([&ansi::toned(&line, message.tone, settings.look.colour), "\n"]);
            }
        }
    }

    /// Prints a scene at rest, so many `rows` high.
    pub fn draw(
        &mut self,
        scene: &dyn Scene,
        prompt: &Prompt,
        rows: usize,
        settings: OutputSettings,
    ) {
        let (width, height) = (layout::cells(settings.size.columns), layout::cells(rows));
        let mut frame = Frame::new(width, height, settings.look, Pointer::default());
        let area = frame.area();
        scene.draw(&mut frame, area, 1.0);
        frame.buttons(layout::above_buttons(area)[1], &prompt.buttons);
        self.input_row.leave(&mut self.out);
        self.out += &ansi::lines(&frame.cells().0, settings.look.colour);
    }

    /// Erases everything that the terminal still holds, or scrolls it out of sight.
    pub fn wipe(&mut self, settings: OutputSettings) {
        if settings.escape_codes {
            self.out.extend([ansi::ERASE_SCREEN, ansi::ERASE_SCROLLBACK]);
        } else {
            self.out.push_str(&"\n".repeat(2 * settings.size.rows));
        }
        self.input_row = InputRow::default();
    }
}
