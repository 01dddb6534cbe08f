//! Changing the prizes on the owner's screen.

use super::owner::{at_owners_screen, new_fair};
use super::{Terminal, carnival};
use crate::stall::{open, serve, stall, stock, tickets};
use crate::support::{GREETING, HOP_KIOSK, OWNER, User, assert_has, assert_lacks, column, hops};

#[test]
fn clicks_set_every_detail_of_a_prize_and_the_screen_counts_down_what_is_needed() {
    let user = User::new();
    let mut terminal = new_fair(&user, "empty");
    assert_lacks(&terminal.prompted("Which games?"), "Notice");
    terminal.click_on("Done").prompted("What is your first prize called?");
    assert_has(
        &terminal.pause().click_on("Done").prompted("No prizes yet"),
        "needs 5 more prizes.",
    );
    terminal.click_on("Open").prompted("Not yet.");
    terminal.click_on(" Add a prize   ").prompted("first prize");
    terminal.press("Lego 10696").typing("Add it", "> Lego 10696");
    assert_has(&terminal.click_on("Add it").prompted("How many of Lego"), "needs 4 more prizes");
    terminal.press("250").typing("Done", "> 250");
    terminal.click_on("Done").prompted("What is your next prize called?");
    terminal.click_on("Lego 10696").prompted("250 left, 0 given");
    for (answer, question, left) in [
        ("I have brought more", "How many more of", "253 left"),
        ("Some are broken or lost", "are broken or lost?", "250 left"),
        ("I have counted them", "in the box now?", "3 left"),
    ] {
        terminal.click_on(answer).prompted(question);
        terminal.press("3\n").prompted(&format!("{left}, 0 given"));
    }
    terminal.click_on("Soft toy").prompted("√ Soft toy");
    terminal.click_on("Hop-n-Win").prompted("√ Hop-n-Win");
    terminal.click_on("10 g").typing("Done", "> grams Lego 10696");
    terminal.press("120\n").prompted("√ 120 g");
    terminal.click_on("Rename").typing("its new name", "> rename Lego 10696 to");
    terminal.press("Bricks\n").prompted("now called Bricks");
    let sql = "SELECT format('%s/%s/%d/%s/%d', name, kind, grams, game, stock) FROM prize";
    assert_eq!(column(&user.database(), sql), ["Bricks/soft toy/120/hop/3"]);
    terminal.press("back\ndone\n").prompted("Add a prize");
    terminal.click_on("Bricks").prompted("Remove");
    terminal.click_on("Remove").prompted("No prizes yet");
}

#[test]
fn a_name_obeys_the_sheets_rules_and_a_refused_line_changes_nothing() {
    let user = stall("Pin,1,\nBear,90,9\nKite,5,2");
    let mut terminal = at_owners_screen(&user);
    terminal.press("remove kite\n").prompted("Kite is removed");
    let before = user.files();
    for (line, refusal) in [
        ("add 42", "cannot be told from other input"),
        ("rename Pin to Total", "looks like a sum"),
        ("add BEAR", "Bear is on the list already; choose another name"),
        ("rename Bear to pin", "Pin is on the list already"),
        ("rename Pin to Kite", "Kite is a removed prize; add it again, or choose another name"),
        ("remove Owl", "\"Owl\" is not one of your prizes; type a name from the list"),
        ("left bear -25", "Bear has only 9 left; take away no more than that"),
        ("left pin +2", "Pin has no limit; type how many are left, without + or -"),
    ] {
        terminal.press(line).press("\n").prompted(refusal);
    }
    assert_eq!(user.files(), before);
}

#[test]
fn a_prize_keeps_its_count_and_its_tickets_whether_renamed_or_removed_and_a_start_undoes_neither() {
    let user = stall("Pin,1,\nBear,90,9");
    user.run_at_home(&format!("{HOP_KIOSK} --take 1"), &hops("Asha")).success();
    let mut terminal = at_owners_screen(&user);
    terminal
        .press("left bear +20\nleft bear -5\nrename bear to Teddy\n")
        .prompted("now called Teddy");
    terminal.press("remove teddy\n").prompted("Teddy is removed");
    user.run_at_home(HOP_KIOSK, "").success();
    assert_eq!(stock(&user), "Pin,,0, Teddy,24,1,23");
    assert_has(
        &user.run_at_home("scores --prizes fair.csv --stock", "").success(),
        "Teddy (removed)",
    );
    terminal.press("add teddy, 5\n").prompted("Teddy is back as it was, with 23 left.");
    terminal.press("rename teddy to TEDDY\n").prompted("now called TEDDY");
    assert_eq!(tickets(&user, "fair.carnival"), ["1 Asha TEDDY"]);
}

