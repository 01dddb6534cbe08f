//! Sharing out an area of cells, and placing pictures in it. A pixel is half a cell.

use ratatui_core::layout::Rect;

use super::canvas::PixelRect;

/// The fewest in which a large letter has room for its tail.
pub const TITLE_ROWS: u16 = 5;

/// A scene's rows in the smallest window. It has fewer only while the strip has much to say, and
/// then the buttons and the flags give way.
pub const LOWEST_SCENE: u16 = 21;

/// A scene's rows from which its buttons are taller.
const TALL_SCENE: u16 = 44;

/// What a part of an area gets.
#[derive(Clone, Copy, Debug)]
pub enum Share {
    /// So many cells, as far as they last.
    Length(u16),
    /// So many parts of what the lengths leave.
    Fill(u16),
}

pub fn rows<const N: usize>(area: Rect, heights: [Share; N]) -> [Rect; N] {
    split(area.height, heights).map(|(start, height)| Rect { y: area.y + start, height, ..area })
}

pub fn columns<const N: usize>(area: Rect, widths: [Share; N]) -> [Rect; N] {
    split(area.width, widths).map(|(start, width)| Rect { x: area.x + start, width, ..area })
}

/// The start and the length of each part.
fn split<const N: usize>(whole: u16, shares: [Share; N]) -> [(u16, u16); N] {
    let (mut spare, mut parts) = (whole, 0);
    for share in shares {
        match share {
            Share::Length(length) => spare = spare.saturating_sub(length),
            Share::Fill(count) => parts += count,
        }
    }
    let mut end = 0;
    shares.map(|share| {
        let length = match share {
            Share::Length(length) => length.min(whole - end),
            Share::Fill(count) => {
                let length =
                    (f32::from(spare) * f32::from(count) / f32::from(parts)).round() as u16;
                (spare, parts) = (spare - length, parts - count);
                length
            }
        };
        end += length;
        (end - length, length)
    })
}

/// A count as a length in cells.
pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// A share of a length, in whole cells.
pub fn part(length: u16, share: f32) -> u16 {
    (f32::from(length) * share) as u16
}

/// The area from its row `index` down.
pub fn from_row(area: Rect, index: u16) -> Rect {
    let index = index.min(area.height);
    Rect::new(area.x, area.y + index, area.width, area.height - index)
}

pub fn last_row(area: Rect) -> Rect {
    from_row(area, area.height.saturating_sub(1))
}

/// The area from its column `index` rightwards.
pub fn from_column(area: Rect, index: u16) -> Rect {
    let index = index.min(area.width);
    Rect::new(area.x + index, area.y, area.width - index, area.height)
}

pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The area above the row of buttons, and that row.
pub fn above_buttons(area: Rect) -> [Rect; 2] {
    let usual: u16 = if area.height >= TALL_SCENE { 5 } else { 3 };
    let height = usual.saturating_sub(LOWEST_SCENE.saturating_sub(area.height)).max(1);
    let above = area.height.saturating_sub(height);
    [Rect { height: above, ..area }, from_row(area, above)]
}

/// The area under the flags that hang across a window's top.
pub fn under_flags(area: Rect) -> Rect {
    let flags = if area.height < LOWEST_SCENE { 0 } else { (area.height / 12).max(2) };
    from_row(area, flags)
}

/// The same above the row of buttons.
pub fn stage(area: Rect) -> Rect {
    under_flags(area).intersection(above_buttons(area)[0])
}

/// Room for a title in large letters, and the area under it.
pub fn titled(area: Rect) -> [Rect; 2] {
    let height = if area.height > 20 { area.height.div_ceil(3) } else { TITLE_ROWS };
    rows(area, [Share::Length(height), Share::Fill(1)])
}

/// `count` boxes of one size in rows of `across`, centred, and no larger than `most`.
pub fn grid(area: Rect, count: usize, across: usize, most: (u16, u16)) -> Vec<Rect> {
    let across = across.max(1);
    let down = cells(count.div_ceil(across).max(1));
    let width = most.0.min(area.width / cells(across));
    let height = most.1.min(area.height / down);
    let block = middle(area, area.width, height * down);
    let boxes = (0..count).map(|index| {
        let (row, column) = (index / across, index % across);
        let line = middle(block, width * cells(across.min(count - row * across)), block.height);
        Rect::new(line.x + width * cells(column), line.y + height * cells(row), width, height)
    });
    boxes.collect()
}

/// How many of `count` boxes should stand in a row for each to have the most `merit`, and that merit.
pub fn best_grid<M: Ord + Default>(
    area: Rect,
    count: usize,
    merit: impl Fn(Rect) -> M,
) -> (usize, M) {
    // The rows are evened out: five and four, not seven and two.
    let grids = (1..=count).rev().map(|down| {
        let across = count.div_ceil(down);
        let (width, height) =
            (area.width / cells(across), area.height / cells(count.div_ceil(across)));
        (across, merit(Rect { width, height, ..area }))
    });
    grids.max_by(|one, other| one.1.cmp(&other.1)).unwrap_or_default()
}

