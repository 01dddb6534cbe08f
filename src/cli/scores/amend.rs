//! `--hide`, `--show` and `--void`: each adds a line to the score file, and says what it did.

use crate::cli::failure::Failure;
use crate::cli::{print, print_error};
use crate::stall::scores::{
    self, Amendment, History, NameKey, Period, ScoreFile, Scoreboard, TicketNumber,
};
use crate::text;

pub fn hide(file: &ScoreFile, name: &str) -> Result<(), Failure> {
    let found = match amend_name(file, name, Amendment::Hide)? {
        0 => CHECK_SPELLING.to_owned(),
        rounds => format!(
            "The prizes of its {} still count.",
            text::counted(rounds, "round")
        ),
    };
    print(&format!(
        "\"{}\" is off every ranking. {found}\n",
        text::printable(name)
    ))
}

pub fn show(file: &ScoreFile, name: &str) -> Result<(), Failure> {
    let found = match amend_name(file, name, Amendment::Show)? {
        0 => CHECK_SPELLING.to_owned(),
        rounds => format!("It has {}.", text::counted(rounds, "round")),
    };
    print(&format!(
        "\"{}\" is shown again. {found}\n",
        text::printable(name)
    ))
}

const CHECK_SPELLING: &str = "No round has that name so far, so check the spelling.";

/// Returns how many rounds of any day stand under the name.
fn amend_name(
    file: &ScoreFile,
    name: &str,
    amendment: fn(String) -> Amendment,
) -> Result<u64, Failure> {
    Scoreboard::read(file.clone(), &mut drop)?.amend(|_| Some(amendment(name.to_owned())))?;
    let (key, mut rounds, mut warn) = (NameKey::new(name), 0, print_error);
    let mut history = History::open(file, Period::AllDays, &mut warn)?;
    while let Some(past) = history.next_round()? {
        rounds += u64::from(NameKey::new(&past.round.name) == key);
    }
    Ok(rounds)
}

pub fn void(file: &ScoreFile, number: TicketNumber) -> Result<(), Failure> {
    let mut reply = Err(Failure::UnknownTicket(number));
    Scoreboard::read(file.clone(), &mut print_error)?.amend(|totals| {
        let round = totals.ticket(number)?;
        if totals.amendments.is_void(round) {
            reply = Ok(format!(
                "Ticket {number} is void already, so nothing has changed.\n"
            ));
            return None;
        }
        let prizes = text::listed(round.shown_prizes(), "nothing");
        reply = Ok(format!(
            "Ticket {number} of {} is void. Back in stock: {prizes}.\n",
            scores::shown(&round.name)
        ));
        Some(Amendment::Void(number))
    })?;
    print(&reply?)
}
