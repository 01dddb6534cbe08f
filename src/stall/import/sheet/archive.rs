//! Checking the size of a zipped workbook, before `calamine` takes it into memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::error::WorkbookError;
use crate::text::MEBIBYTE;

/// The most bytes that a workbook may unpack to.
const LARGEST_UNPACKED: u64 = 100 * MEBIBYTE as u64;

/// The most cells of an `.xls` or `.ods` file, where `calamine` fills in every empty cell up to the
/// farthest. So many take under 50 MiB.
pub const MOST_CELLS: usize = 500_000;

pub enum Archive {
    Xlsx,
    Ods(Survey),
}

/// What the content of an `.ods` file comes to.
#[derive(Default)]
pub struct Survey {
    /// The number of cells, with each worksheet counted from its first to its farthest filled one.
    cells: usize,
    /// Whether a formula was never worked out, which `calamine` cannot tell from a value of `""`.
    pub lacks_values: bool,
}

pub fn check(bytes: &[u8]) -> Result<Archive, WorkbookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(WorkbookError::Damaged))?;
    if archive.decompressed_size().is_some_and(|size| size > LARGEST_UNPACKED.into()) {
        return Err(WorkbookError::UnpacksTooLarge);
    }
    // The sizes that an archive declares may be wrong. Unpacking also tests each part's checksum.
    let mut room = LARGEST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(WorkbookError::Damaged))?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink());
        let size = size.or(Err(WorkbookError::Damaged))?;
        room = room.checked_sub(size).ok_or(WorkbookError::UnpacksTooLarge)?;
    }
    if archive.index_for_name("mimetype").is_none() {
        return Ok(Archive::Xlsx);
    }
    let survey =
        archive.by_name("content.xml").map(|it| survey(BufReader::new(it))).unwrap_or_default();
    if survey.cells > MOST_CELLS {
        Err(WorkbookError::TooManyCells)
    } else {
        Ok(Archive::Ods(survey))
    }
}

/// Surveys an `.ods` file's content. What cannot be read is left for `calamine` to report.
fn survey(content: impl BufRead) -> Survey {
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    reader.config_mut().check_end_names = false;
    reader.config_mut().expand_empty_elements = true;
    let (mut survey, mut is_in_formula) = (Survey::default(), false);
    // The count needs the cells of earlier worksheets, the place in this one, and its widest row.
    let (mut earlier, mut row, mut column, mut width) = (0_usize, 0_usize, 0_usize, 0_usize);
    loop {
        buffer.clear();
        let element = match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element)) => element,
            Ok(Event::Eof) | Err(_) => return survey,
            Ok(event) => {
                // A formula that was worked out has a paragraph in its cell, if only an empty one.
                survey.lacks_values |= is_in_formula && matches!(event, Event::End(_));
                continue;
            }
        };
        let has = |start: &str| {
            element.attributes().flatten().any(|it| it.key.as_ref().starts_with(start))
        };
        is_in_formula = has("table:formula");
        match element.name().as_ref() {
            "table:table" => (earlier, row, width) = (survey.cells, 0, 0),
            "table:table-row" => {
                (row, column) =
                    (row.saturating_add(repeats(&element, "table:number-rows-repeated")), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                column = column.saturating_add(repeats(&element, "table:number-columns-repeated"));
                if is_in_formula || has("office:") {
                    width = width.max(column);
                    survey.cells = earlier.saturating_add(row.saturating_mul(width));
                }
            }
            _ => {}
        }
    }
}

fn repeats(element: &BytesStart, attribute: &str) -> usize {
    let found = element.try_get_attribute(attribute).ok().flatten();
    found.and_then(|it| it.value.parse().ok()).unwrap_or(1)
}
