//! Letters and digits five rows high, to be read from the back of a queue.

use anstyle::Style;

use super::line::{Line, ink};

const HEIGHT: usize = 5;

/// The rows of each from the top, with a space between them.
const GLYPHS: [(char, &str); 38] = [
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# ..# ..#"),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('A', ".#. #.# ### #.# #.#"),
    ('B', "##. #.# ##. #.# ##."),
    ('C', ".## #.. #.. #.. .##"),
    ('D', "##. #.# #.# #.# ##."),
    ('E', "### #.. ##. #.. ###"),
    ('F', "### #.. ##. #.. #.."),
    ('G', ".### #... #.## #..# .##."),
    ('H', "#.# #.# ### #.# #.#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "..# ..# ..# #.# .#."),
    ('K', "#.# #.# ##. #.# #.#"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "#...# ##.## #.#.# #...# #...#"),
    ('N', "#..# ##.# #.## #..# #..#"),
    ('O', ".##. #..# #..# #..# .##."),
    ('P', "##. #.# ##. #.. #.."),
    ('Q', ".##. #..# #..# #.#. .#.#"),
    ('R', "##. #.# ##. #.# #.#"),
    ('S', ".## #.. .#. ..# ##."),
    ('T', "### .#. .#. .#. .#."),
    ('U', "#.# #.# #.# #.# ###"),
    ('V', "#.# #.# #.# #.# .#."),
    ('W', "#...# #...# #.#.# ##.## #...#"),
    ('X', "#.# #.# .#. #.# #.#"),
    ('Y', "#.# #.# .#. .#. .#."),
    ('Z', "### ..# .#. #.. ###"),
    ('-', ".. .. ## .. .."),
    ('!', "# # # . #"),
];

/// `text` with strokes that many columns wide. Any other character leaves a gap.
pub fn lines(text: &str, style: Style, stroke: usize) -> [Line; HEIGHT] {
    std::array::from_fn(|row| {
        let pixels = |c: char| {
            let glyph = GLYPHS
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(&c));
            glyph
                .and_then(|(_, rows)| rows.split(' ').nth(row))
                .unwrap_or(".")
        };
        let pixels = text.chars().map(pixels).collect::<Vec<&str>>().join(".");
        ink(
            style,
            pixels
                .replace('#', &"█".repeat(stroke))
                .replace('.', &" ".repeat(stroke)),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::sketch;

    #[test]
    fn every_glyph_is_a_rectangle_of_its_own() {
        for (index, (c, rows)) in GLYPHS.iter().enumerate() {
            let widths: Vec<usize> = rows.split(' ').map(str::len).collect();
            assert_eq!(widths, [widths[0]; HEIGHT], "{c}");
            assert!(
                GLYPHS[..index].iter().all(|(_, other)| other != rows),
                "{c}"
            );
        }
    }

    #[test]
    fn glyphs_stand_side_by_side() {
        assert_eq!(
            sketch(&lines("1h", Style::new(), 1), false),
            " #  # #\n##  # #\n #  ###\n #  # #\n### # #\n"
        );
    }
}
