//! The parts that scenes are made of.

mod button;
mod card;
mod labels;
mod large_names;
mod letters;
mod shelf;

use ratatui_core::layout::{Margin, Rect};

use super::canvas::PixelRect;
use super::frame::Frame;
use super::layout::Share::{Fill, Length};
use super::layout::{self, cells};
use super::palette::{Colour, WHITE};
pub use button::Button;
pub use card::Card;
pub use labels::labels;
pub use large_names::LargeNames;

impl Frame<'_> {
    /// Draws a rounded box, with a gap above it and on either side.
    pub fn panel(&mut self, area: Rect, colour: Colour) {
        self.fill_rounded(PixelRect::from(area.inner(Margin::new(1, 0))).without_top(), colour);
    }

    /// Writes lines in the middle of `area`, broken between words.
    pub fn paragraph(&mut self, area: Rect, text: &str, colour: Colour) {
        let lines = labels::lines(text, area.width, area.height);
        for (row, line) in layout::middle(area, area.width, cells(lines.len())).rows().zip(&lines) {
            self.text(row, line, colour);
        }
    }

    /// Writes large letters, at most `most` pixels high, over a caption in ordinary ones. Returns
    /// the pixels of the large letters, if they fit.
    pub fn captioned(
        &mut self,
        area: Rect,
        text: &str,
        caption: &str,
        most: Option<i32>,
    ) -> Option<PixelRect> {
        let [above, below] = layout::rows(area, [Fill(1), Length(1)]);
        let room = PixelRect::from(above);
        let height = most.map_or(room.height, |most| most.min(room.height));
        let large = self.large(room.middle(room.width, height), text, WHITE);
        self.paragraph(if large.is_some() { below } else { area }, caption, WHITE);
        large
    }

    /// Writes one short line on a patch of colour.
    pub fn tag(&mut self, area: Rect, text: &str, colour: Colour) {
        self.fill(area, colour);
        self.text(layout::middle(area, area.width, 1), text, colour.ink());
    }

    /// Draws a white row that shows a name as it is typed.
    pub fn name_field(&mut self, area: Rect) {
        self.tag(area, &format!("{}_", self.pointer.masked), WHITE);
    }

    /// Writes a line on a patch of colour with a rim above it.
    pub fn sign(&mut self, area: Rect, text: &str, colour: Colour) {
        let patch = PixelRect::from(area);
        self.fill(PixelRect { y: patch.y - 1, height: patch.height + 1, ..patch }, colour);
        self.text(area, text, colour.ink());
    }
}
