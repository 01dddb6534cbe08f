//! The score file as CSV, safe to open in a spreadsheet or to print.

use std::io::{self, Write};

use super::day::Period;
use super::file::{ScoreFile, ScoreFileError};
use super::reader::{ReadPosition, Reader, Warn};
use crate::console::Stop;
use crate::text;

const COLUMNS: [&str; 6] = ["time", "game", "name", "points", "prizes", "finished"];

/// Taken apart, so that a closed pipe is still known for one.
fn writing(error: csv::Error) -> Stop {
    Stop::writing(match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })
}

/// A header and a row for each round. A missing file has no rounds.
pub fn write_csv<E: From<ScoreFileError> + From<Stop>>(
    file: &ScoreFile,
    period: &Period,
    output: &mut dyn Write,
    warn: Warn,
) -> Result<(), E> {
    let reader = (!file.is_missing()).then(|| Reader::open(file, ReadPosition::default()));
    let mut reader = reader.transpose()?;
    let mut rows = csv::Writer::from_writer(output);
    rows.write_record(COLUMNS).map_err(writing)?;
    while let Some(reader) = &mut reader
        && let Some((time, result)) = reader.next_round(period, warn)?
    {
        rows.write_record([
            &time.written,
            result.game.word(),
            &as_text(&result.name),
            &result.points.to_string(),
            &as_text(&result.prizes.join("; ")),
            &result.finished.to_string(),
        ])
        .map_err(writing)?;
    }
    Ok(rows.flush().map_err(Stop::writing)?)
}

/// Puts an apostrophe before what a spreadsheet would run as a formula or read as a value.
fn as_text(cell: &str) -> String {
    let cell = text::printable(cell);
    let trimmed = cell.trim();
    let is_formula = trimmed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number_or_date = trimmed.contains(char::is_numeric)
        && !trimmed.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    let guard = if is_formula || is_number_or_date || text::is_one_of(trimmed, &["true", "false"]) {
        "'"
    } else {
        ""
    };
    format!("{guard}{cell}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_and_values_stay_text() {
        for name in [
            "=1+1", " =A1", "+cmd", "-x", "@SUM(A1)", "＝1", "007", "3/4", "1e5", "TRUE",
        ] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
    }

    #[test]
    fn ordinary_names_are_left_alone() {
        for name in ["Asha", "2Pac", "Mary-Ann", "漢字", "O'Neil", ""] {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("\t=1\x1b"), r"\t=1\u{1b}");
    }
}
