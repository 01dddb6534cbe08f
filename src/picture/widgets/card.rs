//! Prizes side by side, each on a card.

use std::iter;

use ratatui_core::layout::{Margin, Rect};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::labels::labels;
use crate::picture::art::{Picture, SMALLEST_PRIZE};
use crate::picture::frame::Frame;
use crate::picture::layout::{self, cells, from_row};
use crate::picture::palette::{CARD, Colour, PALE, WHITE};
use crate::picture::square::Square;
use crate::prize::Prize;
use crate::text;

const MOST_NAME_ROWS: u16 = 4;

/// A card widens to this many columns, or up to twice as many for a long name, if that costs its
/// picture nothing.
const WIDE: u16 = 22;

/// A picture over a name and some small print.
#[derive(Clone, Debug)]
pub struct Card {
    pub picture: Picture,
    /// A number or a tick before the name, with its space.
    pub mark: String,
    pub name: String,
    pub notes: Vec<String>,
    pub colour: Colour,
    pub is_struck: bool,
}

impl Card {
    pub fn new(picture: Picture, name: String) -> Self {
        Self {
            picture,
            mark: String::new(),
            name,
            notes: Vec::new(),
            colour: CARD,
            is_struck: false,
        }
    }

    pub fn of(prize: &dyn Prize) -> Self {
        Self::new(Picture::of(prize), prize.name().to_owned())
    }

    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// What to write on a picture that does not say which of `all` this prize is, in so many
    /// `columns`: its name, or a word that those with the same picture lack, or else a letter.
    pub fn telling_word(&self, all: &[Self], columns: u16) -> Option<String> {
        let fits = |word: &&str| word.width() <= columns.into();
        let name = Some(self.name.as_str()).filter(fits);
        let alike = all.iter().filter(|other| other.picture.looks_like(self.picture));
        let twins = alike.clone().filter(|other| other.name != self.name);
        let theirs: Vec<&str> = twins.flat_map(|twin| twin.name.unicode_words()).collect();
        if alike.clone().all(|other| other.name == self.name) {
            return self.picture.initial.and(name).map(String::from);
        }
        let mut words = self.name.unicode_words().filter(fits);
        let word = name.or_else(|| words.find(|word| !text::is_one_of(word, &theirs)));
        let (_, letter) = alike.zip('A'..='Z').find(|(other, _)| other.name == self.name)?;
        Some(word.map_or(letter.to_string(), String::from))
    }

    /// The grid that leaves `cards` the largest pictures.
    pub fn places(area: Rect, cards: &[Self]) -> Vec<Rect> {
        let widest = cells(cards.iter().map(|card| card.name.width()).max().unwrap_or(0));
        let wide = widest.saturating_add(4).clamp(WIDE, 2 * WIDE);
        let text_rows = |width: u16| 1 + u16::from(widest + 2 > width) + note_rows(cards);
        let (across, (size, _, width)) = layout::best_grid(area, cards.len(), |place| {
            let (rows, width) = (text_rows(place.width.max(WIDE)), place.width.min(wide));
            (picture_size(place, rows), place.height > rows, width)
        });
        let most = ((size + 8).max(wide), size / 2 + text_rows(width) + 3);
        layout::grid(area, cards.len(), across, most)
    }
}

fn note_rows(cards: &[Card]) -> u16 {
    cells(cards.iter().map(|card| card.notes.len()).max().unwrap_or(0))
}

/// The size of a card's picture. Over it are a pixel of gap and a pixel of the card's edge. At each
/// side are a gap and a margin, which only the smallest picture may use up.
fn picture_size(place: Rect, text_rows: u16) -> u16 {
    let height = 2 * place.height.saturating_sub(text_rows + 1);
    let body = place.width.saturating_sub(2);
    Picture::size_in(height.min(body.saturating_sub(2).max(body.min(SMALLEST_PRIZE))))
}

/// The parts of a card. All the cards of a scene have them in the same rows.
struct CardLayout {
    picture: Square,
    name: Rect,
    notes: Rect,
}

impl CardLayout {
    fn of(place: Rect, name_rows: u16, note_rows: u16) -> Self {
        let text_rows = name_rows + note_rows;
        let size = picture_size(place, text_rows);
        let inside = from_row(place.inner(Margin::new(1, 0)), 1);
        let block = layout::middle(inside, inside.width, size / 2 + text_rows);
        let name = from_row(block, size / 2);
        Self {
            picture: Square::within(Rect { height: size / 2, ..block }).sized(size),
            name: Rect { height: name_rows.min(name.height), ..name },
            notes: from_row(name, name_rows),
        }
    }
}

impl Frame<'_> {
    /// Draws as many cards as have places, which are all of one size. No two prizes share a label.
    pub fn cards(&mut self, places: &[Rect], cards: &[Card]) {
        let Some(&place) = places.first() else { return };
        let note_rows = note_rows(cards);
        let mark = cells(cards.iter().map(|card| card.mark.width()).max().unwrap_or(0));
        // A name gets the rows that it needs, as long as the picture can still be known.
        let has_picture = picture_size(place, note_rows + 1) > 0;
        let picture_rows = if has_picture { SMALLEST_PRIZE / 2 } else { 1 };
        let most_rows = place.height.saturating_sub(1 + picture_rows + note_rows);
        let names: Vec<&str> = cards.iter().map(|card| card.name.as_str()).collect();
        let labels =
            labels(&names, place.width.saturating_sub(2 + mark), most_rows.min(MOST_NAME_ROWS));
        let name_rows = cells(labels.iter().map(Vec::len).max().unwrap_or(1));

        for ((&place, card), label) in iter::zip(places, cards).zip(labels) {
            let layout = CardLayout::of(place, name_rows, note_rows);
            self.panel(place, card.colour);
            let drawn = self.picture(card.picture, layout.picture);
            self.strikes.extend(drawn.filter(|_| card.is_struck));
            let marks = iter::once(card.mark.as_str()).chain(iter::repeat(""));
            for ((row, line), mark) in layout.name.rows().zip(label).zip(marks) {
                self.text(row, &format!("{mark}{line}"), WHITE);
            }
            for (row, note) in layout.notes.rows().zip(&card.notes) {
                self.text(row, note, PALE);
            }
        }
    }
}
