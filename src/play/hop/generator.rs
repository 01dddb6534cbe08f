//! Where hops land and what is asked: the script while it lasts, then chance.
//!
//! The order and number of the generator's draws make the game of a seed, so they must not change.

use std::ops::RangeInclusive;

use super::question::LETTERS;
use super::script::Script;
use crate::hop::{Calculator, CalculatorError, Landing, Operand, TILES, Tile};
use crate::rng::SeededRng;

/// The letters of a question leave out `l` and `I`, which look alike.
const ALPHABET: &[u8] = b"abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The divisors and the quotients of the times tables.
const DIVISORS: RangeInclusive<i64> = 2..=12;
const QUOTIENTS: RangeInclusive<i64> = 1..=12;

#[derive(Debug)]
pub struct Generator {
    pub script: Script,
    pub rng: SeededRng,
}

impl Generator {
    pub fn landing(&mut self) -> Landing {
        self.script.landings.pop_front().unwrap_or_else(|| {
            let distance = self.rng.index(usize::from(TILES) + 1);
            Tile::all().nth(distance).map_or(Landing::Puddle, Landing::Tile)
        })
    }

    /// Whether the next easy division is in the times tables, which a script's pair need not be.
    pub fn is_next_division_in_tables(&self) -> bool {
        let is_in_tables = |&(dividend, divisor): &(i64, i64)| {
            DIVISORS.contains(&divisor) && QUOTIENTS.into_iter().any(|it| it * divisor == dividend)
        };
        self.script.integers.front().is_none_or(is_in_tables)
    }

    /// The next division. An easy one is exact, and comes from the times tables.
    pub fn division(&mut self, is_easy: bool) -> Calculator<i64> {
        first_with_an_answer(|| {
            let scripted = self.script.integers.pop_front();
            let (dividend, divisor) = scripted.unwrap_or_else(|| {
                if is_easy {
                    times_table_pair(&mut self.rng)
                } else if self.rng.one_in(10) {
                    // Half of all wild pairs have the answer 0, so they have to stay rare.
                    (wild(&mut self.rng), wild(&mut self.rng))
                } else {
                    friendly_pair(&mut self.rng)
                }
            });
            Calculator::new(dividend, divisor)
        })
    }

    pub fn concatenation(&mut self) -> Calculator<String> {
        first_with_an_answer(|| {
            let scripted = self.script.strings.pop_front();
            let (left, right) =
                scripted.unwrap_or_else(|| (letters(&mut self.rng), letters(&mut self.rng)));
            Calculator::new(left, right)
        })
    }
}

/// Draws again for as long as the calculator refuses the question.
fn first_with_an_answer<T: Operand>(
    mut draw: impl FnMut() -> Result<Calculator<T>, CalculatorError>,
) -> Calculator<T> {
    loop {
        if let Ok(calculator) = draw() {
            return calculator;
        }
    }
}

fn times_table_pair(rng: &mut SeededRng) -> (i64, i64) {
    let divisor = rng.within(DIVISORS);
    (divisor * rng.within(QUOTIENTS), divisor)
}

/// Builds a division from its answer, so that no answer is much likelier than another.
fn friendly_pair(rng: &mut SeededRng) -> (i64, i64) {
    let divisor = rng.within(2..=20);
    let dividend = divisor * rng.within(2..=50) + rng.within(0..=divisor - 1);
    let mut signed = |number: i64| if rng.one_in(8) { -number } else { number };
    (signed(dividend), signed(divisor))
}

/// Draws any `i32`, with short numbers as likely as long ones.
fn wild(rng: &mut SeededRng) -> i64 {
    rng.within(i32::MIN.into()..=i32::MAX.into()) >> rng.within(0..=31)
}

fn letters(rng: &mut SeededRng) -> String {
    loop {
        let letters: String =
            (0..LETTERS).map(|_| char::from(ALPHABET[rng.index(ALPHABET.len())])).collect();
        if letters.contains(char::is_lowercase) && letters.contains(char::is_uppercase) {
            return letters;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::iter::repeat_with;

    use super::*;

    fn generator(script: &str) -> Generator {
        Generator { script: script.parse().unwrap(), rng: SeededRng::new(1) }
    }

    fn counts<T: Ord>(draws: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
        let mut counts = BTreeMap::new();
        for draw in draws {
            *counts.entry(draw).or_default() += 1;
        }
        counts
    }

    /// 20,000 divisions, after checking that no fixed answer wins more than one in ten.
    fn divisions(is_easy: bool) -> Vec<(i64, i64)> {
        let mut generator = generator("");
        let asked: Vec<Calculator<i64>> =
            repeat_with(|| generator.division(is_easy)).take(20_000).collect();
        let answers = counts(asked.iter().map(Calculator::result));
        assert!(answers.values().all(|&wins| wins <= 2_000), "{answers:?}");
        asked.iter().map(Calculator::operands).map(|(&left, &right)| (left, right)).collect()
    }

    #[test]
    fn the_21_landings_are_equally_likely() {
        let mut generator = generator("");
        let landings = counts(repeat_with(|| generator.landing()).take(42_000));
        assert_eq!(landings.len(), 21);
        assert!(landings.values().all(|count| count.abs_diff(2_000) < 180), "{landings:?}");
    }

    #[test]
    fn three_divisions_in_four_are_small() {
        let pairs = divisions(false);
        let small = pairs.iter().filter(|(left, right)| left.abs() < 10_000 && right.abs() < 100);
        assert!(small.count() >= 15_000);
    }

    #[test]
    fn both_sides_span_the_i32_range_and_no_more() {
        let (dividends, divisors): (Vec<i64>, Vec<i64>) = divisions(false).into_iter().unzip();
        for side in [dividends, divisors] {
            assert!(side.iter().all(|&number| i32::try_from(number).is_ok()));
            assert!(side.iter().any(|&number| number > 1 << 30));
            assert!(side.iter().any(|&number| number < -(1 << 30)));
        }
    }

    #[test]
    fn easy_divisions_come_from_the_times_tables() {
        for (dividend, divisor) in divisions(true) {
            assert!((1..=12).contains(&divisor) && (1..=12).contains(&(dividend / divisor)));
            assert_eq!(dividend % divisor, 0);
        }
    }

    #[test]
    fn a_scripted_division_is_easy_only_if_it_is_in_the_tables() {
        let scripts = ["", "integers 144 12", "integers 7 2", "integers 26 2", "integers -6 2"];
        let is_easy = |script: &str| generator(script).is_next_division_in_tables();
        assert_eq!(scripts.map(is_easy), [true, true, false, false, false]);
    }

    #[test]
    fn strings_are_four_letters_of_both_cases_without_look_alikes() {
        let mut rng = SeededRng::new(1);
        let strings: Vec<String> = repeat_with(|| letters(&mut rng)).take(2_000).collect();
        for string in &strings {
            assert!(
                string.len() == 4
                    && *string != string.to_lowercase()
                    && *string != string.to_uppercase()
            );
        }
        let seen = counts(strings.concat().chars());
        assert!(
            seen.keys().copied().eq(('A'..='Z').chain('a'..='z').filter(|c| !"lI".contains(*c)))
        );
    }

    #[test]
    fn a_pair_that_the_calculator_refuses_is_passed_over() {
        let mut generator =
            generator("integers 5 0\nintegers -9223372036854775808 -1\nintegers 9 4");
        assert_eq!(generator.division(true).operands(), (&9, &4));
        assert_eq!(generator.rng.seed_if_drawn(), None);
        generator.division(true);
        assert_eq!(generator.rng.seed_if_drawn(), Some(1));
    }
}
