//! The terminal on Windows.
//!
//! Records are read through `crossterm_winapi`. `crossterm`'s own events take the release of
//! half a surrogate pair for the other half, and a dead key for a letter.

use std::collections::VecDeque;
use std::ffi::c_int;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm_winapi::{
    Console, ConsoleMode, Coord, EventFlags, Handle, InputRecord, ScreenBuffer,
};
use ratatui_core::layout::Position;

use super::abilities::Abilities;
use super::interface::{CLOSE_WINDOW, OPEN_WINDOW, Received, Terminal};
use super::windows_events::{KeyRecord, Press, Translator};
use crate::console::settings::Size;
use crate::console::stop::Stop;
use crate::text::decode;

// `SetConsoleMode` turns off every input flag that is not set: line editing, echo, Ctrl-C as a
// signal and, given the extended flags, the selecting of text that would freeze the game.
const ENABLE_WINDOW_INPUT: u32 = 0x08;
const ENABLE_MOUSE_INPUT: u32 = 0x10;
const ENABLE_EXTENDED_FLAGS: u32 = 0x80;
const ENABLE_PROCESSED_OUTPUT: u32 = 0x01;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x04;

/// The bits of the right and the left Alt key in a key's record.
const ALT_PRESSED: u32 = 0x03;

const SIGINT: c_int = 2;

/// The size is checked this often, since the console does not always report a resized window.
const SIZE_INTERVAL: Duration = Duration::from_millis(250);

/// The time that the reading thread needs to pass on what the console already has.
const HAND_OVER: Duration = Duration::from_millis(5);

/// The reading thread outlives its terminal, and would take the keys from any other reader.
static READER: Mutex<Option<Receiver<Report>>> = Mutex::new(None);

/// The size of the console's window.
pub fn size() -> Size {
    let of_window = || {
        let window = ScreenBuffer::current().ok()?.info().ok()?.terminal_window();
        Some(Size {
            columns: (window.right - window.left + 1).try_into().ok()?,
            rows: (window.bottom - window.top + 1).try_into().ok()?,
        })
    };
    of_window().filter(|_| io::stdout().is_terminal()).unwrap_or(Size::STANDARD)
}

pub fn abilities() -> Abilities {
    // Text goes to a console as UTF-16, whatever its code page.
    Abilities::of(Mode::escape_codes().is_ok(), true)
}

/// Standard output, with escape codes turned on until it is dropped if the console has them.
pub fn output() -> impl Write {
    Output { _mode: Mode::escape_codes().ok() }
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
    io::stdin().is_terminal() && io::stderr().is_terminal() && is_blank()
}

/// Keeps a window of the program's own open until Enter, if there is anything to read in it.
pub fn hold_window() {
    if is_blank() {
        return;
    }
    let reports = READER.lock().ok().and_then(|mut reader| reader.take());
    // An Enter from before the message is no answer to it.
    while let Some(Ok(Report::Record(_))) =
        reports.as_ref().map(|reports| reports.recv_timeout(HAND_OVER))
    {}
    super::print_error("hit Enter to close this window");
    let Some(reports) = reports else {
        let _ = io::stdin().read_line(&mut String::new());
        return;
    };
    while let Ok(Report::Record(record)) = reports.recv() {
        if matches!(record, InputRecord::KeyEvent(key) if key.key_down && matches!(key.u_char, 0x0a | 0x0d))
        {
            break;
        }
    }
}

fn is_blank() -> bool {
    let info = ScreenBuffer::current().and_then(|buffer| buffer.info());
    info.is_ok_and(|info| (info.cursor_pos().x, info.cursor_pos().y) == (0, 0))
}

/// Does nothing, since only Unix can limit the size of a file.
pub fn survive_file_size_limit() {}

/// Ends the process as Ctrl-C would have.
pub fn die_of(_signal: c_int) {
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;
    std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
}

/// Opens standard input, a key at a time if it is a console, and standard output.
pub fn open(has_window: bool) -> io::Result<Box<dyn Terminal>> {
    let (sender, reports) = mpsc::sync_channel(16);
    // Ctrl-Break is a signal in every mode, and so is Ctrl-C when the input is a pipe.
    let interrupts = sender.clone();
    ctrlc::set_handler(move || _ = interrupts.send(Report::Interrupt)).map_err(io::Error::other)?;
    let mouse = if has_window { ENABLE_MOUSE_INPUT } else { 0 };
    // Some terminals for Unix shells pass for a console, but are pipes.
    let is_console =
        Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok();
    let key_mode = || {
        Mode::set(Handle::current_in_handle()?, |_| {
            ENABLE_EXTENDED_FLAGS | ENABLE_WINDOW_INPUT | mouse
        })
    };
    let mut terminal = WindowsTerminal {
        has_window,
        key_mode: is_console.then(key_mode).transpose()?,
        output: output(),
        is_locked: false,
        sender: Some(sender),
        reports,
        translator: Translator::default(),
        presses: VecDeque::new(),
        size: size(),
    };
    if has_window {
        // Output that fails here fails again with the first screen, and is reported there.
        let _ = terminal.send(OPEN_WINDOW);
    }
    Ok(Box::new(terminal))
}

/// Changes a console's mode until this guard is dropped.
struct Mode {
    console: ConsoleMode,
    original: u32,
}

