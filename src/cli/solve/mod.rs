//! `solve`: stream a row in, and its strategy out.

pub mod row_reader;

use std::fs::File;
use std::io::{self, Read, Write};

use super::arguments::SolveOptions;
use super::failure::Failure;
use crate::balloon::CATALOGUE;
use crate::bonus::{self, Strategy};
use crate::console::Stop;
use crate::console::decode::{self, Decoder};
use crate::prize::Prize;
use row_reader::{NAMES, PrizeIndex, RowError, RowReader};

const BUFFER: usize = 64 * 1024;
const SEPARATOR: &str = ", ";

pub fn solve(options: &SolveOptions) -> Result<(), Failure> {
    let row = match &options.file {
        None => read_row(&mut io::stdin().lock()).map_err(Stop::Read)??,
        Some(path) => File::open(path)
            .and_then(|mut file| read_row(&mut file))
            .map_err(Failure::unreadable(path))?
            .map_err(Failure::faulty(path))?,
    };
    let values = CATALOGUE.map(Prize::bonus_value);
    let strategy = bonus::solve(row.iter().map(|&prize| values[usize::from(prize)]))
        .map_err(RowError::from)?;

    // Copies that are all of one length are much faster, so the padding is dropped afterwards.
    let longest = NAMES.map(str::len).into_iter().max().unwrap_or(0);
    let padded = NAMES.map(|name| format!("{name:longest$}"));
    let written = if options.positions {
        write_strategy(&strategy, |text, index| write!(text, "{index}"))
    } else {
        write_strategy(&strategy, |text, index| {
            let prize = usize::from(row[index]);
            let end = text.len() + NAMES[prize].len();
            text.write_all(padded[prize].as_bytes())
                .map(|()| text.truncate(end))
        })
    };
    Ok(written.map_err(Stop::writing)?)
}

fn read_row(input: &mut dyn Read) -> io::Result<Result<Vec<PrizeIndex>, RowError>> {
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
    for index in order {
        text.extend(SEPARATOR.as_bytes());
        write_step(&mut text, index)?;
        if text.len() >= BUFFER {
            output.write_all(&text)?;
            text.clear();
        }
    }
    text.push(b'\n');
    output.write_all(&text)?;
    output.flush()
}
