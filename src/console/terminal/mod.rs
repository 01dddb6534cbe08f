//! Where input bytes come from.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::io::Read;
use std::time::Duration;

pub use system::*;

use super::settings::Size;
use super::stop::Stop;
use crate::console::decode;

/// What ended a wait for input.
#[cfg_attr(
    not(unix),
    expect(dead_code, reason = "only Unix can wait for more than bytes")
)]
pub enum Arrival<'buffer> {
    /// None at the end of the input.
    Bytes(&'buffer [u8]),
    /// The time ran out.
    Silence,
    /// The window changed its size.
    Resized(Size),
    /// The game is back after Ctrl-Z, and the shell has written over it.
    Resumed(Size),
}

pub trait Source {
    /// Waits for some input, for as long as `timeout` allows if this source can time out.
    fn receive<'buffer>(
        &mut self,
        buffer: &'buffer mut [u8],
        timeout: Option<Duration>,
    ) -> Result<Arrival<'buffer>, Stop>;

    /// Whether the bytes are single keys, which nothing else echoes or edits.
    fn is_keyboard(&self) -> bool {
        false
    }

    /// Throws away the keys that were typed but not yet received.
    fn discard_keys(&mut self) {}

    /// Whether this is a terminal that has been closed.
    fn has_hung_up(&self) -> bool {
        false
    }
}

/// Plain line input: a file, a pipe, or a terminal that does its own editing.
pub struct Stream<R>(pub R);

impl<R: Read> Source for Stream<R> {
    fn receive<'buffer>(
        &mut self,
        buffer: &'buffer mut [u8],
        _: Option<Duration>,
    ) -> Result<Arrival<'buffer>, Stop> {
        decode::read_some(&mut self.0, buffer)
            .map(Arrival::Bytes)
            .map_err(Stop::Read)
    }
}
