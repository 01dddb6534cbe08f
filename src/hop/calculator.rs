//! The judge of every question: it divides integers and joins strings.

use thiserror::Error;

/// A question that has no answer.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum CalculatorError {
    /// The divisor is 0.
    #[error("nothing can be divided by zero")]
    ZeroDivisor,
    /// The division is `i64::MIN` by -1.
    #[error("the quotient is too large")]
    Overflow,
}

mod sealed {
    use super::CalculatorError;

    pub trait Calculate: Sized {
        fn calculate(left: &Self, right: &Self) -> Result<Self, CalculatorError>;
    }

    impl Calculate for i64 {
        fn calculate(dividend: &Self, divisor: &Self) -> Result<Self, CalculatorError> {
            match divisor {
                0 => Err(CalculatorError::ZeroDivisor),
                _ => dividend.checked_div(*divisor).ok_or(CalculatorError::Overflow),
            }
        }
    }

    impl Calculate for String {
        fn calculate(left: &Self, right: &Self) -> Result<Self, CalculatorError> {
            Ok(format!("{left}{right}"))
        }
    }
}

/// What a [`Calculator`] works on: `i64` and `String`, and nothing else.
///
/// ```compile_fail,E0277
/// #[derive(PartialEq)]
/// struct Metres(f64);
/// impl carnival::hop::Operand for Metres {}
/// ```
pub trait Operand: sealed::Calculate + PartialEq {}

impl Operand for i64 {}
impl Operand for String {}

/// Two operands and their result: a quotient truncated toward zero, or a concatenation.
///
/// ```
/// use carnival::hop::{Calculator, CalculatorError};
///
/// assert!(Calculator::new(-7, 2)?.accepts(&-3));
/// assert_eq!(Calculator::new("abCD".to_owned(), "ZxyL".to_owned())?.result(), "abCDZxyL");
/// assert_eq!(Calculator::new(1, 0), Err(CalculatorError::ZeroDivisor));
/// # Ok::<(), CalculatorError>(())
/// ```
///
/// For any other type there is no calculator:
///
/// ```compile_fail,E0277
/// carnival::hop::Calculator::new(7.0, 2.0);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculator<T: Operand> {
    left: T,
    right: T,
    result: T,
}

impl<T: Operand> Calculator<T> {
    /// Works out the result of two operands.
    ///
    /// # Errors
    ///
    /// Fails if there is no result: the division is by zero, or overflows.
    pub fn new(left: T, right: T) -> Result<Self, CalculatorError> {
        let result = T::calculate(&left, &right)?;
        Ok(Self { left, right, result })
    }

    /// The left and the right operand.
    pub fn operands(&self) -> (&T, &T) {
        (&self.left, &self.right)
    }

    /// The right answer.
    pub fn result(&self) -> &T {
        &self.result
    }

    /// Whether `answer` is right. Letter case counts.
    pub fn accepts(&self, answer: &T) -> bool {
        self.result == *answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_truncates_toward_zero() {
        for (dividend, divisor, quotient) in
            [(7, 2, 3), (-7, 2, -3), (7, -2, -3), (-7, -2, 3), (1, 2, 0)]
        {
            assert_eq!(Calculator::new(dividend, divisor).unwrap().result(), &quotient);
        }
    }

    #[test]
    fn only_a_zero_divisor_and_an_overflow_are_refused() {
        assert_eq!(Calculator::new(0, 0), Err(CalculatorError::ZeroDivisor));
        assert_eq!(Calculator::new(i64::MIN, -1), Err(CalculatorError::Overflow));
        assert!(Calculator::new(i64::MIN, 1).unwrap().accepts(&i64::MIN));
        assert!(Calculator::new(i64::from(i32::MIN), -1).unwrap().accepts(&(1 << 31)));
    }

    #[test]
    fn a_concatenation_keeps_its_capitals() {
        let calculator = Calculator::new("abCD".to_owned(), "ZxyL".to_owned()).unwrap();
        assert!(calculator.accepts(&"abCDZxyL".to_owned()));
        assert!(!calculator.accepts(&"abcdZxyL".to_owned()));
    }
}
