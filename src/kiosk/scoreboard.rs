//! The kiosk's bookkeeping. Once it is open, no trouble with the score file stops play.

use crate::scores::{
    Day, GameKind, Name, Rank, RoundResult, Score, ScoreFile, ScoreFileError, ScoreWriter,
    SkippedLine, Standings, UnsavedRecords, Warn,
};
use crate::text::counted;

pub struct Scoreboard<'warn> {
    pub(super) game: GameKind,
    file: ScoreFile,
    writer: ScoreWriter,
    standings: Standings,
    warn: Warn<'warn>,
    /// The latest skipped line that no greeting has mentioned yet.
    pub(super) skipped: Option<u64>,
}

impl<'warn> Scoreboard<'warn> {
    pub fn open(
        game: GameKind,
        file: ScoreFile,
        warn: Warn<'warn>,
    ) -> Result<Self, ScoreFileError> {
        let writer = ScoreWriter::open(file.clone())?;
        let mut scoreboard = Self {
            game,
            file,
            writer,
            standings: Standings::new(game, Day::today()),
            warn,
            skipped: None,
        };
        scoreboard.catch_up()?;
        Ok(scoreboard)
    }

    pub fn close(self) -> Result<(), UnsavedRecords> {
        self.writer.close()
    }

    pub(super) fn record(&mut self, result: RoundResult) {
        self.writer.record(result);
        self.read_news();
        self.standings.count_unwritten(&self.writer);
    }

    /// Tries unwritten rounds again, and reads what is new in the file.
    pub(super) fn refresh(&mut self) {
        self.writer.retry();
        self.read_news();
    }

    pub(super) fn rank(&self, name: &Name) -> Option<Rank> {
        self.standings.ranking().rank(&name.key())
    }

    pub(super) fn leaders(&self) -> impl Iterator<Item = (&str, Score)> {
        self.standings.ranking().leaders()
    }

    pub(super) fn trouble(&self) -> Option<String> {
        let (rounds, cause) = self.writer.trouble()?;
        Some(format!(
            "{} not saved yet: {cause}",
            counted(rounds, "round")
        ))
    }

    /// A file that cannot be read just now leaves the ranking as it was.
    fn read_news(&mut self) {
        let _ = self.catch_up();
    }

    fn catch_up(&mut self) -> Result<(), ScoreFileError> {
        self.standings
            .catch_up(&self.file, Day::today(), &mut |skipped: SkippedLine| {
                self.skipped = Some(skipped.line);
                (self.warn)(skipped);
            })
    }
}
