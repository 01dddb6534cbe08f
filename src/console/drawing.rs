//! A drawing, in the two sizes that it comes in, and the colours and ornaments that all share.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::big_letters;
pub use super::line::{Line, ink, plain};
use super::settings::Size;

// No yellow, which a light theme all but hides.
pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const WIN: Style = AnsiColor::Magenta.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WATER: Style = AnsiColor::Cyan.on_default();

/// The colours of the fair in turn, for marks. Words keep the terminal's own.
pub fn festive(turn: usize) -> Style {
    const COLOURS: [AnsiColor; 5] = [
        AnsiColor::BrightRed,
        AnsiColor::BrightBlue,
        AnsiColor::Green,
        AnsiColor::BrightMagenta,
        AnsiColor::Cyan,
    ];
    COLOURS[turn % COLOURS.len()].on_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Normal,
    Large,
}

impl Scale {
    pub const ALL: [Self; 2] = [Self::Normal, Self::Large];

    pub fn pick<T>(self, normal: T, large: T) -> T {
        match self {
            Self::Normal => normal,
            Self::Large => large,
        }
    }

    /// The screen that it is made for.
    pub fn size(self) -> Size {
        self.pick(
            Size::STANDARD,
            Size {
                columns: 160,
                rows: 48,
            },
        )
    }

    /// One less than the screen: terminals disagree on what follows a write to the last column.
    pub fn width(self) -> usize {
        self.size().columns - 1
    }
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub title: &'static str,
    /// Whether the title gives way to a win.
    pub is_win: bool,
    /// Centred as one block.
    pub body: Vec<Line>,
    /// What its marks mean.
    pub key: Line,
}

impl Drawing {
    /// Sets `lines` to the right of the body, or in its place if there is no room.
    pub(super) fn add_beside(&mut self, lines: Vec<Line>, scale: Scale) {
        let room = scale.width().checked_sub(width(&self.body) + width(&lines));
        let height = self.body.len().max(lines.len());
        let above = vec![Line::new(); (height - lines.len()) / 2];
        let mut lines: Vec<Line> = above.into_iter().chain(lines).collect();
        lines.resize(height, Line::new());
        if let Some(room @ 1..) = room {
            self.body = beside(&self.body, width(&self.body) + room.min(4), &lines);
        } else {
            (self.body, self.key) = (lines, Line::new());
        }
    }

    pub(super) fn centred_body(&self, scale: Scale) -> impl Iterator<Item = Line> {
        let margin = scale.width().saturating_sub(width(&self.body)) / 2;
        self.body
            .iter()
            .map(move |line| Line::new().tab(margin).then(line.clone()))
    }

    /// Its title between flags, or between stars after a win.
    pub(super) fn banner(&self, scale: Scale) -> Vec<Line> {
        let (title, style) = if self.is_win {
            ("A winner!", WIN)
        } else {
            (self.title, BOLD)
        };
        let ornament = |turn: usize| {
            if self.is_win {
                ink(WIN, "★")
            } else {
                ink(festive(turn), "▼")
            }
        };
        let garland = |title: Line| {
            let each_side = scale.width().saturating_sub(title.width() + 2) / 4;
            let left: Line = (0..each_side)
                .map(|turn| ornament(turn).plain(" "))
                .collect();
            let right = (0..each_side)
                .rev()
                .map(|turn| plain(" ").then(ornament(turn)));
            left.plain(" ")
                .then(title)
                .plain(" ")
                .then(right.collect())
                .centred(scale.width())
        };
        match scale {
            Scale::Normal => vec![garland(ink(style, title.to_uppercase()))],
            Scale::Large => {
                let rows = big_letters::lines(title, style, 2).into_iter().enumerate();
                let rows = rows.map(|(row, line)| {
                    if row % 2 == 0 {
                        garland(line)
                    } else {
                        line.centred(scale.width())
                    }
                });
                rows.chain([Line::new()]).collect()
            }
        }
    }

    /// A rule that carries the key.
    pub(super) fn footer(&self, scale: Scale) -> Line {
        const COMMANDS: &str = " type help or quit ──";
        let gap = if self.key.width() == 0 { "" } else { " " };
        let start = ink(FAINT, "──")
            .plain(gap)
            .then(self.key.clone())
            .plain(gap);
        let rule = "─".repeat(
            scale
                .width()
                .saturating_sub(start.width() + COMMANDS.width()),
        );
        start.ink(FAINT, rule + COMMANDS)
    }
}

fn width(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Two blocks side by side, the second from `column` on.
pub fn beside(left: &[Line], column: usize, right: &[Line]) -> Vec<Line> {
    let row = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|index| row(left, index).tab(column).then(row(right, index)))
        .collect()
}

/// `words` between two fireworks.
pub(super) fn fireworks(words: &str) -> [Line; 3] {
    let words = ink(WIN, words).fitted(Scale::Normal.width() - 24);
    // A firework is 7 wide, and stands 4 from the words.
    let between = |firework: Line, middle: Line| {
        let left = plain("  ").then(firework.clone()).tab(13);
        left.then(middle).tab(17 + words.width()).then(firework)
    };
    let sparks = |sparks: [&str; 3]| -> Line {
        (0..)
            .zip(sparks)
            .map(|(turn, spark)| plain(" ").ink(festive(turn), spark))
            .collect()
    };
    [
        between(sparks(["\\", "│", "/"]), Line::new()),
        between(ink(WIN, "─ ★★★ ─"), words.clone()),
        between(sparks(["/", "│", "\\"]), Line::new()),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::sketch;

    #[test]
    fn fireworks_flank_their_words() {
        let expected = r"
   \ | /              \ | /
  - *** -    Yay!    - *** -
   / | \              / | \
";
        assert_eq!(sketch(&fireworks("Yay!"), false), expected[1..]);
    }

    #[test]
    fn what_has_no_room_beside_the_body_replaces_it() {
        for (columns, expected) in [(2, "aa\naa    b\naa\n"), (78, "\nb\n\n")] {
            let mut drawing = Drawing {
                body: vec![plain("a".repeat(columns)); 3],
                ..Drawing::default()
            };
            drawing.add_beside(vec![plain("b")], Scale::Normal);
            assert_eq!(sketch(&drawing.body, true), expected);
        }
    }
}
