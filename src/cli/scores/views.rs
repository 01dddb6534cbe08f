//! The four things that `scores` can list, as text or as CSV.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use unicode_width::UnicodeWidthStr;

use crate::cli::arguments::ScoresOptions;
use crate::cli::failure::Failure;
use crate::cli::print_error;
use crate::console::Stop;
use crate::stall::name_filter::NameFilter;
use crate::stall::scores::report::Report;
use crate::stall::scores::{
    self, CsvWriter, Day, History, NameKey, Period, ScoreFile, Scoreboard, Ticket,
};
use crate::stall::sheet::SheetFile;
use crate::stall::stock::Stock;
use crate::text::{self, unicode};

const ROUNDS: &str = "time,game,name,points,prizes,finished";
const TICKETS: &str = "ticket,time,game,name,prizes,state";
const STOCK: &str = "prize,stock,given,left";
const HIDDEN: &str = "hidden";
pub const HEADERS: [&str; 4] = [ROUNDS, TICKETS, STOCK, HIDDEN];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
}

pub fn write(
    options: &ScoresOptions,
    file: &ScoreFile,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    if options.stock {
        return stock(options, file, format, output);
    }
    let period = match options.date {
        Some(date) => Period::Day(Day::today().on(date)),
        None if options.all || options.hidden => Period::AllDays,
        None => Period::Day(Day::today()),
    };
    let mut warn = print_error;
    let history = History::open(file, period, &mut warn)?;
    match format {
        _ if options.hidden => hidden(history, format, output),
        Format::Text if options.tickets => tickets(history, output),
        Format::Csv if options.tickets => tickets_csv(history, output),
        Format::Text => write_lines(output, [Report::read(history)?.to_string().trim_end()]),
        Format::Csv => rounds_csv(history, output),
    }
}

fn write_lines(
    output: &mut dyn Write,
    lines: impl IntoIterator<Item: AsRef<str>>,
) -> Result<(), Failure> {
    let mut output = BufWriter::new(output);
    let written = lines
        .into_iter()
        .try_for_each(|line| writeln!(output, "{}", line.as_ref()));
    Ok(written
        .and_then(|()| output.flush())
        .map_err(Stop::writing)?)
}

fn rounds_csv(mut history: History, output: &mut dyn Write) -> Result<(), Failure> {
    let mut csv = CsvWriter::new(output, ROUNDS)?;
    while let Some(past) = history.next_round()? {
        csv.row([
            &past.time.written,
            past.round.game.word(),
            &CsvWriter::text(&past.round.name),
            &past.round.points.to_string(),
            &CsvWriter::text(&past.given().join("; ")),
            &past.round.finished.to_string(),
        ])?;
    }
    Ok(csv.finish()?)
}

fn tickets_csv(mut history: History, output: &mut dyn Write) -> Result<(), Failure> {
    let mut csv = CsvWriter::new(output, TICKETS)?;
    while let Some(past) = history.next_round()? {
        if let Some(Ticket::Numbered(number)) = past.round.ticket {
            csv.row([
                &number.to_string(),
                &past.time.written,
                past.round.game.word(),
                &CsvWriter::text(&past.round.name),
                &CsvWriter::text(&past.round.prizes.join("; ")),
                past.ticket_state(),
            ])?;
        }
    }
    Ok(csv.finish()?)
}

fn tickets(mut history: History, output: &mut dyn Write) -> Result<(), Failure> {
    let mut lines = Vec::new();
    let clock = if matches!(history.period, Period::AllDays) {
        "%F %R"
    } else {
        "%R"
    };
    let today = Day::today();
    while let Some(past) = history.next_round()? {
        if let Some(Ticket::Numbered(number)) = past.round.ticket {
            let time = today.local(past.time.moment).strftime(clock).to_string();
            let prizes = text::listed(past.round.shown_prizes(), "nothing");
            let (game, state, name) = (
                past.round.game.word(),
                past.ticket_state(),
                scores::shown(&past.round.name),
            );
            lines.push(format!(
                "{number:4}  {time}  {game:7}  {state:10}  {name}: {prizes}"
            ));
        }
    }
    if lines.is_empty() {
        lines.push("There are none.".to_owned());
    }
    write_lines(
        output,
        [format!("Tickets for {}", history.period)]
            .iter()
            .chain(&lines),
    )
}

fn stock(
    options: &ScoresOptions,
    file: &ScoreFile,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let sheet = SheetFile::open(options.prizes.as_deref())?;
    sheet.sheet().notices.iter().for_each(print_error);
    let mut warn = print_error;
    let scoreboard = Scoreboard::read(file.clone(), &mut warn)?;
    let counts = Stock {
        sheet: sheet.sheet(),
        scoreboard: &scoreboard,
    }
    .counts();
    let blank_if_none =
        |number: Option<i128>| number.map(|number| number.to_string()).unwrap_or_default();
    let rows = counts.map(|count| {
        (
            count.prize,
            [
                count.stock.map(i128::from),
                Some(count.given.into()),
                count.left(),
            ]
            .map(blank_if_none),
        )
    });

    if format == Format::Csv {
        let mut csv = CsvWriter::new(output, STOCK)?;
        for (prize, figures) in rows {
            csv.row([CsvWriter::text(prize)].iter().chain(&figures))?;
        }
        return Ok(csv.finish()?);
    }
    let heading = ("Prize", ["Stock", "Given", "Left"].map(String::from));
    let rows: Vec<(String, [String; 3])> = [heading]
        .into_iter()
        .chain(rows)
        .map(|(prize, figures)| (scores::shown(prize), figures))
        .collect();
    let columns = rows
        .iter()
        .map(|(prize, _)| prize.width())
        .max()
        .unwrap_or(0);
    write_lines(
        output,
        rows.iter().map(|(prize, [stock, given, left])| {
            let stock = if stock.is_empty() { "no limit" } else { stock };
            format!(
                "{}  {stock:>8}  {given:>6}  {left:>6}",
                unicode::padded(prize, columns)
            )
            .trim_end()
            .to_owned()
        }),
    )
}

/// The names that the owner has hidden, and those of the rounds that the filter flags.
fn hidden(mut history: History, format: Format, output: &mut dyn Write) -> Result<(), Failure> {
    let mut names: BTreeMap<NameKey, String> = history
        .amendments
        .hidden()
        .map(|(key, name)| (key.clone(), name.to_owned()))
        .collect();
    let mut filter = NameFilter::default();
    while let Some(past) = history.next_round()? {
        if filter.withholds(&past.round.name, &history.amendments) {
            names
                .entry(NameKey::new(&past.round.name))
                .or_insert_with(|| scores::shown(&past.round.name));
        }
    }
    if format == Format::Text {
        return write_lines(output, names.values());
    }
    let mut csv = CsvWriter::new(output, HIDDEN)?;
    names
        .values()
        .try_for_each(|name| csv.row([CsvWriter::text(name)]))?;
    Ok(csv.finish()?)
}
