//! A terminal with a clock of its own, which moves only when the test waits.
//!
//! The program runs on another thread, but never at the same time as the test.

use std::collections::VecDeque;
use std::io::Read;
use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::common::emulator::Link;
use crate::console::terminal::{Received, Terminal};
use crate::console::{Console, DisplayMode, OutputSettings, Stop};

/// The time that passes in one step. A program cannot tell this from a slow machine.
const TICK: Duration = Duration::from_millis(100);

enum Step {
    Keys(Vec<u8>),
    Tick,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Keyboard,
    Pipe,
}

/// The program's end of a simulation.
struct SimulatedTerminal {
    input: Input,
    now: Instant,
    keys: VecDeque<u8>,
    steps: Receiver<Step>,
    /// Each piece of output, and `None` whenever the program waits for a step.
    output: Sender<Option<String>>,
}

impl SimulatedTerminal {
    fn take_step(&mut self) -> Result<(), Stop> {
        self.output.send(None).or(Err(Stop::ReaderGone))?;
        match self.steps.recv().or(Err(Stop::ReaderGone))? {
            Step::Keys(keys) => self.keys.extend(keys),
            Step::Tick => self.now += TICK,
        }
        Ok(())
    }
}

impl Terminal for SimulatedTerminal {
    fn receive(&mut self, buffer: &mut [u8], timeout: Option<Duration>) -> Result<Received, Stop> {
        let start = self.now;
        while self.keys.is_empty() {
            if timeout.is_some_and(|timeout| self.now - start >= timeout) {
                // Even a wait of no time takes a little, or a loop of them would never end.
                self.now += Duration::from_millis(1);
                return Ok(Received::Silence);
            }
            self.take_step()?;
        }
        self.keys.make_contiguous();
        self.keys.read(buffer).map(Received::Bytes).map_err(Stop::Read)
    }

    fn send(&mut self, text: &str) -> Result<(), Stop> {
        self.output.send(Some(text.replace('\n', "\r\n"))).or(Err(Stop::ReaderGone))
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn sleep(&mut self, time: Duration) -> Result<(), Stop> {
        let end = self.now + time;
        while self.now < end {
            self.take_step()?;
        }
        Ok(())
    }

    fn is_keyboard(&self) -> bool {
        self.input == Input::Keyboard
    }

    fn discard_keys(&mut self) {
        self.keys.clear();
    }

    fn close_window(&mut self) {
        let _ = self.send("\x1b[?1049l");
    }
}

/// The test's end of a simulation.
pub struct Simulation {
    input: Input,
    now: Instant,
    /// The steps end when the simulation is dropped, and that stops the program.
    steps: Option<Sender<Step>>,
    output: Receiver<Option<String>>,
    unread: String,
    pub has_ended: bool,
    pub program: Option<JoinHandle<Result<(), String>>>,
}

impl Simulation {
    pub fn start(
        input: Input,
        settings: OutputSettings,
        program: impl FnOnce(Console<'static>) -> Result<(), String> + Send + 'static,
    ) -> Self {
        let ((to_program, steps), (to_test, output)) = (mpsc::channel(), mpsc::channel());
        let (now, keys) = (Instant::now(), VecDeque::new());
        let terminal = SimulatedTerminal { input, now, keys, steps, output: to_test };
        let program = thread::spawn(move || program(Console::new(Box::new(terminal), settings)));
        let has_window = settings.display == DisplayMode::Picture;
        let mut simulation = Self {
            input,
            now,
            steps: Some(to_program),
            output,
            // A real terminal has its alternate screen and its mouse switched on like this.
            unread: if has_window { "\x1b[?1049h\x1b[?1000h" } else { "" }.to_owned(),
            has_ended: false,
            program: Some(program),
        };
        simulation.let_program_run();
        simulation
    }

    fn step(&mut self, step: Step) {
        if let Step::Tick = step {
            self.now += TICK;
        }
        let _ = self.steps.as_ref().unwrap().send(step);
        self.let_program_run();
    }

    fn let_program_run(&mut self) {
        loop {
            match self.output.recv() {
                Ok(Some(text)) => self.unread += &text,
                Ok(None) => return,
                Err(_) => return self.has_ended = true,
            }
        }
    }
}

impl Link for Simulation {
    fn send(&mut self, keys: &[u8]) {
        let in_pipe =
            |&key: &u8| if key == b'\r' && self.input == Input::Pipe { b'\n' } else { key };
        self.step(Step::Keys(keys.iter().map(in_pipe).collect()));
    }

    fn receive(&mut self) -> Vec<u8> {
        if self.unread.is_empty() {
            self.step(Step::Tick);
        }
        mem::take(&mut self.unread).into()
    }

    fn now(&self) -> Instant {
        self.now
    }

    fn sleep(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.step(Step::Tick);
        }
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        self.steps = None;
        let ended = self.program.take().map(JoinHandle::join);
        assert!(thread::panicking() || !matches!(ended, Some(Err(_))), "the program panicked");
    }
}
