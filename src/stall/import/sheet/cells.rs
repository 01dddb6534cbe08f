//! What each cell of a sheet's row means, however it is written.

use unicode_segmentation::UnicodeSegmentation;

use super::error::Cause;
use crate::balloon::prize_names::PrizeKey;
use crate::play::list;
use crate::play::round::GameKind;
use crate::prize::{BonusValue, CandyBar, Grams, Points, Prize, SoftToy, Stationery};
use crate::text::{self, Quote, number, unicode};

const LONGEST_NAME: usize = 80;
pub const USUAL_GRAMS: Grams = 10;

/// What the `game` column says of a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    AnyGame,
    Only(GameKind),
    /// The prize is in no game, but is for whoever has nothing else to take home.
    Consolation,
}

impl Purpose {
    pub fn includes(self, game: GameKind) -> bool {
        self == Self::AnyGame || self == Self::Only(game)
    }

    /// The purpose as the `game` column spells it.
    pub fn word(self) -> &'static str {
        match self {
            Self::AnyGame => "",
            Self::Only(game) => game.word(),
            Self::Consolation => "consolation",
        }
    }
}

/// A prize of no kind: it scores as stationery, and has no category to show.
#[derive(Clone, Debug)]
struct PlainPrize(Stationery);

impl Prize for PlainPrize {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn grams(&self) -> Grams {
        self.0.grams()
    }

    fn category(&self) -> &'static str {
        ""
    }

    fn reward(&self, points: Points) -> Points {
        self.0.reward(points)
    }

    fn reward_in_words(&self) -> &'static str {
        self.0.reward_in_words()
    }

    fn bonus_value(&self) -> BonusValue {
        self.0.bonus_value()
    }
}

pub fn name(cell: &str) -> Result<String, Cause> {
    let name = unicode::composed(&unicode::visible(&cell.replace('\n', " ")));
    let quote = Quote::new(&name);
    if name.contains(text::is_control) {
        return Err(Cause::ControlInName(quote));
    }
    let name = name.split_whitespace().collect::<Vec<&str>>().join(" ");
    let typed = PrizeKey::new(&name);
    let typed = typed.0.as_str();
    if unicode::is_blank(&name) {
        Err(Cause::NoName)
    } else if name.graphemes(true).count() > LONGEST_NAME {
        Err(Cause::LongName(quote))
    } else if typed.chars().all(|c| c.is_ascii_punctuation())
        || number::is_numeric(typed)
        || text::is_one_of(typed, &["help", "quit", "exit"])
    {
        Err(Cause::ReservedName(quote))
    } else if is_total(&name) {
        Err(Cause::Total(quote))
    } else {
        Ok(name)
    }
}

/// Whether a cell labels a row of totals.
pub fn is_total(cell: &str) -> bool {
    let letters = letters(cell);
    let rest = letters.trim_start_matches("grand").trim_start_matches("sub").strip_prefix("total");
    rest.is_some_and(|rest| {
        ["", "s", "prizes", "items", "pieces", "stock", "qty", "quantity", "number"].contains(&rest)
    })
}

/// The key by which a prize keeps its count when the owner changes only its capitals or spaces.
pub fn key(name: &str) -> PrizeKey {
    PrizeKey::new(&unicode::composed(&unicode::visible(name)))
}

/// A function that makes a prize of one kind.
type Kind = fn(String, Grams) -> Box<dyn Prize>;

pub fn kind(cell: &str) -> Option<Kind> {
    Some(match letters(cell).trim_end_matches('s') {
        "softtoy" | "toy" => |name, grams| Box::new(SoftToy::named(name, grams)),
        "candybar" | "candy" | "candie" | "sweet" => {
            |name, grams| Box::new(CandyBar::named(name, grams))
        }
        "stationery" | "stationerie" | "stationary" => {
            |name, grams| Box::new(Stationery::named(name, grams))
        }
        _ => return None,
    })
}

