//! Reading bytes and turning them into text: UTF-8, or UTF-16 behind a byte-order mark.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::UTF_8;

/// Decodes whatever has arrived and never waits for more, not even to rule out a byte-order
/// mark: Hop-n-Win's first line is a single byte.
pub struct Decoder {
    /// The library's decoder, which must not be used after the end of the input.
    inner: Option<encoding_rs::Decoder>,
    /// Whether any bytes were invalid. If none were, a U+FFFD in the text was really there.
    pub has_had_bad_bytes: bool,
}

impl Decoder {
    pub fn new() -> Self {
        Self { inner: Some(UTF_8.new_decoder()), has_had_bad_bytes: false }
    }

    /// Appends the text of `bytes`, with U+FFFD for invalid ones. Empty `bytes` end the input.
    pub fn decode(&mut self, bytes: &[u8], text: &mut String) {
        let Some(decoder) = &mut self.inner else { return };
        // Given room for the longest possible text, one call takes all the bytes.
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        self.has_had_bad_bytes |= decoder.decode_to_string(bytes, text, bytes.is_empty()).2;
        self.inner.take_if(|_| bytes.is_empty());
    }

    pub fn has_ended(&self) -> bool {
        self.inner.is_none()
    }
}

/// The text of a whole file.
pub fn whole(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Reads a file up to one byte past `limit`, by which a longer file can be known.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads once, and tries again if a signal cuts the read short.
pub fn read_some(reader: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match reader.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            read => return read,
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
    fn bad_bytes_are_marked() {
        assert_eq!(whole(b"a\xffb\n\xe6\xbc"), "a\u{fffd}b\n\u{fffd}");
    }
}
