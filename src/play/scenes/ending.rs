//! What a round came to.

use std::time::Duration;

use crate::picture::motion::{self, Phase};
use crate::picture::palette::GOLD;
use crate::picture::{Card, Fill, Frame, Length, Rect, Scene, Square, layout, stage};
use crate::play::name::Name;
use crate::play::round::GameKind;
use crate::prize::{Points, Prize};
use crate::text::counted;

pub const ENDING: Duration = Duration::from_secs(3);

/// The prizes come up one after another, as the points count up.
const RISING: Phase = Phase(0.0, 0.4);
const COUNTING: Phase = Phase(0.0, 0.6);

pub fn prize_card(prize: &dyn Prize, is_sold_out: bool) -> Card {
    let card = Card::of(prize);
    if is_sold_out { card.noting("points only") } else { card }
}

/// The scene that shows what a player won.
#[derive(Clone)]
pub struct Ending {
    pub game: GameKind,
    pub prizes: Vec<Card>,
    /// Only a game with points has a standing, which is the player's name and their points.
    pub standing: Option<(Name, Points)>,
    /// What else is to be said of the round.
    pub remark: Option<String>,
    /// An ending stands still when it comes back after another scene.
    pub is_moving: bool,
}

impl Ending {
    pub fn again(self, remark: Option<String>) -> Self {
        Self { remark, is_moving: false, ..self }
    }

    /// Draws the name, the points as they count up, and the remark.
    fn draw_caption(&self, frame: &mut Frame, words: Rect, progress: f32) {
        let standing = self.standing.as_ref().map(|(name, points)| {
            let points = motion::between(0, *points, COUNTING.share(progress));
            format!("{name} · {}", counted(points, "point"))
        });
        let line: Vec<String> = standing.into_iter().chain(self.remark.clone()).collect();
        frame.text(words, &line.join(" · "), GOLD);
    }
}

impl Scene for Ending {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let has_won = !self.prizes.is_empty();
        let room = if has_won { stage::above_buttons(area)[0] } else { stage::open_area(area) };
        let [title, below] = stage::titled(room);
        let [cards, caption] = layout::rows(below, [Fill(1), Length(1)]);
        if has_won {
            let (latest, _) = motion::step(RISING.share(progress), self.prizes.len());
            let news = if self.prizes.len() > 1 { "You won these!" } else { "You won this!" };
            frame.confetti(progress);
            frame.headline(title, news, GOLD);
            frame.cards(&Card::places(cards, &self.prizes)[..=latest], &self.prizes);
        } else {
            frame.backdrop();
            frame.headline(title, "Good try!", GOLD);
            frame.picture(self.game.cover(), Square::within(cards));
        }
        self.draw_caption(frame, caption, progress);
    }

    fn motion(&self) -> Duration {
        match (self.is_moving, self.prizes.is_empty()) {
            (false, _) => Duration::ZERO,
            (true, true) => ENDING / 2,
            (true, false) => ENDING,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn an_ending_with_nothing_won() {
        let ending = Ending {
            game: GameKind::Hop,
            prizes: Vec::new(),
            standing: None,
            remark: None,
            is_moving: true,
        };
        assert_scene("ending-empty", &ending, &["Play again", "Menu"], "");
    }
}
