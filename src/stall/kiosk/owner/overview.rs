//! All that the owner's screen knows of the fair at one moment.

use super::command::Listing;
use super::list::{List, Row};
use crate::picture::Action;
use crate::play::name::shown;
use crate::stall::day::Period;
use crate::stall::fair::{FairError, Round};
use crate::stall::report::{self, Totals};
use crate::stall::stock::{Item, Stock};
use crate::stall::{Stall, location};
use crate::text::{self, counted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    pub title: String,
    /// The lines of totals for today and for the whole fair.
    pub totals: [String; 2],
    pub stock: Stock,
    pub tickets: Vec<Row>,
    pub hidden: Vec<String>,
    pub notices: Vec<String>,
}

impl Overview {
    pub fn of(stall: &Stall) -> Result<Self, FairError> {
        let (mut today, mut in_all, mut tickets) =
            (Totals::default(), Totals::default(), Vec::new());
        let (hidden, stock) = stall.read(|fair, stock| {
            fair.each_round(Period::AllDays, |round| in_all.add(&round))?;
            fair.each_round(Period::today(), |round| {
                today.add(&round);
                tickets.extend(ticket(&round));
            })?;
            Ok((report::hidden(fair, Period::today(), &stall.filter)?, stock))
        })?;
        tickets.reverse();
        let file = stall.file.borrow();
        let advice = shortage(stall, &stock).or_else(|| stock.outlook());
        Ok(Self {
            title: location::name(&file.name),
            totals: [format!("Today: {today}"), format!("Whole fair: {in_all}")],
            notices: file.notices.iter().cloned().chain(stock.notices()).chain(advice).collect(),
            stock,
            tickets,
            hidden,
        })
    }

    pub fn list(&self, listing: Listing, first: Option<usize>) -> List {
        let name = |name: &String| Row {
            left: name.clone(),
            action: Some(Action::Write(format!("show {name}"))),
            ..Row::default()
        };
        let (heading, rows) = match listing {
            Listing::Prizes => {
                ("Prizes left", self.stock.listed().map(|it| self.prize(it)).collect())
            }
            Listing::Tickets => ("Today's tickets", self.tickets.clone()),
            Listing::Names => ("Names kept off the screen", self.hidden.iter().map(name).collect()),
        };
        let others = self.stock.listed().map(|item| item.prize.to_string()).collect();
        let advice = ["Click to change", "Click to void", ""][listing as usize];
        List { advice, heading: heading.to_owned(), word: listing.word(), rows, first, others }
    }

    pub fn prize(&self, item: &Item) -> Row {
        let wait = self.stock.wait_for_next(item).map(|visitors| counted(visitors, "visitor"));
        Row {
            left: item.prize.to_string(),
            right: text::listed(item.left(), "no limit"),
            note: wait.map(|wait| format!("next in {wait}")).unwrap_or_default(),
            action: Some(Action::send(format!("prize {}", item.prize))),
            ..Row::default()
        }
    }
}

/// How many more prizes the chosen games need, if they need any.
fn shortage(stall: &Stall, stock: &Stock) -> Option<String> {
    let error = stall.check(stock).err()?;
    Some(error.missing().map_or(error.to_string(), |(count, game)| {
        format!("{} needs {}.", game.title(), counted(count, "more prize"))
    }))
}

fn ticket(round: &Round) -> Option<Row> {
    let (number, name) = (round.ticket?, shown(&round.name));
    Some(Row {
        mark: format!("#{} ", round.ticket_label()?),
        left: text::tallied(&round.shown_prizes()).join(", "),
        action: Some(Action::Write(format!("void {number}"))),
        right: name,
        ..Row::default()
    })
}
