//! Ten rows and ten columns, with their numbers above and beside them.

use crate::balloon::Coordinate;
use crate::picture::palette::{Colour, PALE};
use crate::picture::{Frame, Picture, PixelRect, Prop, Rect, Square, layout, palette};

/// The balloons in a row or a column.
const SIDE: u16 = 10;

/// How much farther apart the columns may be than the rows.
const MOST_STRETCH: f32 = 1.5;

/// The columns that the rows' numbers take.
const NUMBERS: u16 = 2;

/// The fewest columns that leave a gap between two balloons.
const NARROWEST: u16 = 5;

/// The festive colours in which a balloon is never like the one beside or below it.
fn colour(at: Coordinate) -> Colour {
    palette::festive(usize::from(at.row() * 4 + at.column() * 5 / 2))
}

pub struct Grid {
    /// With the numbers.
    pub area: Rect,
    /// From one balloon to the next, in pixels.
    across: u16,
    down: u16,
}

impl Grid {
    /// The largest that `area` holds.
    pub fn within(area: Rect) -> Self {
        let down = (2 * area.height.saturating_sub(1) / SIDE).max(2);
        let across = area.width.saturating_sub(NUMBERS) / SIDE;
        let across = across.min(layout::part(down, MOST_STRETCH)).max(NARROWEST);
        // An odd width has a middle column for its number.
        let across = across - 1 + across % 2;
        let down = down.min(across);
        let area = layout::middle(area, NUMBERS + SIDE * across, 1 + SIDE * down / 2);
        Self { area, across, down }
    }

    /// The size of what stands on it, in pixels.
    pub fn size(&self) -> u16 {
        self.down.min(self.across - 1)
    }

    /// The whole cells that are nearest to a balloon.
    pub fn cell(&self, at: Coordinate) -> Rect {
        let top = |row: u8| self.area.y + 1 + (self.down * u16::from(row)).div_ceil(2);
        let left = self.area.x + NUMBERS + self.across * u16::from(at.column());
        Rect::new(left, top(at.row()), self.across, top(at.row() + 1) - top(at.row()))
    }

    pub fn square(&self, at: Coordinate) -> Square {
        let top = 2 * (self.area.y + 1) + self.down * u16::from(at.row());
        let y = f32::from(top) + f32::from(self.size()) / 2.0;
        Square { y, ..Square::within(self.cell(at)).sized(self.size()) }
    }

    /// All the pixels around a balloon that are no other's.
    pub fn patch(&self, at: Coordinate) -> PixelRect {
        self.square(at).pixels(self.across, self.down)
    }

    pub fn draw_numbers(&self, frame: &mut Frame) {
        for at in Coordinate::all().filter(|at| at.row() == at.column()) {
            let (row, number) =
                (layout::middle(self.cell(at), self.across, 1), at.row().to_string());
            frame.text(Rect { y: self.area.y, ..row }, &number, PALE);
            frame.text_left(Rect { x: self.area.x, ..row }, &number, PALE);
        }
    }

    /// Draws a picture in a balloon's place, and returns the pixels that it takes.
    pub fn draw(
        &self,
        frame: &mut Frame,
        at: Coordinate,
        picture: impl Into<Picture>,
    ) -> PixelRect {
        frame.picture(picture, self.square(at)).unwrap_or(self.cell(at).into())
    }

    pub fn draw_balloon(&self, frame: &mut Frame, at: Coordinate) -> PixelRect {
        self.draw(frame, at, Prop::Balloon.tinted(colour(at)))
    }

    /// A tick or a cross of few pixels cannot be read, so a small one is a sign on a tile.
    pub fn draw_mark(
        &self,
        frame: &mut Frame,
        at: Coordinate,
        prop: Prop,
        sign: &str,
        colour: Colour,
    ) -> PixelRect {
        frame.picture(prop, self.square(at)).unwrap_or_else(|| {
            let balloon = self.square(at).pixels(self.size(), self.size());
            // Its foot is the gap to the next row.
            let height = balloon.height - 1;
            frame.fill(PixelRect { height, ..balloon }, colour);
            frame.tag(layout::middle(self.cell(at), 1, 1), sign, colour);
            balloon
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::every_size;
    use crate::picture::Pointer;

    #[test]
    fn the_rows_and_columns_are_straight_and_each_balloon_is_level_with_its_numbers() {
        for (width, height) in every_size() {
            let grid = Grid::within(Rect::new(0, 0, width * 2 / 3, height));
            let mut frame = Frame::new(width, height, Pointer::default());
            let drawn: Vec<PixelRect> =
                Coordinate::all().map(|at| grid.draw_balloon(&mut frame, at)).collect();
            for (at, balloon) in Coordinate::all().zip(&drawn) {
                let (above, beside) =
                    (drawn[usize::from(at.column())], drawn[at.index() / 10 * 10]);
                assert_eq!((balloon.x, balloon.y), (above.x, beside.y));
                let numbers = PixelRect::from(layout::middle(grid.cell(at), 1, 1));
                assert!(balloon.middle(2, 2).intersects(numbers), "{at} at {width} by {height}");
            }
        }
    }
}
