//! An easy division as apples that have been shared out, to be counted.

use crate::picture::palette::WHITE;
use crate::picture::{Frame, PixelRect, Prop, Rect, Square};

/// In pixels, those of the apple's sprites.
const APPLE_SIZES: [i32; 6] = [9, 7, 5, 3, 2, 1];

#[derive(Clone, Copy, Debug)]
pub struct Plates {
    pub count: u8,
    /// The apples on each.
    pub each: u8,
}

/// Things of one size in rows, with a gap between them. It is measured in pixels.
#[derive(Clone, Copy)]
struct Block {
    count: i32,
    across: i32,
    item: (i32, i32),
    gap: i32,
}

impl Block {
    /// Every way to even out the rows, from the fewest rows to the most.
    fn all(count: u8, item: (i32, i32), gap: i32) -> impl Iterator<Item = Self> {
        let across = move |down: u8| count.div_ceil(down).into();
        (1..=count).map(move |down| Self { count: count.into(), across: across(down), item, gap })
    }

    fn size(self) -> (i32, i32) {
        let down = (self.count + self.across - 1) / self.across;
        let length = |count: i32, item: i32| count * (item + self.gap) - self.gap;
        (length(self.across, self.item.0), length(down, self.item.1))
    }

    /// In the middle of `area`.
    fn places(self, area: PixelRect) -> impl Iterator<Item = PixelRect> {
        let ((width, height), whole) = (self.item, area.middle(self.size().0, self.size().1));
        (0..self.count).map(move |index| {
            let (row, column) = (index / self.across, index % self.across);
            let missing = ((row + 1) * self.across - self.count).max(0);
            let x = whole.x + (2 * column + missing) * (width + self.gap) / 2;
            PixelRect { x, y: whole.y + row * (height + self.gap), width, height }
        })
    }
}

impl Plates {
    /// The apples of a plate, and the plates, with the largest apples for which `area` has room.
    fn layout(self, area: PixelRect) -> Option<(Block, Block)> {
        let rims = APPLE_SIZES.into_iter().flat_map(|size| [(size, 2), (size, 1)]);
        rims.into_iter().find_map(|(size, rim)| {
            let layouts = Block::all(self.each, (size, size), 1).flat_map(|apples| {
                let (width, height) = apples.size();
                let plate = (width + 2 * rim, height + 2 * rim);
                Block::all(self.count, plate, rim).map(move |plates| (apples, plates))
            });
            layouts
                .filter(|(_, it)| it.size().0 <= area.width && it.size().1 <= area.height)
                // A plate is a little wider than it is high.
                .min_by_key(|(_, it)| (2 * it.item.0).abs_diff(3 * it.item.1))
        })
    }

    pub fn draw(self, frame: &mut Frame, area: Rect) {
        let room = PixelRect::from(area).without_top();
        let Some((apples, plates)) = self.layout(room) else { return };
        // The gap is as wide as the rim, and a wide rim can be rounded more.
        let cut = 2 * (plates.gap - 1);
        for plate in plates.places(room) {
            frame.fill_rounded(plate.middle(plate.width - cut, plate.height), WHITE);
            frame.fill_rounded(plate.middle(plate.width, plate.height - cut), WHITE);
            for apple in apples.places(plate) {
                frame.picture(Prop::Apple, Square::within(apple));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Pointer;

    #[test]
    fn every_apple_of_the_times_tables_is_drawn_on_its_plate_in_the_least_room() {
        for (count, each) in (2..=12).flat_map(|count| (1..=12).map(move |each| (count, each))) {
            let mut frame = Frame::new(58, 9, Pointer::default());
            Plates { count, each }.draw(&mut frame, Rect::new(0, 0, 58, 9));
            assert_eq!(frame.pictures(), usize::from(count * each), "{count} of {each}");
            assert_eq!(frame.fault(), None);
        }
    }
}
