//! The points, and beside them what the last move did to them.

use unicode_width::UnicodeWidthStr;

use crate::balloon::Mark;
use crate::picture::palette::{Colour, GO, GOLD, MISSED, PALE};
use crate::picture::{Fill, Frame, Length, Rect, layout};
use crate::play::balloon::view::RoundView;

/// The columns of a narrow digit with its gap.
const DIGIT: u16 = 4;

/// What the last move did, once it is known: the sum, the reason and a colour.
fn change(view: &RoundView) -> Option<(String, &'static str, Colour)> {
    let (before, after) = (view.points_before(), view.points());
    let by = after.abs_diff(before);
    Some(match view.bursts.last()?.mark {
        Mark::Guessing => return None,
        Mark::Empty => ("÷2".to_owned(), "No prize", MISSED),
        Mark::Missed => (format!("−{by}"), "Wrong guess", MISSED),
        // Below zero, a reward can make a debt larger.
        Mark::Won => (format!("{}{by}", if after < before { '−' } else { '+' }), "Right!", GO),
    })
}

/// They count from what they were to what they are as `share` runs from 0 to 1.
pub fn draw(frame: &mut Frame, area: Rect, view: &RoundView, share: f32) {
    let mut own = area;
    if let Some((sum, reason, colour)) = change(view).filter(|_| share > 0.0) {
        let width = (DIGIT * layout::cells(sum.width()) + 1).max(area.width / 2);
        let width = width.min(area.width - area.width / 3);
        let [rest, _, badge] = layout::columns(area, [Fill(1), Length(1), Length(width)]);
        frame.badge(badge, &sum, reason, colour);
        own = rest;
    }
    let points = layout::between(view.points_before(), view.points(), share).to_string();
    let [figure, label] = layout::rows(own, [Fill(1), Length(1)]);
    if !frame.figure(figure, &points, GOLD) {
        frame.paragraph(figure, &points, GOLD);
    }
    frame.text(label, "points", PALE);
}
