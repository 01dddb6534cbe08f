//! The pixels behind a scene's text, two to a cell, and large letters made of them.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_1 as fonts};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Text;
use ratatui_core::layout::Rect;

use super::palette::{BLACK, Colour};

/// Each with the height of its capitals, and the most that it may be enlarged.
const FONTS: [(&MonoFont, u32, u32); 6] = [
    (&fonts::FONT_4X6, 5, 1),
    (&fonts::FONT_5X7, 6, 1),
    (&fonts::FONT_6X10, 7, 1),
    (&fonts::FONT_7X13_BOLD, 9, 1),
    (&fonts::FONT_9X15_BOLD, 10, 2),
    (&fonts::FONT_10X20, 13, 3),
];

pub struct Canvas {
    width: usize,
    /// Row by row.
    pub pixels: Vec<Colour>,
}

/// The pixels of an area of cells.
pub fn pixels_of(area: Rect) -> Rectangle {
    Rectangle::new(
        Point::new(area.x.into(), 2 * i32::from(area.y)),
        Size::new(area.width.into(), 2 * u32::from(area.height)),
    )
}

impl Canvas {
    pub fn new(area: Rect, colour: Colour) -> Self {
        let width = usize::from(area.width);
        Self { width, pixels: vec![colour; width * 2 * usize::from(area.height)] }
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if x >= 0 && y >= 0 && (x as usize) < self.width {
            let index = y as usize * self.width + x as usize;
            if index < self.pixels.len() {
                self.pixels[index] = colour;
            }
        }
    }

    pub fn fill(&mut self, area: Rectangle, colour: Colour) {
        let Rectangle { top_left, size } = area.intersection(&self.bounding_box());
        for y in (top_left.y as usize..).take(size.height as usize) {
            let start = y * self.width + top_left.x as usize;
            self.pixels[start..start + size.width as usize].fill(colour);
        }
    }

    /// Centres `text` in the largest letters that fit, and returns whether any did.
    pub fn write_large(&mut self, area: Rect, text: &str, colour: Colour) -> bool {
        let (area, letters) = (pixels_of(area), text.chars().count() as u32);
        let has_tails = text.contains(['g', 'j', 'p', 'q', 'y']);
        let sizes = FONTS.into_iter().flat_map(|(font, capitals, most)| {
            let height = capitals
                + u32::from(text.contains(char::is_lowercase))
                + if has_tails { capitals / 4 } else { 0 };
            let size = Size::new(font.character_size.width * letters, height);
            (1..=most).map(move |scale| (font, capitals * scale, scale, size * scale))
        });
        let fitting = sizes
            .filter(|(.., size)| size.width <= area.size.width && size.height <= area.size.height);
        let Some((font, capitals, scale, size)) = fitting.max_by_key(|&(_, capitals, ..)| capitals)
        else {
            return false;
        };
        let mut letters = Self {
            width: font.character_size.width as usize * letters as usize,
            pixels: Vec::new(),
        };
        letters.pixels = vec![BLACK; letters.width * font.character_size.height as usize];
        let baseline = font.baseline.cast_signed();
        let Ok(_) = Text::new(text, Point::new(0, baseline), MonoTextStyle::new(font, colour))
            .draw(&mut letters);

        let corner = area.top_left
            + (area.size - size) / 2
            + Size::new(0, capitals - if text.contains(char::is_lowercase) { 0 } else { scale });
        for (index, _) in letters.pixels.iter().enumerate().filter(|&(_, &pixel)| pixel != BLACK) {
            let (x, y) = ((index % letters.width) as u32, (index / letters.width) as u32);
            let at = corner
                + Point::new(x.cast_signed(), y.cast_signed() - baseline) * scale.cast_signed();
            // The lower half is darker, as on a painted sign.
            let is_low = at.y > area.center().y && capitals >= 9;
            self.fill(
                Rectangle::new(at, Size::new_equal(scale)),
                if is_low { colour.shaded() } else { colour },
            );
        }
        true
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.width as u32, (self.pixels.len() / self.width.max(1)) as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Colour>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            self.set(at.x, at.y, colour);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        self.fill(*area, colour);
        Ok(())
    }
}
