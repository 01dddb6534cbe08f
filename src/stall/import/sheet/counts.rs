//! Which column of a sheet has the counts, or which ones might.

use super::cells;
use super::headings::{Column, Columns, words};
use super::lines::RawRow;
use crate::text::{is_one_of, letters, number};

/// Words for a count besides [`Column::Stock`]'s own. They need numbers under them.
const HAVE: [&str; 8] =
    ["quantities", "brought", "have", "hand", "available", "inventory", "balance", "many"];
const LEFT: [&str; 2] = ["left", "remaining"];
const GONE: [&str; 5] = ["given", "sold", "used", "won", "issued"];

/// Words that make a count one of something other than the box, as in `Min Qty`.
const OTHER: [&str; 24] = [
    "min", "minimum", "max", "maximum", "order", "ordered", "reorder", "needed", "wanted", "buy",
    "per", "pack", "price", "cost", "value", "raised", "paid", "code", "id", "damaged", "broken",
    "lost", "second", "from",
];

/// Adds the column of counts, or else the candidates for it. `under` has each column's cells.
pub fn find(columns: Columns, header: &RawRow, under: &[Vec<&str>]) -> Columns {
    let those = |fits: &dyn Fn(&str, &[&str]) -> bool| -> Vec<usize> {
        let free = (0..under.len()).filter(|&index| !columns.has(index));
        free.filter(|&index| fits(header.cell(index), &under[index])).collect()
    };
    let called =
        |names: &[&str]| those(&|heading, _| is_one_of(&letters(heading), names)).first().copied();
    let named = those(&is_named_count);
    let (stock, left) = (called(&["stock"]), called(&GONE).and(called(&LEFT)));
    // With `stock`, `given` and `left` side by side, as in our own export, `left` has the counts.
    if stock.is_some() && left.is_some_and(|left| named.contains(&left)) {
        return Columns { brought: stock, ..columns.with(Column::Stock, left) };
    }
    let count = stock.or(match named[..] {
        [only] => Some(only).filter(|&it| !is_of_something_else(header.cell(it))),
        // Numbers without a heading may be those of a `Qty` that stands one column off.
        [] if those(&|heading, cells| heading.is_empty() && are_whole(cells)).is_empty() => {
            called(Column::Stock.headings())
        }
        _ => None,
    });
    if count.is_some() {
        return columns.with(Column::Stock, count);
    }
    let doubtful = those(&|heading, cells| {
        let is_weight = words(heading).iter().any(|it| is_one_of(it, Column::Grams.headings()));
        is_named_count(heading, cells) || (named.len() < 2 && !is_weight && are_whole(cells))
    });
    Columns { doubtful, ..columns }
}

fn is_named_count(heading: &str, cells: &[&str]) -> bool {
    let words = words(heading);
    let means_count = |word: &String| {
        [Column::Stock.headings(), &HAVE, &LEFT].iter().any(|list| is_one_of(word, list))
    };
    if words.iter().any(means_count) && !is_of_something_else(heading) {
        // `x3`, `10 pcs` and `#REF!` are meant as counts too, so are refused and not passed over.
        let starts_count = |c: char| c.is_numeric() || "#=".contains(c);
        return cells
            .iter()
            .any(|it| it.trim_start_matches(['x', '×', '~']).starts_with(starts_count));
    }
    // `Number` means a count only at the start of a heading, so not in `Item number`.
    let is_number = words.first().is_some_and(|it| is_one_of(it, &["number", "amount"]));
    (is_number || words.iter().any(means_count)) && are_whole(cells)
}

fn is_of_something_else(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| is_one_of(word, &GONE) || is_one_of(word, &OTHER))
        || words.iter().skip(1).any(|word| is_one_of(word, &["no", "number", "date"]))
}

/// Whether a column has whole numbers, but for a few words or slips. Prices have more fractions.
fn are_whole(cells: &[&str]) -> bool {
    let is_whole = |cell: &str| cells::stock(cell, b',').is_ok() || cells::may_be_thousands(cell);
    let whole = cells.iter().filter(|cell| is_whole(cell)).count();
    let numbers = cells.iter().filter(|cell| number::is_numeric(cell)).count();
    whole > 0 && 2 * whole >= cells.len() && 4 * whole >= 3 * numbers
}

