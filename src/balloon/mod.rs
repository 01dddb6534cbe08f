//! Balloon Buster: shoot ten balloons and guess what they hide.

mod board;
mod board_file;
mod bonus_round;
pub(crate) mod catalogue;
mod coordinate;
mod plain_names;
pub(crate) mod play;
mod round;
pub(crate) mod row_reader;
mod turns;
mod wish_list;

pub use board::BalloonBoard;
pub use board_file::BoardError;
pub use catalogue::{CATALOGUE, UnknownPrize};
pub use coordinate::{Coordinate, CoordinateError};
pub use round::{Floor, Guess, IllegalMove, Round, Shot};
pub use wish_list::{NotWished, WishList, WishListError};
