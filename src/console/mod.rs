//! The one console of every game: what it says, shows and asks, in any of three displays.

mod ansi;
mod ask;
mod editor;
mod help;
mod idle;
mod input;
mod input_row;
mod keys;
mod marker;
mod message;
mod output;
mod prompt;
mod scroll;
pub mod secret;
mod settings;
mod stop;
mod strip;
pub mod terminal;
#[cfg(test)]
pub mod testing;
mod wait;
mod window;

pub use ask::Refusal;
pub use idle::Silence;
pub use message::Tone;
pub use output::Console;
pub use prompt::{Blank, Prompt, enter};
pub use secret::Mask;
pub use settings::{DisplayMode, OutputSettings, Size};
pub use stop::Stop;
