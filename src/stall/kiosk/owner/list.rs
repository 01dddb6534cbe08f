//! A list for the owner: a page of rows in as many columns as fit, or the same in words.

use unicode_width::UnicodeWidthStr;

use crate::console::Console;
use crate::picture::palette::{GOLD, PALE, PANEL, RED, WHITE};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, labels, layout};

/// How many rows the text display gives at a time.
const PAGE: usize = 20;

/// How much of a row's width its right part may take, however long the names are.
const RIGHT_SHARE: f32 = 0.5;

/// The width in columns past which a name is shortened rather than cost the list a column.
const LONG_NAME: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// What stands before the name, with its space.
    pub mark: String,
    pub left: String,
    pub right: String,
    pub is_warning: bool,
    /// What a click on the row does, and then one on its right part if that does something else.
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub heading: String,
    /// A few words on what a click on a row does, which show where there is room.
    pub advice: &'static str,
    /// The first word of the line that goes to a row.
    pub word: &'static str,
    pub rows: Vec<Row>,
    /// The index of the first row in view, or `None` in a glimpse that leads to the whole list.
    pub first: Option<usize>,
    /// Prizes that no row may be shortened to look like.
    pub others: Vec<String>,
}

impl List {
    fn first(&self) -> usize {
        self.first.unwrap_or(0).min(self.rows.len().saturating_sub(1))
    }

    pub fn tell(&self, console: &mut Console) {
        console.hint(format!(
            "{}:{}",
            self.heading,
            if self.rows.is_empty() { " none" } else { "" }
        ));
        for Row { mark, left, right, .. } in self.rows.iter().skip(self.first()).take(PAGE) {
            console.hint(format!("{mark}{left}  {right}").trim_end());
        }
        if self.first() + PAGE < self.rows.len() {
            console.hint(format!("For more, type {} {}", self.word, self.first() + PAGE + 1));
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let widest =
            |part: fn(&Row) -> usize| layout::cells(self.rows.iter().map(part).max().unwrap_or(0));
        let left = widest(|row| row.mark.width() + row.left.width().min(LONG_NAME)) + 2;
        let right = widest(|row| row.right.width()).saturating_add(3);
        let whole = widest(|row| row.mark.width() + row.left.width()).max(left).saturating_add(3);
        let body = layout::from_row(area, 1);
        let down = usize::from(body.height).max(1);
        let across = usize::from(body.width / left.saturating_add(right));
        let across = across.min(self.rows.len().div_ceil(down)).max(1);

        frame.fill(area.inner(Margin::new(1, 0)), PANEL);
        self.draw_heading(frame, Rect { height: area.height.min(1), ..area }, across * down);
        let columns = layout::grid(body, across, across, (body.width, body.height));
        for (column, rows) in columns.into_iter().zip(self.rows[self.first()..].chunks(down)) {
            // A count stays nearer to its own name than to the next column's.
            let column = Rect { width: column.width.min(whole.saturating_add(right)), ..column };
            let right = right.min(
                column.width.saturating_sub(left).max(layout::part(column.width, RIGHT_SHARE)),
            );
            let labels = self.labels(rows, column.width.saturating_sub(right + 2));
            for ((area, row), label) in column.rows().zip(rows).zip(labels) {
                let parts = layout::columns(area, [Fill(1), Length(right)]);
                let [bright, pale] = if row.is_warning { [RED, RED] } else { [WHITE, PALE] };
                frame.text_left(layout::from_column(parts[0], 2), &label, bright);
                frame.text_left(parts[1].inner(Margin::new(1, 0)), &row.right, pale);
                let spots = if row.actions.len() > 1 { &parts[..] } else { &[area] };
                for (&spot, action) in spots.iter().zip(&row.actions) {
                    frame.spot(spot, action.clone());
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
            None => (None, Some(to(&format!("All {count}"), 0))),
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

    /// The rows' left parts, shortened so that no prize looks like another, even one out of view.
    fn labels(&self, rows: &[Row], columns: u16) -> Vec<String> {
        let mark = layout::cells(rows.iter().map(|row| row.mark.width()).max().unwrap_or(0));
        let names = rows.iter().map(|row| &row.left).chain(&self.others);
        let labels = labels(
            &names.map(String::as_str).collect::<Vec<&str>>(),
            columns.saturating_sub(mark),
            1,
        );
        rows.iter().zip(labels).map(|(row, label)| row.mark.clone() + &label.concat()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prize_and_its_ticket_show_what_sets_it_apart_on_the_list() {
        let name = |nuts: &str| format!("Large milk chocolate bar {nuts}");
        let row = |mark: &str, nuts: &str| Row {
            mark: mark.to_owned(),
            left: name(nuts),
            ..Row::default()
        };
        let list =
            List { others: vec![name("with nuts"), name("without nuts")], ..List::default() };
        let prizes = [row("", "with nuts"), row("", "without nuts")];
        assert_eq!(list.labels(&prizes, 20), ["Large milk…with nuts", "Large m…without nuts"]);
        assert_eq!(list.labels(&[row("7 ", "without nuts")], 22), ["7 Large m…without nuts"]);
    }
}
