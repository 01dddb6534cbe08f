//! Where an arrow takes the marker, and which clicks count.

use std::time::{Duration, Instant};

use ratatui_core::layout::Position;

use crate::console::input::keys::Direction;
use crate::picture::{Rect, Spot};

/// A second click this soon after the first, and in the same place, makes a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub fn centre(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}

/// The nearest spot in `direction`. A step sideways stays in the same row.
pub fn step(spots: &[Spot], from: Rect, direction: Direction) -> Option<&Spot> {
    let distance = |to: Rect| {
        let across = centre(from).x.abs_diff(centre(to).x);
        let down = centre(from).y.abs_diff(centre(to).y);
        let is_in_row = to.y < from.bottom() && from.y < to.bottom();
        let gap = match direction {
            Direction::Up => from.y.checked_sub(to.bottom())?,
            Direction::Down => to.y.checked_sub(from.bottom())?,
            Direction::Left => from.x.checked_sub(to.right()).filter(|_| is_in_row)?,
            Direction::Right => to.x.checked_sub(from.right()).filter(|_| is_in_row)?,
        };
        Some(8 * u32::from(gap) + u32::from(across) + u32::from(down))
    };
    let ahead = spots.iter().filter_map(|spot| Some((distance(spot.area)?, spot)));
    ahead.min_by_key(|&(distance, _)| distance).map(|(_, spot)| spot)
}

#[derive(Clone, Copy, Debug)]
pub struct Click {
    pub at: Position,
    pub time: Instant,
}

impl Click {
    pub fn repeats(self, first: Self) -> bool {
        let is_near = self.at.x.abs_diff(first.at.x) <= 1 && self.at.y == first.at.y;
        is_near && self.time - first.time < DOUBLE_CLICK
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::window::marker::Direction::{Down, Left, Right, Up};
    use crate::picture::Action;

    #[test]
    fn arrows_cross_a_grid_stop_at_its_sides_and_leave_it_for_a_button() {
        let spots = [("a", 0, 0), ("b", 4, 0), ("c", 0, 2), ("d", 4, 2), ("e", 30, 9)]
            .map(|(line, x, y)| Spot { area: Rect::new(x, y, 4, 2), action: Action::send(line) });
        let mut at = &spots[0];
        let walk = [Left, Up, Right, Right, Down, Right, Left, Down, Up].map(|direction| {
            at = step(&spots, at.area, direction).unwrap_or(at);
            at.action.clone()
        });
        assert_eq!(walk, ["a", "a", "b", "b", "d", "d", "c", "e", "d"].map(Action::send));
    }

    #[test]
    fn a_click_repeats_another_only_soon_and_close_by() {
        let start = Instant::now();
        let click = |x: u16, milliseconds: u64| Click {
            at: Position::new(x, 5),
            time: start + Duration::from_millis(milliseconds),
        };
        let repeats = [click(9, 200), click(9, 450), click(12, 100)]
            .map(|second| second.repeats(click(9, 0)));
        assert_eq!(repeats, [true, false, false]);
    }
}
