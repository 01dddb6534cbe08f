//! A [`Scene`], and the [`Frame`] that it draws on: pictures and text over a painted background.

use std::rc::Rc;
use std::time::Duration;

use ratatui_core::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::art::{Font, Picture, Sprite};
use super::canvas::{Canvas, PixelRect};
use super::layout;
use super::palette::{Colour, NIGHT};
use super::spot::{Action, Pointer, Spot};
use super::square::Square;
use crate::text::{self, unicode};

/// Large letters grow to at most this scale, beyond which they look like mere blocks.
pub(super) const LARGEST_SCALE: i32 = 3;

/// A view of what the player may know, which can draw itself at any size and moment.
pub trait Scene {
    /// Draws the scene. `progress` runs from 0 to 1 during its motion, and is 1 at rest.
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32);

    /// Whether the scene is worth showing in `area`. A window skips a scene that is not.
    fn suits(&self, _area: Rect) -> bool {
        true
    }

    /// How long the scene moves.
    fn motion(&self) -> Duration {
        Duration::ZERO
    }

    /// How long the scene rests after its motion if another scene is waiting.
    fn pause(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether the scene shows how a choice turned out, which a stray click must not skip.
    fn is_result(&self) -> bool {
        false
    }

    /// The scene in words, for whoever cannot see it.
    fn status(&self) -> Option<String> {
        None
    }
}

pub(super) enum Item {
    /// A sprite, and the initial that it bears if it is a gift bag.
    Picture(Rc<Sprite>, Option<char>),
    Large(String, Colour, Font),
    Text(String, Colour),
}

pub struct Frame<'line> {
    pub pointer: Pointer<'line>,
    pub spots: Vec<Spot>,
    /// The index of the spot that the first arrow marks.
    pub first_spot: usize,
    pub(super) area: Rect,
    pub(super) background: Canvas,
    pub(super) items: Vec<(PixelRect, Item)>,
    /// Stars and confetti, which show only where they are in nothing's way.
    pub(super) specks: Vec<(PixelRect, Colour)>,
    /// The areas that have a line through them.
    pub strikes: Vec<PixelRect>,
    /// Words that lie over pictures, each in the middle of its row.
    pub stickers: Vec<(Rect, String)>,
    /// The area that the marker goes round.
    pub marked: Option<PixelRect>,
}

impl<'line> Frame<'line> {
    pub fn new(width: u16, height: u16, pointer: Pointer<'line>) -> Self {
        let area = Rect::new(0, 0, width, height);
        Self {
            pointer,
            spots: Vec::new(),
            first_spot: 0,
            area,
            background: Canvas::new(area, NIGHT),
            items: Vec::new(),
            specks: Vec::new(),
            strikes: Vec::new(),
            stickers: Vec::new(),
            marked: None,
        }
    }

    pub fn fill(&mut self, area: impl Into<PixelRect>, colour: Colour) {
        self.background.fill(area.into(), colour);
    }

    /// Fills `area` without its corners, unless it is too low to spare them.
    pub(super) fn fill_rounded(&mut self, area: PixelRect, colour: Colour) {
        let corner = i32::from(area.height >= 4);
        self.fill(area.middle(area.width - 2 * corner, area.height), colour);
        self.fill(area.middle(area.width, area.height - 2 * corner), colour);
    }

    /// Draws a picture and returns its pixels, unless the square is too small to know it by.
    pub fn picture(&mut self, picture: impl Into<Picture>, at: Square) -> Option<PixelRect> {
        let picture: Picture = picture.into();
        let sprite = picture.sprite(at.size.round() as u16)?;
        let area = at.pixels(sprite.width, sprite.height);
        self.items.push((area, Item::Picture(sprite, picture.initial)));
        Some(area)
    }

    /// Writes ordinary text from the left of the area's first row, cut short if it must be.
    pub fn text_left(&mut self, area: Rect, text: &str, colour: Colour) {
        let text = unicode::fitted(&shown(text), area.width.into());
        let (width, height) = (layout::cells(text.width()).min(area.width), area.height.min(1));
        if !text.is_empty() && height > 0 {
            self.items.push((Rect { width, height, ..area }.into(), Item::Text(text, colour)));
        }
    }

    /// Writes ordinary text in the middle of the area's first row, cut short if it must be.
    pub fn text(&mut self, area: Rect, text: &str, colour: Colour) {
        let width = layout::cells(shown(text).width());
        self.text_left(layout::middle(area, width, area.height), text, colour);
    }

    /// Writes large letters, enlarged by a whole number. Returns their pixels, if they fit.
    pub fn large(
        &mut self,
        area: impl Into<PixelRect>,
        text: &str,
        colour: Colour,
    ) -> Option<PixelRect> {
        self.large_in(&[Font::Bold], area.into(), text, colour)
    }

    /// Writes a large number, in narrow digits if those come out taller. Returns whether it fits.
    pub fn figure(&mut self, area: impl Into<PixelRect>, number: &str, colour: Colour) -> bool {
        self.large_in(&[Font::Narrow, Font::Bold], area.into(), number, colour).is_some()
    }

    /// Writes `text` in the font that comes out tallest, the last on a tie, and returns its pixels.
    fn large_in(
        &mut self,
        fonts: &[Font],
        area: PixelRect,
        text: &str,
        colour: Colour,
    ) -> Option<PixelRect> {
        let fitted = fonts.iter().filter_map(|&font| Some((fit_large(font, area, text)?, font)));
        let (area, font) = fitted.max_by_key(|(it, _)| it.height)?;
        self.items.push((area, Item::Large(text.to_owned(), colour, font)));
        Some(area)
    }

    /// Writes `text` in large letters if they fit, and else in ordinary ones.
    pub fn headline(&mut self, area: Rect, text: &str, colour: Colour) {
        if self.large(area, text, colour).is_none() {
            self.text(layout::middle(area, area.width, 1), text, colour);
        }
    }

    /// Makes `area` a place to click, and returns whether the marker is on it.
    pub fn spot(&mut self, area: Rect, action: Action) -> bool {
        let spot = Spot { area, action };
        let is_marked = self.marked.is_none() && self.pointer.marks(&spot) && !area.is_empty();
        if is_marked {
            self.marked = Some(area.into());
        }
        self.spots.push(spot);
        is_marked
    }
}

/// The pixels that `text` takes in the largest letters that fit.
pub(super) fn fit_large(font: Font, area: PixelRect, text: &str) -> Option<PixelRect> {
    let (width, height) = font.size(text)?;
    let scale = (area.width / width).min(area.height / height).min(LARGEST_SCALE);
    (scale > 0).then(|| area.middle(scale * width, scale * height))
}

/// Makes anyone's text safe to stand in cells.
pub(super) fn shown(text: &str) -> String {
    unicode::with_plain_emoji(&text::printable(text))
}
