//! The bonus round's row: each prize a balloon with its value, name and coordinate.

use super::panel;
use crate::balloon::{BonusRound, Win};
use crate::console::big_letters;
use crate::console::drawing::{self, BOLD, Drawing, Line, Scale, ink, plain};
use crate::play::name::Name;
use crate::play::round::GameKind;

pub fn bonus(name: &Name, round: &BonusRound, scale: Scale) -> Drawing {
    let points = panel::entry("Points", ink(BOLD, round.points().to_string()));
    let status = plain(" ")
        .then(panel::player(name))
        .tab(50)
        .then(points)
        .tab(Scale::Normal.width());

    let cell = (scale.width() / round.row().len().max(1)).min(scale.pick(12, 26));
    let mut row = Vec::new();
    for (index, win) in round.row().iter().enumerate() {
        let choice = win.balloon.to_string();
        let lines = balloon(win, cell - 1, scale)
            .into_iter()
            .map(|line| line.centred(cell).choosing(&choice));
        row = drawing::beside(&row, index * cell, &lines.collect::<Vec<Line>>());
    }
    let gap = vec![Line::new(); scale.pick(0, 2)];
    let body = [vec![status], gap.clone(), row, gap].concat();
    Drawing {
        title: GameKind::Bonus.title(),
        body: body
            .into_iter()
            .map(|line| line.centred(scale.width()))
            .collect(),
        key: plain("a prize scores left × itself × right"),
        is_win: false,
    }
}

fn balloon(win: &Win, columns: usize, scale: Scale) -> Vec<Line> {
    let colour = drawing::festive(win.balloon.index());
    let value = win.prize.bonus_value().points().to_string();
    let mut lines = match scale {
        Scale::Normal => vec![
            ink(colour, "╭────╮"),
            ink(colour, "│")
                .ink(BOLD, format!(" {value} "))
                .ink(colour, "│"),
            ink(colour, "╰─┬──╯"),
        ],
        Scale::Large => {
            let sides = big_letters::lines(&value, BOLD, 1)
                .map(|digits| ink(colour, "█  ").then(digits).ink(colour, "  █"));
            let (top, knot) = (
                ["▄▄▀▀▀▀▀▄▄", "▄▀         ▀▄"],
                ["▀▄         ▄▀", "▀▀▄▄▄▄▄▀▀", "▲", "(", ")"],
            );
            let skin = |row: &&str| ink(colour, *row);
            top.iter()
                .map(skin)
                .chain(sides)
                .chain(knot.iter().map(skin))
                .collect()
        }
    };
    lines.push(plain(win.prize.name()).fitted(columns));
    lines.push(ink(BOLD, win.balloon.to_string()).markable([" "; 2]));
    lines
}
