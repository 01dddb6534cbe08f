//! A score file in use: following it, and adding to it. Once it is open, no trouble with the file
//! loses a round or stops play.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, mem};

use thiserror::Error;

use super::day::Period;
use super::file::{LOCK_TIMEOUT, Locked, ScoreFile, ScoreFileError};
use super::ledger::Ledger;
use super::reader::{Change, Reader};
use super::record::{Entry, Record, Round, Time, UNNUMBERED, Unreadable};
use super::rescue::Rescue;
use crate::play::round::{Recorder, RoundResult};
use crate::text::line_file::LineNumber;
use crate::text::{self, counted};

/// A line that cost only itself.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("{}, line {line}: skipped, because {cause}", text::path(.path))]
pub struct SkippedLine {
    path: PathBuf,
    pub line: LineNumber,
    cause: Unreadable,
}

/// What a scoreboard still held at closing.
#[derive(Debug)]
pub struct UnsavedRecords {
    pub cause: ScoreFileError,
    /// Where those are kept that the next kiosk will merge.
    pub rescue_folder: Option<PathBuf>,
    /// Those that are kept nowhere, ready to be added to the score file.
    pub lines: Vec<String>,
}

#[derive(Debug)]
pub struct Scoreboard {
    pub file: ScoreFile,
    reader: Reader,
    /// The file's records, and after them those that have yet to be written to it.
    ledger: Ledger,
    /// How many are in the file.
    saved: usize,
    rescue: Rescue,
    /// Why the last write failed, if it did.
    write_error: Option<io::Error>,
    /// When the file that was there first began.
    first_time: Option<Time>,
    /// The lines that were skipped, until somebody takes them to report them.
    pub skipped: Vec<SkippedLine>,
}

impl Scoreboard {
    /// Creates the file if need be, and refuses one that cannot be used before anyone has played.
    pub fn open(file: ScoreFile) -> Result<Self, ScoreFileError> {
        let scoreboard = Self::read(file, Period::today())?;
        match scoreboard.file.lock(Duration::ZERO) {
            Err(error) if error.kind() != ErrorKind::TimedOut => {
                Err(scoreboard.file.unusable()(error))
            }
            _ => Ok(scoreboard),
        }
    }

