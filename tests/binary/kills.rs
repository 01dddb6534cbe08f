//! Kiosks on one fair that are killed at any moment.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::stall::{stall, stock, tickets};
use crate::support::{Conversation, HOP_KIOSK, User, column, hops};

/// The wins that are waited for must be enough by themselves, since a slow machine shows few more.
const LIVES: u64 = 11;
const KITES: usize = 40;

/// All that one kiosk shows, over several starts that each end in a kill.
fn shown_by(user: &User, kiosk: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(kiosk);
    let mut shown = String::new();
    for life in 0..LIVES {
        let mut running = Conversation::start(&mut user.at_home(HOP_KIOSK));
        running.send(&(0..30).map(|it| hops(&format!("K{kiosk}-{life}-{it}"))).collect::<String>());
        // Some are killed as they start, which may be while the file is being made.
        for _ in 0..rng.next_u64() % 4 * life.min(4) {
            shown += &running.until("You won");
        }
        thread::sleep(Duration::from_micros(rng.next_u64() % 20_000));
        running.child.kill().unwrap();
        shown += &(running.end().out + "\n");
    }
    shown
}

#[test]
fn every_win_that_was_shown_is_on_a_ticket_and_nothing_is_given_twice() {
    // The second prize in stock is on the tile of every hop, so the kites go and then the balls.
    let user = &stall(&format!("Pin,1,\nKite,50,{KITES}\nBall,5,"));
    let shown: String = thread::scope(|scope| {
        let kiosks = [0, 1, 2].map(|kiosk| scope.spawn(move || shown_by(user, kiosk)));
        kiosks.map(|kiosk| kiosk.join().unwrap()).concat()
    });

    // A view comes first, since it too must cope with a write that was cut off.
    let tickets = tickets(user, "fair.carnival");
    let numbers: BTreeSet<&str> = tickets.iter().filter_map(|it| it.split(' ').next()).collect();
    assert_eq!(numbers.len(), tickets.len());
    assert_eq!(tickets.concat().matches("Kite").count(), KITES);
    assert!(stock(user).contains(&format!("Kite,{KITES},{KITES},0")));
    assert_eq!(column(&user.database(), "PRAGMA integrity_check"), ["ok"]);

    let by_name: BTreeMap<&str, &String> =
        tickets.iter().map(|it| (it.split(' ').nth(1).unwrap(), it)).collect();
    let mut balls = 0;
    for round in shown.split("Hello, ").skip(1) {
        let name = round.split('!').next().unwrap();
        let on_ticket = |prize: &str| by_name.get(name).map_or(0, |it| it.matches(prize).count());
        let wins = |prize: &str| round.matches(&format!("You won the {prize}")).count();
        assert!(on_ticket("Ball") >= wins("Ball"), "{name}: {round}");
        // A win may have no piece if the last kite went during its round, but it is stored.
        let won = column(&user.database(), &format!("SELECT won FROM round WHERE name = '{name}'"));
        assert!(won.concat().matches("Kite").count() >= wins("Kite"), "{name}: {round}");
        if let Some((before, _)) = round.split_once(". Show it at the stall") {
            let number = before.rsplit(' ').next().unwrap();
            assert!(by_name[name].starts_with(&format!("{number} ")), "{name}: {round}");
        }
        balls += wins("Ball");
    }
    assert!(balls > 50, "only {balls} wins were checked");
}
