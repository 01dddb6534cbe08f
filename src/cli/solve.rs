//! `solve`: stream a row in, and its strategy out.

use std::fs::File;
use std::io::{self, Read, Write};

use super::arguments::SolveOptions;
use super::failure::Failure;
use crate::balloon::CATALOGUE;
use crate::balloon::catalogue::PrizeId;
use crate::balloon::row_reader::{RowError, RowReader};
use crate::bonus::{self, Strategy};
use crate::console::Stop;
use crate::decode::{self, Decoder};
use crate::prize::Prize;

const BUFFER: usize = 64 * 1024;
const SEPARATOR: &str = ", ";

pub fn solve(options: &SolveOptions) -> Result<(), Failure> {
    let row = match &options.file {
        None => read_row(&mut io::stdin().lock()).map_err(Stop::Read)??,
        Some(path) => File::open(path)
            .and_then(|mut file| read_row(&mut file))
            .map_err(|cause| Failure::Unreadable {
                path: path.clone(),
                cause,
            })?
            .map_err(|fault| Failure::Faulty {
                path: path.clone(),
                fault: fault.into(),
            })?,
    };
    let values = CATALOGUE.map(Prize::bonus_value);
    let strategy =
        bonus::solve(row.iter().map(|prize| values[prize.place()])).map_err(RowError::from)?;

    let names = CATALOGUE.map(PaddedName::new);
    let written = if options.positions {
        write_strategy(&strategy, |text, place| write!(text, "{place}"))
    } else {
        write_strategy(&strategy, |text, place| {
            names[row[place].place()].write(text)
        })
    };
    Ok(written.map_err(Stop::writing)?)
}

fn read_row(input: &mut dyn Read) -> io::Result<Result<Vec<PrizeId>, RowError>> {
    let mut buffer = vec![0; BUFFER];
    let mut decoder = Decoder::new();
    let mut text = String::new();
    let mut row = RowReader::new();
    while !decoder.has_ended() {
        decoder.decode(decode::read_some(input, &mut buffer)?, &mut text);
        if let Err(error) = row.read(&mut text) {
            return Ok(Err(error));
        }
    }
    Ok(row.finish(&text))
}

fn write_strategy(
    strategy: &Strategy,
    write_step: impl Fn(&mut Vec<u8>, usize) -> io::Result<()>,
) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut text = format!("Maximum Points = {}\nStrategy = ", strategy.maximum()).into_bytes();
    let mut order = strategy.order();
    match order.next() {
        Some(first) => write_step(&mut text, first)?,
        None => text.extend(b"none"),
    }
    for place in order {
        text.extend(SEPARATOR.as_bytes());
        write_step(&mut text, place)?;
        if text.len() >= BUFFER {
            output.write_all(&text)?;
            text.clear();
        }
    }
    text.push(b'\n');
    output.write_all(&text)?;
    output.flush()
}

/// A name in a fixed number of bytes. To copy them all and drop the padding avoids a copy
/// whose length the processor cannot guess.
struct PaddedName {
    bytes: [u8; 8],
    length: usize,
}

impl PaddedName {
    fn new(prize: &dyn Prize) -> Self {
        let name = prize.name().as_bytes();
        Self {
            bytes: std::array::from_fn(|place| name.get(place).copied().unwrap_or(0)),
            length: name.len(),
        }
    }

    fn write(&self, text: &mut Vec<u8>) -> io::Result<()> {
        let end = text.len() + self.length;
        text.write_all(&self.bytes)?;
        text.truncate(end);
        Ok(())
    }
}
