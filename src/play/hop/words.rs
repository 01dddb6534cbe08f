//! What Hop-n-Win says of the prizes on its carpet.

use crate::console::{Help, Steps};
use crate::hop::{Tile, TileCarpet};
use crate::picture::{Picture, Prop};
use crate::play::GameIntro;
use crate::play::round::GameKind;
use crate::prize::Prize;

pub const ONLY_CAPITALS: &str = "Only the capitals were wrong.";

/// The noun that all the carpet's prizes share, such as `soft toy`, or else `prize`.
pub fn noun(carpet: &TileCarpet<Box<dyn Prize>>) -> &'static str {
    let nouns = Tile::all().map(|tile| carpet.toy(tile).noun());
    let shared = nouns.reduce(|one, other| one.filter(|_| one == other));
    shared.flatten().unwrap_or("prize")
}

/// The last word of the prizes' noun: `toy` or `prize`.
fn short_noun(carpet: &TileCarpet<Box<dyn Prize>>) -> &'static str {
    noun(carpet).rsplit(' ').next().unwrap_or_default()
}

pub fn intro(carpet: &TileCarpet<Box<dyn Prize>>) -> GameIntro {
    let pitch = format!("Hop five times and fill your bucket with {}s.", noun(carpet));
    GameIntro { game: GameKind::Hop, pitch, in_short: "Hop along a carpet", help: help(carpet) }
}

pub fn help(carpet: &TileCarpet<Box<dyn Prize>>) -> Help {
    let toy = short_noun(carpet);
    let rules = vec![
        "You have five hops. Each lands on one of 20 tiles, or in the puddle past them.".to_owned(),
        tiles(carpet),
        "Pick Numbers (integer) to divide two numbers, dropping the remainder: 7 by 2 is 3."
            .to_owned(),
        "Pick Letters (string) to join two words, keeping the capitals: aB and Cd make aBCd."
            .to_owned(),
        format!("A right answer wins the {toy}. A wrong one, or the puddle, wins nothing."),
    ];
    let first = Tile::all().take(1).map(|tile| Picture::of(carpet.toy(tile).as_ref()));
    let pictures = [Prop::Hopper.into()].into_iter().chain(first).chain([Prop::Question.into()]);
    let words = ["1. Hop five times", "2. Win what you land on", "3. On a ? tile, answer to win"];
    Help { steps: Steps(pictures.zip(words).collect()), rules }
}

pub fn tiles(carpet: &TileCarpet<Box<dyn Prize>>) -> String {
    let toy = short_noun(carpet);
    format!("An even tile gives you its {toy}. An odd tile, marked ?, asks you a question first.")
}

pub fn summary(carpet: &TileCarpet<Box<dyn Prize>>) -> String {
    let mut letters = noun(carpet).chars();
    let capital = letters.next().unwrap_or_default().to_uppercase();
    format!("{capital}{}s won by you are:", letters.as_str())
}

/// A prize with its noun if it has one: `Jerry soft toy`, or `Keyring`.
fn described(prize: &dyn Prize) -> String {
    match prize.noun() {
        Some(noun) => format!("{prize} {noun}"),
        None => prize.to_string(),
    }
}

pub fn won(prize: &dyn Prize) -> String {
    // Spelling cannot tell `a` from `an` for Unicorn, Hourglass or MP3, but `the` fits them all.
    let takes_a = match prize.name().as_bytes() {
        [first, b'a'..=b'z', ..] => {
            first.is_ascii_alphabetic() && !b"aeiouhx".contains(&first.to_ascii_lowercase())
        }
        _ => false,
    };
    let article = if takes_a && prize.noun().is_some() { "a" } else { "the" };
    format!("You won {article} {}", described(prize))
}

pub fn at_stake(prize: &dyn Prize) -> String {
    format!("Answer a question to win the {}.", described(prize))
}

pub fn differs_only_in_case(wrong: &str, right: &str) -> bool {
    wrong != right && wrong.eq_ignore_ascii_case(right)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prize::{SoftToy, Stationery};

    #[test]
    fn a_win_is_said_in_good_grammar_whatever_the_name() {
        let said = ["Jerry", "Elephant", "Unicorn", "MP3 Bear", "熊"]
            .map(|name| won(&SoftToy::new(name, 1)));
        assert_eq!(
            said.map(|line| line.replace(" soft toy", "!")),
            [
                "You won a Jerry!",
                "You won the Elephant!",
                "You won the Unicorn!",
                "You won the MP3 Bear!",
                "You won the 熊!"
            ]
        );
        assert_eq!(won(&Stationery::new("Keyring", 1)), "You won the Keyring");
        let standard = TileCarpet::default();
        assert!(Tile::all().all(|tile| won(standard.toy(tile)).starts_with("You won a ")));
    }
}
