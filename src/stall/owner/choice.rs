//! A question for the owner, with a numbered button for each answer.

use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use crate::console::{Blank, Console, Help, Prompt, Refusal, Stop};
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Button, Fill, Frame, Length, Margin, Rect, Scene, labels, layout, stage};
use crate::text::{Quote, number, unicode};

/// The most buttons on a page, and the most that still fit under a large title.
const PAGE: usize = 6;
const FEW: usize = 3;
const BUTTON_SIZE: (u16, u16) = (76, 3);

pub const ELSEWHERE: &str = "Is yours elsewhere? Drag it here or type its path, and hit Enter.";

#[derive(Debug, Error)]
#[error("{0} is not one of these choices; type its number or its name")]
pub struct UnknownChoice(pub Quote);

#[derive(Clone, Default)]
pub struct MultipleChoice {
    pub title: &'static str,
    pub question: String,
    pub choices: Vec<String>,
    /// How to give an answer that is not among the choices.
    pub otherwise: &'static str,
    /// Whether Enter alone takes the first choice.
    pub has_default: bool,
    /// The buttons for answers that are not among the choices, such as Back.
    pub buttons: Vec<Button>,
    pub help: &'static [&'static str],
}

impl MultipleChoice {
    /// Asks the question, and returns the index of the answer. `awaited` is as for a [`Prompt`].
    pub fn ask(&self, console: &mut Console, awaited: &'static str) -> Result<usize, Stop> {
        self.ask_or(console, awaited, |line, index| {
            Ok(index.ok_or(UnknownChoice(Quote::new(line)))?)
        })
    }

    /// Asks the question, and gives `take` each line with the index of any choice that it names.
    pub fn ask_or<T>(
        &self,
        console: &mut Console,
        awaited: &'static str,
        take: impl Fn(&str, Option<usize>) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        let mut first = 0;
        loop {
            console.show(ChoicePage(self.clone(), first));
            let answer = console.ask(&self.prompt(awaited), |line| match line {
                _ if line.eq_ignore_ascii_case("more") && self.choices.len() > PAGE => Ok(None),
                line => take(line, self.read(line)).map(Some),
            })?;
            match answer {
                Some(answer) => return Ok(answer),
                None if first + PAGE < self.choices.len() => first += PAGE,
                None => first = 0,
            }
        }
    }

    fn prompt(&self, awaited: &'static str) -> Prompt {
        let blank = if self.has_default { Blank::Taken } else { Blank::Skipped };
        let mut prompt = Prompt::for_owner(awaited).hint(&self.question).blank(blank);
        for (number, choice) in (1..).zip(&self.choices) {
            prompt = prompt.hint(format!("{number} {choice}"));
        }
        for button in &self.buttons {
            prompt = prompt.button_and_hint(button.clone());
        }
        if self.choices.len() > PAGE {
            prompt = prompt.button(Button::other("More choices", "more"));
        }
        let choose = if self.choices.is_empty() { "" } else { "Choose one. " };
        prompt
            .question(format!("{choose}{}", self.otherwise).trim_end())
            .help(Help::in_words(self.help))
    }

    /// Finds a choice by its number, its whole text, or some whole words that only it has.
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

/// A page of choices, which starts at the given index.
struct ChoicePage(MultipleChoice, usize);

impl Scene for ChoicePage {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let (Self(choice, first), stage) = (self, stage::open_area(area));
        let [title, below] = match stage::titled(stage) {
            [_, below] if choice.choices.len() > FEW && below.height < 20 => {
                layout::rows(stage, [Length(1), Fill(1)])
            }
            parts => parts,
        };
        let [question, list] = layout::rows(below, [Length(2), Fill(1)]);
        let names: Vec<&str> =
            choice.choices.iter().skip(*first).take(PAGE).map(String::as_str).collect();
        let boxes = layout::grid(list, names.len(), 1, BUTTON_SIZE);
        let labels = labels(&names, boxes.first().map_or(0, |it| it.width.saturating_sub(8)), 1);
        let labels: Vec<String> = (first + 1..)
            .zip(labels)
            .map(|(number, label)| format!("{number} {}", label.concat()))
            .collect();
        // Labels of one width line up, and so do their buttons.
        let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
        frame.backdrop();
        frame.headline(title, choice.title, GOLD);
        frame.paragraph(question.inner(Margin::new(2, 0)), &choice.question, WHITE);
        for ((area, label), number) in boxes.into_iter().zip(labels).zip(first + 1..) {
            let button =
                if number == 1 && choice.has_default { Button::main } else { Button::other };
            frame.button(area, &button(&unicode::padded(&label, widest), &number.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::{assert_scene, assert_sound};

    fn choice(choices: [&str; 2]) -> MultipleChoice {
        let (question, choices) = ("Choose a fair".to_owned(), choices.map(String::from).into());
        MultipleChoice {
            title: "Run a stall",
            question,
            choices,
            has_default: true,
            ..MultipleChoice::default()
        }
    }

    #[test]
    fn each_choice_is_a_button() {
        let fairs = choice(["Summer (383 visitors, last on 2026-07-04)", "Spring"]);
        assert_scene("fairs", &ChoicePage(fairs, 0), &["New fair"], "");
    }

    #[test]
    fn two_hundred_long_choices_fit() {
        let choices =
            (0..200).map(|it| format!("Large fluffy dinosaur with a long tail, size {it}"));
        assert_sound(
            &ChoicePage(MultipleChoice { choices: choices.collect(), ..choice(["", ""]) }, 6),
            &["More"],
            "",
        );
    }

    #[test]
    fn a_number_or_words_that_one_choice_has_choose_it() {
        let choice = choice(["No, it has gone", "Gone"]);
        let read = ["2", "no", "gone", "3", "0", "on", "ted"].map(|line| choice.read(line));
        assert_eq!(read, [Some(1), Some(0), Some(1), None, None, None, None]);
    }
}
