//! The binary on a pseudo-terminal, whose screen is emulated.

mod count;
mod fairs;
mod import;
mod kiosk;
mod owner;
mod pause;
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
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};

use crate::common::emulator::{Emulator, Link};
use crate::support::{BINARY, User};

pub type Terminal = Emulator<Pty>;

pub struct Pty {
    /// `None` once the terminal has been closed.
    master: Option<File>,
    device: File,
    child: Child,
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
        let pty = Pty { master: Some(master.into()), device, child, original_settings };
        Self::new(pty, columns, rows)
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.link.child), signal).unwrap();
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.set_size(columns, rows);
        set_size(&self.link.device, columns, rows);
    }

    fn close(&mut self) {
        self.link.master = None;
    }

    fn is_as_it_was(&self) -> bool {
        settings(&self.link.device) == self.link.original_settings
            && !self.reports_mouse()
            && !self.parser.screen().alternate_screen()
            && !self.parser.screen().hide_cursor()
    }

    #[track_caller]
    fn ended(&mut self) -> ExitStatus {
        self.wait("the end", |it| it.link.child.try_wait().unwrap().is_some());
        while self.receive() {}
        self.link.child.wait().unwrap()
    }
}

impl Link for Pty {
    fn send(&mut self, keys: &[u8]) {
        self.master.as_ref().unwrap().write_all(keys).unwrap();
    }

    fn receive(&mut self) -> Vec<u8> {
        let mut watched: Vec<PollFd> =
            self.master.iter().map(|master| PollFd::new(master, PollFlags::IN)).collect();
        if poll(&mut watched, Some(&Timespec { tv_sec: 0, tv_nsec: 20_000_000 })) != Ok(1) {
            return Vec::new();
        }
        let mut buffer = [0; 16_384];
        let length = self.master.as_ref().unwrap().read(&mut buffer).unwrap();
        buffer[..length].to_vec()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn sleep(&mut self, time: Duration) {
        thread::sleep(time);
    }
}

impl Drop for Pty {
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
