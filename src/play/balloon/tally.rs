//! How a bonus round stands against the best that its row allows.

use crate::prize::Points;

/// The percentage of the best from which a miss is a near one.
const NEAR_PERCENT: Points = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Playing,
    /// The player's try is over, and the points are what it came to.
    Judged,
    /// The player has had no try, and the points are the game's own.
    Told,
}

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub stage: Stage,
    pub points: Points,
    pub maximum: Points,
}

impl Tally {
    pub fn is_won(self) -> bool {
        self.stage == Stage::Judged && self.points == self.maximum
    }

    pub fn is_near_miss(self) -> bool {
        self.points < self.maximum && 100 * self.points >= NEAR_PERCENT * self.maximum
    }

    pub fn verdict(self) -> &'static str {
        match (self.is_won(), self.is_near_miss()) {
            (true, _) => "Perfect!",
            (false, true) => "So close!",
            (false, false) => "Good try!",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nine_tenths_of_the_best_is_a_near_miss() {
        let verdict =
            |points: Points| Tally { stage: Stage::Judged, points, maximum: 1000 }.verdict();
        assert_eq!(
            [1000, 999, 900, 899].map(verdict),
            ["Perfect!", "So close!", "So close!", "Good try!"]
        );
    }
}
