//! The two sample games, byte for byte and in every encoding.

use std::fs;

use crate::support::{BALLOON, HOP, Run, User, marked_encodings, run, sample};

pub const GAMES: [(&str, &str); 2] = [("balloon", BALLOON), ("hop", HOP)];

#[test]
fn the_samples_print_their_output_and_with_echo_their_transcript() {
    for (game, command) in GAMES {
        let input = sample(&format!("{game}.in"));
        assert_eq!(run(command, &input).success(), sample(&format!("{game}.out")));
        assert_eq!(
            run(&format!("{command} --echo"), &input).success(),
            sample(&format!("{game}.transcript"))
        );
    }
}

#[test]
fn input_and_files_may_come_from_windows() {
    let user = User::new();
    for (game, flag, extension) in [("balloon", "--board", "board"), ("hop", "--script", "script")]
    {
        let saved = |extension: &str| {
            marked_encodings(&sample(&format!("{game}.{extension}")).replace('\n', "\r\n"))
        };
        for (file, input) in saved(extension).into_iter().zip(saved("in")) {
            fs::write(user.file("luck"), file).unwrap();
            let run =
                Run::of(user.carnival(game).args(["--echo", flag]).arg(user.file("luck")), &input);
            assert_eq!(run.success(), sample(&format!("{game}.transcript")));
        }
    }
}

#[test]
fn input_cut_at_any_line_ends_with_the_summary_so_far_and_the_cause() {
    for ((game, command), (lines_before_round, summary)) in
        GAMES.into_iter().zip([(2, "–Summary of"), (1, "Game Over")])
    {
        let (input, output) = (sample(&format!("{game}.in")), sample(&format!("{game}.out")));
        let lines: Vec<&str> = input.split_inclusive('\n').collect();
        for cut in 0..lines.len() {
            let run = run(command, lines[..cut].concat());
            assert_eq!(run.code, Some(1), "{game} cut at {cut}");
            assert!(
                run.err.starts_with("carnival: the input ended while waiting for "),
                "{}",
                run.err
            );
            assert_eq!(run.out.contains(summary), cut >= lines_before_round, "{game} cut at {cut}");
            assert!(output.starts_with(run.out.split(summary).next().unwrap()));
        }
    }
}
