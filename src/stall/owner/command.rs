//! The lines that the owner can type.

use std::num::NonZeroUsize;
use std::str::FromStr;

use thiserror::Error;

use super::amend::Swap;
use super::page::{HowMany, Listing, OwnerPage};
use crate::console::Refusal;
use crate::play::list;
use crate::stall::fair::{TicketNumber, Visibility};
use crate::stall::import::sheet::cells;
use crate::stall::stock::{Edit, EditError, Item, Left, Purpose, Setting, Stock, details, name};
use crate::text::{self, Quote, number};

/// The lines that choose the games: `games both, games balloon, or games hop`.
fn games_lines() -> String {
    let mut choices: Vec<Setting> = Setting::choices_of_games().collect();
    let last = choices.pop();
    format!("{}, or {}", text::listed(choices, ""), text::listed(last, ""))
}

#[derive(Debug, PartialEq, Eq)]
pub enum OwnerCommand {
    Set(Setting),
    /// Edits the prize of this name.
    Edit(String, Edit),
    /// Adds a prize, with its count if that was given.
    Add(String, Option<Left>),
    Void(TicketNumber),
    VoidUnseen,
    /// Restores a ticket, or swaps one of its prizes.
    Issue(TicketNumber, Option<Swap>),
    Name(String, Visibility),
    Show(OwnerPage),
    Back,
    /// Imports a list, from the path as it was typed if one was.
    Import(Option<String>),
    Save,
    Try,
    Open,
    Close,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum CommandError {
    #[error("{0} does nothing here; Help says what you can do")]
    Unknown(Quote),
    #[error("{0} is not complete or not right; type it like {1}")]
    Malformed(Quote, String),
    #[error("first say what {0} stands for: counted, brought or lost")]
    Unexplained(Quote),
    #[error("there is no ticket {0}; type a number from the list")]
    Ticket(TicketNumber),
}

impl OwnerCommand {
    /// Reads a line as the answer to what the `page` asks, or else as one that works on any page.
    pub fn read(line: &str, stock: &Stock, page: Option<&OwnerPage>) -> Result<Self, Refusal> {
        let shown = page.and_then(OwnerPage::prize);
        let anywhere = Self::read_anywhere(line, stock, shown);
        let is_unknown = matches!(
            anywhere.as_ref().map_err(|it| it.downcast_ref()),
            Err(Some(CommandError::Unknown(_)))
        );
        // A prize may be called `Game console` or `Show bag`.
        let is_name = is_unknown
            || matches!(anywhere, Err(_) | Ok(Self::Name(..) | Self::Show(OwnerPage::Found(..))))
                && (line.starts_with(char::is_uppercase) || line.contains(','));
        match (page, page.and_then(OwnerPage::ticket)) {
            _ if matches!(anywhere, Ok(Self::Back)) => anywhere,
            (Some(OwnerPage::Swap { ticket, old, .. }), _)
                if is_unknown || stock.item(line).is_some() =>
            {
                Ok(Self::Issue(*ticket, Some(Swap { old: old.clone(), new: line.to_owned() })))
            }
            (_, Some(ticket)) if text::is_one_of(line, &["swap", "void", "restore"]) => {
                Self::read_anywhere(&format!("{line} {ticket}"), stock, None)
            }
            (Some(OwnerPage::Adding), _) if is_name => Ok(add(line, stock)?),
            (Some(OwnerPage::Count(prize, HowMany::OfNewPrize)), _) if is_name => {
                match add(line, stock) {
                    Ok(next @ Self::Add(_, Some(_))) if !number::is_numeric(line) => Ok(next),
                    _ => Ok(count(line, prize, Some(HowMany::OfNewPrize))?),
                }
            }
            (Some(OwnerPage::Count(prize, asked)), _) if is_unknown => {
                Ok(count(line, prize, Some(*asked))?)
            }
            (Some(OwnerPage::Prize(prize)), _) if is_unknown => Ok(count(line, prize, None)?),
            _ => anywhere,
        }
    }

