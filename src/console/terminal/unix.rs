//! The terminal on Unix.
//!
//! One thread sleeps in `poll`, on the terminal and the signals together. So a signal becomes an
//! ordinary [`Stop`], and the settings are restored by an ordinary `drop`.

use std::io::{self, IsTerminal, Stdin, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::{
    self, InputModes, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios,
};

use super::abilities::{Abilities, variable};
use super::interface::{CLOSE_WINDOW, OPEN_WINDOW, Received, Terminal};
use super::signals::{self, Signals};
use crate::console::settings::Size;
use crate::console::stop::Stop;

/// Turns on reports of presses and releases, in the form that has no limit on the column.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// Any pipe that `poll` calls ready takes this many bytes without blocking.
const WRITE_SIZE: usize = 512;

/// How long output may stall once a signal has asked the program to end.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// The size of the terminal on standard output.
pub fn size() -> Size {
    match termios::tcgetwinsize(io::stdout()) {
        Ok(size) if size.ws_col > 0 && size.ws_row > 0 => {
            Size { columns: size.ws_col.into(), rows: size.ws_row.into() }
        }
        _ => Size::STANDARD,
    }
}

pub fn abilities() -> Abilities {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
    Abilities::of(variable("TERM").is_some(), locale.is_some_and(is_utf8))
}

/// Standard output, for when the input is plain lines.
pub fn output() -> impl Write {
    io::stdout()
}

/// Whether the window closes with the program. On Unix the terminal decides that.
pub fn has_own_window() -> bool {
    false
}

pub fn hold_window() {}

/// Opens standard input, a key at a time if it is a terminal, and standard output.
pub fn open(has_window: bool) -> io::Result<Box<dyn Terminal>> {
    // Until `fg`, the settings are those of the shell's own prompt, and not ones to restore.
    while is_in_background() {
        signals::suspend()?;
    }
    let is_keyboard = io::stdin().is_terminal();
    if is_keyboard {
        check_pollable(io::stdin().as_fd())?;
    }
    let mut terminal = UnixTerminal {
        key_mode: None,
        is_keyboard,
        is_locked: false,
        has_window,
        signals: Signals::catch()?,
        ending_since: None,
    };
    terminal.take_over()?;
    Ok(Box::new(terminal))
}

/// On macOS `poll` refuses `/dev/tty`, and would return at once for ever.
fn check_pollable(input: BorrowedFd) -> io::Result<()> {
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    poll(&mut watched, Some(&Timespec::default()))?;
    if watched[0].revents().contains(PollFlags::NVAL) {
        return Err(io::Error::other(
            "this system cannot wait for keys on /dev/tty; start without < /dev/tty",
        ));
    }
    Ok(())
}

/// Whether standard input is a terminal that belongs to another job just now.
fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}

/// Makes a terminal pass on single keys until this guard is dropped.
struct KeyMode<Fd: AsFd> {
    terminal: Fd,
    original: Termios,
}

impl<Fd: AsFd> KeyMode<Fd> {
    fn enter(terminal: Fd, is_locked: bool) -> io::Result<Self> {
        let original = termios::tcgetattr(&terminal)?;
        let mode = Self { terminal, original };
        mode.apply(is_locked)?;
        Ok(mode)
    }

    fn apply(&self, is_locked: bool) -> io::Result<()> {
        let mut keys = self.original.clone();
        keys.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::IEXTEN;
        if is_locked {
            keys.local_modes -= LocalModes::ISIG;
        }
        // With `IXON`, Ctrl-S would freeze the screen.
        keys.input_modes -= InputModes::IXON | InputModes::ICRNL;
        keys.special_codes[SpecialCodeIndex::VMIN] = 1;
        keys.special_codes[SpecialCodeIndex::VTIME] = 0;
        Ok(termios::tcsetattr(&self.terminal, OptionalActions::Now, &keys)?)
    }
}

impl<Fd: AsFd> Drop for KeyMode<Fd> {
    fn drop(&mut self) {
        // A terminal that has been closed has no settings left to restore.
        let _ = termios::tcsetattr(&self.terminal, OptionalActions::Now, &self.original);
    }
}

struct UnixTerminal {
    /// The key mode is off for a pipe, and while the program is suspended.
    key_mode: Option<KeyMode<Stdin>>,
    is_keyboard: bool,
    is_locked: bool,
    has_window: bool,
    signals: Signals,
    /// When output first had to wait after a signal to end.
    ending_since: Option<Instant>,
}

impl UnixTerminal {
    fn take_over(&mut self) -> io::Result<()> {
        // The old mode goes first, or its settings would be taken for the original ones.
        self.key_mode = None;
        if self.is_keyboard {
            self.key_mode = Some(KeyMode::enter(io::stdin(), self.is_locked)?);
        }
        if self.has_window {
            // Output that fails here fails again with the first screen, and is reported there.
            let _ = self.send(&[OPEN_WINDOW, MOUSE_ON].concat());
        }
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.is_keyboard && termios::tcgetattr(io::stdin()).is_err()
    }

    fn give_back(&mut self) {
        if self.has_window && self.key_mode.is_some() {
            let _ = self.send(&[MOUSE_OFF, CLOSE_WINDOW].concat());
            // The shell would otherwise be left with the release of the last click.
            self.discard_keys();
        }
        self.key_mode = None;
    }

