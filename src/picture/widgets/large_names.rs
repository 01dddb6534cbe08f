//! Names in large letters, on as many lines as they need.

use ratatui_core::layout::Rect;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::picture::art::Font;
use crate::picture::canvas::PixelRect;
use crate::picture::frame::{Frame, LARGEST_SCALE};
use crate::picture::palette::Colour;
use crate::text;

/// The heights in pixels, at the smallest scale, of a digit and of a line with its tails and gap.
const DIGIT: i32 = 7;
const LINE: i32 = 10;

const CUT_SHORT: &str = "...";

pub struct LargeNames {
    lines: Vec<String>,
    scale: i32,
}

impl LargeNames {
    /// Makes `names` as large as `room` allows, if the font has their letters. They are cut short
    /// only if every piece keeps a line, or the list would seem to have fewer.
    pub fn fit(names: &[&str], room: Rect) -> Option<Self> {
        let PixelRect { width, height, .. } = room.into();
        let pieces: Vec<String> = names.iter().map(|name| spelled(name)).collect::<Option<_>>()?;
        let names = text::tallied(&pieces);
        let most = |scale: i32| (height / scale / LINE) as usize;
        let whole = (1..=LARGEST_SCALE).rev().find_map(|scale| {
            let apart = names.iter().flat_map(|name| wrapped(name, width / scale)).collect();
            let mut forms = [apart, wrapped(&names.join(" + "), width / scale)].into_iter();
            Some(Self { lines: forms.find(|lines| lines.len() <= most(scale))?, scale })
        });
        whole.or_else(|| {
            let share = most(1).checked_div(pieces.len())?;
            let lines = pieces.iter().map(|name| shortened(name, width, share));
            Some(Self { lines: lines.collect::<Option<Vec<Vec<String>>>>()?.concat(), scale: 1 })
        })
    }

    pub fn rows(&self) -> u16 {
        (self.lines.len() as i32 * self.scale * LINE / 2) as u16
    }

    /// The rows in which a number comes out as large as the names.
    pub fn digit_rows(&self) -> u16 {
        ((self.scale * DIGIT + 1) / 2) as u16
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, colour: Colour) {
        let area = PixelRect::from(area);
        for (index, line) in (0..).zip(&self.lines) {
            let (_, height) = Font::Bold.size(line).unwrap_or_default();
            let y = area.y + self.scale * (index * LINE + 1);
            let place = PixelRect { y, height: self.scale * height, ..area };
            frame.large(place, line, colour);
        }
    }
}

/// The name without its accents, and with a space for any sign that the font lacks.
fn spelled(name: &str) -> Option<String> {
    let plain = name.nfd().filter(|&c| !is_combining_mark(c)).map(|c| match c {
        '’' => Some('\''),
        _ if width_of(&c.to_string()) > 0 => Some(c),
        _ => (!c.is_alphanumeric()).then_some(' '),
    });
    plain.collect::<Option<String>>().filter(|name| !name.trim().is_empty())
}

fn width_of(text: &str) -> i32 {
    Font::Bold.size(text).map_or(0, |(width, _)| width)
}

/// Wraps `name` and cuts it short to `most` lines, or returns `None` if `most` is 0.
fn shortened(name: &str, width: i32, most: usize) -> Option<Vec<String>> {
    let mut lines = wrapped(name, width);
    if lines.len() > most {
        lines = wrapped(name, width - width_of(CUT_SHORT) - 1);
        lines.truncate(most);
        lines.last_mut()?.push_str(CUT_SHORT);
    }
    Some(lines)
}

/// Breaks `text` between words, and within a word only if that is wider than a line.
fn wrapped(text: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| width_of(&format!("{line} {word}")) <= width) {
            Some(line) => line.push(' '),
            None => lines.push(String::new()),
        }
        for c in word.chars() {
            match lines.last_mut().filter(|line| width_of(&format!("{line}{c}")) <= width) {
                Some(line) => line.push(c),
                None => lines.push(c.to_string()),
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_get_the_largest_letters_in_which_they_are_whole() {
        let fit = |names: &[&str]| {
            let fitted = LargeNames::fit(names, Rect::new(0, 0, 76, 10));
            fitted.map(|it| format!("{} {}", it.scale, it.lines.join("|"))).unwrap_or_default()
        };
        assert_eq!(fit(&["Mug"]), "2 Mug");
        assert_eq!(fit(&["£5 Café token 🎁"]), "1 £5 Cafe token");
        assert_eq!(fit(&["Teddy Bear", "Pen", "Pen"]), "1 Teddy Bear|Pen x2");
        assert_eq!(fit(&["dog", "kitkat", "pen"]), "1 dog + kitkat +|pen");
        assert_eq!(fit(&["Marshmallowsticks"]), "1 Marshmallows|ticks");
        assert_eq!(fit(&["Family ticket for the swimming pool"]), "1 Family ticket|for the...");
        assert_eq!(fit(&["Giant Teddy Bear", "Book Token £5"]), "1 Giant Teddy...|Book Token £5");
        assert_eq!(
            [fit(&["漢字"]), fit(&["🧸"]), fit(&["Family ticket for the swimming pool"; 3])],
            [""; 3]
        );
    }
}
