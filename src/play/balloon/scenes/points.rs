//! The points, and what the last move did to them. Two large numbers would read as a sum, so a
//! scene shows one.

use std::cmp::Ordering;

use crate::balloon::Mark;
use crate::picture::palette::{Colour, GOLD, GREEN, PALE, RED};
use crate::picture::{Fill, Frame, Length, Rect, layout, motion};
use crate::play::balloon::view::RoundView;
use crate::text::counted;

/// Draws the points, which count from what they were to what they are as `share` runs from 0 to 1.
pub fn draw_total(frame: &mut Frame, area: Rect, view: &RoundView, share: f32) {
    let moved = counted(view.points().abs_diff(view.points_before()), "point");
    let is_empty = view.bursts.last().is_some_and(|burst| burst.mark == Mark::Empty);
    let subject = if is_empty { "Empty! You" } else { "You just" };
    let (caption, colour) = match view.points().cmp(&view.points_before()) {
        Ordering::Greater if share > 0.0 => (format!("{subject} won {moved}"), GREEN),
        Ordering::Less if share > 0.0 => (format!("{subject} lost {moved}"), RED),
        _ if is_empty && share > 0.0 => ("Empty! No points lost".to_owned(), RED),
        _ if view.points() == 1 => ("point".to_owned(), PALE),
        _ => ("points".to_owned(), PALE),
    };
    let points = motion::between(view.points_before(), view.points(), share);
    draw(frame, area, (&points.to_string(), GOLD), (&caption, colour));
}

/// Draws what a guess has won or lost.
pub fn draw_change(frame: &mut Frame, area: Rect, view: &RoundView) {
    let (change, colour) = match view.points().saturating_sub(view.points_before()) {
        0 => return frame.paragraph(area, "No points lost", PALE),
        won @ 1.. => (format!("+{won}"), GREEN),
        lost => (format!("−{}", lost.unsigned_abs()), RED),
    };
    draw(frame, area, (&change, colour), ("points", colour));
}

fn draw(frame: &mut Frame, area: Rect, number: (&str, Colour), caption: (&str, Colour)) {
    let [above, below] = layout::rows(area, [Fill(1), Length(1)]);
    if !frame.figure(above, number.0, number.1) {
        frame.paragraph(above, number.0, number.1);
    }
    frame.text(below, caption.0, caption.1);
}
