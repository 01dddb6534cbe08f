//! The points, and beside them what the last move did to them.

use unicode_width::UnicodeWidthStr;

use crate::balloon::Mark;
use crate::picture::palette::{GO, GOLD, GREEN, MISSED, PALE, RED, WHITE};
use crate::picture::{Fill, Frame, Length, Margin, Rect, layout};
use crate::play::balloon::view::RoundView;

/// The columns of a narrow digit with its gap.
const DIGIT: u16 = 4;

/// What the last move did to the points.
struct Change {
    /// `None` for a wrong guess that found nothing to take.
    sum: Option<String>,
    reason: &'static str,
    is_good: bool,
}

impl Change {
    fn of(view: &RoundView) -> Option<Self> {
        let (before, after, mark) = (view.points_before(), view.points(), view.bursts.last()?.mark);
        let sum = format!("{}{}", if after < before { '−' } else { '+' }, after.abs_diff(before));
        let (sum, reason) = match mark {
            Mark::Guessing => return None,
            Mark::Empty => (Some("÷2".to_owned()), "Empty: points halved"),
            Mark::Missed if after == before => (None, "Wrong, but no points lost"),
            Mark::Missed => (Some(sum), "Wrong guess: points lost"),
            Mark::Won => (Some(sum), "Right guess: points won"),
        };
        Some(Self { sum, reason, is_good: mark == Mark::Won })
    }
}

fn draw_badge(frame: &mut Frame, area: Rect, sum: &str, is_good: bool) {
    frame.fill_rounded(area, if is_good { GO } else { MISSED });
    if !frame.figure(area.inner(Margin::new(1, 0)), sum, WHITE) {
        frame.paragraph(area, sum, WHITE);
    }
}

/// They count from what they were to what they are as `share` runs from 0 to 1.
pub fn draw(frame: &mut Frame, area: Rect, view: &RoundView, share: f32) {
    let [mut figure, caption] = layout::rows(area, [Fill(1), Length(1)]);
    match Change::of(view).filter(|_| share > 0.0) {
        None => frame.text(caption, "points", PALE),
        Some(Change { sum, reason, is_good }) => {
            frame.text(caption, reason, if is_good { GREEN } else { RED });
            if let Some(sum) = sum {
                let width = (DIGIT * layout::cells(sum.width()) + 1).max(area.width / 2);
                let width = width.min(area.width - area.width / 3);
                let [rest, _, badge] = layout::columns(figure, [Fill(1), Length(1), Length(width)]);
                draw_badge(frame, badge, &sum, is_good);
                figure = rest;
            }
        }
    }
    let points = layout::between(view.points_before(), view.points(), share).to_string();
    if !frame.figure(figure, &points, GOLD) {
        frame.paragraph(figure, &points, GOLD);
    }
}
