//! The lines that the owner can type.

use std::num::NonZeroUsize;
use std::str::FromStr;

use thiserror::Error;

use crate::play::list;
use crate::stall::fair::TicketNumber;
use crate::stall::settings::Setting;
use crate::stall::stock::Left;
use crate::text::{self, Quote, number};

pub fn help() -> Vec<String> {
    let lines = [
        "take 1, or take all: how many prizes a visitor takes home.",
        "visitors 250, or visitors off: makes the prizes last for that many over the whole fair.",
        "easy on, or easy off: gives clues, and divides within the times tables.",
        &format!("{}: what visitors can play.", games_lines()),
        "left Teddy Bear 3: says how many are in the box. +3 adds, -3 takes away.",
        "void 12: puts a ticket's prizes back. hide NAME, show NAME: keeps a name off the screen, or not.",
        "prizes, tickets, or names: goes to the top of that list. tickets 11: goes to its row 11.",
        "import: takes in what has changed in your sheet. save: writes the count and the tickets for a spreadsheet.",
        "open: goes to the visitors' screen. close: closes the stall.",
    ];
    lines.map(String::from).into()
}

/// `games both, games balloon, or games hop`
fn games_lines() -> String {
    let mut choices: Vec<Setting> = Setting::choices_of_games().collect();
    let last = choices.pop();
    format!("{}, or {}", text::listed(choices, ""), text::listed(last, ""))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Prizes,
    Tickets,
    Names,
}

impl List {
    pub const ALL: [Self; 3] = [Self::Prizes, Self::Tickets, Self::Names];

    pub fn word(self) -> &'static str {
        ["prizes", "tickets", "names"][self as usize]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Set(Setting),
    Left(String, Left),
    Void(TicketNumber),
    Hide(String),
    Show(String),
    /// With the index of the row to start from.
    Scroll(List, usize),
    Import,
    Save,
    Open,
    Close,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum CommandError {
    #[error("{0} is not one of the owner's lines; type help to see them")]
    Unknown(Quote),
    #[error("{0} is not complete or not right; type it like {1}")]
    Malformed(Quote, String),
    #[error("there is no ticket {0}; type a number from the list")]
    Ticket(String),
    #[error("this fair has no sheet; to give it one, start the kiosk with --prizes")]
    NoSheet,
}

impl FromStr for Command {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, CommandError> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let name = || Some(rest.to_owned()).filter(|name| !name.is_empty());
        let games_lines = games_lines();
        let (command, example) = match (word.as_str(), rest.to_lowercase().as_str()) {
            ("import", "") => return Ok(Self::Import),
            ("save", "") => return Ok(Self::Save),
            ("open", "") => return Ok(Self::Open),
            ("close", "") => return Ok(Self::Close),
            ("take", value) => {
                (or_none(value, "all").map(Setting::Take).map(Self::Set), "take 1, or take all")
            }
            ("visitors", value) => (
                or_none(value, "off").map(Setting::Visitors).map(Self::Set),
                "visitors 250, or visitors off",
            ),
            ("easy", value) => (easy(value).map(Self::Set), "easy on, or easy off"),
            ("games", value) => (games(value).map(Self::Set), &*games_lines),
            ("left", _) => (left(rest), "left Teddy Bear 3, or +3, or -3"),
            ("void", value) => (number::parse(value).ok().map(Self::Void), "void 12"),
            ("hide", _) => (name().map(Self::Hide), "hide NAME"),
            ("show", _) => (name().map(Self::Show), "show NAME"),
            (word, value) => {
                let list = List::ALL.into_iter().find(|list| list.word() == word);
                let list = list.ok_or_else(|| CommandError::Unknown(Quote::new(line)))?;
                let first = number::parse::<NonZeroUsize>(value).ok();
                let first = first.or(value.is_empty().then_some(NonZeroUsize::MIN));
                (first.map(|first| Self::Scroll(list, first.get() - 1)), "tickets 11")
            }
        };
        command.ok_or_else(|| CommandError::Malformed(Quote::new(line), example.to_owned()))
    }
}

/// A number, or the word for none.
#[expect(clippy::option_option, reason = "the outer one is for a value that is neither")]
fn or_none<T: FromStr>(value: &str, none: &str) -> Option<Option<T>> {
    if value == none { Some(None) } else { number::parse(value).ok().map(Some) }
}

fn easy(value: &str) -> Option<Setting> {
    ["on", "off"].contains(&value).then_some(Setting::Easy(value == "on"))
}

fn games(value: &str) -> Option<Setting> {
    let only = list::kinds().find(|game| game.word() == value);
    (only.is_some() || value == "both").then_some(Setting::Games(only))
}

fn left(rest: &str) -> Option<Command> {
    let mut words: Vec<&str> = rest.split_whitespace().collect();
    let mut amount = number::in_ascii(words.pop()?);
    // A sign may stand apart from its number, where a hyphen would pass for a part of the name.
    if let Some(sign) = words.pop_if(|word| text::is_one_of(&number::in_ascii(word), &["+", "-"])) {
        amount.insert_str(0, &number::in_ascii(sign));
    }
    let left = match amount.split_at_checked(1)? {
        ("+", more) => more.parse().map(Left::More),
        ("-", fewer) => fewer.parse().map(Left::Fewer),
        _ => amount.parse().map(Left::Exactly),
    };
    Some(Command::Left(words.join(" "), left.ok()?)).filter(|_| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::round::GameKind;

    #[test]
    fn a_line_is_read_in_any_case_and_a_name_keeps_its_own() {
        for (line, command) in [
            ("TAKE  2", Command::Set(Setting::Take(NonZeroUsize::new(2)))),
            ("take All", Command::Set(Setting::Take(None))),
            ("visitors off", Command::Set(Setting::Visitors(None))),
            ("games Hop", Command::Set(Setting::Games(Some(GameKind::Hop)))),
            ("left 7 Up 0", Command::Left("7 Up".to_owned(), Left::Exactly(0))),
            ("left Haribo +20", Command::Left("Haribo".to_owned(), Left::More(20))),
            ("left Haribo −５", Command::Left("Haribo".to_owned(), Left::Fewer(5))),
            ("left Yo-yo - 5", Command::Left("Yo-yo".to_owned(), Left::Fewer(5))),
            ("hide Mary Ann", Command::Hide("Mary Ann".to_owned())),
            ("tickets 11", Command::Scroll(List::Tickets, 10)),
            ("Tickets", Command::Scroll(List::Tickets, 0)),
            ("names", Command::Scroll(List::Names, 0)),
            ("prizes", Command::Scroll(List::Prizes, 0)),
        ] {
            assert_eq!(line.parse(), Ok(command));
        }
    }

    #[test]
    fn a_wrong_line_is_told_what_to_be_like() {
        let error = |line: &str| line.parse::<Command>().unwrap_err().to_string();
        assert_eq!(
            error("take 0"),
            "\"take 0\" is not complete or not right; type it like take 1, or take all"
        );
        assert_eq!(
            error("open up"),
            "\"open up\" is not one of the owner's lines; type help to see them"
        );
        for line in
            ["visitors", "easy yes", "games bonus", "left Bear", "left -1", "void x", "hide"]
        {
            assert!(error(line).contains("type it like"), "{line}");
        }
    }
}
