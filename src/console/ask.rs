//! The retry loop, which asks until a line is taken.

use std::error::Error;
use std::fmt::Display;
use std::time::Duration;

use thiserror::Error;

use super::Console;
use super::input::Event;
use super::input::command::PromptCommand;
use super::input::idle::{IdleTimer, RefreshTimer};
use super::input::secret::{self, Mask, Secret};
use super::input::wait::{Since, Wait, Waited};
use super::message::{MessageKind, Tone};
use super::prompt::Prompt;
use super::stop::Stop;
use crate::text;

/// Why a line is not taken: any error whose message gives the cause and what to type instead.
pub type Refusal = Box<dyn Error>;

/// A line that no prompt could take.
#[derive(Debug, Error)]
enum BadLine {
    #[error("that line has bytes that are not text; type it again in UTF-8")]
    NotText,
    #[error("that line is over 1 MiB; type a shorter one")]
    TooLong,
    #[error("that line has the stop code in it; type it alone to close")]
    HasSecret,
}

impl Console<'_> {
    /// Asks until `take` accepts a line, which it gets without the spaces around it.
    pub fn ask<T>(
        &mut self,
        prompt: &Prompt,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        loop {
            let mut background = self.background.take();
            let taken = self.retry(prompt, background.as_mut(), &mut take);
            self.background = background;
            if let Some(taken) = taken? {
                return Ok(taken);
            }
        }
    }

    /// Asks on a screen that can go out of date. The wait ends with `None` when `is_stale` says so,
    /// and a half-typed line is kept for the next prompt.
    pub fn ask_until_stale<T>(
        &mut self,
        prompt: &Prompt,
        is_stale: &mut dyn FnMut() -> bool,
        take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let mut refresh = RefreshTimer::new(is_stale, self.timeout, self.now());
        self.retry(prompt, Some(&mut refresh), take)
    }

    /// The one retry loop. The secret ends it with [`Stop::Secret`], unseen by `take`.
    fn retry<T>(
        &mut self,
        prompt: &Prompt,
        refresh: Option<&mut RefreshTimer>,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let fresh = IdleTimer::new(self.timeout, prompt.silence, self.now());
        let idle = self.running_timer.take().unwrap_or(fresh);
        let mut wait = Wait { prompt, secret: self.secret.clone(), idle, refresh };
        let is_trusted = prompt.mask == Mask::Trusted;
        loop {
            let waited = wait.for_line(&mut self.input, self.screen.as_mut());
            let sent = match waited.inspect_err(|_| self.screen.give_up())? {
                Waited::Line(line) => line,
                Waited::Intercepted(line) => {
                    self.stop_at_secret(&line, prompt.mask)?;
                    continue;
                }
                Waited::TooLong => {
                    self.refuse(BadLine::TooLong);
                    continue;
                }
                Waited::Stale => {
                    self.running_timer = Some(wait.idle);
                    return Ok(None);
                }
            };
            let (line, masked) = (sent.trim(), prompt.mask.apply(&sent, wait.secret.as_ref()));
            let may_be_command = self.is_guided() && !text::is_one_of(line, &prompt.answers);
            let command = PromptCommand::read(line).filter(|_| may_be_command);
            if command == Some(PromptCommand::Help) {
                self.screen.show_help(
                    prompt,
                    &masked,
                    prompt.help.as_ref().unwrap_or(&self.game_help),
                );
                continue;
            }
            self.screen.echo(prompt, &masked);
            self.stop_at_secret(line, prompt.mask)?;
            let is_in_line = |secret: &Secret| secret::unspaced(line).contains(&secret.0);
            if is_trusted && self.secret.as_ref().is_some_and(is_in_line) {
                self.refuse(BadLine::HasSecret);
                continue;
            }
            match (command == Some(PromptCommand::Status)).then(|| self.screen.status()).flatten() {
                Some(status) => self.notice(Tone::Plain, status),
                None if command == Some(PromptCommand::Quit) => return Err(Stop::Quit),
                None if self.input.is_garbled(line) => self.refuse(BadLine::NotText),
                None => match (take(line), &wait.secret) {
                    (Ok(taken), _) => return Ok(Some(taken)),
                    (Err(refusal), Some(secret)) if !is_trusted => {
                        self.refuse(secret::masked_refusal(&refusal, line, secret));
                    }
                    (Err(refusal), _) => self.refuse(refusal),
                },
            }
        }
    }

    /// Stops if `line` is the secret. A stranger's wrong try locks the keys for a moment.
    fn stop_at_secret(&mut self, line: &str, mask: Mask) -> Result<(), Stop> {
        match &self.secret {
            Some(secret) if secret::unspaced(line) == secret.0 => Err(Stop::Secret),
            Some(_) if mask != Mask::Trusted && secret::could_be_secret(line) => {
                self.ignore_keys(secret::PENALTY, Since::Now)
            }
            _ => Ok(()),
        }
    }

    /// Shows what was said, and drops every key and click until `time` has passed `since` then.
    pub fn ignore_keys(&mut self, time: Duration, since: Since) -> Result<(), Stop> {
        let Self { input, screen, .. } = self;
        if !input.is_keyboard() {
            return Ok(());
        }
        screen.play_scenes(input, false)?;
        let mut start = input.terminal.now();
        while let Some(left) = time.checked_sub(input.terminal.now() - start)
            && !input.has_ended()
        {
            input.terminal.send(&screen.paint(None))?;
            match input.next(Some(left))? {
                Event::Resized(size) | Event::Resumed(size) => screen.resize(size),
                Event::Silence | Event::Nothing => {}
                _ if since == Since::LastKey => start = input.terminal.now(),
                _ => {}
            }
        }
        input.discard();
        Ok(())
    }

    /// Masks something that was typed, so that it may be shown again.
    pub fn masked(&self, typed: &str) -> String {
        Mask::Usual.apply(typed, self.secret.as_ref())
    }

    /// Says why the last line is not taken.
    pub fn refuse(&mut self, refusal: impl Display) {
        // A program needs the refusal on one line. A person needs it not to break in mid-word.
        let kind =
            if self.is_at_keyboard() { MessageKind::Notice } else { MessageKind::Transcript };
        let refusal = format!("Invalid input: {refusal}");
        self.add(kind, Tone::Bad, Mask::Trusted.apply(&refusal, self.secret.as_ref()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::testing::played;
    use crate::console::{DisplayMode, OutputSettings};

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
    fn a_replacement_character_is_text_and_a_bad_byte_is_not() {
        let is_refused_as_bytes = |input: &[u8]| {
            let (output, _) = ask_number(OutputSettings::plain(DisplayMode::Transcript), input);
            output.contains("bytes that are not text")
        };
        assert_eq!(["\u{fffd}\n".as_bytes(), b"1\xff\n"].map(is_refused_as_bytes), [false, true]);
    }

    #[test]
    fn an_echo_cannot_steer_the_terminal() {
        let settings =
            OutputSettings { echo: true, ..OutputSettings::plain(DisplayMode::Transcript) };
        let (output, ended) = ask_number(settings, b"\x1b[2J\t\xff\r\n");
        assert_eq!(output.lines().nth(1), Some("\\u{1b}[2J\t\u{fffd}"));
        assert!(matches!(ended, Err(Stop::InputEnded("a number"))));
    }
}
