//! The pictures, which are data: `README.md` in this folder gives the format.

mod drawing;
mod letters;
mod shapes;
mod words;

use std::rc::Rc;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::palette::{self, BLACK, Colour, WHITE};
use crate::prize::{CandyBar, Prize};
use crate::text;
pub use drawing::Sprite;
use drawing::{Drawing, SIZE_STEP};
pub use letters::Font;
use words::Dictionary;

const PROP_FILES: [&str; 2] = [include_str!("props.txt"), include_str!("board.txt")];
const TREATS_FILE: &str = include_str!("prizes/treats.txt");
const PRIZE_FILES: [&str; 8] = [
    include_str!("prizes/creatures.txt"),
    include_str!("prizes/gifts.txt"),
    include_str!("prizes/party.txt"),
    include_str!("prizes/pets.txt"),
    include_str!("prizes/stationery.txt"),
    include_str!("prizes/toys.txt"),
    TREATS_FILE,
    include_str!("prizes/wild.txt"),
];

/// Below this many pixels, one prize cannot be told from another.
pub const SMALLEST_PRIZE: u16 = 8;

/// A prize with one of these words is drawn smaller, for a child who cannot read them.
const SMALL: [&str; 4] = ["small", "mini", "little", "tiny"];

static PROPS: LazyLock<Vec<Drawing>> = LazyLock::new(|| read(&PROP_FILES));
static PRIZES: LazyLock<Vec<Drawing>> = LazyLock::new(|| read(&PRIZE_FILES));
static TREATS: LazyLock<Vec<Drawing>> = LazyLock::new(|| read(&[TREATS_FILE]));
static PRIZE_WORDS: LazyLock<Dictionary> = LazyLock::new(|| Dictionary::of(&PRIZES));
static TREAT_WORDS: LazyLock<Dictionary> = LazyLock::new(|| Dictionary::of(&TREATS));

