//! The owner's corrections. Each is one transaction, and returns its reply.

use thiserror::Error;

use super::fair::{FairError, FairFile, TicketNumber, TicketState, Visibility};
use super::settings::Setting;
use super::stock::{Edit, Item};
use crate::console::Refusal;
use crate::play::name::{shown, shown_prize};
use crate::text::{self, counted};

#[derive(Debug, Error)]
pub enum AmendError {
    #[error("there is no ticket {0}; --tickets --all lists them")]
    UnknownTicket(TicketNumber),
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
            Some(round) if round.state == TicketState::Void => {
                Ok(format!("Ticket {number} is void already, so nothing has changed."))
            }
            Some(round) => {
                fair.void(number)?;
                let (mut back, mut counted): (Vec<String>, Vec<String>) = Default::default();
                for (prize, is_counted) in fair.pieces(number)? {
                    if is_counted { &mut counted } else { &mut back }.push(shown_prize(&prize));
                }
                let (name, back) = (shown(&round.name), text::listed(back, "nothing"));
                let mut reply = format!("Ticket {number} of {name} is void. Back in stock: {back}.");
                if !counted.is_empty() {
                    let counted = text::listed(counted, "");
                    reply = format!(
                        "{reply} Not put back: {counted}, which your last count may include already."
                    );
                }
                Ok(reply)
            }
        })
    })?
}

/// Edits a prize, and returns it with a warning if the edit has ended any pacing.
pub fn edit(
    file: &mut FairFile,
    flags: &[Setting],
    prize: &str,
    edit: &Edit,
) -> Result<(Item, Option<String>), Refusal> {
    let edited = file.write(|fair| {
        let before = fair.stock()?.overruled_by(flags);
        let edited = before.edited(prize, edit);
        edited.iter().try_for_each(|(after, _)| fair.save_prizes(after))?;
        Ok(edited.map(|(after, item)| (item, after.pacing_ended(&before))))
    })?;
    Ok(edited?)
}
