//! Which column of a sheet is which, going by its heading.

use super::cells;
use super::lines::Row;
use crate::text::{self, letters};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Kind,
    Grams,
    Stock,
    Game,
}

/// Words that add nothing to a heading.
const FILLERS: [&str; 4] = ["of", "in", "the", "our"];

/// The units of weight that keep a heading from being taken for grams.
const OTHER_UNITS: [&str; 9] =
    ["kg", "kgs", "kilograms", "mg", "lb", "lbs", "pounds", "oz", "ounces"];

impl Column {
    /// The columns in the order to look for them. The name is last, so `Product Type` is the kind.
    pub const ALL: [Self; 5] = [Self::Stock, Self::Grams, Self::Game, Self::Kind, Self::Name];

    pub fn word(self) -> &'static str {
        self.headings()[0]
    }

    /// What the column may be called. Where a sheet has two of these headings, the earlier counts.
    fn headings(self) -> &'static [&'static str] {
        match self {
            Self::Name => &[
                "name",
                "names",
                "prizename",
                "prize",
                "prizes",
                "itemname",
                "item",
                "items",
                "product",
                "gift",
            ],
            Self::Kind => &["kind", "kinds", "type", "types", "category", "prizekind", "prizetype"],
            Self::Grams => &[
                "grams",
                "gram",
                "weightg",
                "weightgrams",
                "weighting",
                "weightingrams",
                "weight",
                "g",
            ],
            Self::Stock => &[
                "stock", "stocks", "instock", "qty", "quantity", "count", "howmany", "units",
                "pieces", "pcs",
            ],
            Self::Game => &["game", "games"],
        }
    }

    fn knows(self, word: &str) -> bool {
        self.headings().contains(&word)
            || (self == Self::Name && ["title", "description", "products", "gifts"].contains(&word))
    }

    /// How many words of a heading say nothing of this column.
    fn unknown_words(self, words: &[String]) -> usize {
        words.iter().filter(|word| !self.knows(word) && !FILLERS.contains(&word.as_str())).count()
    }

    /// Whether a heading has one of this column's words, and cells under it that bear that out.
    fn may_be(self, words: &[String], cells: &[&str]) -> bool {
        let has_word = words.iter().any(|word| self.knows(word));
        let any = |fits: fn(&str) -> bool| cells.is_empty() || cells.iter().copied().any(fits);
        let is_whole = |cell: &str| cells::stock(cell, b',').is_ok();
        match self {
            // `Donor name` is no prize's. The owner can point at such a column in the preview.
            Self::Name => has_word && self.unknown_words(words) == 0,
            Self::Kind => has_word,
            Self::Game => has_word && any(|cell| cells::purpose(cell).is_ok()),
            Self::Grams => {
                has_word
                    && any(|cell| cells::grams(cell, b',').is_ok())
                    && !words.iter().any(|word| text::is_one_of(word, &OTHER_UNITS))
            }
            Self::Stock if has_word => any(is_whole),
            // `Number` means a count only at the start of a heading, so not in `Item number`.
            Self::Stock => {
                words.first().is_some_and(|word| text::is_one_of(word, &["number", "amount"]))
                    && cells.iter().copied().all(is_whole)
            }
        }
    }
}

/// Where each [`Column`] is, if the sheet has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns([Option<usize>; 5]);

impl Columns {
    /// Finds the columns whose headings are exactly what a column may be called.
    pub fn exactly(header: &Row) -> Self {
        let found: Vec<String> = header.cells.iter().map(|cell| letters(cell)).collect();
        let position = |heading: &&str| found.iter().position(|cell| cell == heading);
        Column::ALL.into_iter().fold(Self::default(), |columns, column| {
            columns.with(column, column.headings().iter().find_map(position))
        })
    }

    /// Finds the exact headings, and for each missing column the one that says least of all else.
    pub fn by_words(header: &Row, body: &[Row]) -> Self {
        let under = |index: usize| -> Vec<&str> {
            body.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect()
        };
        let mut columns = Self::exactly(header);
        for column in Column::ALL {
            if columns.get(column).is_some() {
                continue;
            }
            let headings = header.cells.iter().map(|heading| words(heading)).enumerate();
            let best = headings
                .filter(|(index, words)| {
                    !columns.has(*index) && column.may_be(words, &under(*index))
                })
                .min_by_key(|(_, words)| {
                    (column.unknown_words(words), words.iter().all(|word| word != column.word()))
                });
            columns = columns.with(column, best.map(|(index, _)| index));
        }
        columns
    }

    pub fn with(mut self, column: Column, index: Option<usize>) -> Self {
        self.0[column as usize] = index;
        self
    }

    pub fn get(self, column: Column) -> Option<usize> {
        self.0[column as usize]
    }

    pub fn has(self, index: usize) -> bool {
        self.0.contains(&Some(index))
    }

    pub fn count(self) -> usize {
        self.0.iter().flatten().count()
    }
}

/// Whether a cell says that names follow and nothing more, as `Gift Voucher` does not.
pub fn is_only_about_names(cell: &str) -> bool {
    Column::Name.may_be(&words(cell), &[])
}

fn words(heading: &str) -> Vec<String> {
    // `Display name` is a shop's word for the name. It is an exception: `Donor name` is no prize's.
    let heading = if letters(heading) == "displayname" { "name" } else { heading };
    let spaced = text::split_at_capitals(heading).to_lowercase();
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
