//! Who is playing, and whose turn it is.

use std::time::Duration;

use crate::picture::palette::{GOLD, PALE, PANEL, WHITE};
use crate::picture::{Fill, Frame, Length, Margin, Rect, Scene, Square, layout, stage};
use crate::play::name::Name;
use crate::play::round::GameKind;

/// A game's name, over a sign that shows the player's as it is typed.
pub struct Entrance(pub GameKind);

/// The sign's width and height, in cells.
const SIGN: (u16, u16) = (34, 9);

struct EntranceLayout {
    title: Rect,
    covers: [Square; 2],
    sign: Rect,
    question: Rect,
    name: Rect,
    advice: Rect,
}

impl EntranceLayout {
    fn of(area: Rect) -> Self {
        let [title, below] = stage::titled(stage::open_area(area));
        let [left, sign, right] = layout::columns(below, [Fill(1), Length(SIGN.0), Fill(1)]);
        let covers = [left, right].map(|side| Square::within(side.inner(Margin::new(1, 0))));
        let sign = layout::middle(sign, SIGN.0, SIGN.1);
        let [_, question, name, _, advice] = layout::rows(
            sign.inner(Margin::new(2, 1)),
            [Fill(1), Length(2), Length(1), Length(1), Length(2)],
        );
        Self { title, covers, sign, question, name, advice }
    }
}

impl Scene for Entrance {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let layout = EntranceLayout::of(area);
        frame.backdrop();
        frame.headline(layout.title, self.0.title(), GOLD);
        for cover in layout.covers {
            frame.picture(self.0.cover(), cover);
        }
        frame.panel(layout.sign, PANEL);
        frame.text(layout.question, "Who is playing? Type your name", WHITE);
        frame.name_field(layout.name);
        if self.0.takes_turns() {
            let advice = "Several names take turns. Put a space between them.";
            frame.paragraph(layout.advice, advice, PALE);
        }
    }
}

/// The scene that says which of several players is next.
pub struct Turn(pub GameKind, pub Name);

impl Turn {
    pub fn words(name: &Name) -> String {
        format!("{name}'s turn")
    }
}

impl Scene for Turn {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [words, cover] = layout::rows(stage::under_flags(area), [Fill(2), Fill(3)]);
        frame.backdrop();
        frame.headline(words.inner(Margin::new(1, 1)), &Self::words(&self.1), GOLD);
        frame.picture(self.0.cover(), Square::within(cover));
    }

    fn pause(&self) -> Duration {
        Duration::from_millis(1500)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn the_entrance_and_a_turn() {
        assert_scene("entrance", &Entrance(GameKind::Balloon), &["Play"], "As");
        assert_scene("turn", &Turn(GameKind::Balloon, "Ben".parse().unwrap()), &[], "");
    }
}
