//! The owner's settings, as plain questions with a button for each answer.

use std::num::NonZeroUsize;

use crate::console::Console;
use crate::picture::palette::{GOLD, PANEL};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, layout};
use crate::stall::settings::{Setting, Settings};
use crate::text;

/// In columns.
const WIDEST: u16 = 140;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Questions {
    pub settings: Settings,
    /// How many have come to the whole fair.
    pub visitors: u64,
}

impl Questions {
    /// Two side by side over two more. The longer ones are on the right.
    pub fn draw(self, frame: &mut Frame, area: Rect) {
        let rows = layout::rows(layout::middle(area, WIDEST, area.height), [Fill(1); 2]);
        let places = rows.into_iter().flat_map(|row| layout::columns(row, [Fill(4), Fill(5)]));
        for (place, (question, answers)) in places.zip(self.all()) {
            // A button is one row high or three, and a row that is left over is a gap.
            let panel = Rect { height: place.height / 2 * 2, ..place }.inner(Margin::new(1, 0));
            let [heading, buttons] = layout::rows(panel, [Length(1), Fill(1)]);
            frame.fill(panel, PANEL);
            frame.text(heading, question, GOLD);
            frame.buttons(buttons, &answers);
        }
    }

    /// For a display without buttons.
    pub fn tell(self, console: &mut Console) {
        for (question, answers) in self.all() {
            let lines = answers.iter().map(|answer| {
                answer.action.as_ref().and_then(Action::sent).unwrap_or("visitors and a number")
            });
            console.instruct(format!("{question} Type one of: {}.", text::listed(lines, "")));
        }
        let [take, visitors, easy, games] = self.settings.each();
        let so_far = self.settings.visitors.map(|_| format!(" ({} so far)", self.visitors));
        let so_far = so_far.unwrap_or_default();
        console.hint(format!("Settings: {take}, {visitors}{so_far}, {easy}, {games}."));
    }

    fn all(self) -> [(&'static str, Vec<Button>); 4] {
        // A larger number to take has the place of the 3.
        let [one, two, three] = [1, 2, 3].map(NonZeroUsize::new);
        let takes = [one, two, three.max(self.settings.take), None].map(Setting::Take);
        let number = Action::Write("visitors ".to_owned());
        let expected = match self.settings.visitors {
            None => Button::key("Give a number", number),
            set => Button { action: Some(number), ..self.button(Setting::Visitors(set)) },
        };
        let buttons = |answers: &[Setting]| answers.iter().map(|&it| self.button(it)).collect();
        [
            ("How many prizes each?", buttons(&takes)),
            (
                "How many visitors over the whole fair?",
                vec![expected, self.button(Setting::Visitors(None))],
            ),
            ("Easy or not?", buttons(&[true, false].map(Setting::Easy))),
            ("Which games?", buttons(&Setting::choices_of_games().collect::<Vec<Setting>>())),
        ]
    }

    fn button(self, answer: Setting) -> Button {
        let label = match answer {
            Setting::Take(Some(take)) => take.to_string(),
            Setting::Take(None) => "All".to_owned(),
            Setting::Visitors(Some(expected)) => format!("{expected} ({} so far)", self.visitors),
            Setting::Visitors(None) => "Not set".to_owned(),
            Setting::Easy(true) => "Easy".to_owned(),
            Setting::Easy(false) => "Not easy".to_owned(),
            Setting::Games(Some(game)) => game.title().to_owned(),
            Setting::Games(None) => "Both".to_owned(),
        };
        if self.settings.each().contains(&answer) {
            Button::main(&format!("√ {label}"), &answer.to_string())
        } else {
            Button::key(label, Action::send(answer))
        }
    }
}
