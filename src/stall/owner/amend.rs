//! The owner's corrections. Each is one transaction, and returns its reply.

use thiserror::Error;

use crate::console::Refusal;
use crate::play::name::{shown, shown_prize};
use crate::stall::fair::{FairError, FairFile, Piece, TicketNumber, TicketState, Visibility};
use crate::stall::stock::{Edit, EditError, Item, Setting, Stock, name};
use crate::text::{self, Quote, counted};

#[derive(Debug, Error)]
pub enum AmendError {
    #[error("there is no ticket {0}; --tickets --all lists them")]
    UnknownTicket(TicketNumber),
    #[error("the ticket has {0}; say which one comes back, as in swap 12 Pen to Ball")]
    WhichPiece(String),
    #[error("the ticket has {0} already; choose another prize")]
    SamePrize(String),
    #[error("the box has {1} of {0} by the count; swap to another prize, or count that one again")]
    NotInBox(String, u64),
    #[error(transparent)]
    Prize(#[from] EditError),
    #[error(transparent)]
    Fair(#[from] FairError),
}

/// The prize that comes back, which a ticket of one prize need not name, and the one that goes out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    pub old: Option<String>,
    pub new: String,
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
                let (name, back) = (shown(&round.name), put_back(&fair.pieces(number)?));
                Ok(format!("Ticket {number} of {name} is void. {back}"))
            }
        })
    })?
}

pub fn void_unseen(file: &mut FairFile) -> Result<String, FairError> {
    file.write(|fair| {
        let (numbers, mut pieces) = (fair.unseen()?, Vec::new());
        for &number in &numbers {
            fair.void(number)?;
            pieces.extend(fair.pieces(number)?);
        }
        Ok(format!(
            "Voided {} that nobody saw. {}",
            counted(numbers.len(), "ticket"),
            put_back(&pieces)
        ))
    })
}

/// Says which of these pieces, just taken off their tickets, have been added to the stock again.
fn put_back(pieces: &[Piece]) -> String {
    let named = |is_counted: bool, if_none: &str| {
        let pieces = pieces.iter().filter(|piece| piece.is_counted == is_counted);
        text::listed(pieces.map(|piece| shown_prize(&piece.prize)), if_none)
    };
    let back = format!("Back in stock: {}.", named(false, "nothing"));
    match named(true, "").as_str() {
        "" => back,
        kept => format!("{back} Not put back: {kept}, which your last count may include already."),
    }
}

/// Sets a ticket's state to issued, after any `swap`, for a visitor who is collecting it now.
pub fn issue(
    file: &mut FairFile,
    number: TicketNumber,
    swap: Option<&Swap>,
) -> Result<String, AmendError> {
    file.write(|fair| {
        let Some(round) = fair.ticket(number)? else {
            return Ok(Err(AmendError::UnknownTicket(number)));
        };
        let (pieces, is_issued) = (fair.pieces(number)?, round.state == TicketState::Issued);
        let swapped = match check(&fair.stock()?, round.state, &pieces, swap) {
            Ok(None) if is_issued => {
                return Ok(Ok(format!("Ticket {number} is not void, so nothing has changed.")));
            }
            Ok(swapped) => swapped,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let (mut prizes, mut back) = (round.shown_prizes(), String::new());
        if let Some((place, prize)) = swapped {
            fair.swap(number, place, &prize)?;
            prizes[place] = prize;
            if round.state != TicketState::Void {
                back = format!(" {}", put_back(&pieces[place..=place]));
            }
        }
        if !is_issued {
            if pieces.iter().any(|piece| piece.is_counted) {
                back += " Its prizes come off your last count, so count again if that had none of them.";
            }
            fair.void(number).and_then(|()| fair.restore(number))?;
        }
        let (name, prizes) = (shown(&round.name), text::tallied(&prizes).join(", "));
        Ok(Ok(format!("Ticket {number} of {name} now stands for {prizes}.{back}")))
    })?
}

/// Checks that the pieces to hand out are in stock. Returns a swap's index and its new prize.
fn check(
    stock: &Stock,
    state: TicketState,
    pieces: &[Piece],
    swap: Option<&Swap>,
) -> Result<Option<(usize, String)>, AmendError> {
    let swapped = swap.map(|swap| swap.find(stock, pieces)).transpose()?;
    let wanted = pieces.iter().enumerate().filter_map(|(index, piece)| match (&swapped, state) {
        (Some((place, prize)), _) if *place == index => stock.known(prize),
        (_, TicketState::Void) => stock.known(&piece.prize),
        // The owner's last count included this uncollected piece, so it has to be in stock.
        (_, TicketState::LeftEarly) if piece.is_counted => stock.known(&piece.prize),
        _ => None,
    });
    for item in wanted.clone() {
        let pieces = wanted.clone().filter(|&other| other == item).count();
        if let Some(left) = item.left().filter(|&left| left < pieces as u64) {
            return Err(AmendError::NotInBox(shown_prize(item.prize.name()), left));
        }
    }
    Ok(swapped)
}

impl Swap {
    /// The place of the piece that comes back, and the name of the prize that goes out.
    fn find(&self, stock: &Stock, pieces: &[Piece]) -> Result<(usize, String), AmendError> {
        let new = stock.item(&self.new).ok_or(EditError::UnknownPrize(Quote::new(&self.new)))?;
        let is_old = |piece: &Piece| match &self.old {
            Some(old) => name::key(old) == name::key(&piece.prize),
            None => pieces.iter().all(|other| other.prize == piece.prize),
        };
        let prizes = text::listed(pieces.iter().map(|it| shown_prize(&it.prize)), "nothing");
        let place = pieces.iter().rposition(is_old).ok_or(AmendError::WhichPiece(prizes))?;
        if name::key(&pieces[place].prize) == new.key {
            return Err(AmendError::SamePrize(new.prize.to_string()));
        }
        Ok((place, new.prize.to_string()))
    }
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
