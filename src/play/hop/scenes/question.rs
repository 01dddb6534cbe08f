//! A tile's question, with a way to click its answer.

use super::plates::Plates;
use crate::picture::palette::{GOLD, PALE, WHITE};
use crate::picture::{Card, Fill, Frame, Length, Margin, Rect, Scene, Square, layout, stage};

#[derive(Clone, Debug)]
pub enum Asked {
    /// A dividend and a divisor, with plates of apples if the division is easy.
    Division(i64, i64, Option<Plates>),
    Concatenation(String, String),
}

pub struct QuestionCard {
    pub prize: Card,
    pub asked: Asked,
    /// How the game stands and what is asked, in words.
    pub status: String,
}

/// The fewest rows for three rows of keys, and the share of the height that the keys may grow to.
const KEYS: (u16, f32) = (9, 0.4);

/// The fewest rows and the share for only two rows of keys, which leave room for plates.
const LOW_KEYS: (u16, f32) = (6, 0.25);

/// The share of the height that a sum on one line takes.
pub const SUM_SHARE: f32 = 0.24;

struct QuestionLayout {
    question: Rect,
    /// The room for the plates or, without them, for the answer as it is typed.
    middle: Rect,
    advice: Rect,
    /// Plates leave no room for the toy.
    toy: Option<Rect>,
    keys: Rect,
}

impl QuestionLayout {
    fn of(whole: Rect, asked: &Asked) -> Self {
        let sum = layout::part(whole.height, SUM_SHARE);
        let has_plates = matches!(asked, Asked::Division(_, _, Some(_)));
        let (area, (lowest, share), question, middle) = match asked {
            _ if has_plates => (whole, LOW_KEYS, Length(sum), Fill(1)),
            Asked::Division(..) => (stage::under_flags(whole), KEYS, Fill(3), Fill(2)),
            Asked::Concatenation(..) => (stage::under_flags(whole), KEYS, Fill(1), Fill(1)),
        };
        let keys = layout::part(area.height, share).max(lowest);
        // Advice to copy the letters would seem to mean the keys if it stood just over them.
        let is_above = u16::from(matches!(asked, Asked::Concatenation(..)));
        let [above, question, middle, below, bottom] = layout::rows(
            area,
            [Length(is_above), question, middle, Length(1 - is_above), Length(keys)],
        );
        let advice = if above.is_empty() { below } else { above };
        let [toy, keys] = layout::columns(bottom, [Fill((!has_plates).into()), Fill(3)]);
        let [question, middle] = [question, middle].map(|it| it.inner(Margin::new(1, 0)));
        Self { question, middle, advice, toy: (!has_plates).then_some(toy), keys }
    }
}

impl Scene for QuestionCard {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let (layout, typed) = (QuestionLayout::of(area, &self.asked), frame.pointer.masked);
        let quotient = if typed.is_empty() { "?" } else { typed };
        if let Some(toy) = layout.toy {
            frame.backdrop();
            frame.picture(self.prize.picture, Square::within(toy.inner(Margin::new(1, 0))));
        }
        let advice = match &self.asked {
            Asked::Division(dividend, divisor, Some(plates)) => {
                frame.sum(layout.question, &format!("{dividend} ÷ {divisor} ="), quotient);
                plates.draw(frame, layout.middle);
                frame.keypad(layout.keys, None);
                match plates.boxed() {
                    0 => "How many apples are on one plate?",
                    _ => "How many apples are on one plate? Count those in its box too!",
                }
            }
            Asked::Division(dividend, divisor, None) => {
                frame.headline(layout.question, &format!("{dividend} ÷ {divisor}"), WHITE);
                frame.headline(layout.middle, &format!("= {quotient}"), GOLD);
                frame.keypad(layout.keys, Some('-'));
                "Drop the remainder."
            }
            Asked::Concatenation(left, right) => {
                let letters = format!("{left}{right}");
                // No sign stands between the strings, since a child would copy it.
                frame.letter_cards(layout.question, &letters, left.len(), WHITE);
                frame.letter_cards(layout.middle, typed, left.len(), PALE);
                frame.letter_keys(layout.keys, &alphabetical(&letters));
                "▼ Copy these! ▼"
            }
        };
        frame.text(layout.advice, advice, GOLD);
    }

    fn status(&self) -> Option<String> {
        Some(self.status.clone())
    }
}

/// The keys stand in the alphabet's order, which takes no luck and gives nothing away.
fn alphabetical(letters: &str) -> Vec<char> {
    let mut letters: Vec<char> = letters.chars().collect();
    letters.sort_by_key(|letter| (letter.to_ascii_lowercase(), *letter));
    letters
}
