//! A sheet's text as a table: its separator, its header, and the rows under that.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::error::{Fault, SheetProblem};
use super::headings::{self, Column, Columns};
use super::lines::{self, Position, RawRow};
use super::merges;
use crate::stall::fair::{Counts, Pointed};
use crate::text::{self, CELL_SEPARATORS, Quote, letters, number};

/// At most this many rows that could be the header are compared.
const MOST_HEADERS: usize = 10;

/// How far down a header is looked for whose headings are unknown.
const MOST_TITLES: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub separator: u8,
    /// The rows above the header, which as a rule are titles.
    above: Vec<RawRow>,
    header: Option<RawRow>,
    /// The rows of a worksheet that are merged across its columns, wherever they stand.
    merged_titles: Vec<RawRow>,
    /// A table has no columns if its headings are unknown and nobody has pointed at any.
    pub columns: Columns,
    /// Where the owner has said that the quantities are, if they have.
    pub counts: Option<Counts>,
    pub rows: Vec<RawRow>,
}

impl Table {
    /// Reads a CSV with the separator that suits it best. Of equals the last wins, so a lone column
    /// is split at tabs, which no name has.
    pub fn read(text: &str) -> Result<Self, Fault> {
        Self::best_of(&CELL_SEPARATORS.map(|it| (it as u8, lines::rows(text, it as u8))))
    }

    pub fn of_worksheet(mut rows: Vec<RawRow>) -> Result<Self, Fault> {
        let merged_titles = merges::take_titles(&mut rows);
        Ok(Self { merged_titles, ..Self::best_of(&[(b',', rows)])? })
    }

    /// Of the ways to `split` a sheet, the best is the one that shows the most known columns.
    fn best_of(split: &[(u8, Vec<RawRow>)]) -> Result<Self, Fault> {
        let tables = split.iter().map(|(separator, rows)| {
            Self { separator: *separator, rows: rows.clone(), ..Self::default() }
                .with_header(header(rows))
        });
        let mut table = tables.max_by_key(Self::merit).unwrap_or_default();
        // A lone `Prizes` over several columns is a title, and heads none of them.
        if table.header.as_ref().is_some_and(RawRow::has_one_cell)
            && let Some((separator, rows)) =
                split.iter().find(|(_, rows)| has_several_columns(rows))
        {
            table = Self { separator: *separator, rows: rows.clone(), ..Self::default() };
        }
        table.rows.retain(|row| !text::is_separator_hint(row.cell(0)));
        let has_columns = !table.rows.iter().all(RawRow::has_one_cell);
        // Bars are never a separator, but whole rows must not pass for names either.
        if let Some(row) = split.first().and_then(|(_, rows)| first_of_mostly_barred(rows))
            && !(has_columns && table.has_header())
        {
            return Err(SheetProblem::Unsplit("| signs").at(row.position));
        }
        // Without a header only one column will do, since a number could be grams or stock.
        if !has_columns && !table.has_header() {
            table.rows.first().ok_or(SheetProblem::Empty.at(Position::Line(1)))?;
            for row in &mut table.rows {
                row.cells.retain(|cell| !cell.is_empty());
                row.broken = row.broken.values().map(|cause| (0, cause.clone())).collect();
            }
            table.columns = table.columns.with(Column::Name, Some(0));
        }
        Ok(table)
    }

    /// Scores a separator by the header that it finds, or else by how many rows it splits.
    fn merit(&self) -> impl Ord + use<> {
        let split = self.rows.iter().filter(|row| !row.has_one_cell()).count();
        let padded = self.rows.iter().filter(|row| row.cells.len() > 1).count();
        let header = self
            .header
            .as_ref()
            .map(|it| (self.columns.count(it), is_exact_header(it), !it.has_one_cell()));
        (header, header.is_none().then_some((split, padded)))
    }

    /// Makes the row at the given index the table's header, or leaves the table without one.
    fn with_header(self, header: Option<usize>) -> Self {
        let mut above: Vec<RawRow> =
            self.above.into_iter().chain(self.header).chain(self.rows).collect();
        let rows = above.split_off(header.map_or(0, |index| index + 1));
        let header = above.pop();
        let columns =
            header.as_ref().map(|it| Columns::by_words(it, &rows, None)).unwrap_or_default();
        Self { above, header, columns, rows, ..self }
    }

