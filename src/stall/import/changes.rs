//! What a sheet changes in a fair's list of prizes.

use std::collections::{BTreeMap, HashMap};

use crate::stall::sheet::{Sheet, SheetRow};
use crate::stall::stock::{Item, Stock};
use crate::text;

/// A change that can be meant in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub text: String,
    pub choices: Vec<String>,
}

/// The index of the owner's choice for each question.
pub type Answers = HashMap<Question, usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Renamed,
    Added,
    Restocked,
    Edited,
    Removed,
}

impl Change {
    fn heading(self) -> &'static str {
        match self {
            Self::Renamed => "Renamed",
            Self::Added => "Added",
            Self::Restocked => "New stock",
            Self::Edited => "New spelling, kind, weight or game",
            Self::Removed => "Taken off",
        }
    }
}

#[derive(Debug)]
pub struct Import {
    /// The stock after the import.
    pub stock: Stock,
    /// The prizes that each kind of change is made to.
    changes: BTreeMap<Change, Vec<String>>,
}

impl Import {
    /// Compares the sheet with the one imported last, or gives the first question that is open.
    pub fn of(before: &Stock, sheet: &Sheet, answers: &Answers) -> Result<Self, Question> {
        let mut import = Self { stock: before.clone(), changes: BTreeMap::new() };
        // The standard list is only for a fair that has never had a sheet.
        if sheet.source.is_none() && before.sheet.is_some() {
            return Ok(import);
        }
        // Before the first sheet there is none to compare with, so nothing is asked.
        let is_first = before.sheet.is_none();
        let ask = |question: Question| match answers.get(&question) {
            _ if is_first => Ok(0),
            answer => answer.copied().ok_or(question),
        };
        import.take_off(sheet, ask)?;
        for (place, row) in sheet.rows.iter().enumerate() {
            import.list(place, row, ask)?;
        }
        let stock = &mut import.stock;
        stock
            .items
            .retain(|item| item.place.is_some() || item.was_issued || item.recount.is_some());
        stock.items.sort_by_key(|item| (item.place.is_none(), item.place, item.row.key.clone()));
        stock.sheet = sheet
            .source
            .as_ref()
            .and_then(|it| Some(it.path.file_name()?.to_string_lossy().into_owned()));
        Ok(import)
    }

    /// Nothing is said of a first sheet, or of one that is as it was `before`.
    pub fn in_words(&self, before: &Stock) -> Option<String> {
        let changes = self.changes.iter();
        let changes = changes
            .map(|(change, prizes)| format!("{}: {}", change.heading(), text::some_of(prizes)));
        let changes = Some(changes.collect::<Vec<String>>().join(". ")).filter(|it| !it.is_empty());
        let changes = changes.unwrap_or("The prizes are in a new order".to_owned());
        (before.sheet.is_some() && before.items != self.stock.items)
            .then(|| format!("The sheet is imported. {changes}."))
    }

    /// Takes off the list what the sheet no longer has, unless it is there under a new name.
    fn take_off(
        &mut self,
        sheet: &Sheet,
        ask: impl Fn(Question) -> Result<usize, Question>,
    ) -> Result<(), Question> {
        let is_new = |(_, row): &(usize, &SheetRow)| {
            self.stock.items.iter().all(|item| item.row.key != row.key)
        };
        let mut arrivals: Vec<(usize, &SheetRow)> =
            sheet.rows.iter().enumerate().filter(is_new).collect();
        let has_left = |item: &&mut Item| {
            item.place.is_some() && sheet.rows.iter().all(|row| row.key != item.row.key)
        };
        for item in self.stock.items.iter_mut().filter(has_left) {
            let (old, given) = (item.row.prize.to_string(), item.given);
            // A new name most likely stands in the row of the old one, so the nearest come first.
            arrivals.sort_by_key(|&(place, _)| place.abs_diff(item.place.unwrap_or(0)));
            let names = arrivals.iter().map(|(_, row)| row.prize.to_string());
            let question = Question {
                text: format!(
                    "{old}, of which {given} went out, is no longer on the sheet. Has it a new name?"
                ),
                choices: ["No, it has gone".to_owned()].into_iter().chain(names).collect(),
            };
            let has_count = given > 0 || item.recount.is_some();
            let answer = if has_count && !arrivals.is_empty() { ask(question)? } else { 0 };
            if let Some(index) = answer.checked_sub(1) {
                let (_, new) = arrivals.remove(index);
                item.row = SheetRow { stock: item.row.stock, ..new.clone() };
                self.changes
                    .entry(Change::Renamed)
                    .or_default()
                    .push(format!("{old} to {}", new.prize));
            } else {
                item.place = None;
                self.changes.entry(Change::Removed).or_default().push(old);
            }
        }
        Ok(())
    }

