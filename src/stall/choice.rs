//! A question for the owner, with a numbered button for each answer.

use thiserror::Error;

use crate::console::{Blank, Console, Help, Prompt, Stop};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Button, Fill, Frame, Length, Margin, Rect, Scene, layout};
use crate::text::{Quote, number};

/// The list gets another column after so many buttons, until it has the most.
const ROWS: usize = 4;
const COLUMNS: usize = 4;
const BUTTON_SIZE: (u16, u16) = (60, 3);

#[derive(Debug, Error)]
#[error("{0} is not one of these choices; type its number or its name")]
struct UnknownChoice(Quote);

#[derive(Clone)]
pub struct Choice {
    pub title: &'static str,
    pub question: String,
    pub choices: Vec<String>,
    /// Whether Enter alone takes the first.
    pub has_default: bool,
}

impl Choice {
    /// Returns the index of the answer. `awaited` is as for a [`Prompt`].
    pub fn ask(
        &self,
        console: &mut Console,
        awaited: &'static str,
        help: &[&str],
    ) -> Result<usize, Stop> {
        let prompt = Prompt::new(awaited)
            .hint(&self.question)
            .hint(format!("Type its number: {}", self.labels().collect::<Vec<String>>().join(", ")))
            .blank(if self.has_default { Blank::Taken } else { Blank::Skipped });
        let earlier_help =
            console.set_help(Help::in_words(help.iter().map(ToString::to_string).collect()));
        console.show(self.clone());
        let answer = console.ask(&prompt, |line| {
            Ok(self.read(line).ok_or_else(|| UnknownChoice(Quote::new(line)))?)
        });
        console.set_help(earlier_help);
        answer
    }

    /// A number, or else some whole words that only one choice has.
    fn read(&self, line: &str) -> Option<usize> {
        if let Ok(number) = number::parse::<usize>(if line.is_empty() { "1" } else { line }) {
            return number.checked_sub(1).filter(|&index| index < self.choices.len());
        }
        let words = |text: &str| format!(" {} ", text.to_lowercase().replace([',', ':'], ""));
        let mut found =
            (0..self.choices.len()).filter(|&it| words(&self.choices[it]).contains(&words(line)));
        found.next().filter(|_| found.next().is_none())
    }

    fn labels(&self) -> impl Iterator<Item = String> {
        (1..).zip(&self.choices).map(|(number, choice)| format!("{number} {choice}"))
    }
}

impl Scene for Choice {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = layout::titled(layout::under_flags(area));
        let [question, list] = layout::rows(below, [Length(2), Fill(1)]);
        let columns = self.choices.len().div_ceil(ROWS).min(COLUMNS);
        let boxes = layout::grid(list, self.choices.len(), columns, BUTTON_SIZE);
        frame.backdrop();
        frame.headline(title, self.title, GOLD);
        frame.paragraph(question.inner(Margin::new(2, 0)), &self.question, WHITE);
        for ((area, label), number) in boxes.into_iter().zip(self.labels()).zip(1_usize..) {
            let button = if number == 1 && self.has_default { Button::main } else { Button::other };
            frame.button(area, &button(&label, &number.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    fn choice(choices: [&str; 2]) -> Choice {
        let (question, choices) =
            ("Choose a prize sheet".to_owned(), choices.map(String::from).into());
        Choice { title: "Run a stall", question, choices, has_default: true }
    }

    #[test]
    fn each_choice_is_a_button() {
        assert_scene("sheets", &choice(["fair.csv (383 visitors so far)", "spring.csv"]), &[], "");
    }

    #[test]
    fn a_number_or_words_that_one_choice_has_choose_it() {
        let choice = choice(["No, it has gone", "It is now Teddy Bear"]);
        let read = ["2", "no", "teddy bear", "3", "0", "it", "ted"].map(|line| choice.read(line));
        assert_eq!(read, [Some(1), Some(0), Some(1), None, None, None, None]);
    }
}
