//! Hop-n-Win's scenes. Only an easy question's scene knows the answer before it is judged.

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
