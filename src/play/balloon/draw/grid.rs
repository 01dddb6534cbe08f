//! The board's ten rows and columns, and the balloons in them.

use super::super::player::Mark;
use crate::balloon::{Coordinate, SIDE};
use crate::console::drawing::{self, BAD, BOLD, FAINT, Line, Scale, WIN, ink, plain};

/// Numbered rows and columns of cells that are so wide and high. `cell` gives each row of each.
pub fn grid(width: usize, height: usize, cell: impl Fn(Coordinate, usize) -> Line) -> Vec<Line> {
    let numbers = (0..SIDE).map(|column| ink(BOLD, column.to_string()).centred(width));
    let mut lines = vec![plain("   ").then(numbers.collect())];
    for (number, balloons) in Coordinate::rows().enumerate() {
        let balloons: Vec<Coordinate> = balloons.collect();
        lines.extend((0..height).map(|row| {
            let label = if row == height / 2 {
                number.to_string()
            } else {
                String::new()
            };
            let cells = balloons
                .iter()
                .map(|&at| cell(at, row).centred(width).choosing(&at.to_string()));
            ink(BOLD, label).centred(3).then(cells.collect())
        }));
    }
    lines
}

pub fn balloons(
    mark: impl Fn(Coordinate) -> Option<Mark>,
    last: Option<Coordinate>,
    scale: Scale,
) -> Vec<Line> {
    let (width, height) = scale.pick((3, 1), (9, 3));
    grid(width, height, |at, row| {
        let colour = 2 * usize::from(at.row()) + usize::from(at.column());
        let sides = if last == Some(at) {
            ["[", "]"]
        } else {
            [" "; 2]
        };
        glyph(mark(at), colour, scale, row).markable(sides)
    })
}

pub fn key(scale: Scale) -> Line {
    let marks = [
        (None, " balloon  "),
        (Some(Mark::Empty), " empty  "),
        (Some(Mark::Missed), " missed  "),
        (Some(Mark::Won), " won"),
    ];
    // A large balloon needs no explaining.
    let explained = marks.into_iter().skip(scale.pick(0, 1));
    explained
        .map(|(mark, meaning)| glyph(mark, 0, Scale::Normal, 0).plain(meaning))
        .collect()
}

/// One row of a balloon, or of what is left of it.
fn glyph(mark: Option<Mark>, colour: usize, scale: Scale, row: usize) -> Line {
    let (style, small, large) = match mark {
        None => (drawing::festive(colour), "●", ["▄███▄", "▀███▀", "  (  "]),
        Some(Mark::Empty) => (FAINT, "·", ["     ", "  ·  ", "     "]),
        Some(Mark::Guessing) => (WIN, "?", ["╭───╮", "│ ? │", "╰───╯"]),
        Some(Mark::Missed) => (BAD, "×", [r" \ / ", "  ×  ", r" / \ "]),
        Some(Mark::Won) => (WIN, "★", [r"\ │ /", "─ ★ ─", r"/ │ \"]),
    };
    ink(style, scale.pick(small, large[row]))
}
