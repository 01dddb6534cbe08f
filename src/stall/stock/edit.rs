//! The changes to one prize, which the owner's lines and an import both make.

use thiserror::Error;

use super::details::{self, Purpose};
use super::name::{self, PrizeNameError};
use super::{Field, Item, Left, MOST_PRIZES, Stock};
use crate::prize::Grams;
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

impl Edit {
    pub fn field(&self) -> Field {
        match self {
            Self::Add | Self::Remove => Field::Listed,
            Self::Rename(_) => Field::Name,
            Self::Kind(_) => Field::Kind,
            Self::Grams(_) => Field::Grams,
            Self::Game(_) => Field::Game,
            Self::Left(_) => Field::Count,
        }
    }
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
    /// Returns the stock after the owner's edit of the prize of this `name`, and the prize.
    pub fn edited(&self, name: &str, edit: &Edit) -> Result<(Self, Item), EditError> {
        let (mut stock, mut edit) = (Self { is_chosen: true, ..self.clone() }, edit.clone());
        match &mut edit {
            Edit::Add => stock.add(name)?,
            Edit::Rename(new) => *new = stock.free(new, name)?,
            _ => {}
        }
        let key = name::key(name);
        let item = stock.items.iter_mut().find(|it| it.place.is_some() && it.key == key);
        let item = item.ok_or_else(|| EditError::UnknownPrize(Quote::new(name)))?;
        match (&edit, item.left()) {
            (Edit::Left(Left::More(_) | Left::Fewer(_)), None) => {
                return Err(EditError::NoLimit(item.prize.to_string()));
            }
            (&Edit::Left(Left::Fewer(fewer)), Some(left)) if left < fewer.into() => {
                return Err(EditError::TooFew(item.prize.to_string(), left));
            }
            // Until the first visitor comes, what lies in the box is what was brought.
            (Edit::Left(Left::Exactly(_)), _) if self.visitors == 0 => item.count.brought = None,
            _ => {}
        }
        item.apply(&edit);
        item.own.add(edit.field());
        let item = item.clone();
        stock.tidy();
        Ok((stock, item))
    }

    /// Adds a prize to the list. One that has left the list comes back as it was.
    fn add(&mut self, name: &str) -> Result<(), EditError> {
        let new = Item::named(&name::read(name)?);
        let known = self.items.iter().position(|item| item.key == new.key);
        let mut item = known.map_or(new, |index| self.items.remove(index));
        if item.place.is_some() {
            return Err(EditError::Taken(item.prize.to_string()));
        } else if self.listed().count() >= MOST_PRIZES {
            return Err(EditError::TooMany);
        }
        // A prize of an old score file may have any text for a name.
        item.apply(&Edit::Rename(name::read(item.prize.name())?));
        item.apply(&Edit::Add);
        self.items.push(item);
        Ok(())
    }

    /// Checks that the prize `old` may be called `new`, and deletes any unused prize of that name.
    fn free(&mut self, new: &str, old: &str) -> Result<String, EditError> {
        let new = name::read(new)?;
        let is_in_the_way = |item: &Item| item.key == name::key(&new) && item.key != name::key(old);
        let Some(index) = self.items.iter().position(is_in_the_way) else { return Ok(new) };
        let other = self.items.remove(index);
        match other.prize.to_string() {
            name if other.place.is_some() => Err(EditError::Taken(name)),
            name if other.was_issued || other.is_on_sheet => Err(EditError::Removed(name)),
            _ => Ok(new),
        }
    }
}

impl Item {
    /// Makes an edit without checking it. An added prize is given its index by [`Stock::tidy`].
    pub fn apply(&mut self, edit: &Edit) {
        let (mut name, mut kind) = (self.prize.name(), self.prize.category());
        let mut grams = self.prize.grams();
        match edit {
            Edit::Add => self.place = self.place.or(Some(usize::MAX)),
            Edit::Remove => self.place = None,
            Edit::Rename(new) => (name, self.key) = (new, name::key(new)),
            Edit::Kind(new) => kind = new,
            Edit::Grams(new) => grams = *new,
            Edit::Game(new) => self.purpose = *new,
            Edit::Left(left) => self.count.set(*left),
        }
        self.prize = details::prize(name.to_owned(), kind, grams);
    }
}
