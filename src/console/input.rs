//! Lines of bounded length, from a pipe or from keys.

use std::time::Duration;

use unicode_segmentation::UnicodeSegmentation;

use super::decode::Decoder;
use super::keys::{self, Key, Keys};
use super::settings::Size;
use super::stop::Stop;
use super::terminal::{Arrival, Source};
use crate::text::MEBIBYTE;

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Line(String),
    /// The line has passed the limit. The rest of it will be skipped.
    TooLong,
    /// Something arrived, but not the end of a line.
    Typing,
    Silence,
    Resized(Size),
    Resumed(Size),
    Ended,
}

pub struct Input<'io> {
    source: Box<dyn Source + 'io>,
    buffer: Vec<u8>,
    decoder: Decoder,
    /// The text last received, of which the first `taken` bytes have been dealt with.
    received: String,
    taken: usize,
    keys: Keys,
    line: String,
    skipping: bool,
}

impl<'io> Input<'io> {
    pub fn new(source: Box<dyn Source + 'io>) -> Self {
        Self {
            source,
            buffer: vec![0; 8192],
            decoder: Decoder::new(),
            received: String::new(),
            taken: 0,
            keys: Keys::default(),
            line: String::new(),
            skipping: false,
        }
    }

    pub fn source(&self) -> &dyn Source {
        self.source.as_ref()
    }

    /// Whether the input is really over, which Ctrl-D only asks for.
    pub fn has_ended(&self) -> bool {
        self.decoder.has_ended()
    }

    /// The line so far.
    pub fn half_typed(&self) -> &str {
        &self.line
    }

    /// Forgets the half-typed line and, at a keyboard, every key typed ahead.
    pub fn discard(&mut self) {
        self.line.clear();
        self.skipping = false;
        if self.source.is_keyboard() {
            self.source.discard_keys();
            self.taken = self.received.len();
            self.keys = Keys::default();
        }
    }

    /// Waits only if all that has arrived is used up, and then only once.
    pub fn next(&mut self, timeout: Option<Duration>) -> Result<Event, Stop> {
        if self.taken == self.received.len() {
            if self.has_ended() {
                let is_last_line = !self.line.is_empty() && !self.source.is_keyboard();
                return Ok(if is_last_line {
                    self.end_line()
                } else {
                    Event::Ended
                });
            }
            let bytes = match self.source.receive(&mut self.buffer, timeout)? {
                Arrival::Bytes(bytes) => bytes,
                Arrival::Silence => return Ok(Event::Silence),
                Arrival::Resized(size) => return Ok(Event::Resized(size)),
                Arrival::Resumed(size) => return Ok(Event::Resumed(size)),
            };
            self.received.clear();
            self.taken = 0;
            self.decoder.decode(bytes, &mut self.received);
        }
        while let Some(c) = self.received[self.taken..].chars().next() {
            self.taken += c.len_utf8();
            let key = match c {
                _ if self.source.is_keyboard() => self.keys.read(c),
                '\n' => Key::Enter,
                _ => Key::Character(c),
            };
            if let Some(event) = self.press(key) {
                return Ok(event);
            }
        }
        Ok(Event::Typing)
    }

    fn press(&mut self, key: Key) -> Option<Event> {
        match key {
            Key::Enter if self.skipping => self.skipping = false,
            _ if self.skipping => {}
            Key::Enter => return Some(self.end_line()),
            Key::EndInput if self.line.is_empty() => return Some(Event::Ended),
            Key::Character(c) => self.line.push(c),
            Key::LetterOThen(c) => self.line.extend(['O', c]),
            Key::Backspace => erase_character(&mut self.line),
            Key::EraseLine => self.line.clear(),
            Key::EndInput | Key::Arrow | Key::Nothing => {}
        }
        if self.line_without_end().len() > MEBIBYTE {
            self.line.clear();
            self.skipping = true;
            return Some(Event::TooLong);
        }
        None
    }

    fn line_without_end(&self) -> &str {
        self.line.strip_suffix('\r').unwrap_or(&self.line)
    }

    fn end_line(&mut self) -> Event {
        let line = keys::without_arrows(self.line_without_end());
        self.line.clear();
        Event::Line(line)
    }
}

/// Erases what shows as one character, with its accents or the other parts of its emoji.
fn erase_character(line: &mut String) {
    line.truncate(
        line.grapheme_indices(true)
            .next_back()
            .map_or(0, |(at, _)| at),
    );
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};
    use std::iter;

    use super::*;
    use crate::console::terminal::Stream;

    fn events<'io>(reader: impl Read + 'io) -> impl Iterator<Item = Event> + 'io {
        let mut input = Input::new(Box::new(Stream(reader)));
        iter::repeat_with(move || input.next(None).unwrap())
            .filter(|event| *event != Event::Typing)
            .take_while(|event| *event != Event::Ended)
    }

    fn line(text: &str) -> Event {
        Event::Line(text.to_owned())
    }

    #[test]
    fn a_line_ends_with_lf_crlf_or_the_input() {
        assert!(events(&b"a\n\nb\r\nc"[..]).eq([line("a"), line(""), line("b"), line("c")]));
    }

    #[test]
    fn a_line_of_exactly_the_limit_is_taken() {
        let longest = "x".repeat(MEBIBYTE);
        let text = format!("{longest}\r\n{longest}xyz\nnext\n");
        assert!(events(text.as_bytes()).eq([line(&longest), Event::TooLong, line("next")]));
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        for byte in [b'x', b'\r', 0xfd] {
            assert_eq!(events(io::repeat(byte)).next(), Some(Event::TooLong));
        }
    }

    #[test]
    fn backspace_erases_a_whole_character() {
        for character in ["x", "é", "e\u{301}", "漢", "👍🏽", "❤️", "👨‍👩‍👧"]
        {
            let mut line = format!("a{character}");
            erase_character(&mut line);
            assert_eq!(line, "a", "{character}");
        }
    }
}
