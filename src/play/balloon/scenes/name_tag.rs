//! Whose turn it is, in the corner of a scene that has no other place to say so.

use unicode_width::UnicodeWidthStr;

use crate::picture::palette::GOLD;
use crate::picture::{Frame, Rect, layout, stage};
use crate::play::balloon::view::Player;

pub fn draw(frame: &mut Frame, area: Rect, player: &Player) {
    if player.takes_turns && area.height >= stage::LOWEST_SCENE {
        let name = player.name.as_str();
        let width = layout::cells(name.width() + 2).min(area.width / 2);
        frame.tag(Rect { width, height: 1, ..area }, name, GOLD);
    }
}
