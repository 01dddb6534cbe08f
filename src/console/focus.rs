//! What keys and clicks work on in a window, and what they do there.

use std::time::Instant;

use ratatui_core::layout::Position;

use super::command::Command;
use super::editor::Editor;
use super::help::Help;
use super::input::Event;
use super::keys::{self, Direction, Key};
use super::marker::{self, Click};
use super::overlay::Overlay;
use super::prompt::{Blank, Prompt, QuitButton};
use crate::picture::{Action, Spot, layout};

#[derive(Default)]
enum Focus {
    #[default]
    Line,
    Marker(Position),
    /// It has a marker of its own.
    Overlay(Overlay, Option<Position>),
}

/// The places that can be clicked, as they were last painted.
#[derive(Default)]
pub struct Spots {
    pub all: Vec<Spot>,
    /// The index of the one that the first arrow marks.
    pub first: usize,
}

impl Spots {
    fn at(&self, position: Position) -> Option<&Spot> {
        self.all.iter().find(|spot| spot.area.contains(position))
    }
}

#[derive(Default)]
pub struct Controls {
    focus: Focus,
    spots: Spots,
    /// The latest that a second could repeat.
    last_click: Option<Click>,
}

impl Controls {
    pub fn set_spots(&mut self, spots: Spots) {
        self.spots = spots;
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.focus = Focus::Overlay(overlay, None);
    }

    pub fn focus_line(&mut self) {
        self.focus = Focus::Line;
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        match &self.focus {
            Focus::Overlay(overlay, _) => Some(overlay),
            Focus::Line | Focus::Marker(_) => None,
        }
    }

    pub fn marker(&self) -> Option<Position> {
        match self.focus {
            Focus::Line => None,
            Focus::Marker(marker) => Some(marker),
            Focus::Overlay(_, marker) => marker,
        }
    }

    pub fn set_marker(&mut self, to: Option<Position>) {
        match &mut self.focus {
            Focus::Overlay(_, marker) => *marker = to,
            focus => *focus = to.map_or(Focus::Line, Focus::Marker),
        }
    }

    pub fn marked(&self) -> Option<&Spot> {
        self.spots.at(self.marker()?)
    }

    /// The event as the prompt gets it: choosing a spot that sends a line becomes that line.
    pub fn handle(&mut self, event: Event, prompt: &Prompt, editor: &mut Editor) -> Event {
        let is_on_line = matches!(self.focus, Focus::Line);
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
                editor.write(line);
                self.marked().map(|spot| spot.action.clone())
            }
            Event::Typing => {
                self.focus_line();
                return event;
            }
            Event::Click(at) => {
                let Some(at) = self.count_click(at) else { return event };
                self.set_marker(None);
                let is_enter = prompt.blank == Blank::TakenOrClicked
                    && self.overlay().is_none()
                    && editor.text().is_empty();
                let action = self.spots.at(at).map(|spot| spot.action.clone());
                action.or(is_enter.then(|| Action::send("")))
            }
            _ => return event,
        };
        if let Some(next) = action.as_ref().and_then(|action| self.opened_by(action, prompt)) {
            self.open(next);
            return Event::Typing;
        }
        if self.overlay().is_some() {
            self.focus_line();
        }
        action.map_or(Event::Typing, |action| self.act(action, editor))
    }

    /// The overlay that `action` leads to, in place of its line.
    fn opened_by(&self, action: &Action, prompt: &Prompt) -> Option<Overlay> {
        match self.overlay() {
            // More help than the pictures is the rules.
            Some(Overlay::Help(help)) if *action == Command::Help.action() => {
                Some(Overlay::Help(Help::in_words(help.rules.clone())))
            }
            Some(Overlay::Quit) => None,
            _ => (*action == Command::Quit.action() && prompt.quit == QuitButton::AsksFirst)
                .then_some(Overlay::Quit),
        }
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
            Some(from) => marker::step(&self.spots.all, from.area, direction),
            None => self.spots.all.get(self.spots.first),
        };
        self.set_marker(to.map(|spot| marker::centre(spot.area)).or(self.marker()));
    }

    /// Whether a click is on `Help` or `Quit`.
    pub fn is_on_command(&self, at: keys::Position) -> bool {
        let commands = [Command::Help, Command::Quit].map(Command::action);
        self.spots.at(cell(at)).is_some_and(|spot| commands.contains(&spot.action))
    }

    /// Where a click is, unless it is the second of a double click.
    pub fn count_click(&mut self, at: keys::Position) -> Option<Position> {
        let click = Click { at: cell(at), time: Instant::now() };
        let is_second = self.last_click.is_some_and(|first| click.repeats(first));
        self.last_click = (!is_second).then_some(click);
        self.last_click.map(|click| click.at)
    }
}

fn cell(at: keys::Position) -> Position {
    Position::new(layout::cells(at.column), layout::cells(at.row))
}
