//! `solve` on rows too long, or too oddly encoded, for a transcript case.

use crate::support::{Run, User, assert_has, marked_encodings, run, spawn};

#[test]
fn a_row_may_be_one_line_of_several_mebibytes_in_any_encoding() {
    let row = "dog, Kit Kat\u{a0}pen snickers ".repeat(50_000);
    let plain = run("solve", &row).success();
    assert_eq!(
        ["dog", "kitkat", "pen", "snickers"].map(|name| plain.matches(name).count()),
        [50_000; 4]
    );
    for encoded in marked_encodings(&row) {
        assert!(run("solve", encoded).success() == plain);
    }
}

#[test]
fn positions_and_names_tell_the_same_strategy() {
    let row: Vec<&str> =
        "dog pen cat kitkat eraser pen fivestar".split(' ').cycle().take(100).collect();
    let positions = run("solve --positions", row.join("\n")).success();
    let (head, order) = positions.trim_end().split_once("Strategy = ").unwrap();
    let names: Vec<&str> =
        order.split(", ").map(|place| row[place.parse::<usize>().unwrap()]).collect();
    assert_eq!(
        run("solve", row.join(",")).success(),
        format!("{head}Strategy = {}\n", names.join(", "))
    );
}

#[test]
fn an_endless_word_is_refused() {
    let refusal = Run::endless(spawn(&mut User::new().carnival("solve")), "dog").refusal();
    assert_has(&refusal, "line 1, word 1: \"dogdogdogdogdogdogdogdog...\" is not a prize");
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_a_plain_error_at_any_stage() {
    let user = User::new();
    user.write("row", "10 20 30 ".repeat(700_000));
    let with_kib = |limit: usize| {
        let script = format!("ulimit -d {limit}; exec '{}' solve", crate::support::BINARY);
        let row = std::fs::File::open(user.file("row")).unwrap();
        user.program("sh").args(["-c", &script]).stdin(row).output().unwrap()
    };
    for limit in [2_500, 8_000, 20_000] {
        let ended = with_kib(limit);
        assert_eq!(ended.stderr, b"carnival: there is not enough memory for this row\n", "{limit}");
        assert_eq!(ended.status.code(), Some(1));
    }
    assert!(with_kib(32_000).status.success());
}
