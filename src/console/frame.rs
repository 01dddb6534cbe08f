//! One screenful of the picture display: what fits, where it lies, and what a click hits.

use unicode_width::UnicodeWidthChar;

use super::big_letters;
use super::drawing::{self, BOLD, Drawing, Scale};
use super::keys::Position;
use super::line::{Line, ink};
use super::message::{Message, MessageKind};
use super::prompt::{Button, Prompt};
use super::settings::OutputSettings;

const HOME: &str = "\x1b[H";
const ERASE_RIGHT: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";
const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";

/// How much of the ornament is shown, from all of it down to words alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Richness {
    Words,
    Body,
    Framed,
    Details,
    Cheers,
}

impl Richness {
    fn shows(self, kind: MessageKind) -> bool {
        match kind {
            MessageKind::Transcript | MessageKind::Hint => true,
            MessageKind::Detail => self >= Self::Details || self == Self::Words,
            MessageKind::Caption | MessageKind::Headline => self == Self::Words,
            MessageKind::Tip => self > Self::Words,
            MessageKind::Cheer => self == Self::Cheers,
        }
    }
}

/// All that a frame is made from.
#[derive(Clone, Copy)]
pub struct Content<'a> {
    /// One for each [`Scale`], if there is a drawing.
    pub drawings: Option<&'a [Drawing; 2]>,
    pub page: &'a [Message],
    pub prompt: &'a Prompt,
    pub settings: OutputSettings,
}

#[derive(Debug, Default)]
pub struct Frame {
    /// With their margins.
    lines: Vec<Line>,
    /// How many of them lie above the messages.
    drawn: usize,
    /// The screen's row for each and for the one after the last, unless it has scrolled away.
    rows: Vec<Option<usize>>,
    pub margin: usize,
    marked: Vec<String>,
}

impl Frame {
    /// The largest and richest that leaves every line of the page on the screen.
    pub fn fit(content: Content) -> Self {
        let size = content.settings.size;
        let scales = Scale::ALL
            .into_iter()
            .rev()
            .filter(|&scale| scale.pick(size.columns > scale.width(), size.holds(scale.size())));
        let richnesses = [
            Richness::Cheers,
            Richness::Details,
            Richness::Framed,
            Richness::Body,
        ];
        let mut frames = scales
            .flat_map(|scale| richnesses.map(|richness| (scale, richness)))
            .map(|(scale, richness)| Self::new(content, scale, richness));
        frames
            .find(|frame| frame.rows[0].is_some())
            .unwrap_or_else(|| Self::new(content, Scale::Normal, Richness::Words))
    }

    fn new(content: Content, scale: Scale, richness: Richness) -> Self {
        let (size, stage) = (content.settings.size, scale.size());
        let margin = size.columns.saturating_sub(stage.columns) / 2;
        let (art, words) = (
            art(content, scale, richness),
            words(content, scale, richness),
        );
        let mut drawn = art.len();
        let mut lines: Vec<Line> = art
            .into_iter()
            .chain(words)
            .map(|line| Line::new().tab(margin).then(line))
            .collect();

        let mut heights: Vec<usize> = lines
            .iter()
            .map(|line| rows_filled(&line.text(), size.columns))
            .collect();
        // The last row is for typing.
        let needed = heights.iter().sum::<usize>() + 1;
        let top = (size.rows.saturating_sub(stage.rows) / 2).min(size.rows.saturating_sub(needed));
        lines.splice(..0, vec![Line::new(); top]);
        heights.splice(..0, vec![1; top]);
        drawn += top;

        let scrolled = needed.saturating_sub(size.rows);
        let starts = heights
            .iter()
            .chain(&[1])
            .scan(0, |next: &mut usize, height| {
                Some(std::mem::replace(next, *next + height))
            });
        let rows = starts.map(|start| start.checked_sub(scrolled)).collect();
        Self {
            lines,
            drawn,
            rows,
            margin,
            marked: Vec::new(),
        }
    }

    /// Draws all of it, and leaves the cursor on the row for typing.
    pub fn paint(&self, settings: OutputSettings, out: &mut String) {
        let (art, words) = self.lines.split_at(self.drawn);
        out.push_str(HOME);
        for line in art {
            out.extend([&line.render(settings, &[]), ERASE_RIGHT, "\n"]);
        }
        out.push_str(ERASE_BELOW);
        for line in words {
            out.extend([&line.render(settings, &[]), "\n"]);
        }
    }

    /// Moves the marker, and draws only the rows that this changes.
    pub fn mark(&mut self, marked: Vec<String>, settings: OutputSettings, out: &mut String) {
        if marked == self.marked {
            return;
        }
        out.push_str(SAVE_CURSOR);
        for (line, row) in self.lines.iter().zip(&self.rows) {
            let rendered = line.render(settings, &marked);
            if let Some(row) = row
                && rendered != line.render(settings, &self.marked)
            {
                out.extend([&format!("\x1b[{}H", row + 1), &rendered, ERASE_RIGHT]);
            }
        }
        out.push_str(RESTORE_CURSOR);
        self.marked = marked;
    }

    pub fn choice_at(&self, position: Position) -> Option<&str> {
        let index = self
            .rows
            .iter()
            .position(|&row| row == Some(position.row))?;
        self.lines.get(index)?.choice_at(position.column)
    }
}

fn art(content: Content, scale: Scale, richness: Richness) -> Vec<Line> {
    let has_room = content.settings.size.columns > scale.width();
    let Some(drawing) = content
        .drawings
        .filter(|_| has_room)
        .map(|drawings| &drawings[scale as usize])
    else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    if richness != Richness::Body {
        lines.extend(drawing.banner(scale));
    }
    if richness >= Richness::Body {
        lines.extend(drawing.centred_body(scale));
    }
    if richness >= Richness::Framed {
        lines.push(drawing.footer(scale));
    }
    lines
        .into_iter()
        .map(|line| line.within_repertoire(content.settings))
        .collect()
}

