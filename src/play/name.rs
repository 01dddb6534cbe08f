//! A player's name.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use crate::text::{self, Quote, unicode};

/// The name of every player who types none.
pub const GUEST: &str = "Guest";

/// A name has 1 to 40 characters, none of them a control character, and something to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Debug, Error, PartialEq, Eq)]
pub enum NameError {
    #[error("the name is empty; type at least one character")]
    Empty,
    #[error("{0} is over 40 characters; type a shorter name")]
    TooLong(Quote),
    #[error("{0} has a control character; type the name without it")]
    Control(Quote),
}

impl Name {
    pub const MOST_CHARACTERS: usize = 40;

    /// The name that stands in where a game never asks for one.
    pub fn anonymous() -> Self {
        Self("Player".to_owned())
    }

    /// The name that stands in for one that is not fit to show.
    pub fn withheld() -> Self {
        Self("A visitor".to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::new(&self.0)
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = unicode::visible(typed).trim().replace(char::is_whitespace, " ");
        if unicode::is_blank(&name) {
            Err(NameError::Empty)
        } else if name.contains(text::is_control) {
            Err(NameError::Control(Quote::new(&name)))
        } else if name.chars().count().min(unicode::composed(&name).chars().count())
            > Self::MOST_CHARACTERS
        {
            Err(NameError::TooLong(Quote::new(&name)))
        } else {
            Ok(Self(name))
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A name from a file as rankings show it, and so as `--hide` has to match it.
pub fn shown(name: &str) -> String {
    shown_up_to(name, Name::MOST_CHARACTERS)
}

/// A prize's name made safe for a terminal. No name that a sheet can hold is cut or loses accents.
pub fn shown_prize(prize: &str) -> String {
    shown_up_to(prize, 400)
}

fn shown_up_to(name: &str, characters: usize) -> String {
    let visible = unicode::composed(&unicode::visible(name));
    let name = text::printable(&visible);
    if unicode::is_blank(&name) {
        return "(no name)".to_owned();
    }
    text::clipped(&name, characters).into_owned()
}

/// A key that is equal for two names that look alike but for letter case or spacing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NameKey(Box<str>);

impl NameKey {
    pub fn new(name: &str) -> Self {
        let name = shown(name).replace(unicode::is_variation_selector, "");
        let mut key = name.split_whitespace().collect::<Vec<&str>>().join(" ");
        if key.is_ascii() {
            key.make_ascii_uppercase();
        } else {
            // Going to lower case and then to upper case makes ß meet SS, and ς meet σ.
            key = unicode::composed(&key.to_lowercase().to_uppercase());
        }
        Self(key.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_guest(&self) -> bool {
        self.0.eq_ignore_ascii_case(GUEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_is_counted_in_characters() {
        assert!("漢".repeat(40).parse::<Name>().is_ok());
        assert!(matches!("a".repeat(41).parse::<Name>(), Err(NameError::TooLong(_))));
        assert_eq!(" ".parse::<Name>(), Err(NameError::Empty));
    }

    #[test]
    fn a_tab_is_a_space_but_other_controls_are_refused() {
        assert_eq!("Mary\tAnn".parse::<Name>().unwrap().as_str(), "Mary Ann");
        for name in ["a\x1bb", "a\x7f", "a\u{202e}b"] {
            assert!(matches!(name.parse::<Name>(), Err(NameError::Control(_))), "{name:?}");
        }
    }

    #[test]
    fn keys_ignore_case_in_any_alphabet() {
        for (one, other) in [
            ("José", "JOSÉ"),
            ("Strauß", "STRAUSS"),
            ("Νίκος", "ΝΊΚΟΣ"),
            ("a  b", "A B"),
            ("José", "Jose\u{301}"),
            ("Rude", "Ru\u{200d}de\u{200b}"),
            ("Rude", "\u{200e}Rude\u{fe0f}"),
        ] {
            assert_eq!(NameKey::new(one), NameKey::new(other));
        }
        assert_ne!(NameKey::new("José"), NameKey::new("Jose"));
    }

    #[test]
    fn a_name_needs_something_to_see() {
        for name in
            ["\u{200b}", "\u{3164} \u{2800}", "\u{200d}\u{fe0f}", "\u{301}", "\u{200e}\u{61c}"]
        {
            assert_eq!(name.parse::<Name>(), Err(NameError::Empty), "{name:?}");
            assert_eq!(shown(name), "(no name)");
        }
        assert_eq!("\u{200f}Ali\u{200e}".parse::<Name>().unwrap().as_str(), "Ali");
    }
}
