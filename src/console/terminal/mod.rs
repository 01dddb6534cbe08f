//! The one interface to all that differs by system.
//!
//! Each system's module has the same few functions: `open`, `output`, `size`, `abilities`,
//! `survive_file_size_limit`, `die_of`, `has_own_window` and `hold_window`.

mod abilities;
pub mod ansi;
mod interface;
#[cfg(unix)]
mod signals;
mod streams;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_events;

pub use abilities::{Abilities, variable};
pub use interface::{Received, Terminal};
pub use streams::{Streams, print_error, write};
#[cfg(windows)]
pub use windows::*;
#[cfg(unix)]
pub use {
    signals::{die_of, survive_file_size_limit},
    unix::*,
};
