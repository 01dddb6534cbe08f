//! A balloon's parcel, over the five wishes to guess it by.

use std::time::Duration;

use super::{name_tag, points};
use crate::balloon::{Mark, WISHES};
use crate::picture::motion::Phase;
use crate::picture::palette::{CHOSEN, DULL, GOLD, GREEN, MISSED, PANEL, RED, WHITE};
use crate::picture::{
    Action, Card, Fill, Frame, Length, Margin, PixelRect, Prop, Rect, Scene, Square, layout, stage,
};
use crate::play::balloon::clue::Clue;
use crate::play::balloon::view::RoundView;
use crate::play::balloon::words;
use crate::prize::Prize;

const OPENING: Phase = Phase(0.0, 0.3);

/// The share of the height that is left free over and under what stands beside the parcel.
const MARGIN: f32 = 0.2;

/// What the player knows of the prize in the parcel.
pub enum Contents {
    Unknown,
    Hinted(Clue),
    /// An opened parcel has no guess to show if the clue had ruled out every wish.
    Opened {
        prize: Card,
        guessed: Option<String>,
    },
}

pub struct Parcel {
    pub view: RoundView,
    pub contents: Contents,
}

struct ParcelLayout {
    /// The areas left and right of the parcel each have a caption in their last row.
    left: Rect,
    right: Rect,
    parcel: Rect,
    question: Rect,
    wishes: Vec<Rect>,
}

impl ParcelLayout {
    fn of(area: Rect) -> Self {
        let area = stage::under_flags(area);
        let [top, question, cards] =
            layout::rows(area, [Length(area.height / 2), Length(1), Fill(1)]);
        let width = (2 * top.height + 4).min(top.width / 3);
        let inside = top.inner(Margin::new(1, 0));
        let [left, parcel, right] = layout::columns(inside, [Fill(1), Length(width), Fill(1)]);
        let margin = layout::part(top.height + 1, MARGIN);
        let [left, right] = [left, right].map(|side| {
            let side = side.inner(Margin::new(0, margin));
            Rect { height: side.height + 1, ..side }
        });
        let wishes = layout::grid(cards, WISHES, WISHES, (3 * cards.height, cards.height));
        Self { left, right, parcel, question, wishes }
    }
}

fn draw_shadow(frame: &mut Frame, area: Rect, clue: &Clue) {
    frame.panel(area, GOLD);
    frame.picture(clue.shadow, Square::within(PixelRect::from(area).grown(-2)));
}

fn draw_clue(frame: &mut Frame, layout: &ParcelLayout, clue: &Clue) {
    let Clue { initial, name, grams, .. } = clue;
    if let Some(grams) = grams {
        frame.captioned(layout.right, &format!("{grams} g"), &format!("weighs {grams} g"), None);
    }
    // Without a weight, the other two move up to the middle.
    let shift = if grams.is_some() { 0 } else { layout.left.width / 3 };
    let [left, parcel] = [layout.left, layout.parcel].map(|it| Rect { x: it.x + shift, ..it });
    draw_shadow(frame, parcel, clue);
    // A capital is easier to know on its own.
    frame.captioned(left, &initial.to_uppercase(), &format!("starts with {initial}"), None);
    let question = name.as_ref().map(|name| format!("Find this one: {name}"));
    frame.text(layout.question, question.as_deref().unwrap_or("Which one is it?"), GOLD);
}

/// Draws the shadow of a prize that was not wished for. No wish is on offer, since any would lose.
fn draw_unwished(frame: &mut Frame, area: Rect, clue: &Clue) {
    let [title, below] = stage::titled(stage::open_area(area));
    let [parcel, words] = layout::rows(below, [Fill(1), Length(2)]);
    let parcel = layout::middle(parcel, 2 * parcel.height + 4, parcel.height);
    frame.headline(title, "Not a wish!", GOLD);
    draw_shadow(frame, parcel, clue);
    // A wish may have the very same shadow.
    let name = clue.name.as_deref().unwrap_or_default();
    frame.text(layout::last_row(words), &format!("Bad luck! You did not wish for: {name}"), WHITE);
}

