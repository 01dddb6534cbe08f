//! Drawings: lines of coloured text that keep their columns straight.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::settings::{OutputSettings, Size};

/// One less than the screen: terminals disagree on what follows a write to the last column.
pub const WIDTH: usize = Size::STANDARD.columns - 1;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOLD: Style = AnsiColor::Yellow.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WATER: Style = AnsiColor::Cyan.on_default();

/// The colours of the fair in turn. Gold is left out: it marks a win.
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

pub type Drawing = Vec<Line>;

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(Style, String)>);

/// A line that starts with `text` in `style`.
pub fn ink(style: Style, text: impl Into<String>) -> Line {
    Line(vec![(style, text.into())])
}

pub fn plain(text: impl Into<String>) -> Line {
    ink(PLAIN, text)
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn ink(mut self, style: Style, text: impl Into<String>) -> Self {
        self.0.push((style, text.into()));
        self
    }

    pub fn plain(self, text: impl Into<String>) -> Self {
        self.ink(PLAIN, text)
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Adds spaces up to `column`.
    pub fn tab(self, column: usize) -> Self {
        let gap = column.saturating_sub(self.width());
        self.plain(" ".repeat(gap))
    }

    pub fn centred(self) -> Self {
        Self::new()
            .tab(WIDTH.saturating_sub(self.width()) / 2)
            .then(self)
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    pub fn render(&self, settings: OutputSettings) -> String {
        let mut rendered = String::new();
        for (style, text) in &self.0 {
            let text: String = text
                .chars()
                .map(|c| if settings.unicode { c } else { ascii(c) })
                .collect();
            rendered += &styled(settings, *style, &text);
        }
        rendered.truncate(rendered.trim_end().len());
        rendered
    }
}

impl FromIterator<Self> for Line {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::new(), Self::then)
    }
}

pub fn styled(settings: OutputSettings, style: Style, text: &str) -> String {
    let style = if settings.colour { style } else { PLAIN };
    format!("{style}{text}{style:#}")
}

/// The stand-in for each mark that the drawings use.
fn ascii(c: char) -> char {
    match c {
        '●' => 'O',
        '·' => '.',
        '×' => 'x',
        '★' => '*',
        '▼' => 'v',
        '▲' => '^',
        '…' | '≈' => '~',
        '─' => '-',
        '│' => '|',
        '┌'..='╰' => '+',
        _ => c,
    }
}

/// `text`, cut short if it takes more than `columns`.
pub fn fitted(text: &str, columns: usize) -> String {
    let mut fitted = text.to_owned();
    if fitted.width() > columns {
        while fitted.width() >= columns && fitted.pop().is_some() {}
        fitted.push('…');
    }
    fitted
}

/// The top of a drawing: its title in a string of flags.
pub fn banner(title: &str) -> Line {
    garland(title, BOLD, |turn| ink(festive(turn), "▼"))
}

/// The top of a drawing after a win.
pub fn winning_banner(title: &str) -> Line {
    garland(title, GOLD, |_| ink(GOLD, "★"))
}

fn garland(title: &str, style: Style, ornament: impl Fn(usize) -> Line) -> Line {
    let each_side = (WIDTH - title.width() - 2) / 4;
    let left: Line = (0..each_side)
        .map(|turn| ornament(turn).plain(" "))
        .collect();
    let right: Line = (0..each_side)
        .rev()
        .map(|turn| plain(" ").then(ornament(turn)))
        .collect();
    left.ink(style, format!(" {} ", title.to_uppercase()))
        .then(right)
        .centred()
}

/// The foot of a drawing: a rule that carries the key to its marks.
pub fn footer(key: Line) -> Line {
    const COMMANDS: &str = " type help or quit ──";
    let gap = if key.width() == 0 { "" } else { " " };
    let start = ink(FAINT, "──").plain(gap).then(key).plain(gap);
    let rule = "─".repeat(WIDTH.saturating_sub(start.width() + COMMANDS.width()));
    start.ink(FAINT, rule + COMMANDS)
}

/// `words` between two fireworks.
pub fn fireworks(words: &str) -> Drawing {
    // A firework is 7 wide, and stands 4 from the words.
    let between = |firework: Line, middle: &str| {
        let left = plain("  ").then(firework.clone()).tab(13);
        left.ink(GOLD, middle)
            .tab(17 + words.width())
            .then(firework)
    };
    let sparks = |[left, up, right]: [&str; 3]| -> Line {
        (0..)
            .zip([left, up, right])
            .map(|(turn, spark)| plain(" ").ink(festive(turn), spark))
            .collect()
    };
    vec![
        between(sparks(["\\", "│", "/"]), ""),
        between(ink(GOLD, "─ ★★★ ─"), words),
        between(sparks(["/", "│", "\\"]), ""),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::sketch;

    #[test]
    fn columns_stay_straight_whatever_the_alphabet() {
        let rows = ["José", "Jose\u{301}", "漢字"].map(|name| ink(GOLD, name).tab(6).plain("|"));
        assert_eq!(sketch(&rows, true), "José  |\nJose\u{301}  |\n漢字  |\n");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(
            [
                fitted("漢字漢", 6),
                fitted("漢字漢", 5),
                fitted("漢字漢", 4)
            ],
            ["漢字漢", "漢字…", "漢…"]
        );
    }

    #[test]
    fn fireworks_flank_their_words() {
        let expected = r"
   \ | /              \ | /
  - *** -    Yay!    - *** -
   / | \              / | \
";
        assert_eq!(sketch(&fireworks("Yay!"), false), expected[1..]);
    }
}
