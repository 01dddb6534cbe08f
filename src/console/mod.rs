//! The one console of every game: what it says, shows and asks, in any of three displays.
//!
//! Saying and showing cannot fail, and take no time. What was said is written before the next
//! read or at closing, and a failed write shows there.

mod help;
mod input;
mod message;
mod prompt;
mod screen;
mod scroll;
mod settings;
mod stop;
pub mod terminal;
#[cfg(test)]
pub mod testing;
mod window;

use std::error::Error;
use std::fmt::Display;
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use crate::picture::Scene;
use crate::text;
pub use help::{Help, Steps};
use input::Input;
use input::command::Command;
pub use input::idle::Silence;
use input::idle::{IdleTimer, RefreshTimer};
use input::secret::Secret;
pub use input::secret::{self, Mask};
pub use input::wait::Since;
use input::wait::{self, Wait, Waited};
pub use message::Tone;
use message::{Message, MessageKind};
pub use prompt::{Blank, Prompt, QuitButton, enter};
use screen::Screen;
use scroll::Scroll;
pub use settings::{DisplayMode, OutputSettings, Size};
pub use stop::Stop;
use terminal::Terminal;
use window::Window;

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

pub struct Console<'io> {
    input: Input<'io>,
    screen: Box<dyn Screen>,
    display: DisplayMode,
    game_help: Help,
    secret: Option<Secret>,
    /// How long a prompt waits in silence.
    timeout: Option<Duration>,
    /// The idle timer of a screen that went stale runs on, since a refresh is no sign of life.
    running_timer: Option<IdleTimer>,
    /// The timer of the background task, which runs on across prompts that have no refresh timer.
    background: Option<RefreshTimer<'static>>,
}

impl<'io> Console<'io> {
    pub fn new(terminal: Box<dyn Terminal + 'io>, settings: OutputSettings) -> Self {
        let screen: Box<dyn Screen> = if settings.display == DisplayMode::Picture {
            Box::new(Window::new(settings))
        } else {
            Box::new(Scroll::new(settings, terminal.is_keyboard()))
        };
        Self {
            input: Input::new(terminal),
            screen,
            display: settings.display,
            game_help: Help::default(),
            secret: None,
            timeout: None,
            running_timer: None,
            background: None,
        }
    }

    /// From now on no key interrupts the program or ends the input.
    pub fn lock(&mut self) -> Result<(), Stop> {
        self.input.is_locked = true;
        self.input.terminal.lock().map_err(Stop::Read)
    }

    pub fn is_locked(&self) -> bool {
        self.input.is_locked
    }

    /// From now on a silence as long as `timeout` ends a wait with [`Stop::Idle`].
    pub fn set_timeout(&mut self, timeout: Duration) {
        self.timeout = Some(timeout);
    }

    /// From now on `task` is done every few seconds while [`ask`](Self::ask) waits.
    pub fn while_waiting(&mut self, mut task: impl FnMut() + 'static) {
        let is_stale = move || {
            task();
            false
        };
        self.background = Some(RefreshTimer::new(is_stale, None));
    }

    /// From now on typing `secret` ends a wait with [`Stop::Secret`], and near misses are masked.
    pub fn watch_for(&mut self, secret: Secret) {
        self.secret = Some(secret);
    }

    /// Makes a window leave the whole transcript behind when it closes, not just its last lines.
    pub fn keep_transcript(&mut self) {
        self.screen.keep_transcript();
    }

    /// Keeps a few words in view at every prompt, or takes them away.
    pub fn set_banner(&mut self, banner: Option<&'static str>) {
        self.screen.set_banner(banner);
    }

    /// Sets the help for each prompt that has none of its own.
    pub fn set_game_help(&mut self, help: Help) {
        self.game_help = help;
    }

    /// Gives each instruction once more, for a new player.
    pub fn repeat_instructions(&mut self) {
        self.screen.repeat_instructions();
    }

    pub fn is_guided(&self) -> bool {
        self.display != DisplayMode::Transcript
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.input.is_keyboard()
    }

