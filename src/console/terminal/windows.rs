//! The terminal on Windows.
//!
//! Records are read through `crossterm`'s own Windows layer. Its `event::read` takes the release of
//! half a surrogate pair for the other half, and a dead key for a letter.

use std::collections::VecDeque;
use std::ffi::c_int;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm_winapi::{Console, ConsoleMode, EventFlags, Handle, InputRecord, ScreenBuffer};
use signal_hook::consts::{SIGBREAK, SIGINT};

use super::windows_events::{KeyRecord, Press, Translator};
use super::{Abilities, Arrival, Modes, Terminal, variable};
use crate::console::keys::Position;
use crate::console::{Size, Stop, decode};

// Of `SetConsoleMode`. Every input mode that is not set is off: line editing, echo, Ctrl-C as a
// signal and, given the extended flags, the selecting of text that would freeze the game.
const ENABLE_WINDOW_INPUT: u32 = 0x08;
const ENABLE_MOUSE_INPUT: u32 = 0x10;
const ENABLE_EXTENDED_FLAGS: u32 = 0x80;
const ENABLE_PROCESSED_OUTPUT: u32 = 0x01;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x04;

/// The right and the left Alt key, in a key's record.
const ALT_PRESSED: u32 = 0x03;

/// No call without `unsafe` waits for a record with a time-out, so the console is asked this often.
const POLL_INTERVAL: Duration = Duration::from_millis(15);

/// The size of the console's window.
pub fn size() -> Size {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) if io::stdout().is_terminal() => Size {
            columns: columns.into(),
            rows: rows.into(),
        },
        _ => Size::STANDARD,
    }
}

pub fn abilities() -> Abilities {
    Abilities {
        escape_codes: variable("TERM").is_none_or(|term| term != "dumb")
            && Mode::escape_codes().is_ok(),
        // Text goes to a console as UTF-16, whatever its code page.
        unicode: true,
    }
}

/// Standard output, which understands escape codes for as long as this lives if it can.
pub fn output() -> impl Write {
    Output {
        _mode: Mode::escape_codes().ok(),
    }
}

struct Output {
    _mode: Option<Mode>,
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Whether the window closes with the program, as after a double click. Nothing has been written
/// to such a window at the start, where a shell would have left its prompt.
pub fn has_own_window() -> bool {
    let cursor = ScreenBuffer::current()
        .and_then(|buffer| buffer.info())
        .map(|info| info.cursor_pos());
    io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && cursor.is_ok_and(|cursor| (cursor.x, cursor.y) == (0, 0))
}

/// Only Unix has such a limit.
pub fn survive_file_size_limit() {}

/// Ends the process as Ctrl-C would have.
pub fn die_of(_signal: c_int) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;
    std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
}

/// Standard input, a key at a time if it is a console, and standard output.
pub fn open(modes: Modes) -> io::Result<Box<dyn Terminal>> {
    // Ctrl-Break is a signal in every mode, and so is Ctrl-C when the input is a pipe.
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGBREAK] {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    let source = if io::stdin().is_terminal() {
        let mouse = if modes.reports_mouse {
            ENABLE_MOUSE_INPUT
        } else {
            0
        };
        let handle = Handle::current_in_handle()?;
        Source::Keyboard(Keyboard {
            _mode: Mode::set(handle.clone(), |_| {
                ENABLE_EXTENDED_FLAGS | ENABLE_WINDOW_INPUT | mouse
            })?,
            console: Console::from(handle),
            translator: Translator::default(),
            presses: VecDeque::new(),
            size: size(),
        })
    } else {
        Source::Pipe(read_in_background()?)
    };
    Ok(Box::new(WindowsTerminal {
        source,
        is_locked: modes.is_locked,
        is_interrupted,
        output: output(),
    }))
}

/// A console's mode, changed for as long as this lives.
struct Mode {
    console: ConsoleMode,
    original: u32,
}

impl Mode {
    fn set(handle: Handle, change: impl FnOnce(u32) -> u32) -> io::Result<Self> {
        let console = ConsoleMode::from(handle);
        // Made first, because an old console may keep a part of a mode that it refuses.
        let mode = Self {
            original: console.mode()?,
            console,
        };
        mode.console.set_mode(change(mode.original))?;
        Ok(mode)
    }

    fn escape_codes() -> io::Result<Self> {
        Self::set(Handle::current_out_handle()?, |mode| {
            mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING
        })
    }
}

