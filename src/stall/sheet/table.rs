//! A sheet's text as a table: its separator, its header, and the rows under that.

use std::cmp::Reverse;

use super::cells::letters;
use super::error::{Cause, Fault};
use super::headings::{self, Column, Columns};
use super::lines::{self, Row};
use crate::text::{self, Quote, number};

/// Of equals the last stands, so a lone column is split at tabs, which no name has.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// How many rows that could be the header are compared.
const MOST_HEADERS: usize = 10;

#[derive(Debug)]
pub struct Table {
    pub separator: u8,
    /// Titles, as a rule.
    above: Vec<Row>,
    /// `None` in a list of names alone.
    header: Option<Row>,
    columns: Columns,
    pub rows: Vec<Row>,
}

impl Table {
    /// The separator and the header are those that show the most known columns.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let split = SEPARATORS.map(|separator| (separator, lines::rows(text, separator)));
        let tables =
            split.iter().filter_map(|(separator, rows)| Self::with_header(*separator, rows));
        let merit = |table: &Self| {
            let header = table.header.as_ref();
            (table.columns.count(), header.map(|it| (is_exact_header(it), !it.has_one_cell())))
        };
        let table = tables.max_by_key(merit).or_else(|| Self::of_names(split.clone()));
        let [(_, by_commas), ..] = &split;
        // Bars are never a separator, but whole rows must not pass for names either.
        let has_columns = |table: &Self| !table.rows.iter().all(Row::has_one_cell);
        match first_of_mostly_barred(by_commas) {
            Some(row) if !table.as_ref().is_some_and(has_columns) => {
                Err(Cause::Unsplit("| signs").at(row.line))
            }
            _ => {
                table.ok_or_else(|| by_commas.first().map_or(Cause::Empty.at(1), unknown_headings))
            }
        }
    }

    fn with_header(separator: u8, rows: &[Row]) -> Option<Self> {
        let (index, columns) = header(rows)?;
        Some(Self {
            separator,
            above: rows[..index].to_vec(),
            header: Some(rows[index].clone()),
            columns,
            rows: rows[index + 1..].to_vec(),
        })
    }

    /// Without a header only one column will do, since a number could be grams or stock.
    fn of_names(split: [(u8, Vec<Row>); 3]) -> Option<Self> {
        if !split.iter().all(|(_, rows)| rows.iter().all(Row::has_one_cell)) {
            return None;
        }
        let cells = |rows: &[Row]| rows.iter().map(|row| row.cells.len()).sum::<usize>();
        let (separator, mut rows) = split.into_iter().max_by_key(|(_, rows)| cells(rows))?;
        rows.retain(|row| !is_separator_hint(row));
        for row in &mut rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
        (!rows.is_empty()).then(|| Self {
            separator,
            above: Vec::new(),
            header: None,
            columns: Columns::default().with(Column::Name, Some(0)),
            rows,
        })
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.get(column).is_some()
    }

    /// Blank if the sheet has no such column.
    pub fn cell<'row>(&self, row: &'row Row, column: Column) -> &'row str {
        self.columns.get(column).map_or("", |index| row.cell(index))
    }

    /// The heading of a column that is known only by its words.
    pub fn loose_heading(&self, column: Column) -> Option<Quote> {
        let header = self.header.as_ref()?;
        let is_loose = self.columns.get(column) != Columns::exactly(header).get(column);
        is_loose.then(|| Quote::new(self.cell(header, column)))
    }

    /// What is wrong with the header, or above it.
    pub fn faults(&self) -> Vec<Fault> {
        let Some(header) = &self.header else {
            // A spreadsheet puts quotes round a row that it has had in one cell.
            let is_header = |row: &&Row| lines::rows(row.cell(0), b',').iter().any(is_full_header);
            let first = self.rows.first().filter(is_header);
            return Vec::from_iter(first.map(|row| Cause::Unsplit("commas").at(row.line)));
        };
        let is_repeated = |heading: &&str| {
            header.filled().filter(|other| letters(other) == letters(heading)).count() > 1
        };
        let headings = Column::ALL.into_iter().map(|column| self.cell(header, column));
        let repeated =
            headings.filter(is_repeated).map(|heading| Cause::RepeatedColumn(Quote::new(heading)));
        let earlier = self.above.iter().rev().skip(1).rfind(|row| is_full_header(row));
        let causes = repeated
            .chain(earlier.map(|earlier| Cause::SecondHeader(earlier.line)))
            .chain(header.is_unclosed.then_some(Cause::Unclosed));
        causes.map(|cause| cause.at(header.line)).collect()
    }

    /// The one cause of all faults, if a spreadsheet that has another separator has had whole rows
    /// in its first column, and has padded them.
    pub fn unsplit(&self) -> Option<Fault> {
        let is_padded =
            |row: &&Row| matches!(&row.cells[..], [_, .., last] if last.ends_with([';', ',']));
        let header = self.header.as_ref().filter(is_padded)?;
        let marks = if self.separator == b';' { "semicolons" } else { "commas" };
        self.rows.iter().find(is_padded).map(|_| Cause::Unsplit(marks).at(header.line))
    }

    /// Why a row does not fit the table, if it does not.
    pub fn misfit(&self, row: &Row) -> Option<Cause> {
        if row.is_unclosed {
            return Some(Cause::Unclosed);
        }
        let header = self.header.as_ref()?;
        if is_full_header(row) {
            Some(Cause::SecondHeader(header.line))
        } else if row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()) {
            Some(Cause::ExtraCells)
        } else {
            let is_mixed = !header.has_one_cell()
                && row.has_one_cell()
                && looks_like_row(row, header.filled().count());
            is_mixed.then_some(Cause::OtherSeparator)
        }
    }

    /// What was chosen, and what was passed over.
    pub fn notices(&self) -> Vec<String> {
        let Some(header) = &self.header else {
            return vec![
                "there is no header, so each row is read as the name of a prize".to_owned(),
            ];
        };
        let chosen = Column::ALL.into_iter().rev().filter_map(|column| {
            Some(format!("{} as the {}", self.loose_heading(column)?, column.word()))
        });
        let has_cells = |index: usize| self.rows.iter().any(|row| !row.cell(index).is_empty());
        let ignored = (0..header.cells.len())
            .filter(|&index| {
                !self.columns.has(index) && (!header.cell(index).is_empty() || has_cells(index))
            })
            .map(|index| Quote::new(header.cell(index)));
        let above = self.above.iter().filter(|row| !is_separator_hint(row));
        let above = above.map(|row| {
            format!("{} on line {}", Quote::new(&text::listed(row.filled(), "")), row.line)
        });
        let passed_over = format!(
            "line {} is taken for the header, so put any prize below it; not read: ",
            header.line
        );
        let notices = [
            ("these columns are read: ", text::listed(chosen, "")),
            (
                "only the columns name, kind, grams, stock and game are read, and not ",
                text::listed(ignored, ""),
            ),
            (&passed_over, text::listed(above, "")),
        ];
        let notices = notices.into_iter().filter(|(_, list)| !list.is_empty());
        notices.map(|(start, list)| format!("{start}{list}")).collect()
    }
}

