//! Days, as the stall's own clock counts them.

use std::env;
use std::fmt::{self, Display};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use crate::text::Quote;

pub fn today() -> Date {
    local(Timestamp::now()).date()
}

/// What the stall's clock showed at `moment`.
pub fn local(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}

/// An earlier day as the owner would name it.
pub fn name(date: Date) -> String {
    if (today() - date).get_days() == 1 { "yesterday".to_owned() } else { date.to_string() }
}

/// The time of a moment, after its day unless that is today.
pub fn when(moment: Timestamp) -> String {
    let time = local(moment);
    let day = if time.date() == today() { String::new() } else { name(time.date()) + " " };
    format!("{day}{}", time.strftime("%R"))
}

/// What the owner should know if `TZ` names no time zone.
pub fn time_zone_notice() -> Option<String> {
    let named = env::var_os("TZ").filter(|name| !name.is_empty())?;
    let is_known = TimeZone::try_system().is_ok_and(|zone| !zone.is_unknown());
    let named = Quote::new(&named.to_string_lossy());
    (!is_known).then(|| format!("TZ={named} is not a known time zone, so days follow UTC"))
}

/// The rounds that a report covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day(Date),
    AllDays,
}

impl Period {
    pub fn today() -> Self {
        Self::Day(today())
    }

    /// The first and the last second of the period, counted from 1970.
    pub fn span(self) -> [i64; 2] {
        let Self::Day(date) = self else { return [i64::MIN, i64::MAX] };
        let start = |date: Date| TimeZone::system().to_timestamp(date.into());
        let last = date.tomorrow().and_then(start).map_or(i64::MIN, |next| next.as_second() - 1);
        [start(date).map_or(i64::MAX, Timestamp::as_second), last]
    }
}

impl Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(date) if *date == today() => write!(f, "today, {date}"),
            Self::Day(date) => write!(f, "{date}"),
            Self::AllDays => f.write_str("all days"),
        }
    }
}
