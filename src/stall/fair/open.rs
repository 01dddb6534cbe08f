//! Opening a fair, which the first time takes over from an old score file.

use std::fs;

use super::old_scores::OldScores;
use super::{Fair, FairError, FairFile, FairResult, Location};
use crate::stall::{day, disk};
use crate::text::{self, counted};

/// Opens a fair without writing or creating anything. One that has no file yet is made in memory.
pub fn open_to_read(location: &Location, notices: &mut Vec<String>) -> Result<Fair, FairError> {
    if disk::is_free(&location.fair) {
        return read_old(location, notices).map(|(fair, _)| fair);
    }
    let opened = Fair::open_checked(&location.fair).and_then(|fair| {
        notices.extend(later_lines(&fair, location)?);
        Ok(fair)
    });
    opened.map_err(|cause| cause.at(&location.fair))
}

/// Opens a fair for writing, and makes its file if need be.
pub fn open_to_write(
    location: &Location,
    notices: &mut Vec<String>,
) -> Result<FairFile, FairError> {
    if disk::is_free(&location.fair) {
        let (fair, old) = read_old(location, notices)?;
        let taken = take_over(&fair, &old, location).map_err(|cause| cause.at(&location.fair))?;
        notices.extend(taken);
    }
    let mut file = FairFile::open(&location.fair).map_err(|cause| cause.at(&location.fair))?;
    notices.extend(file.read(|fair| later_lines(fair, location))?);
    Ok(file)
}

fn read_old(
    location: &Location,
    notices: &mut Vec<String>,
) -> Result<(Fair, OldScores), FairError> {
    let fair = Fair::in_memory().map_err(|cause| cause.at(&location.fair))?;
    let old = fair.at_once(|fair| OldScores::read_into(fair, &location.old));
    let mut old = old.map_err(|cause| cause.at(&location.old))?;
    notices.append(&mut old.faults);
    Ok((fair, old))
}

/// Makes the fair's file from the old scores, and returns what to tell the owner of that.
fn take_over(fair: &Fair, old: &OldScores, location: &Location) -> FairResult<Option<String>> {
    if !FairFile::create(&location.fair, fair)? {
        return Ok(None);
    }
    let (rounds, played) = fair.extent()?;
    // The rescue files must go, or their rounds would come back in the next new fair of this name.
    old.rescue_files.iter().for_each(|path| drop(fs::remove_file(path)));
    if rounds == 0 && fair.old_file_bytes()? == 0 {
        return Ok(None);
    }
    let played =
        played.map(|moments| moments.map(|it| day::local(it).strftime("%F %R").to_string()));
    let played = played.map(|[first, last]| format!(", played from {first} to {last}"));
    let [fair, old] = [&location.fair, &location.old].map(|path| text::path(path));
    Ok(Some(format!(
        "took over {} from {old}{}. The fair is now {fair}, and the old file is no longer needed.",
        counted(rounds, "round"),
        played.unwrap_or_default()
    )))
}

fn later_lines(fair: &Fair, location: &Location) -> FairResult<Option<String>> {
    let bytes = fs::metadata(&location.old).map_or(0, |old| old.len());
    let [name, old] = [&location.fair, &location.old].map(|path| text::path(path));
    Ok((bytes > 0 && bytes != fair.old_file_bytes()?).then(|| {
        format!(
            "{old} has lines that {name} does not count, as when an older carnival has added to it. \
             Count your box, use only this carnival from now on, and move {old} away."
        )
    }))
}
