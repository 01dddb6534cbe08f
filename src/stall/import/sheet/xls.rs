//! Measuring an `.xls` file, since `calamine` copies a shared text or formula into every cell.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Read};
use std::iter;

use super::archive::{LARGEST_EXPANDED, SMALLEST_PART};
use super::error::WorkbookError;

// The kinds of record that matter here, as Microsoft's MS-XLS numbers them.
const BEGIN: usize = 0x809;
const END: usize = 0x0a;
const WORKSHEET: usize = 0x85;
const TEXTS: usize = 0xfc;
const CONTINUED: usize = 0x3c;
const TEXT_CELL: usize = 0xfd;
const FORMULA_CELL: usize = 0x06;
const MERGES: usize = 0xe5;
const SHARED_FORMULAS: [usize; 2] = [0x4bc, 0x221];

pub fn check(bytes: &[u8]) -> Result<(), WorkbookError> {
    let stream = stream(bytes).or(Err(WorkbookError::Damaged))?;
    let (lengths, mut room) = (text_lengths(&stream), LARGEST_EXPANDED);
    for (_, worksheet) in records(&stream).filter(|&(kind, _)| kind == WORKSHEET) {
        let (mut depth, mut formula) = (0, 0);
        for (kind, data) in records(stream.get(number(worksheet, 0, 4)..).unwrap_or_default()) {
            // A chart begins and ends within its worksheet.
            depth += i32::from(kind == BEGIN) - i32::from(kind == END);
            formula = formula.max(if SHARED_FORMULAS.contains(&kind) { data.len() } else { 0 });
            let copied = match kind {
                END if depth <= 0 => break,
                // `calamine` panics if there are fewer merges than the record says.
                MERGES if data.len() < 2 + 8 * number(data, 0, 2) => {
                    return Err(WorkbookError::Damaged);
                }
                BEGIN => SMALLEST_PART,
                TEXT_CELL => lengths.get(number(data, 6, 4)).map_or(0, |length| 2 * length),
                FORMULA_CELL => formula,
                _ => 0,
            };
            room = room.checked_sub(4 + data.len() + copied).ok_or(WorkbookError::ExpandsTooFar)?;
        }
    }
    Ok(())
}

fn stream(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?.read_to_end(&mut stream)?;
    Ok(stream)
}

/// Each record's kind and data.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    iter::from_fn(move || {
        let record = stream.split_off(..4 + number(stream, 2, 2))?;
        Some((number(record, 0, 2), &record[4..]))
    })
}

/// The number of characters in each of the texts that cells share.
fn text_lengths(stream: &[u8]) -> Vec<usize> {
    let (mut texts, mut seams, mut lengths) = (Vec::new(), BTreeSet::new(), Vec::new());
    let from_first = records(stream).skip_while(|&(kind, _)| kind != TEXTS);
    for (_, part) in from_first.take_while(|&(kind, _)| kind == TEXTS || kind == CONTINUED) {
        seams.insert(texts.len());
        texts.extend(part);
    }
    let mut at = 8;
    while at < texts.len() {
        // The flags say whether characters have two bytes, and which two sizes of trailers follow.
        let (length, mut flags) = (number(&texts, at, 2), number(&texts, at + 2, 1));
        let (fonts, sounds) = ((flags & 8) / 4, flags & 4);
        let trailers = 4 * number(&texts, at + 3, fonts) + number(&texts, at + 3 + fonts, sounds);
        at += 3 + fonts + sounds;
        for _ in 0..length {
            // A text that runs on into the next record has new flags there.
            if seams.contains(&at) {
                (flags, at) = (number(&texts, at, 1), at + 1);
            }
            at += 1 + (flags & 1);
        }
        at += trailers;
        lengths.push(length);
    }
    lengths
}

/// The little-endian number of `width` bytes at an offset.
fn number(data: &[u8], offset: usize, width: usize) -> usize {
    data.iter().skip(offset).take(width).rfold(0, |number, &byte| number << 8 | usize::from(byte))
}