/// The part of a scene's motion from one share of it to another.
#[derive(Clone, Copy, Debug)]
pub struct Phase(pub f32, pub f32);

impl Phase {
    pub fn is_on(self, progress: f32) -> bool {
        (self.0..self.1).contains(&progress)
    }

    /// How far it has come, from 0 to 1.
    pub fn share(self, progress: f32) -> f32 {
        ((progress - self.0) / (self.1 - self.0)).clamp(0.0, 1.0)
    }
}

/// The whole number that lies `share` of the way from one to another.
pub fn between(from: i64, to: i64, share: f32) -> i64 {
    // The end is exact, however large.
    to.saturating_sub((to.saturating_sub(from) as f32 * (1.0 - share)).round() as i64)
}

/// The box that lies `share` of the way from one to another.
pub fn slid(from: Rect, to: Rect, share: f32) -> Rect {
    let part = |from: u16, to: u16| between(from.into(), to.into(), share) as u16;
    Rect::new(
        part(from.x, to.x),
        part(from.y, to.y),
        part(from.width, to.width),
        part(from.height, to.height),
    )
}

/// Which of `steps` is under way at `progress`, and how far that one has come.
pub fn step(progress: f32, steps: usize) -> (usize, f32) {
    let index = ((progress * steps as f32) as usize).min(steps.saturating_sub(1));
    (index, progress * steps as f32 - index as f32)
}

/// Where a picture stands, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// Of its centre.
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

impl Square {
    /// The largest that fits.
    pub fn within(area: impl Into<PixelRect>) -> Self {
        let PixelRect { x, y, width, height } = area.into();
        let [x, y, width, height] = [x, y, width, height].map(|length| length as f32);
        Self { x: x + width / 2.0, y: y + height / 2.0, size: width.min(height) }
    }

    /// The pixels of a picture that has its centre.
    pub fn pixels(self, width: u16, height: u16) -> PixelRect {
        let start = |centre: f32, length: u16| (centre - f32::from(length) / 2.0).floor() as i32;
        let (x, y) = (start(self.x, width), start(self.y, height));
        PixelRect { x, y, width: width.into(), height: height.into() }
    }

    pub fn sized(self, size: u16) -> Self {
        Self { size: size.into(), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// Moved by so many times its size.
    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right * self.size, y: self.y + down * self.size, ..self }
    }

    /// On its way to `other`, in an arc that is half its size high, or as high as the window allows.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let part = |from: f32, to: f32| from + (to - from) * share;
        let on_the_line = Self {
            x: part(self.x, other.x),
            y: part(self.y, other.y),
            size: part(self.size, other.size),
        };
        let on_the_arc = on_the_line.shifted(0.0, -2.0 * share * (1.0 - share));
        Self { y: on_the_arc.y.max(on_the_arc.size / 2.0), ..on_the_arc }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boxes_of_a_grid_stay_inside_their_area_and_apart() {
        for (width, height, count) in [(80, 17, 9), (200, 40, 1), (26, 6, 10), (3, 1, 5), (0, 0, 2)]
        {
            let area = Rect::new(2, 3, width, height);
            let (across, _) = best_grid(area, count, |place| place.width.min(place.height));
            let boxes = grid(area, count, across, (22, 9));
            assert_eq!(boxes.len(), count);
            for (index, card) in boxes.iter().enumerate() {
                assert_eq!(card.union(area), area);
                assert!(boxes[..index].iter().all(|other| !other.intersects(*card)));
            }
        }
    }

    #[test]
    fn lengths_come_first_and_the_rest_is_shared_out_whole() {
        let shares = [Share::Fill(2), Share::Length(3), Share::Fill(1), Share::Length(4)];
        assert_eq!(split(17, shares), [(0, 7), (7, 3), (10, 3), (13, 4)]);
        assert_eq!(split(5, shares), [(0, 0), (0, 3), (3, 0), (3, 2)]);
    }

    #[test]
    fn an_arc_stays_under_the_top_edge() {
        let top = |y: f32| {
            let from = Square { x: 4.0, y, size: 8.0 };
            from.towards(from.shifted(1.0, 0.0), 0.5).pixels(8, 8).y
        };
        assert_eq!([top(20.0), top(5.0)], [12, 0]);
    }

    #[test]
    fn a_count_starts_and_ends_exactly() {
        assert_eq!([0.0, 0.5, 1.0].map(|share| between(20, 10, share)), [20, 15, 10]);
        assert_eq!(between(0, 4_294_967_291, 1.0), 4_294_967_291);
    }
}
