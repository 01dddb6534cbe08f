//! Days, as the stall's own clock counts them.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Debug)]
pub struct Day {
    zone: TimeZone,
    pub date: Date,
}

impl Day {
    pub fn of(moment: &ZonedDateTime) -> Self {
        Self {
            zone: moment.time_zone().clone(),
            date: moment.date(),
        }
    }

    pub fn today() -> Self {
        Self::of(&ZonedDateTime::now())
    }

    pub fn contains(&self, moment: Timestamp) -> bool {
        self.zone.to_datetime(moment).date() == self.date
    }
}

/// The rounds that a report covers.
#[derive(Clone, Debug)]
pub enum Period {
    Day(Day),
    AllDays,
}

impl Period {
    pub fn contains(&self, moment: Timestamp) -> bool {
        match self {
            Self::Day(day) => day.contains(moment),
            Self::AllDays => true,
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
