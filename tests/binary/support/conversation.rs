//! Playing through pipes a line at a time, as another program would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use super::{Run, TIMEOUT, spawn};

pub struct Conversation {
    pub child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    pub fn start(command: &mut Command) -> Self {
        let mut child = spawn(command);
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        use rustix::process::{Pid, kill_process};

        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// `None` once the output has ended.
    pub fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(TIMEOUT);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the program has gone quiet");
        line.ok()
    }

    /// The output up to and with the next line that has `wanted` in it.
    #[track_caller]
    pub fn until(&mut self, wanted: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(wanted) {
            let Some(line) = self.line() else { panic!("no {wanted:?} in:\n{heard}") };
            heard.extend([&line, "\n"]);
        }
        heard
    }

    /// Ends the input. The run's output is whatever had not been heard yet.
    pub fn end(self) -> Run {
        let run = Run::awaited(self.child);
        Run { out: self.lines.iter().map(|line| line + "\n").collect(), ..run }
    }
}
