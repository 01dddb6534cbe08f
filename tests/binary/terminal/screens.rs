//! What the screen shows in the course of each game, and what stays on it afterwards.

use super::{Terminal, carnival};
use crate::samples::GAMES;
use crate::support::{BALLOON, HOP, User, assert_has, assert_lacks, sample, sample_round};

#[test]
fn the_samples_play_to_their_end_however_fast_and_leave_their_transcript() {
    for (game, command) in GAMES {
        let mut terminal = Terminal::play(command);
        terminal.prompted("");
        assert!(terminal.press(&sample(&format!("{game}.in"))).ended().success());
        assert!(terminal.is_as_it_was());
        let (written, history) = (terminal.written(), terminal.history());
        let mut during_play = written.split("\x1b[?1049l").next().unwrap();
        for line in sample(&format!("{game}.out")).lines() {
            during_play =
                &during_play[during_play.find(line).unwrap_or_else(|| panic!("{line}"))..];
        }
        let mut kept = history.lines();
        for line in sample(&format!("{game}.transcript")).lines() {
            assert!(kept.any(|kept| kept == line), "no {line:?} in:\n{history}");
        }
        let screen = terminal.screen();
        assert_lacks(&screen, "▄");
        assert_eq!(screen.lines().last(), sample(&format!("{game}.out")).lines().last());
    }
}

#[test]
fn the_strip_has_the_lines_since_the_last_input_and_help_covers_the_scene() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("1\n").prompted("Type your name, as one word");
    terminal
        .press("Asha\ndog cat kitkat snickers pen\n4 4\n0\n")
        .prompted("You won dog   10 points\n Choose a coordinate");
    let refused = terminal.press("4 4\n").prompted("Invalid input: you already shot 4 4");
    assert_lacks(&refused, "You won dog");
    assert_lacks(&terminal.press("?\n").prompted("Pop ten balloons"), "darts");
    terminal.press("3").typing("darts", "> 3");
}

#[test]
fn only_an_easy_game_draws_anything_of_what_a_balloon_hides() {
    for easy in ["", "--easy"] {
        // These two balloons hide different prizes, and the marks of a shot do not show at a guess.
        let [dog, cat] = ["4 4", "0 5"].map(|balloon| {
            let mut terminal = Terminal::play(&format!("{BALLOON} {easy}"));
            terminal.prompted("Who is playing?");
            terminal.press(&format!("Asha\ndog cat kitkat snickers pen\n{balloon}\nx"));
            terminal.typing("Guess the prize", "> x");
            terminal.parser.screen().contents_formatted()
        });
        assert_eq!(dog == cat, easy.is_empty());
    }
}

#[test]
fn nothing_is_written_while_the_game_waits() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal.press("\n\n").prompted("second hop");
    while terminal.receive() {}
    assert!(!terminal.pause().receive());
}

#[test]
fn a_wrong_answer_is_put_right() {
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal
        .press("\n\n\ninteger\n3.5\n")
        .prompted("drop the remainder\n Calculate the result of 2000 divided by 100");
    assert_has(&terminal.press("21\n").prompted("third hop"), "The right answer was 20.");
    assert!(terminal.words() <= 30, "{}", terminal.screen());
}

#[test]
fn each_ending_plays_before_the_next_name_and_a_podium_closes_the_game() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press(&format!("2\nJosé 漢字\n{}", sample_round()));
    terminal.wait("the ending", |it| {
        it.screen().contains(" · 8 points") && it.screen().contains("Total points won")
    });
    assert_lacks(&terminal.screen(), "漢字");
    let next = terminal.prompted("–漢字 started playing–");
    assert_has(&next, "–Summary of José–");
    assert_has(&next, "José 8");
    assert_lacks(&terminal.written(), "board hid");
    assert_has(&terminal.press("\n").prompted("darts"), "José 8");

    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press(&format!("2\nJosé 漢字\n{}", sample_round().repeat(2)));
    terminal
        .wait("the podium", |it| it.screen().contains("1. José") && it.screen().contains(". 漢字"));
}

