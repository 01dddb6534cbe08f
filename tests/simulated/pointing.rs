//! Arrows and clicks, among scenes that move.

use super::common::emulator::{DOWN, LEFT, RIGHT, UP};
use super::common::{BALLOON, HOP, assert_has, assert_lacks, sample_round};
use super::{Terminal, User};

const WISHES: &str = "Asha\ndog cat kitkat snickers pen\n";

fn at_first_shot(mut terminal: Terminal) -> Terminal {
    terminal.prompted("Who is playing?");
    terminal.press(WISHES).prompted("Choose a coordinate");
    terminal
}

#[test]
fn arrows_aim_a_marker_and_enter_shoots() {
    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    let board = |terminal: &Terminal| {
        terminal.parser.screen().rows_formatted(0, 52).take(21).collect::<String>()
    };
    let unmarked = board(&terminal);
    terminal.press(DOWN).typing("", "> 0 0");
    let first = board(&terminal);
    terminal.press(&[UP, LEFT, DOWN, DOWN, RIGHT].concat()).typing("", "> 2 1");
    assert!(first != unmarked && ![unmarked, first].contains(&board(&terminal)));
    terminal.press(&[UP, RIGHT, "\n"].concat()).prompted("Sorry, no prize here");
    terminal.press(LEFT).typing("", "> 1 2");
    terminal.press("44\n").prompted("Guess the prize");
    terminal.press(&[UP, RIGHT].concat()).typing("", "> 1");
    terminal.press(&[LEFT, "\n"].concat()).prompted("You won dog");
    terminal.press(&(DOWN.repeat(7) + RIGHT)).typing("> Quit <", "> quit");
    terminal.press("\n").prompted("keep playing");
    assert!(terminal.press(&[RIGHT, RIGHT, "\n"].concat()).ended().is_ok());
}

#[test]
fn a_click_on_quit_asks_first_in_a_round_and_is_not_there_at_a_greeting() {
    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    let before = terminal.press("3").typing("", "> 3");
    let (column, row) = terminal.find("Quit");
    terminal.click(column, row).prompted("keep playing");
    assert_eq!(terminal.click_on("keep playing").typing("darts", "> 3"), before);
    terminal.click(column, row).prompted("keep playing");
    assert_eq!(terminal.pause().click(column, row).typing("darts", "> 3"), before);
    for answer in ["no", "N", "", "4 4", "12345", "maybe"] {
        terminal.pause().click(column, row).prompted("keep playing");
        terminal.press(answer).typing("keep playing", format!("> {answer}").trim());
        assert_eq!(terminal.press("\n").typing("darts", "> 3"), before);
    }
    terminal.pause().click(column, row).prompted("keep playing");
    assert!(terminal.click_on("Yes, stop").ended().is_ok());

    for answer in ["yes please\n", "Y\n", "quit\n"] {
        let mut terminal = at_first_shot(Terminal::play(BALLOON));
        terminal.click_on("Quit").prompted("keep playing");
        assert!(terminal.press(answer).ended().is_ok());
    }

    let user = User::new();
    let mut terminal = user.kiosk("hop --kiosk");
    assert_lacks(&terminal.prompted("Type your name:"), "Quit");
    terminal.press("Asha\n").prompted("1. Hop five times");
    assert_lacks(&terminal.click_on("Quit").prompted("Finish"), "Hop five times");
}

#[test]
fn moving_the_marker_sends_at_most_a_thousand_bytes() {
    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    terminal.press(&DOWN.repeat(4)).typing("", "> 3 0");
    let assert_cheap = |terminal: &mut Terminal, key: &str, line: &str| {
        let before = terminal.written.len();
        terminal.press(key).typing("", line);
        let written = terminal.written.len() - before;
        assert!(written <= 1_000, "{written} for {line}");
    };
    assert_cheap(&mut terminal, DOWN, "> 4 0");
    assert_cheap(&mut terminal, RIGHT, "> 4 1");
    terminal.press("4 4\n").prompted("Guess the prize");
    assert_cheap(&mut terminal, RIGHT, "> 0");
    assert_cheap(&mut terminal, RIGHT, "> 1");
}

