//! Hop-n-Win's prompts, and its guidance in a child's words.

use std::fmt::Display;

use crate::console::Prompt;
use crate::hop::{Calculator, Operand, Tile, TileCarpet};
use crate::play::GameIntro;
use crate::play::hop::question::{self, AnswerError};
use crate::prize::{Prize, SoftToy};

/// What is said of a carpet's prizes as a whole, which depends on whether all are soft toys.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    only_soft_toys: bool,
}

impl Words {
    pub fn of(carpet: &TileCarpet<Box<dyn Prize>>) -> Self {
        Self {
            only_soft_toys: Tile::all().all(|tile| is_soft_toy(carpet.toy(tile).as_ref())),
        }
    }

    fn pick(self, toys: &'static str, prizes: &'static str) -> &'static str {
        if self.only_soft_toys { toys } else { prizes }
    }

    pub fn intro(self) -> GameIntro {
        let toy = self.pick("toy", "prize");
        GameIntro {
            pitch: format!(
                "Hop five times and fill your bucket with {}.",
                self.pick("soft toys", "prizes")
            ),
            rules: vec![
                "You have five hops. Each lands on one of 20 tiles, or in the puddle past them."
                    .to_owned(),
                self.tiles(),
                "Pick integer to divide two numbers, dropping the remainder: 7 by 2 is 3."
                    .to_owned(),
                "Pick string to join two words, keeping the capitals: aB and Cd make aBCd."
                    .to_owned(),
                format!("A right answer wins the {toy}. A wrong one, or the puddle, wins nothing."),
            ],
        }
    }

    pub fn tiles(self) -> String {
        let toy = self.pick("toy", "prize");
        format!("An even tile gives you its {toy}. An odd tile asks you a question first.")
    }

    pub fn not_won(self) -> &'static str {
        self.pick("You did not win any soft toy", "You did not win any prize")
    }

    pub fn summary(self) -> &'static str {
        self.pick("Soft toys won by you are:", "Prizes won by you are:")
    }
}

fn is_soft_toy(prize: &dyn Prize) -> bool {
    prize.category() == SoftToy::new("", 0).category()
}

/// `Jerry soft toy`, or `Keyring`.
fn described(prize: &dyn Prize) -> String {
    format!(
        "{prize}{}",
        if is_soft_toy(prize) { " soft toy" } else { "" }
    )
}

pub fn won(prize: &dyn Prize) -> String {
    // Spelling cannot always tell `a` from `an`, as Unicorn, Hourglass and MP3 show. `the` fits all.
    let takes_a = match prize.name().as_bytes() {
        [first, b'a'..=b'z', ..] => {
            first.is_ascii_alphabetic() && !b"aeiouhx".contains(&first.to_ascii_lowercase())
        }
        _ => false,
    };
    let article = if takes_a && is_soft_toy(prize) {
        "a"
    } else {
        "the"
    };
    format!("You won {article} {}", described(prize))
}

pub fn at_stake(prize: &dyn Prize) -> String {
    format!("Answer a question to win the {}.", described(prize))
}

pub fn kind() -> Prompt {
    Prompt::new("the kind of question")
        .line("Question answer round. Integer or strings?")
        .hint("Type i to divide two numbers, or s to join two strings of letters.")
        .button("integer", "integer")
        .button("string", "string")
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
            .clear_while_typed()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prize::Stationery;

    #[test]
    fn a_win_is_told_in_good_grammar_whatever_the_name() {
        let told = ["Jerry", "Elephant", "Unicorn", "MP3 Bear", "熊"]
            .map(|name| won(&SoftToy::new(name, 1)));
        assert_eq!(
            told.map(|line| line.replace(" soft toy", "!")),
            [
                "You won a Jerry!",
                "You won the Elephant!",
                "You won the Unicorn!",
                "You won the MP3 Bear!",
                "You won the 熊!"
            ]
        );
        assert_eq!(won(&Stationery::new("Keyring", 1)), "You won the Keyring");
        let standard = TileCarpet::default();
        assert!(Tile::all().all(|tile| won(standard.toy(tile)).starts_with("You won a ")));
    }
}
