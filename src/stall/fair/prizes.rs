//! The fair's prizes, their stock and the owner's settings.

use rusqlite::Row;
use rusqlite::types::Type;

use super::{Fair, FairResult};
use crate::balloon::prize_names::PrizeKey;
use crate::play::round::GameKind;
use crate::stall::settings::{Setting, Settings};
use crate::stall::sheet::{SheetRow, cells};
use crate::stall::stock::{Item, PrizeId, Recount, Stock};

impl Fair {
    pub fn stock(&self) -> FairResult<Stock> {
        let (sheet, visitors) = self.one("SELECT sheet, visitors FROM fair", ())?;
        let items = self.all("SELECT * FROM prize ORDER BY place NULLS LAST, key", ())?;
        Ok(Stock { sheet, items, settings: self.settings()?, visitors })
    }

    pub fn settings(&self) -> FairResult<Settings> {
        let rows = self.all("SELECT take, visitors, easy, games FROM settings", ())?;
        let settings = |(take, visitors, easy, games)| Settings { take, visitors, easy, games };
        Ok(rows.into_iter().map(settings).next().unwrap_or_default())
    }

    pub fn set(&self, setting: Setting) -> FairResult<()> {
        let Settings { take, visitors, easy, games } = self.settings()?.with(setting);
        let values = (take, visitors, easy, games.map(GameKind::word));
        self.run("REPLACE INTO settings VALUES (1, ?, ?, ?, ?)", values)
    }

    /// Stores an imported list. A prize that leaves it is remembered only if it has a count to keep.
    pub fn save_prizes(&self, stock: &Stock) -> FairResult<()> {
        self.run("UPDATE fair SET sheet = ?", [&stock.sheet])?;
        self.run("UPDATE prize SET place = NULL", ())?;
        for Item { id, row, place, recount, .. } in &stock.items {
            let SheetRow { prize, key, stock, purpose } = row;
            let id = id.map_or_else(|| self.prize_id(prize.name()), Ok)?;
            let (kind, game) = (prize.category(), purpose.word());
            self.run(
                "UPDATE prize SET (key, name, place, kind, grams, game, brought) = (?, ?, ?, ?, ?, ?, ?)
                 WHERE id = ?",
                (&key.0, prize.name(), place, kind, prize.grams(), game, stock, id),
            )?;
            recount.map_or(Ok(()), |recount| self.recount(prize.name(), recount))?;
        }
        self.run("DELETE FROM prize WHERE place IS NULL AND issued = 0 AND counted IS NULL", ())
    }

    pub fn recount(&self, prize: &str, recount: Recount) -> FairResult<()> {
        self.run(
            "UPDATE prize SET (counted, brought_then, raised) = (?, ?, ?) WHERE id = ?",
            (recount.stock, recount.sheet, recount.raised, self.prize_id(prize)?),
        )
    }

    /// A prize that the fair does not know is added, off the list.
    pub(super) fn prize_id(&self, name: &str) -> FairResult<PrizeId> {
        let key = cells::key(name).0;
        if let Some((id,)) = self.all("SELECT id FROM prize WHERE key = ?", [&key])?.pop() {
            return Ok(id);
        }
        self.run("INSERT INTO prize (key, name) VALUES (?, ?)", [&key, name])?;
        Ok(self.0.last_insert_rowid())
    }
}

impl TryFrom<&Row<'_>> for Item {
    type Error = rusqlite::Error;

    fn try_from(row: &Row) -> rusqlite::Result<Self> {
        let (kind, game): (String, String) = (row.get("kind")?, row.get("game")?);
        let unknown_game =
            |cause| Self::Error::FromSqlConversionFailure(0, Type::Text, Box::new(cause));
        let (sheet, raised) = (row.get("brought_then")?, row.get("raised")?);
        Ok(Self {
            id: row.get("id")?,
            row: SheetRow {
                prize: cells::prize(row.get("name")?, cells::kind(&kind), row.get("grams")?),
                key: PrizeKey(row.get("key")?),
                stock: row.get("brought")?,
                purpose: cells::purpose(&game).map_err(unknown_game)?,
            },
            place: row.get("place")?,
            recount: row.get::<_, Option<u64>>("counted")?.map(|stock| Recount {
                stock,
                sheet,
                raised,
            }),
            given: row.get("given")?,
            was_issued: row.get("issued")?,
        })
    }
}
