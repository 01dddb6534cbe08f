//! Waiting for one line: echoing keys, pointing, and minding the clock and the window.

use std::time::{Duration, Instant};

use super::drawing::BAD;
use super::idle::{IdleTimer, Reaction};
use super::input::Event;
use super::keys::Key;
use super::message::{Message, MessageKind};
use super::prompt::Prompt;
use super::{Console, Stop};
use crate::text;

pub enum Waited {
    Line(String),
    TooLong,
    /// The screen is out of date.
    Stale,
}

impl Console<'_> {
    /// Shows what was said, and drops every key for `time`.
    pub fn ignore_keys_for(&mut self, time: Duration) -> Result<(), Stop> {
        self.show_and_drop_keys(time, false)
    }

    /// Shows what was said, and drops every key until none has come for `time`.
    pub fn ignore_keys_until_quiet(&mut self, time: Duration) -> Result<(), Stop> {
        self.show_and_drop_keys(time, true)
    }

    fn show_and_drop_keys(&mut self, time: Duration, restarts: bool) -> Result<(), Stop> {
        if !self.is_at_keyboard() {
            return Ok(());
        }
        // The empty row holds the place of the prompt to come, so that the picture stays put.
        let placeholder = Prompt::new("");
        self.screen.prompt(&if self.screen.is_picture() {
            placeholder.hint("")
        } else {
            placeholder
        });
        self.drop_keys(time, restarts)
    }

    pub(super) fn drop_keys(&mut self, time: Duration, restarts: bool) -> Result<(), Stop> {
        self.flush()?;
        let mut start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed())
            && !self.input.has_ended()
        {
            match self.input.next(Some(left))? {
                Event::Silence => {}
                Event::Resized(size) | Event::Resumed(size) => self.screen.settings.size = size,
                _ if restarts => start = Instant::now(),
                _ => {}
            }
        }
        self.input.discard();
        Ok(())
    }

    /// Shows the prompt and waits for a line that it can use.
    pub(super) fn read_line(
        &mut self,
        prompt: &Prompt,
        timer: &mut IdleTimer,
    ) -> Result<Waited, Stop> {
        self.screen.prompt(prompt);
        loop {
            self.show_typing(prompt);
            self.flush()?;
            let event = self.input.next(timer.timeout(Instant::now()));
            let event = self.point(prompt, event?);
            let is_key = !matches!(
                event,
                Event::Silence | Event::Resized(_) | Event::Resumed(_)
            );
            let answers_warning = is_key && timer.hear_key(Instant::now());
            let prompt_again = match event {
                Event::Line(line) if prompt.takes_blank || !line.trim().is_empty() => {
                    self.show_line(prompt, &line);
                    return Ok(Waited::Line(line));
                }
                Event::TooLong => return Ok(Waited::TooLong),
                Event::Ended if !self.is_locked || self.input.has_ended() => {
                    return Err(Stop::InputEnded(prompt.awaited));
                }
                Event::Ended | Event::Typing | Event::Arrow(_) | Event::Click(_) => {
                    answers_warning && self.screen.is_picture()
                }
                Event::Line(_) | Event::Silence => {
                    if self.check_idle(prompt, timer)? == Reaction::Refresh {
                        return Ok(Waited::Stale);
                    }
                    is_key && self.is_at_keyboard()
                }
                Event::Resized(size) => {
                    self.screen.settings.size = size;
                    self.screen.is_picture()
                }
                Event::Resumed(size) => {
                    self.screen.settings.size = size;
                    self.screen.forget_frame();
                    self.is_at_keyboard()
                }
            };
            if prompt_again {
                self.screen.prompt(prompt);
            }
        }
    }

    /// Lets an arrow or a click write the line. One that completes it becomes that line.
    fn point(&mut self, prompt: &Prompt, event: Event) -> Event {
        let (editor, can_point) = (&mut self.input.editor, self.screen.settings.pointing);
        match event {
            Event::Arrow(direction) if editor.has_typing() => editor.press(Key::Arrow(direction)),
            Event::Arrow(direction) if can_point => {
                if let Some(choice) = prompt.pointing.step(editor.text(), direction) {
                    editor.point_at(choice);
                }
            }
            Event::Click(position)
                if can_point
                    && prompt
                        .pointing
                        .click(self.screen.choice_at(position), editor) =>
            {
                return Event::Line(editor.take());
            }
            _ => {}
        }
        event
    }

    fn check_idle(&mut self, prompt: &Prompt, timer: &mut IdleTimer) -> Result<Reaction, Stop> {
        let reaction = timer.react(Instant::now());
        match reaction {
            Reaction::Wait | Reaction::Refresh => {}
            Reaction::Warn(left) => {
                let left = text::counted(left.as_secs().max(1), "second");
                let warning = format!("Still there? Press a key, or this round ends in {left}.");
                self.leave_masked(prompt);
                self.screen
                    .prompt_under(Message::new(MessageKind::Hint, BAD, warning), prompt);
            }
            Reaction::GiveUp => {
                self.input.discard();
                return Err(Stop::Idle);
            }
        }
        Ok(reaction)
    }

    /// Echoes what is half typed at a keyboard.
    fn show_typing(&mut self, prompt: &Prompt) {
        if self.is_at_keyboard() {
            let editor = &self.input.editor;
            let shown = if prompt.is_clear_while_typed {
                editor.text().to_owned()
            } else {
                self.masked(prompt, editor.text())
            };
            let cursor = shown
                .char_indices()
                .nth(editor.before_cursor().chars().count());
            let parts = shown.split_at(cursor.map_or(shown.len(), |(at, _)| at));
            self.screen
                .show_typing(parts, prompt.pointing.marked(editor.text()));
        }
    }

    /// Masks a half-typed line whose row is about to be left behind.
    pub(super) fn leave_masked(&mut self, prompt: &Prompt) {
        if prompt.is_clear_while_typed && self.is_at_keyboard() {
            let masked = self.masked(prompt, self.input.editor.text());
            self.screen.show_typing((&masked, ""), Vec::new());
        }
    }

    fn show_line(&mut self, prompt: &Prompt, line: &str) {
        let masked = self.masked(prompt, line);
        if self.is_at_keyboard() {
            self.screen
                .show_typing((&masked, ""), prompt.pointing.marked(line));
        }
        self.screen.turn_page();
        if self.screen.settings.echo && !self.is_at_keyboard() && !line.trim().is_empty() {
            // A tab is only a space, and stays one.
            let parts: Vec<_> = masked.split('\t').map(text::printable).collect();
            self.say(parts.join("\t"));
        } else {
            self.screen.echo(masked.trim());
        }
    }

    fn masked(&self, prompt: &Prompt, line: &str) -> String {
        super::secret::masked(line, self.secret.is_some(), prompt.expects_secret)
    }
}
