//! Unix signals. Their handlers only write to a pipe, which is watched beside the terminal.

use std::ffi::c_int;
use std::io::IsTerminal;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io, mem};

use rustix::process::{getpgrp, getsid};
use signal_hook::consts::signal::{
    SIGABRT, SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1,
    SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU, SIGXFSZ,
};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;
use signal_hook::low_level::emulate_default_handler;

/// The signals that end a process unless it catches them, except those that mean a crash.
const ENDING: [c_int; 11] = [
    SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF,
    SIGXCPU,
];

/// What signals have asked for and not yet got.
#[derive(Debug, Default)]
pub struct Requests {
    pub suspend: bool,
    pub resume: bool,
    pub resize: bool,
}

pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    requests: Requests,
    /// The first signal that asked the program to end. It is never forgotten.
    pub ending: Option<c_int>,
}

impl Signals {
    /// Catches the signals, except those that were ignored at the start, as under `nohup`.
    pub fn catch() -> io::Result<Self> {
        let wanted = ENDING.into_iter().chain([SIGTSTP]);
        let caught = wanted.filter(|&signal| !is_ignored(signal)).chain([SIGCONT, SIGWINCH]);
        let (read, write) = UnixStream::pair()?;
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, caught)?;
        Ok(Self { delivery, requests: Requests::default(), ending: None })
    }

    /// The pipe that is readable when there are signals to [`collect`](Self::collect).
    pub fn pipe(&self) -> &UnixStream {
        self.delivery.get_read()
    }

    pub fn collect(&mut self) {
        for signal in self.delivery.pending() {
            match signal {
                SIGTSTP => self.requests.suspend = has_shell_to_resume(),
                SIGCONT => self.requests.resume = true,
                SIGWINCH => self.requests.resize = true,
                _ => _ = self.ending.get_or_insert(signal),
            }
        }
    }

    pub fn take_requests(&mut self) -> Requests {
        mem::take(&mut self.requests)
    }
}

/// Stops the process until it is continued.
pub fn suspend() -> io::Result<()> {
    emulate_default_handler(SIGTSTP)
}

/// Makes a write past `ulimit -f` fail like one to a full disk, rather than end the process.
pub fn survive_file_size_limit() {
    // Registering fails only for a signal that cannot be caught.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
}

/// Ends the process as `signal` would have, so that a shell knows it was interrupted.
pub fn die_of(signal: c_int) {
    let _ = emulate_default_handler(signal);
}

/// A shell with job control gives each job its own group. After `exec` the group is the session's.
fn has_shell_to_resume() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Whether the program was started to ignore `signal`. `sigaction` tells only through `unsafe`.
fn is_ignored(signal: c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // Where the system does not tell, `nohup` is known by the output that it redirects.
        None => signal == SIGHUP && !io::stdout().is_terminal(),
    }
}