fn read(files: &[&'static str]) -> Vec<Drawing> {
    files.iter().copied().flat_map(Drawing::read_all).collect()
}

/// Declares [`Prop`], with the list by which a test holds it to the files.
macro_rules! props {
    ($($prop:ident),*) => {
        /// A picture that is no prize. The variants stand in the order of the data files.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Prop { $($prop),* }

        #[cfg(test)]
        const ALL_PROPS: &[Prop] = &[$(Prop::$prop),*];
    };
}

props! {
    Hopper, Balloons, Dart, Puddle, Splash, Bucket, Trophy, Parcel, Box, Lid, Burst, GiftBag,
    Apple, Splat, Question, Balloon, Empty, Shreds, Won, Missed, Unopened, DartLeft
}

impl Prop {
    pub fn tinted(self, tint: Colour) -> Picture {
        Picture {
            drawing: &PROPS[self as usize],
            tint,
            initial: None,
            recolour: None,
            is_small: false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    drawing: &'static Drawing,
    tint: Colour,
    /// The letter on a gift bag.
    pub(super) initial: Option<char>,
    is_small: bool,
    /// What becomes of each pixel's colour.
    recolour: Option<fn(Colour) -> Colour>,
}

impl From<Prop> for Picture {
    fn from(prop: Prop) -> Self {
        prop.tinted(WHITE)
    }
}

impl Picture {
    /// The picture for a prize's name, or else a gift bag with the name's initial.
    pub fn of(prize: &dyn Prize) -> Self {
        let name = prize.name();
        // A sweet called Penguin is no penguin.
        let is_sweet = prize.category() == CandyBar::CATEGORY;
        let dictionary = if is_sweet { &TREAT_WORDS } else { &PRIZE_WORDS };
        let is_small = name.unicode_words().any(|word| text::is_one_of(word, &SMALL));
        let Some(drawing) = dictionary.find(name) else {
            let initial = name.chars().find(|c| c.is_alphanumeric()).or(name.chars().next());
            let initial = initial.and_then(|initial| initial.to_uppercase().next());
            return Self { initial, is_small, ..Prop::GiftBag.tinted(palette::of_name(name)) };
        };
        Self { drawing, tint: WHITE, initial: None, recolour: None, is_small }
    }

    /// Gift bags differ in colour too, but two colours may be much alike.
    pub fn looks_like(self, other: Self) -> bool {
        std::ptr::eq(self.drawing, other.drawing) && self.initial == other.initial
    }

    pub fn shadow(self) -> Self {
        Self { initial: None, recolour: Some(|_| BLACK), ..self }
    }

    pub fn grey(self) -> Self {
        Self { recolour: Some(Colour::grey), ..self }
    }

    /// The size of a prize's picture in a square of `room` pixels, or 0 if that is too small.
    pub fn size_in(room: u16) -> u16 {
        if room < SMALLEST_PRIZE { 0 } else { room / SIZE_STEP * SIZE_STEP }
    }

    /// How many pixels high the picture is drawn in a square of `size`.
    pub fn height_in(self, size: u16) -> u16 {
        self.sprite(size).map_or(0, |sprite| sprite.height)
    }

    pub(super) fn sprite(self, size: u16) -> Option<Rc<Sprite>> {
        let size =
            if self.is_small { (size - size / 3).max(SMALLEST_PRIZE).min(size) } else { size };
        let sprite = self.drawing.sprite(size, self.tint)?;
        let Some(recolour) = self.recolour else { return Some(sprite) };
        let pixels = sprite.pixels.iter().map(|pixel| pixel.map(recolour)).collect();
        Some(Rc::new(Sprite { pixels, ..*sprite }))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::balloon::CATALOGUE;
    use crate::hop::{Tile, TileCarpet};
    use crate::prize::{CandyBar, SoftToy};

    #[test]
    fn each_prop_is_the_picture_of_its_name() {
        let props = ALL_PROPS.iter().map(|prop| format!("{prop:?}").to_lowercase());
        let names: Vec<&str> = PROPS.iter().map(|drawing| drawing.words[0]).collect();
        assert_eq!(props.collect::<Vec<_>>(), names);
    }

    #[test]
    fn each_standard_prize_has_a_picture_of_its_own_even_at_the_smallest_size() {
        let carpet = TileCarpet::default();
        let toys = Tile::all().map(|tile| Picture::of(carpet.toy(tile)));
        let pictures = toys.chain(CATALOGUE.map(Picture::of)).filter(|it| it.initial.is_none());
        let drawn: HashSet<Rc<Sprite>> = pictures.filter_map(|it| it.sprite(8)).collect();
        assert_eq!(drawn.len(), 29);
    }

    #[test]
    fn a_small_prize_is_drawn_smaller_wherever_it_can_still_be_known() {
        let heights = |name| {
            [7, 8, 12, 20, 36].map(|size| Picture::of(&SoftToy::new(name, 1)).height_in(size))
        };
        assert_eq!(
            ["Giant teddy", "Teddy (SMALL)"].map(heights),
            [[0, 8, 12, 20, 36], [0, 8, 8, 12, 24]]
        );
    }

    #[test]
    fn a_sweet_is_never_drawn_as_the_toy_that_it_is_named_after() {
        let has_picture = |prize: &dyn Prize| Picture::of(prize).initial.is_none();
        for name in ["Penguin", "Chocolate mouse", "Tiny teddies"] {
            assert!(has_picture(&SoftToy::new(name, 1)), "{name}");
            assert!(!has_picture(&CandyBar::new(name, 1)), "{name}");
        }
        for name in ["Lollipop", "Local honey", "Prosecco"] {
            assert!(has_picture(&CandyBar::new(name, 1)), "{name}");
        }
    }

    #[test]
    fn a_prize_with_no_picture_gets_a_bag_with_its_initial_whatever_its_kind() {
        let prizes: [&dyn Prize; 3] =
            [&SoftToy::new("zorb", 1), &CandyBar::new("\"Zing\"", 1), &SoftToy::new("熊", 1)];
        let bags = prizes.map(Picture::of);
        assert_eq!(bags.map(|bag| bag.initial), [Some('Z'), Some('Z'), Some('熊')]);
        assert_ne!(bags[0].sprite(8), bags[1].sprite(8));
    }
}
