//! The fair's rounds and their tickets.

use jiff::{Timestamp, ZonedDateTime};
use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde_json::Value;

use super::{Fair, FairResult, RandomId};
use crate::play::name::{NameKey, shown_prize};
use crate::play::round::{RoundKind, RoundResult, Score};
use crate::prize::Points;
use crate::stall::day::Period;

/// The number on a ticket. Each fair counts its tickets from 1.
pub type TicketNumber = u64;

/// A round's result, and what went home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// The local time of the round's last move, with its offset.
    pub time: String,
    pub moment: Timestamp,
    pub kind: RoundKind,
    /// The player's name, which may be any text, since an old score file could be edited.
    pub name: String,
    pub points: Points,
    pub won: Vec<String>,
    pub finished: bool,
    /// Whether the round was played outside a kiosk, and so took nothing from the box.
    pub is_plain: bool,
    /// The prizes that went home.
    pub prizes: Vec<String>,
    pub ticket: Option<TicketNumber>,
    pub state: TicketState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicketState {
    /// The visitor has not seen their ticket.
    LeftEarly,
    Issued,
    Void,
}

impl TicketState {
    pub fn words(self) -> &'static str {
        ["left early", "issued", "void"][self as usize]
    }
}

impl Round {
    /// Makes the record of a `result` at the present time, with no ticket yet.
    pub fn now(result: &RoundResult) -> Self {
        let now = ZonedDateTime::now();
        Self {
            time: now.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string(),
            moment: now.timestamp(),
            kind: result.kind,
            name: result.name.to_string(),
            points: result.points,
            won: result.won.iter().map(ToString::to_string).collect(),
            finished: result.finished,
            is_plain: false,
            prizes: Vec::new(),
            ticket: None,
            state: TicketState::LeftEarly,
        }
    }

    pub fn score(&self) -> Score {
        Score { points: self.points, prizes: self.won.len() }
    }

    pub fn is_ranked(&self) -> bool {
        self.finished && self.score().counts()
    }

    /// A ticket is listed by its number and any unusual state, as in `12 (void)`.
    pub fn ticket_label(&self) -> Option<String> {
        Some(match self.state {
            TicketState::Issued => self.ticket?.to_string(),
            state => format!("{} ({})", self.ticket?, state.words()),
        })
    }

    /// The prizes that went out and have not been put back.
    pub fn given(&self) -> &[String] {
        if self.state == TicketState::Void { &[] } else { &self.prizes }
    }

    /// The names of the prizes that went out, made safe for a terminal.
    pub fn shown_prizes(&self) -> Vec<String> {
        self.prizes.iter().map(|prize| shown_prize(prize)).collect()
    }
}

/// One prize on a ticket.
pub struct Piece {
    pub prize: String,
    /// Whether the owner has counted the prize since this piece was put on its ticket.
    pub is_counted: bool,
}

/// What a round keeps when it is stored again. The default is for one that is stored only once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    token: Option<i64>,
    id: Option<i64>,
    pub ticket: Option<TicketNumber>,
}

const ROUNDS: &str = "
    SELECT time, moment, game, name, points, won, finished, plain, ticket, void, seen,
        (SELECT json_group_array(name ORDER BY place) FROM piece WHERE round = round.id)
    FROM round";

impl Fair {
    /// Takes out what is stored of a round, so that the stock is as if it had not been played.
    pub fn withdraw(&self, RandomId(token): RandomId) -> FairResult<Slot> {
        let mut rows =
            self.all("DELETE FROM round WHERE token = ? RETURNING id, ticket", [token])?;
        let (id, ticket) = rows.pop().unwrap_or_default();
        Ok(Slot { token: Some(token), id, ticket })
    }

    /// The stored record of a round in progress, including the owner's changes to its ticket.
    pub fn under_way(&self, RandomId(token): RandomId) -> FairResult<Option<Round>> {
        Ok(self.all(&format!("{ROUNDS} WHERE token = ?"), [token])?.pop())
    }

