//! What an import would change, and the columns that it is read from.

use std::cmp::Reverse;

use super::list::{List, Row};
use super::questions::{Question, answer};
use crate::console::Console;
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Action, Fill, Frame, Length, Margin, Rect, Scene, layout, stage};
use crate::stall::import::sheet::{Pointed, Sheet, SheetFile, column_letters};
use crate::stall::import::{Import, Outcome};
use crate::stall::stock::Stock;
use crate::text::{self, counted, unicode};

/// How many columns are offered at a time: the chosen one and its neighbours.
const MOST_COLUMNS: usize = 5;

/// The width that the headings on a row of buttons share, in columns of the screen.
const HEADINGS_WIDTH: usize = 45;

pub struct Preview {
    title: String,
    questions: [Question; 2],
    /// The list of changes, unless the sheet has a fault.
    list: Option<List>,
}

impl Preview {
    pub fn of(
        title: String,
        file: &SheetFile,
        sheet: Option<&Sheet>,
        stock: &Stock,
        first: usize,
    ) -> Self {
        let Pointed { name, stock: count, .. } = file.table.columns_in_use();
        let columns = |word: &str, chosen: Option<usize>| {
            let mut headings = Vec::from_iter(file.table.headings());
            let middle = headings.iter().position(|&(index, _)| index == chosen.unwrap_or(name));
            let start = middle
                .unwrap_or(0)
                .saturating_sub(MOST_COLUMNS / 2)
                .min(headings.len().saturating_sub(MOST_COLUMNS));
            let width = HEADINGS_WIDTH / headings.len().clamp(1, MOST_COLUMNS);
            let buttons = headings.drain(start..).take(MOST_COLUMNS).map(|(index, heading)| {
                let heading = unicode::fitted(&text::printable(&heading), width);
                let line = Action::send(format!("{word} {}", column_letters(index)));
                answer(&heading, line, chosen == Some(index))
            });
            buttons.collect::<Vec<_>>()
        };
        let mut counts = columns("count", count);
        counts.push(answer("None", Action::send("count none"), count.is_none()));
        let questions = [
            Question("Which column has the names?", columns("name", Some(name))),
            Question("Which says how many there are?", counts),
        ];
        Self { title, questions, list: sheet.map(|sheet| changes(stock, sheet, first)) }
    }

    pub fn show(self, console: &mut Console, file: &SheetFile) {
        self.list.iter().for_each(|list| list.tell(console));
        let Pointed { name, stock, .. } = file.table.columns_in_use();
        let headings = file.table.headings().into_iter();
        let headings = headings
            .map(|(index, it)| format!("{} {}", column_letters(index), text::Quote::new(&it)));
        console.hint(format!(
            "{} Its columns are {}.",
            self.title,
            text::some_of(&headings.collect::<Vec<String>>())
        ));
        console.hint(format!(
            "The names are read from column {}, and the counts from {}. For another, type name or count and its letter.",
            column_letters(name),
            stock.map_or("none".to_owned(), column_letters)
        ));
        console.show(self);
    }
}

/// Lists each prize as the sheet has it, and those that it would take off, the chief changes first.
fn changes(before: &Stock, sheet: &Sheet, first: usize) -> List {
    let mut rows: Vec<(Outcome, String, String)> = Import::of(before, sheet).preview().collect();
    rows.sort_by_key(|&(outcome, ..)| Reverse(outcome));
    let row = |(outcome, left, right): (Outcome, String, String)| Row {
        mark: format!("{:9}", outcome.word()),
        left,
        right,
        ..Row::default()
    };
    let totals = [Outcome::Added, Outcome::Changed, Outcome::Removed].map(|outcome| {
        format!("{}: {}", outcome.word(), rows.iter().filter(|row| row.0 == outcome).count())
    });
    List {
        heading: format!("{} read. To be {}", counted(sheet.prizes(), "prize"), totals.join(", ")),
        word: "prizes",
        rows: rows.into_iter().map(row).collect(),
        first: Some(first),
        ..List::default()
    }
}

impl Scene for Preview {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [area, _] = stage::above_buttons(area);
        let height = Length(if area.height >= 24 { 4 } else { 2 });
        let [title, names, counts, list] = layout::rows(area, [Length(1), height, height, Fill(1)]);
        frame.text(title.inner(Margin::new(1, 0)), &self.title, GOLD);
        for (place, question) in [names, counts].into_iter().zip(&self.questions) {
            question.draw(frame, place);
        }
        match &self.list {
            Some(prizes) => prizes.draw(frame, list),
            None => frame.paragraph(
                list,
                "Click another column, or mend your list and read it again.",
                WHITE,
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;
    use crate::stall::fair::Fair;
    use crate::stall::import::sheet::Source;
    use crate::stall::testing::sheet;

    #[test]
    fn the_preview_has_each_prize_as_it_was_read_with_what_becomes_of_it() {
        let fair = Fair::in_memory().unwrap();
        let earlier = sheet("Kite,9\nLollipop,30\nMug,2");
        fair.save_prizes(&Import::of(&Stock::default(), &earlier).after).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let source = Source::at(folder.path().join("list.csv"));
        std::fs::write(&source.path, "name,kind,stock\nKite,,12\nLollipop,,30\nBear,toy,").unwrap();
        let file = SheetFile::open(&source).unwrap();
        let (sheet, stock) = (file.sheet().unwrap(), fair.stock().unwrap());
        let preview = Preview::of("list.csv".to_owned(), &file, Some(&sheet), &stock, 0);
        assert_scene("preview", &preview, &["Import", "Cancel"], "");
    }
}
