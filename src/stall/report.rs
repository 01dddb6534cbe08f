//! The owner's reports, as text and as CSV.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::csv;
use super::name_filter::NameFilter;
use super::scores::{Day, Ledger, PastRound, Period, PrizeCounts, Visibility, shown_prize};
use super::stock::Stock;
use crate::play::name::{NameKey, shown};
use crate::play::ranking::{self, Place};
use crate::play::round::GameKind;
use crate::text::{self, counted, unicode};

const ROUNDS: &str = "time,game,name,points,prizes,finished";
const TICKETS: &str = "ticket,time,game,name,prizes,state";
pub const STOCK: &str = "prize,stock,given,left";
const HIDDEN: &str = "hidden";
pub const HEADERS: [&str; 4] = [ROUNDS, TICKETS, STOCK, HIDDEN];

const TOP: usize = 10;
const COLUMNS: usize = 80;

/// Each game's top ten, its rounds, and the prizes that went out.
pub fn figures(ledger: &Ledger, filter: &NameFilter) -> Vec<String> {
    let mut lines = vec![format!("Scores for {}", ledger.period)];
    let mut by_game: BTreeMap<GameKind, Vec<PastRound>> = BTreeMap::new();
    for past in ledger.rounds() {
        by_game.entry(past.round.game).or_default().push(past);
    }
    for (game, rounds) in by_game {
        lines.push(String::new());
        lines.extend(game_figures(ledger, filter, game, &rounds));
    }
    if lines.len() == 1 {
        let none = match &ledger.period {
            Period::Day(day) if day.is_today() => {
                "No rounds were played today. Add --all for earlier days."
            }
            Period::Day(_) => "No rounds were played that day.",
            Period::AllDays => "No rounds have been played.",
        };
        lines.extend([String::new(), none.to_owned()]);
    } else {
        lines.extend([String::new(), format!("Totals: {}", totals(ledger.rounds()))]);
    }
    lines
}

pub fn totals<'ledger>(rounds: impl Iterator<Item = PastRound<'ledger>>) -> String {
    let (mut visitors, mut given, mut without) = (0_usize, 0, 0);
    for past in rounds.filter(|past| past.round.game != GameKind::Bonus) {
        visitors += 1;
        given += past.given().len();
        without += usize::from(past.round.prizes.is_empty());
    }
    let (visitors, given) = (counted(visitors, "visitor"), counted(given, "prize"));
    format!("{visitors}, {given} given, {without} went without")
}

fn game_figures(
    ledger: &Ledger,
    filter: &NameFilter,
    game: GameKind,
    rounds: &[PastRound],
) -> Vec<String> {
    let played = format!("{}: {} played", game.title(), counted(rounds.len(), "round"));
    let mut lines = match rounds.iter().filter(|past| !past.round.finished).count() {
        0 => vec![played],
        cut_short => vec![format!("{played}, {cut_short} of them cut short")],
    };
    if let Some(ranking) = ledger.rankings.get(&game) {
        // It gets pinned up. All who share tenth place are needed to find the earliest of them.
        let places = ranking.places(|name| filter.withholds(name, ledger));
        let mut places: Vec<Place> = places.take_while(|place| place.rank <= TOP).collect();
        ranking::earliest_first(&mut places);
        let rows = places.iter().take(TOP).map(|place| {
            (format!("{:2}. {}", place.rank, place.name), game.scoring().describe(place.score))
        });
        lines.extend(two_columns("Top ten", &rows.collect::<Vec<_>>(), COLUMNS));
    }

    let mut counts = PrizeCounts::default();
    for prize in rounds.iter().flat_map(|past| past.given()) {
        *counts.of(prize) += 1;
    }
    let mut counts: Vec<(String, u64)> = counts.0.into_values().collect();
    counts.sort_by_key(|(prize, count)| (Reverse(*count), prize.clone()));
    let total: u64 = counts.iter().map(|(_, count)| count).sum();
    let rows =
        counts.iter().map(|(prize, count)| (format!(" {}", shown_prize(prize)), count.to_string()));
    lines.extend(two_columns(
        &format!("Prizes that went out: {total}"),
        &rows.collect::<Vec<_>>(),
        usize::MAX,
    ));
    lines
}

