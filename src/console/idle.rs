//! What to do about silence while a prompt waits.

use std::time::{Duration, Instant};

/// The longest notice that a player gets before their round is abandoned.
const NOTICE: Duration = Duration::from_secs(15);

/// How often a waiting screen looks whether it is out of date.
const REFRESH_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq, Eq)]
pub enum Reaction {
    Wait,
    /// The round will be abandoned after this much more silence.
    Warn(Duration),
    GiveUp,
    /// Nobody is typing, and the screen is out of date.
    Refresh,
}

/// Says whether a waiting screen is out of date.
pub type IsStale<'a> = &'a mut dyn FnMut() -> bool;

pub struct IdleTimer<'a> {
    /// `None` waits for ever.
    limit: Option<Duration>,
    /// `None` within a round.
    is_stale: Option<IsStale<'a>>,
    since: Instant,
    touched: bool,
    warned: bool,
}

impl<'a> IdleTimer<'a> {
    pub fn new(limit: Option<Duration>, is_stale: Option<IsStale<'a>>) -> Self {
        Self {
            limit,
            is_stale,
            since: Instant::now(),
            touched: false,
            warned: false,
        }
    }

    /// Notes a key, and returns whether it answers a warning.
    pub fn hear_key(&mut self) -> bool {
        (self.since, self.touched) = (Instant::now(), true);
        std::mem::take(&mut self.warned)
    }

    pub fn quiet(&self) -> Duration {
        self.since.elapsed()
    }

    /// How much longer to wait before the next reaction is due.
    pub fn timeout(&self, quiet: Duration) -> Option<Duration> {
        let limit = self.limit?;
        let left = limit.saturating_sub(quiet);
        Some(match self.is_stale {
            Some(_) if self.touched => left.min(REFRESH_INTERVAL),
            Some(_) => limit.min(REFRESH_INTERVAL),
            None if self.warned => left,
            None => left.saturating_sub(notice(limit)),
        })
    }

    pub fn react(&mut self, quiet: Duration, half_typed: bool) -> Reaction {
        let Some(limit) = self.limit else {
            return Reaction::Wait;
        };
        let is_due = quiet >= limit;
        if let Some(is_stale) = &mut self.is_stale {
            // A screen that nobody has touched has nothing to reset.
            if self.touched && is_due {
                return Reaction::GiveUp;
            } else if !half_typed && is_stale() {
                return Reaction::Refresh;
            }
        } else if self.warned && is_due {
            return Reaction::GiveUp;
        } else if !self.warned && quiet + notice(limit) >= limit {
            self.warned = true;
            return Reaction::Warn(notice(limit));
        }
        Reaction::Wait
    }
}

fn notice(limit: Duration) -> Duration {
    NOTICE.min(limit / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    #[test]
    fn a_round_is_warned_and_then_abandoned() {
        let mut timer = IdleTimer::new(Some(seconds(120)), None);
        assert_eq!(timer.timeout(seconds(0)), Some(seconds(105)));
        assert_eq!(timer.react(seconds(104), false), Reaction::Wait);
        assert_eq!(
            timer.react(seconds(105), false),
            Reaction::Warn(seconds(15))
        );
        assert_eq!(timer.timeout(seconds(105)), Some(seconds(15)));
        assert_eq!(timer.react(seconds(120), false), Reaction::GiveUp);
    }

    #[test]
    fn a_key_answers_the_warning() {
        let mut timer = IdleTimer::new(Some(seconds(10)), None);
        assert_eq!(timer.react(seconds(5), false), Reaction::Warn(seconds(5)));
        assert!(timer.hear_key());
        assert!(!timer.hear_key());
        assert_eq!(timer.timeout(seconds(0)), Some(seconds(5)));
    }

    #[test]
    fn a_waiting_screen_is_refreshed_but_not_under_someones_fingers() {
        let mut is_stale = || true;
        let mut timer = IdleTimer::new(Some(seconds(120)), Some(&mut is_stale));
        assert_eq!(timer.timeout(seconds(500)), Some(REFRESH_INTERVAL));
        assert_eq!(timer.react(seconds(500), false), Reaction::Refresh);
        timer.hear_key();
        assert_eq!(timer.react(seconds(119), true), Reaction::Wait);
        assert_eq!(timer.react(seconds(120), true), Reaction::GiveUp);
    }
}