    fn read_anywhere(line: &str, stock: &Stock, shown: Option<&str>) -> Result<Self, Refusal> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let name = Some(rest.to_owned()).filter(|name| !name.is_empty());
        let edit = |read: fn(&str) -> Option<Edit>| split(rest, stock, shown, read);
        let (command, example) = match (word.as_str(), rest.to_lowercase().as_str()) {
            ("import", _) => return Ok(Self::Import(name)),
            ("add", "" | "a prize") => return Ok(Self::Show(OwnerPage::Adding)),
            ("add", _) => return Ok(add(rest, stock)?),
            ("settings", "") => return Ok(Self::Show(OwnerPage::Settings)),
            ("void", "unseen") => return Ok(Self::VoidUnseen),
            ("back" | "done", "") => return Ok(Self::Back),
            ("save", "") => return Ok(Self::Save),
            ("try", "" | "it") => return Ok(Self::Try),
            ("open", "") => return Ok(Self::Open),
            ("close", "" | "the stall") => return Ok(Self::Close),
            ("take", value) => {
                (or_none(value, "all").map(Setting::Take).map(Self::Set), "take 1, or take all")
            }
            ("visitors", value) => (
                or_none(value, "off").map(Setting::Visitors).map(Self::Set),
                "visitors 250, or visitors off",
            ),
            ("easy", value) => (easy(value).map(Self::Set), "easy on, or easy off"),
            ("games", value) => (games(value).map(Self::Set), &*games_lines()),
            ("remove", _) => (name.map(|name| Self::Edit(name, Edit::Remove)), "remove Teddy Bear"),
            ("rename", _) => (edit(rename)?, "rename Teddy Bear to Big Bear"),
            ("left", _) => (
                edit(|it| left(it).map(Edit::Left))?,
                "left Teddy Bear 3, or +3, or -3, or unlimited",
            ),
            ("kind", _) => {
                (edit(kind)?, "kind Teddy Bear soft toy, or candy bar, stationery or none")
            }
            ("grams", _) => (edit(grams)?, "grams Teddy Bear 120"),
            ("game", _) => (edit(game)?, "game Teddy Bear hop, or balloon, both or consolation"),
            ("prize", _) => (name.map(|name| Self::Show(find(name, stock))), "prize Teddy Bear"),
            ("ticket", value) => {
                let found = name.map(|name| OwnerPage::Found(Listing::Tickets, name));
                (ticket(value).map(OwnerPage::Ticket).or(found).map(Self::Show), "ticket 12")
            }
            ("void", value) => (ticket(value).map(Self::Void), "void 12"),
            ("restore", value) => (ticket(value).map(|it| Self::Issue(it, None)), "restore 12"),
            ("swap", _) => (swap(rest, stock), "swap 12 to Ball, or swap 12 Pen to Ball"),
            ("hide", _) => (name.map(|name| Self::Name(name, Visibility::Hidden)), "hide NAME"),
            ("show", _) => (name.map(|name| Self::Name(name, Visibility::Shown)), "show NAME"),
            (word, value) => {
                let listing = Listing::ALL.into_iter().find(|listing| listing.word() == word);
                let listing = listing.ok_or_else(|| CommandError::Unknown(Quote::new(line)))?;
                let first = number::parse::<NonZeroUsize>(value).ok();
                let first = first.or(value.is_empty().then_some(NonZeroUsize::MIN));
                (
                    first.map(|first| Self::Show(OwnerPage::List(listing, first.get() - 1))),
                    "tickets 11",
                )
            }
        };
        Ok(command.ok_or_else(|| CommandError::Malformed(Quote::new(line), example.to_owned()))?)
    }
}

/// Splits `rest` into a name and an edit that can be `read`. The name is that of the prize which is
/// `shown`, or else the longest that a prize has. An edit alone is for the one that is shown.
fn split(
    rest: &str,
    stock: &Stock,
    shown: Option<&str>,
    read: fn(&str) -> Option<Edit>,
) -> Result<Option<OwnerCommand>, EditError> {
    let at_spaces = rest.rmatch_indices(char::is_whitespace).map(|(at, _)| rest.split_at(at));
    let readings = at_spaces.filter_map(|(name, value)| Some((name.trim(), read(value.trim())?)));
    // A sign that stands apart from its number would pass for a hyphen of the name.
    let readings = readings.filter(|(name, _)| !number::in_ascii(name).ends_with(" -"));
    let of_shown = readings.clone().find(|(name, _)| shown.map(name::key) == Some(name::key(name)));
    let named = of_shown.or_else(|| readings.clone().find(|(name, _)| stock.item(name).is_some()));
    match (named.or_else(|| shown.zip(read(rest))), readings.clone().next_back()) {
        (Some((name, edit)), _) => Ok(Some(OwnerCommand::Edit(name.to_owned(), edit))),
        (None, Some((shortest, _))) => Err(EditError::UnknownPrize(Quote::new(shortest))),
        (None, None) => Ok(None),
    }
}