    pub fn with_columns(self, Pointed { name, counts, has_header }: Pointed) -> Self {
        let header = if self.has_header() { Some(self.above.len()) } else { self.wordy_row() };
        let table = self.with_header(has_header.then_some(header.unwrap_or(0)));
        let blank = RawRow::new(Position::Row(0), Vec::new());
        let header = table.header.as_ref().unwrap_or(&blank);
        let mut columns = Columns::by_words(header, &table.rows, Some(name));
        let stock = counts.map(|counts| counts.column(name).filter(|&it| it != name));
        if let Some(other) = stock.filter(|&it| it != columns.get(Column::Stock)) {
            columns = Columns { brought: None, ..columns.with(Column::Stock, other) };
        }
        Self { columns, counts, ..table }
    }

    /// The index of the first row that has several cells and no number.
    fn wordy_row(&self) -> Option<usize> {
        let is_wordy = |row: &RawRow| !row.has_one_cell() && !row.filled().any(number::is_numeric);
        self.rows.iter().take(MOST_TITLES).position(is_wordy)
    }

    /// The columns that are read. Without a heading for names, the first with letters is used.
    pub fn columns_in_use(&self) -> Pointed {
        let counts = self.columns.get(Column::Stock).map(Counts::Column).or(self.counts);
        if let Some(name) = self.columns.get(Column::Name) {
            return Pointed { name, counts, has_header: self.has_header() };
        }
        let middle = self.rows.get(self.rows.len() / 2).map_or(&[][..], |row| &row.cells);
        let name = middle.iter().position(|cell| cell.contains(char::is_alphabetic)).unwrap_or(0);
        let has_title =
            self.rows.first().is_some_and(|it| headings::is_only_about_names(it.cell(name)));
        let has_header = has_title || (self.wordy_row().is_some() && counted_rows(&self.rows) > 0);
        Pointed { name, counts, has_header }
    }

    /// Names some columns by their headings, or else by their letters.
    pub fn column_names(&self, indexes: impl Iterator<Item = usize>) -> Vec<String> {
        let name = |index: usize| match self.header.as_ref().map_or("", |it| it.cell(index)) {
            "" => format!("column {}", lines::column_letters(index)),
            heading => Quote::new(heading).to_string(),
        };
        indexes.map(name).collect()
    }

    /// Text that changes when a column is added, renamed or moved. In a table without counts,
    /// filling an empty column changes it too, since that column may now hold the counts.
    pub fn shape(&self) -> String {
        let heading = |index: usize| self.header.as_ref().map_or("", |header| header.cell(index));
        let is_there = |&index: &usize| {
            self.has(Column::Stock) || self.rows.iter().any(|row| !row.cell(index).is_empty())
        };
        let columns = self.headings().into_keys().filter(is_there);
        text::listed(columns.map(|index| format!("{index} {}", heading(index))), "")
    }

