//! Hop-n-Win's scenes. Unless it is easy, a question's answer is given only once it is judged.

mod answer;
mod carpet;
mod kinds;
mod plates;
mod question;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use carpet::{Carpet, Motion};
pub use kinds::Kinds;
pub use plates::Plates;
pub use question::{Asked, QuestionCard};
