//! Balloon Buster's drawings. They see the round's marks and never the board, so they cannot
//! betray a hidden prize.

use super::guide;
use crate::balloon::{BonusRound, Catalogue, Coordinate, Mark, Round, SIDE, Win};
use crate::console::drawing::{self, BAD, BOLD, Drawing, FAINT, GOLD, Line, WIDTH, ink, plain};
use crate::console::wrapped;
use crate::scores::{GameKind, Name};
use crate::text;

/// The column at which the panel beside the board starts, and that of its values.
const PANEL: usize = 36;
const VALUES: usize = 12;
const VALUE_WIDTH: usize = WIDTH - PANEL - VALUES;

/// A whole board beside the nine prizes.
pub fn entrance(player: Option<&Name>) -> Drawing {
    let mut panel = vec![player.map_or_else(|| ink(BOLD, "Nine prizes are hiding"), player_entry)];
    for shelf in Catalogue::standard().categories() {
        let reward = format!("points {}", shelf[0].reward_in_words());
        panel.extend([
            Line::new(),
            ink(BOLD, guide::weighed(&shelf)),
            entry(shelf[0].category(), plain(reward)),
        ]);
    }
    range(
        drawing::banner(GameKind::Balloon.title()),
        |_| None,
        None,
        panel,
    )
}

pub fn shooting(name: &Name, round: &Round) -> Drawing {
    let shots = round.shots_left();
    let mut panel = vec![
        player_entry(name),
        entry(
            "Shots left",
            ink(BOLD, shots.to_string())
                .tab(3)
                .ink(drawing::festive(0), "▲ ".repeat(shots)),
        ),
        entry("Points", ink(BOLD, round.points().to_string())),
        Line::new(),
    ];
    for (index, wish) in round.wishes().prizes().iter().enumerate() {
        let wish = ink(BOLD, index.to_string())
            .plain(format!(" {wish:9}{:2} g", wish.grams()))
            .ink(FAINT, format!("  {}", wish.category()));
        panel.push(entry(if index == 0 { "Wish list" } else { "" }, wish));
    }
    for (row, prizes) in wrapped(&prizes_won(round), VALUE_WIDTH)
        .into_iter()
        .enumerate()
    {
        let style = if round.prizes().next().is_some() {
            GOLD
        } else {
            FAINT
        };
        panel.push(entry(
            if row == 0 { "Prizes won" } else { "" },
            ink(style, prizes),
        ));
    }

    let last = round.last_shot();
    let banner = match last.and_then(|at| round.mark(at)) {
        Some(Mark::Won) => drawing::winning_banner("A winner!"),
        _ => drawing::banner(GameKind::Balloon.title()),
    };
    range(banner, |at| round.mark(at), last, panel)
}

/// `dog×2, pen`: counted, so that ten prizes fit on two lines.
fn prizes_won(round: &Round) -> String {
    let counted = round.wishes().prizes().iter().filter_map(|&wish| {
        match round.prizes().filter(|&won| won == wish).count() {
            0 => None,
            1 => Some(wish.to_string()),
            count => Some(format!("{wish}×{count}")),
        }
    });
    text::listed(counted, "none yet")
}

fn player_entry(name: &Name) -> Line {
    entry(
        "Player",
        ink(BOLD, drawing::fitted(name.as_str(), VALUE_WIDTH)),
    )
}

fn entry(label: &str, value: Line) -> Line {
    plain(label).tab(VALUES).then(value)
}

fn range(
    banner: Line,
    mark: impl Fn(Coordinate) -> Option<Mark>,
    last: Option<Coordinate>,
    panel: Vec<Line>,
) -> Drawing {
    let columns: Line = (0..SIDE)
        .map(|column| ink(BOLD, format!(" {column} ")))
        .collect();
    let rows = (0..).zip(Coordinate::rows()).map(|(number, row)| {
        let balloons = row.map(|at| {
            let (left, right) = if last == Some(at) {
                ("[", "]")
            } else {
                (" ", " ")
            };
            let colour = 2 * usize::from(at.row()) + usize::from(at.column());
            plain(left).then(glyph(mark(at), colour)).plain(right)
        });
        ink(BOLD, format!(" {number} ")).then(balloons.collect())
    });
    let board = [Line::new().tab(3).then(columns)].into_iter().chain(rows);

    let key = [
        (None, " balloon  "),
        (Some(Mark::Empty), " empty  "),
        (Some(Mark::Missed), " missed  "),
        (Some(Mark::Won), " won"),
    ];
    let key = key
        .into_iter()
        .map(|(mark, meaning)| glyph(mark, 0).plain(meaning));

    let mut panel = panel.into_iter();
    let mut drawing = vec![banner];
    drawing.extend(board.map(|row| row.tab(PANEL).then(panel.next().unwrap_or_default())));
    drawing.push(drawing::footer(key.collect()));
    drawing
}

