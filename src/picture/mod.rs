//! What scenes are drawn with. Nothing here reads, writes, looks at the clock or knows a game.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "pixels are counted in small numbers, and placed by fractions"
)]

mod art;
mod canvas;
mod cells;
mod decor;
mod frame;
pub mod layout;
pub mod motion;
pub mod palette;
mod spot;
mod square;
pub mod stage;
#[cfg(test)]
mod testing;
mod widgets;

pub use art::{Picture, Prop, SMALLEST_PRIZE};
pub use canvas::PixelRect;
pub use frame::{Frame, Scene};
pub use layout::Share::{Fill, Length};
pub use ratatui_core::layout::{Margin, Rect};
pub use spot::{Action, Pointer, Spot};
pub use square::Square;
pub use widgets::{Button, Card, LargeNames, labels};
