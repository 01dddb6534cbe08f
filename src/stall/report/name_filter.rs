//! Telling plainly rude English names from real ones.

use std::cell::RefCell;
use std::collections::HashMap;

use rustrict::{Censor, Type};

use crate::play::name::{NameKey, shown};
use crate::stall::fair::{Names, Visibility};
use crate::text;

/// The mark that takes the place of each character that `rustrict` objects to.
const CENSORED: char = '\u{1}';

/// Common names that `rustrict` takes for rude words.
const REAL_NAMES: [&str; 8] = ["dong", "ho", "suk", "phuc", "phúc", "kilian", "kiaan", "nga"];

/// Words that are rude whatever they are run together with.
const ALWAYS_RUDE: &str = "bitch blowjob bollock boobs faggot fuck hitler jizz nigga nigger poop porno \
    pussy retard scrot testic titty vagina whore";

/// Stems that are rude alone or in a compound, but also parts of Yamashita, Dickinson and Hancock.
const STEMS: &str = "balls bastard butt cock cunt dick dildo douche hooker horny penis piss shit slut tits twat wank";

/// What may follow a stem though it starts with a vowel.
const ENDINGS: [&str; 6] = ["er", "ing", "y", "ass", "eater", "off"];

/// What may follow a stem in a surname though it starts with a consonant.
const SURNAME_ENDINGS: [&str; 7] = ["son", "man", "field", "ley", "stein", "sky", "r"];

/// Everyday words that a rude one is run together with, as in `assclown` or `bigbum`.
const FILLERS: &str = "ape bag bandit bear big boi boy brain breath bull cheeks clown crack dip dirty dog dumb eat \
    eater face fan fat girl god guy hair hairy hat head hole horse hub huge hunter iam ilike ilove king kiss \
    lady lick licker lil limp little lord lover machine master miss monkey monster mr mrs muncher my nice \
    pig pot queen silly sir small smart smelly stain star suck sucker super the tiny wad wipe you your";

/// A filter that remembers its verdicts, since a greeting asks about the same few names often.
#[derive(Debug, Default)]
pub struct NameFilter(RefCell<HashMap<String, bool>>);

impl NameFilter {
    /// Whether a name is to be kept off the screen. The owner's word overrules the filter.
    pub fn withholds(&self, name: &str, names: &Names) -> bool {
        match names.get(&NameKey::new(name)) {
            Some(&(_, visibility)) => visibility == Visibility::Hidden,
            None => {
                *self.0.borrow_mut().entry(name.to_owned()).or_insert_with(|| is_rude(&shown(name)))
            }
        }
    }
}

/// Whether a name is rude. Left to itself `rustrict` also flags Kumar and Anusha, so a match has to
/// fill a whole word, with or without its [`FILLERS`], or else a word has to be a rude compound.
fn is_rude(name: &str) -> bool {
    let words = text::split_at_capitals(name).to_lowercase();
    let words: Vec<&str> = words
        .split([' ', '-'])
        .filter(|word| !REAL_NAMES.contains(word) && !word.contains(is_other_script))
        .collect();
    let whole = censored(&words.join(" "));
    fills_a_word(&whole)
        || (whole.contains(CENSORED) && is_compound(name))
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

/// Whether a letter is of a script from Armenian to Asia's, which `rustrict` would take for Latin.
fn is_other_script(c: char) -> bool {
    ('\u{530}'..'\u{1d00}').contains(&c)
}

/// Whether a stem stands where an English word would: first or after a filler, and before the
/// start of another word.
fn is_compound(name: &str) -> bool {
    let undisguised = |c: char| match c {
        '1' | '!' => 'i',
        '0' => 'o',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        _ => c,
    };
    let letters: String =
        text::split_at_capitals(name).to_lowercase().chars().map(undisguised).collect();
    let starts_word = |before: &str| {
        before.trim_matches('x').is_empty()
            || FILLERS.split(' ').any(|filler| before.ends_with(filler))
    };
    let ends_word = |after: &str| {
        let is_surname = SURNAME_ENDINGS.iter().any(|ending| after.starts_with(ending));
        ENDINGS.contains(&after) || !(is_surname || after.starts_with(['a', 'e', 'i', 'o', 'u']))
    };
    let has_stem = |word: &str| {
        let mut found = STEMS.split(' ').filter_map(|stem| word.split_once(stem));
        found.any(|(before, after)| starts_word(before) && ends_word(after))
    };
    ALWAYS_RUDE.split(' ').any(|stem| letters.contains(stem))
        || letters.split(|c: char| !c.is_alphabetic()).any(has_stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_pass() {
        let names = "Yamashita,Dickinson,Nwankwo,Shital,Kinoshita,Hitchcock,Riddick,Cockrell,Buttimer,Lifshitz,Wankel,Dickson,Kumar,Anusha,Cassandra,Harshita,Akshit,Yoshito,Dong Min,Min-Ho,Phúc,Titus,Hancock,Analisa,Assunta,Mary Ann,José,漢字,თამარ,โกมล,අනුර,Agent 007";
        let flagged: Vec<&str> = names.split(',').filter(|name| is_rude(name)).collect();
        assert_eq!(flagged, [""; 0]);
    }

    #[test]
    fn rude_names_are_flagged_however_they_are_dressed_up() {
        let names = "Fuck,MrFuck,mrfuck,sh1t,5h1thead,f u c k,F*ck,xXbitchXx,a55hole,Big Dick,ilovedick,arseface,smartass,sexgod,WANKER,bullshit,cockwomble,twatbag,suckmydick,pissing";
        let passed: Vec<&str> = names.split(',').filter(|name| !is_rude(name)).collect();
        assert_eq!(passed, [""; 0]);
    }
}
