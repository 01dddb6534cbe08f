//! What the characters from a terminal mean, and the one parser of the escape codes among them.

use ratatui_core::layout::Position;

use crate::text;

const ESCAPE: char = '\x1b';

/// The most bytes of an escape code that are waited for. No key's code is nearly as long.
const LONGEST_CODE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Right,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    Enter,
    Backspace,
    Delete,
    Home,
    End,
    EraseLine,
    EraseWord,
    EraseToEnd,
    EndInput,
    Repaint,
    Arrow(Direction),
    /// A press of the left button.
    Click(Position),
    /// A key that has no use here, or anything that the mouse does besides a click.
    Nothing,
}

impl Key {
    /// A key that sends one character, with or without Ctrl.
    pub fn of(c: char) -> Self {
        match c {
            '\r' | '\n' => Self::Enter,
            '\x7f' | '\x08' => Self::Backspace,
            '\t' => Self::Character(' '),
            '\x01' => Self::Home,
            '\x04' => Self::EndInput,
            '\x05' => Self::End,
            '\x0b' => Self::EraseToEnd,
            '\x0c' => Self::Repaint,
            '\x15' => Self::EraseLine,
            '\x17' => Self::EraseWord,
            _ if text::is_control(c) => Self::Nothing,
            _ => Self::Character(c),
        }
    }
}

/// The first key of `text` and the text after it, or `None` if the key is not whole yet.
///
/// A code arrives all at once. So when `more_may_come` is false, what has come of one was really
/// Esc or Alt with another key, and the characters after that are typing.
pub fn first(text: &str, more_may_come: bool) -> Option<(Key, &str)> {
    let c = text.chars().next()?;
    let rest = &text[c.len_utf8()..];
    if c != ESCAPE {
        return Some((Key::of(c), rest));
    }
    let (code, otherwise) = match rest.chars().next() {
        None => (Code::Unfinished, rest),
        Some('[') => (control_sequence(&rest[1..]), &rest[1..]),
        Some('O') => (keypad_code(&rest[1..]), rest),
        // These are Shift-Tab on the Linux console, and Option with an arrow in macOS's Terminal.
        Some('\t' | 'b' | 'f') => (Code::None, &rest[1..]),
        Some(_) => (Code::None, rest),
    };
    match code {
        Code::Whole(key, rest) => Some((key, rest)),
        Code::Unfinished if more_may_come && text.len() < LONGEST_CODE => None,
        // Some terminals send just `Esc [ M` for Ctrl-Delete.
        Code::Unfinished if otherwise.starts_with('M') => Some((Key::Nothing, "")),
        Code::Unfinished | Code::None => Some((Key::Nothing, otherwise)),
    }
}

/// Removes the codes that arrow keys leave in a line when nothing edits it.
pub fn without_arrows(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(at) = rest.find(ESCAPE) {
        kept.push_str(&rest[..at]);
        if let Some((Key::Arrow(_), after)) = first(&rest[at..], false) {
            rest = after;
        } else {
            kept.push(ESCAPE);
            rest = &rest[at + 1..];
        }
    }
    kept + rest
}

enum Code<'text> {
    Whole(Key, &'text str),
    Unfinished,
    None,
}

/// A code's parameters, its last character, and the text after it.
fn split(text: &str) -> Option<(&str, char, &str)> {
    let (at, last) = text.char_indices().find(|&(_, c)| !matches!(c, '0'..='?'))?;
    Some((&text[..at], last, &text[at + last.len_utf8()..]))
}

/// Reads what follows `Esc [`.
fn control_sequence(text: &str) -> Code<'_> {
    let Some((parameters, last, rest)) = split(text) else {
        return Code::Unfinished;
    };
    let key = match (parameters.split(';').next().unwrap_or_default(), last) {
        ("", 'M') => return old_mouse_report(rest),
        // The Linux console sends its function keys with a second bracket.
        ("", '[') if rest.is_empty() => return Code::Unfinished,
        ("", '[') => {
            return rest
                .strip_prefix(['A', 'B', 'C', 'D', 'E'])
                .map_or(Code::None, |rest| Code::Whole(Key::Nothing, rest));
        }
        ("<0", 'M') => {
            let mut numbers = parameters.split(';').skip(1).map(|number| number.parse().ok());
            click(numbers.next().flatten(), numbers.next().flatten())
        }
        // In rxvt the last character tells of Shift and Ctrl.
        ("1" | "7", '~' | '$' | '^' | '@') => Key::Home,
        ("4" | "8", '~' | '$' | '^' | '@') => Key::End,
        ("3", '~' | '$' | '^' | '@') | ("", 'P') => Key::Delete,
        ("", 'e'..='~') => return Code::None,
        ("", '@'..='Z' | 'a'..='d') => cursor_key(last),
        (_, '$' | '@'..='~') if !parameters.is_empty() => cursor_key(last),
        _ => return Code::None,
    };
    Code::Whole(key, rest)
}

