//! Finding a board's ten rows in text, with whatever a spreadsheet has put around them.

use thiserror::Error;

use super::coordinate;
use super::prize_names::{PrizeNameParser, UnknownPrize};
use crate::text::line_file::{self, LineError, LineNumber};
use crate::text::{self, CELL_SEPARATORS, number};

pub const SIDE: usize = coordinate::SIDE as usize;
pub const EMPTY: &str = ".";

/// A cell holds the catalogue's index of its prize, if it has one.
pub type Cell = Option<usize>;

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum BoardProblem {
    #[error("{0}, or \".\" for none")]
    Unknown(#[from] UnknownPrize),
    #[error("a row needs 10 cells, but this one has {0}")]
    Cells(usize),
    #[error("a board needs 10 rows, but this one has {0}")]
    Rows(usize),
    #[error("the rows must be numbered from 0 to 9 in order, or not at all")]
    Numbers,
    #[error(
        "this blank row could be a gap or ten empty balloons; remove it, or write \".\" in its cells"
    )]
    BlankRow,
    #[error("a board must hide exactly 50 prizes, but this one hides {0}")]
    Prizes(usize),
    #[error("a board needs each of the nine prizes, but this one has no {0}")]
    Missing(String),
    #[error("a board must hide 5 to 9 different prizes, but this one hides {0}")]
    Different(usize),
}

pub struct BoardRow {
    pub line: LineNumber,
    pub cells: [Cell; SIDE],
    /// The number that stands before the row, if it has one.
    number: Option<usize>,
    /// A row of separators alone is either ten empty balloons or a spreadsheet's blank line.
    is_bare: bool,
}