fn glyph(mark: Option<Mark>, colour: usize) -> Line {
    let (style, glyph) = match mark {
        None => (drawing::festive(colour), "●"),
        Some(Mark::Empty) => (FAINT, "·"),
        Some(Mark::Guessing) => (GOLD, "?"),
        Some(Mark::Missed) => (BAD, "×"),
        Some(Mark::Won) => (GOLD, "★"),
    };
    ink(style, glyph)
}

/// The prizes still to play, each a balloon with its value, name and coordinate.
pub fn bonus(name: &Name, round: &BonusRound) -> Drawing {
    let points = entry("Points", ink(BOLD, round.points().to_string()));
    let mut drawing = vec![
        drawing::banner(GameKind::Bonus.title()),
        Line::new()
            .tab(1)
            .then(player_entry(name))
            .tab(50)
            .then(points),
    ];
    if !round.is_over() {
        let cell = (WIDTH / round.row().len()).min(12);
        let balloons: Vec<[Line; 5]> = round
            .row()
            .iter()
            .map(|win| bonus_balloon(win, cell - 1))
            .collect();
        let margin = (WIDTH - cell * balloons.len()) / 2;
        drawing.extend((0..5).map(|row| {
            (0..)
                .zip(&balloons)
                .fold(Line::new(), |line, (index, balloon)| {
                    let part = balloon[row].clone();
                    line.tab(margin + index * cell + (cell - part.width()) / 2)
                        .then(part)
                })
        }));
    }
    drawing.push(drawing::footer(plain(
        "a prize scores left × itself × right",
    )));
    drawing
}

fn bonus_balloon(win: &Win, width: usize) -> [Line; 5] {
    let colour = drawing::festive(win.balloon.index());
    let value = win.prize.bonus_value().points();
    [
        ink(colour, "╭────╮"),
        ink(colour, "│")
            .ink(BOLD, format!(" {value} "))
            .ink(colour, "│"),
        ink(colour, "╰─┬──╯"),
        plain(drawing::fitted(win.prize.name(), width)),
        ink(BOLD, win.balloon.to_string()),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::balloon::{BalloonBoard, Floor, Shot};
    use crate::console::testing::sketch;

    fn board() -> BalloonBoard {
        include_str!("../../../tests/samples/balloon.board")
            .parse()
            .unwrap()
    }

    /// A round after shots at these balloons, with a right guess wherever one is possible.
    fn round<'board>(board: &'board BalloonBoard, wishes: &str, shots: &[&str]) -> Round<'board> {
        let mut round = Round::new(board, wishes.parse().unwrap(), Floor::Zero);
        for at in shots.iter().map(|at| at.parse().unwrap()) {
            if round.shoot(at).unwrap() == Shot::Prize
                && round.guess(board.prize_at(at).unwrap()).is_err()
            {
                round.guess(round.wishes().prizes()[0]).unwrap();
            }
        }
        round
    }

    #[test]
    fn empty_missed_and_won_have_their_own_marks() {
        let board = board();
        let round = round(
            &board,
            "dog cat kitkat snickers pen",
            &["0 1", "4 4", "0 2", "1 6", "0 0"],
        );
        let expected = r"
 v v v v v v v v v v v v v v v  BALLOON BUSTER  v v v v v v v v v v v v v v v
    0  1  2  3  4  5  6  7  8  9    Player      Asha
 0 [.] *  x  O  O  O  O  O  O  O    Shots left  5  ^ ^ ^ ^ ^
 1  O  O  O  O  O  O  *  O  O  O    Points      2
 2  O  O  O  O  O  O  O  O  O  O
 3  O  O  O  O  O  O  O  O  O  O    Wish list   0 dog      50 g  soft toy
 4  O  O  O  O  *  O  O  O  O  O                1 cat      40 g  soft toy
 5  O  O  O  O  O  O  O  O  O  O                2 kitkat   10 g  candy bar
 6  O  O  O  O  O  O  O  O  O  O                3 snickers  5 g  candy bar
 7  O  O  O  O  O  O  O  O  O  O                4 pen       2 g  stationery
 8  O  O  O  O  O  O  O  O  O  O    Prizes won  dogx2, pen
 9  O  O  O  O  O  O  O  O  O  O
-- O balloon  . empty  x missed  * won ------------------- type help or quit --
";
        assert_eq!(
            sketch(&shooting(&"Asha".parse().unwrap(), &round), false),
            expected[1..]
        );
    }

    #[test]
    fn ten_long_prizes_and_the_widest_name_still_fit() {
        let board = board();
        let shots = [
            "0 2", "2 6", "0 6", "1 4", "1 1", "4 1", "0 8", "2 1", "1 5", "5 2",
        ];
        let round = round(&board, "fivestar snickers rabbit pencil eraser", &shots);
        let name: Name = "漢".repeat(40).parse().unwrap();
        let panel = sketch(&shooting(&name, &round), true);
        assert!(
            round
                .wishes()
                .prizes()
                .iter()
                .all(|wish| panel.contains(&format!("{wish}×2"))),
            "{panel}"
        );

        let wins = round.wins().to_vec();
        let row = sketch(&bonus(&name, &BonusRound::new(&wins)), true);
        assert!(shots.iter().all(|at| row.contains(at)), "{row}");
    }
}
