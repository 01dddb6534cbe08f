//! Reading a prize sheet, from the bytes of a CSV file or workbook to its rows of prizes.

mod archive;
pub mod cells;
mod counts;
mod error;
mod file;
mod grid;
mod headings;
mod lines;
mod merges;
mod ods;
mod rows;
mod table;
mod totals;
mod workbook;
mod xls;

pub use error::{Doubt, SheetError};
pub use file::{SheetFile, has_list_ending, is_sheet};
pub use lines::column_letters;
pub use rows::Sheet;
pub(super) use rows::SheetRow;
