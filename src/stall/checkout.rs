//! The end of a visitor's round: deciding what goes home, and recording it.

use std::cell::RefCell;

use super::scores::{Round, Scoreboard, Setting};
use super::sheet::SheetFile;
use super::stock::Stock;
use crate::play::Offer;
use crate::play::name::Name;
use crate::play::round::{GameKind, Recorder, RoundResult};

pub struct Receipt {
    pub round: Round,
    /// What the visitor played for and won, but cannot have.
    pub ran_out: Vec<String>,
}

pub struct Checkout<'stall> {
    pub sheet: &'stall SheetFile,
    pub scoreboard: &'stall RefCell<Scoreboard>,
    pub flags: &'stall [Setting],
    /// What the game was played with.
    pub offers: Vec<Offer>,
    /// As it was typed, whatever the screen showed.
    pub name: &'stall Name,
    pub receipt: Option<Receipt>,
}

impl Recorder for Checkout<'_> {
    fn record(&mut self, mut result: RoundResult) {
        result.name = self.name.clone();
        // The owner may have lowered a stock during the round.
        let saved = self.sheet.saved_since();
        let (sheet, mut ran_out) = (saved.as_ref().unwrap_or(self.sheet.sheet()), Vec::new());
        let round = self.scoreboard.borrow_mut().add_round(result.into(), |ledger, round| {
            let settings = ledger.settings.overruled_by(self.flags);
            ran_out = settle(Stock::new(sheet, ledger, settings), round);
        });
        let in_stock = || self.offers.iter().filter(|offer| !offer.is_sold_out);
        ran_out.retain(|name| in_stock().any(|offer| offer.prize.name() == name));
        ran_out.sort();
        ran_out.dedup();
        // The first is the visitor's round, and a second is their bonus round.
        self.receipt.get_or_insert(Receipt { round, ran_out });
    }
}

/// Decides what goes home from a round, and returns what would have but has run out.
pub fn settle(stock: Stock, round: &mut Round) -> Vec<String> {
    let mut taken = stock.take_home(round.won());
    if taken.prizes.is_empty() && round.finished && round.game != GameKind::Bonus {
        taken.prizes.extend(stock.consolation().map(|row| row.prize.to_string()));
    }
    round.send_home(taken.prizes);
    taken.sold_out
}
