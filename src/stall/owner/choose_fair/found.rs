//! The fairs of a folder.

use std::cmp::Reverse;
use std::path::Path;

use jiff::Timestamp;

use crate::stall::day;
use crate::stall::fair::{self, Fair, FairError, FairFile, Location, Source, location};
use crate::stall::import::sheet::Sheet;
use crate::stall::import::{self, Import};
use crate::stall::owner::browse;
use crate::stall::stock::{Setting, Settings, Stock};
use crate::text::counted;

pub struct FoundFair {
    pub location: Location,
    /// How many visitors the fair has had and when the last one played, unless it cannot be read.
    played: Option<(u64, Option<Timestamp>)>,
}

impl FoundFair {
    fn at(location: Location) -> Self {
        let fair = fair::open_to_read(&location, &mut Vec::new()).ok();
        let played = |fair: &Fair| Ok((fair.stock()?.visitors, fair.extent()?.1.map(|it| it[1])));
        Self { played: fair.and_then(|fair| fair.at_once(played).ok()), location }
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

    /// When the fair's last visitor played, or when it was set up if it has had none.
    fn last_used(&self) -> Option<Timestamp> {
        self.played?.1.or_else(|| browse::modified(&self.location.fair)?.try_into().ok())
    }

    /// The stock that opening the fair would show, with a new stall's settings if it has none.
    pub fn stock(&self) -> Result<Stock, FairError> {
        let fair = fair::open_to_read(&self.location, &mut Vec::new())?;
        let read = fair.at_once(|fair| Ok((fair.stock()?, fair.settings()?.is_some())));
        let (mut stock, has_settings) = read.map_err(|cause| cause.at(&self.location.fair))?;
        if let Some(Ok(sheet)) = first_sheet(&self.location.fair, &stock) {
            stock = Import::of(&stock, &sheet).after;
        }
        Ok(stock.overruled_by(if has_settings { &[] } else { &Setting::FOR_A_NEW_STALL }))
    }
}

/// Gives a fair that was just chosen what it may lack: a new stall's settings and a list of prizes.
pub fn prepare(file: &mut FairFile) -> Result<(), FairError> {
    let (path, stock) = (file.name.clone(), file.read(Fair::stock)?);
    let first = first_sheet(&path, &stock);
    file.write(|fair| {
        if fair.settings()?.is_none() && fair.extent()?.0 == 0 {
            fair.save_settings(Settings::default().overruled_by(&Setting::FOR_A_NEW_STALL))?;
        }
        // Noting a faulty sheet as the fair's source gets it a preview, which shows its faults.
        match &first {
            Some(Err(source)) => fair.set_source(source, &path),
            _ => Ok(()),
        }
    })?;
    first.and_then(Result::ok).map_or(Ok(()), |sheet| import::first(file, &sheet))
}

pub fn is_fair(path: &Path) -> bool {
    match path.extension().and_then(|it| it.to_str()) {
        Some("carnival") => path.is_file(),
        Some("jsonl") if location::is_score_file(path) => true,
        _ => Fair::open(path).is_ok(),
    }
}

/// The fairs of a folder, the one that was used last first.
pub fn fairs(folder: &Path) -> Vec<FoundFair> {
    let mut fairs: Vec<FoundFair> = Vec::new();
    for path in browse::files_in(folder).into_iter().filter(|path| is_fair(path)) {
        let location = Location::named(&path);
        if fairs.iter().all(|found| found.location.fair != location.fair) {
            fairs.push(FoundFair::at(location));
        }
    }
    fairs.sort_by_cached_key(|found| Reverse(found.last_used()));
    fairs
}

/// Finds prizes for a fair that has never had a list, as an old score file has not: the sheet
/// beside it, or else the standard one. The error is a sheet that cannot be read.
fn first_sheet(fair: &Path, stock: &Stock) -> Option<Result<Sheet, Source>> {
    let beside = Source::at(fair.with_extension("csv"));
    if stock.has_had_list() {
        return None;
    } else if beside.path.exists() {
        return Some(Sheet::read(&beside).or(Err(beside)));
    }
    let standard = import::standard();
    stock
        .items
        .iter()
        .all(|it| standard.known(it.prize.name()).is_some())
        .then(|| Ok(Sheet::standard()))
}
