//! A score file in use, which keeps the records, the file and its rescue in step. Once it is open,
//! no trouble with the file loses a record that has been seen, or stops play.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::rc::Rc;
use std::slice;
use std::time::Duration;

use super::file::{LOCK_TIMEOUT, Locked, ScoreFile, ScoreFileError};
use super::ledger::Ledger;
use super::reader::{Change, Reader};
use super::record::{Entry, Record, Round, Ticket, Time};
use super::records::Records;
use super::rescue::{self, Rescue};
use super::trouble::{SkippedLine, Trouble};
use crate::play::round::{Recorder, RoundResult};
use crate::stall::day::{Day, Period};
use crate::text::{self, counted};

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
    records: Records,
    rescue: Rescue,
    /// Why the last write failed, if it did.
    write_error: Option<io::Error>,
    pub trouble: Trouble,
}

impl Scoreboard {
    /// Creates the file if need be, and refuses one that cannot be used before anyone has played.
    pub fn open(file: ScoreFile) -> Result<Self, ScoreFileError> {
        let (reader, change) = Reader::start(&file)?;
        let scoreboard = Self { reader, ..Self::of(file, Period::today(), change) };
        match scoreboard.file.lock(Duration::ZERO) {
            Err(error) if error.kind() != ErrorKind::TimedOut => {
                Err(scoreboard.file.unusable()(error))
            }
            _ => Ok(scoreboard),
        }
    }

    /// Only reads the file, which may be missing.
    pub fn read(file: ScoreFile, period: Period) -> Result<Self, ScoreFileError> {
        // A report does not follow the file, and so need not keep its bytes.
        let (_, change) = Reader::start(&file)?;
        Ok(Self::of(file, period, change))
    }

    fn of(file: ScoreFile, period: Period, change: Change) -> Self {
        let mut scoreboard = Self {
            reader: Reader::default(),
            records: Records::default(),
            rescue: Rescue::of(&file),
            write_error: None,
            trouble: Trouble::default(),
            file,
        };
        scoreboard.records.set_period(period);
        scoreboard.apply(change);
        scoreboard.rescue.adopt(scoreboard.records.first_time());
        scoreboard.read_rescue();
        scoreboard.trouble.merged = scoreboard.merge_notice();
        scoreboard
    }

    /// They may be a rehearsal's, whose folder was deleted in order to be rid of them.
    fn merge_notice(&self) -> Option<String> {
        let moments = || self.unsaved_rounds().map(|record| record.time.moment);
        let clock = |moment| Day::today().local(moment).strftime("%F %R").to_string();
        let [first, last] = [moments().min()?, moments().max()?].map(clock);
        let when =
            if first == last { format!("at {first}") } else { format!("from {first} to {last}") };
        Some(format!(
            "the count now includes {} that could not be saved before, played {when}. \
             If that was a rehearsal, begin afresh: close the stall and delete {}.",
            counted(moments().count(), "round"),
            text::path(self.file.path())
        ))
    }

    pub fn ledger(&self) -> &Ledger {
        self.records.ledger()
    }

    /// The time of the event's first record.
    pub fn began(&self) -> Option<&Time> {
        self.records.first_time()
    }

    /// The rounds that the file lacks.
    pub fn unsaved_rounds(&self) -> impl Iterator<Item = &Rc<Record>> {
        self.records.unsaved().iter().filter(|record| record.round().is_some())
    }

    /// What is wrong just now, for the owner.
    pub fn notices(&self) -> Vec<String> {
        let rounds = self.unsaved_rounds().count();
        let cause = self.write_error.as_ref().filter(|_| rounds > 0);
        let unsaved =
            cause.map(|cause| format!("{} not saved yet: {cause}", counted(rounds, "round")));
        unsaved.into_iter().chain(self.trouble.loss()).chain(self.trouble.merged.clone()).collect()
    }

