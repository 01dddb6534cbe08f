//! The fair's prizes, their stock, the sheet that they came from, and the owner's settings.

use std::num::NonZeroU32;
use std::path::Path;

use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde_json::Value;

use super::{Counts, Fair, FairResult, Pointed, Source};
use crate::play::round::{GameKind, RoundKind};
use crate::stall::disk;
use crate::stall::stock::{
    Count, Fields, Item, PrizeId, Purpose, Setting, Settings, Stock, details, name,
};

impl Fair {
    pub fn stock(&self) -> FairResult<Stock> {
        let (is_chosen, sheet_checksum, visitors) =
            self.one("SELECT chosen, sheet_checksum, visitors FROM fair", ())?;
        let items = self.all(
            "SELECT id, name, kind, grams, game, brought, given, corrections, counts, place, own, sheet_name, on_sheet, issued
             FROM prize ORDER BY place NULLS LAST, key",
            (),
        )?;
        let settings = self.settings()?.unwrap_or_default();
        Ok(Stock { is_chosen, items, sheet_checksum, settings, visitors })
    }

    /// A fair has no settings until something has been set.
    pub fn settings(&self) -> FairResult<Option<Settings>> {
        let rows = self.all("SELECT take, visitors, easy, games FROM settings", ())?;
        let settings = |(take, visitors, easy, games): (_, Option<u32>, _, Option<_>)| Settings {
            take,
            visitors: visitors.and_then(NonZeroU32::new),
            is_pacing_decided: visitors.is_some(),
            easy,
            games: games.and_then(RoundKind::game),
        };
        Ok(rows.into_iter().map(settings).next())
    }

    pub fn set(&self, setting: Setting) -> FairResult<()> {
        self.save_settings(self.settings()?.unwrap_or_default().with(setting))
    }

    pub fn save_settings(&self, settings: Settings) -> FairResult<()> {
        let Settings { take, visitors, is_pacing_decided, easy, games } = settings;
        let visitors = is_pacing_decided.then(|| visitors.map_or(0, NonZeroU32::get));
        let values = (take, visitors, easy, games.map(GameKind::word));
        self.run("REPLACE INTO settings VALUES (1, ?, ?, ?, ?)", values)
    }

    pub fn save_prizes(&self, stock: &Stock) -> FairResult<()> {
        self.run(
            "UPDATE fair SET (chosen, sheet_checksum) = (?, ?)",
            (stock.is_chosen, stock.sheet_checksum),
        )?;
        let kept: Value = stock.items.iter().filter_map(|item| item.id).collect();
        self.run(
            "DELETE FROM prize WHERE id NOT IN (SELECT value FROM json_each(?))",
            [kept.to_string()],
        )?;
        for item @ Item { prize, count, .. } in &stock.items {
            let id = item.id.map_or_else(|| self.prize_id(prize.name()), Ok)?;
            self.run(
                "UPDATE prize SET (key, name, kind, grams, game, brought, corrections, counts, place, own, sheet_name, on_sheet)
                     = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
                (
                    &item.key.0, prize.name(), prize.category(), prize.grams(), item.purpose.word(), count.brought, count.corrections,
                    count.counts, item.place, item.own.0, &item.sheet_name, item.is_on_sheet, id,
                ),
            )?;
        }
        Ok(())
    }

    /// Stores an old score file's recount: the whole `stock`, and the `sheet`'s figure at the time.
    pub fn recount(&self, prize: &str, stock: u64, sheet: Option<u32>) -> FairResult<()> {
        self.run(
            "UPDATE prize SET (brought, corrections, counts) = (?1, ?2 - ?1, 1) WHERE id = ?3",
            (sheet.map_or(stock, u64::from), stock, self.prize_id(prize)?),
        )
    }

    /// Finds a prize's id. A prize that the fair does not know is added, off the list.
    pub(super) fn prize_id(&self, name: &str) -> FairResult<PrizeId> {
        let key = name::key(name).0;
        if let Some((id,)) = self.all("SELECT id FROM prize WHERE key = ?", [&key])?.pop() {
            return Ok(id);
        }
        self.run("INSERT INTO prize (key, name) VALUES (?, ?)", [&key, name])?;
        Ok(self.0.last_insert_rowid())
    }

    /// The sheet that was imported last, seen from this fair's `file`.
    pub fn source(&self, file: &Path) -> FairResult<Option<Source>> {
        let (path, worksheet, name, stock, has_header, headings): (Option<String>, _, Option<usize>, _, _, _) =
            self.one(
                "SELECT sheet, worksheet, name_column, stock_column, has_header IS 1, headings FROM fair",
                (),
            )?;
        let pointed =
            name.map(|name| Pointed { name, counts: Some(Counts::at(stock, name)), has_header });
        Ok(path.map(|path| Source {
            path: file.with_file_name(path),
            worksheet,
            pointed,
            headings,
        }))
    }

    /// Notes the sheet, so that one beside the fair's `file` is still found if their folder moves.
    pub fn set_source(
        &self,
        Source { path, worksheet, pointed, headings }: &Source,
        file: &Path,
    ) -> FairResult<()> {
        let (path, file) = (disk::full_path(path), disk::full_path(file));
        let path = file.parent().and_then(|folder| path.strip_prefix(folder).ok()).unwrap_or(&path);
        let (name, stock) =
            (pointed.map(|it| it.name), pointed.and_then(|it| it.counts?.column(it.name)));
        self.run(
            "UPDATE fair SET (sheet, worksheet, name_column, stock_column, has_header, headings) = (?1, ?2, ?3, ?4, ?5, ?6)
             WHERE (sheet, worksheet, name_column, stock_column, has_header, headings) IS NOT (?1, ?2, ?3, ?4, ?5, ?6)",
            (path.to_string_lossy(), worksheet, name, stock, pointed.map(|it| it.has_header), headings),
        )
    }
}

impl TryFrom<&Row<'_>> for Item {
    type Error = rusqlite::Error;

    fn try_from(row: &Row) -> rusqlite::Result<Self> {
        let (name, kind): (String, String) = (row.get(1)?, row.get(2)?);
        let (brought, given) = (row.get(5)?, row.get(6)?);
        Ok(Self {
            id: row.get(0)?,
            key: name::key(&name),
            prize: details::prize(name, &kind, row.get(3)?),
            purpose: row.get(4)?,
            count: Count { brought, given, corrections: row.get(7)?, counts: row.get(8)? },
            place: row.get(9)?,
            own: Fields(row.get(10)?),
            sheet_name: row.get(11)?,
            is_on_sheet: row.get(12)?,
            was_issued: row.get(13)?,
        })
    }
}

impl FromSql for Purpose {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::read(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
