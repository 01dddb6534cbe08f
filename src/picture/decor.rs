//! Stars, flags and confetti. They follow a fixed pattern, and so use none of a game's luck.

use super::canvas::PixelRect;
use super::frame::Frame;
use super::palette::{Colour, STAR, festive};
use super::stage;

const CELLS_A_STAR: u32 = 70;
const CELLS_A_PIECE: u32 = 22;

/// How far confetti has fallen when a scene begins, and how far it sways, as shares of the window.
const HEAD_START: f32 = 0.3;
const SWAY: f32 = 0.05;

/// A number from 0 to 1 that looks random.
fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index * 3 + salt + 1).wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65_536.0
}

impl Frame<'_> {
    /// Paints the fair by night, with flags above [`stage::under_flags`].
    pub fn backdrop(&mut self) {
        for star in 0..self.area.area() / CELLS_A_STAR {
            self.speck(scatter(star, 0), scatter(star, 1), STAR);
        }
        let drop = 2 * i32::from(stage::under_flags(self.area).y) - 1;
        let width = drop + 2;
        let lefts = (0..self.area.width.into()).step_by(width as usize + 1);
        for (flag, left) in lefts.enumerate() {
            for y in 0..drop {
                let inset = y * (width / 2) / (drop - 1).max(1);
                let row = PixelRect { x: left + inset, y, width: width - 2 * inset, height: 1 };
                self.fill(row, festive(flag));
            }
        }
    }

    /// Scatters confetti, which falls as `progress` runs and then hangs where it is.
    pub fn confetti(&mut self, progress: f32) {
        for piece in 0..self.area.area() / CELLS_A_PIECE {
            let fallen = (HEAD_START + progress) * (1.0 + scatter(piece, 2)) - scatter(piece, 1);
            let sway = SWAY * ((fallen * 2.0).fract() - 0.5).abs();
            if fallen > 0.0 {
                let across = (scatter(piece, 0) + sway).fract();
                self.speck(across, fallen.fract(), festive(piece as usize));
            }
        }
    }

    fn speck(&mut self, across: f32, down: f32, colour: Colour) {
        let PixelRect { width, height, .. } = self.area.into();
        let (x, y) = ((across * width as f32) as i32, (down * height as f32) as i32);
        self.specks.push((PixelRect { x, y, width: 1, height: 1 }, colour));
    }
}