fn words(
    Content {
        page,
        prompt,
        settings,
        ..
    }: Content,
    scale: Scale,
    richness: Richness,
) -> Vec<Line> {
    let columns = settings.size.columns.min(scale.size().columns);
    let buttons = if settings.pointing {
        &prompt.buttons[..]
    } else {
        &[]
    };
    let said = page.iter().map(|message| (message, &[][..]));
    let asked = prompt.messages.iter().map(|message| (message, buttons));
    let mut lines = Vec::new();
    for (message, buttons) in said
        .chain(asked)
        .filter(|(message, _)| richness.shows(message.kind))
    {
        match message.kind {
            MessageKind::Cheer => lines.extend(
                drawing::fireworks(&message.text).map(|line| line.within_repertoire(settings)),
            ),
            MessageKind::Headline => lines.extend(
                big_letters::lines(&message.text, message.style, 2)
                    .map(|line| line.within_repertoire(settings)),
            ),
            MessageKind::Transcript if !buttons.is_empty() => {
                lines.push(with_clickable_words(message, buttons));
            }
            _ => lines.extend(
                message
                    .lines(columns)
                    .into_iter()
                    .map(|text| ink(message.style, text)),
            ),
        }
    }
    if !buttons.is_empty() {
        let button = |Button { choice, label }: &Button| {
            ink(BOLD, format!("[ {label} ]"))
                .markable([" "; 2])
                .choosing(choice)
                .plain(" ")
        };
        lines.push(buttons.iter().map(button).collect());
    }
    lines
}

/// A word of the question that names a button is as good as the button.
fn with_clickable_words(message: &Message, buttons: &[Button]) -> Line {
    let words = message.text.split_inclusive(|c: char| !c.is_alphabetic());
    let word = |word: &str| {
        let named = buttons
            .iter()
            .find(|button| word.to_lowercase().starts_with(&button.choice));
        named.iter().fold(ink(message.style, word), |word, button| {
            word.choosing(&button.choice)
        })
    };
    words.map(word).collect()
}

fn rows_filled(line: &str, columns: usize) -> usize {
    let (mut rows, mut column) = (1, 0);
    for width in line.trim_end().chars().filter_map(char::width) {
        if column + width > columns {
            (rows, column) = (rows + 1, 0);
        }
        column += width;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::drawing::{PLAIN, plain};
    use crate::console::{DisplayMode, Size};

    /// A frame with a drawing of 13 rows, one message of each kind, and more of the transcript.
    fn frame(columns: usize, rows: usize, transcript: usize) -> Frame {
        let drawings = ["normal", "large"].map(|name| {
            let mut body = vec![Line::new(); 10];
            body.push(plain(name).choosing("it"));
            Drawing {
                title: "Title",
                body,
                ..Drawing::default()
            }
        });
        let mut page = vec![Message::new(MessageKind::Transcript, PLAIN, "transcript"); transcript];
        let kinds = [
            MessageKind::Hint,
            MessageKind::Detail,
            MessageKind::Caption,
            MessageKind::Cheer,
        ];
        page.extend(kinds.map(|kind| Message::new(kind, PLAIN, format!("{kind:?}"))));
        let settings = OutputSettings {
            size: Size { columns, rows },
            ..OutputSettings::plain(DisplayMode::Picture)
        };
        Frame::fit(Content {
            drawings: Some(&drawings),
            page: &page,
            prompt: &Prompt::new(""),
            settings,
        })
    }

    fn shown(columns: usize, rows: usize, transcript: usize) -> String {
        let text: String = frame(columns, rows, transcript)
            .lines
            .iter()
            .map(Line::text)
            .collect();
        assert_eq!(text.matches("transcript").count(), transcript);
        let parts = [
            "TITLE", "normal", "large", "Hint", "Detail", "Caption", "Cheer",
        ];
        parts
            .into_iter()
            .filter(|part| text.contains(part))
            .collect::<Vec<&str>>()
            .join(" ")
    }

    #[test]
    fn a_full_page_gives_up_its_ornaments_in_turn_but_never_a_line() {
        assert_eq!(
            [5, 6, 9, 10, 12, 100].map(|transcript| shown(80, 24, transcript)),
            [
                "TITLE normal Hint Detail Cheer",
                "TITLE normal Hint Detail",
                "TITLE normal Hint",
                "normal Hint",
                "TITLE Hint Detail Caption",
                "TITLE Hint Detail Caption",
            ]
        );
    }

    #[test]
    fn the_window_decides_between_words_and_the_two_scales() {
        assert_eq!(shown(79, 24, 1), "Hint Detail Caption");
        assert!(
            [(159, 60), (200, 47)]
                .iter()
                .all(|&(columns, rows)| shown(columns, rows, 1).contains("normal"))
        );
        assert!(shown(160, 48, 1).contains("large"));
    }

    #[test]
    fn a_click_lands_wherever_the_drawing_is_centred() {
        for (columns, rows, column, row) in [(80, 24, 36, 11), (120, 35, 56, 16)] {
            let frame = frame(columns, rows, 1);
            let hits = [(column, row), (column - 1, row), (column, row + 1)];
            assert_eq!(
                hits.map(|(column, row)| frame.choice_at(Position { column, row })),
                [Some("it"), None, None]
            );
        }
    }

    #[test]
    fn a_wide_character_is_never_split_over_two_rows() {
        assert_eq!(
            ["", "abcde", "abcdef", "漢字漢字漢"].map(|line| rows_filled(line, 5)),
            [1, 1, 2, 3]
        );
    }
}
