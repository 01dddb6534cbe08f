//! Saving the count and the tickets for a spreadsheet.

use std::path::{self, Path};

use super::reply::Reply;
use crate::console::{Refusal, Tone};
use crate::stall::day::Period;
use crate::stall::{Stall, export, report};
use crate::text;

/// Saves the count and the tickets of the whole fair, beside the sheet or else the fair.
pub fn save(stall: &Stall) -> Result<Reply, Refusal> {
    let (count, tickets) = stall.read(|fair, stock| {
        Ok((report::stock_csv(&stock), report::tickets_csv(fair, Period::AllDays)?))
    })?;
    let mut file = stall.file.borrow_mut();
    let beside = path::absolute(stall.sheet.as_ref().unwrap_or(&file.name))?;
    let name = |path: &Path| text::path(Path::new(path.file_name().unwrap_or_default()));
    let (mut reply, mut saved, mut kept): (Reply, Vec<String>, String) = Default::default();
    for (ending, csv) in [("count.csv", count), ("tickets.csv", tickets)] {
        let wanted = beside.with_extension(ending);
        match export::save(&wanted, &csv, &mut file) {
            Ok(path) => {
                saved.push(name(&path));
                if path != wanted {
                    kept.extend([" Your ", &name(&wanted), " is left as it was."]);
                }
            }
            Err(cause) => {
                let remedy = "See that its folder is there and its disk has room, and save again.";
                reply.push((
                    Tone::Bad,
                    format!("{} is not saved: {cause}. {remedy}", name(&wanted)),
                ));
            }
        }
    }
    if !saved.is_empty() {
        let folder = text::path(beside.parent().unwrap_or(&beside));
        reply.push((Tone::Good, format!("Saved {} in {folder}.{kept}", saved.join(" and "))));
    }
    Ok(reply)
}
