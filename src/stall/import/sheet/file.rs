//! A prize sheet on disk: a workbook, or a CSV.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::error::{Doubt, Fault, SheetError, SheetProblem, WorkbookError};
use super::headings::Column;
use super::lines::Position;
use super::rows::Sheet;
use super::table::Table;
use super::workbook::{self, Worksheet};
use crate::stall::fair::Source;
use crate::text::{self, MEBIBYTE, decode};

/// A file is first read as far as its table, in which the owner may yet point at other columns.
pub struct SheetFile {
    pub source: Source,
    pub table: Table,
    /// The names of a workbook's worksheets that have anything on them.
    pub worksheets: Vec<String>,
    /// The names of the file and its worksheet, in a form that is safe to show.
    pub title: String,
    notice: Option<&'static str>,
    /// Whether the columns have changed since the owner pointed at them.
    has_moved: bool,
}

impl SheetFile {
    pub fn open(source: &Source) -> Result<Self, SheetError> {
        let bytes = decode::read_at_most(&source.path, workbook::LARGEST);
        Self::of(source, &bytes.map_err(|it| SheetError::Unreadable(text::path(&source.path), it))?)
    }

    fn of(source: &Source, bytes: &[u8]) -> Result<Self, SheetError> {
        // A file with a workbook's ending may really be a CSV or a web page.
        let is_markup = || decoded(bytes).0.trim_start().starts_with('<');
        let is_workbook = workbook::starts_like_one(bytes)
            || (has_ending(&source.path, &workbook::ENDINGS) && (is_markup() || !is_sheet(bytes)));
        let mut file = if is_workbook {
            Self::of_workbook(source, bytes)
        } else {
            Self::of_csv(source, bytes)
        }?;
        if let Some(pointed) = source.pointed {
            let table = file.table.clone().with_columns(pointed);
            if source.headings.as_ref().is_some_and(|it| *it != table.shape()) {
                // There is no need to ask again if the new headings give the same columns.
                file.has_moved = file.table.columns_in_use() != pointed;
                (file.source.pointed, file.source.headings) = (None, None);
            } else {
                file.point(table);
            }
        }
        Ok(file)
    }

    /// Takes a table whose columns have been pointed at, so that the fair will remember them.
    fn point(&mut self, table: Table) {
        self.source.pointed = Some(table.columns_in_use());
        (self.source.headings, self.table) = (Some(table.shape()), table);
    }

    fn of_csv(source: &Source, bytes: &[u8]) -> Result<Self, SheetError> {
        let title = text::path(&source.path);
        if bytes.len() > MEBIBYTE {
            return Err(SheetError::TooLarge(title));
        }
        let (text, encoding, has_bad_bytes) = decoded(bytes);
        if has_bad_bytes || text.contains('\0') {
            return Err(SheetError::NotText(title));
        }
        let table = Table::read(&text).map_err(faulty(&title))?;
        let notice = (encoding == WINDOWS_1252).then_some(
            "it is not UTF-8, so it was read as Windows-1252; if a name looks wrong, save it as CSV UTF-8",
        );
        Ok(Self { notice, ..Self::new(source, title, table) })
    }

    fn of_workbook(source: &Source, bytes: &[u8]) -> Result<Self, SheetError> {
        let file = text::path(&source.path);
        let unusable = |cause| SheetError::Workbook(file.clone(), cause);
        let mut lists = workbook::read(bytes).map_err(unusable)?;
        let names = |some: &[Worksheet]| some.iter().map(|it| it.name.clone()).collect();
        let worksheets: Vec<String> = names(&lists);
        if let Some(chosen) = source.worksheet.as_ref().filter(|it| worksheets.contains(it)) {
            lists.retain(|it| it.name == *chosen);
        } else if lists.iter().any(Worksheet::is_list) {
            // Worksheets with a header or numbers are preferred. Without one, bare names will do.
            lists.retain(Worksheet::is_list);
        }
        let Worksheet { name, table } = match lists.len() {
            0 => return Err(faulty(&file)(SheetProblem::Empty.at(Position::Row(1)))),
            1 => lists.remove(0),
            _ => return Err(SheetError::SeveralLists(file, names(&lists))),
        };
        let table = table.ok_or_else(|| unusable(WorkbookError::TooManyCells))?;
        let title = match worksheets.len() {
            1 => file,
            _ => format!("{file} ({})", text::printable(&name)),
        };
        let table = table.map_err(faulty(&title))?;
        Ok(Self { worksheets, ..Self::new(source, title, table) })
    }

    fn new(source: &Source, title: String, table: Table) -> Self {
        let source = source.clone();
        Self { source, table, worksheets: Vec::new(), title, notice: None, has_moved: false }
    }

    /// Takes a column of words for the names if no heading is known, and returns whether it did.
    /// Only a preview may, since its owner then sees them.
    pub fn assume_names(&mut self) -> bool {
        let is_unknown = !self.table.has(Column::Name);
        if is_unknown {
            self.point(self.table.clone().with_columns(self.table.columns_in_use()));
        }
        is_unknown
    }

