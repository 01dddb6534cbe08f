//! What board files and script files have in common: comments, blank lines and numbered faults.

use thiserror::Error;

/// A line's number, counted from 1.
pub type LineNumber = usize;

/// Something wrong with a file, and where.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("line {line}: {cause}")]
pub struct LineError<Cause> {
    pub line: LineNumber,
    pub cause: Cause,
}

/// Each line of `text` without its comment. White space is kept, for tabs can mark empty cells.
pub fn lines(text: &str) -> impl Iterator<Item = (LineNumber, &str)> {
    // Some spreadsheets still end their rows with a bare CR.
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(without_comment))
}

fn without_comment(line: &str) -> &str {
    match line.split_once('#') {
        // A spreadsheet puts quotes around a comment that has a comma in it.
        Some((before, _)) if before.matches('"').count() % 2 == 1 => {
            before.strip_suffix('"').unwrap_or(before)
        }
        Some((before, _)) => before,
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_numbered_whatever_ends_them_and_lose_their_comments() {
        let found: Vec<_> = lines("a # one\r\n\"# two, quoted\",,\r\"c\"#\nd").collect();
        assert_eq!(found, [(1, "a "), (2, ""), (3, "\"c\""), (4, "d")]);
    }
}
