//! A list for the owner: a page of rows in as many columns as fit, or the same in words.

use unicode_width::UnicodeWidthStr;

use crate::console::Console;
use crate::picture::palette::{GOLD, PALE, PANEL, RED, WHITE};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, labels, layout};
use crate::text::unicode;

/// How many rows the text display gives at a time.
pub const PAGE: usize = 20;

/// The columns between the parts of a row, and at either side of it.
const GAP: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListRow {
    /// What stands before the name, with its space.
    pub mark: String,
    pub left: String,
    pub right: String,
    /// What ends the row, unless a name needs the room.
    pub note: String,
    pub is_warning: bool,
    pub action: Option<Action>,
}

impl ListRow {
    fn head_width(&self) -> usize {
        self.mark.width() + self.left.width()
    }

    /// The row's right-hand text, and its note if the row then still fits in `columns`.
    fn tail(&self, columns: usize) -> String {
        let has_room =
            self.head_width() + self.right.width() + self.note.width() + 2 * GAP <= columns;
        let parts = [self.right.as_str(), if has_room { &self.note } else { "" }];
        parts.into_iter().filter(|part| !part.is_empty()).flat_map(|part| ["  ", part]).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub heading: String,
    /// A few words on what a click on a row does, which show where there is room.
    pub advice: &'static str,
    /// The command that scrolls this list, as `tickets` does in `tickets 11`.
    pub word: &'static str,
    pub rows: Vec<ListRow>,
    /// The index of the first row in view, or `None` for an excerpt with a `See all` button.
    pub first: Option<usize>,
    /// Prizes that no row may be shortened to look like.
    pub others: Vec<String>,
}

impl List {
    fn first(&self) -> usize {
        self.first.unwrap_or(0).min(self.rows.len().saturating_sub(1))
    }

    /// Puts at `most` so many rows in words.
    pub fn tell(&self, console: &mut Console, most: usize) {
        console.hint(format!(
            "{}:{}",
            self.heading,
            if self.rows.is_empty() { " none" } else { "" }
        ));
        for row in self.rows.iter().skip(self.first()).take(most) {
            console.hint(format!("{}{}{}", row.mark, row.left, row.tail(usize::MAX)));
        }
        if self.first() + most < self.rows.len() {
            console.hint(format!("For more, type {} {}", self.word, self.first() + most + 1));
        }
    }

    /// The columns that the widest row takes, with the gaps beside it.
    pub fn width(&self) -> u16 {
        let widths = self.rows.iter().map(|row| row.head_width() + row.tail(usize::MAX).width());
        layout::cells(widths.max().unwrap_or(0) + 2 * GAP)
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let body = layout::from_row(area, 1);
        let down = usize::from(body.height).max(1);
        let across = usize::from(body.width / self.width());
        let across = across.min(self.rows.len().div_ceil(down)).max(1);

        frame.fill(area.inner(Margin::new(1, 0)), PANEL);
        self.draw_heading(frame, Rect { height: area.height.min(1), ..area }, across * down);
        let columns = layout::grid(body, across, across, (body.width, body.height));
        for (column, rows) in columns.into_iter().zip(self.rows[self.first()..].chunks(down)) {
            let columns = usize::from(column.width).saturating_sub(2 * GAP);
            let tails = rows.iter().map(|row| columns.saturating_sub(row.tail(columns).width()));
            let tab = tails.chain(rows.iter().map(ListRow::head_width).max()).min().unwrap_or(0);
            for (area, row) in column.rows().zip(rows) {
                let inside = area.inner(Margin::new(layout::cells(GAP), 0));
                let [head, tail] = self.fitted(row, columns, tab);
                let [bright, pale] = if row.is_warning { [RED, RED] } else { [WHITE, PALE] };
                frame.text_left(inside, head.trim_end(), bright);
                frame.text_left(
                    layout::from_column(inside, layout::cells(head.width())),
                    &tail,
                    pale,
                );
                if let Some(action) = row.action.clone() {
                    frame.spot(area, action);
                }
            }
        }
    }

    fn draw_heading(&self, frame: &mut Frame, area: Rect, page: usize) {
        let (first, count) = (self.first(), self.rows.len());
        let to = |label: &str, first: usize| {
            Button::other(label, &format!("{} {}", self.word, first + 1))
        };
        let (up, down) = match self.first {
            _ if first == 0 && count <= page => (None, None),
            None => (None, Some(to("See all", 0))),
            Some(_) => (
                Some(to("▲ Up", first.saturating_sub(page)).working_if(first > 0)),
                Some(to("▼ More", first + page).working_if(first + page < count)),
            ),
        };
        let width = |button: &Option<Button>| {
            Length(button.as_ref().map_or(0, |it| layout::cells(it.label.width() + 4)))
        };
        let [heading, places @ .., _] =
            layout::columns(area, [Fill(1), width(&up), width(&down), Length(1)]);
        let advice = layout::from_column(heading, layout::cells(self.heading.width() + 4));
        frame.text_left(layout::from_column(heading, 2), &self.heading, GOLD);
        if count > 0 && self.advice.width() <= advice.width.into() {
            frame.text_left(advice, self.advice, PALE);
        }
        for (place, button) in places.into_iter().zip([up, down]) {
            button.inspect(|button| frame.button(place, button));
        }
    }

    /// A row's head and tail in so many `columns`. The tail starts at `tab` if it can. A name
    /// that has to be cut keeps what sets it apart from the other prizes, even those out of view.
    fn fitted(&self, row: &ListRow, columns: usize, tab: usize) -> [String; 2] {
        let tail = row.tail(columns);
        let room = columns
            .saturating_sub(tail.width())
            .max(row.head_width().min(columns.midpoint(row.mark.width())));
        let mut name = row.left.clone();
        if row.head_width() > room {
            let names: Vec<&str> = self.others.iter().chain([&name]).map(String::as_str).collect();
            let mut labels =
                labels(&names, layout::cells(room.saturating_sub(row.mark.width())), 1);
            name = labels.pop().unwrap_or_default().concat();
        }
        [unicode::padded(&format!("{}{name}", row.mark), room.min(tab)), tail]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(mark: &str, left: &str, right: &str, note: &str) -> ListRow {
        let [mark, left, right, note] = [mark, left, right, note].map(String::from);
        ListRow { mark, left, right, note, ..ListRow::default() }
    }

    #[test]
    fn a_prize_and_its_ticket_show_what_sets_it_apart_on_the_list() {
        let name = |nuts: &str| format!("Large milk chocolate bar {nuts}");
        let list =
            List { others: vec![name("with nuts"), name("without nuts")], ..List::default() };
        let head = |mark: &str, nuts: &str| {
            list.fitted(&row(mark, &name(nuts), "", ""), 20 + mark.len(), 0).concat()
        };
        assert_eq!(head("", "with nuts"), "Large milk…with nuts");
        assert_eq!(head("", "without nuts"), "Large m…without nuts");
        assert_eq!(head("7 ", "without nuts"), "7 Large m…without nuts");
    }

    #[test]
    fn a_row_gives_up_its_place_in_line_and_then_its_note_before_a_name_is_cut() {
        let ticket = row("#11 ", "Sticker book", "Asha", "14:05");
        assert_eq!(
            [33, 30, 28, 22, 21]
                .map(|columns| List::default().fitted(&ticket, columns, 19).concat()),
            [
                "#11 Sticker book     Asha  14:05",
                "#11 Sticker book   Asha  14:05",
                "#11 Sticker book     Asha",
                "#11 Sticker book  Asha",
                "#11 Sticker bo…  Asha"
            ]
        );
    }
}
