//! What the screen shows in the course of each game, and what stays on it afterwards.

use super::{Terminal, carnival};
use crate::common::emulator::DOWN;
use crate::samples::GAMES;
use crate::support::{BALLOON, HOP, User, assert_has, assert_lacks, sample, sample_round};

#[test]
fn the_samples_play_to_their_end_however_fast_and_leave_their_transcript() {
    for (game, command) in GAMES {
        let mut terminal = Terminal::play(command);
        terminal.prompted("");
        assert!(terminal.press(&sample(&format!("{game}.in"))).skip().ended().success());
        assert!(terminal.is_as_it_was());
        let history = terminal.history();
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
    terminal.press("\n\n").skip().prompted("second hop");
    while terminal.receive() {}
    assert!(!terminal.pause().receive());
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
fn the_picture_fills_the_window_follows_a_resize_and_clicks_still_land() {
    let mut terminal = Terminal::play(BALLOON);
    terminal.prompted("Who is playing?");
    terminal.press("Asha\ndog cat kitkat snickers pen\n").prompted("Choose a coordinate");
    for (column, (width, height)) in [(0, (120, 30)), (3, (200, 55)), (4, (150, 40)), (7, (80, 24))]
    {
        let before = terminal.written.len();
        terminal.resize(width, height);
        terminal.wait("a new picture", |it| it.written.len() > before + 1_000);
        terminal.wait("the new size", |it| {
            let screen = it.parser.screen();
            let mut cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
            screen.cursor_position() == (height - 1, 3)
                && !screen.hide_cursor()
                && cells.all(|(row, column)| {
                    screen.cell(row, column).unwrap().bgcolor() != vt100::Color::Default
                })
        });
        let before = terminal.written().matches("Sorry, no prize here").count();
        terminal
            .shoot(0, column)
            .wait("the shot", |it| it.written().matches("Sorry, no prize here").count() > before);
        terminal.prompted("Choose a coordinate");
    }
    terminal.press("quit\n").ended();
    let history = terminal.history();
    assert!(
        ["\n0 0\n", "\n0 3\n", "\n0 4\n", "\n0 7\n"].iter().all(|shot| history.contains(shot)),
        "{history}"
    );
}

#[test]
fn the_text_display_has_no_mouse_and_no_art_and_says_little() {
    let mut terminal = Terminal::play(&format!("{BALLOON} --display text"));
    terminal.prompted("Who is playing?");
    let round = sample_round().replace("1 2\n", "status\n1 2\n");
    assert!(terminal.press(&format!("Asha\n{DOWN}{round}no\n")).ended().success());
    let said = terminal.history();
    assert_has(&said, "Asha: 10 points, 8 shots left.");
    assert_eq!(said.matches("Type a row and a column").count(), 1);
    assert!(said.split_whitespace().count() < 450, "{said}");
    for unwanted in ["\x1b[?", "▄", "Click", "[ ", "Row 0"] {
        assert_lacks(&terminal.written(), unwanted);
    }
}

#[test]
fn the_menu_takes_a_display_and_a_colour() {
    let mut terminal = Terminal::play("--display text --color never");
    terminal.prompted("Choose a game");
    assert!(terminal.press("quit\n").ended().success());
    assert_lacks(&terminal.written(), "\x1b");
}
