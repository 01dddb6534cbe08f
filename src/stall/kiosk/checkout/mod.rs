//! Storing a round as it goes on, with what would go home from it.

use std::cell::RefCell;
use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use super::pause;
use super::pick::Pick;
use crate::console::{Console, Since, Stop, Tone};
use crate::play::name::Name;
use crate::play::round::{Recorder, RoundKind, RoundResult};
use crate::stall::fair::{Fair, FairFile, FairResult, RandomId, Round, TicketState};
use crate::stall::stock::{Setting, Stock, TakeHome};
use crate::text;

/// Input must stop this long before a pick, so that a child who is still clicking picks nothing.
const QUIET: Duration = Duration::from_secs(1);

/// A visitor's round as it is stored.
pub struct Receipt {
    pub round: Round,
    /// The stock as it was without this round.
    pub stock: Stock,
    /// The prizes that were won, but ran out during the round.
    ran_out: Vec<String>,
}

impl Receipt {
    pub fn tell_what_ran_out(&self, console: &mut Console) {
        // A prize can be on the ticket and sold out too, if more were won than were left.
        let (short, gone): (Vec<&str>, Vec<&str>) = (self.ran_out.iter().map(String::as_str))
            .partition(|&name| self.round.prizes.iter().any(|prize| prize == name));
        for (news, prizes) in
            [("You got our last", short), ("Sorry, we have just run out of", gone)]
        {
            if !prizes.is_empty() {
                let prizes = prizes.join(" and ");
                console.notice(Tone::Plain, format!("{news} {prizes}. Your points all count!"));
            }
        }
    }
}

/// A checkout records one visit to a kiosk, or all the rounds that are played outside a kiosk.
pub struct Checkout<'stall> {
    file: &'stall RefCell<FairFile>,
    flags: &'stall [Setting],
    /// The stock that the game began with.
    started: Stock,
    /// The visitor's name as typed, even if rude. Outside a kiosk there is none, and no ticket.
    visitor: Option<Name>,
    token: RandomId,
    /// The indexes of the wins that the visitor has picked.
    picks: Vec<usize>,
    has_asked: bool,
    /// The prizes that the visitor has been told are gone, so that they hear it only once.
    told: HashSet<String>,
    stored: Option<(RoundResult, Receipt)>,
}

impl<'stall> Checkout<'stall> {
    pub fn new(
        file: &'stall RefCell<FairFile>,
        flags: &'stall [Setting],
        started: Stock,
        visitor: Option<Name>,
    ) -> Self {
        let token = RandomId::draw();
        Self {
            file,
            flags,
            started,
            visitor,
            token,
            picks: Vec::new(),
            has_asked: false,
            told: HashSet::new(),
            stored: None,
        }
    }

    /// A visitor who is still there once the game has `ended` gets their pick and their receipt.
    pub fn finish(
        mut self,
        console: &mut Console,
        mut ended: Result<(), Stop>,
    ) -> (Option<Receipt>, Result<(), Stop>) {
        let is_there = |ended: &Result<(), Stop>| matches!(ended, Ok(()) | Err(Stop::Quit));
        if is_there(&ended) {
            ended = self.ask_picks(console).map(drop);
        }
        let Some((result, stored)) = self.stored.take_if(|(_, it)| it.round.ticket.is_some())
        else {
            return (self.stored.map(|(_, receipt)| receipt), ended);
        };
        let hand_over = |state: TicketState| {
            let round = Round { won: Round::now(&result).won, state, ..stored.round.clone() };
            self.file.borrow_mut().write(|fair| self.hand_over(fair, round.clone()))
        };
        if is_there(&ended) {
            let (played, issue) = (console.play_scenes(), || hand_over(TicketState::Issued));
            match played.and_then(|()| pause::until(console, &result.won, issue)) {
                Ok(receipt) => return (Some(receipt), ended),
                Err(stop) => ended = Err(stop),
            }
        }
        (Some(hand_over(TicketState::LeftEarly).unwrap_or(stored)), ended)
    }

    /// Settles a round once more, since the owner may have voided, renamed or counted meanwhile.
    fn hand_over(&self, fair: &Fair, round: Round) -> FairResult<Receipt> {
        if fair.under_way(self.token)?.is_none_or(|stored| stored.state != TicketState::Void) {
            return self.settle(fair, self.token, round);
        }
        let round = Round { ticket: None, state: TicketState::Void, ..round };
        Ok(Receipt { round, stock: Stock::default(), ran_out: Vec::new() })
    }

