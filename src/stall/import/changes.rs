//! How the prizes differ after an import, for the owner to read.

use std::collections::BTreeMap;

use crate::stall::stock::{Item, Stock};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Renamed,
    Added,
    Restocked,
    Edited,
    Removed,
}

impl Change {
    /// All that has happened to a prize since the stock was as `before`.
    pub fn of(item: &Item, before: &Stock) -> Vec<Self> {
        let old = before.same_as(item).filter(|it| it.place.is_some()).map(|it| &it.row);
        let (old, new) = match (old, item.place.and(Some(&item.row))) {
            (None, None) => return Vec::new(),
            (None, Some(_)) => return vec![Self::Added],
            (Some(_), None) => return vec![Self::Removed],
            (Some(old), Some(new)) => (old, new),
        };
        let is_renamed = old.key != new.key;
        let changes = [
            (Self::Renamed, is_renamed),
            (Self::Restocked, old.stock != new.stock),
            (Self::Edited, !is_renamed && (&old.prize, old.purpose) != (&new.prize, new.purpose)),
        ];
        changes.into_iter().filter(|&(_, is_made)| is_made).map(|(change, _)| change).collect()
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Renamed => "Renamed",
            Self::Added => "Added",
            Self::Restocked => "New stock",
            Self::Edited => "New spelling, kind, weight or game",
            Self::Removed => "Taken off",
        }
    }
}

/// Tells what an import has changed, unless the sheet is a first one or changes nothing.
pub fn in_words(before: &Stock, after: &Stock) -> Option<String> {
    let mut changes: BTreeMap<Change, Vec<String>> = BTreeMap::new();
    for item in &after.items {
        let (name, left) = (&item.row.prize, item.left_in_words());
        for change in Change::of(item, before) {
            changes.entry(change).or_default().push(match (change, before.same_as(item)) {
                (Change::Renamed, Some(old)) => format!("{} to {name}", old.row.prize),
                (Change::Added, Some(old)) if old.was_issued => {
                    format!("{name} (again, with {left})")
                }
                (Change::Restocked, _) => format!("{name} ({left})"),
                _ => name.to_string(),
            });
        }
    }
    let changes = changes
        .iter()
        .map(|(change, prizes)| format!(" {}: {}.", change.heading(), text::some_of(prizes)));
    let is_reordered = !before.listed().map(|it| it.id).eq(after.listed().map(|it| it.id));
    let changes = Some(changes.collect::<String>()).filter(|it| !it.is_empty());
    let changes = changes.or(is_reordered.then(|| " The prizes are in a new order.".to_owned()))?;
    let pacing = after.pacing_ended(before).map(|it| format!(" {it}")).unwrap_or_default();
    before.is_chosen.then(|| format!("The sheet is imported.{changes}{pacing}"))
}
