//! Finding the prize sheet for a stall that is started from the menu.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use thiserror::Error;

use crate::console::{Blank, Console, Help, Prompt, Stop};
use crate::picture::palette::GOLD;
use crate::picture::{Button, Frame, Rect, Scene, layout};
use crate::stall::export;
use crate::stall::scores::{Period, ScoreFile, Scoreboard};
use crate::stall::sheet::{SheetError, SheetFile};
use crate::text::{self, Quote, counted, decode, number};

const STARTER: &str = include_str!("../sheet/starter.csv");

const HELP: [&str; 2] = [
    "A prize sheet is your list of prizes, saved as CSV. These are the ones in this folder.",
    "Each keeps its own count. To go on with a fair, choose the sheet that has its visitors.",
];

#[derive(Debug, Error)]
#[error("{0} is not one of these sheets; type its number or its name")]
struct UnknownSheet(Quote);

/// What the current folder has.
pub struct Folder {
    /// In such an order that Enter goes on with the count.
    pub sheets: Vec<FoundSheet>,
    /// Of a file that may have been meant to be among them.
    pub notice: Option<String>,
}

pub struct FoundSheet {
    path: PathBuf,
    /// So far, if it has a score file.
    visitors: Option<u64>,
    last_used: Option<Timestamp>,
    /// Whether it is the starter, and unedited.
    is_starter: bool,
}

impl FoundSheet {
    fn at(path: &Path, bytes: &[u8]) -> Self {
        let file = Some(ScoreFile::beside(path)).filter(|file| !file.is_missing());
        let scoreboard = file.and_then(|file| Scoreboard::read(file, Period::today()).ok());
        Self {
            path: path.to_owned(),
            visitors: scoreboard.as_ref().map(|it| it.ledger().visitors),
            last_used: scoreboard.and_then(|it| it.ledger().latest),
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

    /// The greatest is what Enter takes. A sheet that was opened by mistake has a score file too.
    fn merit(&self) -> impl Ord + use<> {
        let is_owners = self.has_visitors() || !(self.is_starter || self.is_saved_count());
        (self.has_visitors(), is_owners, self.visitors.map(|_| self.last_used))
    }

    fn label(&self, number: usize) -> String {
        let so_far = |count: u64| format!("{} so far", counted(count, "visitor"));
        let remark = match (self.is_saved_count(), self.visitors) {
            (true, None | Some(0)) => " (a saved count, not your list)".to_owned(),
            (true, Some(count)) => format!(" (a saved count, {})", so_far(count)),
            (false, Some(count)) => format!(" ({})", so_far(count)),
            (false, None) => String::new(),
        };
        format!("{number} {}{remark}", text::path(&self.path))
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
            match SheetFile::open(Some(path)) {
                Ok(_) => sheets.push(FoundSheet::at(path, &bytes)),
                Err(error) => left_out = left_out.or(Some(error)),
            }
        }
    }
    sheets.sort_by_key(|sheet| Reverse(sheet.merit()));
    // Once a fair is under way, other files are only other files.
    let left_out = left_out.filter(|_| !sheets.iter().any(FoundSheet::has_visitors));
    let left_out = left_out.map(|error| format!("Left out: {error}. Then start again."));
    let notice = paths.iter().find_map(|path| count_without_sheet(path, &sheets)).or(left_out);
    Folder { sheets, notice }
}

/// As after the sheet has been renamed, which would begin the count again.
fn count_without_sheet(path: &Path, sheets: &[FoundSheet]) -> Option<String> {
    let name = PathBuf::from(format!("{}.csv", path.to_str()?.strip_suffix(".scores.jsonl")?));
    if sheets.iter().any(|sheet| ScoreFile::beside(&sheet.path).path() == path) {
        return None;
    }
    let visitors = FoundSheet::at(&name, &[]).visitors.filter(|&visitors| visitors > 0)?;
    Some(format!(
        "{} has {} but no sheet. To go on with that count, save your list as {} and start again.",
        text::path(path),
        counted(visitors, "visitor"),
        text::path(&name)
    ))
}

/// Writes a sheet to start from, under the first name that is free, and says what to do with it.
pub fn write_starter() -> io::Result<(PathBuf, String)> {
    let path = export::first_like(Path::new("fair.csv"), |path| path.symlink_metadata().is_err());
    File::create_new(&path)?.write_all(STARTER.as_bytes())?;
    let advice = format!(
        "A starter prize sheet is in {}. Open it in a spreadsheet, put in a row for each of your prizes with its stock, and save it as CSV.",
        text::path(&std::path::absolute(&path)?)
    );
    Ok((path, advice))
}

/// Enter alone takes the first.
pub fn choose(console: &mut Console, sheets: &[FoundSheet]) -> Result<PathBuf, Stop> {
    let numbered: Vec<String> = (1..).zip(sheets).map(|(number, it)| it.label(number)).collect();
    console.set_help(Help::in_words(HELP.map(String::from).into()));
    let prompt = Prompt::new("a prize sheet")
        .question("Choose a prize sheet")
        .hint(format!("Type its number: {}", numbered.join(", ")))
        .blank(Blank::Taken);
    console.show(Sheets(numbered));
    console.ask(&prompt, |line| {
        let is_named = |(index, sheet): &(usize, &FoundSheet)| {
            let name = text::path(&sheet.path);
            line.is_empty() || number::parse(line) == Ok(*index) || name.eq_ignore_ascii_case(line)
        };
        let found = (1..).zip(sheets).find(is_named).ok_or_else(|| UnknownSheet(Quote::new(line)));
        Ok(found?.1.path.clone())
    })
}

/// The list gets another column after so many sheets, until it has the most.
const LIST_ROWS: usize = 4;
const LIST_COLUMNS: usize = 4;
const BUTTON_SIZE: (u16, u16) = (60, 3);

struct Sheets(Vec<String>);

impl Scene for Sheets {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, list] = layout::titled(layout::under_flags(area));
        let columns = self.0.len().div_ceil(LIST_ROWS).min(LIST_COLUMNS);
        let boxes = layout::grid(list, self.0.len(), columns, BUTTON_SIZE);
        frame.backdrop();
        frame.headline(title, "Run a stall", GOLD);
        for ((area, label), number) in boxes.into_iter().zip(&self.0).zip(1_usize..) {
            // The first is what Enter takes.
            let button = if number == 1 { Button::main } else { Button::other };
            frame.button(area, &button(label, &number.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::sheet::{Purpose, Sheet};

    #[test]
    fn the_starter_has_a_byte_order_mark_and_a_consolation_prize_and_needs_no_notice() {
        let sheet: Sheet = STARTER.strip_prefix('\u{feff}').unwrap().parse().unwrap();
        assert!(sheet.rows.iter().any(|row| row.purpose == Purpose::Consolation));
        assert_eq!(sheet.notices, [""; 0]);
    }

    #[test]
    fn each_sheet_is_a_button() {
        let sheets =
            Sheets(vec!["1 fair.csv (383 visitors so far)".to_owned(), "2 spring.csv".to_owned()]);
        crate::console::testing::assert_scene("sheets", &sheets, &[], "");
    }
}
