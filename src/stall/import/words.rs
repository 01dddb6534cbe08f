//! What an import changes and keeps, for the owner to read.

use std::collections::BTreeSet;

use super::edits::{Change, Import};
use crate::stall::stock::{Edit, Field, Left, Stock, details};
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
        let made: Vec<(&str, String)> =
            self.changes.iter().flat_map(Change::made_in_words).collect();
        let sentence = |heading: &str| {
            let prizes = made.iter().filter(|it| it.0 == heading).map(|it| it.1.clone());
            let prizes = Some(Vec::from_iter(prizes)).filter(|it| !it.is_empty())?;
            Some(format!("{heading}: {}.", text::some_of(&prizes)))
        };
        let mut news: Vec<String> = HEADINGS.into_iter().filter_map(sentence).collect();
        if news.is_empty() && !before.listed().zip(&self.after.items).all(|(a, b)| a.id == b.id) {
            news.push("The prizes are in a new order.".to_owned());
        }
        news.extend(self.kept().into_iter().chain(self.after.pacing_ended(before)));
        (before.is_chosen && self.after != *before && !news.is_empty())
            .then(|| format!("The sheet is imported. {}", news.join(" ")))
    }

    /// A sentence on where the fair keeps what the sheet has not, and one on each row in doubt.
    pub fn kept(&self) -> Vec<String> {
        let mut kept: Vec<(Field, String)> = Vec::new();
        for change in &self.changes {
            kept.extend(change.refused.iter().map(|it| (it.field(), change.kept_in_words(it))));
        }
        kept.sort_by_key(|&(field, _)| field);
        let kept: Vec<String> = kept.into_iter().map(|(_, words)| words).collect();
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
    fn made_in_words(&self) -> BTreeSet<(&'static str, String)> {
        let [renamed, added, restocked, edited, removed] = HEADINGS;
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
