//! A score file in use: its totals, kept up to date, and adding to it. Once it is open, no trouble
//! with the file loses a round or stops play.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;

use super::changes::ReadSoFar;
use super::day::Day;
use super::file::{LOCK_TIMEOUT, OpenFile, ScoreFile, ScoreFileError};
use super::reader::{Reader, SkippedLine, Warn};
use super::record::{Amendment, Entry, Record};
use super::rescue::Rescue;
use super::totals::{self, Totals};
use crate::balloon::prize_names::PrizeKey;
use crate::play::round::{RoundResult, Ticket};

/// What a scoreboard still held at closing.
#[derive(Debug)]
pub struct UnsavedRecords {
    pub cause: ScoreFileError,
    /// Where those are kept that the next kiosk will merge.
    pub rescue_folder: Option<PathBuf>,
    /// Those that are kept nowhere, ready to be added to the score file.
    pub lines: Vec<String>,
}

pub struct Scoreboard<'warn> {
    file: ScoreFile,
    read: ReadSoFar,
    line_ends: u64,
    totals: Totals,
    rescue: Rescue,
    /// Why the last write failed, if it did.
    write_error: Option<io::Error>,
    /// When the file that was there first began.
    first_time: Option<Timestamp>,
    is_replaced: bool,
    warn: Warn<'warn>,
    /// The latest line that was skipped, until somebody takes note of it.
    pub skipped_line: Option<u64>,
}

impl<'warn> Scoreboard<'warn> {
    /// Creates the file if need be, and refuses one that cannot be used before anyone has played.
    pub fn open(file: ScoreFile, warn: Warn<'warn>) -> Result<Self, ScoreFileError> {
        file.check_content()?;
        match file.lock(Duration::ZERO) {
            Err(error) if error.kind() != ErrorKind::TimedOut => {
                return Err(file.unusable()(error));
            }
            _ => {}
        }
        Self::load(file, warn)
    }

    /// Only looks at the file, which may be missing.
    pub fn read(file: ScoreFile, warn: Warn<'warn>) -> Result<Self, ScoreFileError> {
        file.check_content()?;
        Self::load(file, warn)
    }

