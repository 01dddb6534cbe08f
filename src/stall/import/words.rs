//! What an import changes and keeps, for the owner to read.

use std::collections::BTreeSet;

use super::edits::{Change, Import};
use crate::stall::stock::{Edit, Left, Purpose, Stock, details};
use crate::text;

/// What an import does to a prize. The outcomes that matter more to the owner come later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Same,
    Kept,
    Added,
    Changed,
    Removed,
}

impl Outcome {
    pub fn word(self) -> &'static str {
        ["no change", "will keep", "will add", "will change", "will remove"][self as usize]
    }
}

/// The headings of what an import has made, and of what it has refused.
const MADE: [&str; 5] =
    ["Renamed", "Added", "New stock", "New spelling, kind, weight or game", "Taken off"];
const KEPT: [&str; 3] = [
    "your count, which only your screen changes",
    "the limit, though the sheet has no stock",
    "as you set it",
];

/// A prize in words, and the heading that it goes under.
type HeadedPrize = (&'static str, String);

fn sentences(headings: &[&str], entries: &[HeadedPrize]) -> Vec<String> {
    let sentence = |heading: &&str| {
        let under = entries.iter().filter(|entry| entry.0 == *heading);
        let prizes: Vec<String> = under.map(|(_, prize)| prize.clone()).collect();
        (!prizes.is_empty()).then(|| format!("{heading}: {}.", text::some_of(&prizes)))
    };
    headings.iter().filter_map(sentence).collect()
}

impl Import {
    /// Tells what the import has done, unless the sheet is a first one or has not changed.
    pub fn news(&self, before: &Stock) -> Option<String> {
        let made: Vec<HeadedPrize> = self.changes.iter().flat_map(Change::made_in_words).collect();
        let mut news = sentences(&MADE, &made);
        if news.is_empty() && !before.listed().zip(&self.after.items).all(|(a, b)| a.id == b.id) {
            news.push("The prizes are in a new order.".to_owned());
        }
        news.extend(self.kept("Kept").into_iter().chain(self.after.pacing_ended(before)));
        (before.is_chosen && self.after != *before && !news.is_empty())
            .then(|| format!("The sheet is imported. {}", news.join(" ")))
    }

    /// A sentence starting with `verb` for each kind of value kept, and one for each unclear row.
    pub fn kept(&self, verb: &str) -> Vec<String> {
        let kept: Vec<HeadedPrize> = self.changes.iter().flat_map(Change::kept_in_words).collect();
        let doubts = self.doubts.iter().map(|(row, prizes)| {
            format!(
                "The row {row} could be {prizes}, so it changes neither. Rename one, on your screen and on the sheet."
            )
        });
        sentences(&KEPT, &kept).into_iter().map(|it| format!("{verb} {it}")).chain(doubts).collect()
    }

    /// The sheet's prizes that will have no limit, if others will have one.
    pub fn unlimited(&self) -> Vec<String> {
        let listed = self.changes.iter().map(|it| &it.after).filter(|it| it.place.is_some());
        let has_limits = self.after.listed().any(|item| item.left().is_some());
        listed
            .filter(|it| has_limits && it.left().is_none())
            .map(|it| it.prize.to_string())
            .collect()
    }

    /// For each prize: what the import does to it, its name, and what its row says.
    pub fn preview(&self) -> impl Iterator<Item = (Outcome, String, String)> {
        let change = |it: &Change| (it.outcome(), it.after.prize.to_string(), it.row_in_words());
        let doubt = |(row, prizes): &(String, String)| {
            (Outcome::Kept, row.clone(), format!("could be {prizes}"))
        };
        self.changes.iter().map(change).chain(self.doubts.iter().map(doubt))
    }
}

impl Change {
    fn outcome(&self) -> Outcome {
        match self.made.first() {
            Some(Edit::Add) => Outcome::Added,
            Some(Edit::Remove) => Outcome::Removed,
            Some(_) => Outcome::Changed,
            None if self.refused.is_empty() => Outcome::Same,
            None => Outcome::Kept,
        }
    }

    fn made_in_words(&self) -> BTreeSet<HeadedPrize> {
        let [renamed, added, restocked, edited, removed] = MADE;
        let (old, new, is_added) = (&self.before, &self.after, self.made.contains(&Edit::Add));
        let (name, left) = (new.prize.to_string(), new.left_in_words());
        let words = |edit: &Edit| match edit {
            _ if is_added && old.was_issued => (added, format!("{name} (again, with {left})")),
            _ if is_added => (added, name.clone()),
            Edit::Rename(_) if old.key != new.key => (renamed, format!("{} to {name}", old.prize)),
            Edit::Left(_) => (restocked, format!("{name} ({left})")),
            Edit::Remove => (removed, name.clone()),
            _ => (edited, name.clone()),
        };
        self.made.iter().map(words).collect()
    }

    fn kept_in_words(&self) -> impl Iterator<Item = HeadedPrize> {
        let [count, limit, other] = KEPT;
        let (prize, left) = (&self.after.prize, self.after.left_in_words());
        let kind = |kind: &str| if kind.is_empty() { "no kind" } else { kind }.to_owned();
        let game =
            |game: Purpose| if game == Purpose::AnyGame { "both games" } else { game.word() };
        self.refused.iter().map(move |edit| {
            let (kept, on_sheet) = match edit {
                Edit::Left(Left::Brought(stock)) => {
                    return (count, format!("{prize} with {left} (the sheet has {stock})"));
                }
                Edit::Left(_) => return (limit, format!("{prize} ({left})")),
                Edit::Add => (format!("{prize} removed"), "not removed it".to_owned()),
                Edit::Remove => (format!("{prize} on the list"), "dropped it".to_owned()),
                Edit::Rename(name) => (format!("the name {prize}"), name.clone()),
                Edit::Kind(new) => (format!("{prize} as {}", kind(prize.category())), kind(new)),
                Edit::Grams(new) => (format!("{prize} at {} g", prize.grams()), format!("{new} g")),
                Edit::Game(new) => {
                    (format!("{prize} for {}", game(self.after.purpose)), game(*new).to_owned())
                }
            };
            (other, format!("{kept} (the sheet has {on_sheet})"))
        })
    }

    fn row_in_words(&self) -> String {
        let Self { row: Some(row), before, after, .. } = self else {
            return "not on this list".to_owned();
        };
        let name = if row.key == after.key { String::new() } else { format!("{}: ", row.prize) };
        let left = match after.left_in_words() {
            _ if after.place.is_none() => " (you removed it)".to_owned(),
            left if before.place.is_some() && before.left() != after.left() => {
                format!(" (from {} to {left})", before.left_in_words())
            }
            left if after.left() != row.stock => format!(" ({left})"),
            _ => String::new(),
        };
        let stock = text::listed(row.stock, after.left().map_or("no limit", |_| "blank"));
        format!("{name}{stock}{left}{}", details::in_words(row.prize.as_ref(), row.purpose))
    }
}
