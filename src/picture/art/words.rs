//! Finding the picture for a prize's name, by the rules in `README.md`.

use std::collections::{HashMap, HashSet};

use super::drawing::Drawing;

/// The most words that a phrase of the dictionary has.
const LONGEST_PHRASE: usize = 4;

/// What follows one of these words only describes the prize.
const LINKS: [&str; 7] = ["with", "without", "w", "for", "in", "from", "by"];

/// How much a word says about a prize.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    /// The word does not count if an unknown word follows it.
    Doubtful,
    Usual,
    /// The word outranks the words after it.
    Decisive,
}

#[derive(Clone, Copy)]
struct Entry {
    /// The phrase's drawing, or `None` if it is known to have none.
    drawing: Option<&'static Drawing>,
    weight: Weight,
}

pub struct Dictionary {
    /// The phrases, keyed by their letters and digits alone.
    phrases: HashMap<String, Entry>,
    general: HashSet<&'static str>,
}

impl Dictionary {
    pub fn of(drawings: &'static [Drawing]) -> Self {
        let drawn =
            drawings.iter().flat_map(|it| it.words.iter().map(move |&word| (word, Some(it))));
        let undrawn =
            include_str!("undrawn.txt").split([',', '\n']).map(|word| (word.trim(), None));
        let phrases = undrawn.filter(|(phrase, _)| !phrase.is_empty()).chain(drawn);
        let phrases = phrases.map(|(phrase, drawing)| {
            let weight = match phrase.chars().next_back() {
                Some('?') => Weight::Doubtful,
                Some('!') => Weight::Decisive,
                _ => Weight::Usual,
            };
            (words(phrase).concat(), Entry { drawing, weight })
        });
        let general = include_str!("general.txt").split_whitespace().collect();
        Self { phrases: phrases.collect(), general }
    }

    pub fn find(&self, name: &str) -> Option<&'static Drawing> {
        let name = name.to_lowercase().replace(" - ", ",");
        let parts: Vec<Vec<&str>> = name.split(['(', '[', ',', '+', '–']).map(words).collect();
        let clauses = parts.iter().flat_map(|part| part.split(|word| LINKS.contains(word)));
        let starts = clauses.flat_map(|clause| (1..=clause.len()).rev().map(|end| &clause[..end]));

        let (mut has_passed_unknown, mut by_particular, mut by_general) = (false, None, None);
        for start in starts {
            let mut phrases = (1..=start.len().min(LONGEST_PHRASE))
                .rev()
                .map(|length| &start[start.len() - length..]);
            match phrases.find_map(|phrase| Some((phrase, self.entry(phrase)?))) {
                Some((_, Entry { drawing, weight: Weight::Decisive })) => return drawing,
                Some((phrase, entry)) if phrase.iter().all(|word| self.is_general(word)) => {
                    by_general.get_or_insert(entry.drawing);
                }
                Some((_, entry)) if entry.weight == Weight::Usual || !has_passed_unknown => {
                    by_particular.get_or_insert(entry.drawing);
                }
                _ => has_passed_unknown |= !start.last().is_some_and(|word| self.is_general(word)),
            }
        }
        by_particular.or(by_general.filter(|_| !has_passed_unknown)).flatten()
    }

    fn entry(&self, phrase: &[&str]) -> Option<Entry> {
        singulars(&phrase.concat()).find_map(|form| self.phrases.get(&form)).copied()
    }

    /// Counts and sizes, such as `x12` and `30cm`, are general too.
    fn is_general(&self, word: &str) -> bool {
        word.contains(char::is_numeric) || singulars(word).any(|form| self.general.contains(&*form))
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// The word itself, and each word that it could be the plural of.
fn singulars(word: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("es", ""), ("ies", "y")].into_iter();
    endings.filter_map(|(plural, singular)| Some(word.strip_suffix(plural)?.to_owned() + singular))
}

#[cfg(test)]
mod tests {
    use crate::picture::art::{PRIZE_WORDS, PRIZES};

    fn found(name: &str) -> &'static str {
        PRIZE_WORDS.find(name).map_or("", |drawing| drawing.words[0].trim_end_matches('?'))
    }

    #[test]
    fn every_phrase_finds_its_own_picture() {
        let phrases = PRIZES.iter().flat_map(|it| it.words.iter().map(|word| (word, it.words[0])));
        let strays = phrases.filter(|(phrase, name)| found(phrase) != name.trim_end_matches('?'));
        assert_eq!(strays.collect::<Vec<_>>(), []);
    }

    #[test]
    fn phrases_come_before_words_and_particular_words_before_general_ones() {
        for (name, picture) in [
            ("Unicorn Plush", "unicorn"),
            ("Soft toy (panda)", "panda"),
            ("Giant plush toy 30cm", "teddy"),
            ("Glow Stick", "glow stick"),
            ("Water Pistol", "water pistol"),
            ("Rubber snake", "snake"),
            ("Dinosaur rubbers x12", "eraser"),
            ("Soccer ball", "football"),
            ("Teddies", "teddy"),
            ("Panda teddy", "panda"),
            ("YO-YOS", "yoyo"),
            ("Bear Mug", "mug"),
            ("Maoam Pinballs", "sweet"),
            ("Gummy sharks", "bag of sweets"),
            ("Pencil with eraser", "pencil"),
            ("Haribo whatsits", "bag of sweets"),
        ] {
            assert_eq!(found(name), picture, "{name}");
        }
    }

    #[test]
    fn a_thing_is_not_taken_for_the_last_word_of_its_name() {
        for name in ["Hot dog", "Sea lion plush", "Watering cans", "Glue gun", "Computer mouse"] {
            assert_eq!(found(name), "", "{name}");
        }
        assert_eq!(found("Hot dog keyring"), found("Keyring"));
    }

    #[test]
    fn a_thing_does_not_borrow_the_picture_of_its_neighbour() {
        for name in ["Pencil toppers", "Mini pinball game", "Bath bomb", "Fire engine"] {
            assert_eq!(found(name), "", "{name}");
        }
    }

    #[test]
    fn a_doubtful_name_gets_no_picture() {
        for name in ["Dog lead", "Aardvark plush", "Hammock with ducks", "Carpet", "Toy", "熊", ""]
        {
            assert_eq!(found(name), "", "{name}");
        }
    }
}
