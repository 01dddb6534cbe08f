//! The strip at the foot of the window: the lines said, and the line being typed.
//!
//! The strip is not painted cell by cell, so that each line reaches the terminal whole.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::console::input::command::PromptCommand;
use crate::console::input::input_row;
use crate::console::message::{Message, MessageKind, Tone};
use crate::console::settings::Size;
use crate::console::terminal::ansi::{self, RESET};
use crate::picture::palette::{Colour, GOLD, GREEN, PALE, RED, STRIP, WHITE};
use crate::picture::{Pointer, Rect, Spot, layout};
use crate::text::unicode::wrapped;

/// The strip has this many rows for what is said, unless it needs more.
pub const ROWS: usize = 2;

const GAP: usize = 3;
const COMMAND_WIDTH: usize = 8;

/// A run of text, and where it starts.
struct Run {
    text: String,
    tone: Tone,
    column: usize,
    row: usize,
}

pub struct Strip {
    runs: Vec<Run>,
    /// All the transcript's lines, of which some may be cleared, left out or broken between words.
    transcript: Vec<String>,
    /// How many rows the runs take.
    pub rows: usize,
}

impl Strip {
    /// Puts the messages one after another. The prompt starts a new row if that takes no extra one.
    pub fn new(cleared: &[Message], said: &[&Message], asked: &[&Message], columns: usize) -> Self {
        let all = cleared.iter().chain(said.iter().chain(asked).copied());
        let lines = all.filter(|it| it.kind == MessageKind::Transcript).map(|it| it.text.clone());
        let mut strip = Self { runs: Vec::new(), transcript: lines.collect(), rows: 0 };
        strip.add(said, columns, true);
        strip.add(asked, columns, strip.rows < ROWS);
        strip
    }

    fn add(&mut self, messages: &[&Message], columns: usize, starts_row: bool) {
        let end = |run: &Run| run.column + run.text.width() + GAP;
        let mut column = self.runs.last().filter(|_| !starts_row).map_or(columns, end);
        for message in messages.iter().filter(|it| it.tone != Tone::Unseen) {
            for text in wrapped(&message.text, columns.saturating_sub(2)) {
                let mut row = self.rows.saturating_sub(1);
                if column + text.width() >= columns {
                    (column, row) = (1, self.rows);
                    self.rows += rows_filled(&text, columns);
                }
                let run = Run { text: text.into_owned(), tone: message.tone, column, row };
                column = end(&run);
                self.runs.push(run);
            }
        }
    }

    /// Paints the strip on the `height` rows above the window's last. Unless that shows the whole
    /// transcript, it is written first and then written over, for whoever reads the stream.
    pub fn paint(&self, height: usize, Size { columns, rows }: Size) -> String {
        let (top, blank) = (rows.saturating_sub(height + 1), painted(&" ".repeat(columns), WHITE));
        let shown = self.runs.iter().filter(|run| run.row + height >= self.rows);
        let is_whole =
            self.transcript.iter().all(|line| shown.clone().any(|run| run.text == *line));
        let lines = self.transcript.iter().filter(|_| !is_whole);
        let lines = lines.map(|line| ansi::move_to(0, top) + &ansi::unwrapped(line));
        let blanks = (top..top + height).map(|row| ansi::move_to(0, row) + &blank);
        let runs = shown.clone().map(|run| {
            ansi::move_to(run.column, top + run.row + height - self.rows)
                + &painted(&run.text, colour(run.tone))
        });
        lines.chain(blanks).chain(runs).collect()
    }
}

/// The buttons at the right of the last row, with their labels.
pub fn commands(size: Size, has_quit: bool) -> Vec<(&'static str, Spot)> {
    let all = [(2, "Help", PromptCommand::Help), (1, "Quit", PromptCommand::Quit)].into_iter();
    let shown = all.filter(|&(.., command)| has_quit || command != PromptCommand::Quit);
    let spots = shown.map(|(from_right, label, command)| {
        let left = size.columns.saturating_sub(from_right * COMMAND_WIDTH + 1);
        let [x, y, width] = [left, size.rows - 1, COMMAND_WIDTH].map(layout::cells);
        (label, Spot { area: Rect::new(x, y, width, 1), action: command.action() })
    });
    spots.collect()
}

