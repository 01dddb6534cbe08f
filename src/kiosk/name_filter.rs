//! Telling plainly rude English names from real ones.

use std::collections::HashMap;

use rustrict::{Censor, Type};

use crate::scores::{self, Amendments, NameKey, Visibility};

/// Takes the place of each character that `rustrict` objects to.
const CENSORED: char = '\u{1}';

/// Common names that `rustrict` takes for rude words.
const REAL_NAMES: [&str; 8] = [
    "dong", "ho", "suk", "phuc", "phúc", "kilian", "kiaan", "nga",
];

/// Rude even when run together with other words.
const STEMS: [&str; 16] = [
    "fuck", "shit", "cunt", "dick", "cock", "penis", "piss", "wank", "bitch", "slut", "whore",
    "twat", "boobs", "tits", "pussy", "nigg",
];

/// Where a stem is part of real names, as in Harshita, Yoshito and Dickson.
const IN_REAL_NAMES: [&str; 8] = [
    "arshit", "kshit", "oshit", "ishit", "ushit", "dickson", "dickens", "hancock",
];

/// Remembers its verdicts, since a greeting asks about the same few names again and again.
#[derive(Debug, Default)]
pub struct NameFilter(HashMap<String, bool>);

impl NameFilter {
    /// Whether a name is to be kept off the screen. The owner's word overrules the filter.
    pub fn withholds(&mut self, name: &str, amendments: &Amendments) -> bool {
        match amendments.visibility(&NameKey::new(name)) {
            Some(visibility) => visibility == Visibility::Hidden,
            None => self.flags(&scores::shown(name)),
        }
    }

    fn flags(&mut self, name: &str) -> bool {
        if self.0.len() > 1_000 {
            self.0.clear();
        }
        *self
            .0
            .entry(name.to_owned())
            .or_insert_with(|| is_rude(name))
    }
}

/// Left to itself `rustrict` also flags Kumar and Anusha, so a match has to fill a whole word, or
/// else the name has to hold one of the [`STEMS`].
fn is_rude(name: &str) -> bool {
    let words = split_at_capitals(name);
    let words = words.split([' ', '-']).filter(|word| {
        !REAL_NAMES.contains(&word.to_lowercase().as_str()) && !word.contains(is_other_script)
    });
    let censored = Censor::from_str(&words.collect::<Vec<&str>>().join(" "))
        .with_censor_threshold(Type::INAPPROPRIATE)
        .with_censor_first_character_threshold(Type::ANY)
        .with_ignore_self_censoring(true)
        .with_censor_replacement(CENSORED)
        .censor();
    let mut words = censored.split(|c: char| c != CENSORED && !c.is_alphabetic());
    words.any(|word| !word.is_empty() && word.chars().all(|c| c == CENSORED))
        || (censored.contains(CENSORED) && has_stem(name))
}

/// From Armenian to the scripts of Asia, whose letters `rustrict` would take for Latin in disguise.
fn is_other_script(c: char) -> bool {
    ('\u{530}'..'\u{1d00}').contains(&c)
}

fn split_at_capitals(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(c);
    }
    words
}

fn has_stem(name: &str) -> bool {
    let undisguised = |c: char| match c {
        '1' | '!' => 'i',
        '0' => 'o',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        _ => c,
    };
    let letters: String = name.to_lowercase().chars().map(undisguised).collect();
    let rest = IN_REAL_NAMES
        .iter()
        .fold(letters, |rest, part| rest.replace(part, " "));
    STEMS.iter().any(|stem| rest.contains(stem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_pass() {
        let names = "Kumar,Anusha,Cassandra,Harshita,Akshit,Yoshito,Dong Min,Min-Ho,Phúc,Titus,Hancock,Analisa,Assunta,Mary Ann,José,漢字,თამარ,โกมล,අනුර,Agent 007";
        let flagged: Vec<&str> = names.split(',').filter(|name| is_rude(name)).collect();
        assert_eq!(flagged, [""; 0]);
    }

    #[test]
    fn rude_names_are_flagged_however_they_are_dressed_up() {
        let names = "Fuck,MrFuck,mrfuck,sh1t,5h1thead,f u c k,F*ck,xXbitchXx,a55hole,Big Dick,ilovedick,WANKER";
        let passed: Vec<&str> = names.split(',').filter(|name| !is_rude(name)).collect();
        assert_eq!(passed, [""; 0]);
    }
}
