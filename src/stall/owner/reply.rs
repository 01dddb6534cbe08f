//! What stands under the owner's screen until the next line is typed.

use crate::console::Tone;

pub type Reply = Vec<(Tone, String)>;

pub fn good(line: impl Into<String>) -> Reply {
    vec![(Tone::Good, line.into())]
}

/// A reply of bad news, in which each line of the `message` stands by itself.
pub fn bad(message: &impl ToString) -> Reply {
    message.to_string().lines().map(|line| (Tone::Bad, line.to_owned())).collect()
}