    /// Only reads the file, which may be missing.
    pub fn read(file: ScoreFile, period: Period) -> Result<Self, ScoreFileError> {
        let mut scoreboard = Self {
            reader: Reader::default(),
            ledger: Ledger::new(period, Vec::new()),
            saved: 0,
            rescue: Rescue::of(&file),
            write_error: None,
            first_time: None,
            skipped: Vec::new(),
            file,
        };
        scoreboard.read_file().map_err(scoreboard.file.unusable())?;
        if scoreboard.reader.has_other_content() {
            return Err(ScoreFileError::OtherContent(
                scoreboard.file.path().to_owned(),
            ));
        }
        scoreboard.read_rescue();
        Ok(scoreboard)
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// The records that the file lacks.
    pub fn unsaved(&self) -> &[Record] {
        &self.ledger.records[self.saved..]
    }

    /// What is wrong just now, for the owner.
    pub fn notices(&self) -> Vec<String> {
        let mut notices = Vec::new();
        if let (Some(cause), rounds @ 1..) = (&self.write_error, self.unsaved().len()) {
            notices.push(format!(
                "{} not saved yet: {cause}",
                counted(rounds, "round")
            ));
        }
        if self.first_time.as_ref() != self.ledger.records.first().map(|record| &record.time) {
            let gone = "the score file was moved or deleted. \
                The count of stock, the tickets and the hidden names went with it.";
            notices.push(gone.to_owned());
        }
        notices
    }

    /// Reads what is new, and tries unsaved records again without waiting for the lock.
    pub fn refresh(&mut self) {
        if matches!(&self.ledger.period, Period::Day(day) if !day.is_today()) {
            self.ledger = Ledger::new(Period::today(), mem::take(&mut self.ledger.records));
        }
        self.flush(Duration::ZERO);
    }

    /// Puts a round on disk and returns it as recorded. `settle` decides what goes out, under the
    /// lock and knowing all that other kiosks have given. A round that was cut short matters only
    /// if it won something.
    pub fn add_round(
        &mut self,
        mut round: Round,
        settle: impl FnOnce(&Ledger, &mut Round),
    ) -> Round {
        if !round.finished && round.won().is_empty() {
            return round;
        }
        let locked = self.lock(LOCK_TIMEOUT);
        if locked.is_err() {
            let _ = self.read_file();
        }
        settle(&self.ledger, &mut round);
        let mut record = Record::now(Entry::Round(round.clone()));
        match locked.and_then(|mut locked| self.append(&mut locked, record.clone())) {
            Ok(()) => round.ticket = round.ticket.map(|_| self.ledger.last_ticket()),
            Err(error) => {
                self.rescue.keep(&mut record);
                self.ledger.add(record);
                self.write_error = Some(error);
            }
        }
        round
    }

    /// Adds one of the owner's lines, if `decide` makes one of the ledger under the lock.
    pub fn amend(
        &mut self,
        decide: impl FnOnce(&Ledger) -> Option<Entry>,
    ) -> Result<(), ScoreFileError> {
        let amended = self
            .lock(LOCK_TIMEOUT)
            .and_then(|mut locked| match decide(&self.ledger) {
                Some(entry) => self.append(&mut locked, Record::now(entry)),
                None => Ok(()),
            });
        amended.map_err(self.file.unusable())
    }

    /// Tries one last time.
    pub fn close(mut self) -> Result<(), UnsavedRecords> {
        self.flush(LOCK_TIMEOUT);
        let Some(cause) = self
            .write_error
            .take()
            .filter(|_| !self.unsaved().is_empty())
        else {
            return Ok(());
        };
        let in_memory = self
            .unsaved()
            .iter()
            .filter(|record| !self.rescue.has(record));
        Err(UnsavedRecords {
            cause: self.file.unusable()(cause),
            rescue_folder: self.rescue.folder(),
            lines: in_memory.flat_map(Record::line).collect(),
        })
    }

    fn flush(&mut self, timeout: Duration) {
        // A file that cannot be read just now leaves the ledger as it was.
        let _ = self.read_file();
        self.read_rescue();
        if self.unsaved().is_empty() {
            self.rescue.clear();
        } else {
            self.write_error = self.lock(timeout).err();
        }
    }

    /// Takes the lock, with the ledger up to date and every unsaved record written.
    fn lock(&mut self, timeout: Duration) -> io::Result<Locked> {
        self.read_rescue();
        let mut locked = self.file.lock(timeout)?;
        let change = self.reader.read(&locked.0)?;
        self.apply(change);
        let (before, mut written) = (self.saved, Ok(()));
        let mut last_ticket = self.ledger.last_ticket();
        for unsaved in &mut self.ledger.records[before..] {
            let record = numbered(unsaved.clone(), &mut last_ticket);
            written = self.reader.append(&mut locked, &record.line()?);
            if written.is_err() {
                break;
            }
            (*unsaved, self.saved) = (record, self.saved + 1);
        }
        if self.saved > before {
            let records = mem::take(&mut self.ledger.records);
            self.ledger = Ledger::new(self.ledger.period.clone(), records);
        }
        written?;
        self.rescue.clear();
        Ok(locked)
    }

    fn append(&mut self, locked: &mut Locked, record: Record) -> io::Result<()> {
        let record = numbered(record, &mut self.ledger.last_ticket());
        self.reader.append(locked, &record.line()?)?;
        self.first_time.get_or_insert_with(|| record.time.clone());
        self.ledger.add(record);
        self.saved += 1;
        Ok(())
    }

    fn read_file(&mut self) -> io::Result<()> {
        let change = match fs::metadata(self.file.path()) {
            Ok(now) if self.reader.is_up_to_date(&now) => return Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                self.reader = Reader::default();
                Change {
                    is_rewrite: self.saved > 0,
                    ..Change::default()
                }
            }
            _ => self.reader.read(&self.file.open_to_read()?)?,
        };
        self.apply(change);
        Ok(())
    }

    fn apply(
        &mut self,
        Change {
            is_rewrite,
            records,
            skipped,
        }: Change,
    ) {
        self.skipped
            .extend(skipped.into_iter().map(|(line, cause)| SkippedLine {
                path: self.file.path().to_owned(),
                line,
                cause,
            }));
        if !is_rewrite && (records.is_empty() || self.unsaved().is_empty()) {
            self.saved += records.len();
            for record in records {
                self.ledger.add(record);
            }
        } else {
            let mut known = mem::take(&mut self.ledger.records);
            let unsaved = missing(known.split_off(self.saved), &records);
            if is_rewrite {
                known.clear();
            }
            known.extend(records);
            self.saved = known.len();
            known.extend(unsaved);
            self.ledger = Ledger::new(self.ledger.period.clone(), known);
        }
        let first = self.ledger.records.first();
        self.first_time = self
            .first_time
            .take()
            .or(first.map(|record| record.time.clone()));
    }

    /// Takes in what other kiosks, running or long closed, could not save.
    fn read_rescue(&mut self) {
        for record in missing(self.rescue.read(), &self.ledger.records) {
            self.first_time.get_or_insert_with(|| record.time.clone());
            self.ledger.add(record);
        }
    }
}

/// A plain game gives no tickets, and all that it wins goes out.
impl Recorder for Scoreboard {
    fn record(&mut self, round: RoundResult) {
        self.add_round(round.into(), |_, _| {});
    }
}

/// A ticket gets its number only as it is written, under the lock, so no two get the same.
fn numbered(mut record: Record, last_ticket: &mut u64) -> Record {
    if let Entry::Round(Round {
        ticket: Some(ticket @ UNNUMBERED),
        ..
    }) = &mut record.entry
    {
        *last_ticket = last_ticket.saturating_add(1);
        *ticket = *last_ticket;
    }
    record
}

