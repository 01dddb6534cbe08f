//! One prize of a fair, and its count.

use crate::stall::import::sheet::SheetRow;

pub type PrizeId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// A prize has no id until it is stored.
    pub id: Option<PrizeId>,
    /// The prize as it is now. Its stock is what is left and what has gone out.
    pub row: SheetRow,
    /// The prize's index on the list, unless it has left that.
    pub place: Option<usize>,
    pub imported: Option<Imported>,
    /// How many pieces the owner has added on the screen since the sheet's stock last changed.
    pub raised: u64,
    /// How many pieces have gone out and not been put back.
    pub given: u64,
    /// Whether the prize is on any ticket, void or not.
    pub was_issued: bool,
}

/// What a sheet said last of a prize. An import takes in only what differs from this, so it undoes
/// nothing that the owner has done on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub row: SheetRow,
    /// The row's index on the sheet, unless a later sheet has dropped it.
    pub place: Option<usize>,
}

impl Item {
    pub fn new(place: usize, row: SheetRow) -> Self {
        let place = Some(place);
        Self { id: None, row, place, imported: None, raised: 0, given: 0, was_issued: false }
    }

    /// How many pieces are left, or `None` for no limit.
    pub fn left(&self) -> Option<u64> {
        self.row.stock.map(|stock| stock.saturating_sub(self.given))
    }

    pub fn left_in_words(&self) -> String {
        self.left().map_or("no limit".to_owned(), |left| format!("{left} left"))
    }

    pub fn place_on_sheet(&self) -> Option<usize> {
        self.imported.as_ref()?.place
    }

    /// Whether the prize is off the list because a sheet no longer has it.
    pub fn is_dropped(&self) -> bool {
        self.place.is_none() && self.imported.as_ref().is_some_and(|it| it.place.is_none())
    }

    /// Whether the owner has set the prize's stock since a sheet did.
    pub fn is_recounted(&self) -> bool {
        self.imported.as_ref().is_some_and(|it| it.row.stock != self.row.stock)
    }
}
