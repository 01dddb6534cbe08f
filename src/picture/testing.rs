//! What can be wrong with a frame, whatever its scene.

use super::art::SMALLEST_PRIZE;
use super::canvas::PixelRect;
use super::frame::{Frame, Item};
use super::palette::Colour;

/// The contrast that WCAG asks of text.
const LEAST_CONTRAST: f32 = 4.5;

impl Item {
    fn text(&self) -> Option<(&str, Colour)> {
        match self {
            Self::Large(text, colour, _) | Self::Text(text, colour) => Some((text, *colour)),
            Self::Picture(..) => None,
        }
    }
}

impl Frame<'_> {
    /// All the frame's text, in large letters or small.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|(_, item)| Some(item.text()?.0))
    }

    /// Turns the large letters into ordinary ones in brackets, so that a snapshot can show them.
    pub fn spell_out_large_letters(&mut self) {
        for (area, item) in &mut self.items {
            if let Item::Large(text, colour, _) = item {
                *area = area.middle(text.chars().count() as i32 + 2, 1);
                *item = Item::Text(format!("«{text}»"), *colour);
            }
        }
    }

    /// The height in pixels of the large text that begins with `start`.
    pub fn large_height(&self, start: &str) -> Option<i32> {
        let is_it = |item: &Item| matches!(item, Item::Large(text, ..) if text.starts_with(start));
        self.items.iter().find(|(_, item)| is_it(item)).map(|(area, _)| area.height)
    }

    pub fn pictures(&self) -> usize {
        self.items.iter().filter(|(_, item)| item.text().is_none()).count()
    }

    /// How many of the frame's pictures are large enough to be a prize's.
    pub fn large_pictures(&self) -> usize {
        let pictures = self.items.iter().filter(|(_, item)| item.text().is_none());
        pictures.filter(|(area, _)| area.height >= SMALLEST_PRIZE.into()).count()
    }

    /// The first thing that is cut by an edge, lies on another, or is too faint to read.
    pub fn fault(&self) -> Option<String> {
        let mut taken = vec![false; self.background.pixels.len()];
        let spots = self.spots.iter().map(|spot| spot.area);
        if let Some(spot) =
            spots.clone().find(|&spot| spot.is_empty() || !self.take(spot.into(), &mut taken))
        {
            return Some(format!("the spot at {spot} is cut or covered"));
        }
        taken.fill(false);
        self.items.iter().find_map(|(area, item)| {
            let fault = self.fault_of(*area, item, &mut taken)?;
            Some(format!("{:?} at {area:?} {fault}", item.text().map_or("a picture", |it| it.0)))
        })
    }

    fn fault_of(&self, area: PixelRect, item: &Item, taken: &mut [bool]) -> Option<&'static str> {
        if area.width == 0 || area.height == 0 || !self.take(area, taken) {
            return Some("is cut or covered");
        }
        let paper = self.background.get(area.x, area.y)?;
        // A cell with text takes the colour of its upper half, which may fill in a card's corner.
        let lower = PixelRect { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: 1 };
        let parts = match item {
            Item::Text(..) if lower.width > 0 => [PixelRect { height: 1, ..area }, lower],
            Item::Text(..) => [PixelRect { height: 1, ..area }; 2],
            _ => [area; 2],
        };
        let mut rows = parts.into_iter().flat_map(|part| self.rows(part));
        if rows.any(|row| self.background.pixels[row].iter().any(|pixel| pixel.0 != paper.0)) {
            return Some("lies across an edge");
        }
        (item.text()?.1.contrast(paper) < LEAST_CONTRAST).then_some("is too faint")
    }

    /// Marks `area` as taken, and returns whether all of it is in the frame and was still free.
    fn take(&self, area: PixelRect, taken: &mut [bool]) -> bool {
        let corners = [(area.x, area.y), (area.x + area.width - 1, area.y + area.height - 1)];
        corners.iter().all(|&(x, y)| self.background.get(x, y).is_some())
            && self.rows(area).all(|row| {
                let was_free = !taken[row.clone()].contains(&true);
                taken[row].fill(true);
                was_free
            })
    }

    fn rows(&self, area: PixelRect) -> impl Iterator<Item = std::ops::Range<usize>> {
        let width = i32::from(self.area.width);
        let starts = (area.y..area.y + area.height).map(move |y| (y * width + area.x) as usize);
        starts.map(move |start| start..start + area.width as usize)
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    use super::palette::{CARD, GOLD, WHITE};
    use super::{Action, Pointer, Prop, Rect, Square};
    const BOX: Rect = Rect::new(0, 0, 8, 4);

    let fault = |draw: fn(&mut Frame)| {
        let mut frame = Frame::new(20, 10, Pointer::default());
        frame.text_left(Rect::new(12, 0, 8, 1), "fine", WHITE);
        frame.picture(Prop::Hopper, Square::within(BOX));
        draw(&mut frame);
        frame.fault().unwrap_or_default()
    };
    assert_eq!(fault(|_| {}), "");
    assert!(fault(|it| it.text(BOX, "on it", WHITE)).ends_with("covered"));
    assert!(fault(|it| it.text_left(Rect::new(18, 5, 5, 1), "out", WHITE)).ends_with("covered"));
    assert!(fault(|it| it.fill(Rect::new(7, 3, 2, 2), CARD)).ends_with("edge"));
    assert!(fault(|it| it.fill(Rect::new(12, 0, 8, 1), GOLD)).ends_with("faint"));
    assert!(fault(|it| _ = [0; 2].map(|_| it.spot(BOX, Action::Erase))).starts_with("the spot"));
}
