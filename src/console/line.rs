//! A line of coloured text that keeps its columns straight, and knows what can be chosen on it.

use std::rc::Rc;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::settings::OutputSettings;
use crate::text::unicode;

const MARKER: Style = Style::new().bold().invert();

#[derive(Clone, Debug, Default)]
struct Span {
    style: Style,
    text: String,
    /// What a click here picks.
    choice: Option<Rc<str>>,
    /// What stands here instead while the marker is on that choice.
    when_marked: Option<&'static str>,
}

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<Span>);

/// A line that starts with `text` in `style`.
pub fn ink(style: Style, text: impl Into<String>) -> Line {
    Line(vec![Span {
        style,
        text: text.into(),
        ..Span::default()
    }])
}

pub fn plain(text: impl Into<String>) -> Line {
    ink(Style::new(), text)
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn ink(self, style: Style, text: impl Into<String>) -> Self {
        self.then(ink(style, text))
    }

    pub fn plain(self, text: impl Into<String>) -> Self {
        self.then(plain(text))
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

    /// In the middle of just that many `columns`.
    pub fn centred(self, columns: usize) -> Self {
        Self::new()
            .tab(columns.saturating_sub(self.width()) / 2)
            .then(self)
            .tab(columns)
    }

    /// Cut short if it takes more than `columns`.
    pub fn fitted(mut self, mut columns: usize) -> Self {
        for span in &mut self.0 {
            span.text = if columns == 0 {
                String::new()
            } else {
                unicode::fitted(&span.text, columns)
            };
            columns = columns.saturating_sub(span.text.width());
        }
        self
    }

    /// Puts a column on either side, which shows the marker in place of `left` and `right`.
    pub fn markable(self, [left, right]: [&str; 2]) -> Self {
        let side = |text: &str, marker| {
            Self(vec![Span {
                text: text.to_owned(),
                when_marked: Some(marker),
                ..Span::default()
            }])
        };
        side(left, ">").then(self).then(side(right, "<"))
    }

    /// Makes all of it stand for `choice`.
    pub fn choosing(mut self, choice: &str) -> Self {
        let choice = Rc::from(choice);
        for span in &mut self.0 {
            span.choice = Some(Rc::clone(&choice));
        }
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    pub(super) fn choice_at(&self, column: usize) -> Option<&str> {
        let mut end = 0;
        let is_there = |span: &&Span| {
            end += span.text.width();
            column < end
        };
        self.0.iter().find(is_there)?.choice.as_deref()
    }

    /// Swaps the marks of a drawing for what the terminal can show.
    pub(super) fn within_repertoire(mut self, settings: OutputSettings) -> Self {
        for span in self.0.iter_mut().filter(|_| !settings.unicode) {
            span.text = span.text.chars().map(ascii).collect();
        }
        self
    }

    pub(super) fn text(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }

    pub(super) fn render(&self, settings: OutputSettings, marked: &[String]) -> String {
        let mut rendered = String::new();
        for span in &self.0 {
            let is_marked = || {
                marked
                    .iter()
                    .any(|choice| span.choice.as_deref() == Some(choice))
            };
            rendered += &match span.when_marked {
                Some(sign) if is_marked() => styled(settings, MARKER, sign),
                _ if span.text.trim().is_empty() => span.text.clone(),
                _ => styled(settings, span.style, &span.text),
            };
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
    let style = if settings.colour { style } else { Style::new() };
    format!("{style}{text}{style:#}")
}

/// The stand-in for each mark that the drawings use.
fn ascii(c: char) -> char {
    match c {
        '●' => 'O',
        '·' | '▄' => '.',
        '×' => 'x',
        '★' => '*',
        '▼' => 'v',
        '▲' => '^',
        '█' => '#',
        '▀' => '\'',
        '…' | '≈' => '~',
        '─' => '-',
        '│' => '|',
        '┌'..='╰' => '+',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::DisplayMode;
    use crate::console::testing::sketch;

    #[test]
    fn columns_stay_straight_whatever_the_alphabet() {
        let rows = ["José", "Jose\u{301}", "漢字", "漢字漢字"]
            .map(|name| plain(name).fitted(6).tab(6).plain("|"));
        assert_eq!(
            sketch(&rows, true),
            "José  |\nJose\u{301}  |\n漢字  |\n漢字… |\n"
        );
    }

    #[test]
    fn a_choice_covers_its_columns_and_shows_the_marker_without_colour() {
        let line = plain("漢")
            .then(plain("x").markable(["[", "]"]).choosing("it"))
            .plain("!");
        assert_eq!(
            [1, 2, 4, 5, 9].map(|column| line.choice_at(column)),
            [None, Some("it"), Some("it"), None, None]
        );
        let shown = |marked: &str| {
            line.render(
                OutputSettings::plain(DisplayMode::Picture),
                &[marked.to_owned()],
            )
        };
        assert_eq!(["other", "it"].map(shown), ["漢[x]!", "漢>x<!"]);
    }
}