/// If most rows have bars, and some of those set a number or a heading apart.
fn first_of_mostly_barred(rows: &[Row]) -> Option<&Row> {
    let mut barred = rows.iter().filter(|row| row.filled().any(|cell| cell.contains('|')));
    let mut parts = barred.clone().flat_map(Row::filled).flat_map(|cell| cell.split('|'));
    let is_table = 2 * barred.clone().count() > rows.len()
        && parts.any(|part| number::is_numeric(part) || headings::is_only_about_names(part));
    barred.next().filter(|_| is_table)
}

fn unknown_headings(first: &Row) -> Fault {
    Cause::UnknownHeadings(Quote::new(&text::listed(first.filled(), ""))).at(first.line)
}

/// The index of the header among `rows`, and its columns.
fn header(rows: &[Row]) -> Option<(usize, Columns)> {
    let candidates = (0..rows.len()).filter(|&index| may_be_header(&rows[index], index));
    let candidates = candidates
        .take(MOST_HEADERS)
        .map(|index| (index, Columns::by_words(&rows[index], &rows[index + 1..])));
    // Of a title `Prizes` and a header `name` under it, only the header says `name`.
    let says_name = |row: &Row| row.filled().any(|cell| letters(cell).contains("name"));
    candidates.max_by_key(|&(index, columns)| {
        (columns.count(), is_exact_header(&rows[index]), says_name(&rows[index]), Reverse(index))
    })
}

/// A prize can be called `Gift` or `Title` too, so a row needs more than such a word.
fn may_be_header(row: &Row, index: usize) -> bool {
    if row.has_one_cell() && index > 0 {
        return is_exact_header(row) && (index == 1 || letters(row.cell(0)) != "gift");
    }
    let has_names = is_exact_header(row) || row.filled().any(headings::is_only_about_names);
    is_full_header(row) || (has_names && !row.filled().any(number::is_numeric))
}

fn is_exact_header(row: &Row) -> bool {
    Columns::exactly(row).get(Column::Name).is_some()
}

/// One that no row of prizes could be taken for.
fn is_full_header(row: &Row) -> bool {
    is_exact_header(row) && Columns::exactly(row).count() > 1
}

/// Excel's `sep=;`.
fn is_separator_hint(row: &Row) -> bool {
    row.cell(0).starts_with("sep=")
}

/// Whether a lone cell is a whole row of so many columns, with another separator than the header's.
fn looks_like_row(row: &Row, columns: usize) -> bool {
    SEPARATORS.map(char::from).into_iter().any(|separator| {
        let rest: Vec<&str> = row.cell(0).split(separator).skip(1).collect();
        let is_figure =
            |piece: &&str| piece.trim().chars().all(|c| c.is_numeric() || ".,".contains(c));
        rest.iter().any(is_figure)
            || (separator != ',' && row.cells.len() == 1 && rest.len() + 1 == columns)
    })
}