    /// Whether the owner has yet to say which columns to read, or how to count.
    pub fn needs_preview(&self) -> bool {
        self.has_moved
            || !self.table.has(Column::Name)
            || self.sheet().is_ok_and(|sheet| sheet.doubt.is_some())
    }

    /// Gives the sheet for a use that needs its counts.
    pub fn counted_sheet(&self) -> Result<Sheet, SheetError> {
        if self.has_moved {
            return Err(SheetError::ColumnsMoved(self.title.clone()));
        }
        match self.sheet()? {
            Sheet { doubt: Some(Doubt::Columns(columns)), .. } => {
                Err(SheetError::InDoubt(self.title.clone(), columns))
            }
            sheet => Ok(sheet),
        }
    }

    pub fn sheet(&self) -> Result<Sheet, SheetError> {
        let mut sheet = self.previewed_sheet()?;
        sheet.doubt = self.has_moved.then_some(Doubt::Moved).or(sheet.doubt);
        let notices = self.table.column_notices().into_iter().chain(sheet.notices);
        sheet.notices = notices.map(|notice| format!("{}: {notice}", self.title)).collect();
        Ok(sheet)
    }

    /// A previewed sheet's notices leave out the file and the columns, which the preview shows.
    pub fn previewed_sheet(&self) -> Result<Sheet, SheetError> {
        let faulty = |faults| SheetError::Faulty(self.title.clone(), faults);
        let mut sheet = Sheet::from_table(&self.table).map_err(faulty)?;
        sheet.notices.extend(self.notice.map(String::from));
        Ok(Sheet { source: Some(self.source.clone()), ..sheet })
    }
}

impl Sheet {
    pub fn read(source: &Source) -> Result<Self, SheetError> {
        SheetFile::open(source)?.counted_sheet()
    }
}

fn faulty(title: &str) -> impl Fn(Fault) -> SheetError {
    |fault| SheetError::Faulty(title.to_owned(), vec![fault])
}

/// Whether a file is plainly meant as a prize sheet, sound or not.
pub fn is_sheet(bytes: &[u8]) -> bool {
    workbook::starts_like_one(bytes)
        || match Table::read(&decoded(&bytes[..bytes.len().min(MEBIBYTE)]).0) {
            Ok(table) => table.has_header(),
            Err(fault) => matches!(fault.cause, SheetProblem::Unsplit(_)),
        }
}

pub fn has_list_ending(path: &Path) -> bool {
    has_ending(path, &["csv", "tsv"]) || has_ending(path, &workbook::ENDINGS)
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|it| text::is_one_of(&it.to_string_lossy(), endings))
}

/// Gives a CSV's text, encoding, and whether it had bad bytes. Excel's plain CSV is Windows-1252.
fn decoded(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding, bool) {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    unmarked.decode(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(bytes: &[u8]) -> Result<Sheet, SheetError> {
        SheetFile::of(&Source::at("fair.csv"), bytes)?.sheet()
    }

    #[test]
    fn every_encoding_gives_the_same_name_and_a_guess_is_owned_up_to() {
        let text = "name\nCafé €";
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 4] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            let sheet = parsed(&bytes).unwrap();
            assert_eq!((sheet.rows[0].prize.name(), sheet.notices.len()), ("Café €", 0));
        }
        let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(
            parsed(&unmarked).unwrap_err().to_string(),
            "fair.csv has bytes that are not text; open it in your spreadsheet, and save it as CSV UTF-8"
        );
        let sheet = parsed(b"name\nCaf\xe9 \x80").unwrap();
        assert_eq!(sheet.rows[0].prize.name(), "Café €");
        assert!(
            sheet.notices[0]
                .starts_with("fair.csv: it is not UTF-8, so it was read as Windows-1252")
        );
    }

    #[test]
    fn half_a_workbook_and_a_huge_file_are_refused() {
        assert_eq!(
            parsed(b"PK\x03\x04").unwrap_err().to_string(),
            "the workbook fair.csv is damaged, or is another kind of file; open it in your spreadsheet, and save or export it as .xlsx, .ods or CSV"
        );
        assert_eq!(
            parsed(&vec![b'\n'; MEBIBYTE + 1]).unwrap_err().to_string(),
            "fair.csv is over the limit of 1 MiB; keep only the list of prizes in it"
        );
    }

    #[test]
    fn twenty_faults_are_listed_and_more_are_owned_up_to() {
        let error = parsed(format!("name,stock\n{}", "Kite,lots\n".repeat(25)).as_bytes())
            .unwrap_err()
            .to_string();
        let lines: Vec<&str> = error.lines().collect();
        assert!(lines[19].starts_with("fair.csv, line 21: "));
        assert_eq!(
            lines[20..],
            ["fair.csv has more faults; mend these, and the rest will be shown"]
        );
    }
}
