//! The one retry loop: prompt, read a line, and ask again until it is taken.

use std::error::Error;
use std::time::Instant;

use thiserror::Error;

use super::idle::{IdleTimer, RefreshTimer};
use super::message::{Message, MessageKind, Tone};
use super::output::Console;
use super::prompt::{Prompt, enter};
use super::secret::{self, Mask};
use super::stop::Stop;
use super::wait::Waited;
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
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        loop {
            if let Some(taken) = self.retry(prompt, None, &mut take, Err(Stop::Secret))? {
                return Ok(taken);
            }
        }
    }

    /// Asks until the answer is Enter alone.
    pub fn await_enter(&mut self, prompt: &Prompt) -> Result<(), Stop> {
        self.ask(prompt, |typed| Ok(enter(typed)?))
    }

    /// [`ask`](Self::ask) on a screen that can go out of date: the wait ends with `None` when
    /// `is_stale` says so. What is half typed is kept for the next.
    pub fn ask_until_stale<T>(
        &mut self,
        prompt: &Prompt,
        is_stale: &mut dyn FnMut() -> bool,
        take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        self.retry(prompt, Some(RefreshTimer::new(is_stale, self.timeout)), take, Err(Stop::Secret))
    }

    /// Asks until the answer is the secret or Enter alone, and returns whether it was the secret.
    pub fn ask_secret(
        &mut self,
        prompt: &Prompt,
        wrong: impl Error + Copy + 'static,
    ) -> Result<bool, Stop> {
        let take = |line: &str| if line.is_empty() { Ok(false) } else { Err(wrong.into()) };
        Ok(self.retry(prompt, None, take, Ok(true))? == Some(true))
    }

    /// `take` never gets to see the secret, which ends the wait with `if_secret`.
    fn retry<T>(
        &mut self,
        prompt: &Prompt,
        mut refresh: Option<RefreshTimer>,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
        if_secret: Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let fresh = IdleTimer::new(self.timeout, prompt.silence, Instant::now());
        let mut timer = self.running_timer.take().unwrap_or(fresh);
        loop {
            let line = match self
                .read_line(prompt, &mut timer, refresh.as_mut())
                .inspect_err(|_| self.show_typing(prompt, Mask::sent))?
            {
                Waited::Line(line) => Some(line),
                Waited::TooLong => None,
                Waited::Stale => {
                    self.running_timer = Some(timer);
                    return Ok(None);
                }
            };
            let line = line.as_deref().map(str::trim);
            if let Some((secret, line)) = self.secret.as_ref().zip(line) {
                if secret::unspaced(line) == secret.0 {
                    return if_secret.map(Some);
                } else if secret::could_be_secret(line) {
                    self.ignore_keys_for(secret::PENALTY)?;
                }
            }
            let refusal: Refusal = match line {
                Some(line) if self.obey(line)? => continue,
                Some(line) if line.contains(NOT_TEXT) => BadLine::NotText.into(),
                Some(line) => match take(line) {
                    Ok(taken) => return Ok(Some(taken)),
                    Err(refusal) => refusal,
                },
                None if self.is_locked => BadLine::TooLong.into(),
                None => return Err(Stop::LineTooLong),
            };
            self.refuse(refusal.as_ref());
        }
    }

    /// Carries out what the guided displays take at any prompt, and returns whether it was that.
    fn obey(&mut self, line: &str) -> Result<bool, Stop> {
        let is = |words: &[&str]| self.is_guided() && text::is_one_of(line, words);
        let scene = self.scene.as_ref().filter(|_| is(&["status"]) && self.is_at_keyboard());
        if is(&["quit", "exit"]) {
            return Err(Stop::Quit);
        } else if let Some(status) = scene.and_then(|scene| scene.status()) {
            self.notice(Tone::Plain, status);
        } else if !is(&["help", "?"]) {
            return Ok(false);
        } else if let Some(window) = &mut self.window {
            window.help = Some(self.help.clone());
        } else {
            for rule in self.help.clone() {
                self.notice(Tone::Plain, rule);
            }
            self.hint("Type quit to stop playing.");
        }
        Ok(true)
    }

    /// Says why the last line is not taken.
    pub fn refuse(&mut self, refusal: &dyn Error) {
        let mut refusal = refusal.to_string();
        if let Some((start, end)) = refusal.find('"').zip(refusal.rfind('"')) {
            let quote = Mask::Usual.sent(&refusal[start..end], self.secret.is_some());
            refusal.replace_range(start..end, &quote);
        }
        // A program needs it on one line. A person needs it not to break in mid-word.
        let kind =
            if self.is_at_keyboard() { MessageKind::Notice } else { MessageKind::Transcript };
        self.add(Message::new(kind, Tone::Bad, format!("Invalid input: {refusal}")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{DisplayMode, OutputSettings, testing::played};

    fn ask_number(settings: OutputSettings, input: &[u8]) -> (String, Result<(), Stop>) {
        played(settings, input, |console| {
            let number: u8 =
                console.ask(&Prompt::new("a number").line("Number?"), |line| Ok(line.parse()?))?;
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
        let (output, ended) = ask_number(OutputSettings::plain(DisplayMode::Text), b"?\nEXIT\n7\n");
        assert_eq!(output, "Number?\nThe rules.\nType quit to stop playing.\nNumber?\n");
        assert!(matches!(ended, Err(Stop::Quit)));
    }

    #[test]
    fn an_echo_cannot_steer_the_terminal() {
        let settings =
            OutputSettings { echo: true, ..OutputSettings::plain(DisplayMode::Transcript) };
        let (output, ended) = ask_number(settings, b"\x1b[2J\t\xff\r\n");
        assert_eq!(output.lines().nth(1), Some("\\u{1b}[2J\t\u{fffd}"));
        assert!(matches!(ended, Err(Stop::InputEnded("a number"))));
    }

    #[test]
    fn the_rules_have_a_scene() {
        let rules = ["One rule. ".repeat(12), "And another.".to_owned()];
        crate::console::testing::assert_scene("help", &crate::console::help::Help(&rules), "", 1.0);
    }
}
