//! Buttons, and the keypad that is made of them.

use std::fmt::Display;

use ratatui_core::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::picture::canvas::PixelRect;
use crate::picture::frame::{Frame, Scene};
use crate::picture::layout::Share::Fill;
use crate::picture::layout::{self, cells};
use crate::picture::palette::{CARD, Colour, DULL, GO, OTHER, PALE, WHITE};
use crate::picture::spot::Action;
use crate::picture::stage;

/// The columns that a button in a row has besides its label, if there is room.
const PADDING: u16 = 8;

/// The fewest and the most rows of a keypad's key.
const LOWEST_KEY: u16 = 3;
const TALLEST_KEY: u16 = 9;

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    /// A button without an action is shown as not working.
    pub action: Option<Action>,
    pub colour: Colour,
    /// The label once something is typed. The button then sends the typed line.
    pub once_typed: Option<&'static str>,
}

impl Button {
    /// The button that a player most likely wants.
    pub fn main(label: &str, line: &str) -> Self {
        Self { colour: GO, ..Self::other(label, line) }
    }

    pub fn other(label: &str, line: &str) -> Self {
        Self { colour: OTHER, ..Self::key(label, Action::send(line)) }
    }

    /// A main button that leaves the line as it was `typed`.
    pub fn back(label: &str, typed: &str) -> Self {
        Self { colour: GO, ..Self::key(label, Action::Write(typed.to_owned())) }
    }

    pub fn key(label: impl Display, action: Action) -> Self {
        Self { label: label.to_string(), action: Some(action), colour: CARD, once_typed: None }
    }

    pub fn working_if(mut self, is_ready: bool) -> Self {
        self.action.take_if(|_| !is_ready);
        self
    }

    /// The button as it is once something is `typed`.
    pub fn beside(&self, typed: &str) -> Self {
        let label = self.once_typed.filter(|_| !typed.trim().is_empty());
        label.map_or_else(|| self.clone(), |label| Self::main(label, typed))
    }
}

impl Frame<'_> {
    pub fn button(&mut self, area: Rect, button: &Button) {
        let (label, row) = (&button.label, layout::middle(area, area.width, 1));
        let (colour, ink) =
            if button.action.is_some() { (button.colour, WHITE) } else { (DULL, PALE) };
        // The body reaches equally far beyond the label on both sides.
        let spare = area.width.saturating_sub(cells(label.width()) + 2);
        let body = layout::middle(row, area.width.saturating_sub(2 + spare % 2), 1);
        let height = 2 * i32::from(area.height.max(2) - 1);
        let body = PixelRect::from(body).middle(body.width.into(), height);
        self.fill_rounded(body, colour);
        let is_digit = label.len() == 1 && !label.contains(char::is_alphabetic);
        if !(is_digit && self.large(body.grown(-1), label, ink).is_some()) {
            self.text(row, label, ink);
        }
        if let Some(action) = button.action.clone() {
            // Without the arrows, a marker on `Done` would seem to say that the line is right.
            if self.spot(area, action) && self.pointer.marker.is_none() {
                self.marked = None;
            }
        }
    }

    /// Draws a centred row of buttons: all of one width, or else each as wide as it needs.
    pub fn buttons(&mut self, area: Rect, buttons: &[Button]) {
        let labels = || buttons.iter().map(|button| cells(button.label.width()));
        let (count, widest) = (cells(buttons.len()).max(1), labels().max().unwrap_or(0));
        let even = (widest + PADDING).max(area.width / 5).min(area.width / count);
        let padding = area.width.saturating_sub(labels().sum()) / count;
        let widths = labels().map(|label| if even >= widest + 4 { even } else { label + padding });
        let mut rest = layout::middle(area, widths.clone().sum(), area.height);
        for (width, button) in widths.zip(buttons) {
            self.button(Rect { width: width.min(rest.width), ..rest }, button);
            rest = layout::from_column(rest, width);
        }
    }

    /// Fills the frame with a scene, and puts `buttons` at its foot.
    pub fn scene(&mut self, scene: &dyn Scene, buttons: &[Button], progress: f32) {
        let area = self.area;
        scene.draw(self, area, progress);
        let buttons: Vec<Button> = buttons.iter().map(|it| it.beside(self.pointer.typed)).collect();
        self.buttons(stage::above_buttons(area)[1], &buttons);
    }

    /// Draws the ten digits, in one row if there is no room for two, over `sign`, erase and `Done`.
    pub fn keypad(&mut self, area: Rect, sign: Option<char>) {
        let rows: u16 = if area.height < 3 * LOWEST_KEY { 2 } else { 3 };
        let (across, height) =
            (usize::from(10 / (rows - 1)), (area.height / rows).min(TALLEST_KEY));
        let keys = layout::grid(area, 10 + across, across, (4 * height, height));
        let shares = [Fill(sign.is_some().into()), Fill(2), Fill(2)];
        let [extra, erase, done] = layout::columns(keys[10].union(keys[9 + across]), shares);
        for (&area, digit) in
            keys[..10].iter().chain([&extra]).zip("1234567890".chars().chain(sign))
        {
            self.button(area, &Button::key(digit, Action::Type(digit)));
        }
        self.erase_and_done([erase, done]);
    }

    /// Draws keys for up to eight letters, each of which can be typed as often as it is given.
    pub fn letter_keys(&mut self, area: Rect, letters: &[char]) {
        let (height, typed) = ((area.height / 3).min(TALLEST_KEY), self.pointer.typed);
        let keys = layout::grid(area, 12, 4, (5 * height, height));
        for (&area, &letter) in keys.iter().zip(letters) {
            let given = letters.iter().filter(|&&other| other == letter).count();
            let is_left = typed.matches(letter).count() < given;
            self.button(area, &Button::key(letter, Action::Type(letter)).working_if(is_left));
            if !is_left {
                // A used-up key keeps the marker, so that the arrows go on from there.
                self.spot(area, Action::Write(typed.to_owned()));
            }
        }
        self.erase_and_done([keys[8].union(keys[9]), keys[10].union(keys[11])]);
    }

    fn erase_and_done(&mut self, [erase, done]: [Rect; 2]) {
        let typed = self.pointer.typed;
        self.button(erase, &Button::key("Erase", Action::Erase));
        // Green would seem to say that the answer is right.
        self.button(done, &Button::other("Done", typed).working_if(!typed.trim().is_empty()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Pointer;

    #[test]
    fn a_label_sits_in_the_middle_of_its_button() {
        for (width, height) in (9..=12).flat_map(|width| (1..=6).map(move |height| (width, height)))
        {
            for label in ["Done", "Start"] {
                let mut frame = Frame::new(width, height, Pointer::default());
                frame.button(frame.area, &Button::main(label, ""));
                let text = frame.items[0].0;
                let is_body = |x: i32, y: i32| frame.background.get(x, y) == Some(GO);
                let run = |x: i32, y: i32, (right, down): (i32, i32)| {
                    (1..99).take_while(|step| is_body(x + step * right, y + step * down)).count()
                };
                let (last, lower) = (text.x + text.width - 1, text.y + 1);
                assert_eq!(run(text.x, text.y, (-1, 0)), run(last, text.y, (1, 0)));
                assert_eq!(run(text.x + 1, text.y, (0, -1)), run(text.x + 1, lower, (0, 1)));
                assert!(is_body(text.x, text.y) && is_body(last, lower));
            }
        }
    }
}