#[test]
fn a_large_window_reveals_the_board_before_the_last_players_ending() {
    let mut terminal = Terminal::sized(&mut carnival(&User::new(), BALLOON), 100, 45);
    terminal.prompted("Who is playing?");
    terminal.press(&format!("2\nAsha Ben\n{}", sample_round())).prompted("Ben's turn");
    assert_lacks(&terminal.written(), "hid");
    terminal
        .press(&sample_round())
        .wait("the board", |it| it.screen().contains("What the board hid"));
    terminal.wait("the ending", |it| it.screen().contains(" · 8 points"));
}

#[test]
fn bonus_rounds_that_overflow_the_strip_still_reach_the_terminal() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    let keys = format!("31\n{}B\n{}d", "A ".repeat(30), sample_round());
    terminal.press(&keys).typing("–B started playing–", "> d");
    assert!(terminal.written().matches("Maximum Points = 6330").count() >= 29);
    terminal.press("\x15quit\n").ended();
    assert_eq!(terminal.history().matches("Maximum Points = 6330").count(), 29);
}

#[test]
fn the_bonus_row_shrinks_as_it_is_played() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --play-bonus"));
    terminal.prompted("Who is playing?");
    terminal.press(&(sample("balloon.in") + "3 3")).typing("30 × 20 × 10", "> 3 3");
    let picked = terminal.press("\n").prompted("You played kitkat");
    assert_eq!(picked.matches("worth").count(), 2);
    assert_has(&picked, "6000 points");
    terminal.press("Dog\n1 9\n").wait("the answer", |it| {
        ["Watch the best order", "You got 6310", "30 × 20 × 10"]
            .iter()
            .all(|text| it.screen().contains(text))
    });
    terminal.press("x").ended();
    assert_has(&terminal.screen(), "You did not win the bonus round\nMaximum Points = 6330");
}

#[test]
fn a_dumb_or_small_terminal_gets_text_with_no_escape_codes() {
    let user = User::new();
    let dumb = Terminal::run(carnival(&user, HOP).env("TERM", "dumb"));
    let small = Terminal::sized(carnival(&user, HOP).env("NO_COLOR", "1"), 40, 12);
    let unnamed = Terminal::run(carnival(&user, HOP).env_remove("TERM"));
    let plain = Terminal::sized(carnival(&user, HOP).env("CLICOLOR", "0"), 79, 24);
    for mut terminal in [dumb, small, unnamed, plain] {
        terminal.prompted("Hit enter");
        assert!(terminal.press(&sample("hop.in")).ended().success());
        assert_has(&terminal.written(), "Drop the remainder");
        assert_lacks(&terminal.written(), "\x1b");
    }
}

#[test]
fn a_window_that_shrinks_gets_words_until_it_grows_again() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("1\nAsha\ndog").typing("five prizes", "> dog");
    for (columns, rows) in [(1, 1), (3, 2)] {
        super::set_size(&terminal.link.device, columns, rows);
        terminal.receive();
    }
    terminal.resize(60, 24);
    assert_lacks(&terminal.typing("The prizes, with", "> dog"), "▄");
    terminal.resize(80, 24);
    assert_lacks(&terminal.typing("Surprise me", "> dog"), "The prizes, with");
}

#[test]
fn no_text_on_the_terminals_own_background_is_yellow() {
    for (game, command) in GAMES {
        let mut terminal = Terminal::play(&format!("{command} --display text"));
        terminal.prompted("Welcome");
        terminal.press(&sample(&format!("{game}.in"))).ended();
        let written = terminal.written();
        assert!(
            written.contains("\x1b[32m") && !written.contains("[33m") && !written.contains("[93m")
        );
    }
}

