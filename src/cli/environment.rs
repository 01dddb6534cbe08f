//! What the terminal and the environment allow, and the look that follows from that.

use std::env;
use std::io::{self, IsTerminal};

use super::arguments::{ColourChoice, DisplayChoice, GameOptions};
use crate::console::{DisplayMode, OutputSettings, Size, terminal};

#[derive(Clone, Debug)]
pub struct Environment {
    pub input_is_terminal: bool,
    output_is_terminal: bool,
    size: Size,
    term: Option<String>,
    no_color: Option<String>,
    locale: Option<String>,
}

impl Environment {
    pub fn real() -> Self {
        Self {
            input_is_terminal: io::stdin().is_terminal(),
            output_is_terminal: io::stdout().is_terminal(),
            size: terminal::size(),
            term: variable("TERM"),
            no_color: variable("NO_COLOR"),
            locale: ["LC_ALL", "LC_CTYPE", "LANG"]
                .into_iter()
                .find_map(variable),
        }
    }

    pub fn settings(&self, options: &GameOptions) -> OutputSettings {
        let is_dumb = self.term.as_deref() == Some("dumb");
        let at_terminal = self.input_is_terminal && self.output_is_terminal;
        let display = match options.display {
            DisplayChoice::Auto if at_terminal && !is_dumb && self.size.holds_a_picture() => {
                DisplayMode::Picture
            }
            DisplayChoice::Auto if at_terminal || options.kiosk => DisplayMode::Text,
            DisplayChoice::Auto | DisplayChoice::Transcript => DisplayMode::Transcript,
            DisplayChoice::Text => DisplayMode::Text,
            DisplayChoice::Picture => DisplayMode::Picture,
        };
        let colour = match options.color {
            ColourChoice::Auto => self.output_is_terminal && !is_dumb && self.no_color.is_none(),
            ColourChoice::Always => true,
            ColourChoice::Never => false,
        };
        let locale = self.locale.as_deref().unwrap_or_default().to_lowercase();
        OutputSettings {
            display,
            size: self.size,
            colour: colour && display != DisplayMode::Transcript,
            unicode: locale.contains("utf-8") || locale.contains("utf8"),
            echo: options.echo,
        }
    }
}

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::{Command, parse};

    fn settings(flags: &str, change: impl FnOnce(&mut Environment)) -> OutputSettings {
        let mut environment = Environment {
            input_is_terminal: true,
            output_is_terminal: true,
            size: Size::STANDARD,
            term: Some("xterm".to_owned()),
            no_color: None,
            locale: Some("en_IN.UTF-8".to_owned()),
        };
        change(&mut environment);
        let arguments = ["carnival", "hop"]
            .into_iter()
            .chain(flags.split_whitespace())
            .map(Into::into);
        let Ok(Some(Command::Hop(options))) = parse(arguments) else {
            panic!("bad flags: {flags}")
        };
        environment.settings(&options.game)
    }

    #[test]
    fn auto_draws_only_where_a_picture_can_be_seen() {
        assert_eq!(settings("", |_| {}).display, DisplayMode::Picture);
        assert_eq!(
            settings("", |it| it.size.rows = 23).display,
            DisplayMode::Text
        );
        assert_eq!(
            settings("", |it| it.size.columns = 79).display,
            DisplayMode::Text
        );
        assert_eq!(
            settings("", |it| it.term = Some("dumb".to_owned())).display,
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
        let no_color = |it: &mut Environment| it.no_color = Some("1".to_owned());
        assert!(settings("", |_| {}).colour);
        assert!(!settings("", no_color).colour);
        assert!(settings("--color always", no_color).colour);
        assert!(!settings("--color never", |_| {}).colour);
        assert!(!settings("--color always --display transcript", |_| {}).colour);
    }

    #[test]
    fn only_a_utf8_locale_gets_more_than_ascii() {
        let locales = [
            Some("C.utf8"),
            Some("de_DE.UTF-8@euro"),
            Some("en_US.ISO-8859-1"),
            Some("C"),
            None,
        ];
        let unicode =
            locales.map(|locale| settings("", |it| it.locale = locale.map(String::from)).unicode);
        assert_eq!(unicode, [true, true, false, false, false]);
    }
}
