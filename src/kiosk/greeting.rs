//! The screen that waits for a visitor.

use super::scoreboard::Scoreboard;
use crate::console::Console;
use crate::console::drawing::{self, BAD, BOLD, Drawing, FAINT, GOLD, Line, WIDTH, ink};
use crate::scores::{GameKind, Score};

const TOP: usize = 5;
const HEADING: &str = "Today's top five";
const NOBODY_YET: &str = "Nobody yet. Be the first!";

/// All on the greeting that can change while it waits.
#[derive(Debug, PartialEq, Eq)]
pub struct Greeting {
    game: GameKind,
    leaders: Vec<(String, Score)>,
    trouble: Option<String>,
}

impl Greeting {
    pub fn of(scoreboard: &mut Scoreboard) -> Self {
        scoreboard.refresh();
        Self {
            game: scoreboard.game,
            leaders: scoreboard
                .leaders()
                .take(TOP)
                .map(|(name, score)| (name.to_owned(), score))
                .collect(),
            trouble: scoreboard.trouble(),
        }
    }

    pub fn is_stale(&self, scoreboard: &mut Scoreboard) -> bool {
        // A skipped line's warning has just been written across the screen.
        Self::of(scoreboard) != *self || scoreboard.skipped.is_some()
    }

    pub fn show(&self, console: &mut Console, skipped_line: Option<u64>) {
        console.draw(|| self.drawing());
        console.caption(format!("{HEADING}:"));
        for (rank, (name, score)) in (1..).zip(&self.leaders) {
            console.caption(self.game.ranking_line(rank, name, *score));
        }
        if self.leaders.is_empty() {
            console.caption(NOBODY_YET);
        }
        if let Some(line) = skipped_line {
            console.hint(format!(
                "Notice for the owner: line {line} of the score file was skipped."
            ));
        }
        if let Some(trouble) = &self.trouble {
            console.hint_in(BAD, format!("Notice for the owner: {trouble}"));
        }
    }

    fn drawing(&self) -> Drawing {
        let mut drawing = vec![drawing::banner(self.game.title())];
        drawing.extend(tent());
        drawing.push(ink(GOLD, format!("★ {HEADING} ★")).centred());
        drawing.extend((0..TOP).map(|index| {
            let rank = Line::new().tab(14).ink(BOLD, format!("{}. ", index + 1));
            match self.leaders.get(index) {
                Some((name, score)) => {
                    let score = drawing::fitted(&self.game.describe(*score), WIDTH - 48);
                    rank.ink(drawing::festive(index), drawing::fitted(name, 30))
                        .tab(48)
                        .plain(score)
                }
                None if index == 0 => rank.plain(NOBODY_YET),
                None => rank.ink(FAINT, "· · ·"),
            }
        }));
        drawing.push(drawing::footer(Line::new()));
        drawing
    }
}

/// The striped roof over the top five.
fn tent() -> impl Iterator<Item = Line> {
    let roof = |stripe: usize| -> Line {
        let stripes = (0..7).map(|turn| ink(drawing::festive(turn % 2), "▲".repeat(stripe)));
        stripes.collect::<Line>().centred()
    };
    [ink(GOLD, "★").centred()]
        .into_iter()
        .chain([1, 3, 5, 7].map(roof))
}