/// Reads a board's rows, of which there may still be too few or too many.
pub fn read(text: &str, names: &PrizeNameParser) -> Result<Vec<BoardRow>, LineError<BoardProblem>> {
    let mut rows: Vec<BoardRow> = Vec::new();
    // These are the title's fault if it was meant as a row, and how far a header is indented.
    let (mut title, mut indent) = (None, None);
    for (line, content) in line_file::lines(text) {
        let is_bare = words(content).next().is_none();
        if text::is_separator_hint(&content.to_ascii_lowercase()) {
            continue;
        }
        let is_above_board = rows.iter().all(|row| row.is_bare);
        match read_row(without_indent(content, indent.unwrap_or(0)), names) {
            Ok((number, cells)) => rows.push(BoardRow { line, cells, number, is_bare }),
            Err(_) if is_bare => {}
            Err(_) if is_above_board && header_indent(content).is_some() => {
                indent = header_indent(content);
                rows.clear();
            }
            Err(cause) if is_above_board && is_title(content, names) => {
                title.get_or_insert(LineError { line, cause });
                rows.clear();
            }
            Err(cause) => return Err(LineError { line, cause }),
        }
    }
    drop_blank_lines(&mut rows, title.is_some() || indent.is_some())?;
    match title {
        Some(error) if rows.len() < SIDE && indent.is_none() => Err(error),
        _ => check_numbers(&rows).map(|()| rows),
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(';').flat_map(text::values).map(unquoted).filter(|word| !word.is_empty())
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(|c: char| c == '"' || c.is_whitespace())
}

fn is_title(row: &str, names: &PrizeNameParser) -> bool {
    let cells = words(row).filter(|&word| word == EMPTY || names.only(word).is_some());
    cells.count() < SIDE / 2
}

/// If the row ends in the numbers of the ten columns, how many cells stand before them.
fn header_indent(row: &str) -> Option<usize> {
    let labels: Vec<&str> = words(row).collect();
    let labels = &labels[labels.len().checked_sub(SIDE)?..];
    let first: usize = number::parse(labels[0]).ok().filter(|&first| first <= 1)?;
    let is_header = (first..).zip(labels).all(|(column, label)| number::parse(label) == Ok(column));
    is_header.then(|| {
        row.split(CELL_SEPARATORS).position(|field| unquoted(field) == labels[0]).unwrap_or(0)
    })
}

/// Drops the empty cells that stand under the corner of a header.
fn without_indent(row: &str, indent: usize) -> &str {
    let fields: Vec<&str> = row.splitn(indent + 1, CELL_SEPARATORS).collect();
    match fields.split_last() {
        Some((rest, corner))
            if rest.matches(CELL_SEPARATORS).count() >= SIDE - 1
                && corner.iter().all(|field| unquoted(field).is_empty()) =>
        {
            rest
        }
        _ => row,
    }
}

/// The row's number, if it has one, and its cells. A prize's name may start with a number too.
fn read_row(
    row: &str,
    names: &PrizeNameParser,
) -> Result<(Option<usize>, [Cell; SIDE]), BoardProblem> {
    read_cells(row, names).map(|cells| (None, cells)).or_else(|cause| {
        let row =
            row.trim_start_matches(|c: char| c.is_whitespace() || CELL_SEPARATORS.contains(&c));
        let numbered = [row.split_once(CELL_SEPARATORS), row.split_once(char::is_whitespace)]
            .into_iter()
            .flatten()
            .find_map(|(label, rest)| Some((number::parse(unquoted(label)).ok()?, rest)));
        let (number, rest) = numbered.ok_or(cause)?;
        Ok((Some(number), read_cells(rest, names)?))
    })
}

fn read_cells(row: &str, names: &PrizeNameParser) -> Result<[Cell; SIDE], BoardProblem> {
    // Tabs may only line cells up, so they mark empty ones only in a row that fails without that.
    split_cells(row, &[',', ';'], names).or_else(|cause| match split_cells(row, &['\t'], names) {
        tabbed @ (Ok(_) | Err(BoardProblem::Cells(_))) if row.contains('\t') => tabbed,
        _ => Err(cause),
    })
}

fn cell(field: &str, names: &PrizeNameParser) -> Result<Cell, UnknownPrize> {
    match field {
        "" | EMPTY => Ok(None),
        _ => names.only(field).map(Some).ok_or_else(|| names.unknown(field)),
    }
}

fn spaced_cells(row: &str, names: &PrizeNameParser) -> Result<Vec<Cell>, UnknownPrize> {
    let words: Vec<&str> = text::values(row).map(unquoted).collect();
    // Ten words are ten cells, as boards are written, even if two are a prize's name: `Dog Tag`.
    if words.len() == SIDE
        && let Ok(cells) = words.iter().map(|word| cell(word, names)).collect()
    {
        return Ok(cells);
    }
    let mut cells = Vec::new();
    for between_empties in words.split(|&word| word == EMPTY || word.is_empty()) {
        for prize in names.each(&between_empties.join(" ")) {
            cells.push(Some(prize?));
        }
        cells.push(None);
    }
    cells.pop();
    Ok(cells)
}

/// The cells between the `separators`, where a blank field is an empty balloon.
fn split_cells(
    row: &str,
    separators: &[char],
    names: &PrizeNameParser,
) -> Result<[Cell; SIDE], BoardProblem> {
    let mut fields: Vec<&str> = row.split(separators).map(unquoted).collect();
    // A sheet that is wider than the board pads its rows.
    while fields.len() > SIDE && fields.pop_if(|field| field.is_empty()).is_some() {}
    let cells = match fields[..] {
        [_] => spaced_cells(row, names)?,
        _ => fields.into_iter().map(|field| cell(field, names)).collect::<Result<_, _>>()?,
    };
    cells.try_into().map_err(|cells: Vec<Cell>| BoardProblem::Cells(cells.len()))
}

/// Drops the bare rows that the board does not need. Under a heading the first may be a gap.
fn drop_blank_lines(
    rows: &mut Vec<BoardRow>,
    has_heading: bool,
) -> Result<(), LineError<BoardProblem>> {
    if rows.iter().filter(|row| !row.is_bare).count() >= SIDE {
        rows.retain(|row| !row.is_bare);
    }
    let surplus = rows.len().saturating_sub(SIDE);
    let above = rows.iter().take_while(|row| row.is_bare && has_heading).count();
    let below = rows.iter().rev().take_while(|row| row.is_bare).count();
    if surplus > 0 && above > 0 && below > 0 && above + below > surplus {
        return Err(LineError { line: rows[0].line, cause: BoardProblem::BlankRow });
    }
    rows.drain(..above.min(surplus));
    while rows.len() > SIDE && rows.pop_if(|row| row.is_bare).is_some() {}
    Ok(())
}

/// Checks that any row numbers run in order from 0, or from 1 as a spreadsheet's own do.
fn check_numbers(rows: &[BoardRow]) -> Result<(), LineError<BoardProblem>> {
    let first = rows.first().and_then(|row| row.number).map(|first| first.min(1));
    let out_of_order =
        (0..).zip(rows).find(|&(index, row)| row.number != first.map(|first| first + index));
    out_of_order
        .map_or(Ok(()), |(_, row)| Err(LineError { line: row.line, cause: BoardProblem::Numbers }))
}
