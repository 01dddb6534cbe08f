//! What a window can show over a game's scene. Enter, a key or a click on nothing closes it.

use super::command::Command;
use super::help::Help;
use crate::picture::palette::{GOLD, WHITE};
use crate::picture::{Button, Frame, Margin, Rect, Scene, layout};

pub enum Overlay {
    Help(Help),
    /// Asks whether a click on `Quit` was meant.
    Quit,
}

impl Overlay {
    /// For a window that is too small to draw it.
    pub fn words(&self) -> Vec<String> {
        match self {
            Self::Help(help) => help.rules.clone(),
            Self::Quit => vec!["Type quit to stop, or hit Enter to keep playing.".to_owned()],
        }
    }
}

impl Scene for Overlay {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        if let Self::Help(help) = self {
            return help.draw(frame, area, progress);
        }
        let stage = layout::stage(area);
        let question =
            layout::middle(stage, stage.width, stage.height / 2 + 1).inner(Margin::new(1, 0));
        frame.backdrop();
        frame.headline(
            Rect { height: question.height.saturating_sub(1), ..question },
            "Stop playing?",
            GOLD,
        );
        frame.text(layout::last_row(question), "That ends the whole game.", WHITE);
        let keep = Button::back("Keep playing", frame.pointer.typed);
        let quit = Button::key("Quit", Command::Quit.action());
        frame.buttons(layout::above_buttons(area)[1], &[keep, quit]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn the_question_before_quitting_has_a_scene() {
        assert_scene("quit", &Overlay::Quit, &[], "");
    }
}
