//! Sharing out an area of cells.

use ratatui_core::layout::Rect;

/// What a part of an area gets.
#[derive(Clone, Copy, Debug)]
pub enum Share {
    /// A fixed number of cells, as far as they last.
    Length(u16),
    /// A number of equal parts of what the fixed lengths leave.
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

/// How many of `count` boxes to put in a row so that each has the most `merit`, and that merit.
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
}
