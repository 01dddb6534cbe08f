//! The page that tells the committee how the fair went.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::civil::Date;
use unicode_width::UnicodeWidthStr;

use super::{TITLE, Totals, counted_items};
use crate::play::name::shown_prize;
use crate::play::round::RoundKind;
use crate::stall::day::{self, Period};
use crate::stall::fair::{Fair, FairResult, TicketState, location};
use crate::stall::stock::{Count, Stock};
use crate::text::{self, counted, unicode};

/// A line has at most this many columns, so that it fits 80 with the margins of a picture.
const COLUMNS: usize = 76;
const LONGEST_BAR: u64 = 30;

/// The visitors in each hour of each day that had any.
type Hours = BTreeMap<Date, [u64; 24]>;

/// The report on the fair whose file is at `path`, over all its days.
pub fn page(fair: &Fair, stock: &Stock, path: &Path) -> FairResult<Vec<String>> {
    let (mut totals, mut hours, mut voids) = (Totals::default(), Hours::new(), 0_u64);
    fair.each_round(Period::AllDays, |round| {
        totals.add(&round);
        voids += u64::from(round.state == TicketState::Void);
        if round.kind != RoundKind::Bonus {
            let time = day::local(round.moment);
            hours.entry(time.date()).or_default()[usize::from(time.hour().unsigned_abs())] += 1;
        }
    })?;
    let unseen: Vec<String> = fair.unseen()?.iter().map(|number| format!("#{number}")).collect();
    let unseen = match unseen.len() {
        0 => "none".to_owned(),
        count => format!("{count} ({}), marked left early", text::some_of(&unseen)),
    };
    let most = hours.values().flatten().copied().max().unwrap_or(0);
    let sentences = [
        Some(format!("{}: {totals}.", location::name(path))),
        (most > 0).then(|| busiest(&hours, most)),
        Some(format!("Tickets that nobody saw: {unseen}.")),
        (voids > 0).then(|| format!("Void tickets: {voids}, not counted as given.")),
    ];
    let mut lines = vec![TITLE.to_owned()];
    lines.extend(sentences.iter().flatten().flat_map(|it| unicode::broken(it, COLUMNS)));
    lines.push(String::new());
    lines.extend(prizes(stock));
    lines.push("Corrected: broken, lost, or found over or missing in a count.".to_owned());
    lines.extend(hours.iter().flat_map(|(&date, visitors)| bars(date, visitors, most)));
    Ok(lines)
}

fn busiest(hours: &Hours, most: u64) -> String {
    let named = hours.iter().flat_map(|(date, visitors)| {
        let busiest = (0..24).filter(move |&hour| visitors[hour] == most);
        busiest.map(move |hour| format!("{hour:02}:00 to {:02}:00 on {date}", hour + 1))
    });
    let named = text::some_of(&named.collect::<Vec<String>>());
    format!("Busiest hour: {named}, with {}.", counted(most, "visitor"))
}

/// A day's visitors, with a bar for each hour from its first visitor to its last.
fn bars(date: Date, visitors: &[u64; 24], most: u64) -> Vec<String> {
    let first = visitors.iter().position(|&count| count > 0).unwrap_or(0);
    let last = visitors.iter().rposition(|&count| count > 0).unwrap_or(0);
    let bars = (first..=last).map(|hour| {
        let length = (visitors[hour] * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR));
        let (bar, digits): (String, usize) =
            ((0..length).map(|_| '#').collect(), most.to_string().len());
        format!("  {hour:02}:00  {:digits$} {bar}", visitors[hour]).trim_end().to_owned()
    });
    let all = counted(visitors.iter().sum::<u64>(), "visitor");
    [String::new(), format!("{}: {all}", date.strftime("%A %F"))].into_iter().chain(bars).collect()
}

/// The table of prizes. What is left is below nothing if a sheet claims fewer than were given.
fn prizes(stock: &Stock) -> Vec<String> {
    let cells = |counts: &[Count]| {
        let brought: Option<i128> = counts.iter().map(|it| it.brought.map(i128::from)).sum();
        let given: i128 = counts.iter().map(|it| i128::from(it.given)).sum();
        let corrected: i128 = counts.iter().map(|it| i128::from(it.corrections)).sum();
        let left = text::listed(brought.map(|brought| brought - given + corrected), "no limit");
        let corrected = if corrected == 0 { "0".to_owned() } else { format!("{corrected:+}") };
        [text::listed(brought, "no limit"), given.to_string(), corrected, left]
    };
    let mut rows =
        vec![("Prize".to_owned(), ["Brought", "Given", "Corrected", "Left"].map(String::from))];
    // A name that was typed wrongly and removed again is no prize.
    let items =
        || counted_items(stock).filter(|it| it.place.is_some() || it.count != Count::default());
    rows.extend(items().map(|item| {
        let remark = if item.place.is_none() { " (removed)" } else { "" };
        (shown_prize(item.prize.name()) + remark, cells(&[item.count]))
    }));
    let all: Vec<Count> = items().map(|item| item.count).collect();
    rows.push(("In all".to_owned(), cells(&all)));

    let figure = rows.iter().flat_map(|(_, cells)| cells).map(String::len).max().unwrap_or(0) + 2;
    let widest = rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
    let columns = widest.min(COLUMNS.saturating_sub(4 * figure));
    let lines = rows.iter().flat_map(|(name, cells)| {
        let mut lines = unicode::broken(name, columns);
        let last = unicode::padded(&lines.pop().unwrap_or_default(), columns);
        lines.push(cells.iter().fold(last, |line, cell| format!("{line}{cell:>figure$}")));
        lines
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::stock::Setting;
    use crate::stall::testing::{sheet, stock_of};

    #[test]
    fn a_long_name_takes_more_lines_and_every_row_adds_up() {
        let rows = format!("{},4\nBear,1\nPen,", "熊".repeat(20));
        let mut stock = stock_of(&sheet(&rows), Setting::Easy(true));
        stock.items[0].count.corrections = 2;
        stock.items[1].count.given = 3;
        assert_eq!(
            prizes(&stock),
            [
                "Prize                               Brought      Given  Corrected       Left",
                &"熊".repeat(16),
                "熊熊熊熊                                  4          0         +2          6",
                "Bear                                      1          3          0         -2",
                "Pen                                no limit          0          0   no limit",
                "In all                             no limit          3         +2   no limit",
            ]
        );
    }

    #[test]
    fn a_quiet_hour_keeps_its_row_and_one_visitor_has_a_bar() {
        let (date, mut visitors) = (jiff::civil::date(2026, 7, 4), [0; 24]);
        visitors[20..].copy_from_slice(&[1, 0, 300, 300]);
        let full = |hour: u8| format!("  {hour}:00  300 {}", "#".repeat(30));
        assert_eq!(
            bars(date, &visitors, 300)[1..],
            [
                "Saturday 2026-07-04: 601 visitors",
                "  20:00    1 #",
                "  21:00    0",
                &full(22),
                &full(23)
            ]
        );
        assert_eq!(
            busiest(&Hours::from([(date, visitors)]), 300),
            "Busiest hour: 22:00 to 23:00 on 2026-07-04, 23:00 to 24:00 on 2026-07-04, with 300 visitors."
        );
    }
}
