//! The two clocks of a waiting prompt: one for a player who has left, and one for a stale screen.

use std::time::{Duration, Instant};

/// The longest notice that a player gets before their round is abandoned.
const NOTICE: Duration = Duration::from_secs(15);

/// How often a waiting screen looks whether it is out of date.
const REFRESH_INTERVAL: Duration = Duration::from_secs(2);

/// What a long silence at a prompt means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Silence {
    /// The player may have left, so they are warned and then their round is given up.
    #[default]
    WarnsThenEnds,
    /// The screen is not for strangers, so it is given up with no warning.
    Ends,
    /// The screen waits for anyone, so only a line that somebody began is given up.
    EndsIfTouched,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reaction {
    /// The round will be abandoned after this much more silence.
    Warn(Duration),
    GiveUp,
}

pub struct IdleTimer {
    /// The longest silence that is allowed, or `None` to wait for ever.
    limit: Option<Duration>,
    silence: Silence,
    last_key: Instant,
    /// The reaction that comes next if the silence lasts.
    next: Option<Reaction>,
}

impl IdleTimer {
    pub fn new(limit: Option<Duration>, silence: Silence, now: Instant) -> Self {
        let mut timer = Self { limit, silence, last_key: now, next: None };
        if silence != Silence::EndsIfTouched {
            timer.hear_key(now);
        }
        timer
    }

    pub fn hear_key(&mut self, now: Instant) {
        self.last_key = now;
        self.next = self.limit.map(|limit| match self.silence {
            Silence::WarnsThenEnds => Reaction::Warn(NOTICE.min(limit / 2)),
            Silence::Ends | Silence::EndsIfTouched => Reaction::GiveUp,
        });
    }

    /// How much longer to wait before the next reaction is due.
    pub fn timeout(&self, now: Instant) -> Option<Duration> {
        let left = self.limit?.saturating_sub(now - self.last_key);
        Some(match self.next.as_ref()? {
            Reaction::Warn(notice) => left.saturating_sub(*notice),
            Reaction::GiveUp => left,
        })
    }

    pub fn react(&mut self, now: Instant) -> Option<Reaction> {
        self.timeout(now).filter(Duration::is_zero)?;
        self.next.replace(Reaction::GiveUp)
    }
}

/// Looks now and then whether a waiting screen is out of date.
pub struct RefreshTimer<'screen> {
    is_stale: Box<dyn FnMut() -> bool + 'screen>,
    interval: Duration,
    last_look: Instant,
}

impl<'screen> RefreshTimer<'screen> {
    /// Makes a timer that looks at least once within the `limit` of an [`IdleTimer`].
    pub fn new(
        is_stale: impl FnMut() -> bool + 'screen,
        limit: Option<Duration>,
        now: Instant,
    ) -> Self {
        let interval = REFRESH_INTERVAL.min(limit.unwrap_or(Duration::MAX));
        Self { is_stale: Box::new(is_stale), interval, last_look: now }
    }

    /// How much longer to wait before the next look is due.
    pub fn timeout(&self, now: Instant) -> Duration {
        self.interval.saturating_sub(now - self.last_look)
    }

    pub fn is_stale(&mut self, now: Instant) -> bool {
        self.last_look = now;
        (self.is_stale)()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn seconds(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn started(limit: u64, silence: Silence) -> (IdleTimer, Instant) {
        let start = Instant::now();
        (IdleTimer::new(Some(seconds(limit)), silence, start), start)
    }

    #[test]
    fn a_round_is_warned_and_then_abandoned() {
        let (mut timer, start) = started(120, Silence::WarnsThenEnds);
        assert_eq!(timer.timeout(start), Some(seconds(105)));
        assert_eq!(timer.react(start + seconds(104)), None);
        assert_eq!(timer.react(start + seconds(105)), Some(Reaction::Warn(seconds(15))));
        assert_eq!(timer.timeout(start + seconds(105)), Some(seconds(15)));
        assert_eq!(timer.react(start + seconds(120)), Some(Reaction::GiveUp));
    }

    #[test]
    fn a_key_answers_the_warning() {
        let (mut timer, start) = started(10, Silence::WarnsThenEnds);
        let later = start + seconds(5);
        assert_eq!(timer.react(later), Some(Reaction::Warn(seconds(5))));
        timer.hear_key(later);
        assert_eq!(timer.timeout(later), Some(seconds(5)));
    }

    #[test]
    fn a_screen_for_anyone_is_given_up_only_if_it_was_touched_and_the_owners_in_any_case() {
        let (mut timer, start) = started(120, Silence::EndsIfTouched);
        let later = start + seconds(500);
        assert_eq!((timer.timeout(later), timer.react(later)), (None, None));
        timer.hear_key(later);
        assert_eq!(timer.react(later + seconds(119)), None);
        assert_eq!(timer.react(later + seconds(120)), Some(Reaction::GiveUp));

        let (mut timer, start) = started(120, Silence::Ends);
        assert_eq!(timer.react(start + seconds(119)), None);
        assert_eq!(timer.react(start + seconds(120)), Some(Reaction::GiveUp));
    }

    #[test]
    fn each_look_at_a_waiting_screen_puts_off_the_next() {
        let mut timer = RefreshTimer::new(|| true, Some(seconds(120)), Instant::now());
        let later = timer.last_look + seconds(500);
        assert_eq!(timer.timeout(later), Duration::ZERO);
        assert!(timer.is_stale(later));
        assert_eq!(timer.timeout(later + seconds(1)), seconds(1));
    }
}
