//! What the terminal and the environment allow, and the settings that follow from that.

use std::io::{self, IsTerminal};

use clap::ColorChoice;

use super::arguments::{DisplayChoice, DisplayOptions};
use crate::console::terminal::{self, Abilities, variable};
use crate::console::{DisplayMode, OutputSettings, Size};

#[derive(Clone, Debug)]
pub struct Environment {
    pub input_is_terminal: bool,
    output_is_terminal: bool,
    size: Size,
    abilities: Abilities,
    declines_colour: bool,
}

impl Environment {
    pub fn real() -> Self {
        Self {
            input_is_terminal: io::stdin().is_terminal(),
            output_is_terminal: io::stdout().is_terminal(),
            size: terminal::size(),
            abilities: terminal::abilities(),
            declines_colour: variable("NO_COLOR").is_some()
                || variable("CLICOLOR").is_some_and(|value| value == "0"),
        }
    }

    pub fn is_at_terminal(&self) -> bool {
        self.input_is_terminal && self.output_is_terminal
    }

    /// Why a terminal gets text although its user has not asked for that, if it does.
    pub fn text_notice(&self, options: &DisplayOptions) -> Option<String> {
        let wants_picture = matches!(options.display, DisplayChoice::Auto | DisplayChoice::Picture);
        if !wants_picture || !self.is_at_terminal() || self.shows_picture(options) {
            None
        } else if self.can_draw(options) {
            Some(self.size.too_small())
        } else if self.abilities == Abilities::Pictures {
            Some(
                "Colour is off, so this game is in words. --color always brings pictures."
                    .to_owned(),
            )
        } else {
            Some("Pictures need 256 colours and UTF-8, so this game is in words.".to_owned())
        }
    }

    fn has_colour(&self, options: &DisplayOptions) -> bool {
        let is_able = self.output_is_terminal && self.abilities >= Abilities::ColouredText;
        match options.color {
            ColorChoice::Auto => is_able && !self.declines_colour,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        }
    }

    fn can_draw(&self, options: &DisplayOptions) -> bool {
        self.is_at_terminal() && self.abilities == Abilities::Pictures && self.has_colour(options)
    }

    fn shows_picture(&self, options: &DisplayOptions) -> bool {
        self.can_draw(options)
            && match options.display {
                DisplayChoice::Auto => self.size.holds(Size::STANDARD),
                choice => choice == DisplayChoice::Picture,
            }
    }

    pub fn settings(&self, options: &DisplayOptions, is_locked: bool) -> OutputSettings {
        let display = match options.display {
            _ if self.shows_picture(options) => DisplayMode::Picture,
            DisplayChoice::Auto if !self.is_at_terminal() && !is_locked => DisplayMode::Transcript,
            DisplayChoice::Transcript => DisplayMode::Transcript,
            _ => DisplayMode::Text,
        };
        OutputSettings {
            display,
            size: self.size,
            has_colour: display != DisplayMode::Transcript && self.has_colour(options),
            takes_escape_codes: self.abilities >= Abilities::EscapeCodes,
            echo: options.echo,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::arguments::{Command, parse};

    fn settings(flags: &str, change: impl FnOnce(&mut Environment)) -> OutputSettings {
        let mut environment = Environment {
            input_is_terminal: true,
            output_is_terminal: true,
            size: Size::STANDARD,
            abilities: Abilities::Pictures,
            declines_colour: false,
        };
        change(&mut environment);
        let arguments =
            ["carnival", "hop"].into_iter().chain(flags.split_whitespace()).map(Into::into);
        match parse(arguments) {
            Ok(Command::Hop(options)) => environment.settings(&options.game.display, false),
            Ok(Command::Kiosk(options)) => environment.settings(&options.game.display, true),
            _ => panic!("bad flags: {flags}"),
        }
    }

    #[test]
    fn auto_draws_only_where_a_picture_can_be_seen() {
        assert_eq!(settings("", |_| {}).display, DisplayMode::Picture);
        assert_eq!(settings("", |it| it.size.rows = 23).display, DisplayMode::Text);
        assert_eq!(settings("", |it| it.size.columns = 79).display, DisplayMode::Text);
        assert_eq!(
            settings("", |it| it.abilities = Abilities::ColouredText).display,
            DisplayMode::Text
        );
        assert_eq!(
            settings("", |it| it.input_is_terminal = false).display,
            DisplayMode::Transcript
        );
        assert_eq!(
            settings("", |it| it.output_is_terminal = false).display,
            DisplayMode::Transcript
        );
        assert_eq!(
            settings("--kiosk", |it| it.input_is_terminal = false).display,
            DisplayMode::Text
        );
    }

    #[test]
    fn the_flag_outranks_no_color_but_a_transcript_is_never_coloured() {
        let no_color = |it: &mut Environment| it.declines_colour = true;
        let looks = [
            settings("", |_| {}),
            settings("--display picture", no_color),
            settings("--color always", no_color),
            settings("--color never", |_| {}),
            settings("--color always --display transcript", |_| {}),
        ];
        let (picture, text) = ((DisplayMode::Picture, true), (DisplayMode::Text, false));
        assert_eq!(
            looks.map(|it| (it.display, it.has_colour)),
            [picture, text, picture, text, (DisplayMode::Transcript, false)]
        );
    }
}
