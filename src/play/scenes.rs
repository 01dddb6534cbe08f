//! The scenes that every game has: who is playing, the ending and the podium.

use std::time::Duration;

use super::name::Name;
use super::ranking::Place;
use super::round::GameKind;
use crate::picture::layout::{self, Phase};
use crate::picture::palette::{CARD, GOLD, OTHER, PALE, PANEL, WHITE};
use crate::picture::{Card, Fill, Frame, Length, Margin, PixelRect, Prop, Rect, Scene, Square};
use crate::prize::{Points, Prize};
use crate::text::counted;

pub const ENDING: Duration = Duration::from_secs(3);

/// The prizes come up one after another, or the podium's steps, as the points count up.
const RISING: Phase = Phase(0.0, 0.4);
const COUNTING: Phase = Phase(0.0, 0.6);

/// A game's name, over a sign that shows the player's as it is typed.
pub struct Entrance {
    pub game: GameKind,
    /// Whether several may play.
    pub takes_turns: bool,
}

/// In cells.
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
        let [title, below] = layout::titled(layout::stage(area));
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
        frame.headline(layout.title, self.game.title(), GOLD);
        for cover in layout.covers {
            frame.picture(self.game.cover(), cover);
        }
        frame.panel(layout.sign, PANEL);
        frame.text(layout.question, "Who is playing? Type your name", WHITE);
        frame.tag(layout.name, &format!("{}_", frame.pointer.masked), WHITE);
        if self.takes_turns {
            frame.paragraph(
                layout.advice,
                "Several names take turns. Put a space between them.",
                PALE,
            );
        }
    }
}

/// Who of several players is next.
pub struct Turn(pub GameKind, pub Name);

impl Turn {
    pub fn words(name: &Name) -> String {
        format!("{name}'s turn")
    }
}

impl Scene for Turn {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [words, cover] = layout::rows(layout::under_flags(area), [Fill(2), Fill(3)]);
        frame.backdrop();
        frame.headline(words.inner(Margin::new(1, 1)), &Self::words(&self.1), GOLD);
        frame.picture(self.0.cover(), Square::within(cover));
    }

    fn pause(&self) -> Duration {
        ENDING / 2
    }
}

pub fn prize_card(prize: &dyn Prize, is_sold_out: bool) -> Card {
    let card = Card::of(prize);
    if is_sold_out { card.noting("points only") } else { card }
}

/// What a player won.
#[derive(Clone)]
pub struct Ending {
    pub game: GameKind,
    pub name: Option<String>,
    pub prizes: Vec<Card>,
    /// At the end and at their best, in a game that has points.
    pub points: Option<(Points, Points)>,
    /// What else is to be said of the round.
    pub remark: Option<String>,
    /// It is still when it comes back after another scene.
    pub is_moving: bool,
}

impl Ending {
    pub fn again(self, remark: Option<String>) -> Self {
        Self { remark, is_moving: false, ..self }
    }

    /// The name, and the points as they count up.
    fn draw_caption(&self, frame: &mut Frame, words: Rect, progress: f32) {
        let points = self.points.map(|(points, best)| {
            let points = layout::between(0, points, COUNTING.share(progress));
            format!("{} · best {best}", counted(points, "point"))
        });
        let line: Vec<String> =
            [self.name.clone(), points, self.remark.clone()].into_iter().flatten().collect();
        frame.text(words, &line.join(" · "), GOLD);
    }
}

