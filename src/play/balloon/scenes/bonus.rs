//! The bonus round: a row of cards that closes up as it is played, and the best order.

use std::cmp;
use std::time::Duration;

use super::name_tag;
use crate::balloon::{BonusRound, Pick, Win};
use crate::bonus::NO_NEIGHBOUR;
use crate::picture::motion::{self, Phase};
use crate::picture::palette::{CHOSEN, GO, GOLD, GREEN, OTHER, PALE, WHITE};
use crate::picture::{
    Action, Card, Fill, Frame, Length, Margin, Prop, Rect, Scene, Square, layout, stage,
};
use crate::play::balloon::tally::{Stage, Tally};
use crate::play::balloon::view::Player;
use crate::play::balloon::words;
use crate::play::scenes::ENDING;
use crate::prize::Points;

/// A pick is shown between its neighbours before it leaves the row.
const LEAVING: Phase = Phase(0.65, 1.0);

/// The share of the height that the title and the figures take.
const HEAD_SHARE: f32 = 0.25;

/// The columns of the `of` between the figures, and of the widest verdict that takes its place.
const TITLE_WIDTH: u16 = 16;
const VERDICT_WIDTH: u16 = 46;

/// The columns of the window for each time that the title is enlarged.
const COLUMNS_A_SCALE: u16 = 90;

/// The columns of `+27000` on its tag.
const GAIN_WIDTH: u16 = 8;

/// The most cards that say `worth`. With more, the screen would be full of words.
const FEW_CARDS: usize = 5;

struct BonusLayout {
    title: Rect,
    /// The player's points and the best, each with its caption in its last row.
    figures: [Rect; 2],
    /// The tag for what the last pick scored, under the player's points.
    gain: Rect,
    aim: Rect,
    cards: Rect,
    /// The rows under the cards, for what a pick scores and how.
    scores: Rect,
    advice: Rect,
}

impl BonusLayout {
    fn of(area: Rect, stage: Stage) -> Self {
        let head = layout::part(area.height, HEAD_SHARE).max(stage::TITLE_ROWS);
        let gap = u16::from(area.height >= stage::LOWEST_SCENE);
        let [_, head, aim, below] =
            layout::rows(area, [Length(gap), Length(head), Length(1 + gap), Fill(1)]);
        let scale = (area.width / COLUMNS_A_SCALE).max(1);
        let title = scale * if stage == Stage::Judged { VERDICT_WIDTH } else { TITLE_WIDTH };
        let [left, title, right] = layout::columns(head, [Fill(1), Length(title), Fill(1)]);
        let below = layout::middle(below, below.width, area.width / 3);
        let [cards, scores, advice] = layout::rows(below, [Fill(1), Length(2), Length(1 + gap)]);
        let figures =
            [left, right].map(|side| side.inner(Margin::new((side.width / 12).max(1), 0)));
        let [aim, advice] = [aim, advice].map(layout::last_row);
        let under_points = Rect { y: head.bottom(), height: 1, ..figures[0] };
        let gain = layout::middle(under_points, GAIN_WIDTH, 1);
        Self { title, figures, gain, aim, cards, scores, advice }
    }

    fn places(&self, count: usize) -> Vec<Rect> {
        layout::grid(self.cards, count, count, (2 * self.cards.height, self.cards.height))
    }

    fn draw_head(&self, frame: &mut Frame, tally: Tally, aim: &str) {
        let Tally { points, maximum, stage } = tally;
        let captions = if stage == Stage::Judged {
            frame.headline(self.title, tally.verdict(), GOLD);
            [format!("You got {points}"), format!("Best {maximum}")]
        } else {
            frame.large(layout::rows(self.title, [Fill(1), Length(1)])[0], "of", GOLD);
            [format!("{points} points"), format!("Goal {maximum}")]
        };
        frame.text(self.aim, aim, WHITE);
        let [own, best] = self.figures.map(|figure| layout::rows(figure, [Fill(1), Length(1)]));
        // The points are large only if the goal is, or they would seem the only number.
        if frame.figure(best[0], &maximum.to_string(), GREEN) {
            frame.figure(own[0], &points.to_string(), WHITE);
        }
        for ([_, row], caption) in [own, best].into_iter().zip(captions) {
            frame.text(row, &caption, WHITE);
        }
    }
}

pub struct BonusRow {
    pub player: Player,
    /// The row as it is before the pick, if there is a pick.
    pub row: Vec<Win>,
    pub tally: Tally,
    /// The index of the prize that is being played.
    pub played: Option<usize>,
    /// What the previous pick scored.
    pub gained: Option<Points>,
}

impl BonusRow {
    fn aim(&self) -> &'static str {
        match self.tally.stage {
            Stage::Playing if self.played.is_some() => "",
            Stage::Playing if self.row.len() == 1 => "Click the last one!",
            Stage::Playing if !BonusRound::new(&self.row).is_puzzle() => "Click either one!",
            Stage::Playing if self.tally.points > 0 => "Which next? Find the best order!",
            Stage::Playing => "Which first? Find the best order!",
            _ if self.is_result() => "Now watch the best order",
            Stage::Judged | Stage::Told => "Watch the best order",
        }
    }

    fn card(&self, pick: &Pick) -> Card {
        let worth = if self.row.len() > FEW_CARDS { "" } else { "worth " };
        Card::of(pick.win.prize.as_ref()).noting(format!("{worth}{}", pick.factors[1]))
    }
}