#[test]
fn another_kiosk_finishes_its_round_with_a_removed_prize_and_then_leaves_it_out() {
    let user = stall("Pin,1,9\nBear,90,9\nKite,50,9");
    let mut other = open(&user, "--take 1");
    other.send("Asha\n\n\n");
    other.until("second hop");
    at_owners_screen(&user)
        .press("rename Bear to Teddy\nremove Teddy\n")
        .prompted("Teddy is removed");
    other.send("\n\n\n\n\n");
    assert_has(&other.until(GREETING), "to collect: Teddy");
    assert_has(&serve(&mut other, "Ben"), "to collect: Kite");
}

#[test]
fn two_hundred_prizes_can_be_paged_and_searched_and_no_more_added() {
    let user = stall(&(1..=200).map(|it| format!("Kite {it},5,9")).collect::<Vec<_>>().join("\n"));
    let mut terminal = at_owners_screen(&user);
    terminal.click_on("See all").prompted("Find a prize");
    terminal.pause().click_on("More").prompted("Kite 100");
    terminal.click_on("Kite 100").prompted("Remove");
    terminal.click_on("Back").prompted("Kite 101");
    assert_lacks(&terminal.press("prize 19\n").prompted("Kite 199"), "Kite 101");
    terminal.press("add Mug\n").prompted("a fair has at most 200 prizes; remove one first");
}

#[test]
fn open_asks_once_about_a_scarce_prize_and_a_restock_that_ends_its_pacing_says_so() {
    let user = stall("a,1,50\nb,1,50\nc,1,50\nd,1,50\ne,1,50\nBear,90,5");
    let mut terminal = at_owners_screen(&user);
    terminal.click_on("Open").prompted("How many visitors do you expect");
    terminal
        .press("lots\n")
        .prompted("\"lots\" is not a number of visitors; type one like 250, or off");
    terminal.click_on("Back").prompted(OWNER);
    terminal.press("open\nquit\nprize bear\n").prompted("Remove");
    terminal.press("open\n").prompted("How many visitors do you expect");
    terminal.press("200\n").prompted(GREETING);

    let mut terminal = at_owners_screen(&user);
    terminal.prompted("5  (next in 20 visitors)");
    assert_lacks(&terminal.press("left bear +5\n").prompted("Bear: 10 left."), "No longer");
    terminal.press("left bear +50\n").prompted("No longer held back: Bear.");

    let user = stall("a,1,50\nBear,90,5");
    at_owners_screen(&user).press("open\n").prompted("Don't hold any back");
    let mut terminal = at_owners_screen(&user);
    terminal.press("open\n").prompted("Don't hold any back");
    terminal.click_on("Don't hold any back").prompted(GREETING);
    at_owners_screen(&user).press("open\n").prompted(GREETING);
}

#[test]
fn five_prizes_of_five_are_shown_at_a_keyboard_and_still_asked_for_in_a_pipe() {
    let user = User::new();
    user.write("five.csv", "name\nKite\nBall\nBubbles\nMug\nBadge\n");
    let game = format!("balloon --seed 1 --prizes {}", user.file("five.csv").display());
    let mut terminal = Terminal::run(&mut carnival(&user, &game));
    terminal.press("Asha\n").wait("the five", |it| it.screen().contains("wishes are hiding"));
    assert_has(&terminal.screen(), "Bubbles");
    terminal.prompted("Choose a coordinate");
    assert_has(&terminal.press("help\n").prompted("Full rules"), "1. See five wishes");
    assert_lacks(&terminal.written(), "Wish for five");

    let piped = user.run(&format!("{game} --display text"), "Asha\nquit\n").success();
    assert_has(&piped, "Wish for five prizes.");
}
