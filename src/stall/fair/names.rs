//! The visitors' names: how they rank, and which of them the owner has hidden.

use std::collections::BTreeMap;

use super::{Fair, FairResult, Round};
use crate::play::name::{GUEST, NameKey, shown};
use crate::play::ranking::{self, RankedPlayer};
use crate::play::round::{RoundKind, Score};
use crate::stall::day::{self, Period};

/// The owner's word on a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Hidden,
    /// The name is shown, even if the filter takes it for a rude one.
    Shown,
}

/// The owner's last word on each name, with the name as it is shown.
pub type Names = BTreeMap<NameKey, (String, Visibility)>;

/// The order of every list of players. Of equals, the earlier comes first.
const RANKING: &str = "ORDER BY points DESC, wins DESC, moment, id";

impl Fair {
    pub fn names(&self) -> FairResult<Names> {
        let entry = |(name, is_hidden): (String, bool)| {
            let visibility = if is_hidden { Visibility::Hidden } else { Visibility::Shown };
            (NameKey::new(&name), (shown(&name), visibility))
        };
        Ok(self.all("SELECT name, hidden FROM name", ())?.into_iter().map(entry).collect())
    }

    pub fn set_visibility(&self, name: &str, visibility: Visibility) -> FairResult<()> {
        let (player, is_hidden) = (NameKey::new(name), visibility == Visibility::Hidden);
        self.run("REPLACE INTO name VALUES (?, ?, ?)", (player.as_str(), name, is_hidden))
    }

    pub fn rounds_of(&self, name: &str) -> FairResult<u64> {
        let sql = "SELECT count(*) FROM round WHERE player = ?";
        self.one(sql, [NameKey::new(name).as_str()]).map(|(rounds,)| rounds)
    }

    /// Today's best players by the same table as `place_today`, without hidden names.
    pub fn leaders_today(&self, kind: RoundKind, most: u16) -> FairResult<Vec<RankedPlayer>> {
        let sql = format!(
            "SELECT (SELECT name FROM round WHERE id = round), points, wins, round AS id FROM best
             WHERE day = ? AND game = ? AND player NOT IN (SELECT player FROM name WHERE hidden)
             {RANKING} LIMIT ?"
        );
        let rows = self.all(&sql, (day::today().to_string(), kind.word(), most))?;
        let guests = self.other_guests(kind, Period::today())?;
        Ok(ranking::places(rows.into_iter().map(scored), &guests))
    }

    /// Today's rank of a round's player, and the number of players. A hidden name has none.
    pub fn place_today(&self, round: &Round) -> FairResult<Option<(RankedPlayer, usize)>> {
        let (day, kind, player) = (day::today().to_string(), round.kind, NameKey::new(&round.name));
        let mut best = self.all(
            "SELECT points, wins FROM best WHERE day = ? AND game = ? AND player = ?
                 AND player NOT IN (SELECT player FROM name WHERE hidden)",
            (&day, kind.word(), player.as_str()),
        )?;
        let Some((points, prizes)) = best.pop() else { return Ok(None) };
        let score = if player.is_guest() { round.score() } else { Score { points, prizes } };
        let (ahead, listed): (usize, usize) = self.one(
            "SELECT sum(players * ((points, wins) > (?3, ?4))), sum(players) FROM (
                 SELECT points, wins, players FROM score WHERE day = ?1 AND game = ?2 UNION ALL
                 SELECT points, wins, -1 FROM best WHERE day = ?1 AND game = ?2
                     AND player IN (SELECT player FROM name WHERE hidden)
             )",
            (&day, kind.word(), score.points, score.prizes),
        )?;
        let guests = self.other_guests(kind, Period::today())?;
        let rank = 1 + ahead + guests.partition_point(|&guest| guest > score);
        Ok(Some((RankedPlayer { rank, name: shown(&round.name), score }, listed + guests.len())))
    }

    /// A period's best players whose names pass `is_listed`.
    pub fn leaders(
        &self,
        kind: RoundKind,
        period: Period,
        most: usize,
        is_listed: impl Fn(&str) -> bool,
    ) -> FairResult<Vec<RankedPlayer>> {
        let [first, last] = period.span();
        let mut query = self.0.prepare_cached(&format!(
            "SELECT name, points, wins, id FROM round AS this
             WHERE ranked AND game = ?1 AND moment BETWEEN ?2 AND ?3 AND NOT EXISTS (
                 SELECT 1 FROM main.round INDEXED BY round_by_player
                 WHERE ranked AND game = ?1 AND moment BETWEEN ?2 AND ?3 AND player = this.player
                 AND (points, wins, moment, id) > (this.points, this.wins, this.moment, this.id)
             ) {RANKING}"
        ))?;
        let rows = query.query_map((kind.word(), first, last), |row| row.try_into().map(scored))?;
        let listed = rows.filter(|row| row.as_ref().map_or(true, |(name, _)| is_listed(name)));
        let listed = listed.take(most).collect::<Result<Vec<_>, _>>()?;
        Ok(ranking::places(listed, &self.other_guests(kind, period)?))
    }

    /// The scores of `Guest`, the highest first, without the best one, which a ranking lists.
    fn other_guests(&self, kind: RoundKind, period: Period) -> FairResult<Vec<Score>> {
        let [first, last] = period.span();
        let rows = self.all(
            "SELECT points, wins FROM round
             WHERE player = ? AND game = ? AND ranked AND moment BETWEEN ? AND ?
                 AND player NOT IN (SELECT player FROM name WHERE hidden)
             ORDER BY points DESC, wins DESC",
            (NameKey::new(GUEST).as_str(), kind.word(), first, last),
        )?;
        Ok(rows.into_iter().skip(1).map(|(points, prizes)| Score { points, prizes }).collect())
    }
}

