//! The order of a ranking: by merit, then by who came first, with each name's best round only.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use crate::scores::{Name, NameKey, RoundResult, Score};
use crate::text;

/// When a round ended and, for those of one second, its place among the rounds added.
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

/// A name from the file as rankings show it, and so as `--hide` has to match it.
pub fn shown(name: &str) -> String {
    text::clipped(&text::printable(name), Name::MOST_CHARACTERS).into_owned()
}

pub fn key(name: &str) -> NameKey {
    NameKey::new(&shown(name))
}

#[derive(Debug)]
pub struct Ranking {
    /// Names by merit and then arrival. There are few different merits and arrivals go to the
    /// end, so adding a round and finding a rank both stay quick.
    classes: BTreeMap<Reverse<Score>, Vec<(Arrival, Box<str>)>>,
    best: HashMap<NameKey, Standing>,
    most: usize,
    added: u64,
}

impl Ranking {
    /// A ranking that keeps only its top `most`. Removing a name from it leaves a gap, which the
    /// names that it has dropped cannot fill.
    pub fn of_top(most: usize) -> Self {
        Self {
            classes: BTreeMap::new(),
            best: HashMap::new(),
            most,
            added: 0,
        }
    }

    pub fn of_everyone() -> Self {
        Self::of_top(usize::MAX)
    }

    /// Counts a round, unless it is not ranked or its name is `hidden`.
    pub fn add(&mut self, result: &RoundResult, moment: Timestamp, hidden: &HashSet<NameKey>) {
        self.added += 1;
        let standing @ (score, arrival) = (Reverse(result.score()), (moment, self.added));
        let is_full = self.best.len() >= self.most;
        if !result.is_ranked() || (is_full && self.last().is_some_and(|(last, _)| last < standing))
        {
            return;
        }
        let name = shown(&result.name);
        let key = NameKey::new(&name);
        if hidden.contains(&key) || self.best.get(&key).is_some_and(|&best| best < standing) {
            return;
        }
        self.remove(&key);
        let class = self.classes.entry(score).or_default();
        class.insert(before(class, arrival), (arrival, name.into()));
        self.best.insert(key, standing);
        if let Some((_, last)) = self.last().filter(|_| self.best.len() > self.most) {
            self.remove(&NameKey::new(last));
        }
    }

    pub fn remove(&mut self, key: &NameKey) {
        if let Some((score, arrival)) = self.best.remove(key)
            && let Some(class) = self.classes.get_mut(&score)
        {
            class.remove(before(class, arrival));
            if class.is_empty() {
                self.classes.remove(&score);
            }
        }
    }

    pub fn rank(&self, key: &NameKey) -> Option<Rank> {
        let &(score, arrival) = self.best.get(key)?;
        let better: usize = self
            .classes
            .range(..score)
            .map(|(_, class)| class.len())
            .sum();
        let earlier = before(self.classes.get(&score)?, arrival);
        Some(Rank {
            number: better + earlier + 1,
            out_of: self.best.len(),
            best: score.0,
        })
    }

    /// Best first.
    pub fn leaders(&self) -> impl Iterator<Item = (&str, Score)> {
        self.classes
            .iter()
            .flat_map(|(score, class)| class.iter().map(|(_, name)| (&**name, score.0)))
    }

    fn last(&self) -> Option<(Standing, &str)> {
        let (&score, class) = self.classes.last_key_value()?;
        class
            .last()
            .map(|(arrival, name)| ((score, *arrival), &**name))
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
    use crate::scores::testing::result;
    use crate::testing::seeded;

    fn ranked(mut ranking: Ranking, rounds: &[(RoundResult, i64)]) -> Ranking {
        for (result, second) in rounds {
            ranking.add(
                result,
                Timestamp::from_second(*second).unwrap(),
                &HashSet::from([key("rude")]),
            );
        }
        ranking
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
        let ranking = ranked(Ranking::of_everyone(), &rounds);
        let names: Vec<&str> = ranking.leaders().map(|(name, _)| name).collect();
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
            ranking.rank(&key("late")),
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
            let everyone = ranked(Ranking::of_everyone(), &rounds);
            prop_assert!(ranked(Ranking::of_top(3), &rounds).leaders().eq(everyone.leaders().take(3)));
            for (rank, (name, _)) in (1..).zip(everyone.leaders()) {
                prop_assert_eq!(everyone.rank(&key(name)).map(|rank| rank.number), Some(rank));
            }
        }
    }
}
