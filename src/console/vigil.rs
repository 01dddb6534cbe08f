//! What to do about silence while a prompt waits.

use std::time::{Duration, Instant};

/// The longest notice that a visitor gets before their round is abandoned.
const NOTICE: Duration = Duration::from_secs(15);

/// How often a greeting looks whether it is out of date.
const GLANCE: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq, Eq)]
pub enum Reaction {
    Wait,
    /// The round will be abandoned after this much more silence.
    Warn(Duration),
    GiveUp,
    /// Nobody is typing, and the greeting is out of date.
    Refresh,
}

/// Says whether a greeting is out of date.
pub type IsStale<'a> = &'a mut dyn FnMut() -> bool;

pub struct Vigil<'a> {
    /// `None` waits for ever.
    limit: Option<Duration>,
    /// `None` within a round.
    greeting: Option<IsStale<'a>>,
    since: Instant,
    touched: bool,
    warned: bool,
}

impl<'a> Vigil<'a> {
    pub fn new(limit: Option<Duration>, greeting: Option<IsStale<'a>>) -> Self {
        Self {
            limit,
            greeting,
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
    pub fn patience(&self, quiet: Duration) -> Option<Duration> {
        let limit = self.limit?;
        let left = limit.saturating_sub(quiet);
        Some(match self.greeting {
            Some(_) if self.touched => left.min(GLANCE),
            Some(_) => limit.min(GLANCE),
            None if self.warned => left,
            None => left.saturating_sub(notice(limit)),
        })
    }

    pub fn react(&mut self, quiet: Duration, half_typed: bool) -> Reaction {
        let Some(limit) = self.limit else {
            return Reaction::Wait;
        };
        match &mut self.greeting {
            // A greeting that nobody has touched has nothing to reset.
            Some(_) if self.touched && quiet >= limit => Reaction::GiveUp,
            Some(is_stale) => {
                if !half_typed && is_stale() {
                    Reaction::Refresh
                } else {
                    Reaction::Wait
                }
            }
            None if self.warned => {
                if quiet >= limit {
                    Reaction::GiveUp
                } else {
                    Reaction::Wait
                }
            }
            None if quiet + notice(limit) >= limit => {
                self.warned = true;
                Reaction::Warn(notice(limit))
            }
            None => Reaction::Wait,
        }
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
        let mut vigil = Vigil::new(Some(seconds(120)), None);
        assert_eq!(vigil.patience(seconds(0)), Some(seconds(105)));
        assert_eq!(vigil.react(seconds(104), false), Reaction::Wait);
        assert_eq!(
            vigil.react(seconds(105), false),
            Reaction::Warn(seconds(15))
        );
        assert_eq!(vigil.patience(seconds(105)), Some(seconds(15)));
        assert_eq!(vigil.react(seconds(120), false), Reaction::GiveUp);
    }

    #[test]
    fn a_key_answers_the_warning() {
        let mut vigil = Vigil::new(Some(seconds(10)), None);
        assert_eq!(vigil.react(seconds(5), false), Reaction::Warn(seconds(5)));
        assert!(vigil.hear_key());
        assert!(!vigil.hear_key());
        assert_eq!(vigil.patience(seconds(0)), Some(seconds(5)));
    }

    #[test]
    fn a_greeting_is_refreshed_but_not_under_a_visitors_fingers() {
        let mut is_stale = || true;
        let mut vigil = Vigil::new(Some(seconds(120)), Some(&mut is_stale));
        assert_eq!(vigil.patience(seconds(500)), Some(GLANCE));
        assert_eq!(vigil.react(seconds(500), false), Reaction::Refresh);
        vigil.hear_key();
        assert_eq!(vigil.react(seconds(119), true), Reaction::Wait);
        assert_eq!(vigil.react(seconds(120), true), Reaction::GiveUp);
    }
}
