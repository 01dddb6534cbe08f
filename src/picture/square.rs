//! The place of a picture, which may lie between pixels while it moves.

use super::canvas::PixelRect;

/// Where a picture stands: its centre and its size, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

impl Square {
    /// The largest square that fits in `area`.
    pub fn within(area: impl Into<PixelRect>) -> Self {
        let PixelRect { x, y, width, height } = area.into();
        let [x, y, width, height] = [x, y, width, height].map(|length| length as f32);
        Self { x: x + width / 2.0, y: y + height / 2.0, size: width.min(height) }
    }

    /// The pixels of a picture that is centred on the square.
    pub fn pixels(self, width: u16, height: u16) -> PixelRect {
        let start = |centre: f32, length: u16| (centre - f32::from(length) / 2.0).floor() as i32;
        let (x, y) = (start(self.x, width), start(self.y, height));
        PixelRect { x, y, width: width.into(), height: height.into() }
    }

    pub fn sized(self, size: u16) -> Self {
        Self { size: size.into(), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// Moves the square by multiples of its size.
    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right * self.size, y: self.y + down * self.size, ..self }
    }

    /// The square on its way to `other`, in an arc half its size high if the window allows.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let part = |from: f32, to: f32| from + (to - from) * share;
        let on_the_line = Self {
            x: part(self.x, other.x),
            y: part(self.y, other.y),
            size: part(self.size, other.size),
        };
        let on_the_arc = on_the_line.shifted(0.0, -2.0 * share * (1.0 - share));
        Self { y: on_the_arc.y.max(on_the_arc.size / 2.0), ..on_the_arc }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_arc_stays_under_the_top_edge() {
        let top = |y: f32| {
            let from = Square { x: 4.0, y, size: 8.0 };
            from.towards(from.shifted(1.0, 0.0), 0.5).pixels(8, 8).y
        };
        assert_eq!([top(20.0), top(5.0)], [12, 0]);
    }
}
