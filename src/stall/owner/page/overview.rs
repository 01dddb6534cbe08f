//! What a page of the owner's screen knows of the fair at one moment.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::list::{List, ListRow};
use super::{Listing, OwnerPage};
use crate::picture::Action;
use crate::play::name::shown;
use crate::stall::Stall;
use crate::stall::day::{self, Period};
use crate::stall::fair::{Fair, FairError, FairResult, Round, location};
use crate::stall::report::{self, Totals};
use crate::stall::stock::{Item, Stock, name};
use crate::text::{self, counted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    pub title: String,
    /// The line of today's totals, and after the first day that of the whole fair's.
    pub totals: Vec<String>,
    pub stock: Stock,
    pub tickets: Vec<ListRow>,
    pub hidden: Vec<String>,
    pub notices: Vec<String>,
    /// The round whose ticket is in view.
    pub ticket: Option<Round>,
    /// The report's lines while it is in view, and how many tickets nobody saw.
    pub report: Vec<String>,
    pub unseen: usize,
}

impl Overview {
    pub fn of(stall: &Stall, page: Option<&OwnerPage>) -> Result<Self, FairError> {
        let path = stall.file.borrow().name.clone();
        let mut overview = stall.read(|fair, stock| {
            let ticket = page.and_then(OwnerPage::ticket).map_or(Ok(None), |it| fair.ticket(it))?;
            // If the page's prize or ticket no longer exists, the first page's lists are needed.
            let has_prize =
                page.and_then(OwnerPage::prize).is_some_and(|it| stock.item(it).is_some());
            let mut overview =
                Self { title: location::name(&path), stock, ticket, ..Self::default() };
            match page {
                Some(OwnerPage::Settings | OwnerPage::Adding) => {}
                _ if has_prize || overview.ticket.is_some() => {}
                Some(page) if page.is_report() => {
                    overview.report = report::page(fair, &overview.stock, &path)?;
                    overview.unseen = fair.unseen()?.len();
                }
                _ => {
                    overview.add_rounds(fair)?;
                    overview.hidden = report::hidden(fair, Period::today(), &stall.filter)?;
                }
            }
            Ok(overview)
        })?;
        let (stock, file) = (&overview.stock, stall.file.borrow());
        let advice =
            shortage(stall, stock).or_else(|| stock.shortfall()).or_else(|| stock.outlook());
        // A new fair's settings are asked first, when it is too early to ask for more prizes.
        let advice =
            advice.filter(|_| page != Some(&OwnerPage::Settings) || stock.listed().count() > 0);
        overview.notices =
            file.notices.iter().cloned().chain(stock.notices()).chain(advice).collect();
        Ok(overview)
    }

    fn add_rounds(&mut self, fair: &Fair) -> FairResult<()> {
        let (mut today, mut in_all) = (Totals::default(), Totals::default());
        let this_day = day::today();
        let mut days: BTreeMap<Date, Vec<ListRow>> = BTreeMap::new();
        fair.each_round(Period::AllDays, |round| {
            let date = day::local(round.moment).date();
            in_all.add(&round);
            if date == this_day {
                today.add(&round);
            }
            if let Some(row) = ticket(&round) {
                days.entry(date).or_default().push(row);
            }
        })?;
        for (date, rows) in days.into_iter().rev() {
            let heading =
                ListRow { left: format!("From {}:", day::name(date)), ..ListRow::default() };
            self.tickets.extend((date != this_day).then_some(heading));
            self.tickets.extend(rows.into_iter().rev());
        }
        self.totals.push(format!("Today: {today}"));
        self.totals.extend((in_all != today).then(|| format!("Whole fair: {in_all}")));
        Ok(())
    }

    pub fn list(&self, listing: Listing, first: Option<usize>) -> List {
        let plain = |line: &String| ListRow { left: line.clone(), ..ListRow::default() };
        let name = |name: &String| ListRow {
            action: Some(Action::Write(format!("show {name}"))),
            ..plain(name)
        };
        let (heading, advice, rows) = match listing {
            Listing::Prizes => (
                "Prizes left",
                "Click to change",
                self.stock.listed().map(|it| self.prize(it)).collect(),
            ),
            Listing::Tickets => ("Tickets", "Click to swap or void", self.tickets.clone()),
            Listing::Names => {
                ("Names kept off the screen", "", self.hidden.iter().map(name).collect())
            }
            Listing::Report => (report::TITLE, "", self.report.iter().skip(1).map(plain).collect()),
        };
        let others = self.stock.listed().map(|item| item.prize.to_string()).collect();
        List { advice, heading: heading.to_owned(), word: listing.word(), rows, first, others }
    }

    /// The prizes or the visitors' tickets that have `part` in their name.
    pub fn found(&self, listing: Listing, part: &str) -> List {
        let (mut list, key) = (self.list(listing, None), name::key(part).0);
        list.heading = format!("{} with \"{part}\"", list.heading);
        list.rows.retain(|row| {
            let name = if listing == Listing::Tickets { &row.right } else { &row.left };
            name::key(name).0.contains(&key)
        });
        list
    }

    /// The prizes in the box that can go out in a swap, once it is clear which one comes back.
    pub fn swaps(&self, page: &OwnerPage, round: &Round) -> Option<List> {
        let OwnerPage::Swap { ticket, old, first } = page else { return None };
        let back = self.stock.known(old.as_ref().or(round.prizes.first())?)?;
        let pieces = round.prizes.iter().filter(|prize| name::key(prize) == back.key).count();
        let row = |item: &Item| ListRow {
            action: Some(Action::send(format!("swap {ticket} {} to {}", back.prize, item.prize))),
            note: String::new(),
            ..self.prize(item)
        };
        let others = self.stock.listed().filter(|&item| item.left() != Some(0) && item != back);
        (pieces == round.prizes.len() || pieces > 0 && old.is_some()).then(|| List {
            heading: format!("Ticket {ticket}: swap {} for", back.prize),
            advice: "Click the new prize",
            rows: others.map(row).collect(),
            ..self.list(Listing::Prizes, Some(*first))
        })
    }

    fn prize(&self, item: &Item) -> ListRow {
        let wait = self.stock.wait_for_next(item).map(|visitors| counted(visitors, "visitor"));
        ListRow {
            left: item.prize.to_string(),
            right: text::listed(item.left(), "no limit"),
            note: wait.map(|wait| format!("(next in {wait})")).unwrap_or_default(),
            action: Some(Action::send(format!("prize {}", item.prize))),
            ..ListRow::default()
        }
    }
}

/// How many more prizes the chosen games need, if they need any.
fn shortage(stall: &Stall, stock: &Stock) -> Option<String> {
    let error = crate::stall::check(&stall.games, stock).err()?;
    Some(error.missing().map_or(error.to_string(), |(count, game)| {
        format!("{} needs {}.", game.title(), counted(count, "more prize"))
    }))
}

fn ticket(round: &Round) -> Option<ListRow> {
    Some(ListRow {
        mark: format!("#{} ", round.ticket_label()?),
        left: text::tallied(&round.shown_prizes()).join(", "),
        right: shown(&round.name),
        note: day::when(round.moment),
        is_warning: false,
        action: Some(Action::send(format!("ticket {}", round.ticket?))),
    })
}
