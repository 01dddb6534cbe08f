//! `solve`: stream a row in, and its strategy out.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};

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

    let names = CATALOGUE.map(Prize::name);
    let written = if options.positions {
        write_strategy(&strategy, |output, place| write!(output, "{place}"))
    } else {
        write_strategy(&strategy, |output, place| {
            output.write_all(names[row[place].place()].as_bytes())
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

type Output = BufWriter<io::StdoutLock<'static>>;

fn write_strategy(
    strategy: &Strategy,
    write_step: impl Fn(&mut Output, usize) -> io::Result<()>,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    write!(
        output,
        "Maximum Points = {}\nStrategy = ",
        strategy.maximum()
    )?;
    let mut order = strategy.order();
    match order.next() {
        Some(first) => write_step(&mut output, first)?,
        None => output.write_all(b"none")?,
    }
    for place in order {
        output.write_all(b", ")?;
        write_step(&mut output, place)?;
    }
    output.write_all(b"\n")?;
    output.flush()
}
