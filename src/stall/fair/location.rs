//! Where a fair is, and the old score file that it takes over from.

use std::path::{Path, PathBuf};

use thiserror::Error;

use super::SQLITE_MAGIC;
use crate::stall::disk::{self, with_ending};
use crate::text::{self, decode};

#[derive(Debug, Error)]
#[error("cannot find your data folder; name a fair with --scores")]
pub struct NoDataFolder;

/// The paths of a fair and of its old score file, either of which may be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub fair: PathBuf,
    pub old: PathBuf,
}

impl Location {
    /// Finds the fair that is `named`, or else the one beside the sheet, or else the user's own.
    pub fn of(named: Option<&Path>, sheet: Option<&Path>) -> Result<Self, NoDataFolder> {
        Ok(match (named, sheet) {
            (Some(path), _) => Self::named(path),
            (None, Some(sheet)) => Self::beside(sheet),
            (None, None) => Self::of_old(&disk::data().ok_or(NoDataFolder)?.join("scores.jsonl")),
        })
    }

    pub fn beside(sheet: &Path) -> Self {
        Self::of_old(&sheet.with_extension("scores.jsonl"))
    }

    pub fn named(path: &Path) -> Self {
        let (of_old, is_missing) = (Self::of_old(path), disk::is_free(path));
        let is_old_name = has_extension(path, "jsonl") && !start_of(path).starts_with(SQLITE_MAGIC);
        // An old file may have been deleted since it was taken over.
        if is_old_name || is_score_file(path) || (is_missing && of_old.fair.exists()) {
            return of_old;
        }
        let earlier = ["scores.jsonl", "jsonl", ""].map(|ending| path.with_extension(ending));
        let is_old = |old: &PathBuf| Self::of_old(old).fair == path && is_score_file(old);
        let old = earlier.into_iter().find(is_old).unwrap_or_default();
        Self { fair: path.to_owned(), old }
    }

    fn of_old(old: &Path) -> Self {
        let mut stem = old.to_owned();
        if has_extension(old, "jsonl") {
            stem.set_extension("");
            if has_extension(&stem, "scores") {
                stem.set_extension("");
            }
        }
        Self { fair: with_ending(&stem, ".carnival"), old: old.to_owned() }
    }

    pub fn exists(&self) -> bool {
        !disk::is_free(&self.fair) || self.old.exists()
    }
}

/// The name that the owner knows a fair's file by, in a form that is safe to show.
pub fn name(fair: &Path) -> String {
    let name = if has_extension(fair, "carnival") { fair.file_stem() } else { fair.file_name() };
    text::path(name.unwrap_or_default().as_ref())
}

pub fn is_score_file(path: &Path) -> bool {
    has_records(&start_of(path))
}

/// Whether any line looks like a score file's record, or like what a crash has left of one.
pub fn has_records(bytes: &[u8]) -> bool {
    let is_record = |line: &str| {
        (line.contains(r#""v""#) && line.contains(r#""time""#))
            || (line.len() > 1 && r#"{"v":1,"time""#.starts_with(line))
    };
    !bytes.starts_with(SQLITE_MAGIC) && decode::whole(bytes).lines().any(is_record)
}

fn start_of(path: &Path) -> Vec<u8> {
    path.is_file()
        .then(|| decode::read_at_most(path, text::MEBIBYTE).ok())
        .flatten()
        .unwrap_or_default()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it == extension)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_sheet_has_its_fair_beside_it() {
        let Location { fair, old } = Location::beside(Path::new("events/fair.2026.csv"));
        assert_eq!(
            [fair, old],
            ["events/fair.2026.carnival", "events/fair.2026.scores.jsonl"].map(PathBuf::from)
        );
    }

    #[test]
    fn a_name_leads_to_its_fair_by_its_ending_or_its_content() {
        let record = Some(r#"{"v":1,"time":"#);
        for (name, content, fair) in [
            ("a.scores.jsonl", None, "a.carnival"),
            ("a.b.jsonl", None, "a.b.carnival"),
            ("a.jsonl", Some("SQLite format 3\0"), "a.jsonl"),
            ("a.scores", record, "a.scores.carnival"),
            ("a.carnival", record, "a.carnival.carnival"),
            ("a", Some(""), "a"),
            ("a.json", Some(r#"{"v":2,"theme":"dark"}"#), "a.json"),
            ("a", Some("\0\0\0"), "a"),
            ("a", Some("name,kind\n"), "a"),
            ("a.carnival", Some(""), "a.carnival"),
            ("a.db", None, "a.db"),
        ] {
            let folder = TempDir::new().unwrap();
            let path = folder.path().join(name);
            content.inspect(|content| fs::write(&path, content).unwrap());
            assert_eq!(Location::named(&path).fair, folder.path().join(fair), "{name} {content:?}");
        }
    }

    #[test]
    fn without_a_data_folder_the_flag_is_named() {
        assert_eq!(
            NoDataFolder.to_string(),
            "cannot find your data folder; name a fair with --scores"
        );
    }
}
