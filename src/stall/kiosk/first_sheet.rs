//! Finding the prize sheet for a stall that is started from the menu.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use thiserror::Error;

use crate::console::{Blank, Console, Prompt, Stop};
use crate::picture::palette::GOLD;
use crate::picture::{Button, Frame, Rect, Scene, layout};
use crate::stall::export;
use crate::stall::sheet::SheetFile;
use crate::text::{self, Quote, decode, number};

const STARTER: &str = include_str!("../sheet/starter.csv");

#[derive(Debug, Error)]
#[error("{0} is not one of these sheets; type its number or its name")]
struct UnknownSheet(Quote);

/// The prize sheets in the current folder, by name.
pub fn find() -> Vec<PathBuf> {
    let names = fs::read_dir(".")
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| PathBuf::from(entry.file_name()));
    let is_csv = |path: &Path| {
        path.is_file()
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
    };
    let is_sheet = |path: &Path| {
        decode::read_limited(path).is_ok_and(|bytes| {
            export::is_sheet(path, &bytes)
                || (export::export_header(&bytes).is_none() && SheetFile::open(Some(path)).is_ok())
        })
    };
    let mut sheets: Vec<PathBuf> = names.filter(|path| is_csv(path) && is_sheet(path)).collect();
    sheets.sort();
    sheets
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
pub fn choose(console: &mut Console, sheets: &[PathBuf]) -> Result<PathBuf, Stop> {
    let names: Vec<String> = sheets.iter().map(|path| text::path(path)).collect();
    let numbered: Vec<String> =
        (1..).zip(&names).map(|(number, name)| format!("{number} {name}")).collect();
    let prompt = Prompt::new("a prize sheet")
        .question("Choose a prize sheet")
        .hint(format!("Type its number: {}", numbered.join(", ")))
        .blank(Blank::Taken);
    console.show(Sheets(numbered));
    console.ask(&prompt, |line| {
        let is_named = |(index, name): (usize, &String)| {
            line.is_empty() || number::parse(line) == Ok(index) || name.eq_ignore_ascii_case(line)
        };
        let index = (1..).zip(&names).position(is_named);
        Ok(sheets[index.ok_or_else(|| UnknownSheet(Quote::new(line)))?].clone())
    })
}

/// The list gets another column after so many sheets, until it has the most.
const LIST_ROWS: usize = 4;
const LIST_COLUMNS: usize = 4;
const BUTTON_SIZE: (u16, u16) = (40, 3);

struct Sheets(Vec<String>);

impl Scene for Sheets {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [title, list] = layout::titled(layout::under_flags(area));
        let columns = self.0.len().div_ceil(LIST_ROWS).min(LIST_COLUMNS);
        let boxes = layout::grid(list, self.0.len(), columns, BUTTON_SIZE);
        frame.backdrop();
        frame.headline(title, "Run a stall", GOLD);
        for ((area, label), number) in boxes.into_iter().zip(&self.0).zip(1_usize..) {
            frame.button(area, &Button::main(label, &number.to_string()));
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
        let sheets = Sheets(vec!["1 fair.csv".to_owned(), "2 spring.csv".to_owned()]);
        crate::console::testing::assert_scene("sheets", &sheets, &[], "");
    }
}
