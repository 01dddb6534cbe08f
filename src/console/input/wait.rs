//! Waiting on the input, while keeping the screen up to date and minding the clock.

use std::time::{Duration, Instant};

use super::idle::{IdleTimer, Reaction, RefreshTimer};
use super::secret::Secret;
use super::{Event, Input};
use crate::console::message::{Message, MessageKind, Tone};
use crate::console::prompt::{Blank, Prompt};
use crate::console::screen::{Screen, Typing};
use crate::console::stop::Stop;
use crate::text;

pub enum Waited {
    Line(String),
    /// The line was not for the prompt, but it may be the secret.
    Intercepted(String),
    /// The line was over the limit, which only a locked console survives.
    TooLong,
    Stale,
}

/// The wait for a prompt's answer, over all its tries.
pub struct Wait<'prompt, 'screen> {
    pub prompt: &'prompt Prompt,
    pub secret: Option<Secret>,
    pub idle: IdleTimer,
    pub refresh: Option<&'prompt mut RefreshTimer<'screen>>,
}

impl Wait<'_, '_> {
    /// Shows the prompt and waits for a line that it can use.
    pub fn for_line(&mut self, input: &mut Input, screen: &mut dyn Screen) -> Result<Waited, Stop> {
        let prompt = self.prompt;
        screen.play_scenes(input, false)?;
        screen.ask(prompt);
        loop {
            let masked = prompt.mask.apply(input.editor.text(), self.secret.as_ref());
            let painted = screen.paint(Some((prompt, &Typing::new(&input.editor, masked))));
            input.terminal.send(&painted)?;

            let event = input.next(self.timeout(input.terminal.now()))?;
            let now = input.terminal.now();
            if event.is_sign_of_life() {
                self.idle.hear_key(now);
            }
            let event = screen.handle(event, prompt, input);
            match event {
                Event::Line(line) if prompt.blank != Blank::Skipped || !line.trim().is_empty() => {
                    return Ok(Waited::Line(line));
                }
                Event::Intercepted(line) => return Ok(Waited::Intercepted(line)),
                Event::TooLong if input.is_locked => return Ok(Waited::TooLong),
                Event::TooLong => return Err(Stop::LineTooLong),
                Event::Ended if !input.is_locked || input.has_ended() => {
                    return Err(Stop::InputEnded(prompt.awaited));
                }
                Event::Line(_) | Event::Silence => {
                    self.check_idle(input, screen)?;
                    if self.refresh.as_mut().is_some_and(|it| it.is_stale(now)) {
                        return Ok(Waited::Stale);
                    }
                }
                Event::Resized(size) | Event::Resumed(size) => screen.resize(size),
                _ => {}
            }
            let asks_again = matches!(event, Event::Line(_) | Event::Resumed(_) | Event::Repaint);
            if asks_again && input.is_keyboard() {
                screen.ask(prompt);
            }
        }
    }

    fn timeout(&self, now: Instant) -> Option<Duration> {
        let next_look = self.refresh.as_ref().map(|refresh| refresh.timeout(now));
        self.idle.timeout(now).into_iter().chain(next_look).min()
    }

    fn check_idle(&mut self, input: &mut Input, screen: &mut dyn Screen) -> Result<(), Stop> {
        match self.idle.react(input.terminal.now()) {
            None => {}
            Some(Reaction::Warn(left)) => {
                let left = text::counted(left.as_secs().max(1), "second");
                let warning = format!("Still there? Press a key, or this round ends in {left}.");
                let warning = Message::new(MessageKind::Notice, Tone::Bad, warning);
                screen.warn_idle(warning, self.prompt);
            }
            Some(Reaction::GiveUp) => {
                input.discard();
                return Err(Stop::Idle);
            }
        }
        Ok(())
    }
}

/// The moment from which the time of ignoring keys is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Since {
    Now,
    LastKey,
}
