//! The help, which shows how to play in pictures, with the full rules one click away.

use std::borrow::Cow;

use super::input::command::PromptCommand;
use crate::picture::palette::{GOLD, PANEL, WHITE};
use crate::picture::{
    Button, Card, Fill, Frame, Length, Margin, Picture, Rect, Scene, layout, stage,
};
use crate::text::unicode::wrapped;

/// The most columns that the panel of rules takes, since longer lines are hard to read.
const WIDEST: u16 = 104;
const TALLEST_HEADING: u16 = 9;
const MARGIN: Margin = Margin::new(3, 1);

/// How to play, in a few pictures with a few words each.
#[derive(Clone, Debug, Default)]
pub struct Steps(pub Vec<(Picture, &'static str)>);

impl Scene for Steps {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [heading, below] = stage::titled(stage::open_area(area));
        let cards = self.0.iter().map(|&(picture, words)| Card::new(picture, words.to_owned()));
        let (cards, count) = (cards.collect::<Vec<Card>>(), self.0.len());
        frame.backdrop();
        frame.headline(heading, "How to play", GOLD);
        frame.cards(&layout::grid(below, count, count, (below.width, below.width / 5)), &cards);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Help {
    /// A window's help opens with the steps, if there are any.
    pub steps: Steps,
    pub rules: Vec<String>,
}

impl Help {
    pub fn in_words(rules: &[impl ToString]) -> Self {
        Self { steps: Steps::default(), rules: rules.iter().map(ToString::to_string).collect() }
    }

    fn draw_rules(&self, frame: &mut Frame, area: Rect) {
        let layout = RulesLayout::of(area, &self.rules);
        frame.backdrop();
        frame.headline(layout.heading, "Help", GOLD);
        frame.panel(layout.panel, PANEL);
        for (row, line) in layout.panel.inner(MARGIN).rows().zip(&layout.lines) {
            frame.text_left(row, line, WHITE);
        }
    }
}

struct RulesLayout<'rules> {
    heading: Rect,
    panel: Rect,
    lines: Vec<Cow<'rules, str>>,
}

impl<'rules> RulesLayout<'rules> {
    fn of(area: Rect, rules: &'rules [String]) -> Self {
        let page = stage::open_area(area);
        let width = page.width.min(WIDEST);
        let columns = width.saturating_sub(2 * MARGIN.horizontal).into();
        let rules: Vec<Vec<Cow<str>>> = rules.iter().map(|rule| wrapped(rule, columns)).collect();
        let height =
            |lines: &[Cow<str>]| layout::cells(lines.len()).saturating_add(2 * MARGIN.vertical);
        let spaced = rules.join(&Cow::from(""));
        let lines = if height(&spaced) < page.height { spaced } else { rules.concat() };

        let heading = page.height.saturating_sub(height(&lines)).min(TALLEST_HEADING);
        let block = layout::middle(page, width, heading + height(&lines));
        let [heading, panel] = layout::rows(block, [Length(heading), Fill(1)]);
        Self { heading, panel, lines }
    }
}

impl Scene for Help {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let back = if self.steps.0.is_empty() { "Back" } else { "Back to play" };
        let mut buttons = vec![Button::back(back, frame.pointer.typed)];
        if self.steps.0.is_empty() {
            self.draw_rules(frame, area);
        } else {
            self.steps.draw(frame, area, 1.0);
            buttons.push(Button::key("Full rules", PromptCommand::Help.action()));
        }
        frame.buttons(stage::above_buttons(area)[1], &buttons);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn the_rules_have_a_scene() {
        let rules = vec!["One rule. ".repeat(12), "And another.".to_owned()];
        assert_scene("help-rules", &Help::in_words(&rules), &[], "");
    }
}