/// Finds a prize by its name, or else those with that as a part of theirs.
fn find(name: String, stock: &Stock) -> OwnerPage {
    if stock.item(&name).is_some() {
        OwnerPage::Prize(name)
    } else {
        OwnerPage::Found(Listing::Prizes, name)
    }
}

/// Reads a new prize's name, and its count if that follows a comma.
fn add(line: &str, stock: &Stock) -> Result<OwnerCommand, CommandError> {
    let mut parts = line.match_indices(',').map(|(at, _)| (&line[..at], line[at + 1..].trim()));
    match parts.find(|(_, count)| number::is_numeric(count) || left(count).is_some()) {
        None => Ok(OwnerCommand::Add(line.to_owned(), None)),
        Some((name, count)) => match left(count) {
            Some(left @ (Left::Exactly(_) | Left::NoLimit)) => {
                // A removed prize keeps its count, and this number could mean "more" or "in all".
                let is_open =
                    stock.visitors == 0 || stock.known(name).and_then(Item::left).is_none();
                Ok(OwnerCommand::Add(name.trim().to_owned(), is_open.then_some(left)))
            }
            _ => Err(CommandError::Malformed(Quote::new(line), "Candy cane, 40".to_owned())),
        },
    }
}

/// Reads `5`, `counted` or `counted 5` on a `prize`'s page. `asked` is what a bare number means.
fn count(line: &str, prize: &str, asked: Option<HowMany>) -> Result<OwnerCommand, CommandError> {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let (how_many, typed) = match (word.to_lowercase().as_str(), asked) {
        ("counted", _) => (HowMany::Counted, rest),
        ("brought", _) => (HowMany::Brought, rest),
        ("lost" | "broken", _) => (HowMany::Lost, rest),
        (_, Some(asked)) => (asked, line),
        _ if number::is_numeric(line) => return Err(CommandError::Unexplained(Quote::new(line))),
        _ => return Err(CommandError::Unknown(Quote::new(line))),
    };
    match left(typed.trim()).and_then(|left| how_many.answered(left)) {
        Some(left) => Ok(OwnerCommand::Edit(prize.to_owned(), Edit::Left(left))),
        None if typed.is_empty() => {
            Ok(OwnerCommand::Show(OwnerPage::Count(prize.to_owned(), how_many)))
        }
        None => Err(CommandError::Malformed(Quote::new(line), "12".to_owned())),
    }
}

fn ticket(value: &str) -> Option<TicketNumber> {
    number::parse(value.trim_start_matches('#')).ok()
}

/// Reads `12 to NEW` or `12 OLD to NEW`, or else asks for NEW. A name may have `to` in it.
fn swap(rest: &str, stock: &Stock) -> Option<OwnerCommand> {
    let words: Vec<&str> = rest.split_whitespace().collect();
    let (number, words) = words.split_first()?;
    let joints = (0..words.len()).filter(|&at| text::is_one_of(words[at], &["to", "for"]));
    let readings = joints.map(|at| Swap {
        old: (at > 0).then(|| words[..at].join(" ")),
        new: words[at + 1..].join(" "),
    });
    let is_known = |name: &String| stock.known(name).is_some();
    let swap = readings.min_by_key(|it| (!is_known(&it.new), !it.old.iter().all(is_known)));
    let (ticket, old) = (ticket(number)?, Some(words.join(" ")).filter(|old| !old.is_empty()));
    if old.iter().all(is_known) {
        return Some(OwnerCommand::Show(OwnerPage::Swap { ticket, old, first: 0 }));
    }
    Some(OwnerCommand::Issue(ticket, Some(swap?)))
}

/// Reads a number, or the word that stands for `none`.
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

fn rename(value: &str) -> Option<Edit> {
    let (to, name) = value.split_once(char::is_whitespace)?;
    to.eq_ignore_ascii_case("to").then(|| Edit::Rename(name.to_owned()))
}