/// Draws the prize as it grows out of the box, and the lid as it flies off.
fn draw_opening(frame: &mut Frame, area: Rect, prize: &Card, progress: f32) {
    let (parcel, open) = (Square::within(area), OPENING.share(progress));
    if OPENING.is_on(progress) {
        frame.picture(prize.picture, parcel.scaled(open));
        frame.picture(Prop::Box, parcel.scaled(1.0 - open));
        frame.picture(Prop::Lid, parcel.shifted(open, -open));
    } else {
        frame.cards(&[area], std::slice::from_ref(prize));
    }
}

impl Parcel {
    fn is_won(&self) -> bool {
        self.view.bursts.last().is_some_and(|burst| burst.mark == Mark::Won)
    }

    fn card(&self, index: usize, wish: &dyn Prize) -> Card {
        let plain = Card { mark: format!("{index} "), ..Card::of(wish) };
        match &self.contents {
            Contents::Unknown | Contents::Hinted(_) => {
                let weight = words::weight(wish, &self.view.wishes);
                Card { notes: weight.iter().map(|grams| format!("{grams} g")).collect(), ..plain }
            }
            // The other wishes can no longer be clicked.
            Contents::Opened { guessed, .. } if guessed.as_deref() != Some(wish.name()) => {
                Card { colour: PANEL, ..Card::new(plain.picture.grey(), String::new()) }
            }
            Contents::Opened { .. } => {
                let is_struck = !self.is_won();
                let (mark, colour) = if is_struck { ("× ", MISSED) } else { ("√ ", CHOSEN) };
                Card { mark: mark.to_owned(), colour, is_struck, ..plain.noting("Your guess") }
            }
        }
    }
}

impl Scene for Parcel {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let (layout, view) = (ParcelLayout::of(area), &self.view);
        match &self.contents {
            Contents::Unknown => {
                frame.backdrop();
                frame.large(layout.left, "?", WHITE);
                frame.picture(Prop::Parcel, Square::within(layout.parcel));
                points::draw_total(frame, layout.right, view, 1.0);
                frame.text(layout.question, "Guess which one is inside!", GOLD);
            }
            Contents::Hinted(clue) => {
                frame.backdrop();
                if clue.cheapest_guess.is_some() {
                    draw_unwished(frame, area, clue);
                    return name_tag::draw(frame, area, &view.player);
                }
                draw_clue(frame, &layout, clue);
            }
            Contents::Opened { prize, guessed } => {
                let (news, colour) = if self.is_won() {
                    frame.confetti(progress);
                    frame.headline(layout.left, "Yes!", GREEN);
                    ("You won", CHOSEN)
                } else {
                    let cry = if guessed.is_some() { "Oops!" } else { "Aww!" };
                    frame.headline(layout.left, cry, RED);
                    ("It was", DULL)
                };
                let card =
                    Card { name: format!("{news}: {}", prize.name), colour, ..prize.clone() };
                draw_opening(frame, layout.parcel, &card, progress);
                if !view.wishes.iter().any(|wish| wish.name() == prize.name) {
                    frame.text(
                        layout.question,
                        "Bad luck! It was not one of your five wishes.",
                        WHITE,
                    );
                }
                points::draw_change(frame, layout.right, view);
            }
        }
        name_tag::draw(frame, area, &view.player);
        let wishes = view.wishes.iter().enumerate().map(|(index, wish)| self.card(index, &**wish));
        frame.cards(&layout.wishes, &wishes.collect::<Vec<Card>>());
        for (index, &place) in layout.wishes.iter().enumerate() {
            frame.spot(place, Action::send(index));
        }
    }

    fn motion(&self) -> Duration {
        Duration::from_millis(if self.is_result() { 900 } else { 0 })
    }

    /// The pause is longer after a wrong guess, when there is more to take in.
    fn pause(&self) -> Duration {
        Duration::from_millis(if self.is_won() { 700 } else { 1500 })
    }

    fn is_result(&self) -> bool {
        matches!(self.contents, Contents::Opened { .. })
    }

    fn status(&self) -> Option<String> {
        let mut lines = vec![words::status(&self.view)];
        if let Contents::Hinted(clue) = &self.contents {
            lines.extend(clue.lines());
        }
        Some(lines.join(" "))
    }
}
