//! The owner's corrections. Each is one transaction, and returns its reply.

use thiserror::Error;

use super::fair::{FairError, FairFile, TicketNumber, Visibility};
use super::stock::Recount;
use crate::play::name::shown;
use crate::text::{self, Quote, counted};

#[derive(Debug, Error)]
pub enum AmendError {
    #[error("there is no ticket {0}; --tickets --all lists them")]
    UnknownTicket(TicketNumber),
    #[error("{0} is not on the prize sheet; type a name from the list")]
    UnknownPrize(Quote),
    #[error("{0} has no limit; type how many are left, without + or -")]
    NoLimit(String),
    #[error("{0} has only {1} left; take away no more than that")]
    TooFew(String, u64),
    #[error(transparent)]
    Fair(#[from] FairError),
}

pub fn set_visibility(
    file: &mut FairFile,
    name: &str,
    visibility: Visibility,
) -> Result<String, AmendError> {
    let rounds =
        file.write(|fair| fair.set_visibility(name, visibility).and(fair.rounds_of(name)))?;
    let found = match (rounds, visibility) {
        (0, _) => "No round has that name so far, so check the spelling.".to_owned(),
        (_, Visibility::Hidden) => {
            format!("The prizes of its {} still count.", counted(rounds, "round"))
        }
        (_, Visibility::Shown) => format!("It has {}.", counted(rounds, "round")),
    };
    let state = if visibility == Visibility::Hidden { "off every ranking" } else { "shown again" };
    Ok(format!("\"{}\" is {state}. {found}", text::printable(name)))
}

pub fn void(file: &mut FairFile, number: TicketNumber) -> Result<String, AmendError> {
    file.write(|fair| {
        Ok(match fair.ticket(number)? {
            None => Err(AmendError::UnknownTicket(number)),
            Some(round) if round.is_void => {
                Ok(format!("Ticket {number} is void already, so nothing has changed."))
            }
            Some(round) => {
                fair.void(number)?;
                let (name, prizes) =
                    (shown(&round.name), text::listed(round.shown_prizes(), "nothing"));
                Ok(format!("Ticket {number} of {name} is void. Back in stock: {prizes}."))
            }
        })
    })?
}

/// What the owner says of a prize's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Exactly(u32),
    More(u32),
    Fewer(u32),
}

impl Left {
    fn after(self, before: Option<u64>, prize: &str) -> Result<u64, AmendError> {
        let too_few = |before: u64| AmendError::TooFew(prize.to_owned(), before);
        match (self, before) {
            (Self::Exactly(left), _) => Ok(left.into()),
            (_, None) => Err(AmendError::NoLimit(prize.to_owned())),
            (Self::More(more), Some(before)) => Ok(before.saturating_add(more.into())),
            (Self::Fewer(fewer), Some(before)) => {
                before.checked_sub(fewer.into()).ok_or_else(|| too_few(before))
            }
        }
    }
}

pub fn recount(file: &mut FairFile, prize: &str, left: Left) -> Result<String, AmendError> {
    file.write(|fair| {
        let stock = fair.stock()?;
        let Some(item) = stock.item(prize) else {
            return Ok(Err(AmendError::UnknownPrize(Quote::new(prize))));
        };
        let prize = item.row.prize.name();
        let left = left.after(item.left(), prize);
        if let Ok(left) = left {
            let raised = item.recount.map_or(0, |earlier| earlier.raised) + left;
            let raised = item.left().map_or(0, |before| raised.saturating_sub(before));
            fair.recount(
                prize,
                Recount { stock: item.given + left, sheet: item.row.stock, raised },
            )?;
        }
        Ok(left.map(|left| format!("{prize}: {left} left.")))
    })?
}