/// Reads what follows `Esc O`: the keypad in application mode, and some cursor and function keys.
fn keypad_code(text: &str) -> Code<'_> {
    let Some((_, last, rest)) = split(text) else {
        return Code::Unfinished;
    };
    let key = match last {
        'M' => Key::Enter,
        'X' => Key::Character('='),
        ' ' | 'I' => Key::Character(' '),
        // The keys from `*` to `9` send the character that stands 64 above their own.
        'j'..='y' => Key::Character(char::from(last as u8 - 64)),
        '@'..='~' => cursor_key(last),
        _ => return Code::None,
    };
    Code::Whole(key, rest)
}

fn cursor_key(last: char) -> Key {
    match last {
        'A' => Key::Arrow(Direction::Up),
        'B' => Key::Arrow(Direction::Down),
        'C' => Key::Arrow(Direction::Right),
        'D' => Key::Arrow(Direction::Left),
        'H' => Key::Home,
        'F' => Key::End,
        _ => Key::Nothing,
    }
}

/// Reads an old terminal's mouse report: button, column and row, each 32 above its value.
fn old_mouse_report(text: &str) -> Code<'_> {
    let mut characters = text.chars();
    let mut value = || characters.next().map(|c| (c as u16).checked_sub(32));
    let (Some(button), Some(column), Some(row)) = (value(), value(), value()) else {
        return Code::Unfinished;
    };
    let key = if button == Some(0) { click(column, row) } else { Key::Nothing };
    Code::Whole(key, characters.as_str())
}

/// The click at a column and a row, which terminals count from 1.
fn click(column: Option<u16>, row: Option<u16>) -> Key {
    let position = || Some(Position::new(column?.checked_sub(1)?, row?.checked_sub(1)?));
    position().map_or(Key::Nothing, Key::Click)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys of `typed`, in which `^` stands for Esc.
    fn keys(typed: &str) -> Vec<Key> {
        let typed = typed.replace('^', "\x1b").replace('ˆ', "^");
        let (mut keys, mut rest) = (Vec::new(), typed.as_str());
        while let Some((key, after)) = first(rest, false) {
            keys.extend((key != Key::Nothing).then_some(key));
            rest = after;
        }
        keys
    }

    fn typing(text: &str) -> Vec<Key> {
        text.chars().map(Key::of).collect()
    }

    /// The codes are those in the terminfo entries of xterm, VTE, Konsole, rxvt, st, screen, tmux,
    /// the Linux console, `PuTTY` and the Terminal of macOS.
    #[test]
    fn each_code_is_one_key_and_leaves_the_next_alone() {
        for (key, codes) in [
            (Some(Key::Arrow(Direction::Left)), "^[D ^OD ^[1;5D ^O5D ^^[D"),
            (Some(Key::Home), "^[H ^OH ^[1~ ^[7~ ^[7$ ^[1;2H \x01"),
            (Some(Key::End), "^[F ^OF ^[4~ ^[8~ ^[8ˆ \x05"),
            (Some(Key::Delete), "^[3~ ^[3$ ^[3@ ^[3;5~ ^[P"),
            (Some(Key::Enter), "^OM ^O2M"),
            (Some(Key::Character('3')), "^Os"),
            (Some(Key::Character('-')), "^Om"),
            (
                None,
                "^ ^[ ^OP ^O2P ^O1;2P ^Oa ^[a ^[[A ^[[E ^[15~ ^[23$ ^[24;6~ ^[Z ^\t ^b ^f ^[G ^[E ^OE ^[4h ^[2J ^[200~ \x03\x1a\x13",
            ),
        ] {
            for code in codes.split(' ') {
                let expected: Vec<Key> = key.into_iter().chain([Key::Character('x')]).collect();
                assert_eq!(keys(&format!("{code}x")), expected, "{code:?}");
            }
        }
    }

    #[test]
    fn what_follows_esc_or_alt_is_typed_unless_it_completes_a_code() {
        assert_eq!(keys("^[3 4\r"), typing("3 4\r"));
        assert_eq!(keys("^[3"), typing("3"));
        assert_eq!(keys("^[é"), typing("é"));
        assert_eq!(keys("^O"), typing("O"));
        assert_eq!(keys("^[M"), []);
    }

    #[test]
    fn the_start_of_a_code_waits_for_the_rest() {
        for code in ["\x1b[1;5C", "\x1bOs", "\x1b[[A", "\x1b[<0;12;7M", "\x1b[M ,'"] {
            assert!(
                (0..code.len()).all(|length| first(&code[..length], true).is_none()),
                "{code:?}"
            );
            assert_eq!(first(code, true).map(|(_, rest)| rest), Some(""));
        }
    }

    #[test]
    fn only_a_press_of_the_left_button_is_a_click() {
        assert_eq!(keys("^[<0;12;7M^[M ,'"), [Key::Click(Position::new(11, 6)); 2]);
        assert_eq!(
            keys("^[<0;12;7m^[<2;12;7M^[<32;12;7M^[<64;12;7M^[M#,'^[M`,'^[<0;0;0M^[<0M"),
            []
        );
    }

    #[test]
    fn a_piped_line_loses_arrow_codes_only() {
        assert_eq!(without_arrows("\x1b[A3\x1bOC \x1b[1;2D4\x1b[B"), "3 4");
        assert_eq!(without_arrows("\x1b[31mred\x1b[3~\x1b"), "\x1b[31mred\x1b[3~\x1b");
    }
}
