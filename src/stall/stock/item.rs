//! One prize of a fair.

use super::count::Count;
use super::details::{self, Purpose};
use super::name;
use crate::balloon::prize_names::PrizeKey;
use crate::prize::Prize;

pub type PrizeId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// A prize has no id until it is stored.
    pub id: Option<PrizeId>,
    pub prize: Box<dyn Prize>,
    pub key: PrizeKey,
    pub purpose: Purpose,
    pub count: Count,
    /// The prize's index on the list, unless it has left that.
    pub place: Option<usize>,
    /// The fields that the owner has edited, which no import changes.
    pub own: Fields,
    /// The name that a sheet knows the prize by, or knew it by before it dropped the prize.
    pub sheet_name: Option<String>,
    pub is_on_sheet: bool,
    /// Whether the prize is on any ticket, void or not.
    pub was_issued: bool,
}

/// A part of a prize that an edit sets. Its number is its bit in a fair's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Count = 1,
    Listed = 2,
    Name = 4,
    Kind = 8,
    Grams = 16,
    Game = 32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub u8);

impl Fields {
    pub fn has(self, field: Field) -> bool {
        self.0 & field as u8 != 0
    }

    pub fn add(&mut self, field: Field) {
        self.0 |= field as u8;
    }
}

impl Item {
    /// A prize that has nothing but its name, and is not on the list yet.
    pub fn named(name: &str) -> Self {
        Self {
            id: None,
            prize: details::prize(name.to_owned(), "", details::USUAL_GRAMS),
            key: name::key(name),
            purpose: Purpose::AnyGame,
            count: Count::default(),
            place: None,
            own: Fields::default(),
            sheet_name: None,
            is_on_sheet: false,
            was_issued: false,
        }
    }

    /// How many pieces are left, or `None` for no limit.
    pub fn left(&self) -> Option<u64> {
        self.count.left()
    }

    pub fn left_in_words(&self) -> String {
        self.left().map_or("no limit".to_owned(), |left| format!("{left} left"))
    }

    /// Whether the prize is off the list, and it was not the owner who removed it.
    pub fn is_dropped(&self) -> bool {
        self.place.is_none() && !self.own.has(Field::Listed)
    }
}
