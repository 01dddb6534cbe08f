//! What the unit tests of the console and the dialogues share.

use proptest::prelude::*;
use proptest::sample::select;

use super::keys::Direction;
use super::terminal::Streams;
use super::{Console, DisplayMode, OutputSettings, Size, Stop};
use super::{ansi, marker};
use crate::picture::Look;
use crate::picture::{Frame, Pointer, Scene, Spot};
use crate::text;
use ratatui_core::buffer::Buffer;

/// Any display, with or without an echo, in no colour.
pub fn any_settings() -> impl Strategy<Value = OutputSettings> {
    let displays = select(&[DisplayMode::Transcript, DisplayMode::Text, DisplayMode::Picture]);
    (displays, any::<bool>())
        .prop_map(|(display, echo)| OutputSettings { echo, ..OutputSettings::plain(display) })
}

/// Checks that the only control characters in `output` are those that lay it out.
pub fn assert_only_text(output: &str) {
    let layout = ["\n", "\t"];
    let rest = layout.iter().fold(output.to_owned(), |rest, code| rest.replace(code, ""));
    assert!(!rest.contains(text::is_control), "{output:?}");
}

/// All that `game` writes when it is fed `input`, and how it ended.
pub fn played(
    settings: OutputSettings,
    input: &[u8],
    game: impl FnOnce(&mut Console) -> Result<(), Stop>,
) -> (String, Result<(), Stop>) {
    let mut output = Vec::new();
    let mut console = Console::new(Box::new(Streams(input, &mut output)), settings);
    console.set_help(vec!["The rules.".to_owned()]);
    let ended = game(&mut console);
    let ended = console.close(ended);
    (String::from_utf8(output).unwrap(), ended)
}

impl OutputSettings {
    pub fn plain(display: DisplayMode) -> Self {
        Self {
            display,
            size: Size::STANDARD,
            look: Look { colour: false, unicode: true },
            escape_codes: true,
            has_window: false,
            echo: false,
        }
    }
}

pub const COLOUR: Look = Look { colour: true, unicode: true };
const ASCII: Look = Look { colour: false, unicode: false };

/// The scene's part of each window that it is made for, and of some that leave it less.
const SIZES: [(u16, u16); 7] =
    [(80, 21), (120, 27), (150, 37), (200, 52), (80, 11), (81, 70), (250, 21)];

pub fn drawn(
    scene: &dyn Scene,
    (width, height): (u16, u16),
    look: Look,
    pointer: Pointer,
    progress: f32,
) -> (Buffer, Vec<Spot>) {
    let mut frame = Frame::new(width, height, look, pointer);
    let area = frame.area();
    scene.draw(&mut frame, area, progress);
    frame.cells()
}

/// The text of a scene at rest.
pub fn text_of(scene: &dyn Scene, size: (u16, u16), typed: &str) -> String {
    let pointer = Pointer { typed, masked: typed, marker: None };
    ansi::lines(&drawn(scene, size, COLOUR, pointer, 1.0).0, false)
}

/// Holds a scene to `tests/scenes/NAME.txt`, and to what [`assert_sound`] asks.
///
/// The file has its cells at 80 by 24 with a sum of their colours, and then without pictures.
pub fn assert_scene(name: &str, scene: &dyn Scene, typed: &str, progress: f32) {
    let pointer = Pointer { typed, masked: typed, marker: None };
    let [cells, plain] =
        [COLOUR, ASCII].map(|look| drawn(scene, SIZES[0], look, pointer, progress).0);
    let colours = ansi::lines(&cells, true)
        .bytes()
        .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let shown = format!(
        "{}--- colours {colours:08x}\n{}---\n",
        ansi::lines(&cells, false),
        ansi::lines(&plain, false)
    );
    let path =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/scenes/{name}.txt"));
    let expected = snapbox::Data::read_from(&path, None).raw();
    snapbox::Assert::new().action_env("SNAPSHOTS").eq(shown, expected);

    assert!(ansi::lines(&plain, false).is_ascii(), "{name}");
    for size in &SIZES[..4] {
        let text = text_of(scene, *size, typed);
        assert!(
            text.chars().all(|c| c.is_ascii() || "▄×÷√·…●○▲▼".contains(c)),
            "beyond WGL4:\n{text}"
        );
    }
    assert_sound(scene, typed);
}

/// Checks that it can be drawn at any size and moment, and that arrows reach all its spots.
pub fn assert_sound(scene: &dyn Scene, typed: &str) {
    let pointer = Pointer { typed, masked: typed, marker: None };
    for (index, size) in SIZES.into_iter().enumerate() {
        for (look, progress) in [(COLOUR, 0.0), (COLOUR, 0.6), (ASCII, 0.3)] {
            drawn(scene, size, look, pointer, progress);
        }
        let (cells, spots) = drawn(scene, size, COLOUR, pointer, 1.0);
        let mut reached: Vec<&Spot> = spots.iter().take(1).collect();
        let mut next = 0;
        while let Some(from) = reached.get(next).map(|spot| spot.area) {
            assert_eq!(from.union(cells.area), cells.area, "{size:?}");
            for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                let to = marker::step(&spots, from, direction);
                reached.extend(to.filter(|to| !reached.contains(to)));
            }
            next += 1;
        }
        assert!(
            index >= 4 || reached.len() == spots.len(),
            "{} of {} at {size:?}",
            reached.len(),
            spots.len()
        );
    }
}
