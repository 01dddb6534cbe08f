//! The points, and what the last move did to them. Two large numbers would read as a sum, so a
//! scene shows one.

use std::cmp::Ordering;

use crate::balloon::Mark;
use crate::picture::palette::{Colour, GOLD, GREEN, PALE, RED};
use crate::picture::{Fill, Frame, Length, Rect, layout, motion};
use crate::play::balloon::view::RoundView;
use crate::text::counted;

/// What the last move did to the points, with its sign, unless it left them as they were.
fn change(view: &RoundView) -> Option<String> {
    let (before, after) = (view.points_before(), view.points());
    let sign = if after < before { '−' } else { '+' };
    (after != before).then(|| format!("{sign}{}", after.abs_diff(before)))
}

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
    let colour = if view.points() > view.points_before() { GREEN } else { RED };
    match change(view) {
        Some(change) => draw(frame, area, (&change, colour), ("points", colour)),
        None => frame.paragraph(area, "No points lost", PALE),
    }
}

fn draw(frame: &mut Frame, area: Rect, number: (&str, Colour), caption: (&str, Colour)) {
    let [above, below] = layout::rows(area, [Fill(1), Length(1)]);
    if !frame.figure(above, number.0, number.1) {
        frame.paragraph(above, number.0, number.1);
    }
    frame.text(below, caption.0, caption.1);
}