    /// The index and the first cell of each column that has any.
    pub fn headings(&self) -> BTreeMap<usize, String> {
        let rows = self.header.iter().chain(&self.rows).rev();
        let cells = rows.flat_map(|row| row.cells.iter().enumerate());
        cells
            .filter(|(_, cell)| !cell.is_empty())
            .map(|(index, cell)| (index, cell.clone()))
            .collect()
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// A table is a list if it has a heading for the names, or a few rows with a number.
    pub fn is_list(&self) -> bool {
        !self.rows.is_empty() && (self.has_header() || counted_rows(&self.rows) >= 3)
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.get(column).is_some()
    }

    /// What is wrong with the cells of a row that are read.
    pub fn broken_cells(&self, row: &RawRow) -> Vec<SheetProblem> {
        let broken = row.broken.iter().filter(|(index, _)| self.columns.has(**index));
        let shared = self.merge_over(row, Column::Stock);
        let shared =
            shared.map(|it| SheetProblem::SharedStock(lines::cell_name(it.top, it.columns.start)));
        broken.map(|(_, cause)| cause.clone()).chain(shared).collect()
    }

    /// A row's cell is blank if the sheet has no such column. One merged down is in each row.
    pub fn cell<'row>(&self, row: &'row RawRow, column: Column) -> &'row str {
        let own = match self.columns.get(column).map_or("", |index| row.cell(index)) {
            "" if column == Column::Stock => self.brought(row),
            own => own,
        };
        self.merge_over(row, column)
            .filter(|it| it.top < row.position)
            .map_or(own, |merge| &merge.text)
    }

    pub fn has_own(&self, row: &RawRow, column: Column) -> bool {
        self.columns.get(column).is_some_and(|index| !row.cell(index).is_empty())
    }

    pub fn brought<'row>(&self, row: &'row RawRow) -> &'row str {
        self.columns.brought.map_or("", |index| row.cell(index))
    }

    /// The heading of a column that was recognised by a word in it, as in `Product Name`.
    fn loose_heading(&self, column: Column) -> Option<Quote> {
        let header = self.header.as_ref()?;
        let is_loose = Some(self.columns.get(column)?) != Columns::exactly(header).get(column);
        is_loose.then(|| Quote::new(self.cell(header, column)))
    }

    /// What is wrong with the header, or above it.
    pub fn faults(&self) -> Vec<Fault> {
        let Some(header) = &self.header else {
            // A spreadsheet puts quotes round a row that it has had in one cell.
            let is_header =
                |row: &&RawRow| lines::rows(row.cell(0), b',').iter().any(is_full_header);
            let first = self.rows.first().filter(is_header);
            return Vec::from_iter(
                first.map(|row| SheetProblem::Unsplit("commas").at(row.position)),
            );
        };
        let is_repeated = |heading: &&str| {
            header.filled().filter(|other| letters(other) == letters(heading)).count() > 1
        };
        let headings = Column::ALL.into_iter().map(|column| self.cell(header, column));
        let repeated = headings
            .filter(is_repeated)
            .map(|heading| SheetProblem::RepeatedColumn(Quote::new(heading)));
        let earlier = self.above.iter().rev().skip(1).rfind(|row| is_full_header(row));
        let causes = repeated
            .chain(earlier.map(|earlier| SheetProblem::SecondHeader(earlier.position)))
            .chain(header.is_unclosed.then_some(SheetProblem::Unclosed));
        causes.map(|cause| cause.at(header.position)).collect()
    }

    /// Recognises a CSV that was opened with the wrong separator and saved again, so that each row
    /// has two kinds of separator. That explains all of its other faults.
    pub fn unsplit(&self) -> Option<Fault> {
        let is_padded =
            |row: &&RawRow| matches!(&row.cells[..], [_, .., last] if last.ends_with([';', ',']));
        let header = self.header.as_ref().filter(is_padded)?;
        let marks = if self.separator == b';' { "semicolons" } else { "commas" };
        self.rows.iter().find(is_padded).map(|_| SheetProblem::Unsplit(marks).at(header.position))
    }

    /// Why a row does not fit the table, if it does not.
    pub fn misfit(&self, row: &RawRow) -> Option<SheetProblem> {
        if row.is_unclosed {
            return Some(SheetProblem::Unclosed);
        }
        let header = self.header.as_ref()?;
        // A worksheet's rows cannot have been split wrongly, however wide they are.
        let is_csv = matches!(row.position, Position::Line(_));
        if is_full_header(row) {
            Some(SheetProblem::SecondHeader(header.position))
        } else if is_csv
            && header.cells.len() > 1
            && row.cells.iter().skip(header.cells.len()).any(|it| !it.is_empty())
        {
            Some(SheetProblem::ExtraCells)
        } else {
            let is_mixed = !header.has_one_cell()
                && row.has_one_cell()
                && looks_like_row(row, header.filled().count());
            is_mixed.then_some(SheetProblem::OtherSeparator)
        }
    }

    /// Tells the owner which columns were chosen, and which are not read.
    pub fn column_notices(&self) -> Vec<String> {
        if !self.has_header() {
            let notice = "there is no header, so each row is read as the name of a prize";
            return Vec::from_iter((!self.has(Column::Stock)).then(|| notice.to_owned()));
        }
        let chosen = Column::ALL.into_iter().rev().filter_map(|column| {
            Some(format!("{} as the {}", self.loose_heading(column)?, column.word()))
        });
        let ignored = self.headings().into_keys().filter(|&index| !self.columns.has(index));
        let notices = [
            ("these columns are read: ", text::listed(chosen, "")),
            (
                "only the columns name, kind, grams, stock and game are read, and not ",
                text::listed(self.column_names(ignored), ""),
            ),
        ];
        let notices = notices.into_iter().filter(|(_, list)| !list.is_empty());
        notices.map(|(start, list)| format!("{start}{list}")).collect()
    }

    /// Names the rows above the header, and those that are merged across the columns.
    pub fn titles(&self) -> Vec<String> {
        let above = self
            .above
            .iter()
            .chain(&self.merged_titles)
            .filter(|row| !text::is_separator_hint(row.cell(0)));
        above
            .map(|row| format!("the title {}", Quote::new(&text::listed(row.filled(), ""))))
            .collect()
    }
}