/// Says how a choice earns its points or, where two earn the same, which is the better.
fn advice(picks: &[Pick]) -> String {
    match picks {
        [one, other] if one.factors[1] != other.factors[1] => {
            let smaller = cmp::min_by_key(one, other, |pick| pick.factors[1]);
            format!("Tip: click the {} first, and keep the best for last", smaller.win.prize)
        }
        [_, _, _, ..] => "Click a prize to earn its points. Two neighbours give more.".to_owned(),
        _ => String::new(),
    }
}

/// Draws what a pick earns under its card. Over that stands its sum, with an arrow to each
/// neighbour, as far as there is room.
fn draw_score(frame: &mut Frame, area: Rect, pick: &Pick) {
    let [sum, score] = layout::rows(area.inner(Margin::new(1, 0)), [Length(1); 2]);
    let factors = pick.factors.iter().filter(|&&factor| factor != NO_NEIGHBOUR);
    let factors: Vec<String> = factors.map(ToString::to_string).collect();
    let arrow = |side: usize, arrow| if pick.factors[side] == NO_NEIGHBOUR { "" } else { arrow };
    let pointing = |times: &str| [arrow(0, "◄"), &factors.join(times), arrow(2, "►")].concat();
    // All the cards of a row take the same form, which is the fullest that the longest sum allows.
    match sum.width {
        14.. => frame.text(sum, &pointing(" × "), GOLD),
        10.. => frame.text(sum, &pointing("×"), GOLD),
        8.. => frame.text(sum, &factors.join("×"), GOLD),
        _ => {}
    }
    let verb = if sum.width >= 11 { "earns " } else { "+" };
    frame.tag(score, &format!("{verb}{}", pick.points()), GOLD);
}

/// Sets a card and its two neighbours apart from the rest of the row.
fn light_up(cards: &mut [Card], index: usize) {
    for neighbour in cards.iter_mut().take(index + 2).skip(index.saturating_sub(1)) {
        neighbour.colour = OTHER;
    }
    cards[index].colour = CHOSEN;
}

impl Scene for BonusRow {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let layout = BonusLayout::of(area, self.tally.stage);
        let picks: Vec<Pick> = words::picks(&self.row).collect();
        let mut cards: Vec<Card> = picks.iter().map(|pick| self.card(pick)).collect();
        let (mut places, mut tally) = (layout.places(cards.len()), self.tally);
        let under = |place: Rect| Rect { x: place.x, width: place.width, ..layout.scores };
        let (is_judged, gone) = (tally.stage == Stage::Judged, LEAVING.share(progress));
        match self.played.and_then(|index| Some((index, picks.get(index)?))) {
            Some((index, pick)) if gone == 0.0 => {
                light_up(&mut cards, index);
                draw_score(frame, under(places[index]), pick);
            }
            Some((index, pick)) => {
                let from = Square::within(places.remove(index));
                let to = Square::within(layout.figures[usize::from(is_judged)]).sized(0);
                frame.picture(cards.remove(index).picture, from.towards(to, gone));
                for (place, closed_up) in places.iter_mut().zip(layout.places(cards.len())) {
                    *place = motion::slid(*place, closed_up, gone);
                }
                tally.points += if is_judged { 0 } else { motion::between(0, pick.points(), gone) };
            }
            None if is_judged => {}
            None => {
                for (index, (&place, pick)) in places.iter().zip(&picks).enumerate() {
                    draw_score(frame, under(place), pick);
                    if frame.spot(place.union(under(place)), Action::send(pick.win.balloon)) {
                        light_up(&mut cards, index);
                    }
                }
                frame.text(layout.advice, &advice(&picks), PALE);
            }
        }
        frame.cards(&places, &cards);
        layout.draw_head(frame, tally, self.aim());
        name_tag::draw(frame, area, &self.player);
        if let Some(gained) = self.gained {
            frame.tag(layout.gain, &format!("+{gained}"), GO);
        }
    }

    /// The game's own picks move more slowly, to leave time to follow them.
    fn motion(&self) -> Duration {
        Duration::from_millis(match (self.played, self.tally.stage) {
            (None, _) => 0,
            (Some(_), Stage::Playing) => 900,
            (Some(_), Stage::Judged | Stage::Told) => 1600,
        })
    }

    fn pause(&self) -> Duration {
        Duration::from_millis(if self.is_result() { 2000 } else { 0 })
    }

    fn is_result(&self) -> bool {
        self.tally.stage == Stage::Judged && self.played.is_none()
    }

    fn status(&self) -> Option<String> {
        let Tally { points, maximum, .. } = self.tally;
        Some(format!("{} {points} points of {maximum}.", words::row(&self.row)))
    }
}

/// The best order, between trophies if the player found it.
pub struct BestOrder {
    pub order: Vec<Card>,
    pub tally: Tally,
}

impl Scene for BestOrder {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let layout = BonusLayout::of(area, self.tally.stage);
        let mut cards = layout.cards.union(layout.advice);
        if self.tally.is_won() {
            let [left, between, right] = layout::columns(cards, [Fill(1), Fill(6), Fill(1)]);
            frame.confetti(progress);
            frame.picture(Prop::Trophy, Square::within(left));
            frame.picture(Prop::Trophy, Square::within(right));
            cards = between;
        }
        let aim = if self.tally.is_won() { "You found the best order!" } else { "The best order" };
        layout.draw_head(frame, self.tally, aim);
        frame.cards(&Card::places(cards, &self.order), &self.order);
    }

    fn motion(&self) -> Duration {
        if self.tally.is_won() { ENDING } else { Duration::ZERO }
    }

    fn pause(&self) -> Duration {
        if self.tally.is_won() { Duration::ZERO } else { ENDING }
    }

    fn is_result(&self) -> bool {
        self.tally.is_won()
    }
}
