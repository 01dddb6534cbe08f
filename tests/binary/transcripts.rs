//! Each folder of `tests/transcripts` is a case: `args`, `input` and the `expected` result.
//!
//! `SNAPSHOTS=overwrite cargo test transcripts` writes the expected results afresh.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::{Assert, Data};

use crate::support::{Run, User, in_project};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

fn cases() -> impl Iterator<Item = PathBuf> {
    entries(&in_project("tests/transcripts"))
}

#[test]
fn every_case_gives_its_expected_result() {
    for case in cases() {
        let arguments = fs::read_to_string(case.join("args")).unwrap();
        let input = fs::read(case.join("input")).unwrap_or_default();
        let user = User::new();
        let Run { out, err, code } = Run::of(user.carnival(&arguments).current_dir(&case), &input);
        let result = format!(
            "{out}--- exit {}, and on standard error:\n{err}",
            code.unwrap()
        );
        let expected = Data::read_from(&case.join("expected"), None).raw();
        Assert::new().action_env("SNAPSHOTS").eq(result, expected);
    }
}

/// Messages that no fixed file can bring about.
const BEYOND_FILES: [&str; 19] = [
    // Never shown: they steer the program, or guard the library against misuse.
    "the player typed quit",
    "nobody is typing",
    "the reader of the output has gone",
    "stopped by signal ",
    "that move is out of turn",
    "nothing can be divided by zero",
    "the quotient is too large",
    // They need huge input, a special environment or a failing device, and have their own tests.
    "a line of input is over the limit of 1 MiB",
    "that line is over 1 MiB; type a shorter one",
    " is over the limit of 1 MiB",
    "the row is over the limit of 20 million prizes",
    "CARNIVAL_STOP_CODE must be six or more digits, and nothing else",
    "cannot read the input: ",
    "cannot write the output: ",
    "not every round could be recorded",
    // They need a broken system.
    "cannot find your data folder; name a score file with --scores",
    "cannot take over the terminal: ",
    "the system has no randomness to give: ",
    // Only an empty argument gives it, which `args` cannot hold.
    "the name is empty; type at least one character",
];

fn source(folder: &Path) -> String {
    let read = |path: PathBuf| {
        if path.is_dir() {
            source(&path)
        } else {
            fs::read_to_string(path).unwrap()
        }
    };
    entries(folder).map(read).collect()
}

#[test]
fn every_error_message_appears_in_a_case() {
    let expected: String = cases()
        .map(|case| fs::read_to_string(case.join("expected")).unwrap())
        .collect();
    let source = source(&in_project("src")).replace("\\\"", "\0");
    let messages = source
        .split("#[error(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    // The longest stretch between placeholders stands for the message.
    let stretches = messages.filter_map(|message| {
        message
            .split(['{', '}'])
            .step_by(2)
            .max_by_key(|words| words.len())
    });
    let mut missing: Vec<String> = stretches
        .map(|words| words.replace('\0', "\""))
        .filter(|words| !expected.contains(words))
        .collect();
    missing.sort();
    missing.dedup();
    let mut excused = BEYOND_FILES;
    excused.sort_unstable();
    assert_eq!(missing, excused);
}
