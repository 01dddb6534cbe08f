//! A board as text: written with spaces, read with spaces or as a spreadsheet exports it.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use super::board::{BalloonBoard, HIDDEN_PRIZES, Layout};
use super::catalogue::{CATALOGUE, Catalogue};
use super::coordinate::{self, Coordinate};
use super::prize_names::{self, PrizeNameParser, UnknownPrize};
use crate::prize::Prize;
use crate::text;
use crate::text::line_file::{self, LineError, LineNumber};

const SIDE: usize = coordinate::SIDE as usize;
const EMPTY: &str = ".";

type Cell = Option<&'static dyn Prize>;

/// Why some text is not a [`BalloonBoard`]. It names the line and the cause.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct BoardError(LineError<Cause>);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum Cause {
    #[error("{0}, or \".\" for none")]
    Unknown(#[from] UnknownPrize),
    #[error("a row needs 10 cells, but this one has {0}")]
    Cells(usize),
    #[error("a board needs 10 rows, but this one has {0}")]
    Rows(usize),
    #[error("a board must hide exactly 50 prizes, but this one hides {0}")]
    Prizes(usize),
    #[error("a board needs each of the nine prizes, but this one has no {0}")]
    Missing(&'static str),
}

struct Row {
    line: LineNumber,
    cells: [Cell; SIDE],
    /// Nothing but delimiters: either ten empty balloons or a spreadsheet's blank line.
    bare: bool,
}

impl FromStr for BalloonBoard {
    type Err = BoardError;

    /// Reads a board file, which is what `to_string` writes.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = read_rows(text, Catalogue::standard().names()).map_err(BoardError)?;
        // A fault of the whole board is reported where it shows: at the surplus row, or the last.
        let line = rows.get(SIDE).or(rows.last()).map_or(1, |row| row.line);
        let layout = lay_out(&rows).map_err(|cause| BoardError(LineError { line, cause }))?;
        Ok(Self::from_layout(&layout))
    }
}

impl Display for BalloonBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in Coordinate::rows() {
            let cells: Vec<String> = row
                .map(|at| {
                    format!(
                        "{:8}",
                        self.prize_at(at)
                            .map_or(EMPTY.to_owned(), prize_names::as_one_word)
                    )
                })
                .collect();
            writeln!(f, "{}", cells.join(" ").trim_end())?;
        }
        Ok(())
    }
}

fn read_rows(text: &str, names: &PrizeNameParser) -> Result<Vec<Row>, LineError<Cause>> {
    let mut rows = Vec::new();
    for (line, content) in line_file::lines(text) {
        let bare = content
            .chars()
            .all(|c| c.is_whitespace() || ",;\"".contains(c));
        // Excel may announce its delimiter above the first row.
        if text::is_one_of(unquoted(content), &["sep=,", "sep=;", "sep="]) {
            continue;
        }
        match read_cells(content, names) {
            Ok(cells) => rows.push(Row { line, cells, bare }),
            Err(_) if bare => {}
            Err(cause) => return Err(LineError { line, cause }),
        }
    }

    if rows.iter().filter(|row| !row.bare).count() >= SIDE {
        rows.retain(|row| !row.bare);
    }
    while rows.len() > SIDE && rows.pop_if(|row| row.bare).is_some() {}
    Ok(rows)
}

fn read_cells(row: &str, names: &PrizeNameParser) -> Result<[Cell; SIDE], Cause> {
    let cells = if row.contains([',', ';']) {
        delimited_cells(row, &[',', ';'], names)?
    } else if row.matches('\t').count() >= SIDE - 1 {
        // Ten cells spelled out leave no room for empty ones, however many tabs align them.
        match spaced_cells(row, names) {
            Ok(cells) if cells.len() == SIDE => cells,
            _ => delimited_cells(row, &['\t'], names)?,
        }
    } else {
        spaced_cells(row, names)?
    };
    cells
        .try_into()
        .map_err(|cells: Vec<Cell>| Cause::Cells(cells.len()))
}

fn spaced_cells(row: &str, names: &PrizeNameParser) -> Result<Vec<Cell>, UnknownPrize> {
    let words: Vec<&str> = text::values(row).map(unquoted).collect();
    let mut cells = Vec::new();
    for between_empties in words.split(|&word| word == EMPTY || word.is_empty()) {
        for prize in names.each(&between_empties.join(" ")) {
            cells.push(Some(prize?));
        }
        cells.push(None);
    }
    cells.pop();
    Ok(cells)
}

