//! Where each system keeps a user's files.

use std::fs::DirBuilder;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::{env, io};

/// Carnival's part of the user's data folder. The manual names these, so they must not move.
pub fn data() -> Option<PathBuf> {
    let (variable, in_home) = if cfg!(windows) {
        ("APPDATA", r"AppData\Roaming")
    } else if cfg!(target_os = "macos") {
        ("XDG_DATA_HOME", "Library/Application Support")
    } else {
        ("XDG_DATA_HOME", ".local/share")
    };
    let named = env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(named.or_else(|| Some(env::home_dir()?.join(in_home)))?.join("carnival"))
}

/// A folder for this user alone among the temporary files.
pub fn temporary() -> PathBuf {
    #[cfg(unix)]
    let name = format!("carnival-{}", rustix::process::geteuid().as_raw());
    #[cfg(not(unix))]
    let name = "carnival";
    env::temp_dir().join(name)
}

/// Creates a folder and any above it, closed to other users as the XDG specification asks.
pub fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)
}

/// Whether this is a real folder of this user's, and not one that another has put in its place.
pub fn is_own(folder: &Path) -> bool {
    let found = folder.symlink_metadata().ok();
    #[cfg(unix)]
    let found = found.filter(|found| found.uid() == rustix::process::geteuid().as_raw());
    found.is_some_and(|found| found.is_dir())
}
