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
