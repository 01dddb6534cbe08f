//! The line that is being typed, edited by whole characters as people see them.

use std::mem;

use unicode_segmentation::UnicodeSegmentation;

use super::keys::{Direction, Key};

#[derive(Debug, Default)]
pub struct Editor {
    text: String,
    /// The cursor's offset in the text, in bytes.
    cursor: usize,
}

impl Editor {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub fn take(&mut self) -> String {
        mem::take(self).text
    }

    /// Replaces the line, as if it had been typed.
    pub fn write(&mut self, text: String) {
        *self = Self { cursor: text.len(), text };
    }

    pub fn press(&mut self, key: Key) {
        let (start, end) = match key {
            Key::Character(c) => {
                self.text.insert(self.cursor, c);
                self.cursor += c.len_utf8();
                return;
            }
            Key::Backspace => (self.previous(), self.cursor),
            Key::Delete | Key::EndInput => (self.cursor, self.next()),
            Key::EraseLine => (0, self.text.len()),
            Key::EraseToEnd => (self.cursor, self.text.len()),
            Key::EraseWord => {
                let before_word =
                    self.before_cursor().trim_end().trim_end_matches(|c: char| !c.is_whitespace());
                (before_word.len(), self.cursor)
            }
            Key::Home => (0, 0),
            Key::End => (self.text.len(), self.text.len()),
            Key::Arrow(Direction::Left) => (self.previous(), self.previous()),
            Key::Arrow(Direction::Right) => (self.next(), self.next()),
            Key::Arrow(_) | Key::Enter | Key::Click(_) | Key::Repaint | Key::Nothing => return,
        };
        self.text.drain(start..end);
        self.cursor = start;
    }

    fn previous(&self) -> usize {
        self.before_cursor().grapheme_indices(true).next_back().map_or(0, |(at, _)| at)
    }

    fn next(&self) -> usize {
        self.cursor + self.text[self.cursor..].graphemes(true).next().map_or(0, str::len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Key = Key::Arrow(Direction::Left);
    const RIGHT: Key = Key::Arrow(Direction::Right);

    /// The line after `keys`, with `|` for the cursor.
    fn edited(text: &str, keys: &[Key]) -> String {
        let mut editor = Editor::default();
        editor.write(text.to_owned());
        for &key in keys.iter().chain(&[Key::Character('|')]) {
            editor.press(key);
        }
        editor.take()
    }

    #[test]
    fn every_key_treats_a_character_as_one() {
        for character in ["x", "e\u{301}", "漢", "👍🏽", "👨‍👩‍👧", "🇮🇳", "কা", "ক্ষ", "நி", "بَ"]
        {
            let text = format!("a{character}");
            assert_eq!(edited(&text, &[Key::Backspace]), "a|", "{character}");
            assert_eq!(edited(&text, &[LEFT]), format!("a|{character}"));
            assert_eq!(edited(&text, &[Key::Home, RIGHT, Key::Delete]), "a|");
            assert_eq!(edited(&text, &[LEFT, RIGHT, RIGHT]), format!("{text}|"));
        }
    }

    #[test]
    fn words_and_ends_are_erased() {
        assert_eq!(edited("dog cat  ", &[Key::EraseWord]), "dog |");
        assert_eq!(
            edited("dog cat", &[LEFT, Key::EraseWord, Key::EraseWord, Key::EraseWord]),
            "|t"
        );
        assert_eq!(edited("dog cat", &[LEFT, LEFT, Key::EraseToEnd]), "dog c|");
        assert_eq!(edited("dog", &[Key::Home, Key::Backspace, Key::End]), "dog|");
        assert_eq!(edited("dog", &[LEFT, Key::EraseLine]), "|");
    }
}
