//! Bytes to text, a piece at a time: UTF-8, or UTF-16 behind a byte-order mark.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::iter;
use std::path::Path;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

use crate::text::{MEBIBYTE, NOT_TEXT};

/// Decodes whatever has arrived and never waits for more, not even to rule out a byte-order
/// mark: Hop-n-Win's first line is a single byte.
pub struct Decoder {
    inner: encoding_rs::Decoder,
    scratch: String,
    ended: bool,
}

impl Decoder {
    pub fn new() -> Self {
        Self::of(UTF_8)
    }

    fn of(encoding: &'static Encoding) -> Self {
        Self { inner: encoding.new_decoder(), scratch: " ".repeat(4096), ended: false }
    }

    /// Appends the text of `bytes`, with [`NOT_TEXT`] for each byte that is none. No bytes mean
    /// the end of the input.
    pub fn decode(&mut self, mut bytes: &[u8], text: &mut String) {
        // The inner decoder panics if it is used after its last call.
        if self.ended {
            return;
        }
        self.ended = bytes.is_empty();
        loop {
            let (result, read, written) =
                self.inner.decode_to_str_without_replacement(bytes, &mut self.scratch, self.ended);
            text.push_str(&self.scratch[..written]);
            bytes = &bytes[read..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(length, _) => {
                    text.extend(iter::repeat_n(NOT_TEXT, length.into()));
                }
            }
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }
}

/// The text of a whole file.
pub fn whole(bytes: &[u8]) -> String {
    whole_in(UTF_8, bytes)
}

/// The same, for a file that is in `encoding` unless a byte-order mark says otherwise.
pub fn whole_in(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let mut decoder = Decoder::of(encoding);
    let mut text = String::new();
    decoder.decode(bytes, &mut text);
    decoder.decode(&[], &mut text);
    text
}

/// A file's bytes: at most one more than [`MEBIBYTE`], by which a longer file can be known.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(path, MEBIBYTE)
}

/// The same for another `limit`.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// One `read`, tried again if a signal cuts it short.
pub fn read_some<'buffer>(
    reader: &mut dyn Read,
    buffer: &'buffer mut [u8],
) -> io::Result<&'buffer [u8]> {
    loop {
        match reader.read(buffer) {
            Ok(length) => return Ok(&buffer[..length]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text_however_it_is_cut() {
        let text = "José 漢字 🎈\r\n".repeat(500);
        let marked = format!("\u{feff}{text}");
        let encodings: [Vec<u8>; 4] = [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            let mut decoder = Decoder::new();
            let mut pieced = String::new();
            for byte in bytes.chunks(1) {
                decoder.decode(byte, &mut pieced);
            }
            assert_eq!(pieced, text);
            assert_eq!(whole(&bytes), text);
        }
    }

    #[test]
    fn a_first_line_of_one_byte_is_not_held_back() {
        let mut text = String::new();
        Decoder::new().decode(b"\n", &mut text);
        assert_eq!(text, "\n");
    }

    #[test]
    fn bad_bytes_are_marked_one_for_one() {
        assert_eq!(whole(b"a\xff\xffb\n\xe6\xbc"), "a\0\0b\n\0\0");
        assert_eq!(whole(b"\xff\xfea\0b"), "a\0");
    }
}
