//! What each cell of a sheet's row means, however it is written.

use super::error::SheetProblem;
use crate::prize::Grams;
use crate::stall::stock::Purpose;
use crate::stall::stock::details::USUAL_GRAMS;
use crate::text::{self, Quote, number};

/// Reads a weight, to the nearest gram.
pub fn grams(cell: &str, separator: u8) -> Result<Grams, SheetProblem> {
    if text::is_one_of(cell, &["", "n/a", "na", "-", "–", "—"]) {
        return Ok(USUAL_GRAMS);
    }
    let figure = cell.trim_end_matches(|c: char| c.is_alphabetic());
    let unit = &cell[figure.len()..];
    let is_in_grams = text::is_one_of(unit, &["", "g", "gm", "gms", "gr", "gram", "grams"]);
    let rounded = decimal(figure, separator)?
        .filter(|_| is_in_grams)
        .and_then(|(whole, fraction)| whole.checked_add((fraction.as_str() >= "5").into()));
    match rounded.ok_or_else(|| SheetProblem::Grams(Quote::new(cell)))? {
        // A weight that rounds to 0 is probably in kilograms, so it is refused.
        0 if unit.is_empty() && stock(cell, separator).is_err() => {
            Err(SheetProblem::TooLight(Quote::new(cell)))
        }
        grams => Ok(grams),
    }
}

pub fn stock(cell: &str, separator: u8) -> Result<Option<u64>, SheetProblem> {
    match decimal(cell, separator)? {
        Some((whole, fraction)) if fraction.chars().all(|digit| digit == '0') => {
            Ok(Some(whole.into()))
        }
        _ if cell.is_empty() => Ok(None),
        _ => Err(SheetProblem::Stock(Quote::new(cell))),
    }
}

pub fn purpose(cell: &str) -> Result<Purpose, SheetProblem> {
    Purpose::read(cell).ok_or_else(|| SheetProblem::Game(Quote::new(cell)))
}

/// The whole part and the digits of the fraction, if `cell` is a number from 0 up.
fn decimal(cell: &str, separator: u8) -> Result<Option<(u32, String)>, SheetProblem> {
    let mut plain = number::in_ascii(cell).replace(|c: char| "'’\u{a0}\u{202f}".contains(c), "");
    plain = plain.trim().to_owned();
    // A spreadsheet separates cells by commas only where the decimal mark is a point.
    if let (true, Ok(figure)) = (plain.contains(['e', 'E']), plain.replace(',', ".").parse::<f64>())
    {
        plain = figure.to_string();
    } else if separator == b','
        && plain.split('.').next().and_then(|whole| whole.split_once(',')).is_some_and(is_thousands)
    {
        plain = plain.replacen(',', "", 1);
    } else if separator != b',' && plain.split_once(['.', ',']).is_some_and(is_thousands) {
        return Err(SheetProblem::AmbiguousNumber(Quote::new(cell)));
    }
    let (whole, fraction) = plain.split_once(['.', ',']).unwrap_or((&plain, ""));
    let is_digits = fraction.chars().all(|digit| digit.is_ascii_digit());
    Ok(whole.parse().ok().filter(|_| is_digits).map(|whole| (whole, fraction.to_owned())))
}

/// Whether a cell is like `1.000`, which is a thousand in much of the world.
pub fn may_be_thousands(cell: &str) -> bool {
    let figure = cell.trim_end_matches(|c: char| !c.is_numeric());
    figure.split_once('.').is_some_and(is_thousands)
}

fn is_thousands((whole, rest): (&str, &str)) -> bool {
    rest.len() == 3 && (1..=3).contains(&whole.len()) && whole != "0"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_may_have_its_unit_and_a_fraction() {
        for cell in
            ["50", "50 g", "50G", "50\u{a0}grams", "50.0", "49,5", "50.49", "５０", "5E+01 g"]
        {
            assert_eq!(grams(cell, b';'), Ok(50), "{cell}");
        }
        for cell in ["n/a", "N/A", "-", "–"] {
            assert_eq!(grams(cell, b','), grams("", b','), "{cell}");
        }
        for cell in ["-1", "1 kg", "heavy", "g", "1e30", "99999999999"] {
            assert_eq!(grams(cell, b','), Err(SheetProblem::Grams(Quote::new(cell))));
        }
    }

    #[test]
    fn a_figure_that_rounds_to_nothing_is_not_in_grams() {
        for cell in ["0.25", "0,49", "1E-3"] {
            assert_eq!(grams(cell, b';'), Err(SheetProblem::TooLight(Quote::new(cell))));
        }
        assert_eq!(["0", "0.0", "0.2 g", "0.5"].map(|it| grams(it, b',').unwrap()), [0, 0, 0, 1]);
    }

    #[test]
    fn a_stock_is_a_whole_number_from_0_up() {
        let read = ["", "0", "20.0", "20,00", "+20", "٢٠", "1,200", "1,200.00", "1\u{a0}200"]
            .map(|cell| stock(cell, b',').unwrap());
        assert_eq!(
            read.map(|stock| stock.map_or(-1, u64::cast_signed)),
            [-1, 0, 20, 20, 20, 20, 1200, 1200, 1200]
        );
        for cell in ["1.5E+01", "1,50E+01", "150e-1"] {
            assert_eq!(stock(cell, b';'), Ok(Some(15)), "{cell}");
        }
        for cell in ["-1", "\u{2212}1", "2.5", "lots", "-", "1 2", "1.55E+01", "1e999", "-1e1"] {
            assert_eq!(stock(cell, b','), Err(SheetProblem::Stock(Quote::new(cell))));
        }
        for cell in ["1.000", "1,000"] {
            assert_eq!(stock(cell, b';'), Err(SheetProblem::AmbiguousNumber(Quote::new(cell))));
        }
    }
}
