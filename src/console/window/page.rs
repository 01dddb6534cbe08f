//! What a game has said and shown in a window, in order, and how far the player has got through it.

use std::collections::VecDeque;
use std::mem;

use crate::console::message::Message;
use crate::console::screen::Step;
use crate::picture::{Rect, Scene};

/// A page lasts from one line that the player sends to the next.
#[derive(Default)]
pub struct WindowPage {
    /// The steps that wait for the scene before them to finish moving.
    pub waiting: VecDeque<Step>,
    pub scene: Option<Box<dyn Scene>>,
    pub said: Vec<Message>,
    /// How many of the messages that were said have been cleared from the strip.
    pub cleared: usize,
    /// The messages of earlier pages, if the whole transcript is to be kept.
    pub earlier: Option<Vec<Message>>,
}

impl WindowPage {
    /// Takes the steps up to the next scene that suits `area`, and returns that scene.
    pub fn advance(&mut self, area: Rect) -> Option<&dyn Scene> {
        loop {
            match self.waiting.pop_front()? {
                Step::Message(message) => self.said.push(message),
                Step::ClearStrip => self.cleared = self.said.len(),
                Step::Scene(scene) if scene.suits(area) => {
                    return Some(&**self.scene.insert(scene));
                }
                Step::Scene(_) => {}
            }
        }
    }

    pub fn has_scene_waiting(&self) -> bool {
        self.waiting.iter().any(|step| matches!(step, Step::Scene(_)))
    }

    /// Begins a new page under the same scene.
    pub fn turn(&mut self) {
        self.waiting.clear();
        self.cleared = 0;
        let said = mem::take(&mut self.said);
        if let Some(earlier) = &mut self.earlier {
            earlier.extend(said);
        }
    }

    /// The messages that stay on the terminal's own screen once the window has closed.
    pub fn into_messages(mut self) -> impl Iterator<Item = Message> {
        while self.advance(Rect::ZERO).is_some() {}
        self.earlier.into_iter().flatten().chain(self.said).filter(Message::is_beside_picture)
    }
}
