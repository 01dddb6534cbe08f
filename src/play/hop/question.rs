//! The two kinds of question, how each is asked, and how its answer is read.

use std::fmt::Display;
use std::str::FromStr;

use thiserror::Error;

use super::scenes::{Asked, Plates};
use crate::console::Prompt;
use crate::hop::{Calculator, Operand};
use crate::text::{self, Quote, number};

/// The length of each string in a question.
pub const LETTERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    Integers,
    Strings,
}

#[derive(Debug, Error, PartialEq, Eq)]
#[error("{0} is not a kind of question; type integer or string")]
pub struct UnknownKind(Quote);

impl QuestionKind {
    pub fn prompt() -> Prompt {
        Prompt::in_round("the kind of question")
            .line("Question answer round. Integer or strings?")
            .instruction("Type i to divide two numbers, or s to join two strings of letters.")
    }
}

impl FromStr for QuestionKind {
    type Err = UnknownKind;

    fn from_str(line: &str) -> Result<Self, UnknownKind> {
        match text::only_value(line) {
            Some(word) if text::is_one_of(word, &["integer", "integers", "int", "i"]) => {
                Ok(Self::Integers)
            }
            Some(word) if text::is_one_of(word, &["string", "strings", "s"]) => Ok(Self::Strings),
            _ => Err(UnknownKind(Quote::new(line))),
        }
    }
}

/// A line that is no answer at all, as opposed to a wrong one.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum AnswerError {
    #[error("{0} is not a whole number; drop the remainder")]
    Fraction(Quote),
    #[error("{0} is not a number; type a whole number, like 12 or -3")]
    NotANumber(Quote),
    #[error("{0} is too large for any answer; type a smaller number")]
    TooLarge(Quote),
    #[error("{0} has a space inside; type the letters with no gap")]
    Space(Quote),
    #[error("{0} has a control character; type only the letters")]
    Control(Quote),
}

/// Whether `line` is like `3.5` or `3,5`. `1,000` is more likely a thousand.
fn is_decimal(line: &str) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = line.strip_prefix(['+', '-']).unwrap_or(line);
    let parts = unsigned
        .split_once('.')
        .or_else(|| unsigned.split_once(',').filter(|(_, rest)| rest.len() != 3));
    parts.is_some_and(|(whole, fraction)| {
        is_digits(whole) && !fraction.is_empty() && is_digits(fraction)
    })
}

/// How a question on one type of operand is asked, and its answer read.
pub trait Question: Operand + Display {
    fn prompt(calculator: &Calculator<Self>) -> Prompt;
    fn read_answer(line: &str) -> Result<Self, AnswerError>;
    fn asked(calculator: &Calculator<Self>, is_easy: bool) -> Asked;
    /// The operands in words, for whoever hears them read aloud.
    fn spoken(calculator: &Calculator<Self>) -> String;
}

impl Question for i64 {
    fn asked(calculator: &Calculator<Self>, is_easy: bool) -> Asked {
        let (&dividend, &divisor) = calculator.operands();
        let shared = u8::try_from(divisor).ok().zip(u8::try_from(*calculator.result()).ok());
        let plates = shared.filter(|_| is_easy).map(|(count, each)| Plates { count, each });
        Asked::Division(dividend, divisor, plates)
    }

    fn spoken(calculator: &Calculator<Self>) -> String {
        let (dividend, divisor) = calculator.operands();
        format!("{dividend} divided by {divisor}.")
    }

    fn read_answer(line: &str) -> Result<Self, AnswerError> {
        let quote = || Quote::new(line);
        number::parse(text::only_value(line).unwrap_or(line)).map_err(|error| {
            if number::is_overflow(&error) {
                AnswerError::TooLarge(quote())
            } else if is_decimal(&number::in_ascii(line)) {
                AnswerError::Fraction(quote())
            } else {
                AnswerError::NotANumber(quote())
            }
        })
    }

    fn prompt(calculator: &Calculator<Self>) -> Prompt {
        let (&dividend, &divisor) = calculator.operands();
        let prompt = Prompt::in_round("an answer")
            .line(format!("Calculate the result of {dividend} divided by {divisor}"))
            .instruction("Drop the remainder.");
        match (dividend < 0, divisor < 0) {
            (false, false) => prompt,
            (true, true) => prompt.instruction("The two minus signs cancel out."),
            _ => prompt
                .instruction("One number has a minus sign, so put one before your answer too."),
        }
    }
}

impl Question for String {
    fn asked(calculator: &Calculator<Self>, _: bool) -> Asked {
        let (left, right) = calculator.operands();
        Asked::Concatenation(left.clone(), right.clone())
    }

    fn spoken(calculator: &Calculator<Self>) -> String {
        let (left, right) = calculator.operands();
        let case = |c: char| if c.is_uppercase() { "capital" } else { "small" };
        let spelled =
            |word: &str| text::listed(word.chars().map(|c| format!("{} {c}", case(c))), "");
        format!("{}; then {}.", spelled(left), spelled(right))
    }

    fn read_answer(line: &str) -> Result<Self, AnswerError> {
        if line.contains(char::is_whitespace) {
            Err(AnswerError::Space(Quote::new(line)))
        } else if line.contains(text::is_control) {
            Err(AnswerError::Control(Quote::new(line)))
        } else {
            Ok(line.to_owned())
        }
    }

    fn prompt(calculator: &Calculator<Self>) -> Prompt {
        let (left, right) = calculator.operands();
        Prompt::in_round("an answer")
            .line(format!("Calculate the concatenation of strings {left} and {right}"))
            .hint(format!("Spelled: {}", Self::spoken(calculator)))
            .instruction("Join the two with no space between, keeping the capitals as they are.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_may_be_shortened() {
        for word in ["integer", "Integers", "INT", "i"] {
            assert_eq!(word.parse(), Ok(QuestionKind::Integers));
        }
        for word in ["string", "STRINGS", "s"] {
            assert_eq!(word.parse(), Ok(QuestionKind::Strings));
        }
        assert!("integer string".parse::<QuestionKind>().is_err());
    }

    #[test]
    fn a_quotient_is_a_whole_number() {
        assert_eq!(
            ["+20", "-3", "007", "\u{2212}٣"].map(i64::read_answer),
            [Ok(20), Ok(-3), Ok(7), Ok(-3)]
        );
        for line in ["3.5", "-3,5", ".5", "20.0", "３．５"] {
            assert_eq!(i64::read_answer(line), Err(AnswerError::Fraction(Quote::new(line))));
        }
        for line in ["three", "1,000", "3 4", ".", "1e3"] {
            assert_eq!(i64::read_answer(line), Err(AnswerError::NotANumber(Quote::new(line))));
        }
    }
}
