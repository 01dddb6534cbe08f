//! How a game introduces itself.

#[derive(Clone, Debug)]
pub struct Billing {
    pub title: &'static str,
    /// The game in one sentence.
    pub pitch: &'static str,
    /// What `help` shows.
    pub rules: Vec<String>,
}