impl Scene for Ending {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let has_won = !self.prizes.is_empty();
        let stage = if has_won { layout::above_buttons(area)[0] } else { layout::stage(area) };
        let [title, below] = layout::titled(stage);
        let [cards, caption] = layout::rows(below, [Fill(1), Length(1)]);
        if has_won {
            let (latest, _) = layout::step(RISING.share(progress), self.prizes.len());
            frame.confetti(progress);
            frame.headline(
                title,
                if self.prizes.len() > 1 { "You won these!" } else { "You won this!" },
                GOLD,
            );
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

    fn is_ending(&self) -> bool {
        true
    }
}

/// The best three of several players.
pub struct Podium(pub GameKind, pub Vec<Place>);

/// In cells: a step's outline, with a name and a score.
const LOWEST_STEP: u16 = 4;
const NARROWEST_STEP: u16 = 26;

/// The rows from which even the lowest step has room for a large number.
const TALL_PODIUM: u16 = 27;

/// The share of the width that a step takes, and by rank that of the height, as its picture does.
const STEP_WIDTH: f32 = 0.25;
const STEP_SHARES: [f32; 3] = [0.5, 0.4, 0.3];

/// One of a podium's three.
struct StepLayout {
    picture: Square,
    block: Rect,
    name: Rect,
    score: Rect,
    rank: PixelRect,
}

impl StepLayout {
    fn of(column: Rect, rank: usize, progress: f32) -> Self {
        let rows = layout::part(column.height, STEP_SHARES[rank.clamp(1, STEP_SHARES.len()) - 1]);
        let full = rows.max(LOWEST_STEP);
        let [low, full] = [LOWEST_STEP, full].map(|height| Rect { height, ..column });
        let height = layout::slid(low, full, RISING.share(progress)).height;
        let [_, picture, block] = layout::rows(column, [Fill(1), Length(rows), Length(height)]);
        let [name, score, rank] = layout::rows(
            layout::from_row(block.inner(Margin::new(1, 0)), 1),
            [Length(1), Length(1), Fill(1)],
        );
        Self {
            picture: Square::within(picture),
            block,
            name,
            score,
            rank: PixelRect::from(rank).grown(-1),
        }
    }
}

impl Scene for Podium {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let [stage, others] = layout::rows(layout::above_buttons(area)[0], [Fill(1), Length(1)]);
        let width = layout::part(stage.width, STEP_WIDTH).max(NARROWEST_STEP);
        let steps = self.1.len().clamp(2, STEP_SHARES.len());
        let mut columns = layout::grid(stage, steps, steps, (width, stage.height));
        // The second stands to the left of the first.
        columns.swap(0, 1);
        let has_numbers = stage.height >= TALL_PODIUM;
        frame.confetti(progress);
        for (place, column) in self.1.iter().zip(columns) {
            let step = StepLayout::of(column, place.rank, progress);
            let (prop, colour) =
                if place.rank == 1 { (Prop::Trophy, OTHER) } else { (self.0.cover(), CARD) };
            frame.picture(prop, step.picture);
            frame.panel(step.block, colour);
            frame.text(step.name, &format!("{}. {}", place.rank, place.name), WHITE);
            frame.text(step.score, &self.0.scoring().describe(place.score), PALE);
            // One large number alone would seem the only one.
            if has_numbers {
                frame.large(step.rank, &place.rank.to_string(), GOLD);
            }
        }
        let rest = self.1.iter().skip(3).take(10);
        let rest: Vec<String> =
            rest.map(|place| format!("{}. {}", place.rank, place.name)).collect();
        frame.text(others, &rest.join("   "), PALE);
    }

    fn motion(&self) -> Duration {
        ENDING
    }

    fn is_ending(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::console::testing::assert_scene;
    use crate::play::round::Score;

    #[test]
    fn the_entrance_an_empty_ending_and_the_podium() {
        let entrance = Entrance { game: GameKind::Balloon, takes_turns: true };
        assert_scene("entrance", &entrance, &["Play"], "As");
        assert_scene("turn", &Turn(GameKind::Balloon, "Ben".parse().unwrap()), &[], "");
        let ending = Ending {
            game: GameKind::Hop,
            name: None,
            prizes: Vec::new(),
            points: None,
            remark: None,
            is_moving: true,
        };
        assert_scene("ending-empty", &ending, &["Play again", "Menu"], "");
        let places = (1..).zip([("Asha", 30), ("Ben", 8), ("Cy", 2), ("Di", 0)]).map(
            |(rank, (name, points))| Place {
                rank,
                name: name.to_owned(),
                score: Score { points, prizes: 1 },
            },
        );
        for (name, count) in [("podium", 4), ("podium-of-two", 2)] {
            let podium = Podium(GameKind::Balloon, places.clone().take(count).collect());
            assert_scene(name, &podium, &["Play again", "Menu"], "");
        }
    }
}
