//! Today's ranking for one game, kept up to date by reading only what is new in the file.

use std::collections::HashSet;
use std::fs;

use super::day::Day;
use super::file::{ScoreFile, ScoreFileError};
use super::ranking::{self, Ranking};
use super::reader::{ReadPosition, Reader, Warn};
use super::record::{Entry, Record};
use super::writer::ScoreWriter;
use crate::scores::{GameKind, NameKey};

#[derive(Debug)]
pub struct Standings {
    game: GameKind,
    day: Day,
    position: ReadPosition,
    hidden: HashSet<NameKey>,
    ranking: Ranking,
}

impl Standings {
    pub fn new(game: GameKind, day: Day) -> Self {
        Self {
            game,
            day,
            position: ReadPosition::default(),
            hidden: HashSet::new(),
            ranking: Ranking::of_everyone(),
        }
    }

    pub fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    /// Takes in what any kiosk has written since the last time. A new day or a new file starts
    /// from the top.
    pub fn catch_up(
        &mut self,
        file: &ScoreFile,
        today: Day,
        warn: Warn,
    ) -> Result<(), ScoreFileError> {
        if today.date != self.day.date {
            *self = Self::new(self.game, today);
        }
        let metadata = fs::metadata(file.path()).map_err(|cause| file.unusable(cause))?;
        if metadata.is_file() && !self.position.belongs_to(&metadata) {
            *self = Self::new(self.game, self.day.clone());
        }
        if !self.position.is_at_end_of(&metadata) {
            let mut reader = Reader::open(file, self.position)?;
            while let Some(record) = reader.next(warn)? {
                self.count(&record);
            }
            self.position = reader.position();
        }
        Ok(())
    }

    /// Ranks the round just played even if it could not be written. To meet it again in the file
    /// later changes nothing, for it does not beat itself.
    pub fn count_unwritten(&mut self, writer: &ScoreWriter) {
        if let Some(record) = writer.last_unwritten() {
            self.count(record);
        }
    }

    fn count(&mut self, record: &Record) {
        match &record.entry {
            Entry::Round(result)
                if result.game == self.game && self.day.contains(record.time.moment) =>
            {
                self.ranking.add(result, record.time.moment, &self.hidden);
            }
            Entry::Round(_) => {}
            Entry::Hide(name) => {
                let name = ranking::key(name);
                self.ranking.remove(&name);
                self.hidden.insert(name);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scores::testing::score_file;

    fn round(day: u8, name: &str) -> String {
        format!(
            r#"{{"v":1,"time":"2026-12-{day}T12:00:00Z","game":"hop","name":"{name}","points":1,"prizes":[],"finished":true}}"#
        ) + "\n"
    }

    fn day(day: u8) -> Day {
        Day::of(&format!("2026-12-{day}T13:00Z[UTC]").parse().unwrap())
    }

    fn leaders(standings: &mut Standings, file: &ScoreFile, today: u8) -> String {
        standings
            .catch_up(file, day(today), &mut |skipped| panic!("{skipped}"))
            .unwrap();
        crate::text::listed(standings.ranking().leaders().map(|(name, _)| name), "")
    }

    #[test]
    fn midnight_starts_a_new_ranking_but_a_name_stays_hidden() {
        let hide = r#"{"v":1,"time":"2026-12-24T12:00:00Z","hide":"rude"}"#.to_owned() + "\n";
        let (_folder, file) = score_file(
            &[
                round(24, "Eve"),
                round(24, "Rude"),
                hide,
                round(25, "Noel"),
                round(25, "Rude"),
            ]
            .concat(),
        );
        let mut standings = Standings::new(GameKind::Hop, day(24));
        assert_eq!(leaders(&mut standings, &file, 24), "Eve");
        assert_eq!(leaders(&mut standings, &file, 25), "Noel");
    }

    #[test]
    fn lines_are_read_once_unless_the_file_is_replaced() {
        let (_folder, file) = score_file(&round(25, "Old"));
        let mut standings = Standings::new(GameKind::Hop, day(25));
        assert_eq!(leaders(&mut standings, &file, 25), "Old");

        // The first line is spoiled in place, which only a second reading would notice.
        fs::write(
            file.path(),
            round(25, "Old").replace('{', "!") + &round(25, "New"),
        )
        .unwrap();
        assert_eq!(leaders(&mut standings, &file, 25), "Old, New");

        fs::write(file.path(), round(25, "Only")).unwrap();
        assert_eq!(leaders(&mut standings, &file, 25), "Only");
    }
}
