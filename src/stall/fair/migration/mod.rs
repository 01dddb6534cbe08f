//! Reading a fair of version 1, and making it one of version 2.

use super::{Fair, FairResult};
use crate::stall::disk;

impl Fair {
    /// Lets the queries of version 2 read a fair of version 1, and returns whether this is one.
    pub(super) fn read_as_latest(&self) -> FairResult<bool> {
        let is_old = self.one::<(u32,)>("PRAGMA user_version", ())? == (1,);
        if is_old {
            self.0.execute_batch(include_str!("read_1.sql"))?;
        }
        Ok(is_old)
    }

    /// Migrates an older fair within the caller's transaction, and returns whether it did so.
    pub(super) fn migrate(&self) -> FairResult<bool> {
        if !self.read_as_latest()? {
            return Ok(false);
        }
        let (sheet,): (String,) = self.one("SELECT rows FROM last_sheet", ())?;
        self.0
            .execute_batch(concat!(include_str!("1_to_2.sql"), include_str!("../triggers.sql")))?;
        self.run(
            "UPDATE fair SET sheet_checksum = ?",
            [disk::checksum(sheet.as_bytes()).cast_signed()],
        )?;
        self.run("DELETE FROM best WHERE day <> (SELECT substr(time, 1, 10) FROM round WHERE id = round)", ())?;
        Ok(true)
    }
}
