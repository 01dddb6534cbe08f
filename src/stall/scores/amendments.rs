//! What the owner has decided about names and tickets.

use std::collections::{BTreeMap, BTreeSet};

use super::record::Amendment;
use crate::play::name::{NameKey, shown};
use crate::play::round::{RoundResult, Ticket, TicketNumber};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Hidden,
    /// Whatever the filter of rude names makes of it.
    Shown,
}

#[derive(Debug, Default)]
pub struct Amendments {
    /// The latest word on each name, and how it was spelled.
    names: BTreeMap<NameKey, (String, Visibility)>,
    pub(super) voided: BTreeSet<TicketNumber>,
}

impl Amendments {
    pub fn add(&mut self, amendment: &Amendment) {
        let (name, visibility) = match amendment {
            Amendment::Hide(name) => (name, Visibility::Hidden),
            Amendment::Show(name) => (name, Visibility::Shown),
            Amendment::Void(number) => return self.voided.extend([number]),
        };
        self.names
            .insert(NameKey::new(name), (shown(name), visibility));
    }

    pub fn visibility(&self, name: &NameKey) -> Option<Visibility> {
        self.names.get(name).map(|&(_, visibility)| visibility)
    }

    pub fn is_hidden(&self, name: &NameKey) -> bool {
        self.visibility(name) == Some(Visibility::Hidden)
    }

    pub fn hidden(&self) -> impl Iterator<Item = (&NameKey, &str)> {
        self.names.iter().filter_map(|(key, (name, visibility))| {
            (*visibility == Visibility::Hidden).then_some((key, name.as_str()))
        })
    }

    pub fn is_void(&self, round: &RoundResult) -> bool {
        matches!(round.ticket, Some(Ticket::Numbered(number)) if self.voided.contains(&number))
    }
}
