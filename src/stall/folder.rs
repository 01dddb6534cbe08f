//! The fairs of the current folder.

use std::cmp::Reverse;
use std::path::Path;

use jiff::Timestamp;

use super::fair::{Fair, FairError};
use super::location::{self, Location};
use super::sheet::{Sheet, Source};
use super::stock::Stock;
use super::{day, files, import};
use crate::text::counted;

pub struct FoundFair {
    pub location: Location,
    /// How many visitors it has had, and when the last one played. It is `None` if it cannot be read.
    played: Option<(u64, Option<Timestamp>)>,
}

impl FoundFair {
    fn at(location: Location) -> Self {
        let fair = import::open_to_read(&location, &mut Vec::new()).ok();
        let played =
            |fair: Fair| Some((fair.stock().ok()?.visitors, fair.extent().ok()?.1.map(|it| it[1])));
        Self { played: fair.and_then(played), location }
    }

    pub fn name(&self) -> String {
        location::name(&self.location.fair)
    }

    pub fn label(&self) -> String {
        let remark = match self.played {
            None => "cannot be read".to_owned(),
            Some((_, None)) => "no visitors yet".to_owned(),
            Some((count, Some(last))) => {
                format!("{}, last on {}", counted(count, "visitor"), day::local(last).date())
            }
        };
        format!("{} ({remark})", self.name())
    }

    /// A fair that has had no visitor counts from when it was set up.
    fn last_used(&self) -> Option<Timestamp> {
        self.played?.1.or_else(|| files::modified(&self.location.fair)?.try_into().ok())
    }

    /// Its stock as opening it would show. Nothing is written.
    pub fn stock(&self) -> Result<Stock, FairError> {
        let Location { fair: path, .. } = &self.location;
        let stock = import::open_to_read(&self.location, &mut Vec::new())?
            .stock()
            .map_err(|it| it.at(path))?;
        Ok(first_sheet(path, &stock).map(|sheet| import::assumed(&stock, &sheet)).unwrap_or(stock))
    }
}

/// The latest is first.
pub fn fairs() -> Vec<FoundFair> {
    let is_fair = |path: &Path| match path.extension().and_then(|it| it.to_str()) {
        Some("carnival") => true,
        Some("jsonl") if location::is_score_file(path) => true,
        _ => Fair::open(path).is_ok(),
    };
    let mut fairs: Vec<FoundFair> = Vec::new();
    for path in files::in_current_folder().into_iter().filter(|path| is_fair(path)) {
        let location = Location::named(&path);
        if fairs.iter().all(|found| found.location.fair != location.fair) {
            fairs.push(FoundFair::at(location));
        }
    }
    fairs.sort_by_cached_key(|found| Reverse(found.last_used()));
    fairs
}

/// An old score file has no list of prizes. That is on the sheet beside it, or is the standard one.
pub fn first_sheet(fair: &Path, stock: &Stock) -> Option<Sheet> {
    let (path, standard) = (fair.with_extension("csv"), Sheet::standard());
    if stock.is_chosen || stock.has_list() {
        return None;
    } else if path.exists() {
        return Sheet::read(&Source::at(path)).ok();
    }
    let is_standard =
        stock.items.iter().all(|item| standard.rows.iter().any(|row| row.key == item.row.key));
    is_standard.then_some(standard)
}
