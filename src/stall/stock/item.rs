//! One prize of a fair, and its count.

use crate::stall::sheet::SheetRow;

pub type PrizeId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// A prize has no id until it is stored.
    pub id: Option<PrizeId>,
    /// The prize as it is now. Its stock is what is left and what has gone out.
    pub row: SheetRow,
    /// Its index on the list, unless it has left that.
    pub place: Option<usize>,
    pub imported: Option<Imported>,
    /// How many the owner has added on the screen since the sheet's stock last changed.
    pub raised: u64,
    /// How many have gone out and not been put back.
    pub given: u64,
    /// Whether it is on any ticket, void or not.
    pub was_issued: bool,
}

/// What a sheet said last of a prize. An import takes in only what differs from this, so it undoes
/// nothing that the owner has done on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub row: SheetRow,
    /// Its index on the sheet, unless a later one has dropped it.
    pub place: Option<usize>,
}

impl Item {
    pub fn new(place: usize, row: SheetRow) -> Self {
        let place = Some(place);
        Self { id: None, row, place, imported: None, raised: 0, given: 0, was_issued: false }
    }

    /// `None` for no limit.
    pub fn left(&self) -> Option<u64> {
        self.row.stock.map(|stock| stock.saturating_sub(self.given))
    }

    pub fn left_in_words(&self) -> String {
        self.left().map_or("no limit".to_owned(), |left| format!("{left} left"))
    }

    pub fn place_on_sheet(&self) -> Option<usize> {
        self.imported.as_ref()?.place
    }

    /// Whether it is off the list because a sheet no longer has it.
    pub fn is_dropped(&self) -> bool {
        self.place.is_none() && self.imported.as_ref().is_some_and(|it| it.place.is_none())
    }

    /// Whether the owner has set its stock since a sheet did.
    pub fn is_recounted(&self) -> bool {
        self.imported.as_ref().is_some_and(|it| it.row.stock != self.row.stock)
    }
}
