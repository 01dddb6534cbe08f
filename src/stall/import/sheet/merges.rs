//! A worksheet's merged cells, and what they mean for its rows.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::headings::Column;
use super::lines::{Position, Row};
use super::table::Table;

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

impl Table {
    /// The merge that a row's cell is part of, if that begins in a row above.
    pub(super) fn merge_from_above<'row>(
        &self,
        row: &'row Row,
        column: Column,
    ) -> Option<&'row Merge> {
        let index = self.columns.get(column)?;
        row.merges.iter().find(|it| it.top < row.position && it.columns.contains(&index))
    }

    /// Whether a row's name is merged over its stock, which makes it a title whatever else it has.
    pub fn is_title(&self, row: &Row) -> bool {
        let covers = |merge: &Merge, column| {
            self.columns.get(column).is_some_and(|it| merge.columns.contains(&it))
        };
        row.merges.iter().any(|merge| covers(merge, Column::Name) && covers(merge, Column::Stock))
    }

    /// Whether a row only goes on with the prize above, whose name is merged down into it.
    pub fn is_continuation(&self, row: &Row) -> bool {
        self.merge_from_above(row, Column::Name).is_some()
            && self.columns.get(Column::Stock).is_none_or(|index| row.cell(index).is_empty())
    }
}