#[test]
fn a_round_of_balloon_buster_is_played_by_mouse_alone() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.click_on("Play as a guest").prompted("–Guest started playing–");
    for (prize, chosen) in [
        (" dog", 1),
        ("rabbit", 2),
        (" cat", 3),
        ("Done", 3),
        ("rabbit", 2),
        ("kitkat", 3),
        ("snickers", 4),
        ("pen ", 5),
        ("eraser", 5),
    ] {
        terminal.click_on(prize).wait(prize, |it| it.screen().contains(&format!("{chosen} of 5")));
    }
    terminal.typing("√ pen", "> dog, cat, kitkat, snickers, pen");
    assert_lacks(&terminal.written(), "Invalid");
    terminal.click_on("Done").prompted("Choose a coordinate");
    for (row, column, guess) in [(4, 4, "0 dog"), (3, 3, "2 kitkat"), (1, 9, "4 pen")] {
        terminal.shoot(row, column).prompted("Guess the prize");
        assert!(terminal.words() <= 30, "{}", terminal.screen());
        terminal.click_on(guess).prompted(&format!("You won {}", &guess[2..]));
        assert!(terminal.words() <= 30, "{}", terminal.screen());
    }
    for (column, points) in [(0, 19), (3, 9), (4, 4), (7, 2), (9, 1)] {
        terminal.shoot(0, column).prompted(&format!("here   {points} points"));
    }
    terminal.shoot(1, 0).prompted("here   0 points");
    terminal.shoot(1, 2).prompted("Play the bonus round?");
    assert!(terminal.words() <= 30, "{}", terminal.screen());
    terminal.click_on("Yes, play it!").prompted("earns 6000");
    assert!(terminal.words() <= 40, "{}", terminal.screen());
    terminal.click_on("Help").prompted("3. Find the best order");
    terminal.click_on("Full rules").prompted("A missing neighbour counts 1.");
    terminal.click_on("Back").prompted("Goal 6330");
    terminal.click_on("kitkat").prompted("You played kitkat");
    terminal.click_on("pen").prompted("You played pen");
    assert!(terminal.click_on("dog").ended().is_ok());
    assert_has(&terminal.screen(), "You won the bonus round");
    assert_lacks(&terminal.written(), "What the board hid");
}

#[test]
fn a_round_of_hop_n_win_is_played_by_mouse_alone() {
    let mut terminal = Terminal::play(HOP);
    assert_lacks(&terminal.prompted("1. Hop five times"), "Puddle");
    assert_has(&terminal.click_on("Start").prompted("first hop"), "Puddle");
    terminal.pause();
    terminal.click_on("HOP!").prompted("second hop");
    assert!(terminal.words() <= 30, "{}", terminal.screen());
    terminal.click_on("HOP!").prompted("Integer or strings?");
    terminal.click_on("Numbers").prompted("2000 divided by 100");
    // On a keypad a double click is two presses.
    terminal
        .click_on(" - ")
        .click_on("Erase")
        .click_on(" 2 ")
        .click_on(" 0 ")
        .click_on(" 0 ")
        .typing("", "> 200");
    terminal.click_on("Erase").typing("", "> 20");
    terminal.click_on("Done").prompted("third hop");
    terminal.click_on("HOP!").prompted("fourth hop");
    terminal.click_on("HOP!").prompted("Integer or strings?");
    terminal.click_on("Letters").prompted("abCD and ZxyL");
    // The keys are below the question's cards.
    let keys = "aabCDZxyL".chars().map(|letter| terminal.find_last(&format!(" {letter} ")));
    for (column, row) in keys.collect::<Vec<_>>() {
        terminal.click(column, row);
    }
    terminal.typing("", "> abCDZxyL");
    terminal.click_on("Done").prompted("Correct answer");
    assert!(terminal.click_on("HOP!").ended().is_ok());
    assert_has(&terminal.screen(), "\nJerry, Donald Duck, Teddy Bear, Mickey Mouse");
}

#[test]
fn a_double_click_counts_once_and_a_click_only_ends_a_motion() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal.click(2, 2).click(2, 2).prompted("first hop");
    terminal.click_on("HOP!").click_on("HOP!").click(60, 5).prompted("second hop");
    assert_has(&terminal.press("x").typing("second hop", "> x"), "4 hops");
}

#[test]
fn a_second_click_does_not_skip_the_result_of_a_guess_or_an_answer() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal.press("\n\n\ns\nabcdzxyl").typing("Done", "> abcdzxyl");
    terminal
        .click_on("Done")
        .click(5, 5)
        .wait("the result", |it| it.screen().contains("Only the capitals were wrong."));
    assert_has(&terminal.prompted("third hop"), "Wrong answer");

    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    terminal.shoot(4, 4).prompted("Guess the prize");
    terminal.click_on("1 cat").click(5, 5).wait("the result", |it| {
        it.screen().contains("× cat") && it.screen().contains("It was: dog")
    });
    assert_has(&terminal.prompted("Choose a coordinate"), "9 darts");
}

#[test]
fn the_button_sends_a_name_that_has_been_typed() {
    let mut terminal = Terminal::play("balloon");
    terminal.prompted("Play as a guest");
    assert_lacks(&terminal.press("Asha").typing("", "> Asha"), "guest");
    terminal.click_on(" Play ").prompted("–Asha started playing–");
}

#[test]
fn a_click_on_a_greetings_card_starts_that_game_under_the_name_in_its_field() {
    let user = User::new();
    let greeted = || {
        let mut terminal = user.kiosk("kiosk");
        terminal.prompted("Type your name:");
        terminal
    };
    let mut terminal = greeted();
    terminal.press("Mary Ann").typing("Mary Ann_", "> Mary Ann");
    terminal.click_on("Play Balloon Buster").prompted("–Mary Ann started playing–");
    greeted().click_on("Play Balloon Buster").prompted("–Guest started playing–");
    greeted().click_on("Play Hop-n-Win").prompted("initialize");
    greeted().press("Asha Plays Hop\n").prompted("initialize");

    // The line of a marked card has the name in it, which may be most of the stop code.
    let mut terminal = greeted();
    terminal.press("24681").typing("*****_", "> *****");
    terminal.press(&[DOWN, "\n"].concat()).prompted("a number is not a name");
    assert_lacks(&terminal.written(), "2468");
}

