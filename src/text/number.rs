//! Numbers as people write them, in the digits of any script.

use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

/// The zero of each script's ten digits.
const ZEROS: &str = "0٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀႐០᠐᥆᧐᪀᪐᭐᮰᱀᱐꘠꣐꤀꧐꧰꩐꯰０𝟎𝟘𝟢𝟬𝟶𞥐";

/// The value of `c`, if it is a decimal digit.
fn digit(c: char) -> Option<u32> {
    let above = |zero: char| u32::from(c).checked_sub(zero.into());
    ZEROS.chars().map_while(above).find(|&value| value < 10)
}

/// `text` with its digits, signs and the marks between numbers in ASCII.
pub fn in_ascii(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{2212}' | '－' => '-',
        '＋' => '+',
        '，' | '、' | '،' => ',',
        '．' | '٫' => '.',
        '（' => '(',
        '）' => ')',
        _ => digit(c).and_then(|value| char::from_digit(value, 10)).unwrap_or(c),
    };
    text.chars().map(plain).collect()
}

pub fn parse<T: FromStr>(value: &str) -> Result<T, T::Err> {
    in_ascii(value).parse()
}

/// Whether a number was refused for its size alone.
pub fn is_overflow(error: &ParseIntError) -> bool {
    matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow)
}

/// Whether `text` has digits, and besides them only signs, marks and spaces.
pub fn is_numeric(text: &str) -> bool {
    let text = in_ascii(text);
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "+-.,".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_script_has_ten_digits_in_order() {
        assert!(ZEROS.chars().is_sorted());
        for zero in ZEROS.chars() {
            let digits: String = (zero..).take(10).collect();
            assert!(digits.chars().all(char::is_numeric), "{zero}");
            assert_eq!(in_ascii(&digits), "0123456789");
        }
    }

    #[test]
    fn a_number_may_be_in_other_digits_and_have_a_true_minus() {
        assert_eq!(["３４", "٣٤", "۳۴", "३४", "＋34"].map(parse), [const { Ok(34) }; 5]);
        assert_eq!(parse("\u{2212}٣"), Ok(-3));
        assert!(["²", "Ⅳ", "三", ":"].iter().all(|text| parse::<i64>(text).is_err()));
    }
}
