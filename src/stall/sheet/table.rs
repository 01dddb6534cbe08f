//! A sheet's text as a table: its separator, its header, and the cells under that.

use super::error::Cause;
use crate::text::Quote;
use crate::text::line_file::{LineError, LineNumber};

#[derive(Clone, Copy, Debug)]
pub enum Column {
    Name,
    Kind,
    Grams,
    Stock,
    Game,
}

/// What each column may be called. Where a sheet has two of one list, the earlier counts.
const HEADINGS: [&[&str]; 5] = [
    &[
        "name",
        "names",
        "prizename",
        "prize",
        "prizes",
        "itemname",
        "item",
        "items",
        "product",
        "gift",
    ],
    &[
        "kind",
        "kinds",
        "type",
        "types",
        "category",
        "prizekind",
        "prizetype",
    ],
    &[
        "grams",
        "gram",
        "weightg",
        "weightgrams",
        "weighting",
        "weightingrams",
        "weight",
        "g",
    ],
    &[
        "stock", "stocks", "instock", "qty", "quantity", "count", "howmany", "units", "pieces",
        "pcs",
    ],
    &["game", "games"],
];

#[derive(Debug)]
pub struct Row {
    pub line: LineNumber,
    cells: Vec<String>,
}

#[derive(Debug)]
pub struct Table {
    pub separator: u8,
    header: Row,
    /// The index of each [`Column`].
    columns: [Option<usize>; 5],
    /// Those that are not blank.
    pub rows: Vec<Row>,
}

impl Table {
    /// The separator and the header are those that show the most known columns, so a title or a
    /// `sep=` line above needs no rule of its own.
    pub fn read(text: &str) -> Result<Self, LineError<Cause>> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Of equals the last stands, so a lone column is split at tabs, which no name has.
        let tables = [b',', b';', b'\t']
            .into_iter()
            .filter_map(|separator| Self::split(&text, separator));
        let table = tables.max_by_key(|table| table.columns.iter().flatten().count());
        let table = table.ok_or(LineError {
            line: 1,
            cause: Cause::NoHeader,
        })?;

        let headings = &table.header.cells;
        for heading in table
            .columns
            .iter()
            .flatten()
            .map(|&index| &headings[index])
        {
            if headings
                .iter()
                .filter(|other| letters(other) == letters(heading))
                .count()
                > 1
            {
                let cause = Cause::RepeatedColumn(Quote::new(heading));
                return Err(LineError {
                    line: table.header.line,
                    cause,
                });
            }
        }
        let is_too_long = |row: &&Row| {
            row.cells
                .iter()
                .skip(headings.len())
                .any(|cell| !cell.is_empty())
        };
        match table.rows.iter().find(is_too_long) {
            Some(&Row { line, .. }) => Err(LineError {
                line,
                cause: Cause::ExtraCells,
            }),
            None => Ok(table),
        }
    }

    /// Whether `text` has a row that could be a sheet's header.
    pub fn has_header(text: &str) -> bool {
        !matches!(
            Self::read(text),
            Err(LineError {
                cause: Cause::NoHeader,
                ..
            })
        )
    }

    fn split(text: &str, separator: u8) -> Option<Self> {
        let mut rows = rows(text, separator);
        let known = |&index: &usize| columns(&rows[index]).iter().flatten().count();
        let headers =
            (0..rows.len()).filter(|&index| columns(&rows[index])[Column::Name as usize].is_some());
        let header = headers.rev().max_by_key(known)?;
        let body = rows.split_off(header + 1);
        let header = rows.pop()?;
        Some(Self {
            separator,
            columns: columns(&header),
            header,
            rows: body,
        })
    }

    /// Blank if the sheet has no such column.
    pub fn cell<'row>(&self, row: &'row Row, column: Column) -> &'row str {
        let index = self.columns[column as usize];
        index
            .and_then(|index| row.cells.get(index))
            .map_or("", String::as_str)
    }

    /// The headings of the columns that are not read.
    pub fn ignored(&self) -> impl Iterator<Item = Quote> {
        let has_cells = |index: usize| {
            self.rows
                .iter()
                .any(|row| row.cells.get(index).is_some_and(|cell| !cell.is_empty()))
        };
        let unknown = self
            .header
            .cells
            .iter()
            .enumerate()
            .filter(move |(index, heading)| {
                !self.columns.contains(&Some(*index)) && (!heading.is_empty() || has_cells(*index))
            });
        unknown.map(|(_, heading)| Quote::new(heading))
    }

    pub fn ends_in_short_row(&self) -> bool {
        self.rows
            .last()
            .is_none_or(|row| row.cells.len() < self.header.cells.len())
    }
}

/// `text` in lower case, with only its letters and digits.
pub fn letters(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

fn columns(header: &Row) -> [Option<usize>; 5] {
    let found: Vec<String> = header.cells.iter().map(|cell| letters(cell)).collect();
    HEADINGS.map(|headings| {
        headings
            .iter()
            .find_map(|heading| found.iter().position(|cell| cell == heading))
    })
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(separator);
    // Text that is in memory, in rows of any length, cannot fail to be read.
    let records = builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten();
    let rows = records.filter_map(|record| {
        // A record's position is before the empty lines that were passed over to reach it.
        let position = record.position()?;
        let from_there = text
            .as_bytes()
            .get(usize::try_from(position.byte()).ok()?..)?;
        let empty_lines = from_there.iter().take_while(|&&byte| byte == b'\n').count();
        Some(Row {
            line: usize::try_from(position.line()).ok()? + empty_lines,
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
        })
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
        .collect()
}