#[test]
fn a_surprise_uses_the_games_luck_only_if_nothing_was_picked() {
    for (picks, start, uses_luck) in [("", "", true), ("eraser cat", "\neraser, cat, ", false)] {
        let mut terminal = Terminal::play(BALLOON);
        terminal.prompted("Who is playing?");
        terminal
            .press(&format!("Asha\n{picks}"))
            .typing("Surprise me", format!("> {picks}").trim());
        terminal.click_on("Surprise me").prompted("Choose a coordinate");
        terminal.press("quit\n").ended().unwrap();
        let history = terminal.history();
        assert!(history.contains(start) && history.contains("--seed") == uses_luck, "{history}");
    }
}

#[test]
fn a_click_ends_one_scene_and_a_click_on_help_is_kept() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal
        .press(&format!("Asha Ben\n{}", sample_round()))
        .wait("the last shot", |it| it.screen().contains("0 darts"));
    terminal.click(5, 5).wait("the ending", |it| it.screen().contains(" · 8 points"));
    terminal.click_on("Help").prompted("Full rules");
}

#[test]
fn a_keypad_is_worked_by_arrows() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal.press("\n\n\n").prompted("Integer or strings?");
    terminal.press(&[RIGHT, "\n"].concat()).prompted("divided by");
    let keys = [RIGHT, RIGHT, "\n", DOWN, RIGHT, RIGHT, RIGHT, "\n"].concat();
    terminal.press(&keys).typing("", "> 20");
    terminal.press(&[DOWN, "\n"].concat()).prompted("Correct answer");
}

#[test]
fn a_click_on_nothing_the_wheel_a_drag_and_a_release_do_nothing() {
    let mut terminal = at_first_shot(Terminal::play(BALLOON));
    let before = terminal.screen();
    terminal.click(70, 5).click(0, 5).click(10, 0).click(5, 22).click_on("No prizes yet");
    terminal.press("\x1b[<64;5;3M\x1b[<65;5;3M\x1b[<32;5;3M\x1b[<0;5;3m\x1b[<2;5;3M");
    assert_eq!(terminal.press("x").typing("", "> x"), before.replace(">  ", "> x"));
}

#[test]
fn the_menu_asks_a_name_offers_another_game_and_keeps_the_best_of_the_sitting() {
    let mut terminal = Terminal::play("");
    terminal.prompted("Choose a game");
    terminal.click_on("Balloon Buster").prompted("Who is playing?");
    terminal.click_on("Quit").prompted("Choose a game");
    terminal.click_on("Easy: on").prompted("Easy: off");
    terminal.press(&[RIGHT, RIGHT, "\n"].concat()).prompted("Who is playing?");
    // A question takes the `s` and the `x`, and a hop refuses both.
    terminal.press(&format!("Asha\n\n{}", "\ns\nx\n".repeat(5))).prompted("Play again");
    terminal.pause().click_on("Play again").prompted("Hit enter to initialize");
    terminal.click_on("Quit").prompted("Play again");
    terminal.click_on("Menu").prompted("1. Asha");
    assert!(terminal.press("exit\n").ended().is_ok());
}

#[test]
fn enter_on_the_help_closes_it_and_answers_nothing() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    let before = terminal.press("\n\n").prompted("second hop");
    terminal.press("help\n").prompted("Hop five times");
    assert_eq!(terminal.press("\n").prompted("4 hops"), before);
    terminal.click_on("Help").prompted("Hop five times");
    terminal.press(DOWN).prompted(">");
    assert_eq!(terminal.press("\n").prompted("4 hops"), before);

    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("Asha\n?\n").prompted("Pop ten balloons");
    terminal.press("\n").prompted("0 of 5 chosen");
    terminal.press("dog cat").click_on("Help").typing("Pop ten balloons", "> dog cat");
    terminal.press("\n").typing("2 of 5 chosen", "> dog cat");
    terminal.pause().click_on("Help").typing("Pop ten balloons", "> dog cat");
    terminal.press(" kitkat snickers pen\n").prompted("Choose a coordinate");
    assert_lacks(&terminal.written(), "Invalid");
}

#[test]
fn a_prize_that_is_no_wish_has_one_button_which_scores_as_the_nearest_wrong_guess() {
    for by_mouse in [true, false] {
        let mut terminal = Terminal::play(&format!("{BALLOON} --easy"));
        terminal.prompted("Who is playing?");
        // The kitkat brings 20 points, and the 50 g dog is 10 g from the cat.
        terminal.press("Asha\npen pencil kitkat cat rabbit\n3 3\nkitkat\n4 4\n");
        assert_lacks(&terminal.prompted("You did not wish for: dog"), "pencil");
        if by_mouse {
            terminal.click_on("Go on")
        } else {
            terminal.press("\n")
        };
        terminal.prompted("You just lost 10 points");
    }
}
