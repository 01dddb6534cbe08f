//! The owner's corrections. Each adds a line to the score file, and returns its reply.

use thiserror::Error;

use super::file::ScoreFileError;
use super::record::{Entry, TicketNumber};
use super::scoreboard::Scoreboard;
use crate::balloon::prize_names::PrizeKey;
use crate::play::name::{NameKey, shown};
use crate::stall::settings::Recount;
use crate::text::{self, counted};

const CHECK_SPELLING: &str = "No round has that name so far, so check the spelling.";

#[derive(Debug, Error)]
pub enum AmendError {
    #[error("there is no ticket {0}; --tickets --all lists them")]
    UnknownTicket(TicketNumber),
    #[error("{0} has no limit; type how many are left, without + or -")]
    NoLimit(String),
    #[error("{0} has only {1} left; take away no more than that")]
    TooFew(String, u32),
    #[error(transparent)]
    File(#[from] ScoreFileError),
}

pub fn hide(scoreboard: &mut Scoreboard, name: &str) -> Result<String, AmendError> {
    scoreboard.amend(|_| Some(Entry::Hide { hide: name.to_owned() }))?;
    let found = match rounds_of(scoreboard, name) {
        0 => CHECK_SPELLING.to_owned(),
        rounds => format!("The prizes of its {} still count.", counted(rounds, "round")),
    };
    Ok(format!("\"{}\" is off every ranking. {found}", text::printable(name)))
}

pub fn show(scoreboard: &mut Scoreboard, name: &str) -> Result<String, AmendError> {
    scoreboard.amend(|_| Some(Entry::Show { show: name.to_owned() }))?;
    let found = match rounds_of(scoreboard, name) {
        0 => CHECK_SPELLING.to_owned(),
        rounds => format!("It has {}.", counted(rounds, "round")),
    };
    Ok(format!("\"{}\" is shown again. {found}", text::printable(name)))
}

pub fn void(scoreboard: &mut Scoreboard, number: TicketNumber) -> Result<String, AmendError> {
    let mut reply = Err(AmendError::UnknownTicket(number));
    scoreboard.amend(|ledger| {
        let ticket = ledger.ticket(number)?;
        if ticket.is_void {
            reply = Ok(format!("Ticket {number} is void already, so nothing has changed."));
            return None;
        }
        let name = shown(&ticket.round.name);
        let prizes = text::listed(ticket.round.shown_prizes(), "nothing");
        reply = Ok(format!("Ticket {number} of {name} is void. Back in stock: {prizes}."));
        Some(Entry::Void { void: number })
    })?;
    reply
}

/// What the owner says of a prize's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Exactly(u32),
    More(u32),
    Fewer(u32),
}

/// Notes how many of a prize are left, whose stock the `sheet` gives.
pub fn recount(
    scoreboard: &mut Scoreboard,
    prize: &str,
    sheet: Option<u32>,
    left: Left,
) -> Result<String, AmendError> {
    let mut reply = Err(AmendError::NoLimit(prize.to_owned()));
    scoreboard.amend(|ledger| {
        let key = PrizeKey::new(prize);
        let given = ledger.given.get(&key);
        let before = ledger.stock(&key, sheet).map(|stock| stock.saturating_sub(given));
        let before = before.map(|before| u32::try_from(before).unwrap_or(u32::MAX));
        let left = match left {
            Left::Exactly(left) => left,
            Left::More(more) => before?.saturating_add(more),
            Left::Fewer(fewer) => {
                reply = Err(AmendError::TooFew(prize.to_owned(), before?));
                before?.checked_sub(fewer)?
            }
        };
        reply = Ok(format!("{prize}: {left} left."));
        let stock = given + u64::from(left);
        Some(Entry::Recount(Recount { prize: prize.to_owned(), left, stock, sheet }))
    })?;
    reply
}

fn rounds_of(scoreboard: &Scoreboard, name: &str) -> usize {
    let key = NameKey::new(name);
    let rounds = scoreboard.ledger().all_rounds();
    rounds.filter(|past| NameKey::new(&past.round.name) == key).count()
}
