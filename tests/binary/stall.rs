//! Stock, `--take` and tickets at a piped kiosk.

use std::collections::BTreeSet;
use std::thread;

use crate::support::{
    Conversation, GREETING, HOP_KIOSK, Run, User, assert_has, assert_lacks, hops, sample,
    sample_round,
};

/// A stall whose every hop lands on tile 2, and so wins the second prize that is in stock.
pub fn stall(rows: &str) -> User {
    let user = User::new();
    user.write("fair.csv", format!("name,grams,stock\n{rows}\n"));
    user.write("luck", "tile 2\n".repeat(500));
    user
}

pub fn open(user: &User, flags: &str) -> Conversation {
    let mut kiosk = Conversation::start(&mut user.at_home(&format!("{HOP_KIOSK} {flags}")));
    kiosk.until(GREETING);
    kiosk
}

/// All that is said from a visitor's name to the greeting after their round.
pub fn serve(kiosk: &mut Conversation, name: &str) -> String {
    kiosk.send(&hops(name));
    kiosk.until("Hit enter to finish") + &kiosk.until(GREETING)
}

pub fn stock(user: &User) -> String {
    let csv = user.run_at_home("scores --prizes fair.csv --stock --csv", "").success();
    csv.lines().skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_prize_runs_out_leaves_the_game_and_comes_back_when_it_is_restocked() {
    let user = stall("Pin,1,6\nBear,90,7");
    let mut kiosk = open(&user, "");
    assert_has(&serve(&mut kiosk, "Asha"), "Ticket 1, Asha: Bear x5");
    let second = serve(&mut kiosk, "Ben");
    assert_has(&second, "You got our last Bear. Your points all count!");
    assert_lacks(&second, "run out");
    assert_has(&second, "Ticket 2. Show it at the stall to collect: Bear, Bear\n");
    assert_has(&second, "1. Ben: 5 prizes");
    assert_lacks(serve(&mut kiosk, "Cy").split("Ticket 3").next().unwrap(), "Bear");
    kiosk.end().success();

    let mut kiosk = open(&user, "");
    assert_has(&serve(&mut kiosk, "Di"), "Ticket 4. Show it at the stall to collect: Pin\n");
    let empty_handed = serve(&mut kiosk, "Ed");
    assert_has(&empty_handed, "for points only.\nHit enter to initialize");
    assert_has(&empty_handed, "There is nothing to collect");
    assert_lacks(&empty_handed, "Ticket 5");
    assert_eq!(stock(&user), "Pin,6,6,0 Bear,7,7,0");

    import(&user, "Pin,1,6\nBEAR,90,20");
    assert_has(&serve(&mut kiosk, "Flo"), "Ticket 5, Flo: BEAR x5");
    assert_eq!(stock(&user), "Pin,6,6,0 BEAR,20,12,8");
    assert!(!user.fair().exists() && user.file("fair.carnival").exists());
}

#[test]
fn take_limits_what_goes_home_but_not_the_rank_and_is_told_before_play() {
    let user = User::new();
    let said = user
        .run(
            "balloon --kiosk --take 2 --board tests/samples/balloon.board",
            crate::support::visit("Asha"),
        )
        .success();
    assert_has(said.split("started playing").next().unwrap(), "You can take home 2 prizes");
    assert_has(&said, "You have won dog, kitkat, pen.");
    assert_has(&said, "1. Asha: 8 points, 3 prizes");
    assert_eq!(user.rounds(), ["balloon Asha 8 [dog,kitkat] true"]);
}

#[test]
fn a_sold_out_prize_stays_on_a_fixed_board_for_points_only() {
    let user = User::new();
    user.write(
        "fair.csv",
        user.run("prizes", "").success().replace("dog,soft toy,50,", "dog,soft toy,50,0"),
    );
    user.write("board", sample("balloon.board"));
    let visit = format!("Asha\n{}no\n\n", sample_round());
    let said = user
        .run_at_home("balloon --kiosk --prizes fair.csv --board board --take 1", &visit)
        .success();
    assert_has(
        said.split("Choose a coordinate").next().unwrap(),
        "Sold out, so for points only: dog.",
    );
    assert_has(&said, "to collect: kitkat\n");
    assert_lacks(&said, "run out");
    assert_lacks(&said, "What the board hid");
}

#[test]
fn four_kiosks_share_one_stock_and_one_run_of_tickets() {
    let user = &stall("Bear,90,57");
    let visits =
        |kiosk: u8| (0..25).map(|number| hops(&format!("K{kiosk}-{number}"))).collect::<String>();
    let said: String = thread::scope(|scope| {
        let run = |kiosk| {
            scope.spawn(move || {
                user.run_at_home(&format!("{HOP_KIOSK} --take 2"), &visits(kiosk)).success()
            })
        };
        [0, 1, 2, 3].map(run).map(|kiosk| kiosk.join().unwrap()).concat()
    });
    let shown: Vec<(&str, &str)> = said
        .lines()
        .filter_map(|line| line.split_once(". Show it at the stall to collect: "))
        .collect();
    let numbers: BTreeSet<String> = shown.iter().map(|(ticket, _)| (*ticket).to_owned()).collect();
    // Three rounds that are under way at once may get one each of the last three bears.
    assert!((29..=30).contains(&shown.len()), "{shown:?}");
    assert_eq!(numbers, (1..=shown.len()).map(|number| format!("Ticket {number}")).collect());
    assert_eq!(shown.iter().map(|(_, prizes)| prizes.matches("Bear").count()).sum::<usize>(), 57);
    assert_eq!(stock(user), "Bear,57,57,0");
    assert_has(&user.run_at_home("scores --prizes fair.csv", "").success(), "100 rounds played");
}

#[test]
fn a_ticket_is_on_disk_before_it_is_shown_and_the_greeting_keeps_the_latest_three() {
    let user = stall("Bear,90,");
    let mut kiosk = open(&user, "--take 1");
    for (number, name) in (1..).zip(["Asha", "Ben", "Cy", "Di"]) {
        kiosk.send(&hops(name)[..name.len() + 7]);
        kiosk.until(&format!("Ticket {number}. Show"));
        assert_eq!(tickets(&user, "fair.carnival").pop(), Some(format!("{number} {name} Bear")));
        kiosk.send("\n");
    }
    assert_has(
        &kiosk.until(GREETING),
        "5 prizes\nTicket 4, Di: Bear\nTicket 3, Cy: Bear\nTicket 2, Ben: Bear\nYou can",
    );
}

#[test]
fn a_scarce_prize_waits_for_its_share_of_the_visitors() {
    let user = stall("a,1,50\nUnicorn,600,1\nb,1,50\nc,1,50\nd,1,50\ne,1,50");
    let visits: String = (1..=8).map(|number| hops(&format!("V{number}"))).collect();
    let said = user.run_at_home(&format!("{HOP_KIOSK} --take 1 --visitors 10"), &visits).success();
    let collected = said.lines().filter_map(|line| Some(line.split_once("to collect: ")?.1));
    assert_eq!(collected.collect::<Vec<_>>(), ["b", "b", "b", "b", "b", "Unicorn", "b", "b"]);
}

#[test]
fn consolation_prizes_go_in_the_sheets_order_and_an_empty_box_is_owned_up_to() {
    let user = stall("");
    user.write(
        "fair.csv",
        "name,stock,game\nBear,1,\nBadge,1,consolation\nSticker,1,Consolation\n",
    );
    let mut kiosk = open(&user, "--take 1");
    let first = serve(&mut kiosk, "Asha").replace('\n', " ");
    assert_has(
        &first,
        "nothing left to win just now, so play is for points only. Everyone who finishes still gets: Badge.",
    );
    assert_lacks(&first, "won the Badge");
    kiosk.send("Left\n\nquit\n\n");
    assert_lacks(&kiosk.until(GREETING), "Ticket 2");
    assert_has(&serve(&mut kiosk, "Ben"), "Ticket 2. Show it at the stall to collect: Badge");
    assert_has(&serve(&mut kiosk, "Cy"), "to collect: Sticker");
    let last = serve(&mut kiosk, "Di");
    assert_has(&last, "1. Cy: 5 prizes\n1. Di: 5 prizes");
    assert_lacks(&last, "You can take home");
    assert_has(
        &user.run_at_home("scores --prizes fair.csv", "").success(),
        "Totals: 4 visitors, 3 prizes given, 1 went without",
    );
}

#[test]
fn a_stock_below_what_has_gone_leaves_none_and_gets_a_notice() {
    let user = stall("Bear,90,20");
    let mut kiosk = open(&user, "");
    serve(&mut kiosk, "Asha");
    import(&user, "Bear,90,2");
    kiosk.send("\n");
    let notice = "Bear has a stock of 2, but 5 went out, so none are left.";
    assert_has(&kiosk.until(GREETING).replace('\n', " "), notice);
    let count = user.run_at_home("scores --prizes fair.csv --stock --csv", "");
    assert_has(&count.out, "Bear,5,5,0");
    assert_has(&count.err, notice);
}

#[test]
fn the_first_screen_says_what_is_in_force_and_in_a_pipe_owner_is_a_name() {
    let user = stall("Pin,1,\nBear,90,7");
    let said = user.run_at_home(&format!("{HOP_KIOSK} --take 2"), &hops("owner")).success();
    assert!(said.replace('\n', " ").starts_with(
        "In force: fair.csv, with 2 prizes, 7 pieces left, and no limit on Pin. A visitor takes home 2 prizes."
    ));
    assert_has(&said, "Ticket 1, owner: Bear x2");
}

#[test]
fn a_name_of_eighty_characters_is_whole_on_the_ticket_and_in_every_report() {
    let prize = "Kite ".repeat(15) + "Kites";
    let user = stall(&format!("Pin,1,9\n{prize},50,9"));
    let said = serve(&mut open(&user, "--take 1"), "Asha").replace('\n', " ");
    assert_has(&said, &format!("to collect: {prize}"));
    assert_has(&said, &format!("Ticket 1, Asha: {prize}"));
    for view in ["", "--tickets", "--stock"] {
        let report = user.run_at_home(&format!("scores --prizes fair.csv {view}"), "");
        assert_has(&report.success(), &prize);
    }
}

/// Each ticket's number, name, prizes and state.
pub fn tickets(user: &User, fair: &str) -> Vec<String> {
    let csv =
        user.run_at_home(&format!("scores --scores {fair} --all --tickets --csv"), "").success();
    crate::common::tickets(&csv)
}

/// Starts a kiosk only for the sake of its import, and returns what it says of that.
pub fn import(user: &User, rows: &str) -> Run {
    user.write("fair.csv", format!("name,grams,stock\n{rows}\n"));
    user.run_at_home(HOP_KIOSK, "")
}

/// As the owner's screen of another kiosk on the same fair stores it.
fn set_games(user: &User, games: Option<&str>) {
    user.run_at_home(HOP_KIOSK, "").success();
    user.database().execute("REPLACE INTO settings VALUES (1, NULL, NULL, 0, ?)", [games]).unwrap();
}

#[test]
fn a_board_for_a_game_that_is_off_need_not_suit_the_sheet_but_must_be_a_board() {
    for rows in ["Pin,1,\nBear,90,", "Pin,1,\nBear,90,\nKite,5,\nMug,5,\nOwl,5,"] {
        let user = stall(rows);
        set_games(&user, Some("hop"));
        user.write("standard", include_str!("../samples/balloon.board"));
        user.write("faulty", "x\n");
        let codes = ["standard", "faulty"].map(|board| {
            let mut kiosk = user.at_home(&format!("kiosk --prizes fair.csv --board {board}"));
            kiosk.output().unwrap().status.code()
        });
        assert_eq!(codes, [Some(0), Some(1)], "{rows}");
    }
}

#[test]
fn a_game_that_the_sheet_is_too_small_for_is_left_out_whatever_another_kiosk_sets() {
    let user = stall("Pin,1,\nBear,90,\nKite,5,");
    set_games(&user, Some("hop"));
    let mut kiosk = Conversation::start(&mut user.at_home("kiosk --prizes fair.csv --script luck"));
    assert_lacks(&kiosk.until(GREETING), "Notice");
    for games in [None, Some("balloon")] {
        set_games(&user, games);
        let said = serve(&mut kiosk, "Asha");
        assert_has(&said, "to collect: Bear");
        assert_has(
            &said,
            "Notice for the owner: Balloon Buster needs at least 5 prizes, but has 3",
        );
        assert_lacks(&said, "Choose a game");
    }

    import(&user, "Pin\nBear\nKite\nMug\nOwl");
    kiosk.send("Ben\n");
    assert_has(&kiosk.until("Wish for five prizes"), "Pin, Bear, Kite, Mug, Owl: points");
}

#[test]
fn each_guest_is_ranked_alone_and_only_the_best_is_listed() {
    let user = stall("Bear,90,");
    let visit = |name: &str, wins: usize| {
        user.write("luck", "tile 2\n".repeat(wins) + &"puddle\n".repeat(5 - wins));
        user.run_at_home(HOP_KIOSK, &hops(name)).success()
    };
    for _ in 0..6 {
        visit("Guest", 5);
    }
    assert_has(&visit("guest", 1), "Your rank today: 7 of 7. Well played!");
    let said = visit("Asha", 2);
    assert_has(&said, "Your rank today: 7 of 8. Well played!");
    assert_has(&said, "Today's best:\nGuest: 5 prizes\nAsha: 2 prizes\nTicket");
    let report = user.run_at_home("scores --prizes fair.csv --all", "").success();
    assert_has(&report, "1. Guest  5 toys\n    7. Asha   2 toys\n  Prizes");
}
