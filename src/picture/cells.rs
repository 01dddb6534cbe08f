//! A finished frame as the cells of a terminal.

use std::mem;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::art::Font;
use super::canvas::PixelRect;
use super::frame::{Frame, Item, fit_large, shown};
use super::palette::{BLACK, Colour, NIGHT, STRIKE, WHITE};
use super::spot::Spot;

/// A marker over this many pixels across has only its corners, which keeps it cheap to move.
const LARGEST_RING: i32 = 14;

/// Text, and the pixel at which it starts.
type Label = (PixelRect, String, Colour);

/// The lower half block is used because `▀` leaves a seam in common fonts.
const HALF_BLOCK: Cell = Cell::new("▄");

impl Frame<'_> {
    pub fn cells(mut self) -> (Buffer, Vec<Spot>) {
        self.paint_specks();
        let mut labels = self.paint_items();
        self.paint_strikes();
        for (row, word) in mem::take(&mut self.stickers) {
            let word = shown(&word);
            let area = PixelRect::from(row).middle(word.width() as i32, 2);
            self.fill(area, WHITE);
            labels.push((area, word, BLACK));
        }
        labels.extend(self.marked.and_then(|ring| self.paint_marker(ring)).into_iter().flatten());

        let mut buffer = self.half_blocks();
        for (at, text, colour) in labels {
            if self.background.get(at.x, at.y).is_some() {
                let style = Style::new().fg(Color::Indexed(colour.0)).bold();
                buffer.set_string(at.x as u16, at.y as u16 / 2, text, style);
            }
        }
        (buffer, self.spots)
    }

    fn paint_specks(&mut self) {
        let taken: Vec<PixelRect> = self.items.iter().map(|(area, _)| area.grown(1)).collect();
        for &(speck, colour) in &self.specks {
            let around = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
            let is_sky = around.iter().all(|(right, down)| {
                self.background.get(speck.x + right, speck.y + down) == Some(NIGHT)
            });
            if is_sky && !taken.iter().any(|area| area.intersects(speck)) {
                self.background.fill(speck, colour);
            }
        }
    }

    /// Paints the pictures and large letters, and returns the text, which goes over all pixels.
    fn paint_items(&mut self) -> Vec<Label> {
        let mut labels: Vec<Label> = Vec::new();
        for (area, item) in mem::take(&mut self.items) {
            match item {
                Item::Picture(sprite, initial) => {
                    self.background.stamp(&sprite, area);
                    labels.extend(initial.and_then(|initial| self.paint_initial(area, initial)));
                }
                Item::Large(text, colour, font) => {
                    self.background.stamp(&font.sprite(&text, colour), area);
                }
                Item::Text(text, colour) => labels.push((area, text, colour)),
            }
        }
        labels
    }

    /// Paints each strike from its area's lower left corner to the upper right.
    fn paint_strikes(&mut self) {
        for PixelRect { x, y, width, height } in mem::take(&mut self.strikes) {
            let thickness = 1 + height / 12;
            for step in -1..=width {
                let top = y + (height - thickness) * (width - step) / width;
                let steep = thickness.max(height / width);
                self.fill(PixelRect { x: x + step, y: top, width: 1, height: steep }, STRIKE);
            }
        }
    }

    /// Paints an initial under a gift bag's handle, or returns it as text if no large letter fits.
    fn paint_initial(&mut self, bag: PixelRect, initial: char) -> Option<Label> {
        let (text, handle) = (initial.to_string(), bag.height / 4);
        let side = PixelRect { y: bag.y + handle, height: bag.height - handle, ..bag };
        let Some(area) = fit_large(Font::Bold, side.grown(-1 - bag.height / 20), &text) else {
            return Some((side.middle(1, 1), text, BLACK));
        };
        self.background.stamp(&Font::Bold.sprite(&text, BLACK), area);
        None
    }

    /// Paints a small marker as a ring. A large one gets corners, and its two arrows are returned.
    fn paint_marker(&mut self, ring: PixelRect) -> Option<[Label; 2]> {
        let PixelRect { x, y, width, height } = ring;
        let arm = (width.min(height) / 4).max(2);
        let is_ring = width.max(height) <= LARGEST_RING;
        let bars = if is_ring { [(width, 1), (1, height)] } else { [(arm, 1), (1, arm)] };
        for (across, down) in bars {
            for x in [x, x + width - across] {
                for y in [y, y + height - down] {
                    self.fill(PixelRect { x, y, width: across, height: down }, WHITE);
                }
            }
        }
        let row = ring.middle(1, 1).y / 2;
        (!is_ring).then(|| {
            [(x, ">"), (x + width - 1, "<")].map(|(x, arrow)| {
                let cell = PixelRect { x, y: 2 * row, width: 1, height: 2 };
                self.fill(cell, WHITE);
                (cell, arrow.to_owned(), BLACK)
            })
        })
    }

    fn half_blocks(&self) -> Buffer {
        let width = usize::from(self.area.width).max(1);
        let mut content = Vec::with_capacity(self.background.pixels.len() / 2);
        for pair in self.background.pixels.chunks_exact(2 * width) {
            for (upper, lower) in pair.iter().zip(&pair[width..]) {
                let is_split = upper.0 != lower.0;
                let mut cell = if is_split { HALF_BLOCK } else { Cell::EMPTY };
                cell.bg = Color::Indexed(upper.0);
                if is_split {
                    cell.fg = Color::Indexed(lower.0);
                }
                content.push(cell);
            }
        }
        Buffer { area: self.area, content }
    }
}
