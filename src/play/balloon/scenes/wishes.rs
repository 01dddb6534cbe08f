//! The prizes as cards to wish for.

use std::collections::HashSet;

use crate::balloon::WISHES;
use crate::picture::palette::{CHOSEN, GOLD, PALE, WHITE};
use crate::picture::{Action, Button, Card, Fill, Frame, Length, Rect, Scene, layout, stage};
use crate::play::balloon::deal::BoardPrizes;
use crate::play::balloon::view::Player;
use crate::play::balloon::words;
use crate::prize::Prize;
use crate::rng::{Seed, SeededRng};
use crate::text;

pub struct Wishes {
    pub player: Player,
    pub prizes: BoardPrizes,
}

/// The height that two rows of cards need for pictures that are drawn from shapes.
const ROOMY_CARDS: u16 = 30;
const TITLE_SHARE: f32 = 0.19;

struct WishesLayout {
    /// The title has no room unless the cards can spare it.
    title: Rect,
    cards: Rect,
    name: Rect,
    buttons: Rect,
    count: Rect,
    /// The earlier scores and the advice have no room if the buttons have a single row.
    earlier_scores: Rect,
    advice: Rect,
}

impl WishesLayout {
    fn of(area: Rect) -> Self {
        let [area, buttons] = stage::above_buttons(area);
        let has_title = area.height > ROOMY_CARDS + stage::TITLE_ROWS;
        let title = if has_title { layout::part(area.height, TITLE_SHARE) } else { 0 };
        let [title, cards] = layout::rows(area, [Length(title), Fill(1)]);
        let row = layout::middle(buttons, buttons.width, 1);
        let [name, _, count] = layout::columns(row, [Fill(1), Fill(2), Fill(1)]);
        let height = u16::from(buttons.height > 1);
        let earlier_scores = Rect { y: name.y + 1, height, ..name };
        let (advice, count) = (Rect { height, ..count }, Rect { y: count.y + height, ..count });
        Self { title, cards, name, buttons, count, earlier_scores, advice }
    }
}

impl Wishes {
    fn card(&self, prize: &dyn Prize, chosen: &[&dyn Prize]) -> Card {
        let card = self.prizes.card(prize);
        if chosen.contains(&prize) {
            Card { colour: CHOSEN, mark: "√ ".to_owned(), ..card }
        } else {
            card
        }
    }
}

/// The line after a click on `prize`. A space at its end lets typing go on from there.
fn toggled(chosen: &[&dyn Prize], prize: &dyn Prize) -> String {
    let mut after = chosen.to_vec();
    if after.extract_if(.., |other| *other == prize).count() == 0 && after.len() < WISHES {
        after.push(prize);
    }
    text::listed(&after, "") + if after.is_empty() { "" } else { " " }
}

/// The line that `Surprise me` sends. Only an empty line, which wishes for all five, uses the
/// game's luck: the rest of a list is drawn with a seed that its start gives.
fn filled_up(chosen: &[&dyn Prize], prizes: &[&dyn Prize]) -> String {
    let seed = chosen.iter().flat_map(|prize| prize.name().bytes()).map(Seed::from).sum();
    let mut candidates = if chosen.is_empty() { Vec::new() } else { prizes.to_vec() };
    SeededRng::new(seed).shuffle(&mut candidates);
    let mut listed = HashSet::new();
    let different = chosen.iter().chain(&candidates).filter(|it| listed.insert(it.name()));
    text::listed(different.take(WISHES), "")
}

impl Scene for Wishes {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let layout = WishesLayout::of(area);
        let (typed, catalogue) = (frame.pointer.typed, &self.prizes.catalogue);
        let prizes: Vec<&dyn Prize> = catalogue.prizes().iter().map(Box::as_ref).collect();
        let named = catalogue.names().each(typed).flatten();
        let chosen: Vec<&dyn Prize> = named.map(|index| prizes[index]).collect();
        frame.large(layout.title, "Wish for five!", GOLD);
        frame.text(layout.name, &self.player.label(), WHITE);
        frame.text(layout.earlier_scores, &self.player.earlier_scores, PALE);
        let advice = if chosen.len() < WISHES { "Pick five wishes!" } else { "Now click Done!" };
        frame.text(layout.advice, advice, GOLD);
        frame.text(layout.count, &format!("{} of {WISHES} chosen", chosen.len()), WHITE);

        let all: Vec<Card> = prizes.iter().map(|&prize| self.card(prize, &chosen)).collect();
        let places = Card::places(layout.cards, &all);
        frame.cards(&places, &all);
        for (&place, &prize) in places.iter().zip(&prizes) {
            frame.spot(place, Action::Write(toggled(&chosen, prize)));
        }
        let done = Button::main("Done", typed).working_if(chosen.len() == WISHES);
        let surprise = Button::other("Surprise me", &filled_up(&chosen, &prizes));
        frame.buttons(layout.buttons, &[surprise, done]);
    }

    fn status(&self) -> Option<String> {
        Some(words::catalogue(&self.prizes).collect::<Vec<String>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::{CATALOGUE, WishList};

    #[test]
    fn a_surprise_keeps_what_was_chosen_and_makes_it_five() {
        assert_eq!(filled_up(&[], &CATALOGUE), "");
        let [dog, cat, .., eraser] = CATALOGUE;
        for (chosen, start) in [
            (&[eraser][..], "eraser, "),
            (&[cat, dog, cat], "cat, dog, "),
            (&CATALOGUE, "dog, cat, rabbit, kitkat, snickers"),
        ] {
            let line = filled_up(chosen, &CATALOGUE);
            assert!(line.starts_with(start) && line.parse::<WishList>().is_ok(), "{line}");
        }
    }
}
