//! A question and its answer, in letters that must not be misread.

use ratatui_core::layout::{Margin, Rect};

use crate::picture::art::Font;
use crate::picture::canvas::PixelRect;
use crate::picture::frame::Frame;
use crate::picture::layout;
use crate::picture::layout::Share::{Fill, Length};
use crate::picture::palette::{Colour, DULL, GOLD, WHITE};

/// The width of the widest large letter and the height of the tallest with its tail, in pixels.
const LETTER: (i32, i32) = (8, 9);

/// The size in pixels of the box for an answer of two large digits.
const ANSWER: (u16, u16) = (19, 9);

impl Frame<'_> {
    /// Draws a `question` on one line with its `answer`, which has a box of its own.
    pub fn sum(&mut self, area: Rect, question: &str, answer: &str) {
        let large = Font::Bold.size(question);
        let width = large.map_or(layout::cells(question.len()), |(width, _)| width as u16) + 3;
        let scale = (area.width / (width + ANSWER.0)).min(2 * area.height / ANSWER.1).max(1);
        let line = layout::middle(area, scale * (width + ANSWER.0), (scale * ANSWER.1).div_ceil(2));
        let [left, right] = layout::columns(line, [Length(scale * width), Fill(1)]);
        self.panel(right, GOLD);
        for (area, text, colour) in [(left, question, WHITE), (right, answer, GOLD.ink())] {
            if self.large(PixelRect::from(area).without_top(), text, colour).is_none() {
                self.paragraph(area, text, colour);
            }
        }
    }

    /// Draws cards for `half` letters on each side of a gap. Longer text is written plainly.
    pub fn letter_cards(&mut self, area: Rect, text: &str, half: usize, colour: Colour) {
        if text.chars().nth(2 * half).is_some() {
            return self.paragraph(area, text, colour);
        }
        // Odd sides give a card a middle cell.
        let count = 2 * half + 1;
        let width = (area.width / layout::cells(count)).min(2 * area.height).saturating_sub(1) | 1;
        let mut places = layout::grid(area, count, count, (width, (width / 2) | 1));
        places.remove(half);
        let mut letters = text.chars();
        for place in places {
            match letters.next() {
                Some(letter) => self.letter_card(place, &letter.to_string(), colour),
                None => self.panel(place, DULL),
            }
        }
    }

    /// A card that has room shows its letter large as well, on the same line as its neighbours'.
    fn letter_card(&mut self, place: Rect, letter: &str, colour: Colour) {
        self.panel(place, colour);
        let room = PixelRect::from(place.inner(Margin::new(2, 1)));
        let scale = (room.width / LETTER.0).min(room.height / LETTER.1);
        let is_large = Font::Bold.size(letter).is_some_and(|(_, height)| {
            let line = room.middle(room.width, scale * LETTER.1);
            self.large(PixelRect { height: scale * height, ..line }, letter, colour.ink()).is_some()
        });
        let row =
            if is_large { layout::last_row(place) } else { layout::middle(place, place.width, 1) };
        self.text(row, letter, colour.ink());
    }
}
