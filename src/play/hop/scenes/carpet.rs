//! The winding carpet, with the hopper, the puddle and the bucket.

use std::time::Duration;

use super::splash;
use super::way::{self, BUCKET, PUDDLE, TileLayout, WON};
use crate::hop::{HOPS, Landing, Round, Tile};
use crate::picture::palette::{CARD, DULL, EVEN_TILE, GOLD, GROUND, MISSED, ODD_TILE, PALE, WHITE};
use crate::picture::{
    Card, Fill, Frame, Margin, Picture, Prop, Rect, Scene, layout, motion, stage,
};
use crate::prize::Prize;
use crate::text::{self, counted};

/// A leap from one tile to the next takes this long, unless the hop would outlast the longest.
const LEAP: Duration = Duration::from_millis(250);
const LONGEST_HOP: Duration = Duration::from_millis(1450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Start,
    /// The hopper leaps from the start to its landing.
    Hop,
    /// The last toy of the bucket flies there from the hopper's tile.
    Win,
    /// The tile's question was answered wrongly.
    Miss,
    Splash,
}

pub struct Carpet {
    /// The prize on each tile.
    toys: Vec<Card>,
    bucket: Vec<Box<dyn Prize>>,
    hops_left: usize,
    /// Where the hopper has landed, or `None` at the start.
    hopper: Option<Landing>,
    moment: Moment,
}

impl Carpet {
    pub fn of(round: &Round<Box<dyn Prize>>, moment: Moment) -> Self {
        let (mut bucket, hopper) = (round.bucket().to_vec(), round.last_landing());
        // An even tile has given its toy already, but that is to be seen only after the hop.
        let has_given = matches!(hopper, Some(Landing::Tile(tile)) if !tile.asks_question());
        bucket.pop_if(|_| has_given && moment == Moment::Hop);
        let toys = Tile::all().map(|tile| Card::of(round.carpet().toy(tile).as_ref())).collect();
        Self { toys, bucket, hops_left: round.hops_left(), hopper, moment }
    }

    fn distance(&self) -> usize {
        match self.hopper {
            None => 0,
            Some(Landing::Tile(tile)) => tile.number().into(),
            Some(Landing::Puddle) => PUDDLE,
        }
    }

    /// Draws the tiles and their toys, and lights the place `lit`, which the hopper is on.
    fn draw_tiles(&self, frame: &mut Frame, places: &[TileLayout], lit: usize) {
        for ((index, tile), toy) in (1..).zip(Tile::all()).zip(&self.toys) {
            let (place, sign) = (places[index], if tile.asks_question() { " ?" } else { "" });
            let caption = format!("{tile}{sign}");
            let (caption, picture, colour) = match self.moment {
                Moment::Win if index == lit => (format!("{tile}: Won!"), toy.picture, GOLD),
                Moment::Miss if index == lit => {
                    ("Wrong answer".to_owned(), toy.picture.grey(), MISSED)
                }
                _ if index == lit => (caption, toy.picture, GOLD),
                _ => {
                    (caption, toy.picture, if tile.asks_question() { ODD_TILE } else { EVEN_TILE })
                }
            };
            if index == lit {
                frame.fill(place.toy.area.union(place.hopper.area), CARD);
            }
            frame.sign(place.tile, &caption, colour);
            place.toy.draw(frame, picture);
            if let Some(word) = toy.telling_word(&self.toys, place.least_width) {
                frame.stickers.push((layout::last_row(place.toy.area), word));
            }
        }
    }

    fn draw_way(&self, frame: &mut Frame, floor: Rect, progress: f32) {
        let is_hopping = self.moment == Moment::Hop && progress < 1.0;
        let leap = is_hopping.then(|| motion::step(progress, self.distance()));
        let (lit, fallen) = leap.map_or((self.distance(), 1.0), |(from, share)| (from + 1, share));
        let places = way::places(floor, lit);
        way::draw_links(frame, &places);
        self.draw_tiles(frame, &places, lit);
        for (index, name) in [(0, if lit == 0 { "You" } else { "0" }), (PUDDLE, "Puddle")] {
            frame.sign(places[index].tile, name, if index == lit { GOLD } else { DULL });
        }
        if lit != PUDDLE {
            places[PUDDLE].toy.draw(frame, Prop::Puddle);
        }
        self.draw_bucket(frame, &places, progress);
        let seat = places[lit].hopper;
        let standing = seat.square(Picture::from(Prop::Hopper).height_in(seat.size));
        // The hopper comes down on each tile from above, since from the side it would hide a toy.
        let landing = standing.towards(standing, fallen.midpoint(1.0));
        frame.picture(Prop::Hopper, landing);
    }

    fn draw_bucket(&self, frame: &mut Frame, places: &[TileLayout], progress: f32) {
        let TileLayout { tile, toy: bucket, .. } = places[BUCKET];
        bucket.draw(frame, Prop::Bucket);
        frame.text(tile, "Bucket", WHITE);
        let mut won: Vec<Card> = self.bucket.iter().map(|toy| Card::of(toy.as_ref())).collect();
        let flying = won.pop_if(|_| self.moment == Moment::Win && progress < 1.0);
        if !won.is_empty() {
            let beside = layout::from_column(places[BUCKET].whole, tile.width);
            frame.shelf(beside.union(places[WON].whole), &won, "");
        }
        if let Some(toy) = flying {
            let from = places[self.distance()].toy.square(bucket.size);
            frame.picture(toy.picture, from.towards(bucket.square(bucket.size), progress));
        }
    }
}

impl Scene for Carpet {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let [floor, foot] = stage::above_buttons(area);
        let [hops, _, landing] =
            layout::columns(foot.inner(Margin::new(1, 0)), [Fill(3), Fill(2), Fill(3)]);
        frame.fill(area, GROUND);
        if self.moment == Moment::Splash {
            splash::draw(frame, floor, progress);
        } else {
            self.draw_way(frame, floor, progress);
        }
        let left = "● ".repeat(self.hops_left) + &"○ ".repeat(HOPS - self.hops_left);
        frame.paragraph(hops, &format!("{left} {} left", counted(self.hops_left, "hop")), PALE);
        if let Some(toy) = self.distance().checked_sub(1).and_then(|index| self.toys.get(index)) {
            let news = match self.moment {
                Moment::Win => "You won",
                Moment::Miss => "Not this time",
                _ if progress < 1.0 => return,
                _ => "You landed on",
            };
            frame.paragraph(landing, &format!("{news}: {}", toy.name), GOLD);
        }
    }

    fn motion(&self) -> Duration {
        match self.moment {
            Moment::Start | Moment::Miss => Duration::ZERO,
            Moment::Hop => (LEAP * layout::cells(self.distance()).into()).min(LONGEST_HOP),
            Moment::Win | Moment::Splash => Duration::from_millis(600),
        }
    }

    /// Without a pause, a question or the ending would take away what has only just happened.
    fn pause(&self) -> Duration {
        let asks = matches!(self.hopper, Some(Landing::Tile(tile)) if tile.asks_question());
        Duration::from_millis(match self.moment {
            Moment::Hop if asks => 600,
            Moment::Win => 600,
            Moment::Splash => 1200,
            Moment::Start | Moment::Hop | Moment::Miss => 0,
        })
    }

    fn status(&self) -> Option<String> {
        let bucket = text::listed(&self.bucket, "nothing");
        Some(format!("{} left. In your bucket: {bucket}.", counted(self.hops_left, "hop")))
    }
}
