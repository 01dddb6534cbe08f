//! The colours, from the 256 that terminals share. Themes change only the first 16.

use embedded_graphics::pixelcolor::PixelColor;
use embedded_graphics::pixelcolor::raw::RawU8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u8);

impl PixelColor for Colour {
    type Raw = RawU8;
}

pub const NIGHT: Colour = Colour(17);
pub const PANEL: Colour = Colour(18);
pub const CARD: Colour = Colour(25);
pub const CHOSEN: Colour = Colour(28);
pub const GO: Colour = Colour(28);
pub const OTHER: Colour = Colour(55);
pub const DULL: Colour = Colour(60);
pub const GROUND: Colour = Colour(23);
pub const ODD_TILE: Colour = Colour(98);
pub const EVEN_TILE: Colour = Colour(168);
pub const MUD: Colour = Colour(130);
pub const STAR: Colour = Colour(19);
pub const STRIP: Colour = Colour(234);
pub const BLACK: Colour = Colour(16);
pub const WHITE: Colour = Colour(231);
pub const PALE: Colour = Colour(153);
pub const GOLD: Colour = Colour(220);
pub const GREEN: Colour = Colour(120);
pub const RED: Colour = Colour(210);

/// Each paint that pictures are drawn in: its name, its colour, and its colour in shadow.
pub(super) const PAINTS: [(&str, u8, u8); 23] = [
    ("red", 196, 160),
    ("gold", 220, 178),
    ("green", 40, 34),
    ("blue", 33, 26),
    ("rose", 205, 162),
    ("orange", 208, 166),
    ("purple", 135, 92),
    ("sky", 81, 38),
    ("lime", 118, 76),
    ("yellow", 226, 220),
    ("white", 231, 252),
    ("silver", 252, 248),
    ("grey", 247, 243),
    ("slate", 240, 237),
    ("black", 233, 16),
    ("cream", 223, 180),
    ("skin", 216, 173),
    ("tan", 179, 137),
    ("brown", 130, 94),
    ("dark", 94, 94),
    ("pink", 218, 211),
    ("forest", 28, 22),
    ("navy", 20, 18),
];

/// The nine colours of the fair in turn, for balloons, flags and confetti.
pub fn festive(turn: usize) -> Colour {
    Colour(PAINTS[turn % 9].1)
}

impl Colour {
    pub fn shaded(self) -> Self {
        let paint = PAINTS.iter().find(|&&(_, lit, _)| lit == self.0);
        paint.map_or(self, |&(_, _, shaded)| Self(shaded))
    }
}
