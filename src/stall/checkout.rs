//! The end of a visitor's round: deciding what goes home, and recording it.

use std::cell::RefCell;
use std::time::Duration;

use super::pick::Pick;
use super::scores::{Ledger, Round, Scoreboard, Setting};
use super::sheet::{Sheet, SheetFile};
use super::stock::Stock;
use crate::console::{Console, Stop, Tone};
use crate::play::Offer;
use crate::play::name::Name;
use crate::play::round::{GameKind, Recorder, RoundResult};
use crate::text;

/// How long keys and clicks must have stopped before a pick. A child who hops on is faster.
const QUIET: Duration = Duration::from_secs(1);

pub struct Receipt {
    pub round: Round,
    /// What the visitor played for and won, but cannot have.
    ran_out: Vec<String>,
}

impl Receipt {
    pub fn tell_what_ran_out(&self, console: &mut Console) {
        if !self.ran_out.is_empty() {
            let prizes = self.ran_out.join(" and ");
            console.notice(
                Tone::Plain,
                format!("Sorry, we have just run out of {prizes}. Your points all count!"),
            );
        }
    }
}

pub struct Checkout<'stall> {
    pub sheet: &'stall SheetFile,
    pub scoreboard: &'stall RefCell<Scoreboard>,
    pub flags: &'stall [Setting],
    /// What the game was played with.
    pub offers: Vec<Offer>,
    /// As it was typed, whatever the screen showed.
    pub name: &'stall Name,
    /// Whether there is anyone to ask.
    pub may_pick: bool,
    /// A round that waits for the visitor's pick.
    pub waiting: Option<RoundResult>,
    pub receipt: Option<Receipt>,
}

impl Checkout<'_> {
    /// Records a round that still waits, however the game has `ended`.
    pub fn finish(
        mut self,
        console: &mut Console,
        mut ended: Result<(), Stop>,
    ) -> (Option<Receipt>, Result<(), Stop>) {
        if matches!(ended, Ok(()) | Err(Stop::Quit)) {
            ended = self.record_waiting(console);
        } else if let Some(round) = self.waiting.take() {
            self.add(round, &[]);
        }
        (self.receipt, ended)
    }

    /// Asks for the picks, and records the round however the visitor answers.
    fn record_waiting(&mut self, console: &mut Console) -> Result<(), Stop> {
        let Some(round) = self.waiting.take() else { return Ok(()) };
        let mut picks: Vec<usize> = Vec::new();
        let asked = self.ask_picks(console, &round.won, &mut picks);
        self.add(round, &picks);
        asked
    }

    fn ask_picks(
        &self,
        console: &mut Console,
        won: &[String],
        picks: &mut Vec<usize>,
    ) -> Result<(), Stop> {
        console.notice(Tone::Strong, "Hands off for a moment! Next you choose.");
        console.ignore_keys_until_quiet(QUIET)?;
        while let Some(question) = self.question(won, picks) {
            picks.push(question.ask(console)?);
        }
        Ok(())
    }

    fn question(&self, won: &[String], picks: &[usize]) -> Option<Pick> {
        let (saved, mut scoreboard) = (self.sheet.saved_since(), self.scoreboard.borrow_mut());
        scoreboard.refresh();
        Pick::of(self.stock(saved.as_ref(), scoreboard.ledger()), won, picks)
    }

    /// The owner may have `saved` a lower stock during the round.
    fn stock<'a>(&'a self, saved: Option<&'a Sheet>, ledger: &'a Ledger) -> Stock<'a> {
        let settings = ledger.settings.overruled_by(self.flags);
        Stock::new(saved.unwrap_or(self.sheet.sheet()), ledger, settings)
    }

    fn add(&mut self, mut result: RoundResult, picks: &[usize]) {
        result.name = self.name.clone();
        let (saved, mut ran_out) = (self.sheet.saved_since(), Vec::new());
        let round = self.scoreboard.borrow_mut().add_round(result.into(), |ledger, round| {
            ran_out = settle(self.stock(saved.as_ref(), ledger), round, picks);
        });
        let in_stock = || self.offers.iter().filter(|offer| !offer.is_sold_out);
        ran_out.retain(|name| in_stock().any(|offer| offer.prize.name() == name));
        ran_out.sort();
        ran_out.dedup();
        // The first is the visitor's round, and a second is their bonus round.
        self.receipt.get_or_insert(Receipt { round, ran_out });
    }
}

impl Recorder for Checkout<'_> {
    fn record(&mut self, result: RoundResult) {
        if self.may_pick && self.question(&result.won, &[]).is_some() {
            self.waiting = Some(result);
        } else {
            self.add(result, &[]);
        }
    }

    /// The ticket comes only after the bonus round, so this says what will be on it.
    fn ask_player(&mut self, console: &mut Console) -> Result<(), Stop> {
        let was_waiting = self.waiting.is_some();
        self.record_waiting(console)?;
        if let Some(receipt) = self.receipt.as_ref().filter(|_| was_waiting) {
            receipt.tell_what_ran_out(console);
            let prizes = text::listed(&receipt.round.prizes, "nothing");
            console.notice(Tone::Good, format!("You are taking home: {prizes}"));
        }
        Ok(())
    }
}

/// Decides what goes home from a round, and returns what would have but has run out.
pub fn settle(stock: Stock, round: &mut Round, picks: &[usize]) -> Vec<String> {
    let mut taken = stock.take_home(round.won(), picks);
    if taken.prizes.is_empty() && round.finished && round.game != GameKind::Bonus {
        taken.prizes.extend(stock.consolation().map(|row| row.prize.to_string()));
    }
    round.send_home(taken.prizes);
    taken.sold_out
}
