//! A sheet's text as rows of cells, each with the line that it starts on.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::error::SheetProblem;
use super::merges::Merge;
use crate::text::line_file::LineNumber;

/// Where the owner finds a row: on a line of a CSV, or in a worksheet's row. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Position {
    Line(LineNumber),
    Row(usize),
}

impl Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(number) => write!(formatter, "line {number}"),
            Self::Row(number) => write!(formatter, "row {number}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct RawRow {
    pub position: Position,
    pub cells: Vec<String>,
    /// Whether a quote in the row opens and never closes, and so has swallowed the lines below.
    pub is_unclosed: bool,
    /// The cells of a workbook that have no value to give, by their index.
    pub broken: BTreeMap<usize, SheetProblem>,
    /// The merges that begin in the row, or reach down into it.
    pub merges: Vec<Merge>,
}

impl RawRow {
    pub fn new(position: Position, cells: Vec<String>) -> Self {
        Self { position, cells, is_unclosed: false, broken: BTreeMap::new(), merges: Vec::new() }
    }

    /// The cell at `index`, which is blank if the row stops short of it.
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn has_one_cell(&self) -> bool {
        self.filled().count() == 1
    }
}

/// The letters with which a spreadsheet heads the column at `index`: `A` to `Z`, then `AA`.
pub fn column_letters(index: usize) -> String {
    let earlier = (index / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    earlier.chars().chain(('A'..='Z').nth(index % 26)).collect()
}

/// A cell's name in a spreadsheet, such as `B2`.
pub fn cell_name((Position::Line(row) | Position::Row(row)): Position, index: usize) -> String {
    format!("{}{row}", column_letters(index))
}

/// Reads the rows of a sheet's text that are not blank.
pub fn rows(text: &str, separator: u8) -> Vec<RawRow> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = without_space_before_quotes(&text, separator.into());
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    // Text that is in memory, in rows of any length, cannot fail to be read.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.filter_map(|record| {
        // A record's position is before the empty lines that were passed over to reach it.
        let position = record.position()?;
        let from_there = text.get(usize::try_from(position.byte()).ok()?..)?;
        let empty_lines = from_there.bytes().take_while(|&byte| byte == b'\n').count();
        let is_closed =
            |cell: &str| from_there.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let line = Position::Line(usize::try_from(position.line()).ok()? + empty_lines);
        Some(RawRow {
            is_unclosed: record.iter().any(|cell| cell.trim().contains('\n') && !is_closed(cell)),
            ..RawRow::new(line, record.iter().map(|cell| cell.trim().to_owned()).collect())
        })
    });
    rows.filter(|row| row.filled().next().is_some()).collect()
}

/// Drops the spaces before an opening quote, which the `csv` crate would else take for plain text.
fn without_space_before_quotes(text: &str, separator: char) -> String {
    let (mut tidy, mut is_quoted) = (String::new(), false);
    for c in text.chars() {
        if c == '"' {
            let before = if is_quoted { &tidy } else { tidy.trim_end_matches(' ') };
            is_quoted =
                !is_quoted && (before.is_empty() || before.ends_with([separator, '\n', '"']));
            if is_quoted {
                tidy.truncate(before.len());
            }
        }
        tidy.push(c);
    }
    tidy
}
