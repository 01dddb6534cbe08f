//! Where a balloon is on the board.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use crate::text::{self, Quote, number};

/// The number of rows, and of columns.
pub const SIDE: u8 = 10;

pub const BALLOONS: usize = SIDE as usize * SIDE as usize;

/// A row and a column, both from 0 to 9.
///
/// ```
/// use carnival::balloon::Coordinate;
///
/// assert_eq!("(3, 4)".parse().ok(), Coordinate::new(3, 4));
/// assert_eq!(Coordinate::new(3, 10), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coordinate {
    row: u8,
    column: u8,
}

/// Why some text is not a [`Coordinate`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoordinateError {
    /// The text is not two whole numbers.
    #[error("{0} is not a coordinate; type a row and a column, like 3 4")]
    Malformed(Quote),
    /// One of the numbers is not from 0 to 9.
    #[error("{0} is off the board; type two numbers from 0 to 9")]
    OffBoard(Quote),
}

impl Coordinate {
    /// The coordinate, if it is on the board.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < SIDE && column < SIDE).then_some(Self { row, column })
    }

    /// The row, counted from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, counted from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// Every coordinate, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| Self { row, column }))
    }

    /// The balloon's index when the board is read row by row.
    pub(crate) fn index(self) -> usize {
        usize::from(self.row * SIDE + self.column)
    }

    /// The coordinate as `(3, 4)`, which reads better than `3 4` inside a sentence.
    pub(crate) fn in_brackets(self) -> String {
        format!("({}, {})", self.row, self.column)
    }
}

impl FromStr for Coordinate {
    type Err = CoordinateError;

    fn from_str(typed: &str) -> Result<Self, CoordinateError> {
        let typed = typed.trim();
        let malformed = || CoordinateError::Malformed(Quote::new(typed));
        let plain = number::in_ascii(typed);
        let unbracketed = plain.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let values: Vec<&str> = text::values(unbracketed.unwrap_or(&plain)).take(3).collect();
        let [row, column] = values[..] else {
            return Err(malformed());
        };
        let small = |value: &str| match value.parse::<i64>() {
            Ok(number) => Ok(u8::try_from(number).ok()),
            Err(error) if number::is_overflow(&error) => Ok(None),
            Err(_) => Err(malformed()),
        };
        small(row)?
            .zip(small(column)?)
            .and_then(|(row, column)| Self::new(row, column))
            .ok_or_else(|| CoordinateError::OffBoard(Quote::new(typed)))
    }
}

impl Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_ways_to_write_a_pair_are_taken_as_meant() {
        for typed in [
            "3 4",
            "3,4",
            "(3, 4)",
            " ( 3 4 ) ",
            "+3\t+4",
            "03\u{a0}04",
            "３ ４",
            "٣،٤",
            "（３，４）",
        ] {
            assert_eq!(typed.parse(), Ok(Coordinate { row: 3, column: 4 }), "{typed:?}");
        }
    }

    #[test]
    fn anything_but_two_numbers_is_malformed() {
        for typed in ["", "34", "3 4 5", "a b", "3.0 4", "(3, 4", "99 x"] {
            assert_eq!(
                typed.parse::<Coordinate>(),
                Err(CoordinateError::Malformed(Quote::new(typed)))
            );
        }
    }

    #[test]
    fn numbers_of_any_size_can_be_off_the_board() {
        for typed in ["10 0", "0 10", "-1 3", "\u{2212}1 3", "256 0", "1 99999999999999999999"] {
            assert_eq!(
                typed.parse::<Coordinate>(),
                Err(CoordinateError::OffBoard(Quote::new(typed)))
            );
        }
    }
}