/// Paints the last row, and leaves the cursor between the two parts of the line.
pub fn input_row(
    line: (&str, &str),
    commands: &[(&str, Spot)],
    banner: Option<&str>,
    pointer: Pointer,
    size: Size,
) -> String {
    let Size { columns, rows } = size;
    let at = |column: usize| ansi::move_to(column, rows - 1);
    let mut out = at(0) + &painted(&" ".repeat(columns), WHITE);
    let mut room = columns.saturating_sub(2 * COMMAND_WIDTH + 2);
    if let Some(banner) = banner.filter(|it| it.len() < room) {
        room -= banner.len();
        out.extend([at(room), painted(banner, RED)]);
    }
    for (label, spot) in commands.iter().filter(|_| room > 0) {
        let [left, right] = if pointer.marks(spot) { ['>', '<'] } else { [' '; 2] };
        out.extend([at(spot.area.x.into()), painted(&format!("{left} {label} {right}"), GOLD)]);
    }
    let (before, after) = input_row::visible(line, room);
    if !after.is_empty() {
        out.extend([at(1), painted(&format!("{before}{after}"), WHITE)]);
    }
    out + &at(1) + &painted(&before, WHITE)
}

fn colour(tone: Tone) -> Colour {
    match tone {
        Tone::Plain | Tone::Unseen => PALE,
        Tone::Strong => WHITE,
        Tone::Good => GREEN,
        Tone::Bad => RED,
    }
}

fn painted(text: &str, colour: Colour) -> String {
    let weight = if colour == PALE { "" } else { "1;" };
    format!("\x1b[{weight}38;5;{};48;5;{}m{text}{RESET}", colour.0, STRIP.0)
}

/// How many rows a line fills when it starts in the second column.
fn rows_filled(line: &str, columns: usize) -> usize {
    let (mut rows, mut column) = (1, 1);
    for width in line.chars().filter_map(char::width) {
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

    fn strip(said: &[&str]) -> Strip {
        let message = |text: &&str| Message::new(MessageKind::Transcript, Tone::Plain, *text);
        let said: Vec<Message> = said.iter().map(message).collect();
        Strip::new(&[], &said.iter().collect::<Vec<_>>(), &[&message(&"Go?")], 20)
    }

    #[test]
    fn lines_share_a_row_and_break_only_between_words() {
        let places = |said: &[&str]| -> Vec<(usize, usize)> {
            strip(said).runs.iter().map(|run| (run.column, run.row)).collect()
        };
        assert_eq!(places(&["one", "two"]), [(1, 0), (7, 0), (1, 1)]);
        assert_eq!(places(&["a rather long one", "two"]), [(1, 0), (1, 1), (7, 1)]);
        assert_eq!(places(&[&"x".repeat(30)]), [(1, 0), (1, 2)]);
        assert_eq!(strip(&["Total of points won = 8"]).runs[0].text, "Total of points");
    }

    #[test]
    fn a_line_that_has_no_room_is_still_written() {
        let lines = ["the first of these", "the second of them", "and a third that is broken"];
        let painted = strip(&lines).paint(2, Size::STANDARD);
        assert!(lines.iter().all(|line| painted.contains(line)), "{painted:?}");
    }

    #[test]
    fn every_tone_can_be_read() {
        let tones = [Tone::Plain, Tone::Strong, Tone::Good, Tone::Bad].map(colour);
        assert!(tones.iter().chain([&GOLD]).all(|ink| ink.contrast(STRIP) >= 4.5));
    }

    #[test]
    fn a_wide_character_is_never_split_over_two_rows() {
        assert_eq!(
            ["", "abcd", "abcde", "漢字漢字漢"].map(|line| rows_filled(line, 5)),
            [1, 1, 2, 3]
        );
    }
}
