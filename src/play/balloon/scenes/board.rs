//! The hundred balloons as they are shot at, beside the points, the darts and the prizes won.

use std::time::Duration;

use super::grid::Grid;
use super::points;
use crate::balloon::{Coordinate, Mark, SHOTS};
use crate::picture::motion::Phase;
use crate::picture::palette::{GOLD, PALE, PANEL, WHITE};
use crate::picture::stage::LOWEST_SCENE;
use crate::picture::{
    Action, Card, Fill, Frame, Length, Margin, PixelRect, Prop, Rect, Scene, Square, layout,
};
use crate::play::balloon::view::RoundView;
use crate::play::balloon::words;
use crate::text::counted;

const FLIGHT: Phase = Phase(0.0, 0.45);
const BURST: Phase = Phase(0.45, 0.85);
const COUNT: Phase = Phase(0.45, 1.0);

/// The sizes of the dart and of the burst, as multiples of a balloon's.
const THROWN: f32 = 5.0;
const LANDED: f32 = 2.0;
const WIDEST_BURST: f32 = 4.0;

/// The columns that three large digits, or a dart beside its label, need.
const NARROWEST_PANEL: u16 = 28;

/// The most of the window's width that the balloons take.
const BALLOONS_SHARE: f32 = 0.7;

/// The balloons' margin is one in so many of the spare columns, and the panel's is a share of them.
const SPARE_FOR_A_MARGIN: u16 = 8;
const PANEL_MARGIN: f32 = 0.08;

/// The rows of a panel that has nothing to spare, and the rows of its points.
const LOWEST_PANEL: u16 = 19;
const LOWEST_POINTS: u16 = 4;

/// The rows from which a panel's points can be enlarged, and the share that they then take.
const TALL_PANEL: u16 = 27;
const POINTS_SHARE: f32 = 0.3;

/// The height from which a panel keeps a free row at its top and its foot.
const ROOMY_PANEL: u16 = 36;

/// The dart's share of the panel's height, its columns for each row, and the columns of its label.
const DART_SHARE: f32 = 0.17;
const DART_LENGTH: u16 = 5;
const DARTS_LABEL_WIDTH: u16 = 15;

struct PanelLayout {
    area: Rect,
    name: Rect,
    points: Rect,
    dart: Rect,
    darts_label: Rect,
    prizes: Rect,
    earlier_scores: Rect,
}

impl PanelLayout {
    fn of(area: Rect, has_earlier_scores: bool) -> Self {
        let side = layout::part(area.width.saturating_sub(NARROWEST_PANEL), PANEL_MARGIN).max(1);
        let inside = area.inner(Margin::new(side, (area.height >= ROOMY_PANEL).into()));
        let longest = inside.width.saturating_sub(DARTS_LABEL_WIDTH + 1) / DART_LENGTH;
        let dart = layout::part(inside.height, DART_SHARE).min(longest).max(2);

        // Rows to spare go to the earlier scores, to a gap and to the points, in that order.
        let mut spare = LOWEST_PANEL..inside.height;
        let [scores, gap, taller] = [has_earlier_scores, true, true]
            .map(|wants| u16::from(wants && spare.next().is_some()));
        let points = match inside.height {
            ..TALL_PANEL => LOWEST_POINTS + taller,
            TALL_PANEL.. => layout::part(inside.height, POINTS_SHARE),
        };
        let [name, points, _, darts, prizes, earlier_scores] = layout::rows(
            inside,
            [Length(1), Length(points + 1), Length(gap), Length(dart), Fill(1), Length(scores)],
        );
        let [dart, darts_label] = layout::columns(darts, [Length(DART_LENGTH * dart + 1), Fill(1)]);
        Self { area, name, points, dart, darts_label, prizes, earlier_scores }
    }
}

struct BoardLayout {
    grid: Grid,
    panel: PanelLayout,
}

impl BoardLayout {
    fn of(area: Rect, has_earlier_scores: bool) -> Self {
        // A strip that has grown by a row covers half of the last balloons, rather than shrink all.
        let height = if area.height + 1 == LOWEST_SCENE { LOWEST_SCENE } else { area.height };
        let beside_panel = area.width.saturating_sub(NARROWEST_PANEL);
        let width = beside_panel.min(layout::part(area.width, BALLOONS_SHARE));
        let width = Grid::within(Rect { width, height, ..area }).area.width;
        let margin = beside_panel.saturating_sub(width).div_ceil(SPARE_FOR_A_MARGIN);
        let [balloons, panel] = layout::columns(area, [Length(width + margin), Fill(1)]);
        let grid = Grid::within(layout::middle(Rect { height, ..balloons }, width, height));
        Self { grid, panel: PanelLayout::of(panel, has_earlier_scores) }
    }
}

