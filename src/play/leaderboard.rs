//! The best five of each game, under the roof of the fair.

use super::ranking::Place;
use super::round::GameKind;
use crate::console::Console;
use crate::console::drawing::{self, BOLD, Drawing, FAINT, Line, Scale, WIN, ink};

pub const TOP: usize = 5;
const NOBODY_YET: &str = "Nobody yet. Be the first!";

/// The columns of the longest likely score, such as `1023 points, 10 prizes`.
const SCORE_COLUMNS: usize = 22;

#[derive(Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub game: GameKind,
    pub leaders: Vec<Place>,
}

impl Leaderboard {
    /// Its five rows, each of just that many `columns`.
    fn rows(&self, columns: usize) -> impl Iterator<Item = Line> {
        let scores: Vec<String> = self
            .leaders
            .iter()
            .map(|place| self.game.describe(place.score))
            .collect();
        let widest = scores
            .iter()
            .map(String::len)
            .max()
            .unwrap_or(0)
            .min(SCORE_COLUMNS);
        let name_columns = columns.saturating_sub(widest + 4).min(30);
        (0..TOP).map(move |index| {
            let rank = drawing::plain(format!("{}. ", index + 1));
            let rest = match self.leaders.get(index) {
                Some(place) => ink(BOLD, &place.name)
                    .fitted(name_columns)
                    .tab(name_columns + 1)
                    .plain(&scores[index]),
                None if index == 0 => drawing::plain(NOBODY_YET),
                None => ink(FAINT, "· · ·"),
            };
            rank.then(rest).fitted(columns).tab(columns)
        })
    }
}

/// Draws and captions the `boards`. `below` gives further rows, of at most so many columns.
pub fn show(
    console: &mut Console,
    heading: &str,
    boards: &[Leaderboard],
    below: impl Fn(usize) -> Vec<Line>,
) {
    console.draw(|scale| draw(heading, boards, below(scale.pick(77, 110)), scale));
    for board in boards {
        console.caption(match boards {
            [_] => format!("{heading}:"),
            _ => format!("{heading} in {}:", board.game.title()),
        });
        for place in &board.leaders {
            console.caption(place.line(board.game));
        }
        if board.leaders.is_empty() {
            console.caption(NOBODY_YET);
        }
    }
}

fn draw(heading: &str, boards: &[Leaderboard], below: Vec<Line>, scale: Scale) -> Drawing {
    let (width, gap) = (scale.width(), scale.pick(3, 10));
    let columns = ((width + gap) / boards.len() - gap).min(56);
    let mut table = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        let title = (boards.len() > 1).then(|| ink(BOLD, board.game.title()).tab(columns));
        let rows = title.into_iter().chain(board.rows(columns));
        let spaced: Vec<Line> = rows
            .flat_map(|row| {
                scale
                    .pick(None, Some(Line::new().tab(columns)))
                    .into_iter()
                    .chain([row])
            })
            .collect();
        table = drawing::beside(&table, index * (columns + gap), &spaced);
    }
    table.insert(0, ink(WIN, format!("★ {heading} ★")));
    if !below.is_empty() {
        let widest = below.iter().map(Line::width).max().unwrap_or(0);
        table.push(Line::new());
        table.extend(below.into_iter().map(|row| row.tab(widest)));
    }

    let room = scale.pick(11_usize, 30).saturating_sub(table.len()).min(10);
    let body = tent(room, scale)
        .chain(table)
        .map(|row| row.centred(width))
        .collect();
    let title = match boards {
        [board] => board.game.title(),
        _ => "Carnival",
    };
    Drawing {
        title,
        body,
        ..Drawing::default()
    }
}

/// A striped roof of so many `rows`, or none if they are too few.
fn tent(rows: usize, scale: Scale) -> impl Iterator<Item = Line> {
    (0..if rows < 4 { 0 } else { rows }).map(move |row| match row {
        0 => ink(WIN, "★"),
        _ => (0..7)
            .map(|turn| {
                ink(
                    drawing::festive(turn % 2),
                    scale.pick("▲", "█").repeat(2 * row - 1),
                )
            })
            .collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::framed;
    use crate::play::round::Score;

    #[test]
    fn the_widest_names_and_three_tickets_fit_for_one_to_three_games() {
        let score = Score {
            points: 10_230,
            prizes: 10,
        };
        let leaders = vec![
            Place {
                rank: 1,
                name: "漢".repeat(40),
                score
            };
            TOP
        ];
        let boards = GameKind::ALL.map(|game| Leaderboard {
            game,
            leaders: leaders.clone(),
        });
        for scale in Scale::ALL {
            for (games, tickets) in [(1, 0), (1, 3), (2, 0), (2, 3), (3, 3)] {
                let drawing = draw(
                    "Top",
                    &boards[..games],
                    vec![drawing::plain("ticket"); tickets],
                    scale,
                );
                let text = framed(&drawing, scale, true);
                assert_eq!(text.matches("10230 ").count(), games * TOP, "{text}");
            }
        }
    }
}
