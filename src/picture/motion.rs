//! How far a thing has moved at a moment of a scene.

use ratatui_core::layout::Rect;

/// The part of a scene's motion from one share of it to another.
#[derive(Clone, Copy, Debug)]
pub struct Phase(pub f32, pub f32);

impl Phase {
    pub fn is_on(self, progress: f32) -> bool {
        (self.0..self.1).contains(&progress)
    }

    /// How far the phase has come, from 0 to 1.
    pub fn share(self, progress: f32) -> f32 {
        ((progress - self.0) / (self.1 - self.0)).clamp(0.0, 1.0)
    }
}

/// The whole number that lies `share` of the way between `from` and `to`.
pub fn between(from: i64, to: i64, share: f32) -> i64 {
    // Counting back from `to` makes the end exact, however large it is.
    to.saturating_sub((to.saturating_sub(from) as f32 * (1.0 - share)).round() as i64)
}

/// The box that lies `share` of the way between `from` and `to`.
pub fn slid(from: Rect, to: Rect, share: f32) -> Rect {
    let part = |from: u16, to: u16| between(from.into(), to.into(), share) as u16;
    Rect::new(
        part(from.x, to.x),
        part(from.y, to.y),
        part(from.width, to.width),
        part(from.height, to.height),
    )
}

/// Which of `steps` is under way at `progress`, and how far that one has come.
pub fn step(progress: f32, steps: usize) -> (usize, f32) {
    let index = ((progress * steps as f32) as usize).min(steps.saturating_sub(1));
    (index, progress * steps as f32 - index as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_starts_and_ends_exactly() {
        assert_eq!([0.0, 0.5, 1.0].map(|share| between(20, 10, share)), [20, 15, 10]);
        assert_eq!(between(0, 4_294_967_291, 1.0), 4_294_967_291);
    }
}
