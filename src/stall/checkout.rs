//! The end of a visitor's round: deciding what goes home, and recording it.

use std::num::NonZeroUsize;

use super::scores::{Round, Scoreboard};
use super::sheet::Sheet;
use super::stock::Stock;
use crate::play::Offer;
use crate::play::name::Name;
use crate::play::round::{Recorder, RoundResult};

pub struct Receipt {
    pub round: Round,
    /// What the visitor played for and won, but cannot have.
    pub ran_out: Vec<String>,
}

pub struct Checkout<'stall> {
    pub sheet: &'stall Sheet,
    pub scoreboard: &'stall mut Scoreboard,
    pub limit: Option<NonZeroUsize>,
    /// What the game was played with.
    pub offers: Vec<Offer>,
    /// As it was typed, whatever the screen showed.
    pub name: &'stall Name,
    pub receipt: Option<Receipt>,
}

impl Recorder for Checkout<'_> {
    fn record(&mut self, mut result: RoundResult) {
        result.name = self.name.clone();
        let (sheet, mut ran_out) = (self.sheet, Vec::new());
        let round = self.scoreboard.add_round(result.into(), |ledger, round| {
            let taken = Stock { sheet, ledger }.take_home(round.won(), self.limit);
            round.send_home(taken.prizes);
            ran_out = taken.sold_out;
        });
        let in_stock = || self.offers.iter().filter(|offer| !offer.is_sold_out);
        ran_out.retain(|name| in_stock().any(|offer| offer.prize.name() == name));
        ran_out.sort();
        ran_out.dedup();
        // The first is the visitor's round, and a second is their bonus round.
        self.receipt.get_or_insert(Receipt { round, ran_out });
    }
}
