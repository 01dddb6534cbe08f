//! The kiosk through pipes, and what it takes to make it lose a round.

use std::collections::BTreeSet;
use std::thread;

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BALLOON, Conversation, GREETING, Run, User, assert_has, assert_lacks, visit};

pub fn kiosk() -> String {
    format!("{BALLOON} --kiosk")
}

pub fn open(user: &User) -> Conversation {
    let mut kiosk = Conversation::start(&mut user.carnival(&kiosk()));
    kiosk.until(GREETING);
    kiosk
}

/// All that is said from a visitor's name to the next greeting.
pub fn serve(kiosk: &mut Conversation, name: &str) -> String {
    kiosk.send(&visit(name));
    kiosk.until(GREETING)
}

pub fn recorded(name: &str) -> String {
    format!("balloon {name} 8 [dog,kitkat,pen] true")
}

#[test]
fn no_round_whose_summary_was_shown_is_lost_to_sigkill() {
    let user = User::new();
    for run in 0..5 {
        let mut kiosk = open(&user);
        kiosk.send(&(0..40).map(|number| visit(&format!("V{run}-{number}"))).collect::<String>());
        let mut shown = kiosk.until(&format!("–Summary of V{run}-{}–", 3 * run));
        kiosk.child.kill().unwrap();
        shown += &kiosk.end().out;
        let rounds = user.rounds();
        for name in
            shown.lines().filter_map(|line| line.strip_prefix("–Summary of ")?.strip_suffix('–'))
        {
            assert!(rounds.contains(&recorded(name)), "{name} was lost");
        }
    }
}

#[test]
fn four_kiosks_write_one_file_at_once() {
    let user = &User::new();
    let names = |kiosk: u8| (0..50).map(move |number| format!("K{kiosk}-{number}"));
    thread::scope(|scope| {
        for number in 0..4 {
            scope.spawn(move || {
                user.run(&kiosk(), names(number).map(|name| visit(&name)).collect::<String>())
                    .success()
            });
        }
    });
    let expected: BTreeSet<String> = (0..4).flat_map(names).map(|name| recorded(&name)).collect();
    assert_eq!(BTreeSet::from_iter(user.rounds()), expected);
    assert_eq!(user.rounds().len(), 200);
}

#[test]
fn a_waiting_greeting_learns_of_other_kiosks_and_of_hidden_names() {
    let user = User::new();
    let mut waiting = Conversation::start(&mut user.carnival(&format!("{} --idle 1", kiosk())));
    waiting.until(GREETING);
    user.run(&kiosk(), visit("Rude")).success();
    // A greeting may come in between, while the other kiosk's round is under way.
    waiting.until("1. Rude: 8 points, 3 prizes");
    waiting.until(GREETING);
    user.run("scores --hide rude", "").success();
    assert_has(&waiting.until(GREETING), "Nobody yet");
    assert_lacks(&serve(&mut waiting, "RUDE"), "rank");
    waiting.end().success();
}

#[test]
fn each_visitor_gets_a_fresh_board_and_no_seed_is_shown() {
    // A guess that is not due is only refused.
    let shots: Vec<String> = (0..10).map(|column| format!("0 {column}\n0\n")).collect();
    let visit = format!("Asha\ndog cat kitkat snickers pen\n{}no\nquit\n", shots.concat());
    let said = User::new().run("balloon --kiosk --seed 7", visit.repeat(2)).success();
    let outcomes = |round: &str| -> Vec<String> {
        let lines =
            round.lines().filter(|line| line.starts_with("Sorry") || line.starts_with("You won"));
        lines.filter_map(|line| line.rsplit(' ').next()).map(String::from).collect()
    };
    let rounds: Vec<String> = said
        .split("–Asha started playing–")
        .skip(1)
        .map(|round| outcomes(round).join(" "))
        .collect();
    assert_eq!(
        rounds,
        [
            "kitkat here pen rabbit snickers fivestar pencil here here here",
            "here here here here here here rabbit here cat here"
        ]
    );
    assert_lacks(&said, "seed");
}

#[test]
fn a_line_over_the_limit_does_not_close_the_kiosk() {
    let said = User::new().run(&kiosk(), "x".repeat(3 << 20) + "\n" + &visit("Asha")).success();
    assert_eq!(
        said.matches("Invalid input: that line is over 1 MiB; type a shorter one").count(),
        1
    );
    assert_has(&said, "Your rank today: 1 of 1");
}

#[test]
fn the_stop_code_is_checked_at_the_start_and_never_echoed() {
    let user = User::new();
    let with_code = |code: &str, input: &str| {
        Run::of(
            user.carnival("hop --kiosk --echo").env("CARNIVAL_STOP_CODE", code),
            input.as_bytes(),
        )
    };
    assert_has(
        &with_code("12345", "").refusal(),
        "CARNIVAL_STOP_CODE must be six or more digits, and nothing else",
    );
    let said = with_code("246810", "246810x\n246810\nAsha\n").success();
    assert_has(&said, "to play\n******x\nInvalid input: a number is not a name");
    assert_has(&said, "to play\n******\nThe kiosk is closed");
    assert_lacks(&said, "246810");
    assert_lacks(&said, "Asha");
}

#[cfg(unix)]
#[test]
fn a_signal_closes_it_cleanly_and_the_prizes_so_far_are_recorded() {
    for signal in [Signal::TERM, Signal::HUP] {
        let user = User::new();
        let mut kiosk = open(&user);
        kiosk.send("Asha\ndog cat kitkat snickers pen\n4 4\ndog\n");
        kiosk.until("You won dog");
        kiosk.signal(signal);
        assert_has(&kiosk.until("The kiosk is closed"), "You have won dog.");
        kiosk.end().success();
        assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
    }
}

#[cfg(unix)]
#[test]
fn a_kiosk_whose_output_has_stalled_saves_its_round_and_ends_on_sigterm() {
    use std::io::{BufRead, BufReader, Read, Write};

    let user = User::new();
    let mut child = crate::support::spawn(&mut user.carnival(&kiosk()));
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    // The rules so many times over are more than a pipe holds, and they are read in one piece.
    let lines = format!("Asha\ndog cat kitkat snickers pen\n4 4\ndog\n{}", "?\n".repeat(1_500));
    input.write_all(lines.as_bytes()).unwrap();
    assert!(output.by_ref().lines().any(|line| line.unwrap() == "You won dog"));
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(user.rounds(), ["balloon Asha 10 [dog] false"]);
}

#[cfg(unix)]
#[test]
fn the_command_in_the_farewell_can_be_pasted_whatever_the_fair_is_called() {
    let user = User::new();
    let mut kiosk = user.carnival("kiosk --scores");
    let said = Run::of(kiosk.arg("Sam's_fair(1)$HOME").current_dir(user.file("")), b"").success();
    let flags = said.split_once("run: carnival").unwrap().1.trim_end();
    let mut shell = user.program("sh");
    shell.current_dir(user.file("")).args([
        "-c",
        &format!("\"$0\"{flags}"),
        crate::support::BINARY,
    ]);
    assert_has(&Run::of(&mut shell, b"").success(), "No rounds were played today.");
}
