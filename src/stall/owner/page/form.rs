//! A page of plain questions, with a button for each answer.

use unicode_width::UnicodeWidthStr;

use crate::console::Console;
use crate::picture::palette::{GOLD, PANEL, WHITE};
use crate::picture::{
    Action, Button, Card, Fill, Frame, Length, Margin, Rect, Scene, layout, stage,
};
use crate::text;

/// The greatest width and height of a page's questions, in cells.
pub const WIDEST: u16 = 140;
const TALLEST: u16 = 30;

/// The commands that end in a name and not a number, each with the hint shown while it is typed.
const WANTED: [(&str, &str); 5] = [
    ("add", "Type the new prize's name, and hit Enter."),
    ("rename", "Type its new name, and hit Enter."),
    ("prize", "Type a part of its name, and hit Enter."),
    ("hide", "This keeps the name off the screen."),
    ("show", "This lets the name on the screen."),
];

pub struct Question {
    heading: String,
    /// A few words on what the answers do.
    note: String,
    answers: Vec<Button>,
}

impl Question {
    pub fn new(heading: &str, note: &str, answers: impl IntoIterator<Item = Button>) -> Self {
        Self {
            heading: heading.to_owned(),
            note: note.to_owned(),
            answers: Vec::from_iter(answers),
        }
    }

    pub fn draw(&self, frame: &mut Frame, place: Rect) {
        let place = place.inner(Margin::new(1, 0));
        let has_answers = u16::from(!self.answers.is_empty());
        let note = layout::cells(self.note.width()).div_ceil(place.width.max(1));
        let note = note.min(place.height.saturating_sub(1 + has_answers));
        // A button is one row high or three, and a row that is left over is a gap.
        let answers = has_answers * if place.height > note + 3 { 3 } else { 1 };
        let panel = Rect { height: place.height.min(1 + note + answers), ..place };
        let [heading, note, answers] = layout::rows(panel, [Length(1), Length(note), Fill(1)]);
        frame.fill(panel, PANEL);
        frame.text(heading, &self.heading, GOLD);
        frame.paragraph(note, &self.note, WHITE);
        frame.buttons(answers, &self.answers);
    }

    fn in_words(&self) -> String {
        format!("{} {}", self.heading, self.note).trim_end().to_owned()
    }
}

pub fn answer(label: &str, action: Action, is_chosen: bool) -> Button {
    if is_chosen {
        Button { action: Some(action), ..Button::main(&format!("√ {label}"), "") }
    } else {
        Button::key(label, action)
    }
}

pub struct Form {
    pub head: Question,
    /// The pictures beside the questions, and what a click on each does.
    pub cards: Vec<Card>,
    pub on_cards: Vec<Action>,
    pub questions: Vec<Question>,
    pub buttons: Vec<Button>,
}

impl Form {
    pub fn show(self, console: &mut Console) {
        console.hint(self.head.in_words());
        tell(console, &self.head.answers);
        for question in &self.questions {
            let actions = question.answers.iter().flat_map(|answer| &answer.action);
            // A question without buttons is answered by clicking a prize's picture.
            let on_cards = self.on_cards.iter().filter(|_| question.answers.is_empty());
            let lines: Vec<String> = actions.chain(on_cards).map(line).collect();
            console.hint(format!("{} Type: {}", question.in_words(), text::listed(lines, "")));
        }
        tell(console, &self.buttons);
        console.show(self);
    }
}

impl Scene for Form {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [area, foot] = stage::above_buttons(area);
        let area = layout::middle(area, WIDEST, TALLEST);
        let share =
            if self.head.answers.is_empty() { (area.height / 7).max(2) } else { area.height / 3 };
        let [head, below] = layout::rows(area, [Length(share.min(6)), Fill(1)]);
        let shares = [Fill(layout::cells(self.cards.len().min(3))), Fill(3)];
        let [cards, questions] = layout::columns(below, shares);
        let places = layout::grid(questions, self.questions.len(), 1, (questions.width, 6));
        self.head.draw(frame, head);
        for (place, question) in places.into_iter().zip(&self.questions) {
            question.draw(frame, place);
        }
        let places = Card::places(cards, &self.cards);
        frame.cards(&places, &self.cards);
        for (place, action) in places.into_iter().zip(&self.on_cards) {
            frame.spot(place, action.clone());
        }
        draw_foot(frame, foot, &self.buttons);
    }
}

/// What to type in place of a click.
fn line(action: &Action) -> String {
    match action {
        Action::Write(start) => format!("{start}..."),
        action => action.sent().unwrap_or_default().to_owned(),
    }
}

/// Puts buttons in words, for a display that has none.
pub fn tell(console: &mut Console, buttons: &[Button]) {
    for Button { label, action, .. } in buttons {
        action.as_ref().inspect(|action| console.hint(format!("{label}: type {}", line(action))));
    }
}

/// A button that types the `start` of a command, for the owner to finish.
pub fn writing(label: &str, start: &str) -> Button {
    Button { action: Some(Action::Write(start.to_owned())), ..Button::other(label, "") }
}

/// Draws the `buttons`. While a command is being typed, it draws digit keys or a hint instead.
pub fn draw_foot(frame: &mut Frame, foot: Rect, buttons: &[Button]) {
    let typed = frame.pointer.typed;
    if typed.is_empty() {
        return frame.buttons(foot, buttons);
    }
    let [keys, erase, done] = layout::columns(foot, [Fill(1), Length(12), Length(10)]);
    let word = typed.split_once(' ').map(|(word, _)| word);
    if let Some((_, wanted)) = WANTED.into_iter().find(|&(it, _)| Some(it) == word) {
        frame.paragraph(keys, wanted, GOLD);
    } else {
        let digits = "1234567890".chars().map(|digit| Button::key(digit, Action::Type(digit)));
        frame.buttons(keys, &digits.collect::<Vec<Button>>());
    }
    frame.button(erase, &Button::key("Cancel", Action::Write(String::new())));
    frame.button(done, &Button::main("Done", typed));
}
