//! The pixels behind a scene's text, two to a cell.

use ratatui_core::layout::Rect;

use super::art::Sprite;
use super::palette::Colour;

/// An area in pixels. It may reach beyond the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl From<Rect> for PixelRect {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        let [x, y, width, height] = [x, y, width, height].map(i32::from);
        Self { x, y: 2 * y, width, height: 2 * height }
    }
}

impl PixelRect {
    /// An area of the given size with the same centre.
    pub fn middle(self, width: i32, height: i32) -> Self {
        let x = self.x + (self.width - width).div_euclid(2);
        Self { x, y: self.y + (self.height - height).div_euclid(2), width, height }
    }

    /// The area with `by` more pixels on every side.
    pub fn grown(self, by: i32) -> Self {
        self.middle(self.width + 2 * by, self.height + 2 * by)
    }

    /// The area without its first row, which is the gap to what is above.
    pub fn without_top(self) -> Self {
        Self { y: self.y + 1, height: self.height - 1, ..self }
    }

    /// The row of cells through the area's middle, which can hold text.
    pub fn middle_row(self) -> Rect {
        Rect::new(self.x as u16, ((2 * self.y + self.height - 1) / 4) as u16, self.width as u16, 1)
    }

    pub fn intersects(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

pub struct Canvas {
    width: i32,
    height: i32,
    /// The pixels, row by row.
    pub pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(area: Rect, colour: Colour) -> Self {
        let PixelRect { width, height, .. } = area.into();
        Self { width, height, pixels: vec![colour; width as usize * height as usize] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = x >= 0 && x < self.width && y >= 0 && y < self.height;
        is_inside.then(|| y as usize * self.width as usize + x as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Colour> {
        self.index(x, y).map(|index| self.pixels[index])
    }

    fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = colour;
        }
    }

    pub fn fill(&mut self, area: PixelRect, colour: Colour) {
        let (left, right) = (area.x.max(0), (area.x + area.width).min(self.width));
        for y in (area.y..area.y + area.height).filter(|_| left < right) {
            if let Some(start) = self.index(left, y) {
                self.pixels[start..][..(right - left) as usize].fill(colour);
            }
        }
    }

    /// Draws `sprite` over `area`, which is a whole number of times as large.
    pub fn stamp(&mut self, sprite: &Sprite, area: PixelRect) {
        let scale = area.width / i32::from(sprite.width);
        for (y, row) in (0..).zip(sprite.pixels.chunks(sprite.width.into())) {
            for (x, pixel) in (0..).zip(row) {
                let (x, y) = (area.x + x * scale, area.y + y * scale);
                match *pixel {
                    Some(colour) if scale == 1 => self.set(x, y, colour),
                    Some(colour) => {
                        self.fill(PixelRect { x, y, width: scale, height: scale }, colour);
                    }
                    None => {}
                }
            }
        }
    }
}
