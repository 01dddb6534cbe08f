//! A board as text: written with spaces, read with spaces or as a spreadsheet exports it.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use super::board::{BalloonBoard, HIDDEN_PRIZES, Layout};
use super::board_rows::{self, BoardProblem, BoardRow, EMPTY, SIDE};
use super::catalogue::{CATALOGUE, Catalogue};
use super::coordinate::Coordinate;
use super::prize_names;
use crate::prize::PrizePointer;
use crate::text::line_file::LineError;

/// The most different prizes on a board that the games play on.
pub const MOST_DIFFERENT: usize = 9;

/// Why some text is not a [`BalloonBoard`]. The message names the line and the cause.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct BoardError(LineError<BoardProblem>);

impl BalloonBoard {
    /// Reads a board file, and tells which of the catalogue's prizes it hides.
    pub(crate) fn read<P: PrizePointer>(
        text: &str,
        catalogue: &Catalogue<P>,
    ) -> Result<(Self, Catalogue<P>), BoardError> {
        let rows = board_rows::read(text, catalogue.names()).map_err(BoardError)?;
        // A fault of the whole board is reported where it shows: at the surplus row, or the last.
        let line = rows.get(SIDE).or(rows.last()).map_or(1, |row| row.line);
        lay_out(&rows, catalogue).map_err(|cause| BoardError(LineError { line, cause }))
    }
}

impl FromStr for BalloonBoard {
    type Err = BoardError;

    /// Reads a board file of the standard prizes, which is what `to_string` writes.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::read(text, &Catalogue::standard()).map(|(board, _)| board)
    }
}

impl Display for BalloonBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word =
            |at: Coordinate| self.prize_at(at).map_or(EMPTY.to_owned(), prize_names::as_one_word);
        let words: Vec<String> = Coordinate::all().map(word).collect();
        let longest = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
        for row in words.chunks(SIDE) {
            let cells: Vec<String> = row.iter().map(|word| format!("{word:longest$}")).collect();
            writeln!(f, "{}", cells.join(" ").trim_end())?;
        }
        Ok(())
    }
}