impl Mode {
    fn set(handle: Handle, change: impl FnOnce(u32) -> u32) -> io::Result<Self> {
        let console = ConsoleMode::from(handle);
        // The guard is made first, since an old console may keep a part of a mode that it refuses.
        let mode = Self { original: console.mode()?, console };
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

enum Report {
    Record(InputRecord),
    /// Bytes from a pipe. An empty read means the end of the pipe or of the console.
    Bytes(io::Result<Vec<u8>>),
    Interrupt,
}

/// Neither a pipe nor a console can be read with a time-out, so a thread does the waiting.
fn read_in_background(is_keyboard: bool, sender: SyncSender<Report>) -> io::Result<()> {
    let console = is_keyboard.then(Handle::current_in_handle).transpose()?.map(Console::from);
    let mut buffer = [0; 4096];
    let mut read = move || match &console {
        Some(console) => {
            console.read_single_input_event().map_or(Report::Bytes(Ok(Vec::new())), Report::Record)
        }
        None => Report::Bytes(
            decode::read_some(&mut io::stdin(), &mut buffer)
                .map(|length| buffer[..length].to_vec()),
        ),
    };
    thread::Builder::new().spawn(move || while sender.send(read()).is_ok() {}).map(drop)
}

struct WindowsTerminal<W: Write> {
    has_window: bool,
    /// A pipe has no key mode.
    key_mode: Option<Mode>,
    output: W,
    is_locked: bool,
    /// The sender waits for the first read, so that no thread takes the Enter after an early error.
    sender: Option<SyncSender<Report>>,
    reports: Receiver<Report>,
    translator: Translator,
    presses: VecDeque<Press>,
    size: Size,
}

impl<W: Write> WindowsTerminal<W> {
    fn translate(&mut self, record: InputRecord) {
        match record {
            InputRecord::KeyEvent(record) => self.presses.extend(self.translator.key(KeyRecord {
                is_down: record.key_down,
                repeats: record.repeat_count,
                virtual_key: record.virtual_key_code,
                unit: record.u_char,
                has_alt: record.control_key_state.has_state(ALT_PRESSED),
            })),
            InputRecord::MouseEvent(record) => self.presses.extend(self.translator.mouse(
                matches!(record.event_flags, EventFlags::PressOrRelease | EventFlags::DoubleClick),
                record.button_state.left_button(),
                in_window(record.mouse_position),
            )),
            _ => {}
        }
    }
}

/// Converts a record's position, which counts from the top of the scrollback, to the window's.
fn in_window(at: Coord) -> Option<Position> {
    let window = ScreenBuffer::current().ok()?.info().ok()?.terminal_window();
    Some(Position {
        x: (at.x - window.left).try_into().ok()?,
        y: (at.y - window.top).try_into().ok()?,
    })
}

impl<W: Write> Terminal for WindowsTerminal<W> {
    fn receive(&mut self, buffer: &mut [u8], timeout: Option<Duration>) -> Result<Received, Stop> {
        if let Some(sender) = self.sender.take() {
            read_in_background(self.is_keyboard(), sender).map_err(Stop::Read)?;
        }
        let start = Instant::now();
        loop {
            match self.presses.pop_front() {
                Some(Press::Key(key)) => return Ok(Received::Key(key)),
                Some(Press::CtrlC) if self.is_locked => continue,
                Some(Press::CtrlC) => return Err(Stop::Signal(SIGINT)),
                None => {}
            }
            if std::mem::replace(&mut self.size, size()) != self.size {
                return Ok(Received::Resized(self.size));
            }
            let Some(left) = timeout.unwrap_or(Duration::MAX).checked_sub(start.elapsed()) else {
                return Ok(Received::Silence);
            };
            match self.reports.recv_timeout(left.min(SIZE_INTERVAL)) {
                Ok(Report::Record(record)) => self.translate(record),
                Ok(Report::Interrupt) => self.presses.push_back(Press::CtrlC),
                Ok(Report::Bytes(bytes)) => {
                    let copied = bytes.and_then(|bytes| decode::read_some(&mut &bytes[..], buffer));
                    return copied.map(Received::Bytes).map_err(Stop::Read);
                }
                Err(_) => {}
            }
        }
    }

    fn send(&mut self, text: &str) -> Result<(), Stop> {
        super::write(&mut self.output, text)
    }

    fn is_keyboard(&self) -> bool {
        self.key_mode.is_some()
    }

    fn close_window(&mut self) {
        if std::mem::take(&mut self.has_window) {
            let _ = self.send(CLOSE_WINDOW);
        }
    }

    fn lock(&mut self) -> io::Result<()> {
        self.is_locked = true;
        Ok(())
    }

    fn discard_keys(&mut self) {
        // Discarded records are still translated, or a button would be thought down for ever.
        while let Ok(Report::Record(record)) = self.reports.recv_timeout(HAND_OVER) {
            self.translate(record);
        }
        self.presses.clear();
    }
}

impl<W: Write> Drop for WindowsTerminal<W> {
    fn drop(&mut self) {
        self.close_window();
        if let (None, Ok(mut reader)) = (&self.sender, READER.lock()) {
            *reader = Some(std::mem::replace(&mut self.reports, mpsc::channel().1));
        }
    }
}