#[test]
fn ctrl_l_paints_over_what_another_program_wrote_and_keeps_the_line() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    let before = terminal.press("As").typing("As_", "> As");
    terminal.parser.process(b"\x1b[2J\x1b[3;3HYou have mail");
    assert_eq!(terminal.press("\x0c").typing("As_", "> As"), before);
}

#[test]
fn a_window_that_is_just_too_small_is_told_the_size_for_pictures() {
    let notice = "Pictures need a window of 80 by 24, and this one is 80 by 23.";
    for (arguments, is_told) in [("hop", true), ("", true), ("hop --display text", false)] {
        let mut terminal = Terminal::sized(&mut carnival(&User::new(), arguments), 80, 23);
        assert_eq!(terminal.prompted("").contains(notice), is_told, "{arguments}");
    }
    let mut terminal = Terminal::play(HOP);
    terminal.prompted("initialize");
    terminal.resize(80, 23);
    terminal.prompted(notice);
}

#[test]
fn a_terminal_that_cannot_show_pictures_gets_the_text_display_and_is_told_why() {
    for (name, value, has_pictures, has_colour) in [
        ("TERM", "screen.xterm-256color", true, true),
        ("LANG", "de_DE.utf8@euro", true, true),
        ("LANG", "en_US.ISO-8859-1", false, true),
        ("LC_ALL", "C", false, true),
        ("TERM", "linux", false, true),
        ("TERM", "xterm-16color", false, true),
        ("TERM", "vt100", false, false),
        ("NO_COLOR", "1", false, false),
    ] {
        let mut terminal = Terminal::run(carnival(&User::new(), "").env(name, value));
        let reason = if name == "NO_COLOR" { "Colour is off" } else { "Pictures need 256 colours" };
        let screen = terminal.prompted("Run a stall");
        assert_eq!(screen.contains('▄'), has_pictures, "{value}");
        assert_eq!(screen.contains(reason), !has_pictures, "{value}");
        assert_eq!(terminal.written().contains("\x1b[1m"), has_colour, "{value}");
    }
}

#[test]
fn an_emoji_in_a_name_leaves_no_hole_in_the_picture() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("⭐\u{fe0f}A❤\u{fe0f}B👍🏽\n").prompted("⭐A❤B👍");
    terminal.press("\n").prompted("darts");
    let screen = terminal.parser.screen();
    let cells = (0..21).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let mut holes = cells.filter(|cell| cell.bgcolor() == vt100::Color::Default);
    assert!(holes.all(vt100::Cell::is_wide_continuation), "{}", terminal.screen());
}

#[test]
fn the_text_display_gives_one_instruction_for_no_wish_and_says_what_each_bonus_choice_earns() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --easy --display text"));
    terminal.prompted("Who is playing?");
    let screen = terminal.press("Asha\ndog cat kitkat snickers pen\n0 2\n").prompted("go on");
    assert!(screen.ends_with(
        "Guess the prize\nThis prize is not one of your wishes. Hit Enter to go on.\n>"
    ));
    let rest: String = sample_round().split_inclusive('\n').skip(2).collect();
    terminal.press(&format!("\n{rest}yes\n")).prompted("they earn: dog 1 x 30 x 20 = 600, kitkat");
}

#[test]
fn the_strip_leaves_out_what_the_scene_contradicts_and_the_transcript_keeps_it() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --easy"));
    let unwished = terminal.press("Asha\ndog cat kitkat snickers pen\n0 2\n").prompted("Go on");
    assert_lacks(&unwished, "Guess the prize");
    assert_lacks(&terminal.press("\n").prompted("Choose a coordinate"), "guessed wrong");
    assert!(terminal.press("quit\n").ended().success());
    assert_has(&terminal.history(), "Guess the prize\nSorry, you guessed wrong, it was");

    let mut terminal = Terminal::play(BALLOON);
    let bonus = terminal.press(&format!("Asha\n{}yes\n", sample_round())).prompted("Which first?");
    assert_lacks(&bonus, "Choose a coordinate");
}
