//! The kiosk's bookkeeping. Once it is open, no trouble with the score file stops play.

use crate::name::Name;
use crate::scores::{
    Day, Ledger, Leftovers, Rank, ScoreFile, ScoreFileError, Skipped, Standings, Warn,
};
use crate::tally::{Game, Merit, Tally};
use crate::text::counted;

pub struct Desk<'warn> {
    game: Game,
    file: ScoreFile,
    ledger: Ledger,
    standings: Standings,
    warn: Warn<'warn>,
    /// The latest skipped line that no greeting has mentioned yet.
    skipped: Option<u64>,
}

impl<'warn> Desk<'warn> {
    pub fn open(game: Game, file: ScoreFile, warn: Warn<'warn>) -> Result<Self, ScoreFileError> {
        let ledger = Ledger::open(file.clone())?;
        let mut desk = Self {
            game,
            file,
            ledger,
            standings: Standings::new(game, Day::today()),
            warn,
            skipped: None,
        };
        desk.catch_up()?;
        Ok(desk)
    }

    pub fn close(self) -> Result<(), Leftovers> {
        self.ledger.close()
    }

    pub(super) fn game(&self) -> Game {
        self.game
    }

    pub(super) fn record(&mut self, tally: Tally) {
        self.ledger.record(tally);
        self.read_news();
        self.standings.count_unwritten(&self.ledger);
    }

    /// Tries unwritten rounds again, and reads what is new in the file.
    pub(super) fn refresh(&mut self) {
        self.ledger.retry();
        self.read_news();
    }

    pub(super) fn rank(&self, name: &Name) -> Option<Rank> {
        self.standings.ranking().rank(&name.key())
    }

    pub(super) fn leaders(&self) -> impl Iterator<Item = (&str, Merit)> {
        self.standings.ranking().leaders()
    }

    pub(super) fn trouble(&self) -> Option<String> {
        let (rounds, cause) = self.ledger.trouble()?;
        Some(format!(
            "{} not saved yet: {cause}",
            counted(rounds, "round")
        ))
    }

    pub(super) fn has_skipped(&self) -> bool {
        self.skipped.is_some()
    }

    pub(super) fn take_skipped(&mut self) -> Option<u64> {
        self.skipped.take()
    }

    /// A file that cannot be read just now leaves the ranking as it was.
    fn read_news(&mut self) {
        let _ = self.catch_up();
    }

    fn catch_up(&mut self) -> Result<(), ScoreFileError> {
        self.standings
            .catch_up(&self.file, Day::today(), &mut |skipped: Skipped| {
                self.skipped = Some(skipped.line);
                (self.warn)(skipped);
            })
    }
}
