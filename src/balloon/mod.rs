//! Balloon Buster: shoot ten balloons and guess what they hide.

mod board;
mod board_file;
mod board_rows;
mod bonus_round;
mod catalogue;
mod coordinate;
pub(crate) mod prize_names;
mod round;
mod wish_list;

pub use board::BalloonBoard;
pub use board_file::BoardError;
pub(crate) use board_file::MOST_DIFFERENT;
pub use bonus_round::{BonusRound, NotInRow, Pick};
pub use catalogue::{CATALOGUE, Catalogue, CatalogueError};
pub(crate) use coordinate::SIDE;
pub use coordinate::{Coordinate, CoordinateError};
pub use prize_names::UnknownPrize;
pub use round::{Floor, Guess, IllegalMove, Round, Shot, Win};
pub(crate) use round::{Mark, SHOTS};
pub(crate) use wish_list::WISHES;
pub use wish_list::{NotWished, WishList, WishListError};
