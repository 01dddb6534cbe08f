//! A question for the owner, with a numbered button for each answer.

use thiserror::Error;

use crate::console::{Blank, Console, Help, Prompt, Stop};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Button, Fill, Frame, Length, Margin, Rect, Scene, labels, layout};
use crate::text::{Quote, number};

/// The list gets a second column after so many buttons. Further choices can only be typed.
const ROWS: usize = 4;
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
        let blank = if self.has_default { Blank::Taken } else { Blank::Skipped };
        let mut prompt = Prompt::new(awaited).hint(&self.question).blank(blank);
        for (number, choice) in (1..).zip(&self.choices) {
            prompt = prompt.hint(format!("{number} {choice}"));
        }
        let prompt = prompt.question(if self.choices.len() > 2 * ROWS {
            "Choose one. For any that is not shown, type its name."
        } else {
            "Choose one."
        });
        let earlier_help =
            console.set_help(Help::in_words(help.iter().map(ToString::to_string).collect()));
        console.show(self.clone());
        let answer = console.ask(&prompt, |line| {
            Ok(self.read(line).ok_or_else(|| UnknownChoice(Quote::new(line)))?)
        });
        console.set_help(earlier_help);
        answer
    }

    /// Takes a number, a whole choice, or some whole words that only one choice has.
    fn read(&self, line: &str) -> Option<usize> {
        if let Ok(number) = number::parse::<usize>(if line.is_empty() { "1" } else { line }) {
            return number.checked_sub(1).filter(|&index| index < self.choices.len());
        }
        let words = |text: &str| format!(" {} ", text.to_lowercase().replace([',', ':'], ""));
        let mut found =
            (0..self.choices.len()).filter(|&it| words(&self.choices[it]).contains(&words(line)));
        let whole = found.clone().find(|&it| words(&self.choices[it]) == words(line));
        whole.or_else(|| found.next().filter(|_| found.next().is_none()))
    }
}

impl Scene for Choice {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = layout::titled(layout::under_flags(area));
        let [question, list] = layout::rows(below, [Length(2), Fill(1)]);
        let shown = self.choices.len().min(2 * ROWS);
        let boxes = layout::grid(list, shown, shown.div_ceil(ROWS), BUTTON_SIZE);
        let names: Vec<&str> = self.choices.iter().map(String::as_str).collect();
        let labels = labels(&names, boxes.first().map_or(0, |it| it.width.saturating_sub(8)), 1);
        frame.backdrop();
        frame.headline(title, self.title, GOLD);
        frame.paragraph(question.inner(Margin::new(2, 0)), &self.question, WHITE);
        for ((area, label), number) in boxes.into_iter().zip(labels).zip(1_usize..) {
            let button = if number == 1 && self.has_default { Button::main } else { Button::other };
            frame.button(
                area,
                &button(&format!("{number} {}", label.concat()), &number.to_string()),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::{assert_scene, assert_sound};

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
    fn two_hundred_long_choices_fit() {
        let choices =
            (0..200).map(|it| format!("Large fluffy dinosaur with a long tail, size {it}"));
        assert_sound(&Choice { choices: choices.collect(), ..choice(["", ""]) }, &[], "");
    }

    #[test]
    fn a_number_or_words_that_one_choice_has_choose_it() {
        let choice = choice(["No, it has gone", "Gone"]);
        let read = ["2", "no", "gone", "3", "0", "on", "ted"].map(|line| choice.read(line));
        assert_eq!(read, [Some(1), Some(0), Some(1), None, None, None, None]);
    }
}
