//! Days, as the stall's own clock counts them.

use std::env;
use std::fmt::{self, Display};

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::text::Quote;

#[derive(Clone, Debug)]
pub struct Day {
    zone: TimeZone,
    pub date: Date,
}

impl Day {
    pub fn of(moment: &ZonedDateTime) -> Self {
        Self { zone: moment.time_zone().clone(), date: moment.date() }
    }

    pub fn today() -> Self {
        Self::of(&ZonedDateTime::now())
    }

    pub fn is_today(&self) -> bool {
        self.contains(Timestamp::now())
    }

    /// Another day by the same clock.
    pub fn on(self, date: Date) -> Self {
        Self { date, ..self }
    }

    pub fn contains(&self, moment: Timestamp) -> bool {
        self.local(moment).date() == self.date
    }

    /// What the same clock showed at `moment`.
    pub fn local(&self, moment: Timestamp) -> DateTime {
        self.zone.to_datetime(moment)
    }
}

/// What the owner should know if `TZ` names no time zone.
pub fn time_zone_notice() -> Option<String> {
    let named = env::var_os("TZ").filter(|name| !name.is_empty())?;
    let is_known = TimeZone::try_system().is_ok_and(|zone| !zone.is_unknown());
    let named = Quote::new(&named.to_string_lossy());
    (!is_known).then(|| format!("TZ={named} is not a known time zone, so days follow UTC"))
}

/// The rounds that a report covers.
#[derive(Clone, Debug, Default)]
pub enum Period {
    Day(Day),
    #[default]
    AllDays,
}

impl Period {
    pub fn today() -> Self {
        Self::Day(Day::today())
    }

    pub fn contains(&self, moment: Timestamp) -> bool {
        match self {
            Self::Day(day) => day.contains(moment),
            Self::AllDays => true,
        }
    }
}

impl Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) if day.is_today() => write!(f, "today, {}", day.date),
            Self::Day(day) => write!(f, "{}", day.date),
            Self::AllDays => f.write_str("all days"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_runs_from_local_midnight_to_local_midnight() {
        let day = Day::of(&"2026-12-25T14:00+05:30[+05:30]".parse().unwrap());
        let moments = [
            "2026-12-24T18:29:59Z",
            "2026-12-24T18:30:00Z",
            "2026-12-25T18:29:59Z",
            "2026-12-25T18:30:00Z",
        ];
        assert_eq!(
            moments.map(|moment| day.contains(moment.parse().unwrap())),
            [false, true, true, false]
        );
    }
}
