//! The worksheets of an `.xlsx`, `.xls` or `.ods` file as rows of cells.

use std::cell::Cell;
use std::io::Cursor;

use calamine::{
    CellType, Data, Range, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};

use super::archive::{self, LARGEST_EXPANDED, Metered, SMALLEST_PART};
use super::error::{Fault, WorkbookError};
use super::grid::{AddWorksheet, Area, Grid};
use super::table::Table;
use super::{ods, xls};
use crate::text::MEBIBYTE;

pub const ENDINGS: [&str; 4] = ["xlsx", "xlsm", "xls", "ods"];

/// The most bytes that a workbook's file may have.
pub const LARGEST: usize = 10 * MEBIBYTE;

/// The most bytes that all of a workbook's worksheets may take together.
const LARGEST_GRIDS: usize = 5 * MEBIBYTE;

/// The most cells of an `.xls` file, where `calamine` fills in every empty cell up to the farthest.
const MOST_XLS_CELLS: usize = 500_000;

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// The older Excel's files start with these bytes, and so does a locked `.xlsx`.
const COMPOUND_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn starts_like_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(COMPOUND_MAGIC)
}

pub struct Worksheet {
    pub name: String,
    /// A workbook may hold a long table of something else as well, which is not kept.
    pub table: Option<Result<Table, Fault>>,
}

impl Worksheet {
    pub fn is_list(&self) -> bool {
        matches!(&self.table, Some(Ok(table)) if table.is_list())
    }
}

/// Reads the worksheets that show and have cells.
pub fn read(bytes: &[u8]) -> Result<Vec<Worksheet>, WorkbookError> {
    let (mut worksheets, mut room) = (Vec::new(), LARGEST_GRIDS);
    let add = &mut |name: String, grid: Grid| {
        room =
            room.checked_sub(grid.size().max(SMALLEST_PART)).ok_or(WorkbookError::TooManyCells)?;
        let rows = grid.into_rows();
        if !rows.as_ref().is_some_and(Vec::is_empty) {
            worksheets.push(Worksheet { name, table: rows.map(Table::of_worksheet) });
        }
        Ok(())
    };
    if bytes.len() > LARGEST {
        return Err(WorkbookError::TooLarge);
    } else if bytes.starts_with(ZIP_MAGIC) {
        read_zipped(bytes, add)?;
    } else if let Err(XlsxError::Password) = Xlsx::new(Cursor::new(bytes)) {
        return Err(WorkbookError::Locked);
    } else {
        read_xls(bytes, add)?;
    }
    Ok(worksheets)
}

fn read_zipped(bytes: &[u8], add: AddWorksheet) -> Result<(), WorkbookError> {
    let parts = archive::unpack(bytes)?;
    if parts.get("META-INF/manifest.xml").is_some_and(|it| it.contains(":encryption-data")) {
        return Err(WorkbookError::Locked);
    } else if let Some(content) = parts.get("content.xml") {
        return ods::read(content, add);
    }
    if parts
        .iter()
        .any(|(name, part)| name.to_lowercase().ends_with("styles.xml") && are_too_many(part))
    {
        return Err(WorkbookError::ExpandsTooFar);
    }
    // A worksheet is read twice: for its cells, and for its merges.
    let room = Cell::new(2 * LARGEST_EXPANDED);
    let read = read_xlsx(Metered::new(parts, &room).or(Err(WorkbookError::Damaged))?, add);
    if room.get() == 0 { Err(WorkbookError::ExpandsTooFar) } else { read }
}

fn read_xlsx(file: Metered, add: AddWorksheet) -> Result<(), WorkbookError> {
    let mut workbook = Xlsx::new(file).map_err(unusable)?;
    for name in visible(workbook.sheets_metadata()) {
        let mut grid = Grid::default();
        // A range would hold every empty cell up to the farthest, so the cells are streamed.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(unusable)?;
        while !grid.is_full()
            && let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unusable)?
        {
            grid.fill(&area(cell.pos, cell.pos), &cell.value.into(), cell.formula.is_some());
        }
        drop(cells);
        if !grid.is_full() {
            let merges = workbook.merge_cells_by_sheet_name(&name).map_err(unusable)?;
            grid.merge(merges.iter().map(|merge| area(merge.start, merge.end)));
        }
        add(name, grid)?;
    }
    Ok(())
}

/// Whether the styles could fill the memory, since `calamine` copies a number format into each.
fn are_too_many(styles: &str) -> bool {
    let longest = styles.split('<').map(str::len).fold(500, usize::max);
    styles.split('<').count().saturating_mul(longest) > 3 * LARGEST_EXPANDED
}

fn read_xls(bytes: &[u8], add: AddWorksheet) -> Result<(), WorkbookError> {
    xls::check(bytes)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(unusable)?;
    for name in visible(workbook.sheets_metadata()) {
        let mut grid = Grid::default();
        let formulas = workbook.worksheet_formula(&name).map_err(unusable)?;
        let values = workbook.worksheet_range(&name).map_err(unusable)?;
        for place in filled(&values).chain(filled(&formulas)) {
            grid.fill(&area(place, place), values.get_value(place).unwrap_or(&Data::Empty), true);
        }
        let merges = workbook.merge_cells_by_sheet_name(&name).map_err(unusable)?;
        grid.merge(merges.iter().map(|merge| area(merge.start, merge.end)));
        add(name, grid)?;
    }
    Ok(())
}

fn visible(sheets: &[Sheet]) -> Vec<String> {
    let shows = |it: &&Sheet| (it.typ, it.visible) == (SheetType::WorkSheet, SheetVisible::Visible);
    sheets.iter().filter(shows).map(|sheet| sheet.name.clone()).collect()
}

/// A cell's row and column, counted from 0.
type CellIndex = (u32, u32);

fn area((top, left): CellIndex, (bottom, right): CellIndex) -> Area {
    Area(top as usize..bottom as usize + 1, left as usize..right as usize + 1)
}

fn filled(range: &Range<impl CellType>) -> impl Iterator<Item = CellIndex> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().filter_map(move |(row, column, _)| {
        Some((top + u32::try_from(row).ok()?, left + u32::try_from(column).ok()?))
    })
}

fn unusable(error: impl Into<calamine::Error>) -> WorkbookError {
    match error.into() {
        calamine::Error::Xls(XlsError::Password) => WorkbookError::Locked,
        calamine::Error::Xls(XlsError::CellLimitExceeded { .. }) => WorkbookError::TooManyCells,
        _ => WorkbookError::Damaged,
    }
}
