//! The fair's database file: finding, opening, migrating and querying it. All SQL is here, and
//! `schema.sql` describes the file.

mod copies;
mod error;
mod file;
pub mod location;
mod migration;
mod names;
mod old_scores;
mod open;
mod prizes;
mod rounds;
mod sheet_source;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};
use std::thread;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rusqlite::{Connection, OpenFlags, Params, Row, Transaction, TransactionBehavior};

use crate::stall::disk;
pub use error::{FairError, FairProblem, FairResult};
pub use file::FairFile;
pub use location::{Location, NoDataFolder};
pub use names::{Names, Visibility};
pub use open::{open_to_read, open_to_write};
pub use rounds::{Piece, Round, Slot, TicketNumber, TicketState};
pub use sheet_source::{Counts, Pointed, Source};

/// The bytes that every database of this kind starts with.
pub const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";

/// How long to wait for a lock. One is held for milliseconds, so by then its holder must be stuck.
const LOCK_MILLISECONDS: i32 = 3_000;

/// Stands for one run of the program or for one round, even in another copy of the fair.
#[derive(Clone, Copy, Debug)]
pub struct RandomId(i64);

impl RandomId {
    pub fn draw() -> Self {
        Self(rand::make_rng::<Xoshiro256PlusPlus>().random())
    }
}

pub struct Fair(Connection);

impl Fair {
    /// An empty fair, which lasts until it is dropped.
    pub fn in_memory() -> FairResult<Self> {
        let fair = Self::of(Connection::open_in_memory()?)?;
        fair.0.execute_batch(concat!(include_str!("schema.sql"), include_str!("triggers.sql")))?;
        Ok(fair)
    }

    /// Opens a fair's file, and creates nothing. A file that is write-protected can still be read.
    pub fn open(path: &Path) -> FairResult<Self> {
        check_header(path)?;
        // SQLite would take a relative path that starts with `file:` for a URI.
        let path = path::absolute(path)?;
        Self::of(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?)
    }

    /// Opens a fair and refuses damage anywhere in it, since a query sees only what is in its way.
    pub fn open_checked(path: &Path) -> FairResult<Self> {
        let had_journal = disk::is_listed(&disk::with_ending(path, "-journal"));
        let fair = Self::open(path)?;
        // A journal that was left by an earlier file of this name spoils the indexes as well.
        fair.verify(if had_journal { "integrity_check" } else { "quick_check" })?;
        Ok(fair)
    }

    fn of(mut connection: Connection) -> FairResult<Self> {
        // SQLite's own waits grow longer, so busy kiosks could keep one of them out.
        connection.busy_handler(Some(|tries: i32| {
            thread::sleep(Duration::from_millis(1));
            tries < LOCK_MILLISECONDS
        }))?;
        connection.set_prepared_statement_cache_capacity(32);
        // Only `EXTRA` keeps the last commit through a power cut, on macOS only with `fullfsync`.
        connection.execute_batch(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -512",
        )?;
        Ok(Self(connection))
    }

    /// Does `work` in one transaction, so that it sees one state of the fair.
    pub fn at_once<T>(&self, work: impl FnOnce(&Self) -> FairResult<T>) -> FairResult<T> {
        let transaction = self.begin(TransactionBehavior::Deferred)?;
        self.read_as_latest()?;
        let done = work(self)?;
        transaction.commit()?;
        Ok(done)
    }

    fn begin(&self, behavior: TransactionBehavior) -> FairResult<Transaction<'_>> {
        Ok(Transaction::new_unchecked(&self.0, behavior)?)
    }

    fn verify(&self, check: &str) -> FairResult<()> {
        let (verdict,): (String,) = self.one(&format!("PRAGMA {check}(1)"), ())?;
        if verdict == "ok" { Ok(()) } else { Err(FairProblem::Damaged) }
    }

    pub fn old_file_bytes(&self) -> FairResult<u64> {
        self.one("SELECT old_file_bytes FROM fair", ()).map(|(bytes,)| bytes)
    }

    pub fn set_old_file_bytes(&self, bytes: usize) -> FairResult<()> {
        self.run("UPDATE fair SET old_file_bytes = ?", [bytes])
    }

    pub fn has_exported(&self, checksum: u64) -> FairResult<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM export WHERE checksum = ?)";
        self.one(sql, [checksum.cast_signed()]).map(|(has,)| has)
    }

    pub fn note_export(&self, checksum: u64) -> FairResult<()> {
        self.run("INSERT OR IGNORE INTO export VALUES (?)", [checksum.cast_signed()])
    }

    fn run(&self, sql: &str, params: impl Params) -> FairResult<()> {
        self.0.prepare_cached(sql)?.execute(params)?;
        Ok(())
    }

    fn all<T: FromRow>(&self, sql: &str, params: impl Params) -> FairResult<Vec<T>> {
        let mut query = self.0.prepare_cached(sql)?;
        Ok(query.query_map(params, |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    fn one<T: FromRow>(&self, sql: &str, params: impl Params) -> FairResult<T> {
        self.all(sql, params)?.pop().ok_or(FairProblem::Damaged)
    }
}

/// A tuple of a row's columns, or a type that knows its own.
trait FromRow: for<'row> TryFrom<&'row Row<'row>, Error = rusqlite::Error> {}

impl<T: for<'row> TryFrom<&'row Row<'row>, Error = rusqlite::Error>> FromRow for T {}

/// Reads the header by hand, since opening another program's database may write to it.
fn check_header(path: &Path) -> FairResult<()> {
    // The kind of file is checked first, because opening a pipe would wait for its other end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file").into());
    }
    let mut header = Vec::new();
    File::open(path)?.take(72).read_to_end(&mut header)?;
    match header.get(60..) {
        Some([0, 0, 0, 1 | 2, .., b'C', b'R', b'N', b'V']) => Ok(()),
        Some([.., b'C', b'R', b'N', b'V']) => Err(FairProblem::LaterVersion),
        _ => Err(FairProblem::NotAFair),
    }
}