impl Drop for Mode {
    fn drop(&mut self) {
        // A console that has been closed has no mode left to restore.
        let _ = self.console.set_mode(self.original);
    }
}

struct Keyboard {
    console: Console,
    translator: Translator,
    presses: VecDeque<Press>,
    size: Size,
    _mode: Mode,
}

impl Keyboard {
    /// Takes in the records that are waiting, as far as the next press.
    fn read(&mut self) -> io::Result<Option<Press>> {
        while self.presses.is_empty() && self.console.number_of_console_input_events()? > 0 {
            match self.console.read_single_input_event()? {
                InputRecord::KeyEvent(record) => {
                    self.presses.extend(self.translator.key(KeyRecord {
                        is_down: record.key_down,
                        repeats: record.repeat_count,
                        virtual_key: record.virtual_key_code,
                        unit: record.u_char,
                        has_alt: record.control_key_state.has_state(ALT_PRESSED),
                    }));
                }
                InputRecord::MouseEvent(record) => {
                    // The record counts from the top of the scrollback.
                    let (window, at) = (
                        ScreenBuffer::current()?.info()?.terminal_window(),
                        record.mouse_position,
                    );
                    let position = (at.x - window.left)
                        .try_into()
                        .ok()
                        .zip((at.y - window.top).try_into().ok());
                    self.presses.extend(self.translator.mouse(
                        matches!(
                            record.event_flags,
                            EventFlags::PressOrRelease | EventFlags::DoubleClick
                        ),
                        record.button_state.left_button(),
                        position.map(|(column, row)| Position { column, row }),
                    ));
                }
                _ => {}
            }
        }
        Ok(self.presses.pop_front())
    }
}

/// A pipe has no time-out, so a thread does the waiting. An empty piece is the end.
fn read_in_background() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 4096];
        while sender
            .send(decode::read_some(&mut io::stdin(), &mut buffer).map(Vec::from))
            .is_ok()
        {}
    })?;
    Ok(receiver)
}

enum Source {
    Keyboard(Keyboard),
    Pipe(Receiver<io::Result<Vec<u8>>>),
}

struct WindowsTerminal<W> {
    source: Source,
    is_locked: bool,
    is_interrupted: Arc<AtomicBool>,
    output: W,
}

impl<W: Write> Terminal for WindowsTerminal<W> {
    fn receive<'buffer>(
        &mut self,
        buffer: &'buffer mut [u8],
        timeout: Option<Duration>,
    ) -> Result<Arrival<'buffer>, Stop> {
        let start = Instant::now();
        loop {
            if !self.is_locked && self.is_interrupted.load(Ordering::Relaxed) {
                return Err(Stop::Signal(SIGINT));
            }
            match &mut self.source {
                Source::Keyboard(keyboard) => match keyboard.read() {
                    Ok(Some(Press::Key(key))) => return Ok(Arrival::Key(key)),
                    Ok(Some(Press::CtrlC)) => self.is_interrupted.store(true, Ordering::Relaxed),
                    // The console reports a new size of its scrollback, but not always of its window.
                    Ok(None) if size() != keyboard.size => {
                        keyboard.size = size();
                        return Ok(Arrival::Resized(keyboard.size));
                    }
                    Ok(None) => thread::sleep(POLL_INTERVAL),
                    // The window has been closed.
                    Err(_) => return Ok(Arrival::Bytes(&[])),
                },
                Source::Pipe(pieces) => match pieces.recv_timeout(POLL_INTERVAL) {
                    Ok(piece) => {
                        let piece = piece.map_err(Stop::Read)?;
                        return decode::read_some(&mut &piece[..], buffer)
                            .map(Arrival::Bytes)
                            .map_err(Stop::Read);
                    }
                    Err(RecvTimeoutError::Disconnected) => return Ok(Arrival::Bytes(&[])),
                    Err(RecvTimeoutError::Timeout) => {}
                },
            }
            if timeout.is_some_and(|timeout| start.elapsed() >= timeout) {
                return Ok(Arrival::Silence);
            }
        }
    }

    fn send(&mut self, text: &str) -> Result<(), Stop> {
        super::write(&mut self.output, text)
    }

    fn is_keyboard(&self) -> bool {
        matches!(self.source, Source::Keyboard(_))
    }

    fn discard_keys(&mut self) {
        if let Source::Keyboard(keyboard) = &mut self.source {
            while let Ok(Some(_)) = keyboard.read() {}
        }
    }
}
