//! A worksheet's merged cells, and what they mean for its rows.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::headings::Column;
use super::lines::{Position, RawRow};
use super::table::Table;

/// Cells that are merged into one, which has the `text` of the first.
#[derive(Clone, Debug)]
pub struct Merge {
    pub top: Position,
    pub columns: Range<usize>,
    pub text: String,
}

/// Takes out the rows that have nothing but one cell across the columns, as `Soft toys` may.
pub fn take_titles(rows: &mut Vec<RawRow>) -> Vec<RawRow> {
    let (mut filled, mut uses) = (BTreeSet::new(), HashMap::<Range<usize>, usize>::new());
    for row in &*rows {
        filled.extend((0..row.cells.len()).filter(|&index| !row.cell(index).is_empty()));
        row.merges.iter().for_each(|merge| *uses.entry(merge.columns.clone()).or_default() += 1);
    }
    // If most rows are merged across the same empty columns, that is layout and marks no title.
    let half = rows.len() / 2;
    let is_across = |columns: &Range<usize>| {
        columns.len() > 1 && (uses[columns] <= half || filled.range(columns.clone()).count() > 1)
    };
    let is_title = |row: &mut RawRow| {
        let mut own = row.merges.iter().filter(|merge| merge.top == row.position);
        row.has_one_cell() && own.any(|merge| is_across(&merge.columns))
    };
    rows.extract_if(.., is_title).collect()
}

impl Table {
    /// The merge that covers a row's cell, from above or from the left.
    pub(super) fn merge_over<'row>(
        &self,
        row: &'row RawRow,
        column: Column,
    ) -> Option<&'row Merge> {
        let index = self.columns.get(column)?;
        let mut merges = row.merges.iter().filter(|it| it.columns.contains(&index));
        merges.find(|it| (it.top, it.columns.start) != (row.position, index))
    }

    /// Whether a row's name is merged over its stock, which makes it a title whatever else it has.
    pub fn is_title(&self, row: &RawRow) -> bool {
        let merge = self.merge_over(row, Column::Stock).zip(self.columns.get(Column::Name));
        merge.is_some_and(|(merge, name)| merge.columns.contains(&name))
    }

    /// Whether a row only goes on with the prize above, whose name is merged down into it.
    pub fn is_continuation(&self, row: &RawRow) -> bool {
        self.merge_over(row, Column::Name).is_some_and(|merge| merge.top < row.position)
            && !self.has_own(row, Column::Stock)
    }
}
