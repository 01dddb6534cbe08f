//! `prizes`: the standard prizes, as a sheet to edit.

use std::io;

use super::failure::Failure;
use crate::stall::scores::{CsvWriter, GameKind};
use crate::stall::sheet::Sheet;

pub fn prizes() -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let mut csv = CsvWriter::new(&mut output, "name,kind,grams,stock,game")?;
    for row in Sheet::standard().rows {
        let (prize, game) = (row.prize, row.game.map_or("", GameKind::word));
        csv.row([
            prize.name(),
            prize.category(),
            &prize.grams().to_string(),
            "",
            game,
        ])?;
    }
    Ok(csv.finish()?)
}
