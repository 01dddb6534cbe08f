//! Waiting for one line: playing scenes, echoing keys, pointing, and minding the clock.

use std::time::{Duration, Instant};

use super::idle::{IdleTimer, Reaction, RefreshTimer};
use super::input::Event;
use super::keys::{Direction, Key, Position};
use super::marker::Click;
use super::message::{Message, MessageKind, Tone};
use super::output::Console;
use super::prompt::{Blank, Prompt};
use super::secret::Mask;
use super::settings::Size;
use super::stop::Stop;
use super::window::{Typing, Window};
use crate::picture::{Action, layout};
use crate::text;

const FRAME: Duration = Duration::from_millis(33);

pub enum Waited {
    Line(String),
    TooLong,
    /// The screen is out of date.
    Stale,
}

impl Console<'_> {
    /// Shows what was said, and drops every key for `time`.
    pub fn ignore_keys_for(&mut self, time: Duration) -> Result<(), Stop> {
        self.drop_keys(time, false)
    }

    /// Shows what was said, and drops every key until none has come for `time`.
    pub fn ignore_keys_until_quiet(&mut self, time: Duration) -> Result<(), Stop> {
        self.drop_keys(time, true)
    }

    fn drop_keys(&mut self, time: Duration, restarts: bool) -> Result<(), Stop> {
        if !self.is_at_keyboard() {
            return Ok(());
        }
        self.play_scenes()?;
        self.scroll.input_row.leave(&mut self.scroll.out);
        let mut start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed())
            && !self.input.has_ended()
        {
            self.paint_motion(1.0)?;
            match self.input.next(Some(left))? {
                Event::Resized(size) | Event::Resumed(size) => self.resize(size),
                Event::Silence | Event::Nothing | Event::Click(_) => {}
                _ if restarts => start = Instant::now(),
                _ => {}
            }
        }
        self.input.discard();
        Ok(())
    }

    /// Lets each waiting scene move. A key or a click ends them all, and only the key is kept.
    pub(super) fn play_scenes(&mut self) -> Result<(), Stop> {
        let mut is_skipping = false;
        while let Some((motion, pause)) = self.window.as_mut().and_then(Window::advance) {
            let (start, mut wait) = (Instant::now(), Duration::ZERO);
            while !is_skipping && start.elapsed() < motion + pause {
                match self.input.next(Some(wait))? {
                    Event::Silence | Event::Nothing => {}
                    Event::Resized(size) | Event::Resumed(size) => self.resize(size),
                    Event::Click(at) => is_skipping = self.count_click(at).is_some(),
                    key => {
                        self.input.put_back(key);
                        is_skipping = true;
                    }
                }
                let now = start.elapsed();
                if !is_skipping {
                    self.paint_motion(if now < motion {
                        now.div_duration_f32(motion)
                    } else {
                        1.0
                    })?;
                }
                wait = (now + FRAME).saturating_sub(start.elapsed());
            }
        }
        Ok(())
    }

    fn paint_motion(&mut self, progress: f32) -> Result<(), Stop> {
        if let Some(window) = &mut self.window {
            self.scroll.out += &window.paint(None, progress, &Typing::default(), self.settings);
        }
        self.flush()
    }

    fn resize(&mut self, size: Size) {
        self.settings.size = size;
        if let Some(window) = &mut self.window {
            window.forget_screen();
        }
    }

    /// Shows the prompt and waits for a line that it can use.
    pub(super) fn read_line(
        &mut self,
        prompt: &Prompt,
        timer: &mut IdleTimer,
        mut refresh: Option<&mut RefreshTimer>,
    ) -> Result<Waited, Stop> {
        self.play_scenes()?;
        self.scroll_prompt(prompt);
        let start = Instant::now();
        loop {
            self.show_typing(prompt, Mask::typing);
            self.flush()?;
            let now = Instant::now();
            let timeouts = [timer.timeout(now), refresh.as_ref().map(|it| it.timeout(now))];
            let event = self.input.next(timeouts.into_iter().flatten().min())?;
            let is_key = !matches!(event, Event::Silence | Event::Resized(_) | Event::Resumed(_));
            if is_key {
                timer.hear_key(Instant::now());
            }
            let event = match event {
                Event::Click(_) if start.elapsed() < prompt.ignores_clicks_for => Event::Nothing,
                _ => self.point(prompt, event),
            };
            match event {
                Event::Line(line) if prompt.blank != Blank::Skipped || !line.trim().is_empty() => {
                    self.echo(prompt, &line);
                    return Ok(Waited::Line(line));
                }
                Event::TooLong => return Ok(Waited::TooLong),
                Event::Ended if !self.is_locked || self.input.has_ended() => {
                    return Err(Stop::InputEnded(prompt.awaited));
                }
                Event::Line(_) | Event::Silence => {
                    self.check_idle(prompt, timer)?;
                    if refresh.as_mut().is_some_and(|it| it.is_stale(Instant::now())) {
                        return Ok(Waited::Stale);
                    } else if is_key && self.is_at_keyboard() {
                        self.scroll_prompt(prompt);
                    }
                }
                Event::Resized(size) => self.resize(size),
                Event::Resumed(size) => {
                    self.resize(size);
                    if self.is_at_keyboard() {
                        self.scroll_prompt(prompt);
                    }
                }
                _ => {}
            }
        }
    }

    fn scroll_prompt(&mut self, prompt: &Prompt) {
        if self.window.is_none() {
            self.scroll.input_row.leave(&mut self.scroll.out);
            self.scroll_scene(prompt);
            for message in &prompt.messages {
                self.scroll.add(message, self.settings);
            }
        }
    }

    /// Lets an arrow or a click write the line. One that sends it becomes that line.
    fn point(&mut self, prompt: &Prompt, event: Event) -> Event {
        let click = match event {
            Event::Click(at) => self.count_click(at),
            _ => None,
        };
        let editor = &mut self.input.editor;
        let Some(window) = &mut self.window else {
            if let Event::Arrow(direction) = event {
                editor.press(Key::Arrow(direction));
            }
            return event;
        };
        window.warning.take_if(|_| !matches!(event, Event::Silence | Event::Resized(_)));
        let is_editing = window.marker.is_none() && !editor.text().is_empty();
        let action = match (&event, click) {
            (&Event::Arrow(direction @ (Direction::Left | Direction::Right)), _) if is_editing => {
                editor.press(Key::Arrow(direction));
                return event;
            }
            (&Event::Arrow(direction), _) => {
                window.move_marker(direction);
                return event;
            }
            (Event::Line(line), _) if window.marker.is_some() => {
                editor.write(line.clone());
                window.marked().map(|spot| spot.action.clone())
            }
            (Event::Line(_) | Event::Typing, _) => {
                (window.marker, window.help) = (None, None);
                return event;
            }
            (_, Some(click)) => {
                window.marker = None;
                let is_enter = prompt.blank == Blank::TakenOrClicked
                    && window.help.is_none()
                    && editor.text().is_empty();
                let spot = window.spot_at(click.at).map(|spot| spot.action.clone());
                spot.or(is_enter.then(|| Action::send("")))
            }
            _ => return event,
        };
        if window.help.take().is_some() {
            window.marker = None;
        }
        match action {
            Some(Action::Send(line)) => {
                // Asking for help leaves a half-made line as it is.
                if line != "help" {
                    editor.take();
                }
                window.marker = None;
                return Event::Line(line);
            }
            Some(Action::Write(line)) => editor.write(line),
            Some(key @ (Action::Type(_) | Action::Erase)) => {
                editor.press(if let Action::Type(c) = key {
                    Key::Character(c)
                } else {
                    Key::Backspace
                });
                // On a keypad a double click is two presses.
                self.last_click = None;
            }
            None => {}
        }
        Event::Typing
    }

    /// The click, unless it is the second of a double click.
    fn count_click(&mut self, Position { column, row }: Position) -> Option<Click> {
        let click =
            Click { at: (layout::cells(column), layout::cells(row)).into(), time: Instant::now() };
        if self.last_click.take().is_some_and(|first| click.repeats(first)) {
            return None;
        }
        self.last_click = Some(click);
        Some(click)
    }

    fn check_idle(&mut self, prompt: &Prompt, timer: &mut IdleTimer) -> Result<(), Stop> {
        match timer.react(Instant::now()) {
            None => {}
            Some(Reaction::Warn(left)) => {
                let left = text::counted(left.as_secs().max(1), "second");
                let warning = format!("Still there? Press a key, or this round ends in {left}.");
                let warning = Message::new(MessageKind::Notice, Tone::Bad, warning);
                if let Some(window) = &mut self.window {
                    window.warning = Some(warning);
                } else {
                    self.show_typing(prompt, Mask::sent);
                    self.add(warning);
                    self.scroll_prompt(prompt);
                }
            }
            Some(Reaction::GiveUp) => {
                self.input.discard();
                if let Some(window) = &mut self.window {
                    (window.warning, window.marker, window.help) = (None, None, None);
                }
                return Err(Stop::Idle);
            }
        }
        Ok(())
    }

    /// Echoes what is half typed at a keyboard, and in a window paints all else too.
    pub(super) fn show_typing(&mut self, prompt: &Prompt, mask: fn(Mask, &str, bool) -> String) {
        if !self.is_at_keyboard() {
            return;
        }
        let (typed, before) = (self.input.editor.text(), self.input.editor.before_cursor());
        let masked = mask(prompt.mask, typed, self.secret.is_some());
        let cursor = masked.char_indices().nth(before.chars().count());
        let cursor = cursor.map_or(masked.len(), |(at, _)| at);
        let (scroll, settings) = (&mut self.scroll, self.settings);
        match &mut self.window {
            Some(window) => {
                scroll.out +=
                    &window.paint(Some(prompt), 1.0, &Typing { typed, masked, cursor }, settings);
            }
            None => scroll.input_row.show(
                masked.split_at(cursor),
                settings.size.columns,
                &mut scroll.out,
            ),
        }
    }

    /// Leaves a line that was sent where it belongs in the transcript.
    fn echo(&mut self, prompt: &Prompt, line: &str) {
        let masked = prompt.mask.sent(line, self.secret.is_some());
        // A tab is only a space, and stays one.
        let printable = || masked.split('\t').map(text::printable).collect::<Vec<_>>().join("\t");
        let typed = (!line.trim().is_empty())
            .then(|| Message::new(MessageKind::Transcript, Tone::Plain, printable()));
        if let Some(window) = &mut self.window {
            let asked =
                prompt.messages.iter().filter(|message| message.kind == MessageKind::Transcript);
            window.page.extend(asked.cloned().chain(typed));
            self.turn_page();
        } else if self.is_at_keyboard() {
            let (scroll, columns) = (&mut self.scroll, self.settings.size.columns);
            scroll.input_row.show((&masked, ""), columns, &mut scroll.out);
        } else if let Some(typed) = typed.filter(|_| self.settings.echo) {
            self.add(typed);
        }
    }
}
