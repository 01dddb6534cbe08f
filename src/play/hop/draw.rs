//! Hop-n-Win's drawing: the carpet in four rows, with the puddle after the last tile.

use crate::console::drawing::{self, BOLD, Drawing, FAINT, GOLD, Line, WATER, ink, plain};
use crate::hop::{Landing, Round, Tile};
use crate::prize::Prize;
use crate::scores::GameKind;
use crate::text;

const TILES_A_ROW: usize = 5;
/// A tile and its left border.
const TILE_WIDTH: usize = 14;
const HOPPER: &str = r"\o/";

/// The carpet with the hopper on or over a landing, or else at the start.
pub fn carpet(round: &Round, hopper: Option<Landing>) -> Drawing {
    under(drawing::banner(GameKind::Hop.title()), round, hopper)
}

pub fn win(round: &Round, landing: Landing) -> Drawing {
    under(drawing::winning_banner("A winner!"), round, Some(landing))
}

fn under(banner: Line, round: &Round, hopper: Option<Landing>) -> Drawing {
    let hops = round.hops_left();
    let start = plain(" Start ").ink(GOLD, if hopper.is_none() { HOPPER } else { "" });
    let status = start
        .tab(49)
        .plain("Hops left ")
        .ink(BOLD, hops.to_string())
        .ink(drawing::festive(2), " ●".repeat(hops));
    let mut drawing = vec![banner, status];

    let tiles: Vec<Tile> = Tile::all().collect();
    for (number, row) in tiles.chunks(TILES_A_ROW).enumerate() {
        let corners = if number == 0 {
            ["┌", "┬", "┐"]
        } else {
            ["├", "┼", "┤"]
        };
        drawing.push(across(corners, row, |tile| {
            edge(tile, hopper == Some(Landing::Tile(tile)))
        }));
        drawing.push(across(["│"; 3], row, |tile| {
            let style = if hopper == Some(Landing::Tile(tile)) {
                GOLD
            } else {
                drawing::festive(usize::from(tile.number()) + number)
            };
            plain(" ")
                .ink(style, round.carpet().toy(tile).name())
                .tab(TILE_WIDTH - 1)
        }));
    }
    drawing.push(across(["└", "┴", "┘"], &tiles[..TILES_A_ROW], |_| {
        rule(TILE_WIDTH - 1)
    }));
    for (line, water) in drawing
        .iter_mut()
        .rev()
        .zip(puddle(hopper == Some(Landing::Puddle)).into_iter().rev())
    {
        *line = line.clone().plain(" ").then(water);
    }

    let toys = text::listed(round.bucket().iter().map(Prize::name), "empty");
    let style = if round.bucket().is_empty() {
        FAINT
    } else {
        GOLD
    };
    drawing.push(
        plain(r" Bucket \")
            .ink(style, format!("{toys:_^20}"))
            .plain("/"),
    );
    drawing.push(drawing::footer(
        ink(GOLD, HOPPER)
            .plain(" you  ")
            .ink(BOLD, "?")
            .plain(" asks a question"),
    ));
    drawing
}

/// One line of a row of tiles, between its left, inner and right borders.
fn across([left, inner, right]: [&str; 3], row: &[Tile], part: impl Fn(Tile) -> Line) -> Line {
    let parts = row
        .iter()
        .enumerate()
        .map(|(index, &tile)| ink(FAINT, if index == 0 { left } else { inner }).then(part(tile)));
    parts.collect::<Line>().ink(FAINT, right)
}

/// A tile's top edge, which carries its number and the hopper.
fn edge(tile: Tile, has_hopper: bool) -> Line {
    let mark = if tile.asks_question() { "? " } else { "" };
    let label = ink(BOLD, format!(" {tile} {mark}"));
    let hopper = if has_hopper {
        ink(GOLD, format!(" {HOPPER} "))
    } else {
        rule(5)
    };
    let gap = 7 - label.width();
    label.then(rule(gap)).then(hopper).then(rule(1))
}

fn rule(length: usize) -> Line {
    ink(FAINT, "─".repeat(length))
}

fn puddle(has_hopper: bool) -> [Line; 3] {
    let water = |text: &str| ink(WATER, text);
    if has_hopper {
        [
            water("≈ ").ink(GOLD, HOPPER).ink(WATER, " ≈"),
            water("SPLASH!"),
            water("≈≈≈≈≈≈≈"),
        ]
    } else {
        [water(" ≈≈≈≈"), water("puddle"), water(" ≈≈≈≈")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::sketch;
    use crate::hop::TileCarpet;

    #[test]
    fn the_fullest_bucket_and_a_splash_fit_in_ascii() {
        let tiles = TileCarpet::default();
        let mut round = Round::new(&tiles);
        while !round.is_over() {
            round.hop(Landing::Tile(Tile::new(4).unwrap())).unwrap();
        }
        let expected = r"
v v v v v v v v v v v v v v v v v  HOP-N-WIN  v v v v v v v v v v v v v v v v v
 Start                                           Hops left 0
+ 1 ? --------+ 2 ----------+ 3 ? --------+ 4 ----------+ 5 ? --------+
| Teddy Bear  | Donald Duck | Puppy       | Mickey Mouse| Jerry       |
+ 6 ----------+ 7 ? --------+ 8 ----------+ 9 ? --------+ 10 ---------+
| Panda       | Penguin     | Bunny       | Giraffe     | Dolphin     |
+ 11 ? -------+ 12 ---------+ 13 ? -------+ 14 ---------+ 15 ? -------+
| Koala       | Tiger       | Dinosaur    | Kitten      | Dragon      |
+ 16 ---------+ 17 ? -------+ 18 ---------+ 19 ? -------+ 20 ---------+ ~ \o/ ~
| Monkey      | Turtle      | Lion        | Zebra       | Minion      | SPLASH!
+-------------+-------------+-------------+-------------+-------------+ ~~~~~~~
 Bucket \Mickey Mouse, Mickey Mouse, Mickey Mouse, Mickey Mouse, Mickey Mouse/
-- \o/ you  ? asks a question ---------------------------- type help or quit --
";
        assert_eq!(
            sketch(&carpet(&round, Some(Landing::Puddle)), false),
            expected[1..]
        );
    }
}
