//! The screen that waits for a visitor.

use super::desk::Desk;
use crate::console::Console;
use crate::console::drawing::{self, BAD, BOLD, Drawing, FAINT, GOLD, Line, WIDTH};
use crate::tally::{Game, Merit};

const TOP: usize = 5;
const HEADING: &str = "Today's top five";
const NOBODY_YET: &str = "Nobody yet. Be the first!";

/// All on the greeting that can change while it waits.
#[derive(Debug, PartialEq, Eq)]
pub struct Greeting {
    game: Game,
    leaders: Vec<(String, Merit)>,
    trouble: Option<String>,
}

impl Greeting {
    pub fn of(desk: &mut Desk) -> Self {
        desk.refresh();
        Self {
            game: desk.game(),
            leaders: desk
                .leaders()
                .take(TOP)
                .map(|(name, merit)| (name.to_owned(), merit))
                .collect(),
            trouble: desk.trouble(),
        }
    }

    pub fn is_stale(&self, desk: &mut Desk) -> bool {
        // A skipped line's warning has just been written across the screen.
        Self::of(desk) != *self || desk.has_skipped()
    }

    pub fn show(&self, console: &mut Console, skipped_line: Option<u64>) {
        console.draw(|| self.drawing());
        console.welcome();
        console.caption(format!("{HEADING}:"));
        for (rank, (name, merit)) in (1..).zip(&self.leaders) {
            console.caption(self.game.ranking_line(rank, name, *merit));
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
        drawing.push(Line::new().ink(GOLD, format!("★ {HEADING} ★")).centred());
        drawing.extend((0..TOP).map(|place| {
            let rank = Line::new().tab(14).ink(BOLD, format!("{}. ", place + 1));
            match self.leaders.get(place) {
                Some((name, merit)) => {
                    let merit = drawing::fitted(&self.game.describe(*merit), WIDTH - 48);
                    rank.ink(drawing::festive(place), drawing::fitted(name, 30))
                        .tab(48)
                        .plain(merit)
                }
                None if place == 0 => rank.plain(NOBODY_YET),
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
        let stripes =
            (0..7).map(|turn| Line::new().ink(drawing::festive(turn % 2), "▲".repeat(stripe)));
        stripes.collect::<Line>().centred()
    };
    [Line::new().ink(GOLD, "★").centred()]
        .into_iter()
        .chain([1, 3, 5, 7].map(roof))
}
