//! Hop-n-Win's drawing: the carpet in four rows, with the puddle after the last tile.

use crate::console::big_letters;
use crate::console::drawing::{self, BOLD, Drawing, FAINT, Line, Scale, WATER, WIN, ink, plain};
use crate::hop::{Landing, Round, Tile, TileCarpet};
use crate::play::round::GameKind;
use crate::prize::Prize;
use crate::text;

const TILES_A_ROW: usize = 5;
const HOPPER: &str = r"\o/";
const LARGE_HOPPER: [&str; 5] = [r"\ ▄█▄ /", r" \▀█▀/ ", "  ███  ", "  █ █  ", " ▀▀ ▀▀ "];

/// The carpet with the hopper on or over a landing, or else at the start.
pub fn carpet(
    carpet: &TileCarpet,
    round: &Round,
    hopper: Option<Landing>,
    scale: Scale,
) -> Drawing {
    let hops = round.hops_left();
    let start = plain(" Start ").ink(WIN, if hopper.is_none() { HOPPER } else { "" });
    let status = start
        .tab(scale.pick(49, 115))
        .plain("Hops left ")
        .ink(BOLD, hops.to_string());

    let tiles: Vec<Tile> = Tile::all().collect();
    let mut grid = Vec::new();
    for (index, row) in tiles.chunks(TILES_A_ROW).enumerate() {
        let faces: Vec<Vec<Line>> = row
            .iter()
            .map(|&tile| face(carpet, tile, hopper == Some(Landing::Tile(tile)), scale))
            .collect();
        let corners = if index == 0 {
            ["┌", "┬", "┐"]
        } else {
            ["├", "┼", "┤"]
        };
        grid.extend((0..faces[0].len()).map(|line| {
            across(
                if line == 0 { corners } else { ["│"; 3] },
                faces.iter().map(|face| face[line].clone()),
            )
        }));
    }
    grid.push(across(
        ["└", "┴", "┘"],
        (0..TILES_A_ROW).map(|_| rule(tile_width(scale))),
    ));
    let water = puddle(hopper == Some(Landing::Puddle), scale);
    let water = [vec![Line::new(); grid.len() - water.len()], water].concat();

    let mut body = vec![status.ink(drawing::festive(2), " ●".repeat(hops))];
    body.extend(drawing::beside(&grid, grid[0].width() + 1, &water));
    body.push(bucket(round, scale).tab(scale.width()));
    let key = ink(WIN, HOPPER)
        .plain(" you  ")
        .ink(BOLD, "?")
        .plain(" asks a question");
    Drawing {
        title: GameKind::Hop.title(),
        body,
        key,
        is_win: false,
    }
}

fn tile_width(scale: Scale) -> usize {
    scale.pick(13, 27)
}

/// One line of a row of tiles, between its left, inner and right borders.
fn across([left, inner, right]: [&str; 3], parts: impl Iterator<Item = Line>) -> Line {
    let parts = parts
        .enumerate()
        .map(|(index, part)| ink(FAINT, if index == 0 { left } else { inner }).then(part));
    parts.collect::<Line>().ink(FAINT, right)
}

/// A tile from its top edge, which carries its number, down to the name of its prize.
fn face(carpet: &TileCarpet, tile: Tile, has_hopper: bool, scale: Scale) -> Vec<Line> {
    let width = tile_width(scale);
    let label = ink(
        BOLD,
        format!(" {tile} {}", if tile.asks_question() { "? " } else { "" }),
    );
    let mut edge = rule(7 - label.width());
    if has_hopper && scale == Scale::Normal {
        edge = edge.ink(WIN, format!(" {HOPPER} "));
    }
    let rest = width - label.width() - edge.width();
    let mut lines = vec![label.then(edge).then(rule(rest))];
    if scale == Scale::Large {
        let number =
            big_letters::lines(&tile.to_string(), drawing::festive(tile.number().into()), 2);
        lines.extend(
            number
                .into_iter()
                .zip(LARGE_HOPPER)
                .map(|(digits, hopper)| {
                    plain(" ")
                        .then(digits)
                        .tab(18)
                        .ink(WIN, if has_hopper { hopper } else { "" })
                        .tab(width)
                }),
        );
    }
    let style = if has_hopper { WIN } else { drawing::PLAIN };
    lines.push(
        plain(" ")
            .ink(style, carpet.toy(tile).name())
            .fitted(width)
            .tab(width),
    );
    lines
}

fn rule(length: usize) -> Line {
    ink(FAINT, "─".repeat(length))
}

fn puddle(has_hopper: bool, scale: Scale) -> Vec<Line> {
    let water = |columns: usize| ink(WATER, "≈".repeat(columns));
    let word = if has_hopper {
        ink(BOLD, "SPLASH!")
    } else {
        plain("puddle")
    };
    let rows = match (scale, has_hopper) {
        (Scale::Normal, true) => vec![
            water(1).ink(WIN, format!(" {HOPPER} ")).then(water(1)),
            word,
            water(7),
        ],
        (Scale::Normal, false) => vec![water(4), word, water(4)],
        (Scale::Large, _) => {
            let swimmer = LARGE_HOPPER[..3]
                .iter()
                .filter(|_| has_hopper)
                .map(|row| ink(WIN, *row));
            swimmer
                .chain([water(12), water(16), word, water(16), water(12)])
                .collect()
        }
    };
    rows.into_iter()
        .map(|row| row.centred(scale.pick(7, 16)))
        .collect()
}

fn bucket(round: &Round, scale: Scale) -> Line {
    let toys = text::listed(round.bucket(), "empty");
    let toys = ink(
        if round.bucket().is_empty() {
            FAINT
        } else {
            WIN
        },
        format!("{toys:_^20}"),
    );
    plain(r" Bucket \")
        .then(toys.fitted(scale.width() - 10))
        .plain("/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::framed;
    use crate::testing::soft_toys;

    fn after_five_wins(tiles: &TileCarpet) -> Round<'_> {
        let mut round = Round::new(tiles);
        while !round.is_over() {
            round.hop(Landing::Tile(Tile::new(4).unwrap())).unwrap();
        }
        round
    }

    #[test]
    fn the_fullest_bucket_and_a_splash_fit_in_ascii() {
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
        let tiles = TileCarpet::default();
        let drawing = carpet(
            &tiles,
            &after_five_wins(&tiles),
            Some(Landing::Puddle),
            Scale::Normal,
        );
        assert_eq!(framed(&drawing, Scale::Normal, false), expected[1..]);
    }

    #[test]
    fn long_and_wide_names_keep_the_carpet_straight() {
        let prizes = soft_toys(&[&"漢".repeat(24), &"x".repeat(24), "e\u{301}"]);
        let tiles = TileCarpet::new(
            prizes
                .iter()
                .map(|prize| crate::prize::SoftToy::new(prize.name(), 1)),
        )
        .unwrap();
        for scale in Scale::ALL {
            let text = framed(
                &carpet(
                    &tiles,
                    &after_five_wins(&tiles),
                    Tile::new(7).map(Landing::Tile),
                    scale,
                ),
                scale,
                true,
            );
            let borders = |line: &str| -> Vec<usize> {
                line.match_indices('│')
                    .map(|(at, _)| plain(&line[..at]).width())
                    .collect()
            };
            let rows: Vec<Vec<usize>> = text
                .lines()
                .map(borders)
                .filter(|row| !row.is_empty())
                .collect();
            assert!(
                rows.len() >= 4 && rows.iter().all(|row| *row == rows[0] && row.len() == 6),
                "{text}"
            );
        }
    }
}
