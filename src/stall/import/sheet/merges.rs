//! A worksheet's merged cells, and the rows that they make into titles.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::lines::{Position, Row};

/// Cells that are merged into one, which has the `text` of the first.
#[derive(Clone, Debug)]
pub struct Merge {
    pub top: Position,
    pub columns: Range<usize>,
    pub text: String,
}

/// Takes out the rows that have nothing but one cell across the columns, as `Soft toys` may.
pub fn take_titles(rows: &mut Vec<Row>) -> Vec<Row> {
    let (mut filled, mut uses) = (BTreeSet::new(), HashMap::<Range<usize>, usize>::new());
    for row in &*rows {
        filled.extend((0..row.cells.len()).filter(|&index| !row.cell(index).is_empty()));
        row.merges.iter().for_each(|merge| *uses.entry(merge.columns.clone()).or_default() += 1);
    }
    // Empty columns that most rows merge only make room for long names.
    let half = rows.len() / 2;
    let is_across = |columns: &Range<usize>| {
        columns.len() > 1 && (uses[columns] <= half || filled.range(columns.clone()).count() > 1)
    };
    let is_title = |row: &mut Row| {
        let mut own = row.merges.iter().filter(|merge| merge.top == row.position);
        row.has_one_cell() && own.any(|merge| is_across(&merge.columns))
    };
    rows.extract_if(.., is_title).collect()
}
