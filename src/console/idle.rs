//! What to do about silence while a prompt waits.

use std::time::{Duration, Instant};

/// The longest notice that a player gets before their round is abandoned.
const NOTICE: Duration = Duration::from_secs(15);

/// How often a waiting screen looks whether it is out of date.
const REFRESH_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq, Eq)]
pub enum Reaction {
    Wait,
    /// The round will be abandoned after this much more silence.
    Warn(Duration),
    GiveUp,
    /// The screen is out of date.
    Refresh,
}

/// Says whether a waiting screen is out of date.
pub type IsStale<'a> = &'a mut dyn FnMut() -> bool;

pub struct IdleTimer<'a> {
    /// `None` waits for ever.
    limit: Option<Duration>,
    /// `None` within a round.
    is_stale: Option<IsStale<'a>>,
    pub last_key: Instant,
    last_check: Instant,
    /// Whether there is anything to give up.
    is_in_use: bool,
    is_warned: bool,
}

impl<'a> IdleTimer<'a> {
    pub fn new(limit: Option<Duration>, is_stale: Option<IsStale<'a>>, is_in_use: bool) -> Self {
        let now = Instant::now();
        Self {
            limit,
            is_in_use: is_stale.is_none() || is_in_use,
            is_stale,
            last_key: now,
            last_check: now,
            is_warned: false,
        }
    }

    pub fn hear_key(&mut self, now: Instant) {
        (self.last_key, self.is_in_use) = (now, true);
        self.is_warned = false;
    }

    /// How much longer to wait before the next reaction is due.
    pub fn timeout(&self, now: Instant) -> Option<Duration> {
        let Some(limit) = self.limit else {
            return self.is_stale.as_ref().map(|_| REFRESH_INTERVAL);
        };
        let left = limit.saturating_sub(now - self.last_key);
        let next_check = REFRESH_INTERVAL.min(limit).saturating_sub(now - self.last_check);
        Some(match self.is_stale {
            Some(_) if self.is_in_use => left.min(next_check),
            Some(_) => next_check,
            None if self.is_warned => left,
            None => left.saturating_sub(notice(limit)),
        })
    }

    pub fn react(&mut self, now: Instant) -> Reaction {
        let limit = self.limit.unwrap_or(Duration::MAX);
        let quiet = now - self.last_key;
        if let Some(is_stale) = &mut self.is_stale {
            self.last_check = now;
            if self.is_in_use && quiet >= limit {
                return Reaction::GiveUp;
            } else if is_stale() {
                return Reaction::Refresh;
            }
        } else if self.is_warned && quiet >= limit {
            return Reaction::GiveUp;
        } else if !self.is_warned && quiet + notice(limit) >= limit {
            self.is_warned = true;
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
        let mut timer = IdleTimer::new(Some(seconds(120)), None, false);
        let start = timer.last_key;
        assert_eq!(timer.timeout(start), Some(seconds(105)));
        assert_eq!(timer.react(start + seconds(104)), Reaction::Wait);
        assert_eq!(timer.react(start + seconds(105)), Reaction::Warn(seconds(15)));
        assert_eq!(timer.timeout(start + seconds(105)), Some(seconds(15)));
        assert_eq!(timer.react(start + seconds(120)), Reaction::GiveUp);
    }

    #[test]
    fn a_key_answers_the_warning() {
        let mut timer = IdleTimer::new(Some(seconds(10)), None, false);
        let later = timer.last_key + seconds(5);
        assert_eq!(timer.react(later), Reaction::Warn(seconds(5)));
        timer.hear_key(later);
        assert_eq!(timer.timeout(later), Some(seconds(5)));
    }

    #[test]
    fn a_waiting_screen_is_refreshed_and_given_up_only_if_it_was_touched() {
        let mut is_stale = || true;
        let mut timer = IdleTimer::new(Some(seconds(120)), Some(&mut is_stale), false);
        let later = timer.last_key + seconds(500);
        assert_eq!(timer.react(later), Reaction::Refresh);
        timer.hear_key(later + seconds(1));
        assert_eq!(timer.timeout(later + seconds(1)), Some(seconds(1)));
        assert_eq!(timer.react(later + seconds(121)), Reaction::GiveUp);
    }
}
