//! Users' text: taking it apart, and showing it again safely.

#[cfg(feature = "cli")]
pub mod decode;
pub mod line_file;
pub mod number;
#[cfg(feature = "cli")]
pub mod unicode;

use std::borrow::Cow;
use std::fmt::{self, Display};

/// The most bytes in a game's line or file.
pub const MEBIBYTE: usize = 1 << 20;

/// The characters that no text has: a NUL, and the mark for bytes that could not be decoded.
pub const NOT_TEXT: [char; 2] = ['\0', char::REPLACEMENT_CHARACTER];

/// What a spreadsheet may write between the cells of a row.
pub const CELL_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether a line is Excel's `sep=;`, which announces the separator and holds no data.
pub fn is_separator_hint(line: &str) -> bool {
    line.trim_start_matches(|c: char| c == '"' || c.is_whitespace()).starts_with("sep=")
}

/// Whether `c` sets two values apart.
pub fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// The values on a line.
pub fn values(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|value| !value.is_empty())
}

/// The value on a line that has exactly one.
pub fn only_value(line: &str) -> Option<&str> {
    let mut values = values(line);
    values.next().filter(|_| values.next().is_none())
}

/// Whether `value` is one of `words`, in any letter case.
pub fn is_one_of(value: &str, words: &[impl AsRef<str>]) -> bool {
    words.iter().any(|word| word.as_ref().eq_ignore_ascii_case(value))
}

/// Whether `line` says yes, if it says yes or no.
pub fn yes_or_no(line: &str) -> Option<bool> {
    let is_yes = is_one_of(line, &["yes", "y"]);
    (is_yes || is_one_of(line, &["no", "n"])).then_some(is_yes)
}

/// Whether `c` steers a terminal, or the direction of the text around it, rather than shows.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its control characters escaped.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            _ if NOT_TEXT.contains(&c) => shown.push(char::REPLACEMENT_CHARACTER),
            _ if is_control(c) => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    Cow::Owned(shown)
}

/// The first `most` characters of `text`, and `...` if there were more.
pub fn clipped(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}...", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// The items joined by `, `, or `if_none`.
pub fn listed(items: impl IntoIterator<Item: Display>, if_none: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { if_none.to_owned() } else { items.join(", ") }
}

/// The first ten items joined by `, `, and how many more there are.
pub fn some_of(items: &[String]) -> String {
    match items.split_at(items.len().min(10)) {
        (all, []) => all.join(", "),
        (named, more) => format!("{} and {} more", named.join(", "), more.len()),
    }
}

/// `text` in lower case, with only its letters and digits.
pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// A file's name, safe to show.
pub fn path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// A count with its noun, such as `1 shot` or `2 shots`.
pub fn counted<N: Copy + Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Each item once, in order, with how often it is there.
pub fn grouped<T: PartialEq>(items: &[T]) -> impl Iterator<Item = (&T, usize)> {
    let firsts = items.iter().enumerate().filter(|&(index, item)| !items[..index].contains(item));
    firsts.map(|(_, item)| (item, items.iter().filter(|&other| other == item).count()))
}

/// Each item once, in order, with its count if it is there more often: `dog x2`, `pen`.
pub fn tallied<T: Display + PartialEq>(items: &[T]) -> Vec<String> {
    let tally = |(item, count): (&T, usize)| match count {
        1 => item.to_string(),
        count => format!("{item} x{count}"),
    };
    grouped(items).map(tally).collect()
}

/// The offending part of some input, as an error shows it: clipped, escaped and in quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote(String);

impl Quote {
    const MOST_CHARACTERS: usize = 24;

    pub(crate) fn new(text: &str) -> Self {
        Self(printable(&clipped(text, Self::MOST_CHARACTERS)).into_owned())
    }
}

impl Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// `text` with a space before each capital that follows a small letter: `Product Name`.
pub fn split_at_capitals(text: &str) -> String {
    let mut words = String::new();
    for c in text.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(c);
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_and_any_white_space_set_values_apart() {
        let found: Vec<&str> = values(" a,b\tc\u{a0}d\u{3000}, e,").collect();
        assert_eq!(found, ["a", "b", "c", "d", "e"]);
    }

    #[test]
    fn a_line_has_an_only_value_if_it_has_no_other() {
        assert_eq!(only_value(" 7, "), Some("7"));
        assert_eq!(only_value("1,000"), None);
    }

    #[test]
    fn a_quote_is_clipped_between_characters() {
        let quote = Quote::new(&"漢".repeat(100));
        assert_eq!(quote.to_string(), format!("\"{}...\"", "漢".repeat(24)));
    }

    #[test]
    fn a_quote_cannot_steer_the_terminal() {
        let quote = Quote::new("\x1b[2J\r\u{9b}\u{202e}é");
        assert_eq!(quote.to_string(), r#""\u{1b}[2J\r\u{9b}\u{202e}é""#);
    }
}
