//! The owner's figures: each game's top ten, its rounds, and the prizes that went out.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::amendments::Amendments;
use super::day::Period;
use super::file::ScoreFileError;
use super::history::{History, PastRound};
use crate::console::Size;
use crate::play::name::{NameKey, shown};
use crate::play::ranking::Ranking;
use crate::play::round::GameKind;
use crate::text::{counted, unicode};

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
    /// Memory does not grow with the rounds, for only the top ten are kept.
    pub fn read(mut history: History) -> Result<Self, ScoreFileError> {
        let mut sections = GameKind::ALL.map(Section::new);
        while let Some(past) = history.next_round()? {
            sections[past.round.game as usize].count(&past, &history.amendments);
        }
        Ok(Self {
            period: history.period,
            sections,
        })
    }
}

impl Section {
    fn new(game: GameKind) -> Self {
        Self {
            game,
            rounds: 0,
            cut_short: 0,
            ranking: Ranking::default(),
            prizes: BTreeMap::new(),
        }
    }

    fn count(&mut self, past: &PastRound, amendments: &Amendments) {
        self.rounds += 1;
        self.cut_short += u64::from(!past.round.finished);
        if past.round.is_ranked() && !amendments.is_hidden(&NameKey::new(&past.round.name)) {
            self.ranking.add(&past.round, past.time.moment);
            self.ranking.truncate(TOP);
        }
        // A bonus round replays prizes that are counted already.
        if self.game != GameKind::Bonus {
            for prize in past.given() {
                *self.prizes.entry(prize.clone()).or_default() += 1;
            }
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let none = match &self.period {
            Period::Day(day) if day.is_today() => {
                "No rounds were played today. Add --all for earlier days."
            }
            Period::Day(_) => "No rounds were played that day.",
            Period::AllDays => "No rounds have been played.",
        };
        writeln!(f, "Scores for {}", self.period)?;
        let played = || self.sections.iter().filter(|section| section.rounds > 0);
        if played().next().is_none() {
            writeln!(f, "\n{none}")?;
        }
        played().try_for_each(|section| write!(f, "\n{section}"))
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

        let none_hidden = Amendments::default();
        let leaders = (1..).zip(self.ranking.leaders(&none_hidden));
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
                .map(|(prize, count)| (format!(" {}", shown(prize)), count.to_string())),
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
    let figures = rows.iter().map(|(_, right)| right.len()).max().unwrap_or(0);
    let columns = widest.min(Size::STANDARD.columns.saturating_sub(figures + 6));
    writeln!(f, "  {heading}")?;
    rows.iter().try_for_each(|(left, right)| {
        let left = unicode::padded(&unicode::fitted(left, columns), columns);
        writeln!(f, "   {left}  {right}")
    })
}
