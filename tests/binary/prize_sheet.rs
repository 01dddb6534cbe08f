//! Games on a prize sheet.

use crate::support::{User, assert_has, assert_lacks, sample};

/// Ten players who between them shoot every balloon. A guess that is not due is only refused.
fn every_balloon() -> String {
    let round = |row: u8| {
        (0..10).fold("\n".to_owned(), |lines, column| format!("{lines}{row} {column}\n0\n"))
    };
    (0..10).fold("10\na b c d e f g h i j\n".to_owned(), |lines, row| lines + &round(row))
}

#[test]
fn the_standard_sheet_plays_exactly_as_no_sheet_does() {
    let user = User::new();
    user.write("standard.csv", user.run("prizes", "").success());
    let hops = "\ni\n1\n".repeat(10);
    let visits = format!("Asha\n2\n{hops}quit\n\nBen\n1\n\n0 0\n0\nquit\n\n").repeat(2);
    for seed in 0..5 {
        for (command, input) in [
            ("board", ""),
            ("balloon --display text", &every_balloon()),
            ("hop --display text", &hops),
            ("kiosk", &visits),
        ] {
            let plain = User::new().run(&format!("{command} --seed {seed}"), input);
            let on_sheet =
                user.run_at_home(&format!("{command} --seed {seed} --prizes standard.csv"), input);
            assert_eq!(
                on_sheet
                    .success()
                    .replace(" --prizes standard.csv", "")
                    .replace("standard.csv", "the standard list")
                    .split_whitespace()
                    .collect::<Vec<_>>(),
                plain.success().split_whitespace().collect::<Vec<_>>(),
                "{command} {seed}"
            );
            let _ = std::fs::remove_file(user.file("standard.carnival"));
        }
    }
}

#[test]
fn a_board_printed_with_a_sheet_loads_with_it_and_hides_what_its_seed_deals() {
    let user = User::new();
    let names = "Dog;Tag;Dog Tag;Café;7 Up;\"Pen, Blue\";#1 Medal;泰迪熊;Yo-Yo;Kite;Hat;Ball";
    user.write("odd.csv", format!("name,grams\n{}\n", names.replace(';', "\n")));
    user.write("dealt", user.run_at_home("board --prizes odd.csv --seed 4", "").success());
    let hidden = |luck: &str| {
        let said = user
            .run_at_home(
                &format!("balloon --display text --prizes odd.csv {luck}"),
                &every_balloon(),
            )
            .success();
        let outcomes =
            said.lines().filter(|line| line.starts_with("Sorry") || line.starts_with("You won"));
        let hidden: Vec<&str> = outcomes
            .map(|line| {
                line.trim_start_matches("Sorry, you guessed wrong, it was ")
                    .trim_start_matches("You won ")
            })
            .collect();
        hidden.join("|")
    };
    assert_eq!(hidden("--board dealt").matches("no prize here").count(), 50);
    assert_eq!(hidden("--board dealt"), hidden("--seed 4"));
}

#[test]
fn a_name_may_be_typed_with_its_accents_apart() {
    let user = User::new();
    user.write("fair.csv", "name\nCafé\nb\nc\nd\ne\n");
    let run = user.run_at_home("balloon --prizes fair.csv", "1\nAsha\nCAFE\u{301} b c d e\n");
    assert_has(&run.out, "playing–\nChoose a coordinate");
}

#[test]
fn the_words_soft_toy_are_said_only_of_soft_toys() {
    let user = User::new();
    user.write("pens.csv", "name,kind\nPen,stationery\nGum,candy\nKeyring\nOwl Pin\nYo-Yo\n");
    user.write("luck", sample("hop.script"));
    for display in ["text", "picture"] {
        let visits = format!("?\nAsha\nh\n?\n{}\nBen\nb\n?\n\n0 0\n0\n", sample("hop.in"));
        let said = user
            .run_at_home(
                &format!("kiosk --prizes pens.csv --script luck --display {display}"),
                &visits,
            )
            .success();
        assert_has(&said, "You won the Gum");
        assert_has(&said, "You did not win any prize");
        assert_lacks(&said.to_lowercase(), "soft toy");
    }
}

#[test]
fn what_was_assumed_or_ignored_is_said_once_at_the_start() {
    let user = User::new();
    user.write("fair.csv", b"name;stok\r\nCaf\xe9;some\r\n");
    let run = user.run_at_home("hop --kiosk --prizes fair.csv --seed 1", "Asha\nquit\n\nBen\n");
    let notices: Vec<&str> = run.err.lines().collect();
    assert_eq!(notices.len(), 2, "{notices:?}");
    assert_has(
        notices[0],
        "fair.csv: only the columns name, kind, grams, stock and game are read, and not \"stok\"",
    );
    assert_has(notices[1], "Windows-1252");
    assert_lacks(&run.out, "stok");
}

#[test]
fn a_list_in_doubt_is_refused_without_a_keyboard_by_each_command_that_uses_a_count() {
    let user = User::new();
    user.write("fair.csv", "Item,Qty sold,Qty left\nKite,1,2\nMug,1,2\nHat,1,2\nPen,1,2\nPin,1,2");
    for command in ["kiosk", "hop --kiosk", "scores --stock"] {
        assert_eq!(
            user.run_at_home(&format!("{command} --prizes fair.csv"), "").refusal(),
            "carnival: fair.csv could have its counts in \"Qty sold\" or \"Qty left\"; call the right column \"stock\", or add an empty one of that name for no limit, or start a kiosk at a keyboard and choose\n"
        );
    }
    assert!(!user.file("fair.carnival").exists());

    user.write("luck", "tile 2\n".repeat(5));
    assert_has(&user.run_at_home("board --prizes fair.csv", "").out, "Kite");
    for scores in ["", "--scores fair.carnival"] {
        let hop = format!("hop --script luck --prizes fair.csv {scores}");
        assert_has(&user.run_at_home(&hop, &"\n".repeat(6)).out, "You won the Mug");
    }
    assert_has(&user.run_at_home("scores --prizes fair.csv --csv", "").success(), "Mug; Mug");
    assert_lacks(&user.run_at_home("scores --scores fair.carnival --stock", "").success(), "Kite");
}
