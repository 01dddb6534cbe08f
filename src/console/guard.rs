//! Watching every typed line for a secret.

use std::borrow::Cow;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    /// The line goes on to its prompt, after this long in which every key is dropped.
    Delay(Duration),
    /// The wait ends with [`Stop::Guard`](super::Stop::Guard).
    Stop,
}

pub trait Guard {
    /// What may be shown of a line, with as many characters as it has.
    fn mask<'line>(&self, typed: &'line str) -> Cow<'line, str>;

    fn judge(&self, line: &str) -> Verdict;

    /// An error's message, with the line masked where it is quoted.
    fn mask_quote(&self, message: &str) -> String {
        let parts = message
            .split_once('"')
            .and_then(|(start, rest)| Some((start, rest.rsplit_once('"')?)));
        match parts {
            Some((start, (quote, end))) => format!("{start}\"{}\"{end}", self.mask(quote)),
            None => message.to_owned(),
        }
    }
}

/// Lets every line be.
pub struct NoGuard;

impl Guard for NoGuard {
    fn mask<'line>(&self, typed: &'line str) -> Cow<'line, str> {
        Cow::Borrowed(typed)
    }

    fn judge(&self, _: &str) -> Verdict {
        Verdict::Pass
    }
}
