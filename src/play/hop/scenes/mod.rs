//! Hop-n-Win's scenes. Unless it is easy, a question's answer is given only once it is judged.

mod answer;
mod carpet;
mod kinds;
mod plates;
mod question;
mod splash;
#[cfg(test)]
mod tests;
mod way;

pub use answer::Answer;
pub use carpet::{Carpet, Moment};
pub use kinds::Kinds;
pub use plates::Plates;
pub use question::{Asked, QuestionCard};
