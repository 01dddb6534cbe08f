//! Where each place of the winding carpet lies, and the links between them.

use crate::hop::TILES;
use crate::picture::palette::RUNNER;
use crate::picture::{Fill, Frame, Picture, Rect, SMALLEST_PRIZE, Square, layout};

/// The places in each of three rows: the start, the tiles, the puddle, the bucket and its toys.
const ACROSS: u16 = 8;
pub const PUDDLE: usize = TILES as usize + 1;
pub const BUCKET: usize = PUDDLE + 1;
pub const WON: usize = BUCKET + 1;

/// A place's gap is one column wide for each so many columns of the place.
const COLUMNS_A_GAP: u16 = 16;

/// Room for one picture on a tile.
#[derive(Clone, Copy)]
pub struct Seat {
    /// The cells above the seat's part of the tile.
    pub area: Rect,
    /// The picture's size, in pixels.
    pub size: u16,
}

impl Seat {
    /// The square for a picture of `height` pixels, which leaves a pixel over the tile as a rim.
    pub fn square(self, height: u16) -> Square {
        let rim = u16::from(2 * self.area.height > SMALLEST_PRIZE);
        let y = f32::from(2 * self.area.bottom() - rim) - f32::from(height) / 2.0;
        Square { y, ..Square::within(self.area).sized(self.size) }
    }

    /// Draws a picture so that it stands on the tile, even if it is smaller than its room.
    pub fn draw(self, frame: &mut Frame, picture: impl Into<Picture>) {
        let picture: Picture = picture.into();
        frame.picture(picture, self.square(picture.height_in(self.size)));
    }
}

/// A tile, and what stands on it.
#[derive(Clone, Copy)]
pub struct TileLayout {
    /// The whole place, with the gap at its right.
    pub whole: Rect,
    pub tile: Rect,
    /// The columns that the tile keeps even as it makes way for the hopper.
    pub least_width: u16,
    pub toy: Seat,
    /// The hopper shares the toy's seat, unless the tile is wide enough for both.
    pub hopper: Seat,
}

/// The places in the order of the way, whose middle row runs backwards. The tile that `hopper` is
/// on has room for it beside the toy, and the others of that row make way.
pub fn places(floor: Rect, hopper: usize) -> Vec<TileLayout> {
    let across = usize::from(ACROSS);
    let usual = layout::grid(floor, 3 * across, across, (floor.width, floor.height));
    let (width, height) = (ACROSS * usual[0].width, usual[0].height);
    let narrow = (width + 1) / (ACROSS + 1);
    let gap = narrow.div_ceil(COLUMNS_A_GAP);
    let above = height.saturating_sub(1);
    // A pixel over the toy is the gap to the next row.
    let edge = u16::from(2 * above > SMALLEST_PRIZE);
    let size = Picture::size_in((2 * (above - edge)).min(narrow - gap));
    let wide = (1..PUDDLE).contains(&hopper).then_some(hopper);

    let mut places: Vec<TileLayout> = Vec::new();
    for (row, first) in usual.iter().step_by(across).enumerate() {
        let (is_backwards, mut passed) = (row == 1, 0);
        for index in row * across..(row + 1) * across {
            let own = match wide.filter(|wide| wide / across == row) {
                Some(wide) if wide == index => width - (ACROSS - 1) * narrow,
                Some(_) => narrow,
                None => first.width,
            };
            let x = first.x + if is_backwards { width - passed - own } else { passed };
            passed += own;
            let whole = Rect { x, width: own, ..*first };
            let tile = layout::from_row(Rect { width: own.saturating_sub(gap), ..whole }, above);
            // The carpet comes down in the first column of the last row.
            let x = x + u16::from(index == 2 * across);
            let area = Rect { x, width: tile.width, height: above, ..whole };
            let mut seats =
                if wide == Some(index) { layout::columns(area, [Fill(1); 2]) } else { [area; 2] };
            if is_backwards {
                seats.reverse();
            }
            let [hopper, toy] = seats.map(|area| Seat { area, size });
            places.push(TileLayout { whole, tile, least_width: narrow - gap, toy, hopper });
        }
    }
    places
}

/// Draws the strip of carpet from each tile to the next, with an arrow for its direction.
pub fn draw_links(frame: &mut Frame, places: &[TileLayout]) {
    for (index, (from, to)) in places.iter().zip(&places[1..=PUDDLE]).enumerate() {
        let (link, arrow) = if from.tile.y == to.tile.y {
            let (left, arrow) = if from.tile.x < to.tile.x { (from, "►") } else { (to, "◄") };
            let gap = layout::from_column(left.whole, left.tile.width);
            (Rect { y: left.tile.y, height: 1, ..gap }, arrow)
        } else if index < ACROSS.into() {
            let height = to.tile.y + 1 - from.tile.y;
            (Rect { x: from.tile.right(), width: 1, height, ..from.tile }, "▼")
        } else {
            (Rect { width: 1, height: to.tile.y - to.whole.y, ..to.whole }, "▼")
        };
        frame.tag(link, arrow, RUNNER);
    }
}
