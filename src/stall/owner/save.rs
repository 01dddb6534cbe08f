//! Saving the report, with the count and the tickets for a spreadsheet.

use std::path::{self, Path};

use super::reply::Reply;
use crate::console::{Refusal, Tone};
use crate::stall::Stall;
use crate::stall::day::Period;
use crate::stall::report::{self, export};
use crate::text;

/// Saves the figures of the whole fair, beside the sheet or else the fair.
pub fn save(stall: &Stall) -> Result<Reply, Refusal> {
    let path = stall.file.borrow().name.clone();
    let texts = stall.read(|fair, stock| {
        let marked = |csv: String| format!("{}{csv}", export::BYTE_ORDER_MARK);
        Ok([
            ("report.txt", report::page(fair, &stock, &path)?.join("\n") + "\n"),
            ("count.csv", marked(report::stock_csv(&stock))),
            ("tickets.csv", marked(report::tickets_csv(fair, Period::AllDays)?)),
        ])
    })?;
    let mut file = stall.file.borrow_mut();
    let beside = path::absolute(stall.sheet.as_ref().unwrap_or(&path))?;
    let name = |path: &Path| text::path(Path::new(path.file_name().unwrap_or_default()));
    let (mut reply, mut saved, mut kept): (Reply, Vec<String>, String) = Default::default();
    for (ending, text) in texts {
        let wanted = beside.with_extension(ending);
        match export::save(&wanted, &text, &mut file) {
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
        reply.push((Tone::Good, format!("Saved {} in {folder}.{kept}", saved.join(", "))));
    }
    Ok(reply)
}