    /// Says a line of the transcript, which every display shows.
    pub fn say(&mut self, line: impl Into<String>) {
        self.say_in(Tone::Plain, line);
    }

    pub fn say_in(&mut self, tone: Tone, line: impl Into<String>) {
        self.screen.add(Message::new(MessageKind::Transcript, tone, line));
    }

    /// Gives news, which the text and the picture display show.
    pub fn notice(&mut self, tone: Tone, notice: impl Into<String>) {
        self.screen.add(Message::new(MessageKind::Notice, tone, notice));
    }

    /// Gives guidance, which only a guided display without a picture shows.
    pub fn hint(&mut self, hint: impl Into<String>) {
        self.screen.add(Message::new(MessageKind::Hint, Tone::Plain, hint));
    }

    /// Gives a hint, unless this player has had it already.
    pub fn instruct(&mut self, instruction: impl Into<String>) {
        self.screen.add(Message::new(MessageKind::Instruction, Tone::Plain, instruction));
    }

    /// Warns whoever started the program, on standard error unless a window hides that.
    pub fn warn(&mut self, warning: impl Display) {
        match self.display {
            DisplayMode::Picture => self.notice(Tone::Bad, format!("Notice: {warning}")),
            DisplayMode::Text | DisplayMode::Transcript => terminal::print_error(warning),
        }
    }

    /// Shows a scene, after those before it have moved.
    pub fn show(&mut self, scene: impl Scene + 'static) {
        self.screen.show(Box::new(scene));
    }

    /// Plays the waiting scenes to their end, so that the next one shows as soon as it is made.
    pub fn play_scenes(&mut self) -> Result<(), Stop> {
        self.screen.play_scenes(&mut self.input, true)
    }

    /// Takes what has been said out of a window's sight, once the scenes before it have moved.
    pub fn clear_strip(&mut self) {
        self.screen.clear_strip();
    }

    /// Drops what has not been shown yet. A window also lets go of all that was said.
    pub fn turn_page(&mut self) {
        self.screen.turn_page();
    }

    /// Erases what was said from the screen and from its scrollback.
    pub fn wipe(&mut self) {
        self.screen.wipe();
    }

    /// Forgets what was typed at the keyboard and not yet read, and the silence since.
    pub fn discard_typing(&mut self) {
        self.input.discard();
        self.running_timer = None;
    }

    /// Shows what was said, and reads nothing for `time`.
    pub fn sleep(&mut self, time: Duration) -> Result<(), Stop> {
        self.input.terminal.send(&self.screen.paint(None))?;
        thread::sleep(time);
        self.input.terminal.check_signals()
    }

    /// Shows what was said, and drops every key and click until `time` has passed `since` then.
    pub fn ignore_keys(&mut self, time: Duration, since: Since) -> Result<(), Stop> {
        wait::ignore_keys(&mut self.input, self.screen.as_mut(), time, since)
    }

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
        let mut refresh = RefreshTimer::new(is_stale, self.timeout);
        self.retry(prompt, Some(&mut refresh), take)
    }

    /// The one retry loop. `take` never gets to see the secret, which ends it with [`Stop::Secret`].
    fn retry<T>(
        &mut self,
        prompt: &Prompt,
        refresh: Option<&mut RefreshTimer>,
        mut take: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Stop> {
        let fresh = IdleTimer::new(self.timeout, prompt.silence, Instant::now());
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
            let command = Command::read(line).filter(|_| may_be_command);
            if command == Some(Command::Help) {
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
            match (command == Some(Command::Status)).then(|| self.screen.status()).flatten() {
                Some(status) => self.notice(Tone::Plain, status),
                None if command == Some(Command::Quit) => return Err(Stop::Quit),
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
        self.screen.add(Message::new(
            kind,
            Tone::Bad,
            Mask::Trusted.apply(&refusal, self.secret.as_ref()),
        ));
    }

    /// Writes the last of what was said, and gives the terminal back.
    ///
    /// A failed write matters more than how the game `ended`, unless a signal ended it.
    pub fn close(mut self, ended: Result<(), Stop>) -> Result<(), Stop> {
        self.screen.close(&mut self.input, ended)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use testing::played;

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
