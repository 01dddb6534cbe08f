//! What a terminal can show, as far as its environment tells.

/// Parts of `TERM` that name a terminal with no colours, and one with fewer than 256.
const NO_COLOURS: [&str; 8] = ["mono", "m", "vt52", "vt100", "vt102", "vt220", "vt320", "vt420"];
const FEW_COLOURS: [&str; 7] = ["linux", "ansi", "cons25", "color", "8color", "16color", "88color"];

/// How much standard output can show if it is a terminal. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Abilities {
    PlainText,
    EscapeCodes,
    ColouredText,
    /// Pictures need 256 colours and Unicode.
    Pictures,
}

impl Abilities {
    /// A terminal is taken to have 256 colours unless its name is known for fewer.
    pub(super) fn of(takes_escape_codes: bool, has_unicode: bool) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_in_name = |parts: &[&str]| term.split(['-', '.']).any(|part| parts.contains(&part));
        if !takes_escape_codes || term == "dumb" {
            Self::PlainText
        } else if is_in_name(&NO_COLOURS) {
            Self::EscapeCodes
        } else if is_in_name(&FEW_COLOURS) || !has_unicode {
            Self::ColouredText
        } else {
            Self::Pictures
        }
    }
}

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}
