//! Reading lines of bounded length from a pipe or from keys: the editor, waiting, and the secret.

pub mod command;
pub mod editor;
pub mod idle;
pub mod input_row;
pub mod keys;
pub mod secret;
pub mod wait;

use std::mem;
use std::time::Duration;

use ratatui_core::layout::Position;

use super::settings::Size;
use super::stop::Stop;
use super::terminal::{Received, Terminal};
use crate::text::decode::Decoder;
use crate::text::{MEBIBYTE, NOT_TEXT};
use editor::Editor;
use keys::{Direction, Key};

/// How long the rest of an escape code may take. Fingers are slower than this.
const CODE_TIMEOUT: Duration = Duration::from_millis(50);

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Line(String),
    /// A line that the window's own question has taken, so that it is no answer to the prompt.
    Intercepted(String),
    /// The line has passed the limit. The rest of it will be skipped.
    TooLong,
    /// The line was edited.
    Typing,
    /// Something arrived that is no key, such as the release of a button.
    Nothing,
    Arrow(Direction),
    Click(Position),
    Repaint,
    Silence,
    Resized(Size),
    Resumed(Size),
    Ended,
}

impl Event {
    pub fn is_sign_of_life(&self) -> bool {
        !matches!(self, Self::Silence | Self::Resized(_) | Self::Resumed(_))
    }
}

pub struct Input<'io> {
    pub terminal: Box<dyn Terminal + 'io>,
    pub editor: Editor,
    pub is_locked: bool,
    buffer: Vec<u8>,
    decoder: Decoder,
    /// The text last received, of which the first `taken` bytes have been dealt with.
    received: String,
    taken: usize,
    is_after_return: bool,
    is_skipping: bool,
    put_back: Option<Event>,
}

impl<'io> Input<'io> {
    pub fn new(terminal: Box<dyn Terminal + 'io>) -> Self {
        Self {
            terminal,
            editor: Editor::default(),
            is_locked: false,
            buffer: vec![0; 8192],
            decoder: Decoder::new(),
            received: String::new(),
            taken: 0,
            is_after_return: false,
            is_skipping: false,
            put_back: None,
        }
    }

    pub fn is_keyboard(&self) -> bool {
        self.terminal.is_keyboard()
    }

    /// Whether the input is really over, which Ctrl-D only asks for.
    pub fn has_ended(&self) -> bool {
        self.decoder.has_ended()
    }

    /// Whether `line` came from bytes that are no text.
    pub fn is_garbled(&self, line: &str) -> bool {
        line.contains('\0') || (self.decoder.has_had_bad_bytes && line.contains(NOT_TEXT))
    }

    /// Forgets the half-typed line and, at a keyboard, every key typed ahead.
    pub fn discard(&mut self) {
        self.editor.take();
        (self.is_skipping, self.put_back) = (false, None);
        if self.is_keyboard() {
            self.terminal.discard_keys();
            self.taken = self.received.len();
        }
    }

    pub fn put_back(&mut self, event: Event) {
        self.put_back = Some(event);
    }

    /// Returns the next event. It waits for input at most once, and only when none is left.
    pub fn next(&mut self, timeout: Option<Duration>) -> Result<Event, Stop> {
        if let Some(event) = self.put_back.take() {
            return Ok(event);
        }
        let mut more_may_come = !self.has_ended();
        let is_in_code = self.taken < self.received.len();
        if self.peek(more_may_come).is_none() {
            if self.has_ended() {
                let is_last_line = !self.editor.text().is_empty() && !self.is_keyboard();
                return Ok(if is_last_line { self.end_line() } else { Event::Ended });
            }
            let timeout = if is_in_code { Some(CODE_TIMEOUT) } else { timeout };
            match self.terminal.receive(&mut self.buffer, timeout)? {
                Received::Bytes(length) => {
                    self.received.drain(..mem::take(&mut self.taken));
                    self.decoder.decode(&self.buffer[..length], &mut self.received);
                }
                Received::Key(key) => return Ok(self.press(key).unwrap_or(Event::Typing)),
                Received::Silence if is_in_code => more_may_come = false,
                Received::Silence => return Ok(Event::Silence),
                Received::Resized(size) => return Ok(Event::Resized(size)),
                Received::Resumed(size) => return Ok(Event::Resumed(size)),
            }
        }
        let mut so_far = Event::Nothing;
        while let Some((key, length)) = self.peek(more_may_come) {
            // Typing is reported first, since it takes the marker away before the next key acts.
            let is_event = matches!(key, Key::Enter | Key::Arrow(_) | Key::Click(_) | Key::Repaint);
            if so_far == Event::Typing && is_event {
                break;
            }
            let sent = &self.received[self.taken..][..length];
            self.taken += length;
            // A pasted CRLF is one Enter.
            let is_line_feed =
                mem::replace(&mut self.is_after_return, sent == "\r") && sent == "\n";
            if key == Key::Nothing || (is_line_feed && self.is_keyboard()) {
                continue;
            }
            match self.press(key) {
                Some(event) => return Ok(event),
                None => so_far = Event::Typing,
            }
        }
        Ok(so_far)
    }

