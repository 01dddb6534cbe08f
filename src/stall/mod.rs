//! A stall's prizes: the owner's sheet, what is left in stock, and what a visitor takes home.

mod cells;
mod error;
mod sheet;
mod sheet_file;
mod stock;
mod table;

pub use error::SheetError;
pub use sheet::Sheet;
pub use sheet_file::{SheetFile, is_sheet};
pub use stock::{Stock, TakeHome};
