//! A prize sheet on disk, in any encoding, which the owner may save again at any time.

use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Cause, SheetError};
use super::rows::{Sheet, SheetRow};
use super::table::Table;
use crate::text::decode;
use crate::text::{self, MEBIBYTE};

/// How workbooks start: as a zip archive, or as a file of the older Excel.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(Debug, Default)]
pub struct SheetFile {
    /// `None` for the standard prizes.
    path: Option<PathBuf>,
    /// The last good one.
    sheet: Sheet,
    /// What was last seen in the file, so that it is parsed only when that changes.
    bytes: Option<Vec<u8>>,
    /// A sound sheet that the games could not take so far.
    waiting: Option<Sheet>,
    trouble: Vec<String>,
}

impl SheetFile {
    pub fn open(path: Option<&Path>) -> Result<Self, SheetError> {
        let Some(path) = path else {
            return Ok(Self { sheet: Sheet::standard(), ..Self::default() });
        };
        let bytes = read(path)?;
        Ok(Self {
            sheet: parse(path, &bytes, &Sheet::default())?,
            bytes: Some(bytes),
            ..Self::follow(path)
        })
    }

    /// Starts with no prizes, and takes the file up once it is sound.
    pub fn follow(path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..Self::default() }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Each reason why the file is not the sheet in force.
    pub fn trouble(&self) -> &[String] {
        &self.trouble
    }

    /// Takes up what the owner has saved, if it is sound and passes `check`.
    pub fn refresh<E: ToString>(&mut self, check: impl FnOnce(&Sheet) -> Result<(), E>) {
        let Some(path) = &self.path else { return };
        let saved = match read(path) {
            Ok(bytes) if self.bytes.as_ref() == Some(&bytes) => self.waiting.take().map(Ok),
            Ok(bytes) => Some(parse(path, self.bytes.insert(bytes), &self.sheet)),
            Err(error) => {
                self.bytes = None;
                Some(Err(error))
            }
        };
        match saved {
            None => {}
            Some(Err(error)) => (self.trouble, self.waiting) = (error.lines(), None),
            Some(Ok(sheet)) => match check(&sheet) {
                Ok(()) => (self.sheet, self.trouble, self.waiting) = (sheet, Vec::new(), None),
                Err(error) => (self.trouble, self.waiting) = (vec![error.to_string()], Some(sheet)),
            },
        }
    }

    /// The sheet that has been saved since the last refresh, if it is sound.
    pub fn saved_since(&self) -> Option<Sheet> {
        let path = self.path.as_ref()?;
        let bytes = read(path).ok().filter(|bytes| self.bytes.as_ref() != Some(bytes))?;
        parse(path, &bytes, &self.sheet).ok().filter(|sheet| !sheet.rows.is_empty())
    }
}

/// Whether a file is plainly meant as a prize sheet, sound or not.
pub fn is_sheet(bytes: &[u8]) -> bool {
    match Table::read(&decode::whole_in(encoding(bytes), bytes)) {
        _ if is_workbook(bytes) => true,
        Ok(table) => table.has_header(),
        Err(fault) => matches!(fault.cause, Cause::Unsplit(_)),
    }
}

fn is_workbook(bytes: &[u8]) -> bool {
    WORKBOOKS.iter().any(|start| bytes.starts_with(start))
}

fn read(path: &Path) -> Result<Vec<u8>, SheetError> {
    let unreadable = |cause: io::Error| SheetError::Unreadable(text::path(path), cause);
    decode::read_limited(path).map_err(unreadable)
}

