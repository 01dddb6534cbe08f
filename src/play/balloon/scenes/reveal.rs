//! What the balloons hid, once nobody will shoot at the board again.

use std::time::Duration;

use super::grid::Grid;
use crate::balloon::Coordinate;
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{
    Fill, Frame, Length, Picture, Prop, Rect, SMALLEST_PRIZE, Scene, layout, motion,
};

const LEGEND_WIDTH: u16 = 14;

pub struct Reveal {
    /// What each balloon hid, in the order of the coordinates.
    pub hidden: Vec<Option<Picture>>,
    pub shots: Vec<Coordinate>,
}

struct RevealLayout {
    heading: Rect,
    legend: Rect,
    grid: Grid,
}

impl RevealLayout {
    fn of(area: Rect) -> Self {
        let grid = Grid::within(layout::from_row(area, 1));
        let above = Rect { y: grid.area.y.saturating_sub(1), height: 1, ..grid.area };
        let [_, heading, legend] =
            layout::columns(above, [Length(LEGEND_WIDTH), Fill(1), Length(LEGEND_WIDTH)]);
        Self { heading, legend, grid }
    }
}

impl Scene for Reveal {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let RevealLayout { heading, legend, grid } = RevealLayout::of(area);
        let (last_row, _) = motion::step(progress, 10);
        frame.text(heading, "What the board hid", WHITE);
        frame.tag(legend, "Your shots", GOLD);
        for (at, hidden) in Coordinate::all().zip(&self.hidden) {
            if self.shots.contains(&at) {
                frame.fill(grid.patch(at), GOLD);
            }
            if usize::from(at.row()) > last_row {
                grid.draw_balloon(frame, at);
            } else {
                frame.picture(hidden.unwrap_or(Prop::Empty.into()), grid.square(at));
            }
        }
    }

    fn suits(&self, area: Rect) -> bool {
        RevealLayout::of(area).grid.size() >= SMALLEST_PRIZE
    }

    fn motion(&self) -> Duration {
        Duration::from_millis(600)
    }

    fn pause(&self) -> Duration {
        Duration::from_millis(2900)
    }
}
