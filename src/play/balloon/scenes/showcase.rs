//! Prizes to look at, under a title: those of a bonus round, or the only five that a board has.

use std::time::Duration;

use super::name_tag;
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Card, Fill, Frame, Length, Rect, Scene, layout, stage};
use crate::play::balloon::view::Player;
use crate::play::scenes::ENDING;

pub struct Showcase {
    player: Player,
    prizes: Vec<Card>,
    title: &'static str,
    caption: &'static str,
}

impl Showcase {
    pub fn of_wishes(player: Player, prizes: Vec<Card>) -> Self {
        Self {
            player,
            prizes,
            title: "Find these!",
            caption: "Your five wishes are hiding in the balloons.",
        }
    }

    pub fn of_bonus(player: Player, prizes: Vec<Card>) -> Self {
        let caption = "It is just for fun. You lose nothing!";
        Self { player, prizes, title: "Try a puzzle?", caption }
    }
}

impl Scene for Showcase {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, below] = stage::titled(layout::from_row(stage::above_buttons(area)[0], 1));
        let [cards, caption] = layout::rows(below, [Fill(1), Length(1)]);
        frame.headline(title, self.title, GOLD);
        frame.cards(&Card::places(cards, &self.prizes), &self.prizes);
        name_tag::draw(frame, area, &self.player);
        frame.text(caption, self.caption, WHITE);
    }

    fn pause(&self) -> Duration {
        ENDING
    }
}
