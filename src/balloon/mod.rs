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
pub use bonus_round::{BonusRound, NotInRow, Pick};
pub use catalogue::{CATALOGUE, Catalogue, CatalogueError};
pub use coordinate::{Coordinate, CoordinateError};
pub use prize_names::UnknownPrize;
pub use round::{Floor, Guess, IllegalMove, Round, Shot, Win};
pub use wish_list::{NotWished, WishList, WishListError};
pub(crate) use {
    board_file::MOST_DIFFERENT, round::Burst, round::Mark, round::SHOTS, wish_list::WISHES,
};
