//! Which of a fair's prizes each row of a sheet stands for.

use super::sheet::SheetRow;
use crate::balloon::prize_names::PrizeKey;
use crate::stall::stock::{Fields, Item, Stock, name};

/// Asks whether a prize that has left the sheet has a new name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RenameQuestion {
    pub text: String,
    pub choices: Vec<String>,
}

/// The indexes of the prizes that a row could be.
pub type Match = Vec<usize>;

/// Finds each row's prize by its name now or on the sheet. `ask` gives the index of a choice.
pub fn of(
    stock: &Stock,
    rows: &[SheetRow],
    mut ask: impl FnMut(RenameQuestion) -> usize,
) -> Vec<Match> {
    let (items, known_as) = (&stock.items, sheet_keys(stock, rows));
    let find = |SheetRow { key, .. }: &SheetRow| {
        let is_its = |&it: &usize| items[it].key == *key || known_as[it].as_ref() == Some(key);
        (0..items.len()).filter(is_its).collect()
    };
    let mut matches: Vec<Match> = rows.iter().map(find).collect();
    for index in leavers(stock, &matches).collect::<Vec<usize>>() {
        let Item { prize, count, .. } = &items[index];
        let is_new = |&row: &usize| matches[row].iter().all(|&it| is_blank(&items[it]));
        let mut arrivals: Vec<usize> = (0..rows.len()).filter(is_new).collect();
        if stock.visitors == 0 || count.brought.is_none() || arrivals.is_empty() {
            continue;
        }
        // A new name most likely stands in the row of the old one, so the nearest come first.
        arrivals.sort_by_key(|row| row.abs_diff(index));
        let names = arrivals.iter().map(|&row| rows[row].prize.to_string());
        let answer = ask(RenameQuestion {
            text: format!(
                "{prize}, of which {} went out, is no longer on the sheet. Has it a new name?",
                count.given
            ),
            choices: ["No, it has gone".to_owned()].into_iter().chain(names).collect(),
        });
        if let Some(arrival) = answer.checked_sub(1) {
            matches[arrivals[arrival]] = vec![index];
        }
    }
    matches
}

/// The indexes of the prizes that were on the last sheet, and that no row stands for.
pub fn leavers(stock: &Stock, matches: &[Match]) -> impl Iterator<Item = usize> {
    let has_row = |index: &usize| matches.iter().any(|it| it.contains(index));
    (0..stock.items.len()).filter(move |index| stock.items[*index].is_on_sheet && !has_row(index))
}

/// Whether a prize is off the list with no ticket and no edit of the owner's, so its name is free.
pub fn is_blank(item: &Item) -> bool {
    item.place.is_none() && !item.was_issued && item.own == Fields::default()
}

/// The name under which each prize is looked for on the sheet. That is its last name there, unless
/// it was renamed on the screen and the sheet has an unclaimed row of the new name.
fn sheet_keys(stock: &Stock, rows: &[SheetRow]) -> Vec<Option<PrizeKey>> {
    let key = |item: &Item| item.sheet_name.as_deref().map(name::key);
    let mut keys: Vec<Option<PrizeKey>> = stock.items.iter().map(key).collect();
    while let Some(index) = stock.items.iter().position(|Item { key, .. }| {
        rows.iter().any(|row| row.key == *key) && !keys.iter().flatten().any(|it| it == key)
    }) {
        keys[index] = Some(stock.items[index].key.clone());
    }
    keys
}
