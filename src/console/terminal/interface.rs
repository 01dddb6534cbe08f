//! What the console asks of a terminal on any system.

use std::time::{Duration, Instant};
use std::{io, thread};

use crate::console::input::keys::Key;
use crate::console::settings::Size;
use crate::console::stop::Stop;

/// The codes that switch to the alternate screen, which has no scrollback, and back with the cursor
/// in view. GNU screen and the Linux console may lack that screen, so the picture is erased first.
pub(super) const OPEN_WINDOW: &str = "\x1b[?1049h";
pub(super) const CLOSE_WINDOW: &str = "\x1b[0m\x1b[H\x1b[J\x1b[?1049l\x1b[?25h";

/// What ended a wait for input.
pub enum Received {
    /// How many bytes were read into the buffer. There are none at the end of the input.
    Bytes(usize),
    #[cfg_attr(unix, expect(dead_code, reason = "on Unix keys come as bytes"))]
    Key(Key),
    /// The time ran out.
    Silence,
    Resized(Size),
    /// The game is back after Ctrl-Z, and the shell has written over it.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows suspends nothing"))]
    Resumed(Size),
}

/// Standard input and output. A terminal restores whatever it changed when it is dropped.
pub trait Terminal {
    /// Waits for some input, for no longer than `timeout` if this terminal can time out.
    fn receive(&mut self, buffer: &mut [u8], timeout: Option<Duration>) -> Result<Received, Stop>;

    fn send(&mut self, text: &str) -> Result<(), Stop>;

    /// The clock that time-outs are measured on.
    fn now(&self) -> Instant {
        Instant::now()
    }

    /// Reads nothing for `time`, and then fails if a signal has asked the program to end.
    fn sleep(&mut self, time: Duration) -> Result<(), Stop> {
        thread::sleep(time);
        Ok(())
    }

    /// Whether the input is single keys, which nothing else echoes or edits.
    fn is_keyboard(&self) -> bool {
        false
    }

    /// Throws away the keys that were typed but not yet received.
    fn discard_keys(&mut self) {}

    /// Returns to the ordinary screen, and stops reporting the mouse.
    fn close_window(&mut self) {}

    /// Keeps any key from interrupting or suspending the program.
    fn lock(&mut self) -> io::Result<()> {
        Ok(())
    }
}
