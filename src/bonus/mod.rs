//! The best order in which to play a row of prizes.
//!
//! Playing a prize scores left × itself × right, where a missing neighbour counts 1, and takes it
//! out of the row. [`solve`] finds the highest total, exactly, in time linear in the row's length.

mod interval_dp;
mod linear;
mod strategy;
#[cfg(test)]
mod tests;

use std::iter;

use thiserror::Error;

use crate::prize::{BonusValue, Points};
pub use strategy::Strategy;

/// The most prizes that [`solve`] takes.
pub const LONGEST_ROW: usize = 20_000_000;

/// What a missing neighbour counts.
pub(crate) const NO_NEIGHBOUR: Points = 1;

/// The longest row that goes to the classic DP, as every round of the game does. The two solvers
/// break ties differently, so moving this would change printed strategies.
const LONGEST_SHORT_ROW: usize = 16;

/// A row of more than [`LONGEST_ROW`] prizes.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the row is over the limit of 20 million prizes")]
#[non_exhaustive]
pub struct RowTooLong;

/// The highest total for a row, and an order that reaches it: the same order every time.
///
/// ```
/// use carnival::prize::BonusValue::{Ten, Thirty, Twenty};
///
/// let strategy = carnival::bonus::solve([Thirty, Twenty, Ten])?;
/// assert_eq!(strategy.maximum(), 6330);
/// assert_eq!(strategy.order().collect::<Vec<_>>(), [1, 2, 0]);
/// # Ok::<(), carnival::bonus::RowTooLong>(())
/// ```
///
/// # Errors
///
/// Fails if the row has more than [`LONGEST_ROW`] prizes.
pub fn solve(row: impl IntoIterator<Item = BonusValue>) -> Result<Strategy, RowTooLong> {
    let row: Vec<BonusValue> = row.into_iter().take(LONGEST_ROW + 1).collect();
    match row.len() {
        ..=LONGEST_SHORT_ROW => Ok(solve_short(row)),
        length if length <= LONGEST_ROW => Ok(linear::solve(row)),
        _ => Err(RowTooLong),
    }
}

/// [`solve`] for a row known to be short, such as a round's ten prizes at most.
pub(crate) fn solve_short(row: impl IntoIterator<Item = BonusValue>) -> Strategy {
    let end = || iter::once(NO_NEIGHBOUR);
    let values: Vec<Points> =
        end().chain(row.into_iter().map(BonusValue::points)).chain(end()).collect();
    let (maximum, order) = interval_dp::solve(&values);
    Strategy { maximum, order: order.into_iter().map(strategy::compact).collect() }
}
