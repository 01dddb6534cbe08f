//! The best three of several players.

use std::time::Duration;

use super::ending::ENDING;
use crate::picture::motion::{self, Phase};
use crate::picture::palette::{CARD, GOLD, OTHER, PALE, WHITE};
use crate::picture::{
    Fill, Frame, Length, Margin, PixelRect, Prop, Rect, Scene, Square, layout, stage,
};
use crate::play::ranking::RankedPlayer;
use crate::play::round::GameKind;

const RISING: Phase = Phase(0.0, 0.4);

pub struct Podium(pub GameKind, pub Vec<RankedPlayer>);

/// The fewest rows and columns that hold a step's outline, with a name and a score.
const LOWEST_STEP: u16 = 4;
const NARROWEST_STEP: u16 = 26;

/// The rows from which even the lowest step has room for a large number.
const TALL_PODIUM: u16 = 27;

/// A step's share of the width, and by rank the share of the height for it and for its picture.
const STEP_WIDTH: f32 = 0.25;
const STEP_SHARES: [f32; 3] = [0.5, 0.4, 0.3];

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
        let [low, full] =
            [LOWEST_STEP, rows.max(LOWEST_STEP)].map(|height| Rect { height, ..column });
        let height = motion::slid(low, full, RISING.share(progress)).height;
        let [_, picture, block] = layout::rows(column, [Fill(1), Length(rows), Length(height)]);
        let [name, score, rank] = layout::rows(
            layout::from_row(block.inner(Margin::new(1, 0)), 1),
            [Length(1), Length(1), Fill(1)],
        );
        let rank = PixelRect::from(rank).grown(-1);
        Self { picture: Square::within(picture), block, name, score, rank }
    }
}

impl Scene for Podium {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let [room, foot] = layout::rows(stage::above_buttons(area)[0], [Fill(1), Length(1)]);
        let width = layout::part(room.width, STEP_WIDTH).max(NARROWEST_STEP);
        let steps = self.1.len().clamp(2, STEP_SHARES.len());
        let mut columns = layout::grid(room, steps, steps, (width, room.height));
        // The second step stands to the left of the first.
        columns.swap(0, 1);
        let has_numbers = room.height >= TALL_PODIUM;
        frame.confetti(progress);
        for (place, column) in self.1.iter().zip(columns) {
            let step = StepLayout::of(column, place.rank, progress);
            let (prop, colour) =
                if place.rank == 1 { (Prop::Trophy, OTHER) } else { (self.0.cover(), CARD) };
            frame.picture(prop, step.picture);
            frame.panel(step.block, colour);
            frame.text(step.name, &place.label(), WHITE);
            frame.text(step.score, &self.0.scoring().describe(place.score), PALE);
            // All the ranks are large or none is, since one large rank would seem the only one.
            if has_numbers {
                frame.large(step.rank, &place.rank.to_string(), GOLD);
            }
        }
        let rest: Vec<String> = self.1.iter().skip(3).take(10).map(RankedPlayer::label).collect();
        frame.text(foot, &rest.join("   "), PALE);
    }

    fn motion(&self) -> Duration {
        ENDING
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;
    use crate::play::round::Score;

    #[test]
    fn the_steps_stand_in_the_middle() {
        let places = (1..).zip([("Asha", 30), ("Ben", 8), ("Cy", 2), ("Di", 0)]).map(
            |(rank, (name, points))| RankedPlayer {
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