    fn list(
        &mut self,
        place: usize,
        row: &SheetRow,
        ask: impl Fn(Question) -> Result<usize, Question>,
    ) -> Result<(), Question> {
        let name = &row.prize;
        let mut note =
            |change: Change, prize: String| self.changes.entry(change).or_default().push(prize);
        let Some(item) = self.stock.items.iter_mut().find(|item| item.row.key == row.key) else {
            self.stock.items.push(Item::new(place, row.clone()));
            note(Change::Added, name.to_string());
            return Ok(());
        };
        let before = item.clone();
        (item.place, item.row) = (Some(place), row.clone());
        let rise =
            row.stock.zip(before.row.stock).map_or(0, |(now, then)| now.saturating_sub(then));
        let [if_one, if_two] = [&before, &*item].map(Item::left_in_words);
        // An old score file's recount has no earlier stock, and must outlast the first import.
        let has_new_stock = row.stock != before.row.stock && before.row.stock.is_some();
        if let Some(recount) = item.recount.as_mut().filter(|_| has_new_stock) {
            let question = Question {
                text: format!(
                    "{name} rose by {rise} on the sheet, and by {} on your screen. Is that one restock or two?",
                    recount.raised
                ),
                choices: vec![format!("One restock: {if_one}"), format!("Two restocks: {if_two}")],
            };
            if rise > 0 && recount.raised > 0 && ask(question)? == 0 {
                recount.sheet = recount.sheet.map(|then| then.saturating_add(rise));
            }
            recount.raised = 0;
        }
        if before.place.is_none() {
            note(Change::Added, format!("{name} (again, with {})", item.left_in_words()));
        } else if row.stock != before.row.stock {
            note(Change::Restocked, format!("{name} ({})", item.left_in_words()));
        }
        if before.place.is_some()
            && (&before.row.prize, before.row.purpose) != (&row.prize, row.purpose)
        {
            note(Change::Edited, name.to_string());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::stock::Recount;
    use crate::stall::testing::sheet;

    /// Three of nine bears have gone out, and none of the five kites.
    fn fair() -> Stock {
        let mut stock =
            Import::of(&Stock::default(), &sheet("Bear,9\nKite,5"), &Answers::new()).unwrap().stock;
        (stock.items[0].given, stock.items[0].was_issued) = (3, true);
        stock
    }

    /// Makes these choices in turn, and fails if there are more or fewer questions.
    fn import(before: &Stock, rows: &str, choices: &[&str]) -> Import {
        let mut answers = Answers::new();
        for choice in choices {
            let question = Import::of(before, &sheet(rows), &answers).unwrap_err();
            let index = question.choices.iter().position(|it| it == choice).unwrap();
            answers.insert(question, index);
        }
        Import::of(before, &sheet(rows), &answers).unwrap()
    }

    fn lefts(stock: &Stock) -> String {
        text::listed(
            stock.listed().map(|it| format!("{} {}", it.row.prize, it.left_in_words())),
            "",
        )
    }

    #[test]
    fn each_change_is_told_and_an_unchanged_sheet_changes_nothing() {
        for (rows, changes) in [
            ("Bear,9\nKite,5", ""),
            ("Bear,12\nKite,", "New stock: Bear (9 left), Kite (no limit)"),
            ("Kite,5\nBear,9", "The prizes are in a new order"),
            ("Bear,9\nMug,2", "Added: Mug. Taken off: Kite"),
            ("BEAR,9\nKite,5", "New spelling, kind, weight or game: BEAR"),
            ("Kite,5", "Taken off: Bear"),
        ] {
            let after = import(&fair(), rows, &[]);
            let told = (!changes.is_empty()).then(|| format!("The sheet is imported. {changes}."));
            assert_eq!(after.in_words(&fair()), told);
            assert_eq!(after.stock == fair(), changes.is_empty());
        }
    }

    #[test]
    fn a_prize_keeps_its_count_under_a_new_name_and_when_it_comes_back() {
        let rows = "Mug,2\nTeddy,10\nKite,5";
        let renamed = import(&fair(), rows, &["Teddy"]);
        assert_eq!(
            renamed.in_words(&fair()).unwrap(),
            "The sheet is imported. Renamed: Bear to Teddy. Added: Mug. New stock: Teddy (7 left)."
        );
        let gone = import(&fair(), rows, &["No, it has gone"]).stock;
        assert_eq!(lefts(&gone), "Mug 2 left, Teddy 10 left, Kite 5 left");
        assert_eq!(lefts(&import(&gone, "Bear,9", &[]).stock), "Bear 6 left");
    }

    #[test]
    fn the_nearest_rows_are_offered_first_and_a_long_list_is_cut_short() {
        let mut before = fair();
        before.items[1].recount = Some(Recount { stock: 2, sheet: Some(5), raised: 0 });
        let rows = "Bear,9\n".to_owned()
            + &text::listed(('a'..='m').map(|it| format!("{it},5")), "").replace(", ", "\n");
        let question =
            Import::of(&before, &sheet(&format!("Mug,1\n{rows}")), &Answers::new()).unwrap_err();
        assert_eq!(question.choices[..4], ["No, it has gone", "Mug", "a", "b"]);
        let after = import(&before, &rows, &["a"]);
        assert_eq!(after.stock.items[1].left(), Some(2));
        assert!(after.in_words(&before).unwrap().ends_with("j, k and 2 more."));
    }

    #[test]
    fn only_a_rise_in_both_places_is_asked_about_and_only_once() {
        let counted = |stock: u64, raised: u64| {
            let mut fair = fair();
            fair.items[0].recount = Some(Recount { stock, sheet: Some(9), raised });
            fair
        };
        assert_eq!(lefts(&import(&counted(7, 0), "Bear,29", &[]).stock), "Bear 24 left");
        for (choice, left) in [("One restock: 26 left", 26), ("Two restocks: 46 left", 46)] {
            let after = import(&counted(29, 20), "Bear,29", &[choice]).stock;
            assert_eq!(after.items[0].left(), Some(left));
            assert_eq!(import(&after, "Bear,30", &[]).stock.items[0].left(), Some(left + 1));
        }
    }
}
