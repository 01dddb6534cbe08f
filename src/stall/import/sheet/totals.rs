//! The rows of a sheet that are no prizes: totals, titles, and what stands below the list.

use super::cells;
use super::headings::Column;
use super::lines::RawRow;
use super::table::Table;
use crate::stall::stock::name;
use crate::text::letters;

/// Says what a row is if it is a total or a note. `stocks` are those of the prizes above it, and
/// `is_below` is true if no later row has a name.
pub fn reason_to_pass_over(
    table: &Table,
    row: &RawRow,
    stocks: &[u64],
    is_below: bool,
) -> Option<&'static str> {
    // A formula that was filled down past the last prize gives 0.
    let is_blank = |column: Column| {
        matches!((column, table.cell(row, column)), (_, "") | (Column::Stock, "0"))
    };
    if table.misfit(row).is_some() {
        None
    } else if is_totals(table, row, stocks, is_below) {
        Some("the total")
    } else if table.is_title(row) {
        Some("the title")
    } else {
        // Only a row below the list is a note. Within it, a missing name is a fault.
        (is_below && Column::ALL.into_iter().all(is_blank)).then_some("the note")
    }
}

/// Whether a row is a total. A prize may be called one, but hardly has the sum above as its stock.
fn is_totals(table: &Table, row: &RawRow, stocks: &[u64], is_below: bool) -> bool {
    let (name, stock) = (table.cell(row, Column::Name), table.cell(row, Column::Stock));
    let sums = stocks.iter().rev().scan(0, |sum, stock| {
        *sum += stock;
        Some(*sum)
    });
    let stock = cells::stock(stock, table.separator);
    let has_sum = sums.skip(1).any(|sum| stock == Ok(Some(sum)));
    let says_so = |cell: &str| {
        let words: Vec<String> = cell.split_whitespace().map(letters).collect();
        words.iter().any(|word| name::is_total(word)) || words.first().is_some_and(|it| it == "sum")
    };
    if name.is_empty() {
        (has_sum && is_below) || row.filled().any(name::is_total)
    } else {
        name::is_total(name) || (has_sum && (says_so(name) || says_so(row.cell(0))))
    }
}
