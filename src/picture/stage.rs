//! The parts that most scenes have: flags at the top, a title, and a row of buttons at the foot.

use ratatui_core::layout::Rect;

use super::layout::{Share, from_row, rows};

/// The fewest rows in which a large letter has room for its tail.
pub const TITLE_ROWS: u16 = 5;

/// A scene has this many rows in the smallest window. It has fewer only while the strip has much to
/// say, and then the buttons and the flags give way.
pub const LOWEST_SCENE: u16 = 21;

/// A scene with at least this many rows gets taller buttons.
const TALL_SCENE: u16 = 44;

/// The area above the row of buttons, and that row.
pub fn above_buttons(area: Rect) -> [Rect; 2] {
    let usual: u16 = if area.height >= TALL_SCENE { 5 } else { 3 };
    let height = usual.saturating_sub(LOWEST_SCENE.saturating_sub(area.height)).max(1);
    let above = area.height.saturating_sub(height);
    [Rect { height: above, ..area }, from_row(area, above)]
}

/// The area under the flags that hang across a window's top.
pub fn under_flags(area: Rect) -> Rect {
    let flags = if area.height < LOWEST_SCENE { 0 } else { (area.height / 12).max(2) };
    from_row(area, flags)
}

/// The area between the flags and the row of buttons.
pub fn open_area(area: Rect) -> Rect {
    under_flags(area).intersection(above_buttons(area)[0])
}

/// Room for a title in large letters, and the area under it.
pub fn titled(area: Rect) -> [Rect; 2] {
    let height = if area.height > 20 { area.height.div_ceil(3) } else { TITLE_ROWS };
    rows(area, [Share::Length(height), Share::Fill(1)])
}
