//! What a window can show over a game's scene. Enter or a click on nothing closes it.

use crate::console::help::Help;
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Button, Frame, Margin, Rect, Scene, layout, stage};

pub enum Overlay {
    Help(Help),
    /// The question whether a click on `Quit` was meant, with the half-typed line that it keeps.
    Quit(String),
}

impl Overlay {
    /// The overlay in words, for a window that is too small to draw it.
    pub fn words(&self) -> Vec<String> {
        match self {
            Self::Help(help) => help.rules.clone(),
            Self::Quit(_) => vec!["Stop playing? Type yes or no.".to_owned()],
        }
    }
}

impl Scene for Overlay {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        if let Self::Help(help) = self {
            return help.draw(frame, area, progress);
        }
        let room = stage::open_area(area);
        let question =
            layout::middle(room, room.width, room.height / 2 + 1).inner(Margin::new(1, 0));
        frame.backdrop();
        frame.headline(
            Rect { height: question.height.saturating_sub(1), ..question },
            "Stop playing?",
            GOLD,
        );
        frame.text(
            layout::last_row(question),
            "That ends the whole game. Click, or type yes or no.",
            WHITE,
        );
        let keep = Button::main("No, keep playing", "no");
        let quit = Button::other("Yes, stop", "yes");
        frame.buttons(stage::above_buttons(area)[1], &[keep, quit]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn the_question_before_quitting_has_a_scene() {
        assert_scene("quit", &Overlay::Quit(String::new()), &[], "");
    }
}