pub struct Board {
    view: RoundView,
    /// Whether the last shot is to be seen flying.
    is_moving: bool,
}

impl Board {
    pub fn at_rest(view: RoundView) -> Self {
        Self { view, is_moving: false }
    }

    pub fn shot_at(view: RoundView) -> Self {
        Self { view, is_moving: true }
    }

    /// Draws a balloon or what is left of it, and returns the pixels that it takes.
    fn draw_place(
        &self,
        frame: &mut Frame,
        grid: &Grid,
        at: Coordinate,
        progress: f32,
    ) -> PixelRect {
        let is_aimed_at = self.last_shot() == Some(at) && FLIGHT.is_on(progress);
        let picture = match self.view.mark(at).filter(|_| !is_aimed_at) {
            None => return grid.draw_balloon(frame, at),
            Some(Mark::Empty) => Prop::Shreds.tinted(Grid::colour(at)),
            Some(Mark::Guessing) => Prop::Unopened.into(),
            Some(Mark::Missed) => Prop::Missed.into(),
            Some(Mark::Won) => Prop::Won.into(),
        };
        grid.draw(frame, at, picture)
    }

    fn draw_panel(&self, frame: &mut Frame, layout: &PanelLayout, progress: f32) {
        let (view, player) = (&self.view, &self.view.player);
        frame.fill(layout.area, PANEL);
        frame.text(layout.name, &player.label(), WHITE);
        frame.text(layout.earlier_scores, &player.earlier_scores, PALE);

        points::draw_total(frame, layout.points, view, COUNT.share(progress));

        let left = SHOTS - view.bursts.len();
        frame.picture(Prop::DartLeft, Square::within(layout.dart).sized(layout.dart.width));
        let [count, advice] =
            layout::rows(layout::middle(layout.darts_label, u16::MAX, 2), [Length(1); 2]);
        frame.text(count, &format!("{} left", counted(left, "dart")), WHITE);
        frame.text(advice, if left > 0 { "Pop one!" } else { "" }, GOLD);

        let won: Vec<Card> = view.wins.iter().map(|win| Card::of(win.prize.as_ref())).collect();
        frame.shelf(layout.prizes, &won, "No prizes yet");
    }

    fn last_shot(&self) -> Option<Coordinate> {
        self.view.bursts.last().map(|burst| burst.balloon)
    }
}

/// Draws the dart as it flies from the panel, and then the balloon as it bursts.
fn draw_shot(frame: &mut Frame, target: Square, panel: Rect, progress: f32) {
    if FLIGHT.is_on(progress) {
        let thrown = Square { size: THROWN * target.size, ..Square::within(panel) };
        // The dart's point is in its lower left corner.
        let landed = target.scaled(LANDED).shifted(0.5, -0.5);
        frame.picture(Prop::Dart, thrown.towards(landed, FLIGHT.share(progress)));
    } else if BURST.is_on(progress) {
        let size = LANDED + (WIDEST_BURST - LANDED) * BURST.share(progress);
        frame.picture(Prop::Burst.tinted(GOLD), target.scaled(size));
    }
}

impl Scene for Board {
    fn draw(&self, frame: &mut Frame, area: Rect, progress: f32) {
        let layout = BoardLayout::of(area, !self.view.player.earlier_scores.is_empty());
        let grid = &layout.grid;
        grid.draw_numbers(frame);
        frame.first_spot = self.last_shot().map_or(0, Coordinate::index);
        for at in Coordinate::all() {
            let drawn = self.draw_place(frame, grid, at, progress);
            if frame.spot(grid.spot(at), Action::send(at)) {
                frame.marked = Some(drawn.grown(1));
            }
        }
        self.draw_panel(frame, &layout.panel, progress);
        if let Some(last) = self.last_shot() {
            draw_shot(frame, grid.place(last), layout.panel.area, progress);
        }
    }

    fn motion(&self) -> Duration {
        Duration::from_millis(if self.is_moving { 550 } else { 0 })
    }

    /// The last shot is to be seen before the ending.
    fn pause(&self) -> Duration {
        Duration::from_millis(if self.view.is_over && !self.is_moving { 900 } else { 0 })
    }

    fn status(&self) -> Option<String> {
        Some(words::status(&self.view))
    }
}