    fn load(file: ScoreFile, warn: Warn<'warn>) -> Result<Self, ScoreFileError> {
        let mut scoreboard = Self {
            read: ReadSoFar::new(),
            line_ends: 0,
            totals: Totals::new(Day::today()),
            rescue: Rescue::of(&file),
            write_error: None,
            first_time: None,
            is_replaced: false,
            warn,
            skipped_line: None,
            file,
        };
        scoreboard.look().map_err(scoreboard.file.unusable())?;
        Ok(scoreboard)
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// How many of a prize have gone out, in rounds saved or not.
    pub fn given(&self, prize: &PrizeKey) -> u64 {
        let unsaved = self.unsaved().flat_map(|round| &round.prizes);
        self.totals.given(prize) + unsaved.filter(|name| totals::key(name) == *prize).count() as u64
    }

    /// The rounds that have a ticket, latest first.
    pub fn tickets(&self) -> impl Iterator<Item = &RoundResult> {
        let unsaved = self.unsaved().filter(|round| round.ticket.is_some());
        self.totals.tickets().chain(unsaved).rev()
    }

    /// How many rounds are not in the file and why, if any are not.
    pub fn write_trouble(&self) -> Option<(usize, &io::Error)> {
        let cause = self
            .write_error
            .as_ref()
            .filter(|_| self.rescue.count() > 0)?;
        Some((self.rescue.count(), cause))
    }

    /// Whether the file that was there has gone, and its totals with it.
    pub fn is_replaced(&self) -> bool {
        self.is_replaced
    }

    /// Reads what is new, and tries unsaved rounds again without waiting for the lock.
    pub fn refresh(&mut self) {
        self.flush(Duration::ZERO);
    }

    /// Puts a round on disk and returns it as recorded. `settle` decides what goes out, under the
    /// lock and knowing all that other kiosks have given. A round that was cut short matters only
    /// if it won something.
    pub fn record(
        &mut self,
        mut round: RoundResult,
        settle: impl FnOnce(&Self, &mut RoundResult),
    ) -> RoundResult {
        if !round.finished && round.won.is_empty() {
            return round;
        }
        let locked = self.lock(LOCK_TIMEOUT);
        if locked.is_err() {
            let _ = self.look();
        }
        settle(self, &mut round);
        let record = Record::now(Entry::Round(round.clone()));
        match locked.and_then(|mut locked| self.append(&mut locked, record.clone())) {
            Ok(ticket) => round.ticket = ticket,
            Err(error) => {
                self.totals.rank(&record);
                self.rescue.keep(record);
                self.write_error = Some(error);
            }
        }
        round
    }

    /// Adds whatever `decide` makes of the totals under the lock. It never creates the file.
    pub fn amend(
        &mut self,
        decide: impl FnOnce(&Totals) -> Option<Amendment>,
    ) -> Result<(), ScoreFileError> {
        if self.file.is_missing() {
            return Err(ScoreFileError::Missing(self.file.path().to_owned()));
        }
        let amended = self.lock(LOCK_TIMEOUT).and_then(|mut locked| {
            let record = decide(&self.totals).map(Entry::Amendment).map(Record::now);
            record
                .map(|record| self.append(&mut locked, record))
                .transpose()
        });
        amended.map(drop).map_err(self.file.unusable())
    }

    /// Tries one last time.
    pub fn close(mut self) -> Result<(), UnsavedRecords> {
        self.flush(LOCK_TIMEOUT);
        let Some(cause) = self.write_error.filter(|_| self.rescue.count() > 0) else {
            return Ok(());
        };
        let (folder, in_memory) = self.rescue.whereabouts();
        Err(UnsavedRecords {
            cause: self.file.unusable()(cause),
            rescue_folder: folder.map(PathBuf::from),
            lines: in_memory.iter().flat_map(|record| record.line()).collect(),
        })
    }

    fn unsaved(&self) -> impl DoubleEndedIterator<Item = &RoundResult> {
        self.rescue
            .records()
            .filter_map(|record| match &record.entry {
                Entry::Round(round) if !self.is_merged(record) => Some(round),
                _ => None,
            })
    }

    fn is_merged(&self, record: &Record) -> bool {
        record
            .rescue_id
            .is_some_and(|id| self.totals.rescued.contains(&id))
    }

    fn flush(&mut self, timeout: Duration) {
        self.rescue.load();
        // A file that cannot be read just now leaves the totals as they were.
        let _ = self.look();
        if self.unsaved().next().is_some() {
            self.write_error = self.lock(timeout).err();
        }
        self.rescue.release(&self.totals.rescued);
        self.rescue
            .records()
            .for_each(|record| self.totals.rank(record));
    }

    /// Takes the lock, with the totals up to date and every rescued round merged.
    fn lock(&mut self, timeout: Duration) -> io::Result<OpenFile> {
        self.rescue.load();
        let mut locked = self.file.lock(timeout)?;
        self.catch_up(&mut locked)?;
        for record in self.rescue.records().cloned().collect::<Vec<Record>>() {
            if !self.is_merged(&record) {
                self.append(&mut locked, record)?;
                // The next ticket must not be numbered without knowing of this one.
                self.read_rest(&mut locked)?;
            }
        }
        Ok(locked)
    }

    /// Only here does a ticket get its number, so that no two can get the same.
    fn append(&mut self, locked: &mut OpenFile, mut record: Record) -> io::Result<Option<Ticket>> {
        let mut ticket = None;
        if let Entry::Round(round) = &mut record.entry {
            ticket = round
                .ticket
                .map(|_| Ticket::Numbered(self.totals.next_ticket()));
            round.ticket = ticket;
        }
        locked.append(&record.line()?)?;
        // It is written, whether or not it can be read back just now.
        self.totals.rescued.extend(record.rescue_id);
        let _ = self.read_rest(locked);
        Ok(ticket)
    }

    fn look(&mut self) -> io::Result<()> {
        match self.file.open_to_read() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.start_over();
                self.is_replaced = true;
                Ok(())
            }
            opened => self.catch_up(&mut opened?),
        }
    }

    fn catch_up(&mut self, open: &mut OpenFile) -> io::Result<()> {
        let metadata = open.metadata()?;
        if !self.totals.day.is_today() || !self.read.is_start_of(open, &metadata)? {
            self.start_over();
        }
        let is_from_top = self.totals.first_time.is_none();
        self.read_rest(open)?;
        if is_from_top && self.first_time.is_some() {
            self.is_replaced = self.totals.first_time != self.first_time;
        }
        Ok(())
    }

    fn read_rest(&mut self, open: &mut OpenFile) -> io::Result<()> {
        let metadata = open.metadata()?;
        let mut reader = Reader::new(&self.file, self.read.rest(open, &metadata)?, self.line_ends);
        let mut warn = |skipped: SkippedLine| {
            self.skipped_line = Some(skipped.line);
            (self.warn)(skipped);
        };
        while let Some(record) = reader.next(&mut warn)? {
            self.totals.add(record);
        }
        self.line_ends = reader.line_ends;
        self.first_time = self.first_time.or(self.totals.first_time);
        Ok(())
    }

    fn start_over(&mut self) {
        (self.read, self.line_ends) = (ReadSoFar::new(), 0);
        self.totals = Totals::new(Day::today());
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::stall::scores::testing::{result, score_file};
    use crate::stall::scores::{GameKind, NameKey};

    fn leaders(scoreboard: &mut Scoreboard) -> String {
        scoreboard.refresh();
        let totals = scoreboard.totals();
        let leaders = totals
            .ranking(GameKind::Balloon)
            .into_iter()
            .flat_map(|ranking| ranking.leaders(&totals.amendments));
        crate::text::listed(leaders.map(|(name, _)| name), "")
    }

    fn play(scoreboard: &mut Scoreboard, name: &str) -> Option<Ticket> {
        scoreboard
            .record(result(name, 5, &["pen"]), |_, round| {
                round.ticket = Some(Ticket::Unnumbered);
            })
            .ticket
    }

    #[test]
    fn midnight_starts_a_new_ranking_but_a_name_stays_hidden() {
        let (_folder, file) = score_file("");
        let mut warn = drop;
        let mut scoreboard = Scoreboard::open(file, &mut warn).unwrap();
        scoreboard
            .amend(|_| Some(Amendment::Hide("rude".to_owned())))
            .unwrap();
        scoreboard.totals.day = Day::today().on(jiff::civil::date(2000, 1, 1));
        let old = Record::at(
            &"2000-01-01T12:00Z[UTC]".parse().unwrap(),
            Entry::Round(result("Eve", 9, &[])),
        );
        scoreboard.totals.add(old);
        play(&mut scoreboard, "Rude");
        play(&mut scoreboard, "Noel");
        assert_eq!(leaders(&mut scoreboard), "Noel");
        assert!(
            scoreboard
                .totals()
                .amendments
                .is_hidden(&NameKey::new("RUDE"))
        );
    }

    #[test]
    fn a_name_edited_in_place_is_followed_and_no_good_line_is_called_damaged() {
        let (_folder, file) = score_file("");
        let mut warn = |skipped| panic!("{skipped}");
        let mut scoreboard = Scoreboard::open(file.clone(), &mut warn).unwrap();
        play(&mut scoreboard, "Old");
        let edited = fs::read_to_string(file.path())
            .unwrap()
            .replace("Old", "Much longer");
        fs::write(file.path(), edited).unwrap();
        assert_eq!(play(&mut scoreboard, "Next"), Some(Ticket::Numbered(2)));
        assert_eq!(leaders(&mut scoreboard), "Much longer, Next");
        assert!(!scoreboard.is_replaced());
    }

    #[test]
    fn a_file_that_goes_takes_its_totals_and_brings_them_back() {
        let (folder, file) = score_file("");
        let mut warn = drop;
        let mut scoreboard = Scoreboard::open(file.clone(), &mut warn).unwrap();
        play(&mut scoreboard, "Asha");
        fs::rename(file.path(), folder.path().join("away")).unwrap();
        assert_eq!(
            (leaders(&mut scoreboard).as_str(), scoreboard.is_replaced()),
            ("", true)
        );
        fs::rename(folder.path().join("away"), file.path()).unwrap();
        assert_eq!(
            (leaders(&mut scoreboard).as_str(), scoreboard.is_replaced()),
            ("Asha", false)
        );
    }

    #[test]
    fn a_rescued_round_is_merged_once_even_if_its_rescue_file_outlives_the_merge() {
        let (folder, file) = score_file("");
        let rescue = || Rescue::in_folders(&file, vec![folder.path().join("rescue")]);
        let mut round = result("Asha", 5, &["pen"]);
        round.ticket = Some(Ticket::Unnumbered);
        rescue().keep(Record::now(Entry::Round(round)));

        for waiting in [rescue(), rescue()] {
            let mut warn = drop;
            let mut scoreboard = Scoreboard::open(file.clone(), &mut warn).unwrap();
            scoreboard.rescue = waiting;
            assert_eq!(scoreboard.given(&PrizeKey::new("pen")), 1);
            scoreboard.close().unwrap();
        }
        let text = fs::read_to_string(file.path()).unwrap();
        assert_eq!((text.lines().count(), rescue().count()), (1, 0));
        assert!(text.contains(r#""ticket":1,"#), "{text}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_has_still_taken_its_round() {
        // A regular file that takes a write and refuses a sync, as on some network shares.
        let path = std::path::Path::new("/proc/thread-self/comm");
        assert!(fs::File::open(path).unwrap().sync_data().is_err());
        let mut warn = drop;
        let mut scoreboard = Scoreboard::open(ScoreFile::at(path), &mut warn).unwrap();
        assert_eq!(play(&mut scoreboard, "Asha"), Some(Ticket::Numbered(1)));
        assert!(scoreboard.close().is_ok());
    }
}