/// The rescued rounds that are not among those `present`.
fn missing(mut rescued: Vec<Record>, present: &[Record]) -> Vec<Record> {
    rescued.retain(|record| present.iter().all(|other| other.rescued != record.rescued));
    rescued
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::prize_names::PrizeKey;
    use crate::play::name::NameKey;
    use crate::play::round::GameKind;
    use crate::stall::scores::Day;
    use crate::stall::scores::testing::{result, score_file};

    fn leaders(scoreboard: &mut Scoreboard) -> String {
        scoreboard.refresh();
        let ledger = scoreboard.ledger();
        let ranking = ledger.rankings.get(&GameKind::Balloon).into_iter();
        let places = ranking.flat_map(|ranking| ranking.places(|key, _| ledger.is_hidden(key)));
        text::listed(places.map(|place| place.name), "")
    }

    fn play(scoreboard: &mut Scoreboard, name: &str) -> Option<u64> {
        let round = scoreboard.add_round(result(name, 5, &["pen"]), |_, round| {
            round.ticket = Some(UNNUMBERED);
        });
        round.ticket
    }

    #[test]
    fn midnight_starts_a_new_ranking_but_a_name_stays_hidden() {
        let old = Record::at(
            &"2000-01-01T12:00Z[UTC]".parse().unwrap(),
            Entry::Round(result("Eve", 9, &[])),
        );
        let (_folder, file) = score_file(&old.line().unwrap());
        let that_day = Period::Day(Day::today().on(jiff::civil::date(2000, 1, 1)));
        let mut scoreboard = Scoreboard::read(file, that_day).unwrap();
        assert_eq!(scoreboard.ledger().rounds().count(), 1);
        scoreboard
            .amend(|_| {
                Some(Entry::Hide {
                    hide: "rude".to_owned(),
                })
            })
            .unwrap();
        play(&mut scoreboard, "Rude");
        play(&mut scoreboard, "Noel");
        assert_eq!(leaders(&mut scoreboard), "Noel");
        assert!(scoreboard.ledger().is_hidden(&NameKey::new("RUDE")));
    }

    #[test]
    fn a_name_edited_in_place_is_followed_and_no_good_line_is_called_damaged() {
        let (_folder, file) = score_file("");
        let mut scoreboard = Scoreboard::open(file.clone()).unwrap();
        play(&mut scoreboard, "Old");
        let edited = fs::read_to_string(file.path())
            .unwrap()
            .replace("Old", "Much longer");
        fs::write(file.path(), edited).unwrap();
        assert_eq!(play(&mut scoreboard, "Next"), Some(2));
        assert_eq!(leaders(&mut scoreboard), "Next, Much longer");
        assert!(scoreboard.notices().is_empty() && scoreboard.skipped.is_empty());
    }

    #[test]
    fn a_file_that_goes_takes_its_totals_and_brings_them_back() {
        let (folder, file) = score_file("");
        let mut scoreboard = Scoreboard::open(file.clone()).unwrap();
        play(&mut scoreboard, "Asha");
        fs::rename(file.path(), folder.path().join("away")).unwrap();
        assert_eq!(
            (
                leaders(&mut scoreboard).as_str(),
                scoreboard.notices().len()
            ),
            ("", 1)
        );
        fs::rename(folder.path().join("away"), file.path()).unwrap();
        assert_eq!(
            (
                leaders(&mut scoreboard).as_str(),
                scoreboard.notices().len()
            ),
            ("Asha", 0)
        );
    }

    #[test]
    fn a_rescued_round_is_merged_once_even_if_its_rescue_file_outlives_the_merge() {
        let (folder, file) = score_file("");
        let rescue = || Rescue::in_folders(&file, vec![folder.path().join("rescue")]);
        let mut round = result("Asha", 5, &["pen"]);
        round.ticket = Some(UNNUMBERED);
        rescue().keep(&mut Record::now(Entry::Round(round)));

        let kiosks = [(); 2].map(|()| {
            let mut scoreboard = Scoreboard::open(file.clone()).unwrap();
            scoreboard.rescue = rescue();
            scoreboard.read_rescue();
            scoreboard
        });
        for scoreboard in kiosks {
            assert_eq!(scoreboard.ledger().given.get(&PrizeKey::new("pen")), 1);
            scoreboard.close().unwrap();
        }
        let text = fs::read_to_string(file.path()).unwrap();
        assert_eq!((text.lines().count(), rescue().read().len()), (1, 0));
        assert!(text.contains(r#""ticket":1,"#), "{text}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_cannot_be_synced_has_still_taken_its_round() {
        // A regular file that takes a write and refuses a sync, as on some network shares.
        let path = std::path::Path::new("/proc/thread-self/comm");
        assert!(fs::File::open(path).unwrap().sync_data().is_err());
        fs::write(path, r#"{"v":"#).unwrap();
        let mut scoreboard = Scoreboard::open(ScoreFile::at(path)).unwrap();
        assert_eq!(play(&mut scoreboard, "Asha"), Some(1));
        assert!(scoreboard.write_error.is_none());
    }
}