fn kind(value: &str) -> Option<Edit> {
    let is_known = details::kind(value).is_some() || value.eq_ignore_ascii_case("none");
    is_known.then(|| Edit::Kind(value.to_owned()))
}

fn grams(value: &str) -> Option<Edit> {
    cells::grams(value, b';').ok().map(Edit::Grams)
}

fn game(value: &str) -> Option<Edit> {
    Purpose::read(value).map(Edit::Game)
}

fn left(value: &str) -> Option<Left> {
    let amount = number::in_ascii(value);
    let left = match amount.split_at_checked(1)? {
        _ if text::is_one_of(value, &["unlimited", "no limit"]) => Ok(Left::NoLimit),
        ("+", more) => more.trim().parse().map(Left::More),
        ("-", fewer) => fewer.trim().parse().map(Left::Fewer),
        _ => amount.parse().map(Left::Exactly),
    };
    left.ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::round::GameKind;
    use crate::stall::testing::{sheet, stock_of};

    fn read(line: &str) -> Result<OwnerCommand, String> {
        let prizes = sheet("7 Up\nYo-yo\nTicket\nTicket to Ride\nLego\nLego 100\nSoft Toy");
        let stock = stock_of(&prizes, Setting::Easy(true));
        OwnerCommand::read(line, &stock, Some(&OwnerPage::Prize("Lego".to_owned())))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_line_is_read_in_any_case_and_a_name_keeps_its_own() {
        for (line, command) in [
            ("TAKE  2", OwnerCommand::Set(Setting::Take(NonZeroUsize::new(2)))),
            ("take All", OwnerCommand::Set(Setting::Take(None))),
            ("visitors off", OwnerCommand::Set(Setting::Visitors(None))),
            ("games Hop", OwnerCommand::Set(Setting::Games(Some(GameKind::Hop)))),
            ("hide Mary Ann", OwnerCommand::Name("Mary Ann".to_owned(), Visibility::Hidden)),
            ("tickets 11", OwnerCommand::Show(OwnerPage::List(Listing::Tickets, 10))),
            ("Tickets", OwnerCommand::Show(OwnerPage::List(Listing::Tickets, 0))),
            ("Names", OwnerCommand::Show(OwnerPage::List(Listing::Names, 0))),
            ("prizes", OwnerCommand::Show(OwnerPage::List(Listing::Prizes, 0))),
        ] {
            assert_eq!(read(line), Ok(command));
        }
    }

    #[test]
    fn a_name_ends_where_the_longest_of_the_list_does() {
        for (line, name, edit) in [
            ("left 7 Up 0", "7 Up", Edit::Left(Left::Exactly(0))),
            ("left Lego 100", "Lego", Edit::Left(Left::Exactly(100))),
            ("left Lego 100 +20", "Lego 100", Edit::Left(Left::More(20))),
            ("left lego −５", "lego", Edit::Left(Left::Fewer(5))),
            ("left Yo-yo - 5", "Yo-yo", Edit::Left(Left::Fewer(5))),
            ("left Yo-yo + 5", "Yo-yo", Edit::Left(Left::More(5))),
            ("grams 200", "Lego", Edit::Grams(200)),
            ("counted 12", "Lego", Edit::Left(Left::Exactly(12))),
            (
                "rename Ticket to Ride to Go to Bed",
                "Ticket to Ride",
                Edit::Rename("Go to Bed".to_owned()),
            ),
            ("kind Soft Toy soft toy", "Soft Toy", Edit::Kind("soft toy".to_owned())),
            ("grams Lego 100 120 g", "Lego 100", Edit::Grams(120)),
            ("game 7 up Consolation", "7 up", Edit::Game(Purpose::Consolation)),
        ] {
            assert_eq!(read(line), Ok(OwnerCommand::Edit(name.to_owned(), edit)));
        }
    }

    #[test]
    fn a_swap_is_split_where_both_names_are_prizes() {
        for (line, old, new) in [
            ("swap 12 to Ticket to Ride", None, "Ticket to Ride"),
            ("swap #12 Ticket to Ride for 7 up", Some("Ticket to Ride"), "7 up"),
            ("swap 12 Ticket to Ride TO Ticket", Some("Ticket to Ride"), "Ticket"),
            ("swap 12 Ticket to Ticket to Ride", Some("Ticket"), "Ticket to Ride"),
        ] {
            let swap = Swap { old: old.map(String::from), new: new.to_owned() };
            assert_eq!(read(line), Ok(OwnerCommand::Issue(12, Some(swap))));
        }
    }

    #[test]
    fn a_line_answers_what_its_page_asks() {
        let stock = stock_of(&sheet("Pen"), Setting::Easy(true));
        let added = |name: &str, count: Option<u32>| {
            OwnerCommand::Add(name.to_owned(), count.map(Left::Exactly))
        };
        let counted = |left: Left| OwnerCommand::Edit("Pen".to_owned(), Edit::Left(left));
        let asking = |how_many: HowMany| OwnerPage::Count("Pen".to_owned(), how_many);
        for (page, line, command) in [
            (OwnerPage::Adding, "Candy cane, 40", added("Candy cane", Some(40))),
            (OwnerPage::Adding, "add Pens, red,2", added("Pens, red", Some(2))),
            (OwnerPage::Adding, "puzzle 1000", added("puzzle 1000", None)),
            (OwnerPage::Adding, "Game console", added("Game console", None)),
            (OwnerPage::Adding, "show bag, 3", added("show bag", Some(3))),
            (OwnerPage::Adding, "Open", OwnerCommand::Open),
            (OwnerPage::Adding, "left Pen 2", counted(Left::Exactly(2))),
            (asking(HowMany::OfNewPrize), "Hide and seek, 7", added("Hide and seek", Some(7))),
            (OwnerPage::Ticket(4), "Void", OwnerCommand::Void(4)),
            (asking(HowMany::Counted), "5", counted(Left::Exactly(5))),
            (asking(HowMany::Brought), "5", counted(Left::More(5))),
            (asking(HowMany::Lost), "5", counted(Left::Fewer(5))),
            (asking(HowMany::Lost), "-5", counted(Left::Fewer(5))),
            (OwnerPage::Prize("Pen".to_owned()), "broken 2", counted(Left::Fewer(2))),
        ] {
            assert_eq!(OwnerCommand::read(line, &stock, Some(&page)).unwrap(), command);
        }
    }

    #[test]
    fn the_prize_that_is_shown_goes_before_a_longer_name() {
        let stock = stock_of(&sheet("Ticket\nTicket to Ride"), Setting::Easy(true));
        assert_eq!(
            OwnerCommand::read(
                "rename Ticket to Ride to Town",
                &stock,
                Some(&OwnerPage::Prize("Ticket".to_owned()))
            )
            .unwrap(),
            OwnerCommand::Edit("Ticket".to_owned(), Edit::Rename("Ride to Town".to_owned()))
        );
    }

    #[test]
    fn a_name_that_starts_like_an_edit_is_still_a_name() {
        let (stock, name) = (stock_of(&sheet("To do pad"), Setting::Easy(true)), "To do pad");
        for line in ["rename To do pad to Jotter", "rename to Jotter"] {
            assert_eq!(
                OwnerCommand::read(line, &stock, Some(&OwnerPage::Prize(name.to_owned()))).unwrap(),
                OwnerCommand::Edit(name.to_owned(), Edit::Rename("Jotter".to_owned()))
            );
        }
    }

    #[test]
    fn a_wrong_line_is_told_what_to_be_like() {
        let error = |line: &str| read(line).unwrap_err();
        assert_eq!(
            error("take 0"),
            "\"take 0\" is not complete or not right; type it like take 1, or take all"
        );
        assert_eq!(error("open up"), "\"open up\" does nothing here; Help says what you can do");
        assert_eq!(error("2"), "first say what \"2\" stands for: counted, brought or lost");
        assert!(error("kind Owl soft toy").starts_with("\"Owl\" is not one of your prizes"));
        for line in [
            "visitors",
            "easy yes",
            "games bonus",
            "left Lego",
            "void x",
            "hide",
            "counted 2.5",
            "lost +2",
            "add Pen, 1,000",
            "swap 12 Owl",
            "rename Lego",
            "kind Lego brick",
        ] {
            assert!(error(line).contains("type it like"), "{line}");
        }
    }
}
