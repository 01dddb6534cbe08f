//! The edits that a sheet asks for, and the stock that comes of them.

use std::collections::HashMap;

use super::matching::{self, RenameQuestion};
use super::sheet::{Sheet, SheetRow};
use crate::balloon::prize_names::PrizeKey;
use crate::stall::stock::{Edit, Field, Item, Left, Stock, name};

/// What a sheet would do to a fair.
#[derive(Default)]
pub struct Import {
    pub after: Stock,
    /// The first question that the owner has yet to answer. `after` assumes that they say no.
    pub question: Option<RenameQuestion>,
    pub(super) changes: Vec<Change>,
    /// Each row that could be several prizes, and their names.
    pub(super) doubts: Vec<(String, String)>,
}

/// What a sheet does to one prize.
pub(super) struct Change {
    /// The prize's row, unless the prize has just left the sheet.
    pub row: Option<SheetRow>,
    pub before: Item,
    pub after: Item,
    pub made: Vec<Edit>,
    /// The edits that would undo one of the owner's, or make a limited prize unlimited.
    pub refused: Vec<Edit>,
}

impl Import {
    pub fn of(before: &Stock, sheet: &Sheet) -> Self {
        Self::answered(before, sheet, &HashMap::new())
    }

    /// Each of the `answers` is the index of a choice.
    pub fn answered(
        before: &Stock,
        sheet: &Sheet,
        answers: &HashMap<RenameQuestion, usize>,
    ) -> Self {
        let mut import = Self { after: before.clone(), ..Self::default() };
        // The standard list is only for a fair whose owner has chosen no prizes.
        if sheet.source.is_none() && before.is_chosen {
            return import;
        }
        let matches = matching::of(before, &sheet.rows, |question| {
            let answer = answers.get(&question).copied();
            import.question = import.question.take().or(answer.is_none().then_some(question));
            answer.unwrap_or(0)
        });
        for (row, prizes) in sheet.rows.iter().zip(&matches) {
            match prizes[..] {
                [] => {
                    import.after.items.push(Item::named(row.prize.name()));
                    import.change(import.after.items.len() - 1, Some(row));
                }
                [index] => import.change(index, Some(row)),
                _ => {
                    let names = prizes.iter().map(|&it| before.items[it].prize.to_string());
                    import
                        .doubts
                        .push((row.prize.to_string(), names.collect::<Vec<String>>().join(" or ")));
                }
            }
        }
        matching::leavers(before, &matches).for_each(|index| import.change(index, None));

        let (after, checksum) = (&mut import.after, Some(sheet.checksum()));
        let row_of = |key: &PrizeKey| sheet.rows.iter().position(|row| row.key == *key);
        // A dropped prize makes way for the one that has been given its name.
        after.items.retain(|it| !(matching::is_blank(it) && row_of(&it.key).is_some()));
        if checksum != before.sheet_checksum {
            let row_of = |item: &Item| row_of(&name::key(item.sheet_name.as_ref()?));
            after.items.sort_by_cached_key(|item| row_of(item).unwrap_or(usize::MAX));
        }
        (after.is_chosen, after.sheet_checksum) = (sheet.source.is_some(), checksum);
        after.tidy();
        import
    }

    fn change(&mut self, index: usize, row: Option<&SheetRow>) {
        let item = &mut self.after.items[index];
        let (before, mut made, mut refused) = (item.clone(), Vec::new(), Vec::new());
        for edit in row.map_or(vec![Edit::Remove], |row| row.edits(item)) {
            let mut edited = item.clone();
            edited.apply(&edit);
            match edit {
                _ if edited == *item => {}
                Edit::Left(Left::NoLimit) => refused.push(edit),
                _ if item.own.has(edit.field()) => refused.push(edit),
                _ => {
                    *item = edited;
                    made.push(edit);
                }
            }
        }
        // A count from an old score file is marked as the owner's, so later imports leave it alone.
        if item.count.counts > 0 {
            item.own.add(Field::Count);
        }
        item.is_on_sheet = row.is_some();
        item.sheet_name = row.map(|row| row.prize.to_string()).or(item.sheet_name.take());
        self.changes.push(Change { row: row.cloned(), before, after: item.clone(), made, refused });
    }
}

impl SheetRow {
    /// The stock that the row asks for. A row that says what is left may or may not allow for the
    /// fair's tickets, so it caps what the fair has left, and no ticket is subtracted twice.
    fn stock_for(&self, item: &Item) -> Option<u64> {
        let Some((left, brought)) = self.stock.zip(self.brought) else { return self.stock };
        let given = item.count.given;
        match item.count.stock() {
            Some(stock) if stock > left + given => Some(left + given),
            Some(stock) if stock >= left => item.count.brought,
            _ => Some(left + given.min(brought.saturating_sub(left))),
        }
    }

    fn edits(&self, item: &Item) -> Vec<Edit> {
        vec![
            Edit::Add,
            Edit::Rename(self.prize.to_string()),
            Edit::Left(self.stock_for(item).map_or(Left::NoLimit, Left::Brought)),
            Edit::Kind(self.prize.category().to_owned()),
            Edit::Grams(self.prize.grams()),
            Edit::Game(self.purpose),
        ]
    }
}