    /// Whether `stream` is ready, or `None` if the time ran out. A signal ends the wait too.
    fn wait(
        &mut self,
        stream: BorrowedFd,
        event: PollFlags,
        timeout: Option<Duration>,
    ) -> io::Result<Option<bool>> {
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        let mut watched =
            [PollFd::new(self.signals.pipe(), PollFlags::IN), PollFd::new(&stream, event)];
        let [is_signalled, is_ready] = match poll(&mut watched, timeout.as_ref()) {
            Ok(0) => return Ok(None),
            Ok(_) => watched.map(|watched| !watched.revents().is_empty()),
            Err(Errno::INTR) => [true, false],
            Err(error) => return Err(error.into()),
        };
        if is_signalled {
            self.signals.collect();
        }
        Ok(Some(is_ready))
    }

    fn answer_signals(&mut self) -> Result<Option<Received>, Stop> {
        if let Some(signal) = self.signals.ending {
            return Err(Stop::Signal(signal));
        }
        let requests = self.signals.take_requests();
        // After `bg` the terminal is still the shell's, so the game stops again until `fg`.
        if requests.suspend || (requests.resume && is_in_background()) {
            self.give_back();
            signals::suspend().map_err(Stop::Read)?;
            self.signals.collect();
            self.answer_signals()
        } else if requests.resume {
            self.take_over().map_err(Stop::Read)?;
            Ok(Some(Received::Resumed(size())))
        } else {
            Ok(requests.resize.then(|| Received::Resized(size())))
        }
    }
}

impl Terminal for UnixTerminal {
    fn receive(&mut self, buffer: &mut [u8], timeout: Option<Duration>) -> Result<Received, Stop> {
        let (stdin, mut is_ready) = (io::stdin(), false);
        loop {
            if let Some(received) = self.answer_signals()? {
                return Ok(received);
            }
            if is_ready {
                match rustix::io::read(&stdin, &mut *buffer) {
                    Ok(0) | Err(_) if self.is_closed() => return Err(Stop::ReaderGone),
                    Ok(length) => return Ok(Received::Bytes(length)),
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    Err(Errno::IO) if self.is_keyboard => return Ok(Received::Bytes(0)),
                    Err(error) => return Err(Stop::Read(error.into())),
                }
            }
            match self.wait(stdin.as_fd(), PollFlags::IN, timeout).map_err(Stop::Read)? {
                Some(ready) => is_ready = ready,
                None => return Ok(Received::Silence),
            }
        }
    }

    /// Sends `text` without ever blocking in `write`, where no signal could end the wait.
    fn send(&mut self, text: &str) -> Result<(), Stop> {
        let (stdout, mut rest) = (io::stdout(), text.as_bytes());
        while !rest.is_empty() {
            let since =
                self.signals.ending.map(|_| *self.ending_since.get_or_insert_with(Instant::now));
            let timeout = since.map(|since| LAST_WORDS.saturating_sub(since.elapsed()));
            match (
                self.wait(stdout.as_fd(), PollFlags::OUT, timeout).map_err(Stop::Write)?,
                self.signals.ending,
            ) {
                (None, Some(signal)) => return Err(Stop::Signal(signal)),
                (Some(true), _) => {}
                _ => continue,
            }
            match rustix::io::write(&stdout, &rest[..rest.len().min(WRITE_SIZE)]) {
                Ok(length) => rest = &rest[length..],
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(_) if self.is_closed() => return Err(Stop::ReaderGone),
                Err(error) => return Err(Stop::writing(error.into())),
            }
        }
        Ok(())
    }

    fn sleep(&mut self, time: Duration) -> Result<(), Stop> {
        std::thread::sleep(time);
        self.signals.collect();
        self.answer_signals().map(drop)
    }

    fn is_keyboard(&self) -> bool {
        self.is_keyboard
    }

    fn close_window(&mut self) {
        self.give_back();
    }

    fn lock(&mut self) -> io::Result<()> {
        self.is_locked = true;
        self.key_mode.as_ref().map_or(Ok(()), |mode| mode.apply(true))
    }

    fn discard_keys(&mut self) {
        // A terminal that has been closed has no keys left to discard.
        let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
    }
}

impl Drop for UnixTerminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::panic;

    use rustix::fs::{Mode, OFlags};
    use rustix::pty::{OpenptFlags, openpt};

    use super::*;

    #[test]
    fn a_panic_restores_the_terminal() {
        let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        let settings = || format!("{:?}", termios::tcgetattr(&terminal).unwrap());
        let before = settings();
        let panicked = panic::catch_unwind(|| {
            let _mode = KeyMode::enter(&terminal, true).unwrap();
            panic::panic_any(settings());
        });
        assert_ne!(*panicked.unwrap_err().downcast::<String>().unwrap(), before);
        assert_eq!(settings(), before);
    }

    #[test]
    fn input_that_poll_refuses_is_refused_with_the_remedy() {
        // Linux answers for such a descriptor as macOS does for `/dev/tty`.
        let path_only = rustix::fs::open("/dev/null", OFlags::PATH, Mode::empty()).unwrap();
        assert!(
            check_pollable(path_only.as_fd())
                .unwrap_err()
                .to_string()
                .ends_with("start without < /dev/tty")
        );
        assert!(check_pollable(std::fs::File::open("/dev/null").unwrap().as_fd()).is_ok());
    }
}
