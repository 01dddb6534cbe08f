//! Ten rows and ten columns, with their numbers above and beside them.

use crate::balloon::Coordinate;
use crate::picture::palette::{Colour, PALE};
use crate::picture::{Frame, Picture, PixelRect, Prop, Rect, Square, layout, palette};

/// The number of balloons in a row or a column.
const SIDE: u16 = 10;

/// How much farther apart the columns may be than the rows.
const MOST_STRETCH: f32 = 1.5;

const ROW_NUMBERS_WIDTH: u16 = 2;

/// The fewest columns that leave a gap between two balloons.
const NARROWEST: u16 = 5;

/// Two like festive colours for each column in turn, by which the eye follows its zigzag.
const TONES: [usize; 8] = [0, 4, 2, 8, 5, 1, 3, 7];

/// A grey that is dim enough for a string to look thinner than its pixel.
const STRING: Colour = Colour(103);

pub struct Grid {
    /// The cells of the whole grid, with its numbers.
    pub area: Rect,
    /// The distance from one balloon to the next, in pixels.
    across: u16,
    down: u16,
}

impl Grid {
    /// The largest grid that `area` holds.
    pub fn within(area: Rect) -> Self {
        let down = (2 * area.height.saturating_sub(1) / SIDE).max(2);
        let across = area.width.saturating_sub(ROW_NUMBERS_WIDTH) / SIDE;
        let across = across.min(layout::part(down, MOST_STRETCH)).max(NARROWEST);
        // An odd width has a middle column for its number.
        let across = across - 1 + across % 2;
        let down = down.min(across);
        let area = layout::middle(area, ROW_NUMBERS_WIDTH + SIDE * across, 1 + SIDE * down / 2);
        Self { area, across, down }
    }

    /// The size of a picture on the grid, in pixels.
    pub fn size(&self) -> u16 {
        self.down.min(self.across - 1)
    }

    /// The whole cells where a row and a column meet.
    fn cell(&self, at: Coordinate) -> Rect {
        let top = |row: u8| self.area.y + 1 + (self.down * u16::from(row)).div_ceil(2);
        let left = self.area.x + ROW_NUMBERS_WIDTH + self.across * u16::from(at.column());
        Rect::new(left, top(at.row()), self.across, top(at.row() + 1) - top(at.row()))
    }

    /// The cells of a balloon. Rows lean right and left in turn, so that strings hang in the gaps.
    pub fn spot(&self, at: Coordinate) -> Rect {
        let (cell, left) = (self.cell(at), u16::from(at.row() % 2) * (self.across / 2));
        Rect { x: (cell.x + (self.across + 1) / 4).saturating_sub(left), ..cell }
    }

    /// Where a balloon or its mark stands.
    pub fn place(&self, at: Coordinate) -> Square {
        Square { x: Square::within(self.spot(at)).x, ..self.square(at) }
    }

    /// The square that is straight under its column's number, without its row's lean.
    pub fn square(&self, at: Coordinate) -> Square {
        let top = 2 * (self.area.y + 1) + self.down * u16::from(at.row());
        let y = f32::from(top) + f32::from(self.size()) / 2.0;
        Square { y, ..Square::within(self.cell(at)).sized(self.size()) }
    }

    /// The pixels around a square that belong to no other square.
    pub fn patch(&self, at: Coordinate) -> PixelRect {
        self.square(at).pixels(self.across, self.down)
    }

    pub fn draw_numbers(&self, frame: &mut Frame) {
        for at in Coordinate::all().filter(|at| at.row() == at.column()) {
            let (row, number) =
                (layout::middle(self.cell(at), self.across, 1), at.row().to_string());
            frame.text(Rect { y: self.area.y, ..row }, &number, PALE);
            // Large balloons lean into the numbers' columns.
            let x = self.area.x.saturating_sub(self.across / 8);
            frame.text_left(Rect { x, ..row }, &number, PALE);
        }
    }

    /// Draws a picture in a balloon's place, and returns the pixels that it takes.
    pub fn draw(&self, frame: &mut Frame, at: Coordinate, picture: Picture) -> PixelRect {
        frame.picture(picture, self.place(at)).unwrap_or(self.spot(at).into())
    }

    pub fn colour(at: Coordinate) -> Colour {
        palette::festive(TONES[usize::from(at.column() % 4 * 2 + at.row() % 2)])
    }

    pub fn draw_balloon(&self, frame: &mut Frame, at: Coordinate) -> PixelRect {
        let colour = Self::colour(at);
        let balloon = self.draw(frame, at, Prop::Balloon.tinted(colour));
        let x = balloon.x + (balloon.width - i32::from(at.row() % 2)) / 2;
        let knot = PixelRect { x, y: balloon.y + balloon.height, width: 1, height: 1 };
        // A string that filled the whole gap would join the balloons on either side.
        if balloon.width + 1 < self.across.into() {
            frame.fill(PixelRect { height: balloon.height - 1, ..knot }, STRING);
        }
        frame.fill(knot, colour.shaded());
        balloon
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::every_size;
    use crate::picture::Pointer;

    #[test]
    fn each_balloon_is_in_line_with_its_numbers_and_on_its_own_spot() {
        for (width, height) in every_size() {
            let grid = Grid::within(Rect::new(0, 0, width * 2 / 3, height));
            let mut frame = Frame::new(width, height, Pointer::default());
            for at in Coordinate::all() {
                let balloon = grid.draw_balloon(&mut frame, at);
                let numbers = layout::middle(grid.cell(at), 1, 1);
                assert!(balloon.intersects(numbers.into()), "{at} at {width} by {height}");
                assert!(balloon.middle(1, 2).intersects(grid.spot(at).into()));
            }
        }
    }
}
