//! A prize sheet on disk, in any encoding.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Cause, SheetError};
use super::rows::Sheet;
use super::table::Table;
use crate::text::decode;
use crate::text::{self, MEBIBYTE};

/// How workbooks start: as a zip archive, or as a file of the older Excel.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

impl Sheet {
    pub fn read(path: &Path) -> Result<Self, SheetError> {
        let unreadable = |cause| SheetError::Unreadable(text::path(path), cause);
        parse(path, &decode::read_limited(path).map_err(unreadable)?)
    }

    pub fn read_or_standard(path: Option<&Path>) -> Result<Self, SheetError> {
        path.map_or_else(|| Ok(Self::standard()), Self::read)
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

fn parse(path: &Path, bytes: &[u8]) -> Result<Sheet, SheetError> {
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
    sheet.name = Some(path.file_name().unwrap_or_default().to_string_lossy().into_owned());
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
    use super::*;

    fn parsed(bytes: &[u8]) -> Result<Sheet, SheetError> {
        parse(Path::new("fair.csv"), bytes)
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
