//! What a fair's prizes are once a sheet is imported.

use crate::stall::import::sheet::{Sheet, SheetRow};
use crate::stall::stock::{Imported, Item, Stock, details};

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
    let mut owners = owners(&stock, sheet);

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
            let prize = details::prize(name, item.row.prize.category(), item.row.prize.grams());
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

/// The index of the prize that each row stands for, if the fair has one.
fn owners(stock: &Stock, sheet: &Sheet) -> Vec<Option<usize>> {
    let imported_as = |row: &SheetRow| {
        let is_its_row = |it: &Imported| it.place.is_some() && it.row.key == row.key;
        stock.items.iter().position(|item| item.imported.as_ref().is_some_and(is_its_row))
    };
    let named =
        |place: usize| stock.items.iter().position(|it| it.row.key == sheet.rows[place].key);
    let mut owners: Vec<Option<usize>> = sheet.rows.iter().map(imported_as).collect();
    // A prize that was renamed on the screen leaves its old row for a free row of its new name.
    while let Some(place) =
        (0..owners.len()).find(|&it| owners[it].is_none() && named(it).is_some())
    {
        let index = named(place);
        owners.iter_mut().filter(|owner| **owner == index).for_each(|owner| *owner = None);
        owners[place] = index;
    }
    owners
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

/// Takes in the row that the sheet has `now` for a prize.
fn take_in<E>(
    item: &mut Item,
    place: usize,
    now: &SheetRow,
    ask: impl Fn(Question) -> Result<Option<usize>, E>,
) -> Result<(), E> {
    let before = item.clone();
    let blank = SheetRow::named(before.row.prize.to_string());
    let then = before.imported.as_ref().map_or(&blank, |imported| &imported.row);
    let (is_arriving, is_restocked) = (before.place_on_sheet().is_none(), now.stock != then.stock);
    item.imported = Some(Imported { row: now.clone(), place: Some(place) });
    item.row = merged([&before.row, then, now], is_arriving);
    if is_arriving || is_restocked {
        item.place = Some(place);
    }
    if is_restocked {
        item.raised = 0;
    }
    let rise = now.stock.zip(then.stock).map_or(0, |(now, then)| now.saturating_sub(then));
    if rise > 0 && before.raised > 0 && ask(is_one_restock(&before, item, rise))? == Some(0) {
        item.row.stock = before.row.stock;
    }
    Ok(())
}

fn is_one_restock(before: &Item, after: &Item, rise: u64) -> Question {
    let (name, raised) = (&after.row.prize, before.raised);
    let [if_one, if_two] = [before, after].map(Item::left_in_words);
    Question {
        text: format!(
            "{name} rose by {rise} on the sheet, and by {raised} on your screen. Is that one restock or two?"
        ),
        choices: vec![format!("One restock: {if_one}"), format!("Two restocks: {if_two}")],
    }
}

/// The prize's own row, with each cell in which the sheet now differs from what it had then.
fn merged(rows @ [own, _, now]: [&SheetRow; 3], is_arriving: bool) -> SheetRow {
    let name = match now.key == own.key {
        true if is_arriving => now.prize.name(),
        true => latest(rows.map(|it| it.prize.name())),
        false => own.prize.name(),
    };
    let (kind, grams) =
        (latest(rows.map(|it| it.prize.category())), latest(rows.map(|it| it.prize.grams())));
    let stock = match rows.map(|it| it.stock) {
        // The screen and the sheet have had the same correction.
        [own, then, now] if own == now && now < then => own,
        [Some(own), Some(then), Some(now)] => Some(own.saturating_add(now).saturating_sub(then)),
        stocks => latest(stocks),
    };
    SheetRow::new(
        details::prize(name.to_owned(), kind, grams),
        stock,
        latest(rows.map(|it| it.purpose)),
    )
}

/// Picks the value that was set last: the sheet's if that has changed, or else the prize's own.
fn latest<T: PartialEq>([own, then, now]: [T; 3]) -> T {
    if now == then { own } else { now }
}