    /// Asks once for the visitor's picks, and returns whether there was anything to ask.
    fn ask_picks(&mut self, console: &mut Console) -> Result<bool, Stop> {
        let was_asked = mem::replace(&mut self.has_asked, true);
        if was_asked || !console.is_at_keyboard() || self.question().is_none() {
            return Ok(false);
        }
        console.notice(Tone::Strong, "Hands off for a moment! Next you choose.");
        console.ignore_keys(QUIET, Since::LastKey)?;
        while let Some((mut question, result)) = self.question() {
            question.gone.retain(|prize| self.told.insert(prize.clone()));
            self.picks.push(question.ask(console)?);
            self.record(console, result)?;
        }
        Ok(true)
    }

    fn question(&self) -> Option<(Pick, RoundResult)> {
        let (result, Receipt { round, stock, .. }) = self.stored.as_ref()?;
        Some((Pick::of(stock, &round.won, &self.picks)?, result.clone()))
    }

    /// Decides what goes home and under which number, knowing all that other kiosks have given.
    fn settle(&self, fair: &Fair, token: RandomId, mut round: Round) -> FairResult<Receipt> {
        let handed_over = fair.under_way(token)?.filter(|it| it.state == TicketState::Issued);
        let settled: Option<Stock> = handed_over.as_ref().map(|_| fair.stock()).transpose()?;
        let slot = fair.withdraw(token)?;
        let mut stock = fair.stock()?.overruled_by(self.flags);
        // The owner may have removed or renamed a prize since the game began.
        for item in stock.items.iter_mut().filter(|item| item.place.is_none()) {
            item.place = self.started.same_as(item).and_then(|it| it.place);
        }
        for name in &mut round.won {
            if let Some(item) = self.started.item(name).and_then(|item| stock.same_as(item)) {
                *name = item.prize.to_string();
            }
        }
        round.is_plain = self.visitor.is_none();
        let mut ran_out = Vec::new();
        if let Some(Round { prizes, .. }) = handed_over {
            (round.prizes, round.ticket, round.state) = (prizes, slot.ticket, TicketState::Issued);
        } else if !round.is_plain && round.kind != RoundKind::Bonus {
            TakeHome { prizes: round.prizes, sold_out: ran_out } =
                stock.take_home(&round.won, &self.picks);
            if round.prizes.is_empty() && round.finished {
                round.prizes.extend(stock.consolation().map(ToString::to_string));
            }
            let number = slot.ticket.unwrap_or(fair.last_ticket()? + 1);
            round.ticket = (!round.prizes.is_empty()).then_some(number);
        }
        fair.add_round(&round, slot)?;
        // Prizes that were handed over must not be subtracted again, so the earlier counts stand.
        settled.iter().try_for_each(|stock| fair.save_prizes(stock))?;

        let offers = round.kind.game().map_or(Vec::new(), |game| self.started.offers(game));
        ran_out.retain(|name| offers.iter().any(|it| !it.is_sold_out && it.prize.name() == name));
        ran_out.retain(|name| !self.told.contains(name));
        ran_out.sort();
        ran_out.dedup();
        Ok(Receipt { round, stock, ran_out })
    }
}

impl Recorder for Checkout<'_> {
    /// A round is stored from its first win or at its end, and the game pauses until it is.
    fn record(&mut self, console: &mut Console, mut result: RoundResult) -> Result<(), Stop> {
        if !result.finished && result.won.is_empty() {
            return Ok(());
        }
        result.name = self.visitor.clone().unwrap_or(result.name);
        let is_bonus = result.kind == RoundKind::Bonus;
        let token = if is_bonus { RandomId::draw() } else { self.token };
        let store =
            || self.file.borrow_mut().write(|fair| self.settle(fair, token, Round::now(&result)));
        let (receipt, ended) = match pause::until(console, &result.won, store) {
            Ok(receipt) => (Some(receipt), Ok(())),
            Err(stop) => {
                // This is the last chance to store the round, even if only in the data folder.
                self.file.borrow_mut().move_to_data_folder_if_gone();
                (store().ok(), Err(stop))
            }
        };
        if result.finished && self.visitor.is_none() {
            self.token = RandomId::draw();
        }
        match receipt {
            Some(_) if is_bonus => {}
            Some(receipt) => self.stored = Some((result, receipt)),
            None => {
                let (name, won) = (result.name, text::listed(result.won, "nothing"));
                let notice = format!("the last move of {name} is not saved. They had won: {won}");
                self.file.borrow_mut().notices.push(notice);
            }
        }
        ended
    }

    /// The ticket comes only after the bonus round, so a visitor who picks is told what goes home.
    fn ask_player(&mut self, console: &mut Console) -> Result<(), Stop> {
        if let (true, Some((_, receipt))) = (self.ask_picks(console)?, &mut self.stored) {
            receipt.tell_what_ran_out(console);
            self.told.extend(receipt.ran_out.drain(..));
            let prizes = text::listed(&receipt.round.prizes, "nothing");
            console.notice(Tone::Good, format!("You are taking home: {prizes}"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
