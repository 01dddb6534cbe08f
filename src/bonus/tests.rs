//! Brute force checks the classic DP, the classic DP checks the linear solver, and every order is
//! replayed.

use proptest::collection::vec;
use proptest::prelude::{Strategy as _, prop_assert_eq, proptest};
use proptest::sample::select;

use super::*;
use crate::prize::BonusValue::{Ten, Thirty, Twenty};
use crate::testing::seeded;

const VALUES: [BonusValue; 3] = [Ten, Twenty, Thirty];

fn with_ends(row: &[BonusValue]) -> Vec<Points> {
    [1].into_iter().chain(row.iter().map(|value| value.points())).chain([1]).collect()
}

fn brute_force(values: &[Points]) -> Points {
    let totals = (1..values.len() - 1).map(|index| {
        let rest = [&values[..index], &values[index + 1..]].concat();
        values[index - 1] * values[index] * values[index + 1] + brute_force(&rest)
    });
    totals.max().unwrap_or(0)
}

/// The strategy's maximum, once its order has played every prize once and scored just that.
fn replayed(row: &[BonusValue], strategy: &Strategy) -> Points {
    let values = with_ends(row);
    let mut neighbours: Vec<Option<(usize, usize)>> =
        (0..values.len()).map(|index| Some((index.saturating_sub(1), index + 1))).collect();
    let mut total = 0;
    for index in strategy.order().map(|index| index + 1) {
        let (left, right) = neighbours[index].take().expect("a prize is played once");
        total += values[left] * values[index] * values[right];
        neighbours[left].as_mut().unwrap().1 = right;
        neighbours[right].as_mut().unwrap().0 = left;
    }
    assert_eq!(strategy.order().len(), row.len());
    assert_eq!(total, strategy.maximum());
    total
}

fn interval_dp(row: &[BonusValue]) -> Points {
    replayed(row, &solve_short(row.iter().copied()))
}

fn linear(row: &[BonusValue]) -> Points {
    replayed(row, &linear::solve(row.to_vec()))
}

#[test]
fn the_rows_that_defeat_greedy_orders_are_solved() {
    assert_eq!(interval_dp(&[Thirty, Twenty, Ten]), 6_330);
    assert_eq!(interval_dp(&[Thirty, Twenty, Ten, Thirty]), 24_930);
}

#[test]
fn the_solvers_agree_on_every_row_of_up_to_nine() {
    for length in 0..=9 {
        for number in 0..3_usize.pow(length) {
            let row: Vec<BonusValue> =
                (0..length).map(|digit| VALUES[number / 3_usize.pow(digit) % 3]).collect();
            assert_eq!(linear(&row), interval_dp(&row), "{row:?}");
        }
    }
}

#[test]
fn ties_are_broken_as_they_were_released() {
    let order = |length: usize| solve(vec![Ten; length]).unwrap().order().collect::<Vec<_>>();
    assert_eq!(order(4), [2, 1, 3, 0]);
    assert_eq!(order(17), (1..16).chain([0, 16]).collect::<Vec<_>>());
}

#[test]
fn a_million_sorted_or_equal_prizes_need_no_deep_stack() {
    let rising: Vec<BonusValue> = VALUES.iter().flat_map(|&value| vec![value; 333_334]).collect();
    let falling: Vec<BonusValue> = rising.iter().rev().copied().collect();
    assert_eq!(linear(&rising), linear(&falling));
    assert_eq!(linear(&vec![Thirty; 1_000_000]), 999_998 * 27_000 + 900 + 30);
}

#[test]
fn an_endless_row_is_refused() {
    assert_eq!(solve(iter::repeat(Ten)), Err(RowTooLong));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_classic_dp_equals_brute_force(row in vec(select(&VALUES), 0..=7)) {
        prop_assert_eq!(interval_dp(&row), brute_force(&with_ends(&row)));
    }

    #[test]
    fn the_entry_point_is_exact_on_both_sides_of_its_threshold(row in vec(select(&VALUES), 10..40)) {
        prop_assert_eq!(replayed(&row, &solve(row.clone()).unwrap()), interval_dp(&row));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_solvers_agree_on_random_rows(row in vec(select(&VALUES), 200..300)) {
        prop_assert_eq!(linear(&row), interval_dp(&row));
    }

    #[test]
    fn the_solvers_agree_on_long_runs(
        row in vec((select(&VALUES), 1..40_usize), 8..16)
            .prop_map(|runs| runs.into_iter().flat_map(|(value, length)| vec![value; length]).collect::<Vec<_>>()),
    ) {
        prop_assert_eq!(linear(&row), interval_dp(&row));
    }
}
