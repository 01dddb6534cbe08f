//! What stands in for `unix.rs` elsewhere: plain line input.

use std::ffi::c_int;
use std::io;

use super::{Source, Stream};
use crate::console::Size;

pub fn size() -> Size {
    Size::STANDARD
}

#[expect(clippy::unnecessary_wraps, reason = "the Unix twin can fail")]
pub fn keyboard() -> io::Result<Box<dyn Source>> {
    Ok(Box::new(Stream(io::stdin())))
}

pub fn locked_down() -> io::Result<Box<dyn Source>> {
    Err(io::Error::other("it can only be locked down on Unix"))
}

/// Only Unix has such a limit.
pub fn survive_file_size_limit() {}

pub fn die_of(_signal: c_int) {}
