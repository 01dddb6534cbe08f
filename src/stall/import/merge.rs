//! What a fair's prizes are once a sheet is imported.

use crate::stall::sheet::{Sheet, SheetRow, cells};
use crate::stall::stock::{Imported, Item, Stock};

/// A change that can be meant in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub text: String,
    pub choices: Vec<String>,
}

/// Takes in how the sheet differs from the one imported last. `ask` gives the index of a choice.
pub fn merge<E>(
    before: &Stock,
    sheet: &Sheet,
    ask: impl Fn(Question) -> Result<usize, E>,
) -> Result<Stock, E> {
    let mut stock = before.clone();
    // The standard list is only for a fair whose owner has chosen no prizes.
    if sheet.source.is_none() && before.is_chosen {
        return Ok(stock);
    }
    stock.is_chosen = sheet.source.is_some();
    // Before the first sheet there is none to compare with, so nothing is asked.
    let ask = |question: Question| before.is_chosen.then(|| ask(question)).transpose();
    // A dropped prize with no count of its own comes back as a new one, which may be a new name.
    stock.items.retain(|item| {
        let is_back = sheet.rows.iter().any(|row| row.key == item.row.key);
        item.was_issued || item.is_recounted() || !(is_back && item.is_dropped())
    });
    let mut owners: Vec<Option<usize>> =
        sheet.rows.iter().map(|row| owner(&stock, sheet, row)).collect();

    for (index, item) in stock.items.iter_mut().enumerate() {
        let Some(old_place) = item.place_on_sheet().filter(|_| !owners.contains(&Some(index)))
        else {
            continue;
        };
        // A new name most likely stands in the row of the old one, so the nearest come first.
        let mut arrivals: Vec<usize> =
            (0..owners.len()).filter(|&place| owners[place].is_none()).collect();
        arrivals.sort_by_key(|place| place.abs_diff(old_place));
        let has_count = item.place.is_some() && (item.given > 0 || item.is_recounted());
        let names = arrivals.iter().map(|&place| sheet.rows[place].prize.to_string());
        let answer =
            if has_count && !arrivals.is_empty() { ask(has_new_name(item, names))? } else { None };
        if let Some(place) = answer.and_then(|it| it.checked_sub(1)).map(|it| arrivals[it]) {
            let name = sheet.rows[place].prize.to_string();
            let prize = cells::prize(name, item.row.prize.category(), item.row.prize.grams());
            (owners[place], item.row) =
                (Some(index), SheetRow::new(prize, item.row.stock, item.row.purpose));
        } else {
            item.place = None;
            item.imported.iter_mut().for_each(|imported| imported.place = None);
        }
    }
    for (place, (row, owner)) in sheet.rows.iter().zip(owners).enumerate() {
        let index = owner.unwrap_or_else(|| {
            stock.items.push(Item::new(place, SheetRow::named(row.prize.to_string())));
            stock.items.len() - 1
        });
        take_in(&mut stock.items[index], place, row, ask)?;
    }
    stock.tidy();
    Ok(stock)
}

/// The index of the prize that a row stands for. A prize that was renamed on the screen keeps its
/// row, until the sheet has a row of its new name.
fn owner(stock: &Stock, sheet: &Sheet, row: &SheetRow) -> Option<usize> {
    let is_imported_as = |item: &Item, row: &SheetRow| {
        item.imported.as_ref().is_some_and(|it| it.place.is_some() && it.row.key == row.key)
    };
    let has_new_row = |item: &Item| {
        let named = sheet.rows.iter().find(|row| row.key == item.row.key);
        named.is_some_and(|row| !stock.items.iter().any(|other| is_imported_as(other, row)))
    };
    let imported =
        stock.items.iter().position(|item| is_imported_as(item, row) && !has_new_row(item));
    imported.or_else(|| stock.items.iter().position(|item| item.row.key == row.key))
}

fn has_new_name(item: &Item, names: impl Iterator<Item = String>) -> Question {
    let (old, given) = (&item.row.prize, item.given);
    Question {
        text: format!(
            "{old}, of which {given} went out, is no longer on the sheet. Has it a new name?"
        ),
        choices: ["No, it has gone".to_owned()].into_iter().chain(names).collect(),
    }
}

/// Each cell that the sheet has changed overrules the screen, and the others leave it be.
fn take_in<E>(
    item: &mut Item,
    place: usize,
    now: &SheetRow,
    ask: impl Fn(Question) -> Result<Option<usize>, E>,
) -> Result<(), E> {
    let (own, was_on_sheet) = (item.row.clone(), item.place_on_sheet().is_some());
    let then = item.imported.replace(Imported { row: now.clone(), place: Some(place) });
    let then = then.map_or_else(|| SheetRow::named(own.prize.to_string()), |it| it.row);
    if was_on_sheet && then == *now {
        return Ok(());
    }
    let rows = [&own, &then, now];
    let name = match now.key == own.key {
        true if was_on_sheet => latest(rows.map(|it| it.prize.name())),
        true => now.prize.name(),
        false => own.prize.name(),
    };
    let prize = cells::prize(
        name.to_owned(),
        latest(rows.map(|it| it.prize.category())),
        latest(rows.map(|it| it.prize.grams())),
    );
    let stock = match rows.map(|it| it.stock) {
        // The screen and the sheet have had the same correction.
        [own, then, now] if own == now && now < then => own,
        [Some(own), Some(then), Some(now)] => Some(own.saturating_add(now).saturating_sub(then)),
        stocks => latest(stocks),
    };
    let if_one = item.left_in_words();
    (item.place, item.row) =
        (Some(place), SheetRow::new(prize, stock, latest(rows.map(|it| it.purpose))));

    let rise = now.stock.zip(then.stock).map_or(0, |(now, then)| now.saturating_sub(then));
    if rise > 0 && item.raised > 0 {
        let (raised, if_two) = (item.raised, item.left_in_words());
        let text = format!(
            "{name} rose by {rise} on the sheet, and by {raised} on your screen. Is that one restock or two?"
        );
        let choices = vec![format!("One restock: {if_one}"), format!("Two restocks: {if_two}")];
        if ask(Question { text, choices })? == Some(0) {
            item.row.stock = own.stock;
        }
    }
    if now.stock != then.stock {
        item.raised = 0;
    }
    Ok(())
}

/// Of a prize's own value, what the sheet had and what it has now, the one that was set last.
fn latest<T: PartialEq>([own, then, now]: [T; 3]) -> T {
    if now == then { own } else { now }
}
