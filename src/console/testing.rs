//! What the unit tests of the console and the dialogues share.

use proptest::prelude::*;
use proptest::sample::select;

use super::drawing::{Drawing, Line, Scale};
use super::terminal::Streams;
use super::{Console, DisplayMode, OutputSettings, Size, Stop};
use crate::text;

/// Any display, with or without an echo, in no colour.
pub fn any_settings() -> impl Strategy<Value = OutputSettings> {
    let displays = select(&[
        DisplayMode::Transcript,
        DisplayMode::Text,
        DisplayMode::Picture,
    ]);
    (displays, any::<bool>()).prop_map(|(display, echo)| OutputSettings {
        echo,
        ..OutputSettings::plain(display)
    })
}

/// Checks that the only control characters in `output` are those that lay it out.
pub fn assert_only_text(output: &str) {
    let layout = ["\x1b[H", "\x1b[K", "\x1b[J", "\n", "\t"];
    let rest = layout
        .iter()
        .fold(output.to_owned(), |rest, code| rest.replace(code, ""));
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

/// A drawing as the text of a colourless screen, so that tests can show it.
pub fn sketch(drawing: &[Line], unicode: bool) -> String {
    let settings = OutputSettings {
        unicode,
        ..OutputSettings::plain(DisplayMode::Picture)
    };
    drawing
        .iter()
        .map(|line| {
            line.clone()
                .within_repertoire(settings)
                .render(settings, &[])
                + "\n"
        })
        .collect()
}

impl OutputSettings {
    pub fn plain(display: DisplayMode) -> Self {
        Self {
            display,
            size: Size::STANDARD,
            colour: false,
            unicode: true,
            escape_codes: true,
            pointing: false,
            echo: false,
        }
    }
}

/// A drawing with its banner and footer, once it is known to leave room for a page of words.
pub fn framed(drawing: &Drawing, scale: Scale, unicode: bool) -> String {
    let mut lines = drawing.banner(scale);
    lines.extend(drawing.centred_body(scale).chain([drawing.footer(scale)]));
    let text = sketch(&lines, unicode);
    assert!(
        lines.iter().all(|line| line.width() <= scale.width()),
        "too wide:\n{text}"
    );
    assert!(lines.len() + 10 <= scale.size().rows, "too high:\n{text}");
    text
}
