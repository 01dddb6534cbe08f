//! What an import would change, and the columns that it is read from.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use crate::console::Console;
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, Scene, layout, stage};
use crate::stall::fair::{Counts, Pointed};
use crate::stall::import::sheet::{Doubt, Sheet, SheetFile, column_letters};
use crate::stall::import::{Import, Outcome};
use crate::stall::owner::page::form::{Question, answer};
use crate::stall::owner::page::list::{List, ListRow, PAGE};
use crate::stall::stock::Stock;
use crate::text::{self, counted, unicode};

/// How many columns are offered at a time: the likely ones, and then those nearest the chosen.
const MOST_COLUMNS: usize = 5;

/// The width that the headings on a row of buttons share, in columns of the screen.
const HEADINGS_WIDTH: usize = 40;

pub struct Preview {
    title: String,
    questions: [Question; 2],
    /// The list of changes, or the reason why the sheet cannot be imported yet.
    list: Result<List, String>,
}

impl Preview {
    pub fn of(
        title: String,
        file: &SheetFile,
        sheet: Option<&Sheet>,
        stock: &Stock,
        first: usize,
    ) -> Self {
        let Pointed { name, counts, .. } = file.table.columns_in_use();
        let doubt = sheet.and_then(|sheet| sheet.doubt.as_ref());
        let doubtful = &file.table.columns.doubtful;
        let counts = counts.or((doubt.is_none() && doubtful.is_empty()).then_some(Counts::NoLimit));
        let (mut headings, count) = (file.table.headings(), counts.and_then(|it| it.column(name)));
        let names = columns("name", headings.clone(), Some(name), &[]);
        headings.remove(&name);
        let mut buttons = columns("count", headings, count, doubtful);
        buttons.extend([
            answer("One per row", Action::send("count rows"), counts == Some(Counts::Rows)),
            answer("No limit", Action::send("count none"), counts == Some(Counts::NoLimit)),
        ]);
        let questions = [
            Question::new("Which column has the names?", "", names),
            Question::new("Which says how many there are?", "", buttons),
        ];
        let list = match (sheet, doubt) {
            (Some(sheet), None) => Ok(changes(stock, sheet, first)),
            (None, _) | (_, Some(Doubt::Moved)) => {
                Err("Choose another column, or mend your list and read it again.".to_owned())
            }
            (_, Some(Doubt::Columns(columns))) => Err(format!(
                "The counts could be in {columns}. Choose the column that says how many of each prize you have, or no limit if none does."
            )),
            (_, Some(Doubt::Repeats(prizes))) => Err(format!(
                "The list repeats {prizes}. Is each row one piece, as in a list of donations? Then choose one per row. If it is only a slip, choose no limit for all."
            )),
        };
        Self { title, questions, list }
    }

    pub fn show(self, console: &mut Console, file: &SheetFile) {
        let headings = file.table.headings().into_iter();
        let headings = headings
            .map(|(index, it)| format!("{} {}", column_letters(index), text::Quote::new(&it)));
        console.hint(format!(
            "{} Its columns are {}.",
            self.title,
            text::some_of(&headings.collect::<Vec<String>>())
        ));
        let Pointed { name, counts, .. } = file.table.columns_in_use();
        let counts = match counts {
            Some(Counts::Column(index)) => {
                format!(", and the counts from {}", column_letters(index))
            }
            _ => String::new(),
        };
        console.hint(format!(
            "The names are read from column {}{counts}. To choose, type name or count and a letter, count rows for one per row, or count none for no limit.",
            column_letters(name),
        ));
        match &self.list {
            Ok(list) => list.tell(console, PAGE),
            Err(advice) => console.hint(advice),
        }
        console.show(self);
    }
}

/// A button for each of some columns, which sends `word` and its letter.
fn columns(
    word: &str,
    headings: BTreeMap<usize, String>,
    chosen: Option<usize>,
    likely: &[usize],
) -> Vec<Button> {
    let mut headings = Vec::from_iter(headings);
    let middle = likely.first().copied().or(chosen).unwrap_or(0);
    let is_other = |index| chosen != Some(index) && likely.binary_search(&index).is_err();
    headings.sort_by_key(|&(index, _)| (is_other(index), index.abs_diff(middle)));
    headings.truncate(MOST_COLUMNS);
    headings.sort();
    // Long headings are cut only as far as they must be.
    let needed = |most: usize| headings.iter().map(|it| it.1.width().min(most)).sum::<usize>();
    let width = (1..=HEADINGS_WIDTH).rfind(|&most| needed(most) <= HEADINGS_WIDTH).unwrap_or(1);
    let button = |(index, heading): (usize, String)| {
        let line = Action::send(format!("{word} {}", column_letters(index)));
        answer(&unicode::fitted(&text::printable(&heading), width), line, chosen == Some(index))
    };
    headings.into_iter().map(button).collect()
}

/// Lists each prize as the sheet has it, and those that it would take off, the chief changes first.
fn changes(before: &Stock, sheet: &Sheet, first: usize) -> List {
    let import = Import::of(before, sheet);
    let (mut rows, unlimited) = (import.preview().collect::<Vec<_>>(), import.unlimited());
    rows.sort_by_key(|(outcome, name, _)| Reverse((unlimited.contains(name), *outcome)));
    let row = |(outcome, left, right): (Outcome, String, String)| ListRow {
        mark: format!("{:13}", outcome.word()),
        is_warning: unlimited.contains(&left),
        left,
        right,
        ..ListRow::default()
    };
    let [added, changed, removed] = [Outcome::Added, Outcome::Changed, Outcome::Removed]
        .map(|outcome| rows.iter().filter(|row| row.0 == outcome).count());
    let prizes = counted(sheet.rows.len(), "prize");
    List {
        heading: format!(
            "{prizes} read. This will add {added}, change {changed}, remove {removed}"
        ),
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
            Ok(prizes) => prizes.draw(frame, list),
            Err(advice) => frame.paragraph(list.inner(Margin::new(2, 0)), advice, WHITE),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;
    use crate::stall::fair::{Fair, Source};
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
