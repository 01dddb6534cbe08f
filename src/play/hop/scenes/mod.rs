//! Hop-n-Win's scenes. A question's is given its answer only once that has been judged.

mod carpet;
mod question;
#[cfg(test)]
mod tests;

pub use carpet::{Carpet, Motion};
pub use question::{Asked, QuestionCard};
