//! A script file: the landings and questions of a game, fixed beforehand.

use std::collections::VecDeque;
use std::str::FromStr;

use thiserror::Error;

use super::question::{LETTERS, QuestionKind};
use crate::hop::{Landing, Tile};
use crate::text::line_file::{self, LineError};
use crate::text::{self, Quote, number};

/// The landings and the two kinds of question, as three queues that are each used in order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub landings: VecDeque<Landing>,
    pub integers: VecDeque<(i64, i64)>,
    pub strings: VecDeque<(String, String)>,
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum ScriptProblem {
    #[error("{0} is not a script line; write puddle, tile N, integers A B or strings ABCD EFGH")]
    Unknown(Quote),
    #[error("{0} is not a tile; write a number from 1 to 20")]
    Tile(Quote),
    #[error("{0} is not a 64-bit integer; write a whole number, like 12 or -3")]
    Integer(Quote),
    #[error("{0} is not four letters; write four from A to Z, in either case")]
    Letters(Quote),
}

impl FromStr for Script {
    type Err = LineError<ScriptProblem>;

    fn from_str(text: &str) -> Result<Self, LineError<ScriptProblem>> {
        let mut script = Self::default();
        for (line, content) in line_file::lines(text) {
            script.add(content.trim()).map_err(|cause| LineError { line, cause })?;
        }
        Ok(script)
    }
}

impl Script {
    fn add(&mut self, line: &str) -> Result<(), ScriptProblem> {
        let words: Vec<&str> = text::values(line).collect();
        match words[..] {
            [] => {}
            [word] if word.eq_ignore_ascii_case("puddle") => {
                self.landings.push_back(Landing::Puddle);
            }
            [word, which] if word.eq_ignore_ascii_case("tile") => {
                self.landings.push_back(Landing::Tile(tile(which)?));
            }
            [word, left, right] if word.parse() == Ok(QuestionKind::Integers) => {
                self.integers.push_back((integer(left)?, integer(right)?));
            }
            [word, left, right] if word.parse() == Ok(QuestionKind::Strings) => {
                self.strings.push_back((letters(left)?, letters(right)?));
            }
            _ => return Err(ScriptProblem::Unknown(Quote::new(line))),
        }
        Ok(())
    }
}

fn tile(word: &str) -> Result<Tile, ScriptProblem> {
    number::parse(word)
        .ok()
        .and_then(Tile::new)
        .ok_or_else(|| ScriptProblem::Tile(Quote::new(word)))
}

fn integer(word: &str) -> Result<i64, ScriptProblem> {
    number::parse(word).map_err(|_| ScriptProblem::Integer(Quote::new(word)))
}

fn letters(word: &str) -> Result<String, ScriptProblem> {
    if word.len() == LETTERS && word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        Ok(word.to_owned())
    } else {
        Err(ScriptProblem::Letters(Quote::new(word)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    #[test]
    fn lines_join_their_own_queues_in_order() {
        let script: Script =
            "strings abCD ZxyL\nTILE +７ # lucky\n\nIntegers 1, 0\n puddle".parse().unwrap();
        assert_eq!(script.landings, [Landing::Tile(Tile::new(7).unwrap()), Landing::Puddle]);
        assert_eq!(script.integers, [(1, 0)]);
        assert_eq!(script.strings, [("abCD".to_owned(), "ZxyL".to_owned())]);
    }

    #[test]
    fn a_fault_names_its_line_and_cause() {
        let errors = [
            ("tile 21", ScriptProblem::Tile(Quote::new("21"))),
            ("tile", ScriptProblem::Unknown(Quote::new("tile"))),
            ("puddle 2", ScriptProblem::Unknown(Quote::new("puddle 2"))),
            (
                "integers 1 9223372036854775808",
                ScriptProblem::Integer(Quote::new("9223372036854775808")),
            ),
            ("strings abcd éé", ScriptProblem::Letters(Quote::new("éé"))),
        ];
        for (line, cause) in errors {
            assert_eq!(
                format!("puddle\n\n{line}").parse::<Script>(),
                Err(LineError { line: 3, cause })
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_bytes_give_a_script_or_a_printable_error(
            bytes in damaged(include_bytes!("../../../tests/samples/hop.script")),
        ) {
            let text = String::from_utf8_lossy(&bytes);
            match text.parse::<Script>() {
                Ok(script) => {
                    let written = line_file::lines(&text).filter(|(_, line)| text::values(line).next().is_some());
                    let queued = script.landings.len() + script.integers.len() + script.strings.len();
                    prop_assert_eq!(queued, written.count(), "each line joins one queue");
                }
                Err(error) => prop_assert!(!error.to_string().contains(text::is_control)),
            }
        }
    }
}
