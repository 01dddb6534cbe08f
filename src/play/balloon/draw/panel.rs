//! The panel beside the board: who is playing, how they stand, and the prizes to choose from.

use unicode_width::UnicodeWidthStr;

use super::super::deal::BoardPrizes;
use super::super::player::Player;
use crate::balloon::{Catalogue, SHOTS};
use crate::console::drawing::{self, BAD, BOLD, FAINT, Line, Scale, WIN, ink, plain};
use crate::console::{big_letters, wrapped};
use crate::play::name::Name;
use crate::prize::{Prize, StaticPrize};
use crate::text;

/// The column at which values start.
const VALUES: usize = 12;

/// The most columns of a name that always leave room for its weight and for `points only`.
const NAME_COLUMNS: usize = 19;

pub fn width(scale: Scale) -> usize {
    scale.pick(43, 60)
}

pub fn shows_whole_names(catalogue: &Catalogue) -> bool {
    catalogue
        .prizes()
        .iter()
        .all(|prize| prize.name().width() <= NAME_COLUMNS)
}

pub fn entry(label: &str, value: Line) -> Line {
    plain(label).tab(VALUES).then(value)
}

pub fn player(name: &Name) -> Line {
    entry(
        "Player",
        ink(BOLD, name.as_str()).fitted(width(Scale::Normal) - VALUES),
    )
}

pub fn entrance(name: Option<&Name>, prizes: &BoardPrizes, scale: Scale) -> Vec<Line> {
    const KINDS: [&str; 5] = ["five", "six", "seven", "eight", "nine"];
    let hidden = prizes.catalogue.prizes();
    let kinds = KINDS.get(hidden.len() - 5).unwrap_or(&"many");
    let mut rows = vec![
        name.map(player).unwrap_or_default(),
        ink(BOLD, format!("Fifty prizes of {kinds} kinds are hiding")),
    ];
    rows.extend(prize_rows(hidden, false, prizes, scale));
    spaced(rows, scale)
}

pub fn shooting(round: &Player, prizes: &BoardPrizes, scale: Scale) -> Vec<Line> {
    let (shots, points) = (SHOTS - round.shots.len(), round.points.to_string());
    let darts = ink(drawing::festive(0), "▲ ".repeat(shots));
    let mut rows = vec![player(&round.name)];
    match scale {
        Scale::Normal => rows.extend([
            entry(
                "Shots left",
                ink(BOLD, shots.to_string()).tab(3).then(darts),
            ),
            entry("Points", ink(BOLD, points)),
        ]),
        Scale::Large => {
            for (label, number, more) in [
                ("Shots left", shots.to_string(), darts),
                ("Points", points, Line::new()),
            ] {
                rows.extend([
                    Line::new(),
                    entry(label, ink(BOLD, &number).plain("  ").then(more)),
                ]);
                rows.extend(big_letters::lines(&number, BOLD, 2).map(|line| entry("", line)));
            }
            rows.push(Line::new());
        }
    }
    let wishes = prize_rows(&round.wishes, true, prizes, scale);
    rows.extend(spaced(
        [plain("Wish list")].into_iter().chain(wishes).collect(),
        scale,
    ));

    let won: Vec<&dyn Prize> = round.wins.iter().map(|win| win.prize.as_ref()).collect();
    let (style, won) = (
        if won.is_empty() { FAINT } else { WIN },
        text::listed(text::tallied(&won), "none yet"),
    );
    let won = wrapped(&won, width(scale) - VALUES);
    rows.push(entry("Prizes won", ink(style, won[0].clone())));
    rows.push(entry("", ink(style, won[1..].join(" "))));
    rows.into_iter()
        .map(|row| row.fitted(width(scale)))
        .collect()
}

/// Each prize as a choice, with its weight and, if there is room, its kind.
fn prize_rows(
    listed: &[StaticPrize],
    is_numbered: bool,
    prizes: &BoardPrizes,
    scale: Scale,
) -> Vec<Line> {
    let widest = |width: fn(&StaticPrize) -> usize| listed.iter().map(width).max().unwrap_or(0);
    let grams = widest(|prize| prize.grams().to_string().len());
    let has_points_only = listed.iter().any(|&prize| prizes.is_points_only(prize));
    let taken = 2 * usize::from(is_numbered) + 2 + grams + 3 + if has_points_only { 13 } else { 0 };
    let names = widest(|prize| prize.name().width()).min(width(scale) - taken);
    let has_kinds = names + taken + if has_points_only { 0 } else { 12 } <= width(scale);

    let row = |(index, &prize): (usize, &StaticPrize)| {
        let number = ink(
            BOLD,
            if is_numbered {
                format!("{index} ")
            } else {
                String::new()
            },
        );
        let name = number
            .then(plain(prize.name()).fitted(names).tab(names))
            .markable([" "; 2]);
        let note = if prizes.is_points_only(prize) {
            ink(BAD, "  points only")
        } else if has_kinds {
            ink(FAINT, format!("  {}", prize.category()))
        } else {
            Line::new()
        };
        name.plain(format!(" {:grams$} g", prize.grams()))
            .then(note)
            .choosing(prize.name())
    };
    listed.iter().enumerate().map(row).collect()
}

fn spaced(rows: Vec<Line>, scale: Scale) -> Vec<Line> {
    rows.into_iter()
        .flat_map(|row| [Some(row), scale.pick(None, Some(Line::new()))])
        .flatten()
        .collect()
}
