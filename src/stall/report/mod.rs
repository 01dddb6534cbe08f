//! The views of a fair that `scores` and the owner read, as text and as CSV, and saving them.

pub mod csv;
pub mod export;
mod name_filter;
mod page;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use crate::balloon::prize_names::PrizeKey;
use crate::play::name::{NameKey, shown, shown_prize};
use crate::play::ranking::RankedPlayer;
use crate::play::round::{RoundKind, Scoring};
use crate::stall::day::{self, Period};
use crate::stall::fair::{Fair, FairResult, Round, Visibility};
use crate::stall::stock::{Item, Stock, name};
use crate::text::{self, counted, unicode};
pub use name_filter::NameFilter;
pub use page::page;

const ROUNDS: &str = "time,game,name,points,prizes,finished";
const TICKETS: &str = "ticket,time,game,name,prizes,state";
pub const STOCK: &str = "prize,stock,given,left";
const HIDDEN: &str = "hidden";
pub const TITLE: &str = "How the fair went";
pub const HEADERS: [&str; 5] = [ROUNDS, TICKETS, STOCK, HIDDEN, TITLE];

const TOP: usize = 10;
const COLUMNS: usize = 80;

#[derive(Default, PartialEq, Eq)]
pub struct Totals {
    visitors: u64,
    given: usize,
    went_without: u64,
}

impl Totals {
    pub fn add(&mut self, round: &Round) {
        if round.kind != RoundKind::Bonus {
            self.visitors += 1;
            self.given += round.given().len();
            self.went_without += u64::from(round.prizes.is_empty() && !round.is_plain);
        }
    }
}

impl Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (visitors, given) = (counted(self.visitors, "visitor"), counted(self.given, "prize"));
        write!(f, "{visitors}, {given} given, {} went without", self.went_without)
    }
}

#[derive(Default)]
struct GameFigures {
    rounds: u64,
    cut_short: u64,
    /// How many of each prize went out, under the spelling that came first.
    given: BTreeMap<PrizeKey, (String, u64)>,
}

impl GameFigures {
    fn add(&mut self, round: &Round) {
        self.rounds += 1;
        self.cut_short += u64::from(!round.finished);
        for prize in round.given() {
            self.given.entry(name::key(prize)).or_insert_with(|| (prize.clone(), 0)).1 += 1;
        }
    }

    fn lines(self, kind: RoundKind, leaders: &[RankedPlayer]) -> Vec<String> {
        let (title, scoring) =
            kind.game().map_or(("Bonus round", Scoring::Points), |it| (it.title(), it.scoring()));
        let played = format!("{title}: {} played", counted(self.rounds, "round"));
        let mut lines = match self.cut_short {
            0 => vec![played],
            cut_short => vec![format!("{played}, {cut_short} of them cut short")],
        };
        let rows = leaders.iter().map(|place| {
            (format!("{:2}. {}", place.rank, place.name), scoring.describe(place.score))
        });
        lines.extend(two_columns("Top ten", &rows.collect::<Vec<_>>(), COLUMNS));

        let mut counts: Vec<(String, u64)> = self.given.into_values().collect();
        counts.sort_by_key(|(prize, count)| (Reverse(*count), prize.clone()));
        let total: u64 = counts.iter().map(|(_, count)| count).sum();
        let rows = counts
            .iter()
            .map(|(prize, count)| (format!(" {}", shown_prize(prize)), count.to_string()));
        let heading = format!("Prizes that went out: {total}");
        lines.extend(two_columns(&heading, &rows.collect::<Vec<_>>(), usize::MAX));
        lines
    }
}

/// Each game's top ten, its rounds, and the prizes that went out.
pub fn figures(fair: &Fair, period: Period) -> FairResult<Vec<String>> {
    let (mut totals, mut games) = (Totals::default(), HashMap::<RoundKind, GameFigures>::new());
    fair.each_round(period, |round| {
        totals.add(&round);
        games.entry(round.kind).or_default().add(&round);
    })?;
    let last = match period {
        _ if !games.is_empty() => &format!("Totals: {totals}"),
        Period::AllDays => "No rounds have been played.",
        _ if period == Period::today() => {
            "No rounds were played today. Add --all for earlier days."
        }
        Period::Day(_) => "No rounds were played that day.",
    };
    let (names, filter) = (fair.names()?, NameFilter::default());
    let mut lines = vec![format!("Scores for {period}"), String::new()];
    for kind in RoundKind::ALL {
        let Some(figures) = games.remove(&kind) else { continue };
        // The top ten gets pinned up, so it leaves out rude names.
        let leaders = fair.leaders(kind, period, TOP, |name| !filter.withholds(name, &names))?;
        lines.extend(figures.lines(kind, &leaders).into_iter().chain([String::new()]));
    }
    lines.push(last.to_owned());
    Ok(lines)
}