#[cfg(test)]
mod tests {
    use crate::stall::import::sheet::{Doubt, Sheet};

    /// The first prize's stock, or else why the sheet's counts are unclear.
    fn count(text: &str) -> Result<Option<u64>, Doubt> {
        let sheet: Sheet = text.parse().unwrap();
        sheet.doubt.map_or(Ok(sheet.rows[0].stock), Err)
    }

    #[test]
    fn the_one_column_that_says_how_many_there_are_is_the_count() {
        for heading in [
            "Quantities",
            "On hand",
            "Available",
            "INVENTORY",
            "Left",
            "Qty remaining",
            "How many we have",
            "No. of pieces",
            "Number",
            "Quantity donated",
        ] {
            assert_eq!(count(&format!("No.,Item,Price,{heading}\n1,Kite,2,7")), Ok(Some(7)));
        }
        for text in [
            "Item,Qty,Available\nKite,7,yes",
            "Item,Units,Qty\nKite,each,7",
            "Item,Qty,Left\nKite,7,",
            "Item,Qty,Available from\nKite,7,10am",
            "Item,Stock,Used,Left\nKite,7,2,by the door",
            "Item,Min Qty,Stock,Qty left\nKite,1,7,2",
            "Prizes\nItem,On hand\nKite,7",
        ] {
            assert_eq!(count(text), Ok(Some(7)), "{text}");
        }
    }

    #[test]
    fn of_a_stock_that_was_partly_given_only_what_is_left_counts() {
        assert_eq!(count("prize,stock,given,left\nKite,9,2,7\nPin,,4,"), Ok(Some(7)));
        assert_eq!(count("Remaining,Item,Sold,Stock,Note\n7,Kite,2,9,red"), Ok(Some(7)));
        assert_eq!(count("prize,stock,given,left\nKite,7,,\nPin,4,1,3"), Ok(Some(7)));
        assert_eq!(count("prize,stock,given,left\nKite,9,2,7\nPin,4,,\n,13,2,11"), Ok(Some(7)));
    }

    #[test]
    fn several_counts_and_whole_numbers_under_no_known_count_are_a_doubt() {
        for (text, columns) in [
            ("Item,Qty sold,Qty left,Price\nKite,2,7,1", r#""Qty sold" or "Qty left""#),
            ("Item,Min Qty,Qty on hand\nKite,2,7", r#""Min Qty" or "Qty on hand""#),
            ("Item,Qty,Available\nKite,9,7", r#""Qty" or "Available""#),
            ("Item,Qty sold,Anzahl\nKite,2,7", r#""Qty sold" or "Anzahl""#),
            ("Item,Min Qty\nKite,2", r#""Min Qty""#),
            ("Item,Stock No.\nKite,1001", r#""Stock No.""#),
            ("Item;Anzahl\nKite;7\nPin;\nMug;viele\nKite;1.200", r#""Anzahl""#),
            ("Item,Anzahl\nKite,3\nPin,-1\nMug,4\nHat,7", r#""Anzahl""#),
            ("Item,Amount raised,Anzahl\nKite,100,7", r#""Amount raised" or "Anzahl""#),
            ("Prizes\nItem,Anzahl\nKite,7", r#""Anzahl""#),
            ("Item,Qty,\nKite,,7", "column C"),
        ] {
            assert_eq!(count(text), Err(Doubt::Columns(columns.to_owned())), "{text}");
        }
    }

    #[test]
    fn prices_weights_and_an_empty_stock_leave_no_doubt() {
        for text in [
            "Item,Price\nKite,2\nMug,1.5",
            "Item,Weight\nKite,20",
            "Item,Available\nKite,yes",
            "Item,Price,stock\nKite,2,",
            "Item,Price,Qty\nKite,2,",
            "Item,Weight (kg)\nKite,2",
        ] {
            assert_eq!(count(text), Ok(None), "{text}");
        }
    }

    #[test]
    fn what_is_meant_as_a_count_and_is_none_is_refused() {
        for cell in ["10 pcs.", "10+", "x3", "2.5", "#REF!"] {
            let faults = format!("Item,On hand\nKite,{cell}").parse::<Sheet>().unwrap_err();
            assert!(faults[0].to_string().contains("is not a stock"), "{cell}");
        }
    }
}