    pub fn add_round(&self, round: &Round, Slot { token, id, .. }: Slot) -> FairResult<()> {
        let Round { time, moment, kind, name, points, won, .. } = round;
        let (player, list) = (NameKey::new(name), Value::from(won.as_slice()).to_string());
        self.run(
            "INSERT INTO round (id, token, time, moment, game, name, player, points, won, wins, finished, plain, ticket, void, seen)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                id, token, time, moment.as_second(), kind.word(), name, player.as_str(), points, list, won.len(),
                round.finished, round.is_plain, round.ticket, round.state == TicketState::Void, round.state != TicketState::LeftEarly,
            ),
        )?;
        let id = self.0.last_insert_rowid();
        (0..).zip(&round.prizes).try_for_each(|(place, prize)| self.add_piece(id, place, prize))
    }

    fn add_piece(&self, round: i64, place: usize, prize: &str) -> FairResult<()> {
        self.run(
            "INSERT INTO piece SELECT ?, ?, id, ?, counts FROM prize WHERE id = ?",
            (round, place, prize, self.prize_id(prize)?),
        )
    }

    pub fn last_ticket(&self) -> FairResult<TicketNumber> {
        self.one("SELECT last_ticket FROM fair", ()).map(|(last,)| last)
    }

    /// Sees to it that no ticket number up to `last` is given.
    pub fn skip_tickets(&self, last: TicketNumber) -> FairResult<()> {
        self.run("UPDATE fair SET last_ticket = max(last_ticket, ?)", [last])
    }

    /// Frees a ticket number for a later round. Old score files could give one twice.
    pub fn supersede(&self, number: TicketNumber) -> FairResult<()> {
        self.run("UPDATE round SET superseded = 1 WHERE ticket = ? AND NOT superseded", [number])
    }

    pub fn void(&self, number: TicketNumber) -> FairResult<()> {
        self.run("UPDATE round SET void = 1 WHERE ticket = ? AND NOT superseded", [number])
    }

    /// Makes a void ticket an issued one, and takes its pieces off the latest count.
    pub fn restore(&self, number: TicketNumber) -> FairResult<()> {
        self.run(
            "UPDATE piece SET counts = (SELECT counts FROM prize WHERE id = prize)
             WHERE round = (SELECT id FROM round WHERE ticket = ? AND NOT superseded)",
            [number],
        )?;
        self.run(
            "UPDATE round SET void = 0, seen = 1 WHERE ticket = ? AND NOT superseded",
            [number],
        )
    }

    /// Puts a piece of `prize` in this `place` of a ticket.
    pub fn swap(&self, number: TicketNumber, place: usize, prize: &str) -> FairResult<()> {
        let (round,): (i64,) =
            self.one("SELECT id FROM round WHERE ticket = ? AND NOT superseded", [number])?;
        self.run("DELETE FROM piece WHERE round = ? AND place = ?", (round, place))?;
        self.add_piece(round, place, prize)
    }

    /// The pieces of a ticket, in their places.
    pub fn pieces(&self, number: TicketNumber) -> FairResult<Vec<Piece>> {
        let rows = self.all(
            "SELECT piece.name, piece.counts < prize.counts AND brought NOT NULL
             FROM round JOIN piece ON round = round.id JOIN prize ON prize = prize.id
             WHERE ticket = ? AND NOT superseded ORDER BY piece.place",
            [number],
        )?;
        Ok(rows.into_iter().map(|(prize, is_counted)| Piece { prize, is_counted }).collect())
    }

    pub fn ticket(&self, number: TicketNumber) -> FairResult<Option<Round>> {
        let sql = format!("{ROUNDS} WHERE ticket = ? AND NOT superseded");
        Ok(self.all(&sql, [number.cast_signed()])?.pop())
    }

    /// The tickets that nobody saw, and that are not void yet.
    pub fn unseen(&self) -> FairResult<Vec<TicketNumber>> {
        let sql = "SELECT ticket FROM round WHERE ticket NOT NULL AND NOT (superseded OR seen OR void) ORDER BY 1";
        Ok(self.all(sql, ())?.into_iter().map(|(number,)| number).collect())
    }

    /// Returns at `most` so many of the period's tickets that are wanted, the highest number first.
    pub fn latest_tickets(
        &self,
        period: Period,
        most: usize,
        mut is_wanted: impl FnMut(&Round) -> bool,
    ) -> FairResult<Vec<Round>> {
        let mut query = self.0.prepare_cached(&format!(
            "{ROUNDS} WHERE ticket NOT NULL AND NOT superseded AND moment BETWEEN ? AND ?
             ORDER BY ticket DESC"
        ))?;
        let rounds = query.query_map(period.span(), |row| row.try_into())?;
        let wanted = rounds.filter(|round| round.as_ref().map_or(true, &mut is_wanted));
        Ok(wanted.take(most).collect::<Result<_, _>>()?)
    }

    /// Visits the period's rounds, the oldest first, and holds only one at a time.
    pub fn each_round(&self, period: Period, mut visit: impl FnMut(Round)) -> FairResult<()> {
        let sql = format!("{ROUNDS} WHERE moment BETWEEN ? AND ? ORDER BY id");
        for round in self.0.prepare_cached(&sql)?.query_map(period.span(), |row| row.try_into())? {
            visit(round?);
        }
        Ok(())
    }

    /// How many rounds there are, and when the first and the last were played.
    pub fn extent(&self) -> FairResult<(u64, Option<[Timestamp; 2]>)> {
        let (rounds, first, last) =
            self.one("SELECT count(*), min(moment), max(moment) FROM round", ())?;
        Ok((rounds, Option::zip(first, last).map(|(Moment(first), Moment(last))| [first, last])))
    }
}

impl TryFrom<&Row<'_>> for Round {
    type Error = rusqlite::Error;

    fn try_from(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            time: row.get(0)?,
            moment: row.get::<_, Moment>(1)?.0,
            kind: row.get(2)?,
            name: row.get(3)?,
            points: row.get(4)?,
            won: row.get::<_, JsonNames>(5)?.0,
            finished: row.get(6)?,
            is_plain: row.get(7)?,
            ticket: row.get(8)?,
            state: match (row.get(9)?, row.get(10)?) {
                (true, _) => TicketState::Void,
                (false, true) => TicketState::Issued,
                (false, false) => TicketState::LeftEarly,
            },
            prizes: row.get::<_, JsonNames>(11)?.0,
        })
    }
}

struct Moment(Timestamp);

impl FromSql for Moment {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Timestamp::from_second(value.as_i64()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A JSON array of names.
struct JsonNames(Vec<String>);

impl FromSql for JsonNames {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

impl FromSql for RoundKind {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::from_word(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stall::testing::result;

    #[test]
    fn the_schema_refuses_a_number_that_is_given_already() {
        let fair = Fair::in_memory().unwrap();
        let round = Round { ticket: Some(7), ..Round::now(&result("Asha", 1, &["Owl"])) };
        fair.add_round(&round, Slot::default()).unwrap();
        let refusal = fair.add_round(&round, Slot::default()).unwrap_err();
        assert!(
            refusal.to_string().starts_with("UNIQUE constraint failed: round.ticket"),
            "{refusal}"
        );
        assert_eq!(fair.last_ticket().unwrap(), 7);
    }
}
