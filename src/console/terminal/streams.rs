//! Plain streams, which need no settings changed and are alike on every system.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::time::Duration;

use super::interface::{Received, Terminal};
use crate::console::stop::Stop;
use crate::text::decode;

/// Plain lines in and out: files, pipes, or a terminal that does its own editing.
pub struct Streams<R, W>(pub R, pub W);

impl<R: Read, W: Write> Terminal for Streams<R, W> {
    fn receive(&mut self, buffer: &mut [u8], _: Option<Duration>) -> Result<Received, Stop> {
        decode::read_some(&mut self.0, buffer).map(Received::Bytes).map_err(Stop::Read)
    }

    fn send(&mut self, text: &str) -> Result<(), Stop> {
        write(&mut self.1, text)
    }
}

pub fn write(output: &mut impl Write, text: &str) -> Result<(), Stop> {
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(Stop::writing)
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn print_error(message: impl Display) {
    let _ = io::stderr().write_all(format!("carnival: {message}\n").as_bytes());
}