fn scored((name, points, prizes, _id): (String, i64, usize, i64)) -> (String, Score) {
    (name, Score { points, prizes })
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::play::round::{GameKind, RoundResult};
    use crate::stall::fair::RandomId;
    use crate::stall::testing::result;
    use crate::testing::seeded;

    #[test]
    fn a_pick_after_midnight_gives_the_day_before_its_earlier_best_back() {
        let (fair, token) = (Fair::in_memory().unwrap(), RandomId::draw());
        let store = |name: &str, points: i64, time: &str, token: RandomId| {
            let (time, moment) = (time.to_owned(), time.parse().unwrap());
            let round = Round { time, moment, ..Round::now(&result(name, points, &[])) };
            fair.add_round(&round, fair.withdraw(token).unwrap()).unwrap();
        };
        store("Asha", 2, "2026-07-04T20:00:00+00:00", RandomId::draw());
        store("Asha", 3, "2026-07-04T21:00:00+00:00", RandomId::draw());
        store("Asha", 5, "2026-07-04T23:59:58+00:00", token);
        store("Asha", 5, "2026-07-05T00:00:03+00:00", token);
        let expected = [("2026-07-04".to_owned(), 3), ("2026-07-05".to_owned(), 5)];
        for sql in ["SELECT day, points FROM best", "SELECT day, points FROM score WHERE players"] {
            assert_eq!(fair.all::<(String, i64)>(sql, ()).unwrap(), expected);
        }
    }

    #[test]
    fn the_greeting_lists_whom_a_rank_counts_after_a_change_of_time_zone() {
        let (fair, round) = (Fair::in_memory().unwrap(), Round::now(&result("Ben", 1, &[])));
        let elsewhere = Round::now(&result("Asha", 2, &[]));
        let elsewhere = Round { time: "2026-07-04T20:00:00-12:00".to_owned(), ..elsewhere };
        for round in [&elsewhere, &round] {
            fair.add_round(round, fair.withdraw(RandomId::draw()).unwrap()).unwrap();
        }
        let (place, players) = fair.place_today(&round).unwrap().unwrap();
        assert_eq!((fair.leaders_today(round.kind, 5).unwrap(), players), (vec![place], 1));
    }

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn every_ranking_agrees_with_a_sorted_list(rounds in vec((0..12_u8, 1..5_i64, 0..2_usize), 0..40)) {
            let name = |number: u8| if number < 8 { format!("V{number}") } else { GUEST.to_owned() };
            let results: Vec<RoundResult> = rounds.iter().map(|&(number, points, wins)| result(&name(number), points, &["Owl"].repeat(wins))).collect();
            let fair = Fair::in_memory()?;
            for result in &results {
                // A pick stores a finished round again.
                for token in [RandomId::draw(); 2] {
                    fair.add_round(&Round::now(result), fair.withdraw(token)?)?;
                }
            }
            fair.set_visibility("v3", Visibility::Hidden)?;

            let places = ranking::of(results.iter().filter(|it| it.name.as_str() != "V3").cloned());
            prop_assert_eq!(&fair.leaders_today(RoundKind::Game(GameKind::Hop), 12)?, &places);
            prop_assert_eq!(fair.leaders(RoundKind::Game(GameKind::Hop), Period::today(), 12, |name| name != "V3")?, places);

            // A guest ranks as a player would who had a name of their own.
            let own_name = |index: usize| Some(results[index].name.to_string()).filter(|it| it != GUEST).unwrap_or(index.to_string());
            let named = results.iter().enumerate().map(|(index, it)| RoundResult { name: own_name(index).parse().unwrap(), ..it.clone() });
            let everyone = ranking::of(named.filter(|it| it.name.as_str() != "V3"));
            for (index, result) in results.iter().enumerate() {
                let expected = everyone.iter().find(|place| place.name == own_name(index));
                let expected = expected.map(|it| (RankedPlayer { name: result.name.to_string(), ..it.clone() }, everyone.len()));
                prop_assert_eq!(fair.place_today(&Round::now(result))?, expected);
            }
        }
    }
}
