//! Runs that end because of their streams, files or flags.

use std::fs;

use crate::support::{BALLOON, HOP, Run, User, assert_has, run, sample_round, spawn};

#[test]
fn an_endless_line_ends_the_run_after_the_summary() {
    let user = User::new();
    let endless = Run::endless(spawn(&mut user.carnival("balloon")), "x");
    assert_eq!(endless.refusal(), "carnival: a line of input is over the limit of 1 MiB\n");

    let mid_game = run(HOP, format!("\n{}", "x".repeat(2 << 20)));
    assert!(mid_game.out.ends_with("Game Over\nSoft toys won by you are:\nNone\n"));
    assert_eq!(mid_game.code, Some(1));
}

#[test]
fn a_file_may_have_one_mebibyte_and_no_more() {
    let user = User::new();
    let with_comment_of = |length: usize| {
        fs::write(user.file("big"), "#".repeat(length)).unwrap();
        Run::of(user.carnival("hop --script").arg(user.file("big")), b"")
    };
    assert_eq!(with_comment_of(1 << 20).out, "Hit enter to initialize the game\n");
    assert_has(&with_comment_of((1 << 20) + 1).refusal(), "big is over the limit of 1 MiB");
}

#[test]
fn a_reader_that_goes_away_ends_the_run_quietly() {
    for arguments in ["hop", "balloon", "hop --display text"] {
        let mut child = spawn(&mut User::new().carnival(arguments));
        drop(child.stdout.take());
        assert_eq!(Run::endless(child, "x\n").success(), "");
    }
}

#[test]
fn ten_thousand_turns_are_played() {
    let input = format!("10000\n{}\n{}", "Asha ".repeat(10_000), sample_round());
    let output = run(BALLOON, input).success();
    assert_eq!(output.matches("Maximum Points = 6330\n").count(), 9_999);
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_or_read_is_named() {
    let user = User::new();
    for arguments in ["hop", "hop --kiosk", "board", "solve", "scores", "scores --csv", "--help"] {
        let output = user
            .carnival(arguments)
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_has(
            &String::from_utf8_lossy(&output.stderr),
            "cannot write the output: No space left",
        );
        assert_eq!(output.status.code(), Some(1), "{arguments}");
    }
    let output = user.carnival("hop").stdin(fs::File::open("/").unwrap()).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "cannot read the input: Is a directory");
}

#[cfg(target_os = "linux")]
#[test]
fn a_kiosk_that_cannot_watch_for_signals_says_so() {
    // One spare descriptor loads the program, but a pair of sockets needs two.
    let script = format!("exec 3>&-; ulimit -n 4; exec '{}' hop --kiosk", crate::support::BINARY);
    let run = Run::of(User::new().program("sh").args(["-c", &script]), b"");
    assert_has(&run.refusal(), "cannot take over the terminal: Too many open files");
}

#[test]
fn a_wrong_argument_cannot_steer_the_terminal() {
    for (arguments, code) in
        [("hop --seed \x1b[2J\x07", 2), ("\x1b[2J\x07", 2), ("hop --script \x1b[2J\x07", 1)]
    {
        let run = run(arguments, "");
        assert!(!run.err.contains(['\x1b', '\x07']), "{:?}", run.err);
        assert_eq!(run.code, Some(code));
    }
}

#[test]
fn the_version_is_the_crates() {
    assert_eq!(run("--version", "").success(), format!("carnival {}\n", env!("CARGO_PKG_VERSION")));
}
