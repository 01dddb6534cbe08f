//! The one retry loop: prompt, read a line, and ask again until it is taken.

use std::error::Error;

use thiserror::Error;

use super::drawing::{BAD, PLAIN};
use super::idle::{IdleTimer, IsStale, Reaction};
use super::input::Event;
use super::message::{Message, MessageKind};
use super::prompt::{Prompt, enter};
use super::settings::DisplayMode;
use super::{Console, Stop};
use crate::text::{self, NOT_TEXT};

/// Any typed error. Its message gives the cause and what to type instead.
pub type Refusal = Box<dyn Error>;

/// A line that no prompt could take.
#[derive(Debug, Error)]
enum BadLine {
    #[error("that line has bytes that are not text; type it again in UTF-8")]
    NotText,
    #[error("that line is over 1 MiB; type a shorter one")]
    TooLong,
}

impl Console<'_> {
    /// Asks until `take` accepts a line, which it gets without the spaces around it.
    pub fn ask<T>(
        &mut self,
        prompt: &Prompt,
        take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        self.retry(prompt, None, take)
    }

    /// Says `line` and asks until the answer is Enter alone.
    pub fn await_enter(&mut self, line: &str) -> Result<(), Stop> {
        self.ask(&Prompt::hit_enter(line), |typed| Ok(enter(typed)?))
    }

    /// [`ask`](Self::ask) on a screen that waits for anyone: there is no idle warning, and the wait also ends with
    /// [`Stop::Idle`] when nobody is typing and `is_stale` says so.
    pub fn ask_until_stale<T>(
        &mut self,
        prompt: &Prompt,
        is_stale: IsStale,
        take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        self.retry(prompt, Some(is_stale), take)
    }

    fn retry<T>(
        &mut self,
        prompt: &Prompt,
        is_stale: Option<IsStale>,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        let mut timer = IdleTimer::new(self.timeout, is_stale);
        loop {
            let line = self.read_line(prompt, &mut timer)?;
            let refusal: Refusal = match line.as_deref().map(str::trim) {
                Some(line) if self.is_guided() && text::is_one_of(line, &["quit"]) => {
                    return Err(Stop::Quit);
                }
                Some(line) if self.is_guided() && text::is_one_of(line, &["help", "?"]) => {
                    self.show_rules();
                    continue;
                }
                Some(line) if line.contains(NOT_TEXT) => BadLine::NotText.into(),
                Some(line) => match take(line) {
                    Ok(taken) => return Ok(taken),
                    Err(refusal) => refusal,
                },
                None if self.is_unattended => BadLine::TooLong.into(),
                None => return Err(Stop::LineTooLong),
            };
            // A program needs it on one line. A person needs it not to break in mid-word.
            let kind = if self.is_at_keyboard() {
                MessageKind::Hint
            } else {
                MessageKind::Transcript
            };
            self.screen
                .add(Message::new(kind, BAD, format!("Invalid input: {refusal}")));
        }
    }

    /// Shows the prompt and waits for a line that it can use, or `None` for one that is too long.
    fn read_line(
        &mut self,
        prompt: &Prompt,
        timer: &mut IdleTimer,
    ) -> Result<Option<String>, Stop> {
        self.screen.prompt(&prompt.messages);
        loop {
            self.show_typing(prompt, None);
            self.flush()?;
            let event = self.input.next(timer.timeout(timer.quiet()))?;
            let is_key = !matches!(
                event,
                Event::Silence | Event::Resized(_) | Event::Resumed(_)
            );
            let answers_warning = is_key && timer.hear_key();
            let is_picture = self.screen.settings.display == DisplayMode::Picture;
            let prompt_again = match event {
                Event::Line(line) if prompt.takes_blank || !line.trim().is_empty() => {
                    self.show_line(prompt, &line);
                    return Ok(Some(line));
                }
                Event::TooLong => return Ok(None),
                Event::Ended if !self.ignores_ctrl_d() => {
                    return Err(Stop::InputEnded(prompt.awaited));
                }
                Event::Ended | Event::Typing => answers_warning && is_picture,
                Event::Line(_) => {
                    self.check_idle(prompt, timer)?;
                    self.is_at_keyboard()
                }
                Event::Silence => {
                    self.check_idle(prompt, timer)?;
                    false
                }
                Event::Resized(size) => {
                    self.screen.settings.size = size;
                    is_picture
                }
                Event::Resumed(size) => {
                    self.screen.settings.size = size;
                    self.screen.disown();
                    self.is_at_keyboard()
                }
            };
            if prompt_again {
                self.screen.prompt(&prompt.messages);
            }
        }
    }

    fn ignores_ctrl_d(&self) -> bool {
        self.is_unattended && !self.input.has_ended()
    }

    fn check_idle(&mut self, prompt: &Prompt, timer: &mut IdleTimer) -> Result<(), Stop> {
        match timer.react(timer.quiet(), !self.input.half_typed().is_empty()) {
            Reaction::Wait => Ok(()),
            Reaction::Warn(left) => {
                let left = text::counted(left.as_secs().max(1), "second");
                let warning = format!("Still there? Press a key, or this round ends in {left}.");
                self.screen.prompt(
                    &[
                        &[Message::new(MessageKind::Hint, BAD, warning)],
                        &prompt.messages[..],
                    ]
                    .concat(),
                );
                Ok(())
            }
            Reaction::GiveUp => {
                self.input.discard();
                Err(Stop::Idle)
            }
            Reaction::Refresh => Err(Stop::Idle),
        }
    }

    /// Echoes the keyboard: the whole `line` if there is one, else what is half typed.
    fn show_typing(&mut self, prompt: &Prompt, line: Option<&str>) {
        if self.is_at_keyboard() {
            self.screen
                .show_typing(&(prompt.mask)(line.unwrap_or(self.input.half_typed())));
        }
    }

    fn show_line(&mut self, prompt: &Prompt, line: &str) {
        self.show_typing(prompt, Some(line));
        self.screen.turn_page();
        let masked = (prompt.mask)(line);
        if self.screen.settings.echo && !self.is_at_keyboard() && !line.trim().is_empty() {
            // A tab is only a space, and stays one.
            let parts: Vec<_> = masked.split('\t').map(text::printable).collect();
            self.say(parts.join("\t"));
        } else {
            self.screen.recall(masked.trim());
        }
    }

    fn show_rules(&mut self) {
        self.screen.turn_page();
        for rule in &self.help {
            self.screen
                .add(Message::new(MessageKind::Hint, PLAIN, rule));
        }
        self.caption("Type quit to stop playing.");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{OutputSettings, testing::played};

    fn ask_number(settings: OutputSettings, input: &[u8]) -> (String, Result<(), Stop>) {
        played(settings, input, |console| {
            let number: u8 = console.ask(&Prompt::new("a number").line("Number?"), |line| {
                Ok(line.parse()?)
            })?;
            console.say(format!("Got {number}"));
            Ok(())
        })
    }

    #[test]
    fn a_refused_line_repeats_the_prompt_and_a_blank_one_does_not() {
        let (output, ended) = ask_number(
            OutputSettings::plain(DisplayMode::Transcript),
            b"\n \nhelp\n 7 \nleft over",
        );
        assert_eq!(
            output,
            "Number?\nInvalid input: invalid digit found in string\nNumber?\nGot 7\n"
        );
        assert!(ended.is_ok());
    }

    #[test]
    fn a_guided_display_knows_help_and_quit() {
        let (output, ended) = ask_number(OutputSettings::plain(DisplayMode::Text), b"?\nQUIT\n7\n");
        assert_eq!(
            output,
            "Number?\nThe rules.\nType quit to stop playing.\nNumber?\n"
        );
        assert!(matches!(ended, Err(Stop::Quit)));
    }

    #[test]
    fn an_echo_cannot_steer_the_terminal() {
        let settings = OutputSettings {
            echo: true,
            ..OutputSettings::plain(DisplayMode::Transcript)
        };
        let (output, ended) = ask_number(settings, b"\x1b[2J\t\xff\r\n");
        assert_eq!(output.lines().nth(1), Some("\\u{1b}[2J\t\u{fffd}"));
        assert!(matches!(ended, Err(Stop::InputEnded("a number"))));
    }
}