    /// The next whole key, and its length in bytes.
    fn peek(&self, more_may_come: bool) -> Option<(Key, usize)> {
        let text = &self.received[self.taken..];
        if self.is_keyboard() {
            return keys::first(text, more_may_come)
                .map(|(key, rest)| (key, text.len() - rest.len()));
        }
        let c = text.chars().next()?;
        Some((if c == '\n' { Key::Enter } else { Key::Character(c) }, c.len_utf8()))
    }

    fn press(&mut self, key: Key) -> Option<Event> {
        match key {
            Key::Enter if self.is_skipping => self.is_skipping = false,
            _ if self.is_skipping => {}
            Key::Enter => return Some(self.end_line()),
            Key::EndInput if self.editor.text().is_empty() => return Some(Event::Ended),
            Key::Arrow(direction) => return Some(Event::Arrow(direction)),
            Key::Repaint => return Some(Event::Repaint),
            Key::Click(position) => return Some(Event::Click(position)),
            _ => self.editor.press(key),
        }
        if without_return(self.editor.text()).len() > MEBIBYTE {
            self.editor.take();
            self.is_skipping = true;
            return Some(Event::TooLong);
        }
        None
    }

    fn end_line(&mut self) -> Event {
        Event::Line(keys::without_arrows(without_return(&self.editor.take())))
    }
}

fn without_return(line: &str) -> &str {
    line.strip_suffix('\r').unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};
    use std::iter;

    use super::*;
    use crate::console::terminal::Streams;

    fn events<'io>(terminal: impl Terminal + 'io) -> impl Iterator<Item = Event> + 'io {
        let mut input = Input::new(Box::new(terminal));
        iter::repeat_with(move || input.next(None).unwrap())
            .filter(|event| !matches!(event, Event::Typing | Event::Nothing))
            .take_while(|event| *event != Event::Ended)
    }

    fn piped<'io>(reader: impl Read + 'io) -> impl Iterator<Item = Event> + 'io {
        events(Streams(reader, io::sink()))
    }

    fn line(text: &str) -> Event {
        Event::Line(text.to_owned())
    }

    /// Delivers its pieces one at a time. `None` is a pause.
    struct Keyboard(std::vec::IntoIter<Option<&'static str>>);

    impl Terminal for Keyboard {
        fn receive(&mut self, buffer: &mut [u8], _: Option<Duration>) -> Result<Received, Stop> {
            let Some(piece) = self.0.next().unwrap_or(Some("")) else {
                return Ok(Received::Silence);
            };
            piece.as_bytes().read(buffer).map(Received::Bytes).map_err(Stop::Read)
        }

        fn send(&mut self, _: &str) -> Result<(), Stop> {
            Ok(())
        }

        fn is_keyboard(&self) -> bool {
            true
        }
    }

    fn typed(pieces: &[Option<&'static str>]) -> Vec<Event> {
        events(Keyboard(Vec::from(pieces).into_iter())).collect()
    }

    #[test]
    fn a_line_ends_with_lf_crlf_or_the_input() {
        assert!(piped(&b"a\n\nb\r\nc"[..]).eq([line("a"), line(""), line("b"), line("c")]));
    }

    #[test]
    fn a_line_of_exactly_the_limit_is_taken() {
        let longest = "x".repeat(MEBIBYTE);
        let text = format!("{longest}\r\n{longest}xyz\nnext\n");
        assert!(piped(text.as_bytes()).eq([line(&longest), Event::TooLong, line("next")]));
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        for byte in [b'x', b'\r', 0xfd] {
            assert_eq!(piped(io::repeat(byte)).next(), Some(Event::TooLong));
        }
    }

    #[test]
    fn a_pause_tells_esc_from_the_start_of_a_code() {
        assert_eq!(typed(&[Some("\x1b"), Some("O"), Some("s\r")]), [line("3")]);
        assert_eq!(typed(&[Some("\x1b"), None, Some("Oscar\r")]), [line("Oscar")]);
        assert_eq!(typed(&[Some("\x1b["), None, Some("Asha\r")]), [line("Asha")]);
    }

    #[test]
    fn a_pasted_crlf_is_one_enter() {
        assert_eq!(
            typed(&[Some("a\r"), Some("\nb\r\r\n\n")]),
            [line("a"), line("b"), line(""), line("")]
        );
    }
}
