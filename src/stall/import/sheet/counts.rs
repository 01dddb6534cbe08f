//! Which column of a sheet has the counts, or which ones might.

use super::cells;
use super::headings::{Column, words};
use super::lines::Row;
use crate::text::{is_one_of, letters, number};

/// Words for a count besides [`Column::Stock`]'s own. They need numbers under them.
const HAVE: [&str; 6] = ["quantities", "hand", "available", "inventory", "balance", "many"];
const LEFT: [&str; 2] = ["left", "remaining"];
const GONE: [&str; 5] = ["given", "sold", "used", "won", "issued"];

/// Words that make a count one of something other than the box, as in `Min Qty`.
const OTHER: [&str; 15] = [
    "min", "minimum", "max", "maximum", "order", "ordered", "reorder", "needed", "wanted", "per",
    "price", "cost", "value", "code", "id",
];

/// Finds the column of counts among the `free` ones, or else those that leave it in doubt. `under`
/// has each column's cells that are not blank.
pub fn find(header: &Row, under: &[Vec<&str>], free: &[usize]) -> Result<usize, Vec<usize>> {
    let those = |fits: &dyn Fn(&str, &[&str]) -> bool| -> Vec<usize> {
        free.iter().copied().filter(|&index| fits(header.cell(index), &under[index])).collect()
    };
    let called =
        |names: &[&str]| those(&|heading, _| is_one_of(&letters(heading), names)).first().copied();
    if let Some(stock) = called(&["stock"]) {
        // Of a stock that has been partly given, as in our own saved count, only the rest is there.
        let left = called(&GONE).and(called(&LEFT));
        return Ok(left.filter(|&left| under[left].len() >= under[stock].len()).unwrap_or(stock));
    }
    let (named, numbers) = (those(&is_named_count), those(&|_, cells| are_whole(cells)));
    match (&named[..], called(Column::Stock.headings())) {
        (&[only], _) if !is_of_something_else(header.cell(only)) => Ok(only),
        ([], Some(known)) if numbers.is_empty() || !under[known].is_empty() => Ok(known),
        ([_, _, ..], _) => Err(named),
        _ => Err(those(&|heading, cells| is_named_count(heading, cells) || are_whole(cells))),
    }
}

fn is_named_count(heading: &str, cells: &[&str]) -> bool {
    let words = words(heading);
    let means_count = |word: &String| {
        [Column::Stock.headings(), &HAVE, &LEFT].iter().any(|list| is_one_of(word, list))
    };
    // `10 pcs` is meant as a count too, and is then refused rather than passed over.
    let has_figure = |cell: &&str| is_whole(cell.trim_end_matches(char::is_alphabetic));
    // `Number` means a count only at the start of a heading, so not in `Item number`.
    (words.iter().any(means_count) && cells.iter().any(has_figure))
        || (words.first().is_some_and(|it| is_one_of(it, &["number", "amount"]))
            && are_whole(cells))
}

fn is_of_something_else(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| is_one_of(word, &GONE) || is_one_of(word, &OTHER))
        || words.iter().skip(1).any(|word| is_one_of(word, &["no", "number"]))
}

/// Whether a column has whole numbers in half its cells or more, and no fractions as prices have.
fn are_whole(cells: &[&str]) -> bool {
    let numbers: Vec<&str> = cells.iter().copied().filter(|it| number::is_numeric(it)).collect();
    !numbers.is_empty() && 2 * numbers.len() >= cells.len() && numbers.into_iter().all(is_whole)
}

fn is_whole(cell: &str) -> bool {
    matches!(cells::stock(cell, b','), Ok(Some(_))) || cells::may_be_thousands(cell)
}

#[cfg(test)]
mod tests {
    use crate::stall::import::sheet::{Doubt, Sheet};

    /// The first prize's stock, or else the doubt about it.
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
        ] {
            assert_eq!(count(text), Ok(None), "{text}");
        }
        assert!("Item,On hand\nKite,10 pcs".parse::<Sheet>().is_err());
    }
}
