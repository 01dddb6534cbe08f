//! What the stall needs of the file system: the data folder, free names and atomic saves.

use std::fs::{self, DirBuilder, File};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use tempfile::{NamedTempFile, TempPath};

/// Finds carnival's part of the user's data folder. The manual names it, so it must not move.
pub fn data() -> Option<PathBuf> {
    // `XDG_DATA_HOME` counts on macOS too, and needs no home folder.
    let named = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let named = named.filter(|folder| cfg!(unix) && folder.is_absolute());
    Some(named.or_else(|| Some(choose_native_strategy().ok()?.data_dir()))?.join("carnival"))
}

/// Creates a folder and any above it, closed to other users as the XDG specification asks.
pub fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)
}

pub fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// Looks for a file without opening it, which `exists` does on Windows. That can put off its
/// deletion, and a journal that outlasts its commit is played back by the next kiosk.
pub fn is_listed(path: &Path) -> bool {
    let mut entries =
        fs::read_dir(full_path(path).with_file_name("")).into_iter().flatten().flatten();
    path.file_name().is_some_and(|name| entries.any(|it| it.file_name().eq_ignore_ascii_case(name)))
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

/// Finds the first suitable name among `fair.csv`, `fair-2.csv` and so on.
pub fn first_like(path: &Path, mut suits: impl FnMut(&Path) -> bool) -> PathBuf {
    let extension = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let (mut name, mut number) = (path.to_owned(), 1_u64);
    while !suits(&name) {
        number += 1;
        name = with_ending(&path.with_extension(""), &format!("-{number}{extension}"));
    }
    name
}

/// A full path is the same however the file was named, and whether or not it or its folder exists.
pub fn full_path(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path
        .ancestors()
        .skip(1)
        .find_map(|folder| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?)));
    resolved.unwrap_or(path)
}

/// The checksum is FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn checksum(bytes: &[u8]) -> u64 {
    let step = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// Shows that a path now names another file. Windows needs no id, as it cannot replace an open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileId {
    pub disk: u64,
    file: u64,
}

impl FileId {
    pub fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok();
        #[cfg(unix)]
        return found.map(|found| Self { disk: found.dev(), file: found.ino() });
        #[cfg(not(unix))]
        found.map(|_| Self { disk: 0, file: 0 })
    }
}

/// Creates a hidden file beside `path`, to be written whole and then moved there. The draft has a
/// file's usual permissions, and is removed if it is dropped.
pub fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().prefix(".carnival-").make_in(folder, |name| File::create_new(name))
}

pub fn move_into_place(draft: TempPath, path: &Path) -> io::Result<()> {
    draft.persist(path)?;
    // The new name must survive a power cut too. Not every system syncs folders.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_listed_only_in_its_own_folder() {
        let paths = ["Cargo.toml", "src/lib.rs", "lib.rs", "nowhere/Cargo.toml"];
        assert_eq!(paths.map(|path| is_listed(Path::new(path))), [true, true, false, false]);
    }

    #[test]
    fn the_checksum_is_the_one_that_named_the_rescue_files_of_earlier_releases() {
        assert_eq!(checksum(b"/fair/fair.scores.jsonl"), 0x5585_3797_c94a_a13c);
    }

    #[test]
    fn a_free_name_keeps_its_ending() {
        let third =
            |name: &str| first_like(Path::new(name), |it| it.to_string_lossy().contains('3'));
        assert_eq!(["a.b.csv", "a"].map(third), ["a.b-3.csv", "a-3"].map(PathBuf::from));
    }
}
