//! What an import changes and keeps, for the owner to read.

use std::collections::BTreeMap;

use super::edits::{Change, Import};
use crate::stall::stock::{Edit, Left, Stock, details};
use crate::text;

/// What becomes of a prize, from the least to the most that the owner needs to see.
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
        ["same", "kept", "added", "changed", "removed"][self as usize]
    }
}

const HEADINGS: [&str; 5] =
    ["Renamed", "Added", "New stock", "New spelling, kind, weight or game", "Taken off"];

impl Import {
    /// Tells what the import has done, unless the sheet is a first one or has not changed.
    pub fn news(&self, before: &Stock) -> Option<String> {
        let mut made: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (heading, prize) in self.changes.iter().flat_map(Change::made_in_words) {
            made.entry(heading).or_default().push(prize);
        }
        let sentence = |(heading, mut prizes): (usize, Vec<String>)| {
            prizes.dedup();
            format!("{}: {}.", HEADINGS[heading], text::some_of(&prizes))
        };
        let mut news: Vec<String> = made.into_iter().map(sentence).collect();
        if news.is_empty() && !before.listed().zip(&self.after.items).all(|(a, b)| a.id == b.id) {
            news.push("The prizes are in a new order.".to_owned());
        }
        news.extend(self.kept().into_iter().chain(self.after.pacing_ended(before)));
        (before.is_chosen && self.after != *before && !news.is_empty())
            .then(|| format!("The sheet is imported. {}", news.join(" ")))
    }

    /// A sentence on where the fair keeps what the sheet has not, and one on each row in doubt.
    pub fn kept(&self) -> Vec<String> {
        let mut kept: Vec<(&Edit, &Change)> = self
            .changes
            .iter()
            .flat_map(|it| it.refused.iter().map(move |edit| (edit, it)))
            .collect();
        kept.sort_by_key(|(edit, _)| edit.field());
        let kept: Vec<String> = kept.iter().map(|(edit, it)| it.kept_in_words(edit)).collect();
        let kept = (!kept.is_empty()).then(|| format!("Kept: {}.", text::some_of(&kept)));
        let doubts = self.doubts.iter().map(|(row, prizes)| {
            let prizes = prizes.join(" or ");
            format!(
                "The row {row} could be {prizes}, so it changes neither. Give each its own row."
            )
        });
        kept.into_iter().chain(doubts).collect()
    }

    /// Each prize's outcome and name, with its row as it was read and what it will have instead.
    pub fn preview(&self) -> impl Iterator<Item = (Outcome, String, String)> {
        self.changes.iter().map(|it| (it.outcome(), it.after.prize.to_string(), it.row_in_words()))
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

    /// The prize as it stands under each of the [`HEADINGS`] that it belongs to.
    fn made_in_words(&self) -> Vec<(usize, String)> {
        let Self { before, after, .. } = self;
        let (name, left) = (after.prize.to_string(), after.left_in_words());
        let words = |edit: &Edit| match edit {
            Edit::Rename(_) if before.key != after.key => {
                (0, format!("{} to {name}", before.prize))
            }
            Edit::Add if before.was_issued => (1, format!("{name} (again, with {left})")),
            Edit::Add => (1, name.clone()),
            Edit::Left(_) => (2, format!("{name} ({left})")),
            Edit::Remove => (4, name.clone()),
            _ => (3, name.clone()),
        };
        let told = if self.outcome() == Outcome::Added { &self.made[..1] } else { &self.made };
        told.iter().map(words).collect()
    }

    fn kept_in_words(&self, refused: &Edit) -> String {
        let (prize, left) = (&self.after.prize, self.after.left_in_words());
        let or = |word: &str, blank: &str| if word.is_empty() { blank } else { word }.to_owned();
        let (kept, on_sheet) = match refused {
            Edit::Add => ("off the list".to_owned(), "it".to_owned()),
            Edit::Remove => ("on the list".to_owned(), "dropped it".to_owned()),
            Edit::Rename(name) => ("under that name".to_owned(), name.clone()),
            Edit::Kind(kind) => {
                (format!("as {}", or(prize.category(), "no kind")), or(kind, "none"))
            }
            Edit::Grams(grams) => (format!("at {} g", prize.grams()), format!("{grams} g")),
            Edit::Game(game) => (
                format!("for {}", or(self.after.purpose.word(), "both games")),
                or(game.word(), "both"),
            ),
            Edit::Left(Left::Brought(stock)) => (format!("with {left}"), stock.to_string()),
            Edit::Left(_) => (format!("with {left}"), "no stock".to_owned()),
        };
        format!("{prize} {kept} (the sheet has {on_sheet})")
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
