//! Ovals, lines and polygons, from which a picture is drawn at any large size.

use crate::picture::palette::{BLACK, Colour, PAINTS, WHITE};

/// The side of the square that shapes are given in.
const SIDE: f32 = 20.0;

type Point = (f32, f32);

#[derive(Debug)]
enum Outline {
    Oval { centre: Point, radii: Point },
    Eye { centre: Point, radius: f32 },
    Polygon(Vec<Point>),
    Line { width: f32, points: Vec<Point> },
}

#[derive(Debug)]
pub struct Shape {
    outline: Outline,
    /// A shape without a colour takes the picture's tint.
    colour: Option<Colour>,
    is_mirrored: bool,
}

/// Draws `shapes` on a square of pixels, row by row.
pub fn draw(shapes: &[Shape], size: u16, tint: Colour) -> Vec<Option<Colour>> {
    let width = usize::from(size);
    // A pixel on each side is left for the outline.
    let pixel = SIDE / (f32::from(size) - 2.0);
    let at = |index: usize| (index as f32 - 0.5) * pixel;
    let mut pixels = vec![None; width * width];
    // Strings and whiskers get no outline.
    let mut is_solid = vec![false; width * width];
    for shape in shapes {
        let ((left, top), (right, bottom)) = shape.outline.bounds();
        let span = |from: f32, to: f32| {
            (from / pixel - 1.0) as usize..width.min((to / pixel + 3.0) as usize)
        };
        let colour = shape.colour.unwrap_or(tint);
        let shadow = if (right - left).min(bottom - top) > 5.0 { colour.shaded() } else { colour };
        for (x, y) in span(top, bottom).flat_map(|y| span(left, right).map(move |x| (x, y))) {
            let point = (at(x), at(y));
            if !shape.outline.contains(point, pixel) {
                continue;
            }
            let is_lit =
                shadow == colour || shape.outline.contains((point.0 + 0.5, point.1 + 0.8), pixel);
            let shown = match shape.outline {
                Outline::Eye { centre, radius }
                    if radius > 2.1 * pixel && shines(point, centre, radius) =>
                {
                    WHITE
                }
                _ if is_lit => colour,
                _ => shadow,
            };
            for x in [x, if shape.is_mirrored { width - 1 - x } else { x }] {
                pixels[y * width + x] = Some(shown);
                is_solid[y * width + x] |=
                    !matches!(shape.outline, Outline::Line { width: ..=0.5, .. });
            }
        }
    }
    for index in (0..pixels.len()).filter(|&index| is_solid[index]) {
        for near in [index.wrapping_sub(width), index + width, index.wrapping_sub(1), index + 1] {
            if near < pixels.len() && (near % width).abs_diff(index % width) <= 1 {
                pixels[near].get_or_insert(BLACK);
            }
        }
    }
    pixels
}

/// The length of a vector. Unlike `hypot`, it gives the same pixels on every system.
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

fn shines((x, y): Point, centre: Point, radius: f32) -> bool {
    length(x - centre.0 + 0.3 * radius, y - centre.1 + 0.4 * radius) < 0.42 * radius
}

impl Outline {
    /// The top left and the bottom right corner.
    fn bounds(&self) -> (Point, Point) {
        let (points, reach) = match self {
            Self::Oval { centre, radii } => (std::slice::from_ref(centre), *radii),
            Self::Eye { centre, radius } => (std::slice::from_ref(centre), (*radius, *radius)),
            Self::Polygon(points) => (&points[..], (0.0, 0.0)),
            Self::Line { width, points } => (&points[..], (width / 2.0, width / 2.0)),
        };
        points.iter().fold(((SIDE, SIDE), (0.0, 0.0)), |(low, high), &(x, y)| {
            (
                (low.0.min(x - reach.0), low.1.min(y - reach.1)),
                (high.0.max(x + reach.0), high.1.max(y + reach.1)),
            )
        })
    }

    /// Whether the outline covers the pixel at a point. Even the thinnest oval or line covers some.
    fn contains(&self, (x, y): Point, pixel: f32) -> bool {
        let in_oval = |centre: Point, radii: Point| {
            let (dx, dy) = (x - centre.0, y - centre.1);
            let is_at_centre = dx.abs() < pixel * 0.501 && dy > -pixel / 2.0 && dy <= pixel / 2.0;
            is_at_centre || length(dx / radii.0, dy / radii.1) <= 1.0
        };
        match self {
            Self::Oval { centre, radii } => in_oval(*centre, *radii),
            // An eye is squarer than an oval, which at three pixels would be a cross.
            Self::Eye { centre, radius } => {
                let (dx, dy) = ((x - centre.0) / radius, (y - centre.1) / (radius * 1.1));
                length(dx * dx, dy * dy) <= 0.9 || in_oval(*centre, (0.1, 0.1))
            }
            // A ray from a point inside crosses an odd number of sides.
            Self::Polygon(points) => {
                let (mut is_inside, mut from) = (false, points[points.len() - 1]);
                for &to in points {
                    is_inside ^= (from.1 > y) != (to.1 > y)
                        && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0);
                    from = to;
                }
                is_inside
            }
            Self::Line { width, points } => points.windows(2).any(|ends| {
                let (dx, dy) = (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1);
                let (x, y) = (x - ends[0].0, y - ends[0].1);
                let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                length(x - along * dx, y - along * dy) <= width.max(pixel) * 0.501
            }),
        }
    }
}

pub fn read(line: &str) -> Option<Shape> {
    let mut words = line.split_whitespace();
    let (kind, paint) = (words.next()?, words.next()?);
    let numbers: Vec<f32> = words.map(str::parse).collect::<Result<_, _>>().ok()?;
    let points = |numbers: &[f32]| numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    let outline = match (kind.to_lowercase().as_str(), &numbers[..]) {
        ("o", &[x, y, across, down]) => Outline::Oval { centre: (x, y), radii: (across, down) },
        ("e", &[x, y, radius]) => Outline::Eye { centre: (x, y), radius },
        ("r", &[left, top, right, bottom]) => {
            Outline::Polygon(vec![(left, top), (right, top), (right, bottom), (left, bottom)])
        }
        ("p", corners @ [_, _, ..]) => Outline::Polygon(points(corners)),
        ("l", [width, corners @ ..]) => Outline::Line { width: *width, points: points(corners) },
        _ => return None,
    };
    let colour = match paint {
        "tint" => None,
        _ => Some(PAINTS.iter().find(|known| known.name == paint)?.lit),
    };
    Some(Shape { outline, colour, is_mirrored: kind.contains(char::is_uppercase) })
}
