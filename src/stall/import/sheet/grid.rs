//! A worksheet's cells, gathered into rows for as long as they could be a list.

use std::collections::BTreeMap;
use std::ops::Range;

use calamine::Data;

use super::error::{SheetProblem, WorkbookError};
use super::lines::{Position, RawRow, cell_name};
use super::merges::Merge;
use crate::text::{MEBIBYTE, Quote};

/// What a row and a cell add to a grid's size besides their text, since each takes memory.
const ROW_SIZE: usize = 100;
const CELL_SIZE: usize = 8;

/// A callback that is given each visible worksheet, and fails once they are too large together.
pub type AddWorksheet<'a> = &'a mut dyn FnMut(String, Grid) -> Result<(), WorkbookError>;

/// Some rows and columns, counted from 0.
pub struct Area(pub Range<usize>, pub Range<usize>);

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<usize, RawRow>,
    size: usize,
}

impl Grid {
    pub fn size(&self) -> usize {
        self.size.min(MEBIBYTE)
    }

    /// A grid that is full takes no more cells, and is no list.
    pub fn is_full(&self) -> bool {
        self.size >= MEBIBYTE
    }

    /// Puts a value in each cell of an area.
    pub fn fill(&mut self, Area(rows, columns): &Area, value: &Data, is_formula: bool) {
        let lacks_value = is_formula && *value == Data::Empty;
        let padded = if lacks_value { "=".to_owned() } else { shown(value) };
        let text = padded.trim();
        // Even a blank cell takes time.
        self.size += 1 + padded.len() - text.len();
        if text.is_empty() || columns.is_empty() || self.is_full() {
            return;
        }
        for (number, index) in rows.clone().flat_map(|row| columns.clone().map(move |it| (row, it)))
        {
            let row = self.rows.entry(number).or_insert_with(|| {
                self.size += ROW_SIZE;
                RawRow::new(Position::Row(number + 1), Vec::new())
            });
            let added = (index + 1).saturating_sub(row.cells.len()).min(MEBIBYTE);
            self.size += added * CELL_SIZE + text.len();
            if self.size >= MEBIBYTE {
                return;
            }
            row.cells.resize(row.cells.len() + added, String::new());
            text.clone_into(&mut row.cells[index]);
            let name = || cell_name(row.position, index);
            if let Data::Error(_) = value {
                row.broken.insert(index, SheetProblem::ErrorValue(name(), Quote::new(text)));
            } else if lacks_value {
                row.broken.insert(index, SheetProblem::NoValue(name()));
            }
        }
    }

    /// Merges each of the areas, once the rows have been filled.
    pub fn merge(&mut self, areas: impl IntoIterator<Item = Area>) {
        for Area(rows, columns) in areas.into_iter().filter(|area| !area.0.is_empty()) {
            let text = self.rows.get(&rows.start).map_or("", |row| row.cell(columns.start));
            let merge =
                Merge { top: Position::Row(rows.start + 1), columns, text: text.to_owned() };
            for (_, row) in self.rows.range_mut(rows).take_while(|_| !merge.text.is_empty()) {
                self.size += ROW_SIZE + merge.text.len();
                if self.size >= MEBIBYTE {
                    return;
                }
                row.merges.push(merge.clone());
            }
        }
    }

    /// The rows that are not blank, unless the grid is full.
    pub fn into_rows(self) -> Option<Vec<RawRow>> {
        (!self.is_full()).then(|| self.rows.into_values().collect())
    }
}

/// A cell's value as a CSV file would have it.
fn shown(value: &Data) -> String {
    match value {
        // A formula's 14.999999999999998 shows as 15.
        Data::Float(figure) => ((figure * 1e9).round() / 1e9).to_string(),
        // A date's own text is a count of days, which would pass for a stock.
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        value => value.to_string().replace("\r\n", "\n"),
    }
}
