//! The owner's figures: each game's top ten, its rounds, and the prizes that went out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::day::Period;
use super::file::{ScoreFile, ScoreFileError};
use super::ranking::{self, Ranking};
use super::reader::{ReadPosition, Reader, Warn};
use crate::scores::{GameKind, NameKey, RoundResult};
use crate::text::counted;

const TOP: usize = 10;

struct Section {
    game: GameKind,
    rounds: u64,
    cut_short: u64,
    ranking: Ranking,
    prizes: BTreeMap<String, u64>,
}

pub struct Report {
    period: Period,
    sections: [Section; 3],
}

impl Report {
    /// Memory does not grow with the rounds, for only the top ten are kept. So the hidden names
    /// have to be known first: a name that was pushed out cannot be brought back.
    pub fn read(file: &ScoreFile, period: Period, warn: Warn) -> Result<Self, ScoreFileError> {
        let names = Reader::open(file, ReadPosition::default())?.hidden_names()?;
        let hidden: HashSet<NameKey> = names.iter().map(|name| ranking::key(name)).collect();
        let mut sections = GameKind::ALL.map(Section::new);
        let mut reader = Reader::open(file, ReadPosition::default())?;
        while let Some((time, result)) = reader.next_round(&period, warn)? {
            let section = &mut sections[result.game as usize];
            section.ranking.add(&result, time.moment, &hidden);
            section.count(result);
        }
        Ok(Self { period, sections })
    }
}

/// How many rounds of any day stand under a name.
pub fn rounds_of(file: &ScoreFile, name: &str, warn: Warn) -> Result<u64, ScoreFileError> {
    let name = ranking::key(name);
    let mut rounds = 0;
    let mut reader = Reader::open(file, ReadPosition::default())?;
    while let Some((_, result)) = reader.next_round(&Period::AllDays, warn)? {
        rounds += u64::from(ranking::key(&result.name) == name);
    }
    Ok(rounds)
}

impl Section {
    fn new(game: GameKind) -> Self {
        Self {
            game,
            rounds: 0,
            cut_short: 0,
            ranking: Ranking::of_top(TOP),
            prizes: BTreeMap::new(),
        }
    }

    fn count(&mut self, result: RoundResult) {
        self.rounds += 1;
        self.cut_short += u64::from(!result.finished);
        // A bonus round replays prizes that are counted already.
        if self.game != GameKind::Bonus {
            for prize in result.prizes {
                *self.prizes.entry(prize).or_default() += 1;
            }
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.period {
            Period::Day(day) => writeln!(f, "Scores for today, {}", day.date)?,
            Period::AllDays => writeln!(f, "Scores for all days")?,
        }
        let mut played = self
            .sections
            .iter()
            .filter(|section| section.rounds > 0)
            .peekable();
        match (played.peek(), &self.period) {
            (None, Period::Day(_)) => writeln!(
                f,
                "\nNo rounds were played today. Add --all for earlier days."
            ),
            (None, Period::AllDays) => writeln!(f, "\nNo rounds have been played."),
            _ => played.try_for_each(|section| write!(f, "\n{section}")),
        }
    }
}

impl Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounds = counted(self.rounds, "round");
        write!(f, "{}: {rounds} played", self.game.title())?;
        if self.cut_short > 0 {
            write!(f, ", {} of them cut short", self.cut_short)?;
        }
        writeln!(f)?;

        let leaders = (1..).zip(self.ranking.leaders());
        table(
            f,
            "Top ten",
            leaders.map(|(rank, (name, score))| {
                (format!("{rank:2}. {name}"), self.game.describe(score))
            }),
        )?;

        let mut prizes: Vec<(&String, &u64)> = self.prizes.iter().collect();
        prizes.sort_by_key(|&(_, count)| Reverse(count));
        let heading = format!(
            "Prizes that went out: {}",
            self.prizes.values().sum::<u64>()
        );
        table(
            f,
            &heading,
            prizes
                .iter()
                .map(|(prize, count)| (format!(" {}", ranking::shown(prize)), count.to_string())),
        )
    }
}

/// Two straight columns under a heading, or nothing if there are no rows.
fn table(
    f: &mut fmt::Formatter<'_>,
    heading: &str,
    rows: impl Iterator<Item = (String, String)>,
) -> fmt::Result {
    let rows: Vec<(String, String)> = rows.collect();
    let Some(widest) = rows.iter().map(|(left, _)| left.width()).max() else {
        return Ok(());
    };
    writeln!(f, "  {heading}")?;
    rows.iter().try_for_each(|(left, right)| {
        writeln!(f, "   {left}{}  {right}", " ".repeat(widest - left.width()))
    })
}
