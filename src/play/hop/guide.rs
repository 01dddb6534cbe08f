//! Hop-n-Win's prompts, and its guidance in a child's words.

use std::fmt::Display;

use crate::console::Prompt;
use crate::hop::question::{self, AnswerError};
use crate::hop::{Calculator, Operand};
use crate::play::GameIntro;
use crate::prize::{Prize, SoftToy};
use crate::scores::GameKind;

pub const TILES: &str = "An even tile gives you its toy. An odd tile asks you a question first.";

pub fn intro() -> GameIntro {
    GameIntro {
        kind: GameKind::Hop,
        pitch: "Hop five times and fill your bucket with soft toys.",
        rules: rules(),
    }
}

/// What `help` shows.
fn rules() -> Vec<String> {
    [
        "You have five hops. Each lands on one of 20 tiles, or in the puddle past them.",
        TILES,
        "Pick integer to divide two numbers, dropping the remainder: 7 by 2 is 3.",
        "Pick string to join two words, keeping the capitals: aB and Cd make aBCd.",
        "A right answer wins the toy. A wrong one, or the puddle, wins nothing.",
    ]
    .map(String::from)
    .into()
}

pub fn at_stake(toy: &SoftToy) -> String {
    format!("Answer a question to win the {} soft toy.", toy.name())
}

pub fn kind() -> Prompt {
    Prompt::new("the kind of question")
        .line("Question answer round. Integer or strings?")
        .hint("Type i to divide two numbers, or s to join two strings of letters.")
}

/// How a question on one type of operand is asked, and its answer read.
pub trait Question: Operand + Display {
    fn prompt(calculator: &Calculator<Self>) -> Prompt;
    fn read_answer(line: &str) -> Result<Self, AnswerError>;
}

impl Question for i64 {
    fn read_answer(line: &str) -> Result<Self, AnswerError> {
        question::read_quotient(line)
    }

    fn prompt(calculator: &Calculator<Self>) -> Prompt {
        let (&dividend, &divisor) = calculator.operands();
        let prompt = Prompt::new("an answer")
            .line(format!(
                "Calculate the result of {dividend} divided by {divisor}"
            ))
            .hint(format!(
                "How many times does {} fit into {}? Drop the remainder.",
                divisor.unsigned_abs(),
                dividend.unsigned_abs()
            ));
        match (dividend < 0, divisor < 0) {
            (false, false) => prompt,
            (true, true) => prompt.hint("The two minus signs cancel out."),
            _ => prompt.hint("One number has a minus sign, so put one before your answer too."),
        }
    }
}

impl Question for String {
    fn read_answer(line: &str) -> Result<Self, AnswerError> {
        question::read_concatenation(line)
    }

    fn prompt(calculator: &Calculator<Self>) -> Prompt {
        let (left, right) = calculator.operands();
        Prompt::new("an answer")
            .line(format!(
                "Calculate the concatenation of strings {left} and {right}"
            ))
            .hint("Join the two with no space between, keeping the capitals as they are.")
    }
}
