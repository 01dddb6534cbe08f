//! Large letters, digits and signs.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::drawing::{Drawing, Sprite};
use crate::picture::palette::Colour;

type Rows = Vec<&'static str>;
type Letters = HashMap<char, Rows>;

const SPACE: &str = ".";

static BOLD: LazyLock<Letters> = LazyLock::new(|| read(include_str!("letters.txt")));
static NARROW: LazyLock<Letters> = LazyLock::new(|| read(include_str!("figures.txt")));

fn read(file: &'static str) -> Letters {
    let letters = Drawing::read_all(file)
        .flat_map(|group| group.words.into_iter().flat_map(str::chars).zip(group.sprites));
    letters.chain([(' ', vec![SPACE])]).collect()
}

#[derive(Clone, Copy, Debug)]
pub enum Font {
    Bold,
    /// The narrow font has only the characters that a number needs.
    Narrow,
}

impl Font {
    fn letter(self, c: char) -> Option<&'static Rows> {
        match self {
            Self::Bold => BOLD.get(&c),
            Self::Narrow => NARROW.get(&c),
        }
    }

    /// The size of `text` in pixels, unless it is empty or has a character that the font lacks.
    pub fn size(self, text: &str) -> Option<(i32, i32)> {
        let (width, height) = text.chars().try_fold((-1, 0), |(width, height), c| {
            let rows = self.letter(c)?;
            Some((width + 1 + rows[0].len() as i32, height.max(rows.len() as i32)))
        })?;
        (height > 0).then_some((width, height))
    }

    pub fn sprite(self, text: &str, colour: Colour) -> Sprite {
        let letters: Vec<&Rows> = text.chars().filter_map(|c| self.letter(c)).collect();
        let height = letters.iter().map(|rows| rows.len()).max().unwrap_or(0);
        let rows = (0..height).map(|index| {
            let part =
                |rows: &&Rows| rows.get(index).map_or(".".repeat(rows[0].len()), |&row| row.into());
            letters.iter().map(part).collect::<Vec<String>>().join(".")
        });
        let rows: Vec<String> = rows.collect();
        Sprite::read(&rows.iter().map(String::as_str).collect::<Vec<&str>>(), colour)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::picture::palette::GOLD;

    #[test]
    fn every_letter_digit_and_sign_of_a_question_has_a_form_of_its_own() {
        let all = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain("+-÷=?".chars());
        let forms: HashSet<Sprite> = all.map(|c| Font::Bold.sprite(&c.to_string(), GOLD)).collect();
        assert_eq!(forms.len(), 67);
        let narrow = ('0'..='9').chain("+−".chars());
        let forms = narrow.map(|c| Font::Narrow.sprite(&c.to_string(), GOLD));
        assert_eq!(forms.collect::<HashSet<Sprite>>().len(), 12);
        for rows in BOLD.values().chain(NARROW.values()) {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        }
    }

    #[test]
    fn a_tail_makes_a_line_taller_and_a_strange_letter_leaves_it_to_ordinary_text() {
        assert_eq!(
            ["186", "Hop", "José", ""].map(|text| Font::Bold.size(text)),
            [Some((20, 7)), Some((18, 9)), None, None]
        );
    }
}
