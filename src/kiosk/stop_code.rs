//! The code that closes a kiosk, and telling it from a name without ever showing it.

use std::borrow::Cow;
use std::str::FromStr;

use thiserror::Error;

use crate::scores::{Name, NameError};

const FEWEST_DIGITS: usize = 6;

/// Six or more digits. It has no `Debug` or `Display`, so that it cannot slip into a message.
pub struct StopCode(String);

#[derive(Debug, Error, PartialEq, Eq)]
#[error("CARNIVAL_STOP_CODE must be six or more digits, and nothing else")]
pub struct StopCodeError;

impl StopCode {
    pub fn made_from(random_u64: u64) -> Self {
        Self(format!("{:06}", random_u64 % 1_000_000))
    }

    pub(super) fn reveal(&self) -> &str {
        &self.0
    }
}

impl FromStr for StopCode {
    type Err = StopCodeError;

    fn from_str(code: &str) -> Result<Self, StopCodeError> {
        let code = code.trim();
        if code.len() >= FEWEST_DIGITS && code.bytes().all(|byte| byte.is_ascii_digit()) {
            Ok(Self(code.to_owned()))
        } else {
            Err(StopCodeError)
        }
    }
}

/// What closes the kiosk from the name prompt.
pub enum StopCodeSource {
    Given(StopCode),
    /// The owner has yet to be told it.
    MadeUp(StopCode),
    /// Nothing does: piped input closes the kiosk by ending.
    None,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum NameEntry {
    Owner,
    Visitor(Name),
}

#[derive(Debug, Error, PartialEq, Eq)]
pub(super) enum NotAdmitted {
    #[error("a number is not a name; type your name in letters")]
    Digits,
    #[error(transparent)]
    Name(#[from] NameError),
}

impl StopCodeSource {
    pub(super) fn admit(&self, line: &str) -> Result<NameEntry, NotAdmitted> {
        let unspaced: String = line.split_whitespace().collect();
        match self {
            Self::Given(code) | Self::MadeUp(code) if unspaced == code.0 => Ok(NameEntry::Owner),
            // The code with a slip of the finger must not end up on the top five, or in the file.
            Self::Given(code) | Self::MadeUp(code) if unspaced.contains(&code.0) => {
                Err(NotAdmitted::Digits)
            }
            _ if line.chars().all(is_code_character) => Err(NotAdmitted::Digits),
            _ => Ok(NameEntry::Visitor(line.parse()?)),
        }
    }
}

fn is_code_character(c: char) -> bool {
    c.is_ascii_digit() || c.is_whitespace()
}

/// Stars for a line of digits alone, and for a code's worth of digits before a stray key.
pub(super) fn mask(typed: &str) -> Cow<'_, str> {
    let (digits, rest) =
        typed.split_at(typed.find(|c| !is_code_character(c)).unwrap_or(typed.len()));
    if rest.is_empty() || digits.len() >= FEWEST_DIGITS {
        Cow::Owned(digits.replace(|c: char| c.is_ascii_digit(), "*") + rest)
    } else {
        Cow::Borrowed(typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_six_or_more_digits() {
        assert_eq!(
            ["000000", "1234567", "12345", "12345x", ""]
                .map(|code| code.parse::<StopCode>().is_ok()),
            [true, true, false, false, false]
        );
        assert_eq!(StopCode::made_from(7_000_042).reveal(), "000042");
    }

    #[test]
    fn neither_digits_nor_a_fumbled_code_become_a_name() {
        let lock = StopCodeSource::Given("246810".parse().unwrap());
        assert_eq!(lock.admit("246 810"), Ok(NameEntry::Owner));
        for line in ["7", "246811", "2468100", "246810]", "x246810"] {
            assert_eq!(lock.admit(line), Err(NotAdmitted::Digits));
        }
        assert_eq!(
            StopCodeSource::None.admit("246810"),
            Err(NotAdmitted::Digits)
        );
        assert_eq!(
            lock.admit("Agent 007"),
            Ok(NameEntry::Visitor("Agent 007".parse().unwrap()))
        );
    }

    #[test]
    fn digits_are_masked_until_they_turn_out_to_start_a_name() {
        assert_eq!(
            ["2", "2Pac", "246 810", "246810]", "R2"].map(mask),
            ["*", "2Pac", "*** ***", "******]", "R2"]
        );
    }
}
