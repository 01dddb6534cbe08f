//! One prize of a fair, and its count.

use crate::stall::sheet::SheetRow;

pub type PrizeId = i64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// A prize has no id until it is stored.
    pub id: Option<PrizeId>,
    /// The row that was imported last.
    pub row: SheetRow,
    /// Its index on the list, unless it has left that.
    pub place: Option<usize>,
    pub recount: Option<Recount>,
    /// How many have gone out and not been put back.
    pub given: u64,
    /// Whether it is on any ticket, void or not.
    pub was_issued: bool,
}

/// The owner's last word on how many of a prize are in the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recount {
    /// The pieces that were left, and all that had gone out.
    pub stock: u64,
    /// What the sheet gave as the stock then.
    pub sheet: Option<u32>,
    /// How many the owner has added on the screen since the sheet's stock last changed.
    pub raised: u64,
}

impl Item {
    pub fn new(place: usize, row: SheetRow) -> Self {
        Self { id: None, row, place: Some(place), recount: None, given: 0, was_issued: false }
    }

    /// How many the stall has had in all, or `None` for no limit. After a recount, raising the
    /// sheet's stock by two still adds two.
    pub fn stock(&self) -> Option<u64> {
        match (self.recount, self.row.stock) {
            (Some(Recount { stock, sheet: Some(then), .. }), Some(now)) => {
                Some(stock.saturating_add(now.into()).saturating_sub(then.into()))
            }
            (Some(Recount { stock, sheet: None, .. }), None) => Some(stock),
            (_, sheet) => sheet.map(u64::from),
        }
    }

    pub fn left(&self) -> Option<u64> {
        self.stock().map(|stock| stock.saturating_sub(self.given))
    }

    pub fn left_in_words(&self) -> String {
        self.left().map_or("no limit".to_owned(), |left| format!("{left} left"))
    }
}
