//! The `solve` command, which streams a row in and its strategy out.

pub mod row_reader;

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read, Write};

use super::arguments::SolveOptions;
use super::failure::Failure;
use crate::balloon::CATALOGUE;
use crate::bonus::{self, Strategy};
use crate::console::Stop;
use crate::prize::{BonusValue, Prize};
use crate::text::decode::{self, Decoder};
use row_reader::{RowError, RowReader, WORDS, WordIndex};

const BUFFER: usize = 64 * 1024;
/// The most bytes that the solver reserves for each prize, not all of which it touches.
const SOLVER_BYTES: usize = 11;
const SEPARATOR: &str = ", ";

pub fn solve(options: &SolveOptions) -> Result<(), Failure> {
    let row = match &options.file {
        None => read_row(&mut io::stdin().lock()).map_err(Stop::Read)??,
        Some(path) => File::open(path)
            .and_then(|mut file| read_row(&mut file))
            .map_err(Failure::unreadable(path))?
            .map_err(Failure::faulty(path))?,
    };
    // An allocation that fails inside the solver would abort, so its memory is asked for first.
    black_box(&mut Vec::<u8>::new())
        .try_reserve_exact(row.len() * SOLVER_BYTES + 16 * BUFFER)
        .map_err(RowError::from)?;
    let numbers = [BonusValue::Ten, BonusValue::Twenty, BonusValue::Thirty];
    let values: Vec<BonusValue> =
        CATALOGUE.map(Prize::bonus_value).into_iter().chain(numbers).collect();
    let strategy = bonus::solve(row.iter().map(|&prize| values[usize::from(prize)]))
        .map_err(RowError::from)?;

    // Copies that are all of one length are much faster, so the padding is dropped afterwards.
    let longest = WORDS.map(str::len).into_iter().max().unwrap_or(0);
    let padded = WORDS.map(|name| format!("{name:longest$}"));
    let written = if options.positions {
        write_strategy(&strategy, |text, index| write!(text, "{index}"))
    } else {
        write_strategy(&strategy, |text, index| {
            let prize = usize::from(row[index]);
            let end = text.len() + WORDS[prize].len();
            text.write_all(padded[prize].as_bytes()).map(|()| text.truncate(end))
        })
    };
    Ok(written.map_err(Stop::writing)?)
}

fn read_row(input: &mut dyn Read) -> io::Result<Result<Vec<WordIndex>, RowError>> {
    let mut buffer = vec![0; BUFFER];
    let mut decoder = Decoder::new();
    let mut text = String::new();
    let mut row = RowReader::new();
    while !decoder.has_ended() {
        let length = decode::read_some(input, &mut buffer)?;
        decoder.decode(&buffer[..length], &mut text);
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