/// Makes a prize of a `category`, or of none if that is unknown.
pub fn prize(name: String, category: &str, grams: Grams) -> Box<dyn Prize> {
    let kind = kind(category)
        .unwrap_or(|name, grams| Box::new(PlainPrize(Stationery::named(name, grams))));
    kind(name, grams)
}

/// What a prize has besides the usual, with a comma before each part.
pub fn details(prize: &dyn Prize, purpose: Purpose) -> String {
    let grams = (prize.grams() != USUAL_GRAMS).then(|| format!("{} g", prize.grams()));
    let parts = [prize.category(), grams.as_deref().unwrap_or_default(), purpose.word()];
    parts.into_iter().filter(|part| !part.is_empty()).flat_map(|part| [", ", part]).collect()
}

/// Reads a weight, to the nearest gram.
pub fn grams(cell: &str, separator: u8) -> Result<Grams, Cause> {
    if text::is_one_of(cell, &["", "n/a", "na", "-", "–", "—"]) {
        return Ok(USUAL_GRAMS);
    }
    let figure = cell.trim_end_matches(|c: char| c.is_alphabetic());
    let is_in_grams =
        text::is_one_of(&cell[figure.len()..], &["", "g", "gm", "gms", "gr", "gram", "grams"]);
    let rounded = decimal(figure, separator)?
        .filter(|_| is_in_grams)
        .and_then(|(whole, fraction)| whole.checked_add((fraction.as_str() >= "5").into()));
    rounded.ok_or_else(|| Cause::Grams(Quote::new(cell)))
}

pub fn stock(cell: &str, separator: u8) -> Result<Option<u64>, Cause> {
    match decimal(cell, separator)? {
        Some((whole, fraction)) if fraction.chars().all(|digit| digit == '0') => {
            Ok(Some(whole.into()))
        }
        _ if cell.is_empty() => Ok(None),
        _ => Err(Cause::Stock(Quote::new(cell))),
    }
}

pub fn purpose(cell: &str) -> Result<Purpose, Cause> {
    match letters(cell).as_str() {
        "balloons" => Ok(Purpose::Only(GameKind::Balloon)),
        "consolation" | "consolationprize" => Ok(Purpose::Consolation),
        word if cell.is_empty() || word == "both" => Ok(Purpose::AnyGame),
        word => list::kinds()
            .find(|game| word == game.word() || word == letters(game.title()))
            .map(Purpose::Only)
            .ok_or_else(|| Cause::Game(Quote::new(cell))),
    }
}

/// The whole part and the digits of the fraction, if `cell` is a number from 0 up.
fn decimal(cell: &str, separator: u8) -> Result<Option<(u32, String)>, Cause> {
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
        return Err(Cause::AmbiguousNumber(Quote::new(cell)));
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

/// `text` in lower case, with only its letters and digits.
pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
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
            assert_eq!(grams(cell, b','), Err(Cause::Grams(Quote::new(cell))));
        }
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
            assert_eq!(stock(cell, b','), Err(Cause::Stock(Quote::new(cell))));
        }
        for cell in ["1.000", "1,000"] {
            assert_eq!(stock(cell, b';'), Err(Cause::AmbiguousNumber(Quote::new(cell))));
        }
    }

    #[test]
    fn a_name_must_differ_from_all_other_input() {
        for cell in
            ["7", "-3", "3 4", "٣", "1.5", "HELP", "Quit", "exit", "?", ".", "-", "#", "```"]
        {
            assert_eq!(name(cell), Err(Cause::ReservedName(Quote::new(cell))));
        }
        let total = name("Total").unwrap_err().to_string();
        assert_eq!(total, "\"Total\" looks like a sum and not a prize; choose another name");
        for cell in ["7 Up", "🧸", "Help Desk", &"क्षि".repeat(80)] {
            assert_eq!(name(cell).as_deref(), Ok(cell));
        }
        assert_eq!(name("Cafe\u{301}\u{a0} Mug\u{200b}").as_deref(), Ok("Café Mug"));
    }
}
