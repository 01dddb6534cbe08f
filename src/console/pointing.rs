//! What arrows and clicks do at a prompt. They only write the line that could have been typed.

use super::editor::Editor;
use super::keys::Direction;

/// The choice of a button that sends the line as it stands.
pub const SEND: &str = "\n";

/// The choices that a line names so far.
pub type ReadChoices = Box<dyn Fn(&str) -> Vec<String>>;

/// A choice is the text that picks it. A drawing says where each lies on the screen.
pub enum Pointing {
    None,
    /// A click anywhere is Enter.
    Anywhere,
    /// Arrows go round the choices.
    List(Vec<String>),
    /// Arrows move over the choices, row by row, and the first puts the marker on `start`.
    Grid {
        choices: Vec<String>,
        columns: usize,
        start: usize,
    },
    /// A click adds a choice to the line or takes it off.
    Several {
        read: ReadChoices,
        most: usize,
    },
}

impl Pointing {
    /// The choices that `line` puts the marker on.
    pub(super) fn marked(&self, line: &str) -> Vec<String> {
        match self {
            Self::None | Self::Anywhere => Vec::new(),
            Self::List(choices) | Self::Grid { choices, .. } => choices
                .iter()
                .filter(|choice| *choice == line)
                .cloned()
                .collect(),
            Self::Several { read, .. } => read(line),
        }
    }

    /// The choice that an arrow leads to from `line`.
    pub(super) fn step(&self, line: &str, direction: Direction) -> Option<&str> {
        let (Self::List(choices) | Self::Grid { choices, .. }) = self else {
            return None;
        };
        let from = choices.iter().position(|choice| choice == line);
        let to = match (self, from) {
            (&Self::Grid { start, .. }, None) => start,
            (&Self::Grid { columns, .. }, Some(from)) => match direction {
                Direction::Up => from.checked_sub(columns)?,
                Direction::Down => from + columns,
                Direction::Left => from - usize::from(from % columns > 0),
                Direction::Right => from + usize::from((from + 1) % columns > 0),
            },
            (_, None) => 0,
            (_, Some(from)) => match direction {
                Direction::Up | Direction::Left => (from + choices.len() - 1) % choices.len(),
                Direction::Down | Direction::Right => (from + 1) % choices.len(),
            },
        };
        choices.get(to).map(String::as_str)
    }

    /// Writes what a click on `choice` means, and returns whether that completes the line.
    pub(super) fn click(&self, choice: Option<&str>, editor: &mut Editor) -> bool {
        match (self, choice) {
            // What somebody is typing is theirs to send.
            (Self::Anywhere, _) => !editor.has_typing(),
            (Self::List(choices) | Self::Grid { choices, .. }, Some(choice))
                if choices.iter().any(|known| known == choice) =>
            {
                editor.point_at(choice);
                true
            }
            (Self::Several { .. }, Some(SEND)) => true,
            (Self::Several { read, most }, Some(choice)) if read(choice) == [choice] => {
                let mut chosen = read(editor.text());
                if chosen.extract_if(.., |known| known == choice).count() == 0
                    && chosen.len() < *most
                {
                    chosen.push(choice.to_owned());
                }
                // The space lets typing go on from there.
                editor.write(chosen.join(", ") + if chosen.is_empty() { "" } else { " " });
                false
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Down, Left, Right, Up};
    use super::*;

    fn choices(names: &str) -> Vec<String> {
        names
            .split([' ', ','])
            .filter(|name| !name.is_empty())
            .map(String::from)
            .collect()
    }

    fn walk(pointing: &Pointing, arrows: &[Direction]) -> String {
        let steps = arrows.iter().scan("", |line, &direction| {
            *line = pointing.step(line, direction).unwrap_or(line);
            Some(*line)
        });
        steps.collect()
    }

    #[test]
    fn a_list_goes_round_and_a_grid_has_edges() {
        assert_eq!(
            walk(
                &Pointing::List(choices("a b c")),
                &[Up, Up, Right, Down, Left]
            ),
            "acaba"
        );
        let grid = Pointing::Grid {
            choices: choices("a b c d"),
            columns: 2,
            start: 1,
        };
        assert_eq!(
            walk(&grid, &[Down, Right, Up, Down, Down, Left, Left, Up]),
            "bbbddcca"
        );
    }

    #[test]
    fn a_click_adds_one_of_several_while_there_is_room_or_takes_it_off() {
        let several = Pointing::Several {
            read: Box::new(choices),
            most: 2,
        };
        let mut editor = Editor::default();
        let lines = ["a", "b", "c", "a", "b"].map(|choice| {
            assert!(!several.click(Some(choice), &mut editor));
            editor.text().to_owned()
        });
        assert_eq!(lines, ["a ", "a, b ", "a, b ", "b ", ""]);
        assert!(several.click(Some(SEND), &mut editor));
    }
}
