//! The picture display on a terminal: a scene that fills the window, over the strip.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Position;

use super::ansi;
use super::help::Help;
use super::keys::Direction;
use super::marker;
use super::message::{Message, MessageKind, Tone};
use super::prompt::Prompt;
use super::settings::{OutputSettings, Size};
use super::strip::{self, Strip};
use crate::picture::{Action, Frame, Pointer, Scene, Spot, layout};

/// What a game has shown and said since the window was last painted.
pub enum Step {
    Scene(Rc<dyn Scene>),
    Message(Message),
}

/// The line as it stands.
#[derive(Default)]
pub struct Typing<'line> {
    pub typed: &'line str,
    pub masked: String,
    /// In bytes of `masked`.
    pub cursor: usize,
}

#[derive(Default)]
pub struct Window {
    pub queue: VecDeque<Step>,
    pub scene: Option<Rc<dyn Scene>>,
    /// All that was said since the player last sent a line.
    pub page: Vec<Message>,
    /// It stands under the page until the next key.
    pub warning: Option<Message>,
    /// The rules, while they cover the scene.
    pub help: Option<Vec<String>>,
    pub marker: Option<Position>,
    spots: Vec<Spot>,
    first_spot: usize,
    /// What the terminal shows: the scene's cells, the strip and the last row.
    painted: (Buffer, String, String),
}

impl Window {
    /// Goes on to the next scene, and gives how long it moves and how long it then rests. What was
    /// said after it waits until then.
    pub fn advance(&mut self) -> Option<(Duration, Duration)> {
        loop {
            match self.queue.pop_front()? {
                Step::Message(message) => self.page.push(message),
                Step::Scene(scene) => {
                    let is_last = !self.queue.iter().any(|step| matches!(step, Step::Scene(_)));
                    let pause = if is_last { Duration::ZERO } else { scene.pause() };
                    let motion = scene.motion();
                    self.scene = Some(scene);
                    return Some((motion, pause));
                }
            }
        }
    }

    /// Makes the next painting a whole one.
    pub fn forget_screen(&mut self) {
        (self.painted, self.marker) = Default::default();
    }

    pub fn spot_at(&self, position: Position) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.area.contains(position))
    }

    pub fn marked(&self) -> Option<&Spot> {
        self.spot_at(self.marker?)
    }

    pub fn move_marker(&mut self, direction: Direction) {
        let to = match self.marked() {
            Some(from) => marker::step(&self.spots, from.area, direction),
            None => self.spots.get(self.first_spot),
        };
        self.marker = to.map(|spot| marker::centre(spot.area)).or(self.marker);
    }

    /// What brings the terminal up to date. There is no prompt while the scene moves.
    pub fn paint(
        &mut self,
        prompt: Option<&Prompt>,
        progress: f32,
        typing: &Typing,
        settings: OutputSettings,
    ) -> String {
        let Size { columns, rows } = settings.size;
        let has_room = settings.size.holds(Size::STANDARD);
        let strip = self.strip(prompt, has_room, columns);
        let height = if has_room { strip.rows.clamp(strip::ROWS, rows / 2) } else { rows - 1 };

        let pointer = Pointer { typed: typing.typed, masked: &typing.masked, marker: self.marker };
        let [width, scene_rows] = [columns, rows - 1 - height].map(layout::cells);
        let mut frame = Frame::new(width, scene_rows, settings.look, pointer);
        let area = frame.area();
        if let Some(rules) = self.help.as_ref().filter(|_| has_room) {
            Help(rules).draw(&mut frame, area, 1.0);
        } else if let Some(scene) = self.scene.as_ref().filter(|_| has_room) {
            scene.draw(&mut frame, area, progress);
            frame.buttons(
                layout::above_buttons(area)[1],
                prompt.map_or(&[], |prompt| &prompt.buttons),
            );
        }
        self.first_spot = frame.first_spot;
        let (cells, spots) = frame.cells();
        self.spots = spots;
        self.spots.extend(strip::command_spots(settings.size));

        // The marker shows the line that it would send, unless the line is its to send.
        let line = match self.marked().map(|spot| &spot.action) {
            Some(Action::Send(line)) if line != typing.typed => (line.as_str(), ""),
            _ => typing.masked.split_at(typing.cursor),
        };
        let last_row = strip::input_row(line, pointer, settings);
        let strip = strip.paint(height, settings);

        let mut out = String::new();
        if self.painted.0.area != area {
            out += ansi::ERASE_SCREEN;
            self.painted = (Buffer::empty(area), String::new(), String::new());
        }
        out += &ansi::changes(&self.painted.0, &cells, settings.look.colour);
        if strip != self.painted.1 {
            out += &strip;
        }
        if !out.is_empty() || last_row != self.painted.2 {
            let cursor = if prompt.is_some() { ansi::SHOW_CURSOR } else { "" };
            out = [ansi::HIDE_CURSOR, &out, &last_row, cursor].concat();
        }
        self.painted = (cells, strip, if prompt.is_some() { last_row } else { String::new() });
        out
    }

    /// A window that is too small for the scene gets every word instead.
    fn strip(&self, prompt: Option<&Prompt>, has_room: bool, columns: usize) -> Strip {
        let status = self.scene.iter().filter(|_| !has_room).filter_map(|scene| scene.status());
        let rules = self.help.iter().flatten().filter(|_| !has_room).cloned();
        let words =
            status.chain(rules).map(|words| Message::new(MessageKind::Hint, Tone::Plain, words));
        let words: Vec<Message> = words.collect();
        let is_shown = |message: &&Message| !has_room || message.is_beside_picture();
        let said = self.page.iter().chain(&words).chain(&self.warning).filter(is_shown);
        let asked = prompt.iter().flat_map(|prompt| &prompt.messages).filter(is_shown);
        Strip::new(&said.collect::<Vec<_>>(), &asked.collect::<Vec<_>>(), columns)
    }
}
