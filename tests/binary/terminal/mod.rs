//! The binary on a pseudo-terminal, whose screen is emulated.

mod count;
mod fairs;
mod import;
mod kiosk;
mod owner;
mod pause;
mod pick;
mod pointing;
mod prizes;
mod rehearsal;
mod screens;
mod stop_code;
mod tickets;
mod typing;
mod ways_out;
mod wine;

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};

use crate::support::{BINARY, TIMEOUT, User};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

pub struct Terminal {
    /// `None` once the terminal has been closed.
    master: Option<File>,
    device: File,
    child: Child,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    written: Vec<u8>,
    original_settings: String,
}

/// A command that makes its terminal the controlling one, so that Ctrl-C reaches `program`.
fn in_session(user: &User, program: &str, arguments: &str) -> Command {
    let mut command = user.program("setsid");
    command.args(["--ctty", program]).args(arguments.split_whitespace());
    command
}

fn carnival(user: &User, arguments: &str) -> Command {
    in_session(user, BINARY, arguments)
}

impl Terminal {
    fn play(arguments: &str) -> Self {
        Self::run(&mut carnival(&User::new(), arguments))
    }

    fn run(command: &mut Command) -> Self {
        Self::sized(command, 80, 24)
    }

    fn sized(command: &mut Command, columns: u16, rows: u16) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = pty::openpt(flags).unwrap();
        pty::unlockpt(&master).unwrap();
        let device = File::from(pty::ioctl_tiocgptpeer(&master, flags).unwrap());
        set_size(&device, columns, rows);
        let original_settings = settings(&device);
        let stream = || device.try_clone().unwrap();
        let child = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();
        let emulator = vt100::Parser::new(not_zero(rows), not_zero(columns), 1_000);
        Self {
            master: Some(master.into()),
            device,
            child,
            emulator,
            written: Vec::new(),
            original_settings,
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.master.as_ref().unwrap().write_all(keys.replace('\n', "\r").as_bytes()).unwrap();
        self
    }

    /// Presses and releases the left button, on a cell counted from 0.
    fn click(&mut self, column: usize, row: usize) -> &mut Self {
        assert!(self.reports_mouse());
        let report = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.press(&format!("{report}M{report}m"))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let (column, row) = self.find(text);
        self.click(column + text.chars().count() / 2, row)
    }

    /// Clicks where a balloon's row and column numbers meet.
    fn shoot(&mut self, row: usize, column: usize) -> &mut Self {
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
    fn pause(&mut self) -> &mut Self {
        std::thread::sleep(std::time::Duration::from_millis(450));
        self
    }

    /// The words on the screen.
    fn words(&self) -> usize {
        self.screen().split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
    }

    /// The column and row where `text` first stands.
    #[track_caller]
    fn find(&self, text: &str) -> (usize, usize) {
        self.find_in(self.rows().into_iter().enumerate(), text)
    }

    #[track_caller]
    fn find_last(&self, text: &str) -> (usize, usize) {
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

    fn reports_mouse(&self) -> bool {
        self.emulator.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.set_size(not_zero(rows), not_zero(columns));
        set_size(&self.device, columns, rows);
    }

    fn close(&mut self) {
        self.master = None;
    }

    fn rows(&self) -> Vec<String> {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned()).collect()
    }

    fn screen(&self) -> String {
        self.rows().join("\n").trim_end().to_owned()
    }

    /// What has scrolled off the top, and the screen.
    fn history(&mut self) -> String {
        let mut rows = Vec::new();
        for back in (1..=self.emulator.screen().scrollback_len()).rev() {
            self.emulator.screen_mut().set_scrollback(back);
            rows.push(self.rows().swap_remove(0));
        }
        self.emulator.screen_mut().set_scrollback(0);
        rows.push(self.screen());
        rows.join("\n")
    }

    fn cursor_row(&self) -> String {
        let row = self.rows().swap_remove(self.emulator.screen().cursor_position().0.into());
        let line = row.rsplit_once(" Help").map_or(&*row, |(line, _)| &line[..line.len() - 1]);
        line.split("REHEARSAL").next().unwrap().trim().to_owned()
    }

    fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    fn is_as_it_was(&self) -> bool {
        settings(&self.device) == self.original_settings
            && !self.reports_mouse()
            && !self.emulator.screen().alternate_screen()
            && !self.emulator.screen().hide_cursor()
    }

    /// The screen, once it has `text` on it and waits for a new line.
    #[track_caller]
    fn prompted(&mut self, text: &str) -> String {
        self.typing(text, ">")
    }

    /// Waits for a message, wherever its lines are broken.
    #[track_caller]
    fn told(&mut self, message: &str) {
        self.wait(message, |it| {
            it.screen().split_whitespace().collect::<Vec<&str>>().join(" ").contains(message)
        });
        self.prompted("");
    }

    /// The screen, once it has `text` on it and the cursor's row reads `row`.
    #[track_caller]
    fn typing(&mut self, text: &str, row: &str) -> String {
        self.wait(&format!("{text:?} above {row:?}"), |it| {
            // The cursor is hidden while a scene moves or is being painted.
            !it.emulator.screen().hide_cursor()
                && it.cursor_row() == row
                && it.screen().contains(text)
        });
        self.screen()
    }

    #[track_caller]
    fn ended(&mut self) -> ExitStatus {
        self.wait("the end", |it| it.child.try_wait().unwrap().is_some());
        while self.receive() {}
        self.child.wait().unwrap()
    }

    #[track_caller]
    fn wait(&mut self, awaited: &str, mut is_there: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_there(self) {
            assert!(start.elapsed() < TIMEOUT, "waited in vain for {awaited}:\n{}", self.screen());
            self.receive();
        }
    }

    /// Returns whether anything came within a moment.
    fn receive(&mut self) -> bool {
        let mut watched: Vec<PollFd> =
            self.master.iter().map(|master| PollFd::new(master, PollFlags::IN)).collect();
        let is_ready =
            poll(&mut watched, Some(&Timespec { tv_sec: 0, tv_nsec: 20_000_000 })) == Ok(1);
        if is_ready {
            let mut buffer = [0; 16_384];
            let length = self.master.as_ref().unwrap().read(&mut buffer).unwrap();
            self.emulator.process(&buffer[..length]);
            self.written.extend(&buffer[..length]);
        }
        is_ready
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn settings(device: &File) -> String {
    format!("{:?}", termios::tcgetattr(device).unwrap())
}

fn set_size(device: &File, columns: u16, rows: u16) {
    termios::tcsetwinsize(
        device,
        Winsize { ws_col: columns, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 },
    )
    .unwrap();
}

fn not_zero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}
