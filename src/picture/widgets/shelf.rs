//! The prizes won so far, in whatever room there is for them.

use std::iter;

use ratatui_core::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::card::Card;
use crate::picture::art::Picture;
use crate::picture::canvas::PixelRect;
use crate::picture::frame::Frame;
use crate::picture::layout::{self, from_row};
use crate::picture::palette::{CARD, PALE, WHITE};
use crate::picture::square::Square;
use crate::text;

/// The most columns and rows that a prize takes besides its picture.
const AROUND: (u16, u16) = (6, 2);

/// A place has a gap beside its picture, and a row for a name under it.
fn picture_size(place: Rect) -> u16 {
    Picture::size_in(place.width.saturating_sub(1).min(2 * place.height.saturating_sub(1)))
}

impl Frame<'_> {
    /// Draws as many of the latest prizes as stay large enough to know, and `2 more` for the rest.
    pub fn shelf(&mut self, area: Rect, prizes: &[Card], if_none: &str) {
        self.fill_rounded(PixelRect::from(area).without_top(), CARD);
        let inside = from_row(layout::from_column(area, 1), 1);
        let grid = |count: usize| layout::best_grid(inside, count, picture_size);
        let Some(count) = (1..=prizes.len()).rev().find(|&count| grid(count).1 > 0) else {
            let names = prizes.iter().map(|prize| &prize.name);
            return self.paragraph(area, &text::listed(names, if_none), PALE);
        };
        let (across, size) = grid(count);
        let places = layout::grid(inside, count, across, (size + AROUND.0, size / 2 + AROUND.1));
        // Each place ends in its gap.
        let width = places[0].width - 1;
        let parts = |place: &Rect| {
            let place = Rect { width, ..*place };
            (Rect { height: size / 2, ..place }, from_row(place, size / 2))
        };
        let (pictures, captions): (Vec<Rect>, Vec<Rect>) = places.iter().map(parts).unzip();

        // The count of hidden prizes takes the last place. A lone place has it as its label.
        let shown = if count == prizes.len() { count } else { (count - 1).max(1) };
        let hidden = prizes.len() - shown;
        let is_whole = |name: &String| name.width() <= width.into();
        let labels = prizes[hidden..].iter().map(|prize| Some(prize.name.clone()).filter(is_whole));
        let mut labels: Vec<String> = labels.map(Option::unwrap_or_default).collect();
        if let Some(&last) = pictures.get(shown) {
            self.paragraph(last, &format!("{hidden} more"), WHITE);
        } else if hidden > 0 {
            labels = vec![format!("+{hidden} more")];
        }
        for (index, (prize, label)) in iter::zip(&prizes[hidden..], labels).enumerate() {
            self.picture(prize.picture, Square::within(pictures[index]).sized(size));
            self.text(captions[index], &label, WHITE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Pointer;
    use crate::testing::soft_toys;

    #[test]
    fn the_latest_prizes_are_named_and_the_others_are_counted() {
        let prizes = soft_toys(&["dog", "cat", "pen", "fox", "A very long name"]);
        let cards: Vec<Card> = prizes.iter().map(Box::as_ref).map(Card::of).collect();
        let texts = |width: u16, height: u16| {
            let mut frame = Frame::new(width, height, Pointer::default());
            frame.shelf(Rect::new(0, 0, width, height), &cards, "");
            frame.texts().collect::<Vec<&str>>().join("|")
        };
        assert_eq!(texts(26, 11), "2 more|pen|fox");
        assert_eq!(texts(10, 6), "+4 more");
    }
}