/// `before` is the sheet that is in force, which at the start has no rows.
fn parse(path: &Path, bytes: &[u8], before: &Sheet) -> Result<Sheet, SheetError> {
    let file = || text::path(path);
    if is_workbook(bytes) {
        return Err(SheetError::Workbook(file()));
    } else if bytes.len() > MEBIBYTE {
        return Err(SheetError::TooLarge(file()));
    }
    let encoding = encoding(bytes);
    let text = decode::whole_in(encoding, bytes);
    let faulty = |faults| SheetError::Faulty(file(), faults);
    let table = Table::read(&text).map_err(|fault| faulty(vec![fault]))?;
    let mut sheet = Sheet::from_table(&table).map_err(faulty)?;
    // Cut off in its last row, a sheet would still read well, but with no limit on that prize.
    let had_limit =
        |row: &SheetRow| before.row(row.prize.name()).is_some_and(|row| row.stock.is_some());
    let lifts_limit = sheet.rows.last().is_some_and(|last| last.stock.is_none() && had_limit(last));
    let may_be_cut = !before.rows.is_empty() && !text.ends_with(['\n', '\r']);
    if may_be_cut && (table.ends_in_short_row() || lifts_limit) {
        return Err(SheetError::HalfSaved(file()));
    }
    if encoding == WINDOWS_1252 {
        let assumed = "it is not UTF-8, so it was read as Windows-1252; if a name looks wrong, save it as CSV UTF-8";
        sheet.notices.push(assumed.to_owned());
    }
    for notice in &mut sheet.notices {
        *notice = format!("{}: {notice}", file());
    }
    Ok(sheet)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => UTF_16BE,
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => UTF_16LE,
        [0xef, 0xbb, 0xbf, ..] => UTF_8,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    fn parsed(bytes: &[u8]) -> Result<Sheet, SheetError> {
        parse(Path::new("fair.csv"), bytes, &Sheet::default())
    }

    #[test]
    fn every_encoding_gives_the_same_name_and_a_guess_is_owned_up_to() {
        let text = "name\nCafé €";
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 5] = [
            text.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for bytes in encodings {
            let sheet = parsed(&bytes).unwrap();
            assert_eq!((sheet.rows[0].prize.name(), sheet.notices.len()), ("Café €", 0));
        }
        let sheet = parsed(b"name\nCaf\xe9 \x80").unwrap();
        assert_eq!(sheet.rows[0].prize.name(), "Café €");
        assert!(
            sheet.notices[0]
                .starts_with("fair.csv: it is not UTF-8, so it was read as Windows-1252")
        );
    }

    #[test]
    fn a_workbook_and_a_huge_file_are_refused() {
        assert_eq!(
            parsed(b"PK\x03\x04").unwrap_err().to_string(),
            "fair.csv is a workbook; open it in your spreadsheet and save it as CSV"
        );
        assert_eq!(
            parsed(&vec![b'\n'; MEBIBYTE + 1]).unwrap_err().to_string(),
            "fair.csv is over the limit of 1 MiB; keep only the list of prizes in it"
        );
    }

    #[test]
    fn a_sheet_cut_off_anywhere_within_a_row_or_gone_leaves_the_last_good_one() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("fair.csv");
        let text = "name,stock,game\nKite,40,hop\n";
        fs::write(&path, text).unwrap();
        let mut file = SheetFile::open(Some(&path)).unwrap();
        let mut after = |text: Option<&str>| {
            text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
            file.refresh(|_| Ok::<(), Infallible>(()));
            (file.sheet().rows[0].stock, file.trouble().first().cloned())
        };
        let whole_row = "name,stock,game\nKite,40,".len();
        for length in (0..whole_row).filter(|&length| !text[..length].ends_with('\n')) {
            assert!(matches!(after(Some(&text[..length])), (Some(40), Some(_))), "{length}");
        }
        let half_saved = after(Some("name,stock,game\nKite,5")).1.unwrap();
        assert!(half_saved.ends_with(
            " seems to be half saved; save it again, with a line break after its last row"
        ));
        assert!(after(None).1.unwrap().starts_with("cannot read the prize sheet "));
        assert_eq!(after(Some("name,stock\nKite,50\nMug,2")), (Some(50), None));
        assert!(matches!(after(Some("name,stock\nKite,7\nMug,")), (Some(50), Some(_))));
        assert_eq!(after(Some("name,stock\nKite,50")), (Some(50), None));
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
