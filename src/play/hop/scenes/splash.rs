//! The hopper in the puddle, with mud all over the window.

use crate::picture::motion::Phase;
use crate::picture::palette::{MUD, WATER, WHITE};
use crate::picture::{Fill, Frame, Length, Prop, Rect, Square, layout, stage};

/// The hopper comes up out of the puddle, and then the mud flies.
const RISING: Phase = Phase(0.0, 0.35);
const FLYING: Phase = Phase(0.15, 1.0);

/// The share of the height that the title takes.
const TITLE_SHARE: f32 = 0.21;

/// The splats in the three by three places on either side, each as a share of its place's size.
const SPLATS: [f32; 9] = [1.0, 0.0, 0.6, 0.4, 1.0, 0.0, 0.7, 0.4, 1.0];

pub fn draw(frame: &mut Frame, area: Rect, progress: f32) {
    let title = layout::part(area.height, TITLE_SHARE).max(stage::TITLE_ROWS);
    let [_, title, below, caption] =
        layout::rows(area, [Length(1), Length(title), Fill(1), Length(1)]);
    let width = (2 * below.height).min(below.width / 2);
    let [left, middle, right] = layout::columns(below, [Fill(1), Length(width), Fill(1)]);
    let hopper = Square::within(middle);
    frame.headline(title, "Splash!", WATER);
    frame.text(caption, "No prize this hop.", WHITE);
    frame.picture(Prop::Splash, hopper.scaled(RISING.share(progress)));

    let places = [left, right].map(|side| layout::grid(side, 9, 3, (side.width, side.height)));
    let sizes = SPLATS.into_iter().chain(SPLATS.into_iter().rev());
    for (index, (place, size)) in places.concat().into_iter().zip(sizes).enumerate() {
        let splat = Prop::Splat.tinted(if index % 3 == 1 { WATER } else { MUD });
        let landed = Square::within(place).scaled(size);
        frame.picture(splat, hopper.sized(0).towards(landed, FLYING.share(progress)));
    }
}
