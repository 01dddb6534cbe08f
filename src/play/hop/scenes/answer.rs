//! How an answer turned out: the toy that it won, or the answer that would have.

use std::time::Duration;

use super::plates::Plates;
use super::question::{Asked, SUM_SHARE};
use crate::picture::palette::{CARD, CHOSEN, Colour, DULL, GREEN, MISSED, RED, WHITE};
use crate::picture::{Card, Fill, Frame, Length, Margin, PixelRect, Rect, Scene, layout, stage};
use crate::play::hop::words;

/// The share of their room that the two answers take under plates, and the fewest rows.
const CARD_SHARE: f32 = 0.4;
const LOWEST_CARD: u16 = 6;

pub struct Answer {
    pub prize: Card,
    pub asked: Asked,
    pub right: String,
    /// What the player said, if that was not right.
    pub wrong: Option<String>,
}

struct AnswerLayout {
    question: Rect,
    remark: Rect,
    toy: Rect,
    outcome: Rect,
}

impl AnswerLayout {
    fn of(area: Rect, is_wrong: bool) -> Self {
        let question = layout::part(area.height, SUM_SHARE).max(stage::TITLE_ROWS);
        let [question, remark, below] =
            layout::rows(area, [Length(question), Length(is_wrong.into()), Fill(1)]);
        let [toy, outcome] = layout::columns(below, [Fill(if is_wrong { 1 } else { 2 }), Fill(3)]);
        Self { question, remark, toy, outcome }
    }
}

/// Draws an answer on a card. Returns its pixels, if it is drawn large and no higher than `most`.
fn draw_card(
    frame: &mut Frame,
    area: Rect,
    [caption, answer]: [&str; 2],
    colour: Colour,
    most: Option<i32>,
) -> Option<PixelRect> {
    frame.panel(area, colour);
    let inside = layout::from_row(area.inner(Margin::new(3, 0)), 1);
    frame.captioned(inside, answer, &format!("{caption} {answer}"), most)
}

impl Answer {
    /// Numbers stand side by side under one plate, and letters one over the other.
    fn draw_correction(&self, frame: &mut Frame, layout: &AnswerLayout, wrong: &str) {
        let AnswerLayout { remark, outcome, .. } = *layout;
        let is_near = words::differs_only_in_case(wrong, &self.right);
        let news = if is_near { words::ONLY_CAPITALS } else { "Oops! Not this time." };
        frame.text(remark, news, RED);
        let [said, right] = match self.asked {
            Asked::Division(_, _, Some(plates)) => {
                let card = layout::part(outcome.height, CARD_SHARE).max(LOWEST_CARD);
                let [table, cards] = layout::rows(outcome, [Fill(1), Length(card)]);
                Plates { count: 1, ..plates }.draw(frame, table.inner(Margin::new(1, 0)));
                layout::columns(cards, [Fill(1); 2])
            }
            Asked::Division(..) => layout::columns(outcome, [Fill(1); 2]),
            Asked::Concatenation(..) => layout::rows(outcome, [Fill(1); 2]),
        };
        let right = draw_card(frame, right, ["√ It is", &self.right], CARD, None);
        // The wrong answer is no larger than the right one, though its letters may have tails.
        let most = right.map_or(0, |right| right.height * 4 / 3);
        if let Some(letters) = draw_card(frame, said, ["× You said", wrong], MISSED, Some(most)) {
            frame.strikes.push(letters);
        }
    }
}

impl Scene for Answer {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let layout = AnswerLayout::of(area, self.wrong.is_some());
        let question = match (&self.asked, &self.wrong) {
            (Asked::Division(left, right, _), _) => format!("{left} ÷ {right} = {}", self.right),
            (Asked::Concatenation(left, right), Some(_)) => format!("{left} {right}"),
            (Asked::Concatenation(..), None) => self.right.clone(),
        };
        let tight = question.replace(' ', "");
        let mut draw_large = |text| frame.large(layout.question, text, WHITE).is_some();
        if !draw_large(&question) && !draw_large(&tight) {
            frame.paragraph(layout.question, &question, WHITE);
        }
        let Card { picture, name, .. } = &self.prize;
        let (picture, name, colour) = if let Some(wrong) = &self.wrong {
            self.draw_correction(frame, &layout, wrong);
            (picture.grey(), format!("× {name}"), DULL)
        } else {
            frame.confetti(progress);
            frame.headline(layout.outcome, "Yes!", GREEN);
            (*picture, format!("You won: {name}"), CHOSEN)
        };
        frame.cards(&[layout.toy], &[Card { picture, name, colour, ..self.prize.clone() }]);
    }

    fn motion(&self) -> Duration {
        Duration::from_millis(if self.wrong.is_some() { 0 } else { 1500 })
    }

    fn pause(&self) -> Duration {
        Duration::from_millis(if self.wrong.is_some() { 3500 } else { 0 })
    }

    fn is_result(&self) -> bool {
        true
    }
}
