//! Finding the prize sheet for a stall that is started from the menu.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::console::{Console, Stop};
use crate::stall::choice::Choice;
use crate::stall::location::Location;
use crate::stall::sheet::{Sheet, SheetError};
use crate::stall::{export, files, import};
use crate::text::{self, counted, decode};

const STARTER: &str = include_str!("../sheet/starter.csv");

const HELP: [&str; 2] = [
    "A prize sheet is your list of prizes, saved as CSV. These are the ones in this folder.",
    "Each keeps its own count. To go on with a fair, choose the sheet that has its visitors.",
];

/// What the current folder has.
pub struct Folder {
    /// In such an order that Enter goes on with the count.
    pub sheets: Vec<FoundSheet>,
    /// Of a file that may have been meant to be among them.
    pub notice: Option<String>,
}

pub struct FoundSheet {
    path: PathBuf,
    /// So far, if it has a fair.
    visitors: Option<u64>,
    last_used: Option<Timestamp>,
    /// Whether it is the starter, and unedited.
    is_starter: bool,
}

impl FoundSheet {
    fn at(path: &Path, bytes: &[u8]) -> Self {
        let location = Some(Location::beside(path)).filter(Location::exists);
        let fair = location.and_then(|it| import::open_to_read(&it, &mut Vec::new()).ok());
        Self {
            path: path.to_owned(),
            visitors: fair.as_ref().and_then(|fair| Some(fair.stock().ok()?.visitors)),
            last_used: fair.and_then(|fair| Some(fair.extent().ok()?.1?[1])),
            is_starter: bytes == STARTER.as_bytes(),
        }
    }

    /// Whether it is named as `save` names a count.
    fn is_saved_count(&self) -> bool {
        let stem = self.path.with_extension("");
        stem.extension().is_some_and(|it| it.to_string_lossy().starts_with("count"))
    }

    fn has_visitors(&self) -> bool {
        self.visitors > Some(0)
    }

    /// The greatest is what Enter takes. A sheet that was opened by mistake has a fair too.
    fn merit(&self) -> impl Ord + use<> {
        let is_owners = self.has_visitors() || !(self.is_starter || self.is_saved_count());
        (self.has_visitors(), is_owners, self.visitors.map(|_| self.last_used))
    }

    fn label(&self) -> String {
        let so_far = |count: u64| format!("{} so far", counted(count, "visitor"));
        let remark = match (self.is_saved_count(), self.visitors) {
            (true, None | Some(0)) => " (a saved count, not your list)".to_owned(),
            (true, Some(count)) => format!(" (a saved count, {})", so_far(count)),
            (false, Some(count)) => format!(" ({})", so_far(count)),
            (false, None) => String::new(),
        };
        let fair = Location::beside(&self.path).fair;
        format!("{}{remark}", text::path(if self.path.exists() { &self.path } else { &fair }))
    }
}

pub fn find() -> Folder {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    // macOS writes `._fair.csv` beside `fair.csv` on a USB stick.
    let names =
        entries.map(|it| it.file_name()).filter(|it| !it.as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = names.map(PathBuf::from).filter(|path| path.is_file()).collect();
    paths.sort();

    let (mut sheets, mut left_out): (Vec<FoundSheet>, Option<SheetError>) = Default::default();
    let is_csv =
        |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    for path in paths.iter().filter(is_csv) {
        let bytes = decode::read_limited(path).unwrap_or_default();
        if export::is_sheet(path, &bytes) {
            sheets.push(FoundSheet::at(path, &bytes));
        } else if export::export_header(&bytes).is_none() {
            match Sheet::read(&crate::stall::sheet::Source::at(path)) {
                Ok(_) => sheets.push(FoundSheet::at(path, &bytes)),
                Err(error) => left_out = left_out.or(Some(error)),
            }
        }
    }
    for path in paths.iter().filter_map(|path| sheet_of(path)) {
        if sheets.iter().all(|sheet| Location::beside(&sheet.path) != Location::beside(&path)) {
            sheets.push(FoundSheet::at(&path, &[]));
        }
    }
    sheets.sort_by_key(|sheet| Reverse(sheet.merit()));
    // Once a fair is under way, other files are only other files.
    let left_out = left_out.filter(|_| !sheets.iter().any(FoundSheet::has_visitors));
    let notice = left_out.map(|error| format!("Left out: {error}. Then start again."));
    Folder { sheets, notice }
}

/// The name of a fair's sheet, which need not exist for the fair to go on.
fn sheet_of(fair: &Path) -> Option<PathBuf> {
    let name = fair.to_str()?;
    Some(
        format!("{}.csv", name.strip_suffix(".carnival").or(name.strip_suffix(".scores.jsonl"))?)
            .into(),
    )
}

/// Writes a sheet to start from, under the first name that is free, and says what to do with it.
pub fn write_starter() -> io::Result<(PathBuf, String)> {
    let path = files::first_like(Path::new("fair.csv"), files::is_free);
    File::create_new(&path)?.write_all(STARTER.as_bytes())?;
    let advice = format!(
        "A starter prize sheet is in {}. Open it in a spreadsheet, put in a row for each of your prizes with its stock, and save it as CSV. Then click Import.",
        text::path(&std::path::absolute(&path)?)
    );
    Ok((path, advice))
}

pub fn choose(console: &mut Console, sheets: &[FoundSheet]) -> Result<PathBuf, Stop> {
    let (question, choices) =
        ("Choose a prize sheet".to_owned(), sheets.iter().map(FoundSheet::label).collect());
    let choice = Choice {
        title: "Run a stall",
        question,
        choices,
        has_default: true,
        help: &HELP,
        ..Choice::default()
    };
    Ok(sheets[choice.ask(console, "a prize sheet")?].path.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::sheet::Purpose;

    #[test]
    fn the_starter_has_a_byte_order_mark_and_a_consolation_prize_and_needs_no_notice() {
        let sheet: Sheet = STARTER.strip_prefix('\u{feff}').unwrap().parse().unwrap();
        assert!(sheet.rows.iter().any(|row| row.purpose == Purpose::Consolation));
        assert_eq!(sheet.notices, [""; 0]);
    }
}