fn lay_out<P: PrizePointer>(
    rows: &[BoardRow],
    catalogue: &Catalogue<P>,
) -> Result<(BalloonBoard, Catalogue<P>), BoardProblem> {
    let cells = rows.iter().flat_map(|row| row.cells);
    let cells: Vec<_> = cells.map(|cell| cell.map(|index| &*catalogue.prizes()[index])).collect();
    let layout: Layout = cells.try_into().map_err(|_| BoardProblem::Rows(rows.len()))?;
    let prizes = layout.iter().flatten().count();
    if prizes != HIDDEN_PRIZES {
        return Err(BoardProblem::Prizes(prizes));
    }
    let (hidden, missing): (Vec<P>, Vec<P>) =
        catalogue.prizes().iter().cloned().partition(|prize| layout.contains(&Some(&**prize)));
    let is_standard = catalogue.prizes().iter().map(|prize| &**prize).eq(CATALOGUE);
    if let Some(missing) = missing.first().filter(|_| is_standard) {
        return Err(BoardProblem::Missing(missing.to_string()));
    }
    let different = hidden.len();
    let hidden = Catalogue::new(hidden).ok().filter(|_| different <= MOST_DIFFERENT);
    Ok((BalloonBoard::from_layout(&layout), hidden.ok_or(BoardProblem::Different(different))?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded, soft_toys};
    use crate::text;

    /// Five full rows and five empty ones, so that exports have rows of delimiters alone.
    fn rows() -> Vec<Vec<&'static str>> {
        let full: Vec<&str> = CATALOGUE.iter().map(|prize| prize.name()).chain(["dog"]).collect();
        (0..10).map(|row| if row % 2 == 0 { vec![EMPTY; 10] } else { full.clone() }).collect()
    }

    fn written(delimiter: &str, line_end: &str, cell: impl Fn(&str) -> String) -> String {
        let line =
            |row: &Vec<&str>| row.iter().map(|name| cell(name)).collect::<Vec<_>>().join(delimiter);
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
            written(",\t", "\n", emptied),
            written(" ", "\n", quoted),
            written("\t", "\n", |name| name.replace(EMPTY, "\" \"")),
            written(" ", " # note\n\n", |name| name.replace("fivestar", "five star")),
            format!("sep=;\n{};;;;;;;;;\n", written(";", "\n", emptied)),
            format!("\"# a, b\",,,\n,,,,,,,,,\n{}", written(",", "\n", str::to_owned)),
        ];
        let expected: BalloonBoard = plain().parse().unwrap();
        for export in exports {
            assert_eq!(export.parse().as_ref(), Ok(&expected), "{export}");
        }
    }

    #[test]
    fn a_title_a_header_and_row_numbers_make_no_difference() {
        let emptied = |name: &str| name.replace(EMPTY, "");
        let numbered = |text: String, first: usize, delimiter: &str| -> String {
            let rows = (first..).zip(text.lines());
            rows.map(|(number, row)| format!("{number}{delimiter}{row}\n"))
                .collect::<Vec<_>>()
                .concat()
        };
        let (header, commas) = ("0,1,2,3,4,5,6,7,8,9\n", written(",", "\n", emptied));
        let exports = [
            format!("Dog Day Fair 2026\n{}", plain()),
            format!("2026 board,,,,,,,,,\n,,,,,,,,,\n{commas}"),
            format!("{header}{commas},,,,,,,,,\n").replacen(",,,,,,,,,\n", ".,,,,,,,,,\n", 1),
            format!("Fair\n,,,,,,,,,,\nrow,{header}{}", numbered(commas.clone(), 0, ",")),
            format!(
                ",{header}{}",
                commas.lines().map(|row| format!(",{row}\n")).collect::<Vec<_>>().concat()
            ),
            format!("  1 2 3 4 5 6 7 8 9 10\n{}", numbered(plain(), 1, "  ")),
            numbered(written("\t", "\n", emptied), 0, "\t"),
        ];
        for export in exports {
            assert_eq!(export.parse::<BalloonBoard>(), plain().parse(), "{export}");
        }
        for (export, message) in [
            (
                numbered(plain(), 0, " ").replace("3 ", "4 "),
                "line 4: the rows must be numbered from 0 to 9 in order, or not at all",
            ),
            (
                format!("Fair\n{commas},,,,,,,,,\n"),
                "line 2: this blank row could be a gap or ten empty balloons; remove it, or write \".\" in its cells",
            ),
            (plain().replacen(". . . . . .", "a b c d e f", 1), "line 1: \"a\" is not a prize"),
        ] {
            let error = export.parse::<BalloonBoard>().unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn a_board_of_any_prizes_reads_back_if_it_hides_five_to_nine() {
        let names =
            ["Dog", "Tag", "Dog Tag", "7 Up", "#1; \"Best\"", "Pen, Blue", "熊", "a", "b", "c"];
        let prizes = soft_toys(&names);
        let all = Catalogue::new(prizes.clone()).unwrap();
        for seed in 0..20 {
            let board = Catalogue::new(prizes[..7].to_vec()).unwrap().deal(seed);
            let (read, hidden) = BalloonBoard::read(&board.to_string(), &all).unwrap();
            assert_eq!((read, hidden.prizes()), (board, &prizes[..7]));
        }
        assert_eq!(
            BalloonBoard::read(&all.deal(0).to_string(), &all).unwrap_err().to_string(),
            "line 10: a board must hide 5 to 9 different prizes, but this one hides 10"
        );
    }

    #[test]
    fn tabs_in_a_full_row_are_only_spaces() {
        let aligned = plain().replace("dog cat", "dog\t\tcat");
        assert_eq!(aligned.parse::<BalloonBoard>(), plain().parse());
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        let errors = [
            (
                plain().replacen("cat", "cow", 1),
                2,
                BoardProblem::Unknown(Catalogue::standard().names().unknown("cow")),
            ),
            (plain().replacen("cat ", "", 1), 2, BoardProblem::Cells(9)),
            (plain().replacen("dog cat", "\tcat", 1), 2, BoardProblem::Cells(9)),
            (
                written(",", "\n", str::to_owned).replacen("dog,cat", "\tcat", 1),
                2,
                BoardProblem::Cells(9),
            ),
            (plain().replacen("cat", ".", 1), 10, BoardProblem::Prizes(49)),
            (plain().replace("cat", "dog"), 10, BoardProblem::Missing("cat".to_owned())),
            (plain().repeat(2), 11, BoardProblem::Rows(20)),
            (String::new(), 1, BoardProblem::Rows(0)),
        ];
        for (text, line, cause) in errors {
            assert_eq!(text.parse::<BalloonBoard>(), Err(BoardError(LineError { line, cause })));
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
