//! All that is Unix-only: the terminal's settings, signals, and waiting for both with a time-out.
//!
//! One thread sleeps in one `poll`. Signal handlers only write to a pipe that it watches, so a
//! signal becomes an ordinary [`Stop`], and the settings are restored by an ordinary `drop`.

use std::ffi::c_int;
use std::io::{self, IsTerminal, Stdin};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::{
    self, InputModes, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios,
};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use signal_hook::low_level::emulate_default_handler;

use super::{Arrival, Source};
use crate::console::{Size, Stop};

const ENDING_SIGNALS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// The size of the terminal on standard output.
pub fn size() -> Size {
    match termios::tcgetwinsize(io::stdout()) {
        Ok(size) if size.ws_col > 0 && size.ws_row > 0 => Size {
            columns: size.ws_col.into(),
            rows: size.ws_row.into(),
        },
        _ => Size::STANDARD,
    }
}

/// Standard input, a key at a time if it is a terminal.
pub fn keyboard() -> io::Result<Box<dyn Source>> {
    UnixInput::open(LocalModes::empty())
}

/// As [`keyboard`], but no key sends a signal.
pub fn locked_down() -> io::Result<Box<dyn Source>> {
    UnixInput::open(LocalModes::ISIG)
}

/// Makes a write past `ulimit -f` fail like one to a full disk, rather than end the process.
pub fn survive_file_size_limit() {
    // This fails only for a signal that cannot be caught.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
}

/// Ends the process as `signal` would have, so that a shell knows it was interrupted.
pub fn die_of(signal: c_int) {
    let _ = emulate_default_handler(signal);
}

/// Whether standard input is a terminal that belongs to another job just now.
fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}

/// A terminal that passes on single keys for as long as this lives.
struct KeyMode<Fd: AsFd> {
    terminal: Fd,
    original: Termios,
}

impl<Fd: AsFd> KeyMode<Fd> {
    fn enter(terminal: Fd, also_off: LocalModes) -> io::Result<Self> {
        let original = termios::tcgetattr(&terminal)?;
        let mut keys = original.clone();
        keys.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::IEXTEN | also_off;
        // With `IXON`, Ctrl-S would freeze the screen.
        keys.input_modes -= InputModes::IXON | InputModes::ICRNL;
        keys.special_codes[SpecialCodeIndex::VMIN] = 1;
        keys.special_codes[SpecialCodeIndex::VTIME] = 0;
        termios::tcsetattr(&terminal, OptionalActions::Now, &keys)?;
        Ok(Self { terminal, original })
    }
}

impl<Fd: AsFd> Drop for KeyMode<Fd> {
    fn drop(&mut self) {
        // A terminal that has been closed has no settings left to restore.
        let _ = termios::tcsetattr(&self.terminal, OptionalActions::Now, &self.original);
    }
}

/// Standard input and the signals, watched together.
struct UnixInput {
    /// `None` for a pipe, and while suspended. First, to be restored before the handlers go.
    mode: Option<KeyMode<Stdin>>,
    is_terminal: bool,
    also_off: LocalModes,
    signals: SignalDelivery<UnixStream, SignalOnly>,
}

impl UnixInput {
    fn open(also_off: LocalModes) -> io::Result<Box<dyn Source>> {
        // Until `fg`, the settings are those of the shell's own prompt, and not ones to restore.
        while is_in_background() {
            emulate_default_handler(SIGTSTP)?;
        }
        let (read, write) = UnixStream::pair()?;
        let caught = ENDING_SIGNALS
            .into_iter()
            .chain([SIGTSTP, SIGCONT, SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, caught)?;
        let mut watched = Self {
            mode: None,
            is_terminal: io::stdin().is_terminal(),
            also_off,
            signals,
        };
        watched.take_terminal()?;
        Ok(Box::new(watched))
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        // The old mode goes first, or its settings would be taken for the original ones.
        self.mode = None;
        if self.is_terminal {
            self.mode = Some(KeyMode::enter(io::stdin(), self.also_off)?);
        }
        Ok(())
    }

    fn on_signals(&mut self) -> Result<Option<Arrival<'static>>, Stop> {
        let pending: Vec<c_int> = self.signals.pending().collect();
        if let Some(&signal) = pending
            .iter()
            .find(|signal| ENDING_SIGNALS.contains(signal))
        {
            return Err(Stop::Signal(signal));
        }
        let resumed = pending.contains(&SIGCONT);
        // After `bg` the terminal is still the shell's, so the game stops again until `fg`.
        if pending.contains(&SIGTSTP) || (resumed && is_in_background()) {
            self.mode = None;
            emulate_default_handler(SIGTSTP).map_err(Stop::Read)?;
            Ok(None)
        } else if resumed {
            self.take_terminal().map_err(Stop::Read)?;
            Ok(Some(Arrival::Resumed(size())))
        } else {
            Ok(pending
                .contains(&SIGWINCH)
                .then(|| Arrival::Resized(size())))
        }
    }
}

impl Source for UnixInput {
    fn receive<'buffer>(
        &mut self,
        buffer: &'buffer mut [u8],
        timeout: Option<Duration>,
    ) -> Result<Arrival<'buffer>, Stop> {
        let stdin = io::stdin();
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        loop {
            let mut watched = [
                PollFd::new(self.signals.get_read(), PollFlags::IN),
                PollFd::new(&stdin, PollFlags::IN),
            ];
            match poll(&mut watched, timeout.as_ref()) {
                Ok(0) => return Ok(Arrival::Silence),
                Ok(_) => {}
                Err(Errno::INTR) => continue,
                Err(error) => return Err(Stop::Read(error.into())),
            }
            if !watched[0].revents().is_empty() {
                match self.on_signals()? {
                    Some(arrival) => return Ok(arrival),
                    None => continue,
                }
            }
            match rustix::io::read(&stdin, &mut *buffer) {
                Ok(length) => return Ok(Arrival::Bytes(&buffer[..length])),
                Err(Errno::INTR | Errno::AGAIN) => {}
                Err(Errno::IO) if self.is_terminal => return Ok(Arrival::Bytes(&[])),
                Err(error) => return Err(Stop::Read(error.into())),
            }
        }
    }

    fn is_keyboard(&self) -> bool {
        self.is_terminal
    }

    fn discard_keys(&mut self) {
        // A terminal that has been closed has no keys left to discard.
        let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
    }

    fn has_hung_up(&self) -> bool {
        self.is_terminal && termios::tcgetattr(io::stdin()).is_err()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::panic;

    use rustix::pty::{OpenptFlags, openpt};

    use super::*;

    #[test]
    fn a_panic_restores_the_terminal() {
        let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        let settings = || format!("{:?}", termios::tcgetattr(&terminal).unwrap());
        let before = settings();
        let panicked = panic::catch_unwind(|| {
            let _mode = KeyMode::enter(&terminal, LocalModes::ISIG).unwrap();
            panic::panic_any(settings());
        });
        assert_ne!(*panicked.unwrap_err().downcast::<String>().unwrap(), before);
        assert_eq!(settings(), before);
    }
}
