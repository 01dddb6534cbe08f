//! What keys and clicks work on in a window, and what they do there.

use std::time::Instant;

use ratatui_core::layout::Position;

use super::marker::{self, Click};
use super::overlay::Overlay;
use crate::console::help::Help;
use crate::console::input::Event;
use crate::console::input::command::PromptCommand;
use crate::console::input::editor::Editor;
use crate::console::input::keys::{Direction, Key};
use crate::console::prompt::{Blank, Prompt, QuitButton};
use crate::picture::{Action, Spot};
use crate::text;

/// With no overlay and no marker, keys work on the line.
#[derive(Default)]
pub struct Controls {
    pub overlay: Option<Overlay>,
    /// The position of the marker, which is within the overlay while one is open.
    pub marker: Option<Position>,
    /// The places that can be clicked, as they were last painted.
    pub spots: Vec<Spot>,
    /// The index of the spot that the first arrow marks.
    pub first_spot: usize,
    /// The latest click, if another could still make it a double click.
    last_click: Option<Click>,
}

impl Controls {
    pub fn open(&mut self, overlay: Overlay) {
        (self.overlay, self.marker) = (Some(overlay), None);
    }

    pub fn focus_line(&mut self) {
        (self.overlay, self.marker) = (None, None);
    }

    pub fn is_asking_to_quit(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Quit(_)))
    }

    fn spot_at(&self, position: Position) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.area.contains(position))
    }

    pub fn marked(&self) -> Option<&Spot> {
        self.spot_at(self.marker?)
    }

    /// The event as the prompt gets it: choosing a spot that sends a line becomes that line.
    pub fn handle(
        &mut self,
        event: Event,
        prompt: &Prompt,
        editor: &mut Editor,
        now: Instant,
    ) -> Event {
        let is_on_line = self.overlay.is_none() && self.marker.is_none();
        let is_asking = self.is_asking_to_quit();
        let is_editing = is_on_line && !editor.text().is_empty();
        let action = match event {
            Event::Arrow(direction @ (Direction::Left | Direction::Right)) if is_editing => {
                editor.press(Key::Arrow(direction));
                return event;
            }
            Event::Arrow(direction) => {
                self.move_marker(direction);
                return event;
            }
            // This Enter is for the marker or the overlay, so the line stays as it was.
            Event::Line(line) if !is_on_line => {
                let answer = is_asking.then(|| Action::send(line.trim()));
                editor.write(line);
                self.marked().map(|spot| spot.action.clone()).or(answer)
            }
            Event::Typing if is_asking => {
                self.marker = None;
                return event;
            }
            Event::Typing => {
                self.focus_line();
                return event;
            }
            Event::Click(at) => {
                let Some(at) = self.count_click(at, now) else { return event };
                self.marker = None;
                let is_enter = prompt.blank == Blank::TakenOrClicked
                    && self.overlay.is_none()
                    && editor.text().is_empty();
                let action = self.spot_at(at).map(|spot| spot.action.clone());
                action.or(is_enter.then(|| Action::send("")))
            }
            _ => return event,
        };
        let is = |command: PromptCommand| action == Some(command.action());
        // An overlay closes here, and its marker goes with it.
        self.marker.take_if(|_| self.overlay.is_some());
        match self.overlay.take() {
            Some(Overlay::Quit(typed)) => {
                editor.write(typed);
                let answer = action.as_ref().and_then(Action::sent).unwrap_or_default();
                return if wants_to_quit(answer) {
                    self.act(PromptCommand::Quit.action(), editor)
                } else {
                    Event::Intercepted(answer.to_owned())
                };
            }
            // Asking for help while the help's pictures are open shows the rules.
            Some(Overlay::Help(help)) if is(PromptCommand::Help) => {
                self.open(Overlay::Help(Help::in_words(&help.rules)));
                return Event::Typing;
            }
            _ if is(PromptCommand::Quit) && prompt.quit == QuitButton::AsksFirst => {
                self.open(Overlay::Quit(editor.take()));
                return Event::Typing;
            }
            _ => {}
        }
        action.map_or(Event::Typing, |action| self.act(action, editor))
    }

    fn act(&mut self, action: Action, editor: &mut Editor) -> Event {
        let key = match action {
            Action::Send(line) => {
                editor.take();
                return self.act(Action::SendAside(line), editor);
            }
            Action::SendAside(line) => {
                self.focus_line();
                return Event::Line(line);
            }
            Action::Write(line) => {
                editor.write(line);
                return Event::Typing;
            }
            Action::Type(c) => Key::Character(c),
            Action::Erase => Key::Backspace,
        };
        editor.press(key);
        // On a keypad a double click is two presses.
        self.last_click = None;
        Event::Typing
    }

    fn move_marker(&mut self, direction: Direction) {
        let to = match self.marked() {
            Some(from) => marker::step(&self.spots, from.area, direction),
            None => self.spots.get(self.first_spot),
        };
        self.marker = to.map(|spot| marker::centre(spot.area)).or(self.marker);
    }

    pub fn is_on_command(&self, at: Position) -> bool {
        let commands = [PromptCommand::Help, PromptCommand::Quit].map(PromptCommand::action);
        self.spot_at(at).is_some_and(|spot| commands.contains(&spot.action))
    }

    /// Where a click is, unless it is the second of a double click.
    pub fn count_click(&mut self, at: Position, time: Instant) -> Option<Position> {
        let click = Click { at, time };
        let is_second = self.last_click.is_some_and(|first| click.repeats(first));
        self.last_click = (!is_second).then_some(click);
        self.last_click.map(|click| click.at)
    }
}

/// Whether an answer to `Stop playing?` means yes. Any other goes back to the game, with no move.
fn wants_to_quit(answer: &str) -> bool {
    let word = text::values(answer).next().unwrap_or_default();
    text::yes_or_no(word) == Some(true) || PromptCommand::read(word) == Some(PromptCommand::Quit)
}