/// Under a lone `name`, a comma is part of a name unless a number follows.
fn has_several_columns(rows: &[RawRow]) -> bool {
    let is_named =
        rows.iter().any(|row| matches!(&row.cells[..], [only] if letters(only) == "name"));
    let split = rows.iter().filter(|row| !row.has_one_cell()).count();
    2 * (if is_named { counted_rows(rows) } else { split }) > rows.len()
}

/// How many rows have a number beside something else.
fn counted_rows(rows: &[RawRow]) -> usize {
    rows.iter().filter(|row| !row.has_one_cell() && row.filled().any(number::is_numeric)).count()
}

/// Finds the first row with a `|`, if the rows seem to use that as their separator.
fn first_of_mostly_barred(rows: &[RawRow]) -> Option<&RawRow> {
    let mut barred = rows.iter().filter(|row| row.filled().any(|cell| cell.contains('|')));
    let mut parts = barred.clone().flat_map(RawRow::filled).flat_map(|cell| cell.split('|'));
    let is_table = 2 * barred.clone().count() > rows.len()
        && parts.any(|part| number::is_numeric(part) || headings::is_only_about_names(part));
    barred.next().filter(|_| is_table)
}

/// Finds the index of the row that is most like a header.
fn header(rows: &[RawRow]) -> Option<usize> {
    let candidates = (0..rows.len()).filter(|&index| may_be_header(&rows[index], index));
    candidates.take(MOST_HEADERS).max_by_key(|&index| {
        let (row, body) = (&rows[index], &rows[index + 1..]);
        // Of a title `Prizes` and a header `name` under it, only the header says `name`.
        let says_name = row.filled().any(|cell| letters(cell).contains("name"));
        (
            Columns::by_words(row, body, None).count(row),
            is_exact_header(row),
            says_name,
            Reverse(index),
        )
    })
}

/// `Gift` or `Title` can be a prize's name too, so that word alone does not make a header.
fn may_be_header(row: &RawRow, index: usize) -> bool {
    if row.has_one_cell() && index > 0 {
        return is_exact_header(row) && (index == 1 || letters(row.cell(0)) != "gift");
    }
    let has_names = is_exact_header(row) || row.filled().any(headings::is_only_about_names);
    is_full_header(row) || (has_names && !row.filled().any(number::is_numeric))
}

fn is_exact_header(row: &RawRow) -> bool {
    Columns::exactly(row).get(Column::Name).is_some()
}

/// A full header is one that no row of prizes could be taken for.
fn is_full_header(row: &RawRow) -> bool {
    is_exact_header(row) && Columns::exactly(row).count(row) > 1
}

/// Whether a lone cell is a whole row of so many columns, with another separator than the header's.
fn looks_like_row(row: &RawRow, columns: usize) -> bool {
    CELL_SEPARATORS.into_iter().any(|separator| {
        let rest: Vec<&str> = row.cell(0).split(separator).skip(1).collect();
        let is_figure =
            |piece: &&str| piece.trim().chars().all(|c| c.is_numeric() || ".,".contains(c));
        rest.iter().any(is_figure)
            || (separator != ',' && row.cells.len() == 1 && rest.len() + 1 == columns)
    })
}