fn delimited_cells(
    row: &str,
    delimiters: &[char],
    names: &PrizeNameParser,
) -> Result<Vec<Cell>, UnknownPrize> {
    let mut fields: Vec<&str> = row.split(delimiters).map(unquoted).collect();
    // A sheet that is wider than the board pads its rows.
    while fields.len() > SIDE && fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
        .into_iter()
        .map(|field| match field {
            "" | EMPTY => Ok(None),
            _ => names.only(field).map(Some),
        })
        .collect()
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(|c: char| c == '"' || c.is_whitespace())
}

fn lay_out(rows: &[Row]) -> Result<Layout, Cause> {
    let cells: Vec<Cell> = rows.iter().flat_map(|row| row.cells).collect();
    let layout: Layout = cells.try_into().map_err(|_| Cause::Rows(rows.len()))?;
    let hidden = layout.iter().flatten().count();
    if hidden != HIDDEN_PRIZES {
        return Err(Cause::Prizes(hidden));
    }
    match CATALOGUE
        .iter()
        .find(|&&prize| !layout.contains(&Some(prize)))
    {
        Some(missing) => Err(Cause::Missing(missing.name())),
        None => Ok(layout),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    /// Five full rows and five empty ones, so that exports have rows of delimiters alone.
    fn rows() -> Vec<Vec<&'static str>> {
        let full: Vec<&str> = CATALOGUE
            .iter()
            .map(|prize| prize.name())
            .chain(["dog"])
            .collect();
        (0..10)
            .map(|row| {
                if row % 2 == 0 {
                    vec![EMPTY; 10]
                } else {
                    full.clone()
                }
            })
            .collect()
    }

    fn written(delimiter: &str, line_end: &str, cell: impl Fn(&str) -> String) -> String {
        let line = |row: &Vec<&str>| {
            row.iter()
                .map(|name| cell(name))
                .collect::<Vec<_>>()
                .join(delimiter)
        };
        rows().iter().map(|row| line(row) + line_end).collect()
    }

    fn plain() -> String {
        written(" ", "\n", str::to_owned)
    }

    #[test]
    fn exports_give_the_same_board() {
        let emptied = |name: &str| name.replace(EMPTY, "");
        let quoted = |name: &str| format!("\"{}\"", emptied(name).replace("kitkat", "Kit Kat"));
        let exports = [
            written(",", "\r\n", emptied),
            written(";", "\r", quoted),
            written("\t", "\n", emptied),
            written("\t", "\n", quoted),
            written(", ", ",,\n", str::to_uppercase),
            written("\t\t", "\n", str::to_owned),
            written(" ", " # note\n\n", |name| {
                name.replace("fivestar", "five star")
            }),
            format!("sep=;\n{};;;;;;;;;\n", written(";", "\n", emptied)),
            format!(
                "\"# a, b\",,,\n,,,,,,,,,\n{}",
                written(",", "\n", str::to_owned)
            ),
        ];
        let expected: BalloonBoard = plain().parse().unwrap();
        for export in exports {
            assert_eq!(export.parse().as_ref(), Ok(&expected), "{export}");
        }
    }

    #[test]
    fn fewer_than_nine_tabs_are_only_spaces() {
        let aligned = plain().replace("dog cat", "dog\t\tcat");
        assert_eq!(aligned.parse::<BalloonBoard>(), plain().parse());
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        let errors = [
            (
                plain().replacen("cat", "cow", 1),
                2,
                Cause::Unknown(Catalogue::standard().names().unknown("cow")),
            ),
            (plain().replacen("cat ", "", 1), 2, Cause::Cells(9)),
            (plain().replacen("cat", ".", 1), 10, Cause::Prizes(49)),
            (plain().replace("cat", "dog"), 10, Cause::Missing("cat")),
            (plain().repeat(2), 11, Cause::Rows(20)),
            (String::new(), 1, Cause::Rows(0)),
        ];
        for (text, line, cause) in errors {
            assert_eq!(
                text.parse::<BalloonBoard>(),
                Err(BoardError(LineError { line, cause }))
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_written_board_reads_back(seed: u64) {
            let board = BalloonBoard::from_seed(seed);
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }

        #[test]
        fn any_bytes_give_a_full_board_or_a_printable_error(bytes in damaged(plain().as_bytes())) {
            match String::from_utf8_lossy(&bytes).parse::<BalloonBoard>() {
                Ok(board) => prop_assert_eq!(board.to_string().matches(EMPTY).count(), 50),
                Err(error) => prop_assert!(!error.to_string().contains(text::is_control)),
            }
        }
    }
}
