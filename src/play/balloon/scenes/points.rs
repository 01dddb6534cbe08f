//! The points, and beside them what the last move did to them.

use unicode_width::UnicodeWidthStr;

use crate::balloon::Mark;
use crate::picture::palette::{Colour, GO, GOLD, GREEN, MISSED, PALE, RED, WHITE};
use crate::picture::{Fill, Frame, Length, Margin, Rect, layout, motion};
use crate::play::balloon::view::RoundView;

/// The columns of a narrow digit with its gap.
const DIGIT: u16 = 4;

/// What the last move did to the points.
struct Change {
    /// The points won or lost as one number, unless there were none to lose.
    amount: Option<String>,
    reason: &'static str,
    is_good: bool,
}

impl Change {
    fn of(view: &RoundView) -> Option<Self> {
        let (before, after, mark) = (view.points_before(), view.points(), view.bursts.last()?.mark);
        let amount =
            format!("{}{}", if after < before { '−' } else { '+' }, after.abs_diff(before));
        let amount = (after != before).then_some(amount);
        let reason = match (mark, &amount) {
            (Mark::Guessing, _) => return None,
            (Mark::Empty, None) => "Empty, but no points lost",
            (Mark::Empty, Some(_)) => "Empty: half the points go",
            (Mark::Missed, None) => "Not won. No points lost",
            (Mark::Missed, Some(_)) => "Not won: points lost",
            (Mark::Won, _) => "Right guess: points won",
        };
        Some(Self { amount, reason, is_good: mark == Mark::Won })
    }

    /// Returns what is left of `figure` for the points, which need `own` columns of it.
    fn draw(&self, frame: &mut Frame, [figure, caption]: [Rect; 2], own: u16) -> Rect {
        let (paper, ink) = if self.is_good { (GO, GREEN) } else { (MISSED, RED) };
        let room = figure.width.saturating_sub(own + 1);
        let Some(amount) = self.amount.as_ref().filter(|amount| narrowest(amount) <= room) else {
            // Two long numbers cannot both be large, and the points come first.
            let line = self.amount.as_ref().map(|amount| format!("{amount} points"));
            frame.text(caption, line.as_deref().unwrap_or(self.reason), ink);
            return figure;
        };
        let share = if own < DIGIT { figure.width * 3 / 5 } else { figure.width / 2 };
        let width = (narrowest(amount) + 2).max(share).min(room);
        let [rest, _, mut badge] = layout::columns(figure, [Fill(1), Length(1), Length(width)]);
        let has_rim = width >= narrowest(amount) + 2;
        if has_rim {
            frame.fill_rounded(badge, paper);
            badge = badge.inner(Margin::new(1, 0));
        }
        // A narrow sign is hard to know, however tall.
        let colour = if has_rim { WHITE } else { ink };
        if frame.large(badge, amount, colour).is_none() {
            draw_number(frame, badge, amount, colour);
        }
        frame.text(caption, self.reason, ink);
        rest
    }
}

/// The columns that a number needs at the least.
fn narrowest(number: &str) -> u16 {
    DIGIT * layout::cells(number.width()) - 1
}

fn draw_number(frame: &mut Frame, area: Rect, number: &str, colour: Colour) {
    if !frame.figure(area, number, colour) {
        frame.paragraph(area, number, colour);
    }
}

/// They count from what they were to what they are as `share` runs from 0 to 1.
pub fn draw(frame: &mut Frame, area: Rect, view: &RoundView, share: f32) {
    let [mut figure, caption] = layout::rows(area, [Fill(1), Length(1)]);
    match Change::of(view).filter(|_| share > 0.0) {
        Some(change) => {
            figure = change.draw(frame, [figure, caption], narrowest(&view.points().to_string()));
        }
        None => frame.text(caption, "points", PALE),
    }
    let points = motion::between(view.points_before(), view.points(), share);
    draw_number(frame, figure, &points.to_string(), GOLD);
}
