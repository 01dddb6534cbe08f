//! Each folder of `tests/transcripts` is a case: `args`, `input` and the `expected` result.
//!
//! `SNAPSHOTS=overwrite cargo test transcripts` writes the expected results afresh.

use std::path::{Path, PathBuf};
use std::{fs, io, panic};

use snapbox::{Assert, Data};

use crate::support::{Run, User, in_project};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn cases() -> impl Iterator<Item = PathBuf> {
    entries(&in_project("tests/transcripts"))
}

fn check(case: &Path) {
    let arguments = fs::read_to_string(case.join("args")).unwrap();
    let input = fs::read(case.join("input")).unwrap_or_default();
    let user = User::new();
    let Run { out, err, code } = Run::of(user.carnival(&arguments).current_dir(case), &input);
    // Windows has words of its own for a missing file and a missing folder.
    let missing = [2, 3].into_iter().filter(|_| cfg!(windows)).map(io::Error::from_raw_os_error);
    let err = missing.fold(err, |err, error| {
        err.replace(&error.to_string(), "No such file or directory (os error 2)")
    });
    let result = format!("{out}--- exit {}, and on standard error:\n{err}", code.unwrap());
    let expected = Data::read_from(&case.join("expected"), None).raw();
    Assert::new().action_env("SNAPSHOTS").eq(result, expected);
}

#[test]
fn every_case_gives_its_expected_result() {
    let failed: Vec<PathBuf> =
        cases().filter(|case| panic::catch_unwind(|| check(case)).is_err()).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

/// These errors steer the program, and nobody reads them.
const NEVER_SHOWN: [&str; 5] = [
    "the secret was typed",
    "the player typed quit",
    "nobody is typing",
    "the reader of the output has gone",
    "stopped by signal {0}",
];

/// Messages with too few words of their own to be known by, and where each shows in a case.
const FRAMES: [(&str, &str); 8] = [
    ("{position}: {cause}", "line 4: \"lots\" is not"),
    ("{}", "carnival: faulty.csv, line 5"),
    ("cannot write {0}: {1}", "cannot write no/folder.csv: No such file"),
    ("{0}, {1}", "carnival: faulty.board, line 3"),
    ("line {line}: {cause}", "line 3: \"hare\" is not"),
    ("line {line}, word {word}: {cause}", "line 2, word 4: \"banana\""),
    ("{0}, or \".\" for none", "eraser, or \".\" for none"),
    ("cannot read {0}: {1}", "cannot read missing.board: No such file"),
];

/// The fewest characters that tell a message from all others.
const DISTINCT: usize = 13;

fn sources(path: &Path) -> Vec<String> {
    if path.is_dir() {
        entries(path).flat_map(|entry| sources(&entry)).collect()
    } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("transcripts.rs") {
        vec![without_comments(&fs::read_to_string(path).unwrap())]
    } else {
        Vec::new()
    }
}

/// A message that only a comment mentions is not tested.
fn without_comments(source: &str) -> String {
    let code = |line: &str| {
        let is_outside_strings = |&(at, _): &(usize, &str)| {
            line[..at].replace("\\\"", "").matches('"').count().is_multiple_of(2)
        };
        let comment = line.match_indices("//").find(is_outside_strings);
        line[..comment.map_or(line.len(), |(at, _)| at)].to_owned() + "\n"
    };
    source.lines().map(code).collect()
}

/// Whether one line of `text` has all the words of `message`, in order, around its placeholders.
fn shows(text: &str, message: &str) -> bool {
    let words = || message.split(['{', '}']).step_by(2);
    words().any(|stretch| stretch.len() >= DISTINCT)
        && text.lines().any(|line| {
            words().try_fold(line, |rest, stretch| Some(rest.split_once(stretch)?.1)).is_some()
        })
}

#[test]
fn a_message_is_not_found_in_just_any_text() {
    let message = "a row needs 10 cells, not {0}; add {1}";
    assert!(shows("line 1: a row needs 10 cells, not 9; add one", message));
    assert!(!shows("a row needs 10 cells, not 9\n; add one", message));
    assert!(!shows("dog, cat", "{}, {error}"));
    let source = "/// one\nhas(\"two // three\"); // four";
    assert_eq!(without_comments(source), "\nhas(\"two // three\"); \n");
}

/// This test sees the `#[error]` strings alone, and not the notices or replies that are put together in code.
#[test]
fn the_message_of_every_error_type_is_expected_by_a_case_or_another_test() {
    let in_cases: String =
        cases().map(|case| fs::read_to_string(case.join("expected")).unwrap()).collect();
    let (mut code, mut in_tests) = (String::new(), sources(&in_project("tests")).concat());
    for source in sources(&in_project("src")) {
        let (before, tests) = source.split_once("\nmod tests {").unwrap_or((&source, ""));
        code += &before.replace("\\\"", "\0");
        in_tests += tests;
    }
    let in_tests = in_tests.replace("\\\"", "\"");
    let messages: Vec<String> = code
        .split("#[error(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        .map(|message| message.replace('\0', "\""))
        .collect();

    let is_framed = |message: &str| {
        FRAMES.iter().any(|&(frame, shown)| frame == message && in_cases.contains(shown))
    };
    let mut missing: Vec<&str> = messages
        .iter()
        .map(String::as_str)
        .filter(|message| {
            !is_framed(message) && !shows(&in_cases, message) && !shows(&in_tests, message)
        })
        .collect();
    let mut excused = NEVER_SHOWN;
    missing.sort_unstable();
    excused.sort_unstable();
    assert_eq!(missing, excused);
}
