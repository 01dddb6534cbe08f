//! The worksheets of an `.xlsx`, `.xls` or `.ods` file as rows of cells.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{
    CellType, Data, Ods, OdsError, Range, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError,
    XlsOptions, Xlsx, XlsxError,
};

use super::archive::{self, Archive, MOST_CELLS};
use super::error::{Cause, WorkbookError};
use super::lines::{self, Position, Row};
use super::table::Table;
use crate::text::{MEBIBYTE, Quote};

pub const ENDINGS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];

/// The most bytes that a workbook's file may have.
pub const LARGEST: usize = 10 * MEBIBYTE;

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// The older Excel's files start with these bytes, and so does a locked `.xlsx`.
const COMPOUND_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn starts_like_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(COMPOUND_MAGIC)
}

pub struct Workbook<'file> {
    sheets: Sheets<Cursor<&'file [u8]>>,
    /// Whether a formula with no value may be one that was never worked out.
    may_lack_values: bool,
}

impl<'file> Workbook<'file> {
    pub fn open(bytes: &'file [u8]) -> Result<Self, WorkbookError> {
        if bytes.len() > LARGEST {
            return Err(WorkbookError::TooLarge);
        }
        let archive = bytes.starts_with(ZIP_MAGIC).then(|| archive::check(bytes)).transpose()?;
        let file = Cursor::new(bytes);
        let (sheets, may_lack_values) = match archive {
            Some(Archive::Xlsx) => (Sheets::Xlsx(Xlsx::new(file).map_err(unusable)?), true),
            Some(Archive::Ods(survey)) => {
                (Sheets::Ods(Ods::new(file).map_err(unusable)?), survey.lacks_values)
            }
            None if matches!(Xlsx::new(file.clone()), Err(XlsxError::Password)) => {
                return Err(WorkbookError::Locked);
            }
            None => {
                let mut options = XlsOptions::default();
                options.max_cells = MOST_CELLS;
                (Sheets::Xls(Xls::new_with_options(file, options).map_err(unusable)?), true)
            }
        };
        Ok(Self { sheets, may_lack_values })
    }

    /// The names of the worksheets that show and have cells, and of those that hold a list.
    pub fn worksheets_and_lists(&mut self) -> Result<(Vec<String>, Vec<String>), WorkbookError> {
        let (mut worksheets, mut lists) = (Vec::new(), Vec::new());
        for sheet in self.sheets.sheets_metadata().to_vec() {
            if (sheet.typ, sheet.visible) != (SheetType::WorkSheet, SheetVisible::Visible) {
                continue;
            }
            let is_list = match self.rows(&sheet.name) {
                Ok(rows) if rows.is_empty() => continue,
                // A workbook may hold a long table of something else as well.
                Err(WorkbookError::TooManyCells) => false,
                rows => Table::of_worksheet(rows?).is_ok_and(|table| table.is_list()),
            };
            lists.extend(is_list.then(|| sheet.name.clone()));
            worksheets.push(sheet.name);
        }
        // Names alone look like notes, so any worksheet may then be the list.
        let lists = if lists.is_empty() { worksheets.clone() } else { lists };
        Ok((worksheets, lists))
    }

    /// Reads the rows of a worksheet that are not blank.
    pub fn rows(&mut self, worksheet: &str) -> Result<Vec<Row>, WorkbookError> {
        let mut grid = Grid::default();
        if let Sheets::Xlsx(workbook) = &mut self.sheets {
            // A range would hold every empty cell up to the farthest, so the cells are streamed.
            let mut cells = workbook.worksheet_cells_reader(worksheet).map_err(unusable)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unusable)? {
                grid.add(cell.pos, &cell.value.into(), cell.formula.is_some())?;
            }
        } else {
            let formulas = self.sheets.worksheet_formula(worksheet).map_err(unusable)?;
            let values = self.sheets.worksheet_range(worksheet).map_err(unusable)?;
            for place in filled(&values).chain(filled(&formulas).filter(|_| self.may_lack_values)) {
                grid.add(place, values.get_value(place).unwrap_or(&Data::Empty), true)?;
            }
        }
        Ok(grid.rows.into_values().collect())
    }
}

/// A cell's row and column, counted from 0.
type Place = (u32, u32);

fn filled(range: &Range<impl CellType>) -> impl Iterator<Item = Place> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().filter_map(move |(row, column, _)| {
        Some((top + u32::try_from(row).ok()?, left + u32::try_from(column).ok()?))
    })
}

#[derive(Default)]
struct Grid {
    rows: BTreeMap<u32, Row>,
    /// About how many bytes the grid would have as CSV.
    size: usize,
}

impl Grid {
    fn add(&mut self, place: Place, value: &Data, is_formula: bool) -> Result<(), WorkbookError> {
        let (line, index) = (place.0 as usize + 1, place.1 as usize);
        let name = || format!("{}{line}", lines::column_letters(index));
        let (text, cause) = match value {
            Data::Empty if is_formula => ("=".to_owned(), Some(Cause::NoValue(name()))),
            Data::Error(error) => {
                (error.to_string(), Some(Cause::ErrorValue(name(), Quote::new(&error.to_string()))))
            }
            value => (shown(value), None),
        };
        if text.is_empty() {
            return Ok(());
        }
        let row =
            self.rows.entry(place.0).or_insert_with(|| Row::new(Position::Row(line), Vec::new()));
        let width = row.cells.len().max(index + 1);
        self.size += text.len() + width - row.cells.len();
        if self.size > MEBIBYTE {
            return Err(WorkbookError::TooManyCells);
        }
        row.cells.resize(width, String::new());
        row.cells[index] = text;
        row.broken.extend(cause.map(|cause| (index, cause)));
        Ok(())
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
        value => value.to_string().replace("\r\n", "\n").trim().to_owned(),
    }
}

fn unusable(error: impl Into<calamine::Error>) -> WorkbookError {
    use calamine::Error::{Ods, Xls};
    match error.into() {
        Xls(XlsError::Password) | Ods(OdsError::Password) => WorkbookError::Locked,
        Xls(XlsError::CellLimitExceeded { .. }) => WorkbookError::TooManyCells,
        _ => WorkbookError::Damaged,
    }
}
