//! One picture as the data files hold it, in the format that `README.md` gives.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::shapes::{self, Shape};
use crate::picture::palette::{Colour, PAINTS};

/// Shapes are drawn from this many pixels up, since smaller ones lose their faces.
const SHAPES_FROM: u16 = 20;

/// Pictures grow by this many pixels at a time, so that there are few enough sizes to look over.
pub const SIZE_STEP: u16 = 4;

/// Pixels, row by row. `None` lets the background through.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<Option<Colour>>,
}

impl Sprite {
    pub fn read(rows: &[&str], tint: Colour) -> Self {
        let colour = |letter: char| {
            let lit = match letter.to_ascii_lowercase() {
                '#' | '+' => tint,
                small => PAINTS.iter().find(|paint| paint.letter == small)?.lit,
            };
            Some(if letter == '+' || letter.is_uppercase() { lit.shaded() } else { lit })
        };
        Self {
            width: rows.first().map_or(0, |row| row.len() as u16),
            height: rows.len() as u16,
            pixels: rows.iter().flat_map(|row| row.chars()).map(colour).collect(),
        }
    }
}

#[derive(Debug, Default)]
pub struct Drawing {
    pub words: Vec<&'static str>,
    /// The rows of each sprite, the largest sprite first.
    pub sprites: Vec<Vec<&'static str>>,
    shapes: Vec<Shape>,
}

impl Drawing {
    /// Reads a file's drawings, and skips any line that means nothing. A test rules such lines out.
    pub fn read_all(file: &'static str) -> impl Iterator<Item = Self> {
        file.split("\n=").skip(1).map(|text| {
            let mut drawing = Self::default();
            for (index, line) in text.lines().enumerate() {
                if index == 0 || line.starts_with(',') {
                    let words = line.split(',').map(str::trim);
                    drawing.words.extend(words.filter(|word| !word.is_empty()));
                } else if let Some(rows) = line.strip_prefix(':') {
                    drawing.add_rows(rows);
                } else {
                    drawing.shapes.extend(shapes::read(line));
                }
            }
            drawing
        })
    }

    fn add_rows(&mut self, rows: &'static str) {
        for (index, row) in rows.split_whitespace().enumerate() {
            match self.sprites.get_mut(index) {
                Some(sprite) => sprite.push(row),
                None => self.sprites.push(vec![row]),
            }
        }
    }

    /// The best sprite that fits a square of `size`. Sprites are cached, since frames repeat them.
    pub fn sprite(&'static self, size: u16, tint: Colour) -> Option<Rc<Sprite>> {
        type Key = (*const Drawing, u16, Colour);
        thread_local! {
            static DRAWN: RefCell<HashMap<Key, Option<Rc<Sprite>>>> = RefCell::default();
        }
        DRAWN.with_borrow_mut(|drawn| {
            let sprite = drawn.entry((self, size, tint));
            sprite.or_insert_with(|| self.draw(size, tint).map(Rc::new)).clone()
        })
    }

    fn draw(&self, size: u16, tint: Colour) -> Option<Sprite> {
        if size >= SHAPES_FROM && !self.shapes.is_empty() {
            let size = size / SIZE_STEP * SIZE_STEP;
            let pixels = shapes::draw(&self.shapes, size, tint);
            return Some(Sprite { width: size, height: size, pixels });
        }
        let mut sprites = self.sprites.iter().map(|rows| Sprite::read(rows, tint));
        sprites.find(|sprite| sprite.width.max(sprite.height) <= size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::art::{PRIZE_FILES, PRIZES, PROP_FILES};
    use crate::picture::palette::WHITE;

    #[test]
    fn every_line_of_the_data_means_something() {
        for file in PRIZE_FILES.into_iter().chain(PROP_FILES) {
            for line in file.lines().filter(|line| !line.is_empty()) {
                let is_shape = shapes::read(line).is_some();
                assert!(is_shape || line.starts_with(['#', '=', ',', ':']), "{line}");
            }
            for rows in Drawing::read_all(file).flat_map(|drawing| drawing.sprites) {
                let painted = Sprite::read(&rows, WHITE).pixels.into_iter().flatten().count();
                assert_eq!(painted, rows.concat().replace('.', "").len(), "{rows:?}");
                assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{rows:?}");
            }
        }
    }

    #[test]
    fn every_prize_fills_each_size_that_it_may_be_shown_in_and_none_that_is_too_small() {
        for drawing in PRIZES.iter() {
            let sides = [7, 8, 11, 12, 15, 20].map(|size| drawing.draw(size, WHITE));
            let sides = sides.map(|sprite| sprite.map_or(0, |it| it.width.min(it.height)));
            assert_eq!(sides, [0, 8, 8, 12, 12, 20], "{}", drawing.words[0]);
        }
    }
}