/// Straight columns under a heading, or nothing if there are no rows.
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

pub fn rounds_csv(ledger: &Ledger) -> String {
    let rows = ledger.rounds().map(|past| {
        [
            past.time.written.to_string(),
            past.round.game.word().to_owned(),
            csv::text(&past.round.name),
            past.round.points.to_string(),
            csv::text(&past.given().join("; ")),
            past.round.finished.to_string(),
        ]
    });
    csv::table(ROUNDS, rows)
}

pub fn tickets(ledger: &Ledger) -> Vec<String> {
    let (today, is_all_days) = (Day::today(), matches!(ledger.period, Period::AllDays));
    let clock = if is_all_days { "%F %R" } else { "%R" };
    let rows = ledger.rounds().filter_map(|past| {
        let (number, game) = (past.round.number()?, past.round.game.word());
        let time = today.local(past.time.moment).strftime(clock);
        let (state, name) = (past.remark().unwrap_or("issued"), shown(&past.round.name));
        let prizes = text::listed(past.round.shown_prizes(), "nothing");
        Some(format!("{number:4}  {time}  {game:7}  {state:10}  {name}: {prizes}"))
    });
    let mut lines = vec![format!("Tickets for {}", ledger.period)];
    lines.extend(rows);
    if lines.len() == 1 {
        lines.push("There are none.".to_owned());
    }
    lines
}

pub fn tickets_csv<'ledger>(rounds: impl Iterator<Item = PastRound<'ledger>>) -> String {
    let rows = rounds.filter_map(|past| {
        Some([
            past.round.number()?.to_string(),
            past.time.written.to_string(),
            past.round.game.word().to_owned(),
            csv::text(&past.round.name),
            csv::text(&past.round.prizes.join("; ")),
            past.remark().unwrap_or("issued").to_owned(),
        ])
    });
    csv::table(TICKETS, rows)
}

/// Each prize's name, stock, pieces given and pieces left. Without a limit two of them are blank.
fn stock_rows(stock: Stock) -> impl Iterator<Item = [String; 4]> {
    stock.counts().map(|count| {
        [
            count.prize.to_owned(),
            count.stock.map(|stock| stock.to_string()).unwrap_or_default(),
            count.given.to_string(),
            count.left().map(|left| left.to_string()).unwrap_or_default(),
        ]
    })
}

pub fn stock(stock: Stock) -> Vec<String> {
    let mut rows = vec![["Prize", "Stock", "Given", "Left"].map(String::from)];
    rows.extend(stock_rows(stock));
    let columns = rows.iter().map(|[prize, ..]| shown_prize(prize).width()).max();
    let lines = rows.iter().map(|[prize, stock, given, left]| {
        let prize = unicode::padded(&shown_prize(prize), columns.unwrap_or(0));
        let stock = if stock.is_empty() { "no limit" } else { stock };
        let line = format!("{prize}  {stock:>8}  {given:>6}  {left:>6}");
        line.trim_end().to_owned()
    });
    lines.collect()
}

pub fn stock_csv(stock: Stock) -> String {
    let rows = stock_rows(stock)
        .map(|[prize, stock, given, left]| [csv::text(&prize), stock, given, left]);
    csv::table(STOCK, rows)
}

/// The names that the owner has hidden, and those of the rounds that the filter flags.
pub fn hidden(ledger: &Ledger, filter: &NameFilter) -> Vec<String> {
    let mut names: BTreeMap<NameKey, String> = BTreeMap::new();
    for (key, (name, visibility)) in &ledger.names {
        if *visibility == Visibility::Hidden {
            names.insert(key.clone(), name.clone());
        }
    }
    for name in ledger.rounds().map(|past| &past.round.name) {
        if filter.withholds(name, ledger) {
            names.entry(NameKey::new(name)).or_insert_with(|| shown(name));
        }
    }
    names.into_values().collect()
}

pub fn hidden_csv(names: &[String]) -> String {
    csv::table(HIDDEN, names.iter().map(|name| [csv::text(name)]))
}
