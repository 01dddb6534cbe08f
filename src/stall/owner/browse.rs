//! Finding the owner's files: what a folder has, and what a typed or dropped path means.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use percent_encoding::percent_decode_str;

use crate::text;

/// Lists a folder's files by name, without the system's and Excel's hidden ones. The current folder
/// is the empty path, so that its files keep their short names.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let names = fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name());
    let names =
        names.filter(|it| ![".", "~$"].iter().any(|start| it.to_string_lossy().starts_with(start)));
    let mut paths: Vec<PathBuf> =
        names.map(|name| folder.join(name)).filter(|path| path.is_file()).collect();
    paths.sort();
    paths
}

/// The full name of a folder, in a form that is safe to show.
pub fn folder_name(folder: &Path) -> String {
    let folder = Path::new(".").join(folder);
    text::path(&std::path::absolute(&folder).unwrap_or(folder).components().collect::<PathBuf>())
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Reads a typed or dropped path, without any quotes, backslashes or `file://` from the terminal.
pub fn typed_path(line: &str) -> PathBuf {
    let unquoted = line.trim_start_matches("& ").trim_matches(['"', '\'']);
    let unescaped = shlex::split(line).map(|words| words.join(" "));
    let linked = unquoted.strip_prefix("file://").and_then(|link| {
        // A host's name may come before the path, and on Windows a slash before the drive.
        let path = link.get(link.find('/')? + usize::from(cfg!(windows))..)?;
        percent_decode_str(path).decode_utf8().ok()
    });
    let paths = [Some(line), Some(unquoted), unescaped.as_deref(), linked.as_deref()];
    let mut paths = paths.into_iter().flatten().map(|path| {
        match Path::new(path).strip_prefix("~").ok().zip(env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => PathBuf::from(path),
        }
    });
    paths.find(|path| path.exists()).unwrap_or_else(|| unquoted.into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_path_loses_what_the_terminal_has_added() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Sam's list (1).xlsx");
        fs::write(&path, "").unwrap();
        let plain = path.to_str().unwrap();
        let escaped = [" ", "'", "(", ")"]
            .iter()
            .fold(plain.to_owned(), |it, c| it.replace(c, &format!("\\{c}")));
        for line in [
            plain,
            &format!("\"{plain}\""),
            &format!("'{}'", plain.replace('\'', r"'\''")),
            &escaped,
            &format!("file://{}", plain.replace(' ', "%20").replace('\'', "%27")),
            &format!("file://localhost{plain}"),
        ] {
            assert_eq!(typed_path(line), path, "{line}");
        }
    }
}
