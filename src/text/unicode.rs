//! Text as people see it: what shows, what looks alike, and how much room it takes.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text` in the one form that all ways of writing its accents share.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// Parses `text` as it is, or failing that in its composed form, which is how sheets hold names.
pub fn parse_either_form<T, E>(text: &str, parse: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    parse(text).or_else(|error| parse(&composed(text)).or(Err(error)))
}

/// `text` without the characters that show nothing. A joiner stays where it shapes its neighbours.
pub fn visible(text: &str) -> String {
    const VIRAMA: u8 = 9;
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut kept = String::with_capacity(text.len());
    let mut characters = text.chars().filter(|&c| !is_invisible(c)).peekable();
    while let Some(c) = characters.next() {
        let is_needed = match (kept.chars().next_back(), c) {
            (Some(before), '\u{200c}' | '\u{200d}') => {
                let is_between =
                    can_join(before) && characters.peek().copied().is_some_and(can_join);
                is_between || canonical_combining_class(before) == VIRAMA
            }
            // Tags spell out the flag of a region.
            (Some(before), '\u{e0020}'..='\u{e007f}') => before == '🏴' || before >= '\u{e0020}',
            (None, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}') => false,
            _ => true,
        };
        kept.extend(is_needed.then_some(c));
    }
    kept
}

/// Whether `text` leaves no mark of its own.
pub fn is_blank(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_graphic())
        && text.split_whitespace().all(|word| word.width() == 0)
}

/// Whether `c` only picks a style for the character before it.
pub fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{180b}'..='\u{180d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
    ) || matches!(c, '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'..='\u{2065}')
        || matches!(c, '\u{206a}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
        || matches!(c, '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e001f}')
}

/// Whether a joiner can shape `c`: Arabic and its neighbours, South and Southeast Asian, or emoji.
fn can_join(c: char) -> bool {
    matches!(c, '\u{600}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb50}'..='\u{fefc}')
        || matches!(c, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// `text` with each emoji in its plain form, since terminals disagree on the width of the others.
pub fn with_plain_emoji(text: &str) -> String {
    let plain = |character: &str| match character.split_once(is_emoji_modifier) {
        Some((base, _)) if !base.is_empty() && !base.contains(char::is_alphabetic) => base.len(),
        _ => character.len(),
    };
    text.graphemes(true).map(|character| &character[..plain(character)]).collect()
}

/// Whether `c` is an emoji's style, a skin tone, or a joiner.
fn is_emoji_modifier(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{200d}')
}

/// `text`, cut short between two characters if it takes more than `columns`.
pub fn fitted(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let ends = text.grapheme_indices(true).map(|(at, _)| &text[..at]);
    let start = ends.take_while(|start| start.width() < columns).last();
    format!("{}…", start.unwrap_or_default())
}

/// `text` with spaces after it, up to `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// `text` broken at spaces into lines of at most `columns`, as far as its words allow.
pub fn wrapped(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.break_words(false))
}

/// `text` in lines of at most `columns`, even if a word has to be broken.
pub fn broken(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_shows_nothing_goes() {
        for mark in
            "\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{61c}\u{2060}\u{feff}\u{ad}\u{3164}\u{e0041}"
                .chars()
        {
            assert_eq!(visible(&format!("{mark}Ru{mark}de{mark}")), "Rude", "{mark:?}");
        }
        assert_eq!(visible("علی\u{200c}"), "علی");
    }

    #[test]
    fn the_joiners_that_shape_a_name_stay() {
        for name in [
            "علی\u{200c}رضا",
            "क्\u{200d}ष",
            "രാമന്\u{200d}",
            "👨\u{200d}👩\u{200d}👧",
            "❤\u{fe0f}\u{200d}🔥",
            "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
        ] {
            assert_eq!(visible(name), name);
        }
    }

    #[test]
    fn an_emoji_loses_its_modifiers_and_a_letter_keeps_its_joiner() {
        let text = "⭐\u{fe0f}❤\u{fe0f}1\u{fe0f}\u{20e3}👍🏽👨\u{200d}👧🇮🇳 क्\u{200d}ष";
        assert_eq!(with_plain_emoji(text), "⭐❤1👍👨🇮🇳 क्\u{200d}ष");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!([6, 5, 4].map(|columns| fitted("漢字漢", columns)), ["漢字漢", "漢字…", "漢…"]);
        assert_eq!(fitted("e\u{301}e\u{301}e\u{301}", 2), "e\u{301}…");
    }

    #[test]
    fn guidance_breaks_between_words() {
        assert_eq!(wrapped("one two three four", 7), ["one two", "three", "four"]);
        assert_eq!(wrapped("un-breakable word", 4), ["un-breakable", "word"]);
    }
}
