//! What the characters from a keyboard mean, and the escape codes among them.

use crate::text::{self, NOT_TEXT};

const ESCAPE: char = '\x1b';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    /// Esc, then a capital O and a character: two letters after all, not a key's code.
    LetterOThen(char),
    Enter,
    Backspace,
    /// Ctrl-U.
    EraseLine,
    /// Ctrl-D.
    EndInput,
    Arrow,
    /// Any other control key, or a part of an escape code.
    Nothing,
}

/// What the characters so far have left unfinished.
#[derive(Clone, Copy, Debug, Default)]
pub enum Keys {
    #[default]
    Ready,
    AfterReturn,
    AfterEscape,
    /// `Esc O`, which one letter completes.
    InShortCode,
    /// `Esc [`, which parameters and a letter complete.
    InLongCode,
}

impl Keys {
    pub fn read(&mut self, c: char) -> Key {
        let (next, key) = match (*self, c) {
            (_, ESCAPE) => (Self::AfterEscape, Key::Nothing),
            (_, '\r') => (Self::AfterReturn, Key::Enter),
            (Self::AfterEscape, 'O') => (Self::InShortCode, Key::Nothing),
            // The Linux console sends its function keys with a second bracket.
            (Self::AfterEscape, '[') | (Self::InLongCode, ' '..='?' | '[') => {
                (Self::InLongCode, Key::Nothing)
            }
            (Self::InLongCode | Self::InShortCode, 'A'..='D') => (Self::Ready, Key::Arrow),
            (Self::AfterReturn, '\n')
            | (Self::InLongCode, '@'..='~')
            | (Self::InShortCode, 'E' | 'F' | 'H' | 'P'..='S') => (Self::Ready, Key::Nothing),
            (_, '\n') => (Self::Ready, Key::Enter),
            (_, '\x7f' | '\x08') => (Self::Ready, Key::Backspace),
            (_, '\x15') => (Self::Ready, Key::EraseLine),
            (_, '\x04') => (Self::Ready, Key::EndInput),
            (_, '\t') => (Self::Ready, Key::Character(' ')),
            (_, NOT_TEXT) => (Self::Ready, Key::Nothing),
            _ if text::is_control(c) => (Self::Ready, Key::Nothing),
            (Self::InShortCode, _) => (Self::Ready, Key::LetterOThen(c)),
            _ => (Self::Ready, Key::Character(c)),
        };
        *self = next;
        key
    }
}

/// A whole line without the codes that arrow keys leave in it where nothing edits the line.
pub fn without_arrows(line: &str) -> String {
    let (mut keys, mut kept) = (Keys::default(), String::new());
    for c in line.chars() {
        kept.push(c);
        if keys.read(c) == Key::Arrow {
            kept.truncate(kept.rfind(ESCAPE).unwrap_or(0));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(typed: &str) -> Vec<Key> {
        let mut keys = Keys::default();
        typed
            .chars()
            .map(|c| keys.read(c))
            .filter(|&key| !matches!(key, Key::Nothing | Key::Arrow))
            .collect()
    }

    #[test]
    fn special_keys_leave_no_junk() {
        for code in [
            "\x1b[A",
            "\x1bOD",
            "\x1b[1;5C",
            "\x1b[3~",
            "\x1b[[A",
            "\x1bOP",
            "\x1b",
            "\x03\x1a\x13",
        ] {
            assert_eq!(keys(&format!("{code}x")), [Key::Character('x')], "{code:?}");
        }
    }

    #[test]
    fn an_unfinished_code_swallows_neither_enter_nor_a_name() {
        assert_eq!(keys("\x1b[1\r"), [Key::Enter]);
        assert_eq!(keys("\x1bOm"), [Key::LetterOThen('m')]);
    }

    #[test]
    fn a_pasted_crlf_is_one_enter() {
        assert_eq!(keys("\r\n\r\r\n\n"), [Key::Enter; 4]);
    }

    #[test]
    fn a_piped_line_loses_arrow_codes_only() {
        assert_eq!(without_arrows("\x1b[A3\x1bOC \x1b[1;2D4\x1b[B"), "3 4");
        assert_eq!(without_arrows("\x1b[31mred\x1b"), "\x1b[31mred\x1b");
    }
}
