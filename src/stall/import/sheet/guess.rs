//! Which columns look like names and counts, in a list whose headings are unknown.

use super::lines::Row;
use super::source::Pointed;
use super::{cells, headings};
use crate::text::number;

/// How far down a header is looked for.
const MOST_TITLES: usize = 5;

/// Guesses where the names and the counts are, among the `columns` that have any cell.
pub fn columns(rows: &[Row], columns: &[usize], separator: u8) -> Pointed {
    let filled =
        |index: usize| rows.iter().map(move |row| row.cell(index)).filter(|it| !it.is_empty());
    let numbers = |index: usize| filled(index).filter(|cell| number::is_numeric(cell));
    let words = |index: usize| filled(index).count() - numbers(index).count();
    let name = columns.iter().copied().find(|&index| 2 * words(index) > rows.len()).unwrap_or(0);

    // Fractions are likely to be prices, and numbers to the left of the names to number the rows.
    let doubts = |&index: &usize| {
        (numbers(index).any(|it| cells::stock(it, separator).is_err()), index < name)
    };
    let has_counts = |&index: &usize| index != name && numbers(index).count() >= words(index);
    let stock = columns.iter().copied().filter(has_counts).min_by_key(doubts);

    let heading = header(rows).zip(stock).map(|(row, stock)| rows[row].cell(stock));
    let has_title = rows.first().is_some_and(|row| headings::is_only_about_names(row.cell(name)));
    Pointed { name, stock, has_header: has_title || heading.is_some_and(|it| !it.is_empty()) }
}

/// The index of the first row that has several cells and no number.
pub fn header(rows: &[Row]) -> Option<usize> {
    let is_wordy = |row: &Row| !row.has_one_cell() && !row.filled().any(number::is_numeric);
    rows.iter().take(MOST_TITLES).position(is_wordy)
}
