//! Telling plainly rude English names from real ones.

use std::cell::RefCell;
use std::collections::HashMap;

use rustrict::{Censor, Type};

use super::scores::{Ledger, Visibility};
use crate::play::name::{NameKey, shown};
use crate::text;

/// Takes the place of each character that `rustrict` objects to.
const CENSORED: char = '\u{1}';

/// Common names that `rustrict` takes for rude words.
const REAL_NAMES: [&str; 8] = [
    "dong", "ho", "suk", "phuc", "phúc", "kilian", "kiaan", "nga",
];

/// Rude whatever they are run together with.
const STEMS: &str = "balls bastard bitch blowjob bollock boobs butt cock cunt dick dildo douche fagg \
    fuck hitler hooker horny jizz nigg penis piss poop porno pussy retard scrot shit slut testic tits \
    titty twat vagina wank whore";

/// Everyday words that a rude one is run together with, as in `assclown` or `bigbum`.
const FILLERS: &str = "bag bandit bear big boi boy brain breath cheeks clown crack dirty dog dumb eat \
    eater face fan fat girl god guy hair hairy hat head hole hub huge hunter iam ilike ilove king kiss \
    lady lick licker little lord lover machine man master miss monkey monster mr mrs muncher nice off \
    pig pot queen sir small smart smelly stain star suck sucker super the tiny wad wipe you your";

/// Where a stem is part of real names, as in Harshita, Yoshito and Dickson.
const IN_REAL_NAMES: [&str; 8] = [
    "arshit", "kshit", "oshit", "ishit", "ushit", "dickson", "dickens", "hancock",
];

/// Remembers its verdicts, since a greeting asks about the same few names again and again.
#[derive(Debug, Default)]
pub struct NameFilter(RefCell<HashMap<String, bool>>);

impl NameFilter {
    /// Whether a name is to be kept off the screen. The owner's word overrules the filter.
    pub fn withholds(&self, name: &str, ledger: &Ledger) -> bool {
        match ledger.visibility(&NameKey::new(name)) {
            Some(visibility) => visibility == Visibility::Hidden,
            None => *self
                .0
                .borrow_mut()
                .entry(name.to_owned())
                .or_insert_with(|| is_rude(&shown(name))),
        }
    }
}

/// Left to itself `rustrict` also flags Kumar and Anusha. So a match has to fill a whole word, with
/// or without its [`FILLERS`], or else the name has to hold one of the [`STEMS`].
fn is_rude(name: &str) -> bool {
    let words = text::split_at_capitals(name).to_lowercase();
    let words: Vec<&str> = words
        .split([' ', '-'])
        .filter(|word| !REAL_NAMES.contains(word) && !word.contains(is_other_script))
        .collect();
    let whole = censored(&words.join(" "));
    fills_a_word(&whole)
        || (whole.contains(CENSORED) && has_stem(name))
        || words
            .into_iter()
            .flat_map(without_fillers)
            .any(|core| !REAL_NAMES.contains(&core) && fills_a_word(&censored(core)))
}

fn censored(text: &str) -> String {
    Censor::from_str(text)
        .with_censor_threshold(Type::INAPPROPRIATE)
        .with_censor_first_character_threshold(Type::ANY)
        .with_ignore_self_censoring(true)
        .with_censor_replacement(CENSORED)
        .censor()
}

fn fills_a_word(censored: &str) -> bool {
    let mut words = censored.split(|c: char| c != CENSORED && !c.is_alphabetic());
    words.any(|word| !word.is_empty() && word.chars().all(|c| c == CENSORED))
}

/// What is left of a word without a filler at its start, or without one at its end.
fn without_fillers(word: &str) -> impl Iterator<Item = &str> {
    let rests = FILLERS
        .split(' ')
        .flat_map(|filler| [word.strip_prefix(filler), word.strip_suffix(filler)]);
    rests.flatten().filter(|rest| rest.len() >= 3)
}

/// From Armenian to the scripts of Asia, whose letters `rustrict` would take for Latin in disguise.
fn is_other_script(c: char) -> bool {
    ('\u{530}'..'\u{1d00}').contains(&c)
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
    STEMS.split(' ').any(|stem| rest.contains(stem))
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
        let names = "Fuck,MrFuck,mrfuck,sh1t,5h1thead,f u c k,F*ck,xXbitchXx,a55hole,Big Dick,ilovedick,arseface,smartass,sexgod,WANKER";
        let passed: Vec<&str> = names.split(',').filter(|name| !is_rude(name)).collect();
        assert_eq!(passed, [""; 0]);
    }
}
