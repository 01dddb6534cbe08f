//! A number that may be typed at any prompt, and keeping it off the screen.

use std::fmt::Display;
use std::iter;
use std::time::Duration;

use crate::text::{self, Quote, number};

pub const FEWEST_DIGITS: usize = 6;

/// A line with more digits than this shows stars for all of them.
const SHOWN_DIGITS: usize = 2;

/// The delay that a wrong try costs. Keys that are typed meanwhile are dropped.
pub(in crate::console) const PENALTY: Duration = Duration::from_secs(1);

/// The secret has no `Debug` or `Display`, so that it cannot slip into a message.
#[derive(Clone)]
pub struct Secret(pub String);

impl Secret {
    /// Whether `line` has nearly all of the secret, or is a number that may be meant for it.
    fn shows_in(&self, line: &str) -> bool {
        let typed = unspaced(line);
        let is_start = typed.len() > SHOWN_DIGITS && self.0.starts_with(&typed);
        let is_slip = could_be_secret(line) && line.chars().all(is_digit_or_space);
        is_start
            || is_slip
            || self.0.get(..FEWEST_DIGITS - 1).is_some_and(|most| typed.contains(most))
    }
}

/// Whether `line` has enough digits to be the secret with a slip in it.
pub fn could_be_secret(line: &str) -> bool {
    digits(line) >= FEWEST_DIGITS - 1
}

pub fn unspaced(line: &str) -> String {
    number::in_ascii(line).split_whitespace().collect()
}

pub fn is_digit_or_space(c: char) -> bool {
    c.is_ascii_digit() || c.is_whitespace()
}

/// Which digits of a line show as stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mask {
    /// Every digit is masked once the line has more than two.
    #[default]
    Usual,
    /// The secret is expected, so a number that starts the line is masked from its first digit too.
    Secret,
    /// Whoever is here knows the secret, so other numbers show as they are typed, and a line that
    /// has the secret in it may be told so.
    Trusted,
}

impl Mask {
    /// How a line shows. The usual stars need a `secret` that is watched for.
    pub(in crate::console) fn apply(self, line: &str, secret: Option<&Secret>) -> String {
        let is_hidden = |secret: &Secret| match self {
            Self::Trusted => secret.shows_in(line),
            _ => digits(line) > SHOWN_DIGITS,
        };
        let leading = line.find(|c| !is_digit_or_space(c)).unwrap_or(line.len());
        let (hidden, rest) = line.split_at(if secret.is_some_and(is_hidden) {
            line.len()
        } else if self == Self::Secret && leading >= FEWEST_DIGITS.min(line.len()) {
            leading
        } else {
            0
        });
        hidden.replace(char::is_numeric, "*") + rest
    }
}

/// A refusal of `line`, with the usual stars wherever it quotes that line or one of its values.
pub(in crate::console) fn masked_refusal(
    refusal: &impl Display,
    line: &str,
    secret: &Secret,
) -> String {
    iter::once(line).chain(text::values(line)).fold(refusal.to_string(), |refusal, typed| {
        let [clear, masked] = [typed, &Mask::Usual.apply(typed, Some(secret))].map(Quote::new);
        refusal.replace(&clear.to_string(), &masked.to_string())
    })
}

fn digits(line: &str) -> usize {
    line.matches(char::is_numeric).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::{Catalogue, Coordinate};
    use crate::testing::soft_toys;

    fn secret() -> Secret {
        Secret("246810".to_owned())
    }

    #[test]
    fn spaces_and_the_script_of_its_digits_do_not_change_a_secret() {
        assert_eq!(["246 810", "２４６８１０"].map(unspaced), ["246810"; 2]);
        assert_eq!(
            ["x246810", "13579", "1357", "3 4"].map(could_be_secret),
            [true, true, false, false]
        );
    }

    #[test]
    fn no_more_than_two_digits_ever_show() {
        assert_eq!(
            ["3 4", "x24", "x246", "24.68o1", "٢٤٦"]
                .map(|line| Mask::Usual.apply(line, Some(&secret()))),
            ["3 4", "x24", "x***", "**.**o*", "***"]
        );
        assert_eq!(
            ["2", "2Pac", "246810]", "R2"].map(|line| Mask::Secret.apply(line, None)),
            ["*", "2Pac", "******]", "R2"]
        );
    }

    #[test]
    fn whoever_is_trusted_sees_every_number_but_the_secret() {
        let shown = |line: &str| Mask::Trusted.apply(line, Some(&secret()));
        for line in ["add Lego 10696", "left Puzzle 1000 250", "2500", "24"] {
            assert_eq!(shown(line), line);
        }
        assert_eq!(["246", "264810", "void 24681"].map(shown), ["***", "******", "void *****"]);
    }

    #[test]
    fn a_refusal_has_stars_for_what_was_typed_and_keeps_its_own_numbers_and_quotes() {
        let shot =
            |line: &str| masked_refusal(&line.parse::<Coordinate>().unwrap_err(), line, &secret());
        assert!(shot("3 4 5").starts_with("\"* * *\" is not a coordinate"));
        assert!(shot("3 4 5").ends_with("3 4"), "{}", shot("3 4 5"));
        assert!(shot(&"246810 ".repeat(9)).starts_with("\"****** ****** ****** ***...\""));

        let catalogue = Catalogue::new(soft_toys(&["a", "b", "c", "100 Bricks", "12\""])).unwrap();
        let line = "a, x246810 b";
        assert_eq!(
            masked_refusal(&catalogue.wish_list(line).unwrap_err(), line, &secret()),
            "\"x******\" is not a prize; choose from a, b, c, 100 Bricks, 12\""
        );
    }
}
