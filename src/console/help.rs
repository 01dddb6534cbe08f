//! The rules, over whatever scene they were asked for in.

use crate::picture::palette::{GOLD, PANEL, WHITE};
use crate::picture::{Action, Button, Fill, Frame, Length, Margin, Rect, Scene, layout};
use crate::text::unicode::wrapped;

pub struct Help<'rules>(pub &'rules [String]);

impl Scene for Help<'_> {
    fn draw(&self, frame: &mut Frame, area: Rect, _: f32) {
        let [page, foot] = layout::above_buttons(area);
        let page = frame.backdrop(page);
        let columns = page.width.min(104);
        let rules = self.0.iter().map(|rule| wrapped(rule, columns.saturating_sub(6).into()));
        let rules: Vec<_> = rules.collect();
        let lines = layout::cells(rules.iter().map(Vec::len).sum());
        let gap = u16::from(lines + layout::cells(rules.len()) < page.height);
        let height = lines + gap * layout::cells(rules.len()) + 2 - gap;
        let heading = page.height.saturating_sub(height).min(9);
        let block = layout::middle(page, columns, height + heading);
        let [heading, panel] = layout::rows(block, [Length(heading), Fill(1)]);
        frame.headline(heading, "How to play", GOLD);
        frame.panel(panel, PANEL);
        let mut rows = layout::from_row(panel.inner(Margin::new(3, 0)), 1);
        for rule in rules {
            for line in rule {
                frame.text_left(rows, &line, WHITE);
                rows = layout::from_row(rows, 1);
            }
            rows = layout::from_row(rows, gap);
        }
        let back = Action::Write(frame.pointer.typed.to_owned());
        frame.buttons(foot, &[Button::key("Back", back)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::assert_scene;

    #[test]
    fn the_rules_have_a_scene() {
        let rules = ["One rule. ".repeat(12), "And another.".to_owned()];
        assert_scene("help", &Help(&rules), &[], "", 1.0);
    }
}