/// Lays rows out in straight columns under a heading, or gives nothing if there are no rows.
fn two_columns(heading: &str, rows: &[(String, String)], most_columns: usize) -> Vec<String> {
    let Some(widest) = rows.iter().map(|(left, _)| left.width()).max() else {
        return Vec::new();
    };
    let figures = rows.iter().map(|(_, right)| right.len()).max().unwrap_or(0);
    let columns = widest.min(most_columns.saturating_sub(figures + 6));
    let rows = rows.iter().map(|(left, right)| {
        let left = unicode::padded(&unicode::fitted(left, columns), columns);
        format!("   {left}  {right}")
    });
    [format!("  {heading}")].into_iter().chain(rows).collect()
}

pub fn rounds_csv(fair: &Fair, period: Period) -> FairResult<String> {
    let mut table = format!("{ROUNDS}\n");
    fair.each_round(period, |round| {
        let prizes = if round.is_plain { &round.won } else { round.given() };
        let [name, prizes] = [&round.name, &prizes.join("; ")].map(|it| csv::text(it));
        let (points, finished) = (round.points.to_string(), round.finished.to_string());
        table += &csv::row(&[&round.time, round.kind.word(), &name, &points, &prizes, &finished]);
    })?;
    Ok(table)
}

pub fn tickets(fair: &Fair, period: Period) -> FairResult<String> {
    let clock = if period == Period::AllDays { "%F %R" } else { "%R" };
    let mut rows = String::new();
    fair.each_round(period, |round| {
        let Some(number) = round.ticket else { return };
        let (time, game) = (day::local(round.moment).strftime(clock), round.kind.word());
        let (state, name) = (round.state.words(), shown(&round.name));
        let prizes = text::listed(round.shown_prizes(), "nothing");
        rows.extend([format!("{number:4}  {time}  {game:7}  {state:10}  {name}: {prizes}\n")]);
    })?;
    Ok(format!(
        "Tickets for {period}\n{}",
        if rows.is_empty() { "There are none.\n" } else { &rows }
    ))
}

pub fn tickets_csv(fair: &Fair, period: Period) -> FairResult<String> {
    let mut table = format!("{TICKETS}\n");
    fair.each_round(period, |round| {
        let Some(number) = round.ticket.map(|number| number.to_string()) else { return };
        let [name, prizes] = [&round.name, &round.prizes.join("; ")].map(|it| csv::text(it));
        let state = round.state.words();
        table += &csv::row(&[&number, &round.time, round.kind.word(), &name, &prizes, state]);
    })?;
    Ok(table)
}

/// The prizes that reports list: all but those that a sheet dropped and no ticket ever had.
fn counted_items(stock: &Stock) -> impl Iterator<Item = &Item> {
    stock.items.iter().filter(|item| !item.is_dropped() || item.was_issued)
}

/// Each prize with its stock, pieces given and pieces left. The stock and the pieces left are blank
/// for a prize that has no limit, or that the sheet has dropped.
fn stock_rows(stock: &Stock) -> impl Iterator<Item = (&Item, [String; 3])> {
    counted_items(stock).map(|item| {
        let figure = |count: Option<u64>| text::listed(count.filter(|_| !item.is_dropped()), "");
        (item, [figure(item.count.stock()), item.count.given.to_string(), figure(item.left())])
    })
}

pub fn stock(stock: &Stock) -> Vec<String> {
    let mut rows = vec![["Prize", "Stock", "Given", "Left"].map(String::from)];
    rows.extend(stock_rows(stock).map(|(item, [stock, given, left])| {
        let remark = if item.place.is_none() && !left.is_empty() { " (removed)" } else { "" };
        [format!("{}{remark}", item.prize), stock, given, left]
    }));
    let columns = rows.iter().map(|[prize, ..]| shown_prize(prize).width()).max();
    let lines = rows.iter().map(|[prize, stock, given, left]| {
        let prize = unicode::padded(&shown_prize(prize), columns.unwrap_or(0));
        let stock = if stock.is_empty() { "no limit" } else { stock };
        let line = format!("{prize}  {stock:>8}  {given:>6}  {left:>6}");
        line.trim_end().to_owned()
    });
    lines.collect()
}

pub fn stock_csv(stock: &Stock) -> String {
    let row = |(item, [stock, given, left]): (&Item, [String; 3])| {
        csv::row(&[&csv::text(item.prize.name()), &stock, &given, &left])
    };
    stock_rows(stock).fold(format!("{STOCK}\n"), |table, cells| table + &row(cells))
}

/// The names that the owner has hidden, and those of the period that the filter flags.
pub fn hidden(fair: &Fair, period: Period, filter: &NameFilter) -> FairResult<Vec<String>> {
    let names = fair.names()?;
    let mut hidden = names.clone();
    hidden.retain(|_, (_, visibility)| *visibility == Visibility::Hidden);
    fair.each_round(period, |Round { name, .. }| {
        if filter.withholds(&name, &names) {
            hidden.entry(NameKey::new(&name)).or_insert((shown(&name), Visibility::Hidden));
        }
    })?;
    Ok(hidden.into_values().map(|(name, _)| name).collect())
}

pub fn hidden_csv(names: &[String]) -> String {
    names.iter().fold(format!("{HIDDEN}\n"), |table, name| table + &csv::row(&[&csv::text(name)]))
}
