//! What the terminal and the environment allow, and the settings that follow from that.

use std::io::{self, IsTerminal};

use super::arguments::{ColourChoice, DisplayChoice, DisplayOptions};
use crate::console::terminal::{self, Abilities, variable};
use crate::console::{DisplayMode, OutputSettings, Size};
use crate::picture::Look;
use crate::picture::palette::Colours;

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

    /// What to say if only the window's size keeps `auto` from the picture.
    pub fn size_notice(&self, options: &DisplayOptions) -> Option<String> {
        let is_wanted = matches!(options.display, DisplayChoice::Auto) && self.takes_picture();
        (is_wanted && !self.size.holds(Size::STANDARD)).then(|| self.size.too_small())
    }

    fn takes_picture(&self) -> bool {
        self.is_at_terminal() && self.abilities.escape_codes
    }

    pub fn settings(&self, options: &DisplayOptions, is_locked: bool) -> OutputSettings {
        let Abilities { escape_codes, unicode, colours } = self.abilities;
        let shows_picture = self.takes_picture() && self.size.holds(Size::STANDARD);
        let display = match options.display {
            DisplayChoice::Auto if shows_picture => DisplayMode::Picture,
            DisplayChoice::Auto if self.is_at_terminal() || is_locked => DisplayMode::Text,
            DisplayChoice::Auto | DisplayChoice::Transcript => DisplayMode::Transcript,
            DisplayChoice::Picture if self.takes_picture() => DisplayMode::Picture,
            DisplayChoice::Text | DisplayChoice::Picture => DisplayMode::Text,
        };
        let allows_colour = self.output_is_terminal && escape_codes && !self.declines_colour;
        let colours = match options.color {
            _ if display == DisplayMode::Transcript => Colours::None,
            ColourChoice::Auto if allows_colour => colours,
            ColourChoice::Always => colours.max(Colours::Eight),
            ColourChoice::Auto | ColourChoice::Never => Colours::None,
        };
        OutputSettings {
            display,
            size: self.size,
            look: Look { colours, unicode },
            escape_codes,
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
            abilities: Abilities { escape_codes: true, unicode: true, colours: Colours::All },
            declines_colour: false,
        };
        change(&mut environment);
        let arguments =
            ["carnival", "hop"].into_iter().chain(flags.split_whitespace()).map(Into::into);
        let Ok(Command::Hop(options)) = parse(arguments) else { panic!("bad flags: {flags}") };
        environment.settings(&options.game.display, options.stall.kiosk)
    }

    #[test]
    fn auto_draws_only_where_a_picture_can_be_seen() {
        assert_eq!(settings("", |_| {}).display, DisplayMode::Picture);
        assert_eq!(settings("", |it| it.size.rows = 23).display, DisplayMode::Text);
        assert_eq!(settings("", |it| it.size.columns = 79).display, DisplayMode::Text);
        assert_eq!(settings("", |it| it.abilities.escape_codes = false).display, DisplayMode::Text);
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
        assert_eq!(settings("", |_| {}).look.colours, Colours::All);
        assert_eq!(settings("", no_color).look.colours, Colours::None);
        assert_eq!(settings("--color always", no_color).look.colours, Colours::All);
        assert_eq!(settings("--color never", |_| {}).look.colours, Colours::None);
        assert_eq!(
            settings("--color always --display transcript", |_| {}).look.colours,
            Colours::None
        );
    }
}
