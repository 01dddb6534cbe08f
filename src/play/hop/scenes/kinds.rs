//! The choice between a question of numbers and one of letters.

use crate::picture::palette::{CARD, GOLD, OTHER, WHITE};
use crate::picture::{
    Action, Card, Fill, Frame, Length, Margin, Rect, Scene, Square, layout, stage,
};

/// The columns of the widest example. A multiple of this width enlarges both examples alike.
const EXAMPLE_WIDTH: u16 = 34;

const HEADING_WIDTH: u16 = 46;

#[derive(Clone)]
pub struct Kinds {
    pub prize: Card,
    /// Whether a question of numbers will be an easy division.
    pub is_easy: bool,
    pub status: String,
}

struct KindsLayout {
    toy: Square,
    heading: Rect,
    stake: Rect,
    cards: Vec<Rect>,
}

impl KindsLayout {
    fn of(area: Rect) -> Self {
        let [top, cards] = layout::rows(stage::under_flags(area), [Fill(1), Fill(1)]);
        let toy = (2 * top.height).min(top.width / 3);
        let words = ((top.width - toy) / HEADING_WIDTH).clamp(1, 2) * HEADING_WIDTH + 2;
        let [_, toy, words, _] =
            layout::columns(top, [Fill(1), Length(toy), Length(words), Fill(1)]);
        let scale = words.width / HEADING_WIDTH;
        let words = layout::middle(words, words.width, scale * stage::TITLE_ROWS + 1);
        let [heading, stake] = layout::rows(words, [Fill(1), Length(1)]);
        let cards = layout::grid(cards, 2, 2, (cards.width, cards.height));
        Self { toy: Square::within(toy.inner(Margin::new(1, 0))), heading, stake, cards }
    }
}

impl Scene for Kinds {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let layout = KindsLayout::of(area);
        frame.backdrop();
        // The toy has no card, which would make it look like a third choice.
        frame.picture(self.prize.picture, layout.toy);
        frame.headline(layout.heading, "Pick one!", GOLD);
        frame.text(layout.stake, &format!("Get it right to win: {}", self.prize.name), WHITE);

        let division = if self.is_easy { "6÷2" } else { "739÷8" };
        let kinds = [("Numbers", division, "integer", CARD), ("Letters", "aBc", "string", OTHER)];
        for (&card, (label, example, line, colour)) in layout.cards.iter().zip(kinds) {
            frame.panel(card, colour);
            let [face, foot] = layout::rows(card.inner(Margin::new(3, 1)), [Fill(1), Length(1)]);
            let width = face.width / EXAMPLE_WIDTH * EXAMPLE_WIDTH;
            frame.headline(layout::middle(face, width, face.height), example, WHITE);
            frame.text(foot, label, WHITE);
            frame.spot(card, Action::send(line));
        }
    }

    fn status(&self) -> Option<String> {
        Some(self.status.clone())
    }
}
