//! An easy division as apples that have been shared out, in groups that can be counted at a glance.

use crate::picture::palette::{MUD, WHITE};
use crate::picture::{Frame, PixelRect, Prop, Rect, Square, layout};

/// The sizes of the apple's sprites, in pixels.
const APPLE_SIZES: [i32; 6] = [9, 7, 5, 3, 2, 1];

/// The most apples that are all drawn loose. With more, a plate's fives go into a box.
const MOST_LOOSE: u16 = 20;

/// The fewest pixels across that a box needs for its number.
const NARROWEST_BOX: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Plates {
    pub count: u8,
    /// How many apples each plate has.
    pub each: u8,
}

/// What stands on one plate, measured in pixels.
#[derive(Clone, Copy)]
struct Share {
    apple: i32,
    /// The width of the box with its gap, or 0 if there is none.
    box_width: i32,
    /// How many loose apples stand in a row.
    across: i32,
    width: i32,
    height: i32,
}

impl Plates {
    /// How many apples of each plate are in its box.
    pub fn boxed(self) -> u8 {
        let is_many = u16::from(self.count) * u16::from(self.each) > MOST_LOOSE;
        if is_many { self.each / 5 * 5 } else { 0 }
    }

    fn loose(self) -> i32 {
        (self.each - self.boxed()).into()
    }

    /// Up to four apples stand in twos, and more in rows of five.
    fn share(self, apple: i32) -> Share {
        let across = if self.loose() < 5 { self.loose().min(2) } else { 5 };
        let (box_width, rows) = match self.boxed() {
            0 => (0, (self.loose() + across - 1) / across.max(1)),
            _ => ((apple + 1).max(NARROWEST_BOX) + 1, 2),
        };
        let width = box_width + across * (apple + 1) - 1;
        Share { apple, box_width, across, width, height: rows * apple }
    }

    /// The share with the largest apples that leaves room in `place` for the plate and a gap.
    fn share_in(self, place: Rect) -> Option<Share> {
        let PixelRect { width, height, .. } = place.into();
        let mut shares = APPLE_SIZES.into_iter().map(|apple| self.share(apple));
        shares.find(|share| share.width < width && share.height + 2 <= height)
    }

    pub fn draw(self, frame: &mut Frame, area: Rect) {
        let count = usize::from(self.count);
        let merit = |place: Rect| (self.share_in(place).map(|share| share.apple), place.width);
        let (across, _) = layout::best_grid(area, count, merit);
        let places = layout::grid(area, count, across, (area.width, area.height));
        let Some(share) = places.first().and_then(|&place| self.share_in(place)) else { return };
        for place in places {
            self.draw_plate(frame, place, share);
        }
    }

    fn draw_plate(self, frame: &mut Frame, place: Rect, share: Share) {
        let Share { apple, box_width, across, width, height } = share;
        let room = PixelRect::from(place).without_top();
        let whole = room.middle(width, height + 1);
        let dish = PixelRect { y: whole.y + height, height: 1, ..whole };
        frame.fill(dish.middle((width + 2).min(room.width - 3).max(width), 1), WHITE);
        if box_width > 0 {
            let area = PixelRect { width: box_width - 1, height, ..whole };
            frame.fill(area, MUD);
            frame.text(area.middle_row(), &self.boxed().to_string(), WHITE);
        }
        for index in 0..self.loose() {
            let x = whole.x + box_width + index % across * (apple + 1);
            let y = dish.y - (index / across + 1) * apple;
            let area = PixelRect { x, y, width: apple, height: apple };
            frame.picture(Prop::Apple, Square::within(area));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Pointer;

    #[test]
    fn every_share_of_the_times_tables_is_whole_and_in_small_groups_in_the_least_room() {
        for (count, each) in (2..=12).flat_map(|count| (1..=12).map(move |each| (count, each))) {
            let mut frame = Frame::new(78, 9, Pointer::default());
            Plates { count, each }.draw(&mut frame, Rect::new(0, 0, 78, 9));
            let boxed: usize = frame.texts().map(|text| text.parse::<usize>().unwrap()).sum();
            assert_eq!(frame.pictures() + boxed, usize::from(count * each), "{count} of {each}");
            assert!(frame.pictures() <= usize::from(4 * count).max(20), "{count} of {each}");
            assert_eq!(frame.fault(), None);
        }
    }
}
