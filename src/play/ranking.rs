//! The order of a ranking: by score, then by who came first, with each name's best round only.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;

use super::name::{NameKey, shown};
use super::round::{RoundResult, Score};
use crate::stall::scores::Amendments;

/// When a round ended and, for those of one second, its index among the rounds added.
type Arrival = (Timestamp, u64);

/// Less is better.
type Standing = (Reverse<Score>, Arrival);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1.
    pub number: usize,
    pub out_of: usize,
    pub best: Score,
}

#[derive(Debug, Default)]
pub struct Ranking {
    /// Names by score and then arrival. There are few different scores and arrivals go to the
    /// end, so adding a round and finding a rank both stay quick.
    classes: BTreeMap<Reverse<Score>, Vec<(Arrival, Box<str>)>>,
    best: HashMap<NameKey, Standing>,
    added: u64,
}

impl Ranking {
    pub fn add(&mut self, round: &RoundResult, moment: Timestamp) {
        self.added += 1;
        let standing @ (score, arrival) = (Reverse(round.score()), (moment, self.added));
        let key = NameKey::new(&round.name);
        if self.best.get(&key).is_some_and(|&best| best < standing) {
            return;
        }
        self.remove(&key);
        let class = self.classes.entry(score).or_default();
        class.insert(before(class, arrival), (arrival, shown(&round.name).into()));
        self.best.insert(key, standing);
    }

    /// Forgets all but the top `most`.
    pub fn truncate(&mut self, most: usize) {
        while self.best.len() > most
            && let Some((_, last)) = self
                .classes
                .values()
                .next_back()
                .and_then(|class| class.last())
            && self.remove(&NameKey::new(last))
        {}
    }

    fn remove(&mut self, key: &NameKey) -> bool {
        let removed = self.best.remove(key);
        if let Some((score, arrival)) = removed
            && let Some(class) = self.classes.get_mut(&score)
        {
            class.remove(before(class, arrival));
            if class.is_empty() {
                self.classes.remove(&score);
            }
        }
        removed.is_some()
    }

    /// Among the names that are not hidden.
    pub fn rank(&self, key: &NameKey, amendments: &Amendments) -> Option<Rank> {
        let standing @ (score, arrival) = self
            .best
            .get(key)
            .copied()
            .filter(|_| !amendments.is_hidden(key))?;
        let better: usize = self
            .classes
            .range(..score)
            .map(|(_, class)| class.len())
            .sum();
        let earlier = before(self.classes.get(&score)?, arrival);
        let hidden = || {
            amendments
                .hidden()
                .filter_map(|(key, _)| self.best.get(key))
        };
        Some(Rank {
            number: better + earlier + 1 - hidden().filter(|&&other| other < standing).count(),
            out_of: self.best.len() - hidden().count(),
            best: score.0,
        })
    }

    /// The names that are not hidden, best first.
    pub fn leaders(&self, amendments: &Amendments) -> impl Iterator<Item = (&str, Score)> {
        self.classes
            .iter()
            .flat_map(|(score, class)| class.iter().map(|(_, name)| (&**name, score.0)))
            .filter(|(name, _)| !amendments.is_hidden(&NameKey::new(name)))
    }
}

fn before(class: &[(Arrival, Box<str>)], arrival: Arrival) -> usize {
    class.partition_point(|&(other, _)| other < arrival)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::stall::scores::testing::result;
    use crate::testing::seeded;

    fn ranked(most: usize, rounds: &[(RoundResult, i64)]) -> Ranking {
        let mut ranking = Ranking::default();
        for (round, second) in rounds.iter().filter(|(round, _)| round.is_ranked()) {
            ranking.add(round, Timestamp::from_second(*second).unwrap());
            ranking.truncate(most);
        }
        ranking
    }

    fn hiding(name: &str) -> Amendments {
        let mut amendments = Amendments::default();
        amendments.add(&crate::stall::scores::Amendment::Hide(name.to_owned()));
        amendments
    }

    #[test]
    fn points_then_prizes_then_time_decide_and_a_name_stands_once() {
        let rounds = [
            (result("Late", 5, &["pen"]), 9),
            (result("asha", 2, &["pen"]), 1),
            (result("Early", 5, &["pen"]), 2),
            (result("Also early", 5, &["pen"]), 2),
            (result("Two prizes", 5, &["pen", "cat"]), 3),
            (result("ASHA", 6, &["pen"]), 4),
            (result("Asha", 1, &["pen"]), 5),
            (result("No points", 0, &["dog"]), 6),
            (result("Nothing", 0, &[]), 6),
            (result("RUDE", 99, &["dog"]), 7),
            (
                RoundResult {
                    finished: false,
                    ..result("Left", 99, &["dog"])
                },
                8,
            ),
        ];
        let ranking = ranked(usize::MAX, &rounds);
        let rude = hiding("rude");
        let names: Vec<&str> = ranking.leaders(&rude).map(|(name, _)| name).collect();
        assert_eq!(
            names,
            [
                "ASHA",
                "Two prizes",
                "Early",
                "Also early",
                "Late",
                "No points"
            ]
        );
        assert_eq!(
            ranking.rank(&NameKey::new("late"), &rude),
            Some(Rank {
                number: 5,
                out_of: 6,
                best: Score {
                    points: 5,
                    prizes: 1
                }
            })
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn ranks_and_a_short_list_agree_with_the_full_list(rounds in vec((0..12_u8, 0..5_i64, 0..4_i64), 0..60)) {
            let rounds: Vec<(RoundResult, i64)> =
                rounds.iter().map(|&(name, points, second)| (result(&format!("\x1b{name}"), points, &[]), second)).collect();
            let everyone = ranked(usize::MAX, &rounds);
            let (nobody, one) = (Amendments::default(), hiding("\x1b3"));
            prop_assert!(ranked(3, &rounds).leaders(&nobody).eq(everyone.leaders(&nobody).take(3)));
            for (rank, (name, _)) in (1..).zip(everyone.leaders(&one)) {
                prop_assert_eq!(everyone.rank(&NameKey::new(name), &one).map(|rank| rank.number), Some(rank));
            }
        }
    }
}
