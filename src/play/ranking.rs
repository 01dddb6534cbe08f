//! Players in order of their best round. Each guest's round is a player of its own, but a list
//! shows only the best of them, so that a crowd cannot fill it.

use std::collections::HashSet;

use super::name::{Name, shown};
use super::round::{RoundResult, Score, Scoring};
use crate::text::unicode;

/// One row of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedPlayer {
    /// Ranks count from 1, and equal scores share one.
    pub rank: usize,
    /// The player's name, made safe for a terminal.
    pub name: String,
    pub score: Score,
}

impl RankedPlayer {
    /// The rank and the name, as in `2. Asha`.
    pub fn label(&self) -> String {
        format!("{}. {}", self.rank, unicode::fitted(&self.name, Name::MOST_CHARACTERS))
    }

    pub fn line(&self, scoring: Scoring) -> String {
        format!("{}: {}", self.label(), scoring.describe(self.score))
    }
}

/// Ranks each name by the last of its best rounds, as a fair does. Of equals, the earlier is first.
pub fn of(rounds: impl IntoIterator<Item = RoundResult>) -> Vec<RankedPlayer> {
    let (mut rounds, mut seen) = (Vec::from_iter(rounds), HashSet::new());
    rounds.sort_by_key(RoundResult::score);
    rounds.reverse();
    let repeats = rounds.extract_if(.., |round| !seen.insert(round.name.key()));
    let other_guests: Vec<Score> =
        repeats.filter(|round| round.name.key().is_guest()).map(|round| round.score()).collect();
    rounds.chunk_by_mut(|one, other| one.score() == other.score()).for_each(<[_]>::reverse);
    places(rounds.iter().map(|round| (round.name.to_string(), round.score())), &other_guests)
}

/// Gives ranks to names that are in order already. The `other_guests` count, but are not listed.
pub fn places(
    best: impl IntoIterator<Item = (String, Score)>,
    other_guests: &[Score],
) -> Vec<RankedPlayer> {
    let mut places: Vec<RankedPlayer> = Vec::new();
    for (name, score) in best {
        let ahead = places.partition_point(|above| above.score > score);
        let rank = 1 + ahead + other_guests.partition_point(|&guest| guest > score);
        places.push(RankedPlayer { rank, name: shown(&name), score });
    }
    places
}

/// Whether guests who are not listed have pushed anyone further down.
pub fn has_gaps(places: &[RankedPlayer]) -> bool {
    (1..).zip(places).any(|(row, place)| place.rank > row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::round::{GameKind, RoundKind};
    use crate::testing::soft_toys;

    #[test]
    fn points_then_prizes_decide_equals_share_a_rank_and_a_name_stands_once_and_every_guest_counts()
    {
        let rounds = [
            ("Guest", 3, 1),
            ("Guest", 4, 1),
            ("guest", 2, 1),
            ("Guest", 1, 1),
            ("asha", 2, 1),
            ("Early", 5, 1),
            ("Two prizes", 5, 2),
            ("ASHA", 6, 1),
            ("Asha", 1, 1),
            ("Last", 1, 1),
            ("Late", 5, 1),
        ];
        let places = of(rounds.map(|(name, points, prizes)| RoundResult {
            kind: RoundKind::Game(GameKind::Balloon),
            name: name.parse().unwrap(),
            points,
            won: soft_toys(&["Owl"].repeat(prizes)),
            finished: true,
        }));
        assert_eq!(
            places.iter().map(|place| place.line(Scoring::Points)).collect::<Vec<String>>(),
            [
                "1. ASHA: 6 points",
                "2. Two prizes: 5 points",
                "3. Early: 5 points",
                "3. Late: 5 points",
                "5. Guest: 4 points",
                "8. Last: 1 point"
            ]
        );
    }
}
