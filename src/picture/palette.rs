//! The colours, from the 256 that terminals share. Themes change only the first 16.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u8);

pub const NIGHT: Colour = Colour(17);
pub const PANEL: Colour = Colour(18);
pub const CARD: Colour = Colour(25);
pub const CHOSEN: Colour = Colour(22);
pub const GO: Colour = Colour(28);
pub const MISSED: Colour = Colour(88);
pub const STRIKE: Colour = Colour(196);
pub const OTHER: Colour = Colour(55);
pub const DULL: Colour = Colour(239);
pub const GROUND: Colour = Colour(23);
pub const ODD_TILE: Colour = Colour(92);
pub const EVEN_TILE: Colour = Colour(161);
pub const RUNNER: Colour = Colour(73);
pub const MUD: Colour = Colour(130);
pub const WATER: Colour = Colour(123);
pub const STAR: Colour = Colour(19);
pub const STRIP: Colour = Colour(234);
pub const BLACK: Colour = Colour(16);
pub const WHITE: Colour = Colour(231);
pub const PALE: Colour = Colour(189);
pub const GOLD: Colour = Colour(220);
pub const GREEN: Colour = Colour(120);
pub const RED: Colour = Colour(210);

/// A colour that pictures are drawn in. Sprites call it by its letter, and shapes by its name.
pub(super) struct Paint {
    pub letter: char,
    pub name: &'static str,
    pub lit: Colour,
    shaded: Colour,
}

const fn paint(letter: char, name: &'static str, lit: u8, shaded: u8) -> Paint {
    Paint { letter, name, lit: Colour(lit), shaded: Colour(shaded) }
}

pub(super) const PAINTS: [Paint; 23] = [
    paint('r', "red", 196, 160),
    paint('d', "gold", 220, 178),
    paint('g', "green", 40, 34),
    paint('b', "blue", 33, 26),
    paint('e', "rose", 205, 162),
    paint('o', "orange", 208, 166),
    paint('p', "purple", 135, 92),
    paint('s', "sky", 81, 38),
    paint('l', "lime", 118, 76),
    paint('y', "yellow", 226, 220),
    paint('w', "white", 231, 252),
    paint('v', "silver", 252, 248),
    paint('a', "grey", 247, 243),
    paint('z', "slate", 240, 237),
    paint('k', "black", 233, 16),
    paint('c', "cream", 223, 180),
    paint('i', "skin", 216, 173),
    paint('t', "tan", 179, 137),
    paint('n', "brown", 130, 94),
    paint('m', "dark", 94, 52),
    paint('q', "pink", 218, 211),
    paint('f', "forest", 28, 22),
    paint('u', "navy", 20, 18),
];

/// The nine colours of the fair in turn, for balloons, flags and confetti.
pub fn festive(turn: usize) -> Colour {
    PAINTS[turn % 9].lit
}

/// A name's light colour, which is the same in every scene and seldom shared with another name.
pub(super) fn of_name(name: &str) -> Colour {
    const LIGHT: [u8; 23] = [
        46, 49, 51, 81, 112, 118, 141, 147, 157, 159, 171, 179, 183, 190, 203, 205, 208, 213, 214,
        216, 218, 226, 229,
    ];
    let hash = name.bytes().fold(0, |hash, byte| (31 * hash + usize::from(byte)) % LIGHT.len());
    Colour(LIGHT[hash])
}

impl Colour {
    pub fn shaded(self) -> Self {
        let paint = PAINTS.iter().find(|paint| paint.lit == self);
        paint.map_or(self, |paint| paint.shaded)
    }

    /// The colour as one of a few greys that show on [`DULL`].
    pub fn grey(self) -> Self {
        match self.contrast(BLACK) {
            ..2.0 => Self(234),
            ..6.0 => Self(243),
            ..13.0 => Self(247),
            _ => Self(250),
        }
    }

    /// The colour's red, green and blue, as xterm shows them.
    fn channels(self) -> [u8; 3] {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match self.0.saturating_sub(16) {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        }
    }

    /// The contrast between two colours, from 1 to 21, as WCAG defines it.
    pub fn contrast(self, other: Self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.channels().map(linear);
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        if self.contrast(BLACK) > self.contrast(WHITE) { BLACK } else { WHITE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_that_of_wcag() {
        // #767676 is known as the lightest grey that passes on white.
        let ratios = [(BLACK, WHITE), (Colour(243), WHITE), (WHITE, Colour(196))];
        assert_eq!(
            ratios.map(|(one, other)| format!("{:.1}", one.contrast(other))),
            ["21.0", "4.5", "4.0"]
        );
    }
}
