//! The changes that the owner makes to one prize on the screen.

use thiserror::Error;

use super::details::{self, Purpose};
use super::name::{self, PrizeNameError};
use super::{Item, MOST_PRIZES, Stock};
use crate::prize::Grams;
use crate::stall::import::sheet::SheetRow;
use crate::text::Quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Add,
    Remove,
    Rename(String),
    /// Sets the prize's kind, spelled as on a sheet.
    Kind(String),
    Grams(Grams),
    Game(Purpose),
    Left(Left),
}

/// What the owner says of a prize's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Exactly(u32),
    More(u32),
    Fewer(u32),
    NoLimit,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum EditError {
    #[error("{0} is not one of your prizes; type a name from the list")]
    UnknownPrize(Quote),
    #[error("{0} is on the list already; choose another name")]
    Taken(String),
    #[error("{0} is a removed prize; add it again, or choose another name")]
    Removed(String),
    #[error("a fair has at most 200 prizes; remove one first")]
    TooMany,
    #[error("{0} has no limit; type how many are left, without + or -")]
    NoLimit(String),
    #[error("{0} has only {1} left; take away no more than that")]
    TooFew(String, u64),
    #[error(transparent)]
    Name(#[from] PrizeNameError),
}

impl Stock {
    /// Returns the stock after the edit of the prize of this `name`, and the prize.
    pub fn edited(&self, name: &str, edit: &Edit) -> Result<(Self, Item), EditError> {
        let mut stock = Self { is_chosen: true, ..self.clone() };
        match edit {
            Edit::Add => stock.add(name)?,
            Edit::Rename(new) => stock.free(new, name)?,
            _ => {}
        }
        let key = name::key(name);
        let item = stock.items.iter_mut().find(|it| it.place.is_some() && it.row.key == key);
        let item = item.ok_or_else(|| EditError::UnknownPrize(Quote::new(name)))?;
        let SheetRow { prize, mut purpose, .. } = item.row.clone();
        let (mut name, mut kind, mut grams) = (prize.to_string(), prize.category(), prize.grams());
        match edit {
            // A prize of an old score file may have any text for a name.
            Edit::Add => name = name::read(&name)?,
            Edit::Remove => item.place = None,
            Edit::Rename(new) => name = name::read(new)?,
            Edit::Kind(new) => kind = new,
            Edit::Grams(new) => grams = *new,
            Edit::Game(new) => purpose = *new,
            Edit::Left(left) => item.recount(*left)?,
        }
        item.row = SheetRow::new(details::prize(name, kind, grams), item.row.stock, purpose);
        let item = item.clone();
        stock.tidy();
        Ok((stock, item))
    }

    /// Adds a prize to the list. One that has left the list comes back as it was.
    fn add(&mut self, name: &str) -> Result<(), EditError> {
        let (row, end) = (SheetRow::named(name::read(name)?), self.listed().count());
        match self.items.iter_mut().find(|item| item.row.key == row.key) {
            Some(item) if item.place.is_some() => {
                return Err(EditError::Taken(item.row.prize.to_string()));
            }
            _ if end >= MOST_PRIZES => return Err(EditError::TooMany),
            Some(item) => item.place = Some(end),
            None => self.items.push(Item::new(end, row)),
        }
        Ok(())
    }

    /// Makes way for the prize that is called `old` to be called `new`.
    fn free(&mut self, new: &str, old: &str) -> Result<(), EditError> {
        let key = name::key(&name::read(new)?);
        let is_in_the_way = |item: &Item| item.row.key == key && key != name::key(old);
        let Some(index) = self.items.iter().position(is_in_the_way) else { return Ok(()) };
        let other = self.items.remove(index);
        match other.row.prize.to_string() {
            name if other.place.is_some() => Err(EditError::Taken(name)),
            name if other.was_issued || other.place_on_sheet().is_some() => {
                Err(EditError::Removed(name))
            }
            _ => Ok(()),
        }
    }
}

impl Item {
    fn recount(&mut self, left: Left) -> Result<(), EditError> {
        let name = self.row.prize.to_string();
        let after = match (left, self.left()) {
            (Left::NoLimit, _) => None,
            (Left::Exactly(left), _) => Some(left.into()),
            (_, None) => return Err(EditError::NoLimit(name)),
            (Left::More(more), Some(before)) => Some(before.saturating_add(more.into())),
            (Left::Fewer(fewer), Some(before)) => {
                Some(before.checked_sub(fewer.into()).ok_or(EditError::TooFew(name, before))?)
            }
        };
        let raised = after
            .zip(self.left())
            .map(|(after, before)| (self.raised + after).saturating_sub(before));
        (self.raised, self.row.stock) = (raised.unwrap_or(0), after.map(|left| self.given + left));
        Ok(())
    }
}
