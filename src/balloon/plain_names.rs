//! A short cut through long rows: a name in one word and the separator after it, at one glance.
//!
//! Looking at a word byte by byte costs a mispredicted branch or two for each prize, which is
//! most of the time that reading takes. Whatever this does not recognise goes the long way.

use super::catalogue::PrizeId;

/// The longest name, which is also what a `u64` holds.
const LONGEST: usize = 8;

/// Set in every lower-case ASCII letter, and clear in its capital.
const LOWER_CASE: u64 = u64::from_le_bytes([0x20; LONGEST]);

/// Set in every ASCII letter, and clear in a space, a comma and a line end.
const LETTER: u64 = u64::from_le_bytes([0x40; LONGEST]);

/// One for each value of a byte.
const SLOTS: usize = 256;

#[derive(Debug)]
pub struct PlainNames {
    /// Each name's letters, in the slot that they hash to.
    slots: [Option<(u64, PrizeId)>; SLOTS],
}

impl PlainNames {
    pub fn new() -> Self {
        let mut slots = [None; SLOTS];
        for id in PrizeId::all() {
            let letters = id
                .prize()
                .name()
                .bytes()
                .rev()
                .fold(0, |packed, byte| packed << 8 | u64::from(byte));
            slots[slot(letters)] = Some((letters, id));
        }
        Self { slots }
    }

    /// The prize that `text` starts with, and the length of its name, if a separator follows.
    pub fn glance(&self, text: &[u8]) -> Option<(PrizeId, usize)> {
        let window: &[u8; LONGEST + 1] = text.first_chunk()?;
        let bytes = u64::from_le_bytes(*window.first_chunk()?);
        let length = (!bytes & LETTER).trailing_zeros() / 8;
        let letters = (bytes | LOWER_CASE) & !u64::MAX.unbounded_shl(8 * length);
        let (name, id) = self.slots[slot(letters)]?;
        let separator = window[length as usize];
        (name == letters && is_plain_separator(separator)).then_some((id, length as usize))
    }
}

pub fn is_plain_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b'\n' | b'\r' | b'\t')
}

/// Fibonacci hashing. A test checks that no two names share a slot.
fn slot(letters: u64) -> usize {
    let [top, ..] = letters.wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes();
    usize::from(top)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_is_known_at_a_glance_in_either_case() {
        for id in PrizeId::all() {
            let name = id.prize().name();
            for text in [
                format!("{name},dog cat"),
                format!("{},dog cat", name.to_uppercase()),
            ] {
                assert_eq!(
                    PlainNames::new().glance(text.as_bytes()),
                    Some((id, name.len())),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn no_other_byte_passes_for_a_letter_or_a_separator() {
        let names = PlainNames::new();
        for name in ["dog", "snickers"] {
            let text = format!("{name}         ").into_bytes();
            for (place, byte) in
                (0..=name.len()).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte)))
            {
                let mut changed = text.clone();
                changed[place] = byte;
                let is_same = if place < name.len() {
                    byte.eq_ignore_ascii_case(&text[place])
                } else {
                    b" ,\n\r\t".contains(&byte)
                };
                assert_eq!(names.glance(&changed).is_some(), is_same, "{changed:?}");
            }
        }
    }
}
