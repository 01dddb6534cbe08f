//! The parts that scenes are made of. Each knows what to do where there are no pictures.

mod button;
mod card;
mod labels;
mod large_names;
mod letters;
mod shelf;

use ratatui_core::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::art::Picture;
use super::canvas::PixelRect;
use super::frame::Frame;
use super::layout::Share::{Fill, Length};
use super::layout::{self, Square, cells};
use super::palette::{Colour, WHITE};
pub use button::Button;
pub use card::Card;
pub use labels::labels;
pub use large_names::LargeNames;

impl Frame<'_> {
    /// A rounded box, with a gap to the next. Without pictures that gap is its outline.
    pub fn panel(&mut self, area: Rect, colour: Colour) {
        if self.has_pictures() {
            self.fill_box(area.inner(Margin::new(1, 0)), colour);
        } else if area.width >= 2 && area.height >= 3 {
            self.fill(area, colour);
            let edge = format!("+{}+", "-".repeat(usize::from(area.width) - 2));
            self.text_left(area, &edge, colour.ink());
            for row in area.inner(Margin::new(0, 1)).rows() {
                self.text_left(row, "|", colour.ink());
                self.text_left(layout::from_column(row, row.width - 1), "|", colour.ink());
            }
            self.text_left(layout::last_row(area), &edge, colour.ink());
        }
    }

    /// Its top pixel is left as a gap.
    fn fill_box(&mut self, area: Rect, colour: Colour) {
        if self.has_pictures() {
            self.background.fill_rounded(PixelRect::from(area).without_top(), colour);
        }
    }

    /// Lines in the middle of `area`, broken between words.
    pub fn paragraph(&mut self, area: Rect, text: &str, colour: Colour) {
        let lines = labels::lines(text, area.width, area.height);
        for (row, line) in layout::middle(area, area.width, cells(lines.len())).rows().zip(&lines) {
            self.text(row, line, colour);
        }
    }

    /// Large letters over a caption in ordinary ones. Returns their pixels, if any fit and are no
    /// higher than `most`.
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

    /// A picture, or `text` in `area` where it cannot be drawn. Returns the pixels that it takes.
    pub fn picture_or(
        &mut self,
        picture: impl Into<Picture>,
        at: Square,
        text: &str,
        area: Rect,
    ) -> PixelRect {
        let picture: Picture = picture.into();
        self.picture(picture, at).unwrap_or_else(|| {
            self.paragraph(area, text, picture.ink());
            layout::middle(area, cells(text.width()), 1).into()
        })
    }

    /// A letter or an arrow on a patch of colour.
    pub fn tag(&mut self, area: Rect, text: &str, colour: Colour) {
        self.fill(area, colour);
        self.text(layout::middle(area, area.width, 1), text, colour.ink());
    }

    /// Lines of text on a patch of colour with a rim above it, or in brackets where those fit.
    pub fn sign(&mut self, area: Rect, text: &str, colour: Colour) {
        let patch = PixelRect::from(area);
        self.fill(PixelRect { y: patch.y - 1, height: patch.height + 1, ..patch }, colour);
        for (row, line) in area.rows().zip(text.lines()) {
            let is_bracketed = !self.has_pictures() && line.width() + 2 <= area.width.into();
            let [left, right] = if is_bracketed { ["[", "]"] } else { ["", ""] };
            self.text(row, &format!("{left}{line}{right}"), colour.ink());
        }
    }
}