    /// Reads what is new, and tries unsaved records again without waiting for the lock.
    pub fn refresh(&mut self) {
        if matches!(&self.ledger().period, Period::Day(day) if !day.is_today()) {
            self.records.set_period(Period::today());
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
            // After the wait, in which another kiosk may have given the last of a prize.
            self.rescue.hold();
            self.read_rescue();
            self.read_file();
        }
        settle(self.ledger(), &mut round);
        let mut record = Record::now(Entry::Round(round.clone()));
        match locked.and_then(|mut locked| self.append(&mut locked, record.clone())) {
            Ok(ticket) => round.ticket = ticket,
            Err(error) => {
                record.rescued = Some(rescue::new_id());
                let record = Rc::new(record);
                // If this fails too, closing tries again.
                let _ = self.rescue.keep(slice::from_ref(&record), self.records.first_time());
                self.records.add_unsaved(record);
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
        let amended = self.lock(LOCK_TIMEOUT).and_then(|mut locked| match decide(self.ledger()) {
            Some(entry) => self.append(&mut locked, Record::now(entry)).map(drop),
            None => Ok(()),
        });
        amended.map_err(self.file.unusable())
    }

    /// Tries one last time.
    pub fn close(&mut self) -> Result<(), UnsavedRecords> {
        self.flush(LOCK_TIMEOUT);
        let Some(cause) = self.write_error.take().filter(|_| !self.records.unsaved().is_empty())
        else {
            return Ok(());
        };
        // What the file has lost is in memory alone.
        let mut in_memory = self.records.unsaved().to_vec();
        in_memory.retain(|record| !self.rescue.has(record));
        if in_memory.is_empty() || self.rescue.keep(&in_memory, self.records.first_time()).is_ok() {
            in_memory.clear();
        }
        let numbered = in_memory.iter().map(self.records.numbering());
        Err(UnsavedRecords {
            cause: self.file.unusable()(cause),
            rescue_folder: self.rescue.folder(),
            lines: numbered.flat_map(|record| record.line()).collect(),
        })
    }

    fn flush(&mut self, timeout: Duration) {
        self.read_file();
        self.read_rescue();
        if self.records.unsaved().is_empty() {
            self.rescue.clear();
        } else {
            self.write_error = self.lock(timeout).err();
        }
    }

    /// Takes the lock, with the ledger up to date and every unsaved record written.
    fn lock(&mut self, timeout: Duration) -> io::Result<Locked> {
        let mut locked = self.file.lock(timeout)?;
        let change =
            self.reader.patiently(self.records.saved(), |reader| reader.read(&locked.0))?;
        self.apply(change);
        self.read_rescue();
        self.records.save(|record| self.reader.append(&mut locked, &record.line()?))?;
        self.rescue.clear();
        Ok(locked)
    }

    fn append(&mut self, locked: &mut Locked, record: Record) -> io::Result<Option<Ticket>> {
        self.records
            .save_new(&Rc::new(record), |record| self.reader.append(locked, &record.line()?))
    }

    /// A file that cannot be read just now leaves the records as they were.
    fn read_file(&mut self) {
        let had = self.records.saved();
        if let Ok(change) = self.reader.patiently(had, |reader| reader.read_again(&self.file)) {
            self.apply(change);
        }
    }

    fn apply(&mut self, change: Change) {
        let skipped = change.skipped.clone().into_iter();
        let path = || self.file.path().to_owned();
        let skipped = skipped.map(|(line, cause)| SkippedLine { path: path(), line, cause });
        self.trouble.add(self.records.follow(change), skipped);
    }

    /// Takes in what other kiosks, running or long closed, could not save.
    fn read_rescue(&mut self) {
        self.records.recover(self.rescue.read());
    }
}

/// A plain game gives no tickets, and all that it wins goes out.
impl Recorder for Scoreboard {
    fn record(&mut self, round: RoundResult) {
        self.add_round(round.into(), |_, _| {});
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::balloon::prize_names::PrizeKey;
    use crate::play::round::GameKind;
    use crate::stall::scores::Day;
    use crate::stall::scores::testing::{result, score_file};

    fn leaders(scoreboard: &mut Scoreboard) -> String {
        scoreboard.refresh();
        let ledger = scoreboard.ledger();
        let ranking = ledger.rankings.get(&GameKind::Balloon).into_iter();
        let places = ranking.flat_map(|ranking| ranking.places(|name| ledger.is_hidden(name)));
        crate::text::listed(places.map(|place| place.name), "")
    }

    fn play(scoreboard: &mut Scoreboard, name: &str) -> Option<u64> {
        let round = scoreboard.add_round(result(name, 5, &["pen"]), |_, round| {
            round.ticket = Some(Ticket::Unnumbered);
        });
        round.number()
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
        scoreboard.amend(|_| Some(Entry::Hide { hide: "rude".to_owned() })).unwrap();
        play(&mut scoreboard, "Rude");
        play(&mut scoreboard, "Noel");
        assert_eq!(leaders(&mut scoreboard), "Noel");
        assert!(scoreboard.ledger().is_hidden("RUDE"));
    }

    #[test]
    fn a_name_edited_in_place_is_followed_and_no_good_line_is_called_damaged() {
        let (_folder, file) = score_file("");
        let mut scoreboard = Scoreboard::open(file.clone()).unwrap();
        play(&mut scoreboard, "Old");
        let edited = fs::read_to_string(file.path()).unwrap().replace("Old", "Much longer");
        fs::write(file.path(), edited).unwrap();
        assert_eq!(play(&mut scoreboard, "Next"), Some(2));
        assert_eq!(leaders(&mut scoreboard), "Next, Much longer");
        assert!(scoreboard.notices().is_empty() && !scoreboard.trouble.has_skipped());
    }

    #[test]
    fn a_rescued_round_is_merged_once_even_if_its_rescue_file_outlives_the_merge() {
        let (folder, file) = score_file("");
        let rescue = || Rescue::in_folders(&file, vec![folder.path().join("rescue")]);
        let mut round = result("Asha", 5, &["pen"]);
        round.ticket = Some(Ticket::Unnumbered);
        let mut record = Record::now(Entry::Round(round));
        record.rescued = Some(rescue::new_id());
        rescue().keep(&[Rc::new(record)], None).unwrap();

        let kiosks = [(); 2].map(|()| {
            let mut scoreboard = Scoreboard::open(file.clone()).unwrap();
            scoreboard.rescue = rescue();
            scoreboard.read_rescue();
            scoreboard
        });
        for mut scoreboard in kiosks {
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
        assert!(play(&mut scoreboard, "Asha").is_some());
        assert!(scoreboard.write_error.is_none());
    }
}
