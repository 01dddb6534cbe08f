//! Games on real chance, played by answering whatever comes.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Conversation, Run, User, assert_has, run, sample};

/// Plays to the end, and returns all that the game said and all that was typed.
fn play(
    arguments: &str,
    opening: &str,
    mut reply: impl FnMut(&str) -> Option<String>,
) -> (String, String) {
    let user = User::new();
    let mut game = Conversation::start(&mut user.carnival(arguments));
    let (mut said, mut typed) = (String::new(), opening.to_owned());
    game.send(opening);
    while let Some(line) = game.line() {
        if let Some(reply) = reply(&line).map(|reply| reply + "\n") {
            game.send(&reply);
            typed += &reply;
        }
        said.extend([&line, "\n"]);
    }
    game.end().success();
    assert!(!user.fair().exists(), "a plain game writes nothing");
    (said, typed)
}

fn play_balloon() -> String {
    let mut shots = 0..;
    let reply = |line: &str| match line {
        "Choose a coordinate" => shots.next().map(|shot| format!("{shot} {shot}")),
        "Guess the prize" => Some("0".to_owned()),
        _ => None,
    };
    play("balloon", "2\nAsha Asha\ndog cat kitkat snickers pen\n", reply).0
}

fn play_hop(arguments: &str) -> (String, String) {
    let mut kinds = ["integer", "string"].into_iter().cycle();
    play(arguments, "", |line| match line.split(' ').collect::<Vec<_>>()[..] {
        ["Hit", "enter", ..] => Some(String::new()),
        ["Question", ..] => kinds.next().map(String::from),
        ["Calculate", .., left, "divided", "by", right] => {
            Some((left.parse::<i64>().unwrap() / right.parse::<i64>().unwrap()).to_string())
        }
        ["Calculate", .., left, "and", right] => Some(format!("{left}{right}")),
        _ => None,
    })
}

#[test]
fn balloon_buster_plays_to_its_end_differently_each_time() {
    let games = BTreeSet::from([(); 4].map(|()| play_balloon()));
    assert!(games.len() > 1);
    for game in games {
        assert_eq!(game.matches(" points\n").count(), 10, "{game}");
        assert_has(&game, "\nStrategy = ");
    }
}

#[test]
fn hop_n_win_plays_to_its_end_differently_each_time() {
    let games = BTreeSet::from([(); 4].map(|()| play_hop("hop").0));
    assert!(games.len() > 1);
    for game in games {
        assert_eq!(
            game.matches("You won a ").count() + game.matches("Splash!").count(),
            5,
            "{game}"
        );
        assert_has(&game, "\nGame Over\n");
    }
}

#[test]
fn the_seed_shown_at_the_end_replays_the_game() {
    let (said, typed) = play_hop("hop --display text");
    let seed = said.trim_end().rsplit_once("--seed ").unwrap().1;
    assert_eq!(run(&format!("hop --display text --seed {seed}"), typed).success(), said);
}

#[test]
fn board_prints_the_board_that_the_seed_deals() {
    let user = User::new();
    fs::write(user.file("dealt"), run("board --seed 18446744073709551615", "").success()).unwrap();
    // Every balloon is shot by someone, and a guess that is not due is only refused.
    let shots = |row: u8| {
        (0..10).map(move |column| format!("{row} {column}\n0\n")).collect::<Vec<_>>().concat()
    };
    let rounds = (0..10)
        .map(|row| format!("{}\n{}", sample("balloon.in").lines().nth(2).unwrap(), shots(row)));
    let input = format!("10\na b c d e f g h i j\n{}", rounds.collect::<Vec<_>>().concat());
    let from_file =
        Run::of(user.carnival("balloon --board").arg(user.file("dealt")), input.as_bytes())
            .success();
    assert_eq!(from_file, run("balloon --seed 18446744073709551615", &input).success());
    assert_ne!(run("board", "").success(), run("board", "").success());
}
