//! A terminal's screen, keys and mouse, whether the program behind it is real or simulated.

use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use super::TIMEOUT;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// What connects the emulator with a program.
pub trait Link {
    fn send(&mut self, keys: &[u8]);

    /// What the program has written, or writes within a moment.
    fn receive(&mut self) -> Vec<u8>;

    fn now(&self) -> Instant;

    fn sleep(&mut self, time: Duration);
}

pub struct Emulator<L> {
    pub link: L,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

impl<L: Link> Emulator<L> {
    pub fn new(link: L, columns: u16, rows: u16) -> Self {
        let parser = vt100::Parser::new(not_zero(rows), not_zero(columns), 1_000);
        Self { link, parser, written: Vec::new() }
    }

    pub fn set_size(&mut self, columns: u16, rows: u16) {
        self.parser.set_size(not_zero(rows), not_zero(columns));
    }

    /// Ends the scenes that are moving, with a key that types nothing.
    pub fn skip(&mut self) -> &mut Self {
        self.press("\x05")
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.link.send(keys.replace('\n', "\r").as_bytes());
        self
    }

    /// Presses and releases the left button, on a cell counted from 0.
    pub fn click(&mut self, column: usize, row: usize) -> &mut Self {
        assert!(self.reports_mouse());
        let report = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{report}M{report}m"))
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.find(text);
        self.click(column + text.chars().count() / 2, row)
    }

    /// Clicks where a balloon's row and column numbers meet.
    pub fn shoot(&mut self, row: usize, column: usize) -> &mut Self {
        let rows = self.rows();
        let top = rows
            .iter()
            .position(|line| line.trim_start().starts_with("0  "))
            .unwrap_or_else(|| panic!("no board in:\n{}", self.screen()));
        let x = rows[top].find(&column.to_string()).unwrap();
        let y = (top + 1..rows.len()).find(|&y| rows[y].trim_start().starts_with(&row.to_string()));
        self.click(x, y.unwrap())
    }

    /// Lets so much time pass that the next click is no part of a double click.
    pub fn pause(&mut self) -> &mut Self {
        self.link.sleep(Duration::from_millis(450));
        self
    }

    /// The words on the screen.
    pub fn words(&self) -> usize {
        self.screen().split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
    }

    /// The column and row where `text` first stands.
    #[track_caller]
    pub fn find(&self, text: &str) -> (usize, usize) {
        self.find_in(self.rows().into_iter().enumerate(), text)
    }

    #[track_caller]
    pub fn find_last(&self, text: &str) -> (usize, usize) {
        self.find_in(self.rows().into_iter().enumerate().rev(), text)
    }

    #[track_caller]
    fn find_in(
        &self,
        mut rows: impl Iterator<Item = (usize, String)>,
        text: &str,
    ) -> (usize, usize) {
        let found = rows
            .find_map(|(row, line)| Some(((line + " ").split_once(text)?.0.chars().count(), row)));
        found.unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.screen()))
    }

    pub fn reports_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn rows(&self) -> Vec<String> {
        let screen = self.parser.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned()).collect()
    }

    pub fn screen(&self) -> String {
        self.rows().join("\n").trim_end().to_owned()
    }

    /// What has scrolled off the top, and the screen.
    pub fn history(&mut self) -> String {
        let mut rows = Vec::new();
        for back in (1..=self.parser.screen().scrollback_len()).rev() {
            self.parser.screen_mut().set_scrollback(back);
            rows.push(self.rows().swap_remove(0));
        }
        self.parser.screen_mut().set_scrollback(0);
        rows.push(self.screen());
        rows.join("\n")
    }

    pub fn cursor_row(&self) -> String {
        let row = self.rows().swap_remove(self.parser.screen().cursor_position().0.into());
        let line = row.rsplit_once(" Help").map_or(&*row, |(line, _)| &line[..line.len() - 1]);
        line.split("REHEARSAL").next().unwrap().trim().to_owned()
    }

    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    /// The screen, once it has `text` on it and waits for a new line.
    #[track_caller]
    pub fn prompted(&mut self, text: &str) -> String {
        self.typing(text, ">")
    }

    /// Waits for a message, wherever its lines are broken.
    #[track_caller]
    pub fn told(&mut self, message: &str) {
        self.wait(message, |it| {
            it.screen().split_whitespace().collect::<Vec<&str>>().join(" ").contains(message)
        });
        self.prompted("");
    }

    /// The screen, once it has `text` on it and the cursor's row reads `row`.
    #[track_caller]
    pub fn typing(&mut self, text: &str, row: &str) -> String {
        self.wait(&format!("{text:?} above {row:?}"), |it| {
            // The cursor is hidden while a scene moves or is being painted.
            !it.parser.screen().hide_cursor()
                && it.cursor_row() == row
                && it.screen().contains(text)
        });
        self.screen()
    }

    #[track_caller]
    pub fn wait(&mut self, awaited: &str, mut is_there: impl FnMut(&mut Self) -> bool) {
        let end = self.link.now() + TIMEOUT;
        while !is_there(self) {
            assert!(self.link.now() < end, "waited in vain for {awaited}:\n{}", self.screen());
            self.receive();
        }
    }

    /// Returns whether anything came within a moment.
    pub fn receive(&mut self) -> bool {
        let bytes = self.link.receive();
        self.parser.process(&bytes);
        self.written.extend(&bytes);
        !bytes.is_empty()
    }
}

fn not_zero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}
