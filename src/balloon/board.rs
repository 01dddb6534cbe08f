//! The hundred balloons and what they hide.

use super::coordinate::{BALLOONS, Coordinate};
use crate::prize::Prize;

pub const HIDDEN_PRIZES: usize = 50;

/// What each balloon hides, row by row.
pub type Layout<'prize> = [Option<&'prize dyn Prize>; BALLOONS];

/// Ten rows of ten balloons, half of which hide a prize. Playing never changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BalloonBoard {
    balloons: [Option<Box<dyn Prize>>; BALLOONS],
}

impl BalloonBoard {
    /// What the balloon hides, if anything.
    pub fn prize_at(&self, coordinate: Coordinate) -> Option<&dyn Prize> {
        self.balloons[coordinate.index()].as_deref()
    }

    pub(super) fn from_layout(layout: &Layout) -> Self {
        Self { balloons: layout.map(|hidden| hidden.map(dyn_clone::clone_box)) }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::testing::seeded;

    fn count(board: &BalloonBoard, wanted: impl Fn(&dyn Prize) -> bool) -> usize {
        board.balloons.iter().flatten().filter(|prize| wanted(prize.as_ref())).count()
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_dealt_board_keeps_its_promises(seed: u64) {
            let board = BalloonBoard::from_seed(seed);
            prop_assert_eq!(count(&board, |_| true), 50);
            for prize in CATALOGUE {
                let same_prize = count(&board, |hidden| hidden == prize);
                let same_category = count(&board, |hidden| hidden.category() == prize.category());
                prop_assert!(matches!(same_prize, 5 | 6), "{same_prize} of {prize}");
                prop_assert!(matches!(same_category, 16 | 17), "{same_category} like {prize}");
            }
        }
    }

    #[test]
    fn no_balloon_and_no_prize_is_favoured() {
        let boards: Vec<BalloonBoard> = (0..3_600).map(BalloonBoard::from_seed).collect();
        for coordinate in Coordinate::all() {
            let hits = boards.iter().filter(|board| board.prize_at(coordinate).is_some()).count();
            assert!(hits.abs_diff(1_800) < 130, "{hits} prizes at {coordinate}");
        }
        for prize in CATALOGUE {
            let extras =
                boards.iter().filter(|board| count(board, |hidden| hidden == prize) == 6).count();
            assert!(extras.abs_diff(2_000) < 130, "a sixth {prize} {extras} times");
        }
    }
}
