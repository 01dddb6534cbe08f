//! What the records from a Windows console mean. This module makes no system call, so it is tested
//! everywhere. The fields are those of Microsoft's `KEY_EVENT_RECORD` and `MOUSE_EVENT_RECORD`.

use std::{iter, mem};

use ratatui_core::layout::Position;

use crate::console::input::keys::{Direction, Key};

const VK_MENU: u16 = 0x12;
const VK_END: u16 = 0x23;
const VK_HOME: u16 = 0x24;
const VK_LEFT: u16 = 0x25;
const VK_UP: u16 = 0x26;
const VK_RIGHT: u16 = 0x27;
const VK_DOWN: u16 = 0x28;
const VK_DELETE: u16 = 0x2e;

#[derive(Clone, Copy, Debug)]
pub struct KeyRecord {
    pub is_down: bool,
    pub repeats: u16,
    pub virtual_key: u16,
    /// The UTF-16 unit, with Shift, Ctrl and `AltGr` applied, or 0 for none, as for a dead key.
    pub unit: u16,
    pub has_alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    CtrlC,
}

#[derive(Debug, Default)]
pub struct Translator {
    /// The first half of a character beyond 16 bits.
    high_surrogate: Option<u16>,
    is_button_down: bool,
}

impl Translator {
    pub fn key(&mut self, record: KeyRecord) -> impl Iterator<Item = Press> + use<> {
        let press = self.press(record);
        iter::repeat_n(press, record.repeats.max(1).into()).flatten()
    }

    fn press(&mut self, record: KeyRecord) -> Option<Press> {
        // A character that is typed by its number, or pasted, can come with the release of Alt.
        if !record.is_down && record.virtual_key != VK_MENU {
            return None;
        }
        let key = match (record.unit, record.virtual_key) {
            (0x03, _) => return Some(Press::CtrlC),
            // With Alt held, the keypad's arrows spell a character's number.
            (0, _) if record.has_alt => return None,
            (0, VK_UP) => Key::Arrow(Direction::Up),
            (0, VK_DOWN) => Key::Arrow(Direction::Down),
            (0, VK_LEFT) => Key::Arrow(Direction::Left),
            (0, VK_RIGHT) => Key::Arrow(Direction::Right),
            (0, VK_HOME) => Key::Home,
            (0, VK_END) => Key::End,
            (0, VK_DELETE) => Key::Delete,
            (0, _) => return None,
            (high @ 0xd800..=0xdbff, _) => {
                self.high_surrogate = Some(high);
                return None;
            }
            (unit, _) => {
                let units = self.high_surrogate.take().into_iter().chain([unit]);
                Key::of(char::decode_utf16(units).last()?.ok()?)
            }
        };
        Some(Press::Key(key))
    }

    /// A click is the left button going down. A move or the wheel is no button event.
    pub fn mouse(
        &mut self,
        is_button_event: bool,
        is_left_down: bool,
        position: Option<Position>,
    ) -> Option<Press> {
        let was_down = mem::replace(&mut self.is_button_down, is_left_down);
        position
            .filter(|_| is_button_event && is_left_down && !was_down)
            .map(|position| Press::Key(Key::Click(position)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn down(virtual_key: u16, unit: u16) -> KeyRecord {
        KeyRecord { is_down: true, repeats: 1, virtual_key, unit, has_alt: false }
    }

    const fn up(virtual_key: u16, unit: u16) -> KeyRecord {
        KeyRecord { is_down: false, ..down(virtual_key, unit) }
    }

    const fn alt(record: KeyRecord) -> KeyRecord {
        KeyRecord { has_alt: true, ..record }
    }

    fn presses(records: &[KeyRecord]) -> Vec<Press> {
        let mut translator = Translator::default();
        records.iter().flat_map(|&record| translator.key(record)).collect()
    }

    fn typed(text: &str) -> Vec<Press> {
        text.chars().map(|c| Press::Key(Key::Character(c))).collect()
    }

    #[test]
    fn a_key_counts_once_for_each_press_and_never_for_its_release() {
        assert_eq!(
            presses(&[down(0x10, 0), down(0x41, 0x41), up(0x41, 0x41), up(0x10, 0)]),
            typed("A")
        );
        assert_eq!(
            presses(&[KeyRecord { repeats: 3, ..down(0x41, 0x61) }, up(0x41, 0x61)]),
            typed("aaa")
        );
        let keys =
            [Key::Enter, Key::Backspace, Key::Arrow(Direction::Left), Key::Delete, Key::EraseWord];
        let records = [(0x0d, 0x0d), (0x08, 0x08), (VK_LEFT, 0), (VK_DELETE, 0), (0x57, 0x17)];
        assert_eq!(
            presses(records.map(|(key, unit)| [down(key, unit), up(key, unit)]).as_flattened()),
            keys.map(Press::Key)
        );
        assert_eq!(presses(&[down(0x43, 0x03), up(0x43, 0x03)]), [Press::CtrlC]);
    }

    #[test]
    fn altgr_letters_dead_keys_and_alt_codes_type_one_character() {
        assert_eq!(
            presses(&[
                down(0x11, 0),
                alt(down(VK_MENU, 0)),
                alt(down(0x4c, 0x142)),
                alt(up(0x4c, 0x142)),
                up(VK_MENU, 0)
            ]),
            typed("ł")
        );
        assert_eq!(
            presses(&[down(0xdd, 0), up(0xdd, 0xb4), down(0x45, 0xe9), up(0x45, 0x65)]),
            typed("é")
        );
        assert_eq!(
            presses(&[
                alt(down(VK_MENU, 0)),
                alt(down(VK_END, 0)),
                alt(up(VK_END, 0)),
                up(VK_MENU, 0xe9)
            ]),
            typed("é")
        );
    }

    #[test]
    fn a_character_beyond_16_bits_arrives_whole_however_its_halves_are_sent() {
        let (high, low) = (0xd83c, 0xdf88);
        assert_eq!(presses(&[down(0, high), up(0, high), down(0, low), up(0, low)]), typed("🎈"));
        assert_eq!(presses(&[down(0, high), down(0, low), up(0, high), up(0, low)]), typed("🎈"));
        assert_eq!(
            presses(&[up(VK_MENU, high), alt(down(VK_MENU, 0)), up(VK_MENU, low)]),
            typed("🎈")
        );
        assert_eq!(presses(&[down(0, low), down(0, high), down(0x41, 0x61)]), typed("a"));
    }

    #[test]
    fn only_the_left_button_going_down_is_a_click() {
        let (mut translator, position) = (Translator::default(), Position::new(3, 4));
        // A press, a drag, another button meanwhile, the release, the wheel, and a second press.
        let events = [
            (true, true),
            (false, true),
            (true, true),
            (true, false),
            (false, false),
            (true, true),
        ];
        let click = Some(Press::Key(Key::Click(position)));
        assert_eq!(
            events.map(|(is_button_event, is_down)| translator.mouse(
                is_button_event,
                is_down,
                Some(position)
            )),
            [click, None, None, None, None, click]
        );
    }
}
