//! The rounds of a score file for the owner's reports, in memory that does not grow with them.

use super::amendments::Amendments;
use super::day::Period;
use super::file::{OpenFile, ScoreFile, ScoreFileError};
use super::reader::{Reader, Warn};
use super::record::{self, Entry, Record, Time};
use crate::play::round::RoundResult;

pub struct PastRound {
    pub time: Time,
    pub round: RoundResult,
    pub is_void: bool,
}

impl PastRound {
    pub fn ticket_state(&self) -> &'static str {
        self.round.ticket_remark(self.is_void).unwrap_or("issued")
    }

    /// What went out and has not been put back.
    pub fn given(&self) -> &[String] {
        if self.is_void {
            &[]
        } else {
            &self.round.prizes
        }
    }
}

pub struct History<'a> {
    /// `None` for a missing file, which has no rounds.
    reader: Option<Reader<'a, OpenFile>>,
    pub period: Period,
    pub amendments: Amendments,
    warn: Warn<'a>,
}

impl<'a> History<'a> {
    /// Amendments come after the rounds that they concern, so a quick first pass finds them.
    pub fn open(
        file: &'a ScoreFile,
        period: Period,
        warn: Warn<'a>,
    ) -> Result<Self, ScoreFileError> {
        let mut amendments = Amendments::default();
        let mut reader = None;
        if !file.is_missing() {
            file.check_content()?;
            let mut first_pass = Reader::open(file)?;
            while let Some(record) = first_pass
                .next_if(record::may_amend, &mut drop)
                .map_err(file.unusable())?
            {
                if let Entry::Amendment(amendment) = record.entry {
                    amendments.add(&amendment);
                }
            }
            reader = Some(Reader::open(file)?);
        }
        Ok(Self {
            reader,
            period,
            amendments,
            warn,
        })
    }

    pub fn next_round(&mut self) -> Result<Option<PastRound>, ScoreFileError> {
        while let Some(reader) = &mut self.reader
            && let Some(Record { time, entry, .. }) =
                reader.next(self.warn).map_err(reader.file.unusable())?
        {
            if let Entry::Round(round) = entry
                && self.period.contains(time.moment)
            {
                let is_void = self.amendments.is_void(&round);
                return Ok(Some(PastRound {
                    time,
                    round,
                    is_void,
                }));
            }
        }
        Ok(None)
    }
}
