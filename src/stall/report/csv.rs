//! CSV that is safe to open in a spreadsheet or to print.

use crate::text::{self, number};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// What may follow a digit in a time or a date.
const AFTER_DIGIT: [&str; 9] = ["am", "pm", "a", "p", "t", "z", "年", "月", "日"];
const ORDINALS: [&str; 4] = ["st", "nd", "rd", "th"];
const CONSTANTS: [&str; 9] =
    ["true", "false", "#n/a", "#ref!", "#name?", "#value!", "#div/0!", "#num!", "#null!"];

/// Writes one line of CSV. Any cell that holds users' text must have been through [`text()`].
/// Some spreadsheets split at semicolons and tabs too, which the `csv` crate does not quote.
pub fn row(cells: &[&str]) -> String {
    let quoted = |cell: &&str| match cell {
        _ if cell.contains([',', ';', '\t', '"']) => format!("\"{}\"", cell.replace('"', "\"\"")),
        plain => (*plain).to_owned(),
    };
    cells.iter().map(quoted).collect::<Vec<String>>().join(",") + "\n"
}

/// Puts an apostrophe before what a spreadsheet would run as a formula or read as a value. Some
/// split at semicolons whatever the quotes say, so each part between those is guarded.
pub fn text(cell: &str) -> String {
    let cell = text::printable(cell);
    let guarded = cell.split(';').enumerate().map(|(index, part)| {
        let is_active = is_active(part) || (index == 0 && is_active(&cell));
        format!("{}{part}", if is_active { "'" } else { "" })
    });
    guarded.collect::<Vec<String>>().join(";")
}

fn is_active(part: &str) -> bool {
    let part = part.trim_matches(|c: char| c == '"' || c.is_whitespace());
    part.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text::is_one_of(part, &CONSTANTS)
        || (part.contains(char::is_numeric)
            && is_number_or_date(&number::in_ascii(part).to_lowercase()))
}

/// Whether every word among the digits could be part of a number, a date or a time.
fn is_number_or_date(text: &str) -> bool {
    let is_month =
        |word: &str| word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word));
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let has_month = words().any(is_month);
    let starts_with_word = text.starts_with(char::is_alphabetic);
    words().enumerate().all(|(index, word)| {
        let follows_digit = index > 0 || !starts_with_word;
        word.chars().all(|c| c == 'e')
            || is_month(word)
            || (follows_digit
                && (AFTER_DIGIT.contains(&word) || (has_month && ORDINALS.contains(&word))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_quoted_if_any_spreadsheet_would_split_it() {
        assert_eq!(
            row(&["Ball; Pen", "a\tb", "Pen, red", "12\"", "", "Kite"]),
            "\"Ball; Pen\",\"a\tb\",\"Pen, red\",\"12\"\"\",,Kite\n"
        );
    }

    #[test]
    fn formulas_and_values_stay_text() {
        for name in [
            "=1+1",
            " =A1",
            "+cmd",
            "-x",
            "@SUM(A1)",
            "＝1",
            "007",
            "3/4",
            "1e5",
            "TRUE",
            "#N/A",
            "May 5",
            "Jan-25",
            "5 PM",
            "5 March 2026",
            "Sept 3rd",
            "2026-01-01T10:00:00",
            "10:30am",
        ] {
            assert_eq!(text(name), format!("'{name}"));
        }
    }

    #[test]
    fn ordinary_names_are_left_alone() {
        for name in [
            "Asha",
            "2Pac",
            "Mary-Ann",
            "漢字",
            "O'Neil",
            "",
            "May",
            "April Rain 5",
            "A1",
            "T2",
            "R2D2",
            "Player1",
            "dog; cat",
            "Bo;Jo",
        ] {
            assert_eq!(text(name), name);
        }
        assert_eq!(text("\t=1\x1b"), r"\t=1\u{1b}");
    }

    #[test]
    fn a_part_after_a_semicolon_stays_text_too() {
        assert_eq!(
            ["Bo;=1+1;", "dog; =A1; May 5", "a;\"@x\""].map(text),
            ["Bo;'=1+1;", "dog;' =A1;' May 5", "a;'\"@x\""]
        );
    }
}
