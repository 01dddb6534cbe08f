//! Players in order of their best round.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Bound::{Excluded, Unbounded};

use jiff::Timestamp;

use super::name::{Name, NameKey, shown};
use super::round::{Score, Scoring};
use crate::text::unicode;

/// The higher score comes first, and of equals the later round.
type Standing = Reverse<(Score, Timestamp, usize)>;

/// One row of a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal scores share one.
    pub rank: usize,
    /// Safe to show.
    pub name: String,
    pub score: Score,
}

impl Place {
    pub fn line(&self, scoring: Scoring) -> String {
        let name = unicode::fitted(&self.name, Name::MOST_CHARACTERS);
        format!("{}. {name}: {}", self.rank, scoring.describe(self.score))
    }
}

#[derive(Debug, Default)]
pub struct Ranking {
    /// Each name as its best round spelled it.
    order: BTreeMap<Standing, Box<str>>,
    best: HashMap<NameKey, Standing>,
    /// How many names have each score as their best. There are far fewer scores than names.
    holders: BTreeMap<Score, usize>,
    added: usize,
}

impl Ranking {
    pub fn add(&mut self, name: &str, score: Score) {
        self.add_at(name, score, Timestamp::UNIX_EPOCH);
    }

    /// For rounds that may not come in the order in which they `ended`.
    pub fn add_at(&mut self, name: &str, score: Score, ended: Timestamp) {
        self.added += 1;
        let standing = Reverse((score, ended, self.added));
        let best = self.best.entry(NameKey::new(name)).or_insert(standing);
        if standing <= *best {
            if self.order.remove(best).is_some() {
                self.holders.entry(score_of(*best)).and_modify(|holders| *holders -= 1);
            }
            *self.holders.entry(score).or_default() += 1;
            self.order.insert(standing, name.into());
            *best = standing;
        }
    }

    /// Best first, without the names that are hidden.
    pub fn places(&self, is_hidden: impl Fn(&str) -> bool) -> impl Iterator<Item = Place> {
        let listed = self.order.iter().filter(move |(_, name)| !is_hidden(name));
        let mut above: Option<(usize, Score)> = None;
        (1..).zip(listed).map(move |(position, (&Reverse((score, ..)), name))| {
            above.take_if(|&mut (_, higher)| higher != score);
            let (rank, _) = *above.get_or_insert((position, score));
            Place { rank, name: shown(name), score }
        })
    }

    /// The place of a name that is not among the `hidden`, and how many are listed.
    pub fn place_of(&self, name: &str, hidden: &[&NameKey]) -> Option<(Place, usize)> {
        let best = |key: &NameKey| self.best.get(key).copied().map(score_of);
        let key = NameKey::new(name);
        let score = best(&key).filter(|_| !hidden.contains(&&key))?;
        let hidden: Vec<Score> = hidden.iter().filter_map(|key| best(key)).collect();
        let higher = self.holders.range((Excluded(score), Unbounded));
        let above = higher.map(|(_, holders)| holders).sum::<usize>()
            - hidden.iter().filter(|&&other| other > score).count();
        Some((Place { rank: above + 1, name: shown(name), score }, self.best.len() - hidden.len()))
    }
}

fn score_of(Reverse((score, ..)): Standing) -> Score {
    score
}

/// The same places, with the earlier of equal rounds first.
pub fn earliest_first(places: &mut [Place]) {
    for equals in places.chunk_by_mut(|one, other| one.rank == other.rank) {
        equals.reverse();
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn points_then_prizes_decide_equals_share_a_rank_and_a_name_stands_once() {
        let mut ranking = Ranking::default();
        for (name, points, prizes) in [
            ("asha", 2, 1),
            ("Early", 5, 1),
            ("Two prizes", 5, 2),
            ("ASHA", 6, 1),
            ("Asha", 1, 1),
            ("Last", 1, 1),
            ("RUDE", 99, 1),
            ("Late", 5, 1),
        ] {
            ranking.add(name, Score { points, prizes });
        }
        let rude = NameKey::new("rude");
        let places = ranking.places(|name| NameKey::new(name) == rude);
        let lines: Vec<String> = places.map(|place| place.line(Scoring::Points)).collect();
        assert_eq!(
            lines,
            [
                "1. ASHA: 6 points",
                "2. Two prizes: 5 points",
                "3. Late: 5 points",
                "3. Early: 5 points",
                "5. Last: 1 point"
            ]
        );
        assert_eq!(ranking.place_of("Rude", &[&rude]), None);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_names_place_agrees_with_the_full_list(rounds in vec((0..12_u8, 0..5_i64), 0..60)) {
            let mut ranking = Ranking::default();
            for (name, points) in rounds {
                ranking.add(&format!("\x1b{name}"), Score { points, prizes: 0 });
            }
            let hidden = NameKey::new("\x1b3");
            let places: Vec<Place> = ranking.places(|name| NameKey::new(name) == hidden).collect();
            for place in &places {
                let found = ranking.place_of(&place.name, &[&hidden]);
                prop_assert_eq!(found, Some((place.clone(), places.len())));
            }
        }
    }
}
