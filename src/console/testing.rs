//! What the unit tests of the console and the dialogues share.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use ratatui_core::buffer::Cell;

use super::input::keys::Direction;
use super::terminal::Streams;
use super::window::marker;
use super::{Console, DisplayMode, Help, OutputSettings, Size, Stop};
use crate::picture::{Button, Frame, Pointer, Scene, Spot};
use crate::text;

/// Settings for any display, with or without an echo, in no colour.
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
    console.set_game_help(Help::in_words(&["The rules."]));
    let ended = game(&mut console);
    let ended = console.close(ended);
    (String::from_utf8(output).unwrap(), ended)
}

impl OutputSettings {
    pub fn plain(display: DisplayMode) -> Self {
        Self {
            display,
            size: Size::STANDARD,
            has_colour: false,
            takes_escape_codes: true,
            echo: false,
        }
    }
}

/// The scene's size in the windows that matter most.
const MAIN_SIZES: [(u16, u16); 4] = [(80, 21), (120, 27), (150, 37), (200, 52)];

/// The scene's size in the smallest window, once the strip has grown by one row and by two.
const SQUEEZED_SIZES: [(u16, u16); 2] = [(80, 20), (80, 19)];

/// The scene's size in some windows that are odd, or whose strip has grown further.
const ODD_SIZES: [(u16, u16); 5] = [(80, 17), (80, 11), (80, 0), (81, 70), (400, 21)];

/// The scene's size in each window from 80 by 24 to 200 by 55.
pub fn every_size() -> impl Iterator<Item = (u16, u16)> {
    (80..=200).flat_map(|width| (21..=52).map(move |height| (width, height)))
}

/// Enough scene sizes to have every width, and every height at the narrowest width.
pub fn some_sizes() -> impl Iterator<Item = (u16, u16)> {
    every_size().filter(|size @ &(width, height)| {
        width == 80 || height == 21 + width * 7 % 32 || MAIN_SIZES.contains(size)
    })
}

/// A scene with the buttons of its prompt, and the line that is being typed.
#[derive(Clone, Copy)]
struct Shown<'test> {
    scene: &'test dyn Scene,
    buttons: &'test [&'test str],
    typed: &'test str,
}

impl<'test> Shown<'test> {
    fn frame(self, (width, height): (u16, u16), progress: f32) -> Frame<'test> {
        let buttons = self.buttons.iter().map(|label| Button::main(label, label));
        let pointer = Pointer { typed: self.typed, masked: self.typed, marker: None };
        let mut frame = Frame::new(width, height, pointer);
        frame.scene(self.scene, &buttons.collect::<Vec<Button>>(), progress);
        frame
    }

    /// The scene's text at rest, with the large letters in brackets.
    fn text(self, size: (u16, u16)) -> String {
        let mut frame = self.frame(size, 1.0);
        frame.spell_out_large_letters();
        ordinary_text(frame)
    }

    /// At rest, nothing may be cut by an edge, be covered or be too faint.
    fn assert_clean(self, sizes: impl Iterator<Item = (u16, u16)>, may_shorten: bool) {
        for size in sizes {
            let frame = self.frame(size, 1.0);
            let is_short = |text: &&str| !may_shorten && text.ends_with('…');
            let short = frame.texts().find(is_short).map(|text| format!("{text:?} is shortened"));
            if let Some(fault) = frame.fault().or(short) {
                panic!("{fault} at {size:?} in:\n{}", self.text(size));
            }
        }
    }

    fn assert_keeps_its_pictures_as_the_strip_grows(self) {
        let pictures = |size: (u16, u16)| self.frame(size, 1.0).large_pictures();
        for size in SQUEEZED_SIZES {
            assert!(pictures(size) >= pictures(MAIN_SIZES[0]), "{}", self.text(size));
        }
    }

    fn assert_draws_at_any_size_and_moment(self) {
        for size in MAIN_SIZES.into_iter().chain(ODD_SIZES) {
            for progress in [0.0, 0.3, 0.6, 1.0] {
                let (cells, _) = self.frame(size, progress).cells();
                assert_eq!(cells.content.len(), usize::from(size.0) * usize::from(size.1));
            }
        }
    }

    fn assert_arrows_reach_every_spot(self) {
        for size in MAIN_SIZES {
            let spots = self.frame(size, 1.0).spots;
            let (mut reached, mut next): (Vec<&Spot>, usize) = (spots.iter().take(1).collect(), 0);
            while let Some(from) = reached.get(next).map(|spot| spot.area) {
                for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
                {
                    let to = marker::step(&spots, from, direction);
                    reached.extend(to.filter(|to| !reached.contains(to)));
                }
                next += 1;
            }
            assert_eq!(reached.len(), spots.len(), "{size:?}");
        }
    }

    fn assert_sound(self, may_shorten: bool) {
        self.assert_clean(some_sizes().chain([SQUEEZED_SIZES[1]]), may_shorten);
        self.assert_keeps_its_pictures_as_the_strip_grows();
        self.assert_draws_at_any_size_and_moment();
        self.assert_arrows_reach_every_spot();
    }
}

fn ordinary_text(frame: Frame) -> String {
    let (cells, _) = frame.cells();
    let rows = cells.content.chunks(cells.area.width.into());
    let lines = rows.map(|row| row.iter().map(Cell::symbol).collect::<String>());
    lines.map(|line| line.replace('▄', " ").trim_end().to_owned() + "\n").collect()
}

/// The frame of a scene at rest.
pub fn frame_of<'test>(
    scene: &'test dyn Scene,
    size: (u16, u16),
    typed: &'test str,
) -> Frame<'test> {
    Shown { scene, buttons: &[], typed }.frame(size, 1.0)
}

/// The text of a scene at rest, without its large letters.
pub fn text_of(scene: &dyn Scene, size: (u16, u16), typed: &str) -> String {
    ordinary_text(frame_of(scene, size, typed))
}

/// Holds a scene to `tests/scenes/NAME.txt`, which has it at rest at 80 by 24 as text.
/// The scene must also be [sound](assert_sound), with nothing shortened, and at every size if
/// `EVERY_SIZE` is set.
pub fn assert_scene(name: &str, scene: &dyn Scene, buttons: &[&str], typed: &str) {
    let shown = Shown { scene, buttons, typed };
    let plain = shown.text(MAIN_SIZES[0]);
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/scenes/{name}.txt"));
    let expected = snapbox::Data::read_from(&path, None).raw();
    snapbox::Assert::new().action_env("SNAPSHOTS").eq(&plain, expected);

    for size in MAIN_SIZES {
        let text = text_of(scene, size, typed);
        let is_in_wgl4 = |c: char| c.is_ascii() || "×÷−√·…●○▲▼►◄".contains(c);
        assert!(text.chars().all(is_in_wgl4), "{text}");
    }
    shown.assert_sound(false);
    if std::env::var_os("EVERY_SIZE").is_some() {
        shown.assert_clean(every_size(), false);
    }
}

/// Checks that a scene is clean at [`some_sizes`], though long names may be shortened, and that
/// arrows reach all its spots. `buttons` are the labels of its prompt's buttons.
pub fn assert_sound(scene: &dyn Scene, buttons: &[&str], typed: &str) {
    Shown { scene, buttons, typed }.assert_sound(true);
}
