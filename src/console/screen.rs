//! What the console asks of its screen, which is either a scroll or a window.

use super::help::Help;
use super::input::editor::Editor;
use super::input::{Event, Input};
use super::message::Message;
use super::prompt::Prompt;
use super::settings::Size;
use super::stop::Stop;
use crate::picture::Scene;

/// The line that is being typed, in clear and masked.
#[derive(Default)]
pub struct Typing<'line> {
    pub typed: &'line str,
    pub masked: String,
    /// The cursor's offset in the line, in characters.
    cursor: usize,
}

impl<'line> Typing<'line> {
    /// `masked` must have one character for each character of the editor's line.
    pub fn new(editor: &'line Editor, masked: String) -> Self {
        Self { typed: editor.text(), masked, cursor: editor.before_cursor().chars().count() }
    }

    /// The masked line, before and after its cursor.
    pub fn halves(&self) -> (&str, &str) {
        let cursor = self.masked.char_indices().nth(self.cursor);
        self.masked.split_at(cursor.map_or(self.masked.len(), |(at, _)| at))
    }
}

pub enum Step {
    Scene(Box<dyn Scene>),
    Message(Message),
    ClearStrip,
}

/// A method without a comment does what its namesake on [`Console`](super::Console) does.
pub trait Screen {
    /// Takes the next thing that is said or shown.
    fn push(&mut self, step: Step);
    fn set_banner(&mut self, banner: Option<&'static str>);
    fn keep_transcript(&mut self) {}
    fn repeat_instructions(&mut self) {}
    fn turn_page(&mut self);
    fn wipe(&mut self);
    fn close(self: Box<Self>, input: &mut Input, ended: Result<(), Stop>) -> Result<(), Stop>;

    /// The scene in words.
    fn status(&self) -> Option<String>;

    /// Shows the help that `typed` asked for. Once the help closes, a window is as it was.
    fn show_help(&mut self, prompt: &Prompt, typed: &str, help: &Help);

    /// Plays the waiting scenes. A click ends one; a key, `Help` or `Quit` ends all and is kept.
    /// The last one rests too if it `is_followed` by one that is yet to be made.
    fn play_scenes(&mut self, _input: &mut Input, _is_followed: bool) -> Result<(), Stop> {
        Ok(())
    }

    /// A wait for a line begins, or begins again.
    fn ask(&mut self, prompt: &Prompt);

    /// The text that brings the terminal up to date, with the line that is `asked` for, if any.
    fn paint(&mut self, asked: Option<(&Prompt, &Typing)>) -> String;

    fn resize(&mut self, size: Size);

    /// Acts on an arrow, a click or Ctrl-L. An event that sends a line becomes that line.
    fn handle(&mut self, event: Event, prompt: &Prompt, input: &mut Input) -> Event;

    /// Interrupts the typing with a warning that the next key answers.
    fn warn_idle(&mut self, warning: Message, prompt: &Prompt);

    /// Leaves a line that was sent where it belongs in the transcript.
    fn echo(&mut self, prompt: &Prompt, masked: &str);

    /// The wait has ended without a line.
    fn give_up(&mut self) {}
}
