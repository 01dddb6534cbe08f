//! Which column of a sheet is which, going by its heading.

use super::lines::RawRow;
use super::{cells, counts};
use crate::text::{self, letters, number};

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
    pub fn headings(self) -> &'static [&'static str] {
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

    /// Whether a heading has one of this column's words, and cells under it that bear that out.
    fn may_be(self, words: &[String], cells: &[&str]) -> bool {
        let has_word = words.iter().any(|word| self.knows(word));
        let any = |fits: fn(&str) -> bool| cells.is_empty() || cells.iter().copied().any(fits);
        match self {
            // `Donor name` is no prize's. The owner can point at such a column in the preview.
            Self::Name => {
                has_word && words.iter().all(|it| self.knows(it) || text::is_one_of(it, &FILLERS))
            }
            Self::Kind => has_word && any(|cell| !number::is_numeric(cell)),
            Self::Game => has_word && any(|cell| cells::purpose(cell).is_ok()),
            Self::Grams => {
                has_word
                    && any(|cell| cells::grams(cell, b',').is_ok())
                    && !words.iter().any(|word| text::is_one_of(word, &OTHER_UNITS))
            }
            // A wrong count costs most, so `counts` weighs all the columns against each other.
            Self::Stock => false,
        }
    }
}

/// Where each [`Column`] is, if the sheet has it.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub(super) indexes: [Option<usize>; 5],
    /// The column of how many there were, if the counts are of what is left.
    pub brought: Option<usize>,
    /// The columns that might have the counts, if the headings do not settle that.
    pub doubtful: Vec<usize>,
}

impl Columns {
    /// Finds the columns whose headings are exactly what a column may be called.
    pub fn exactly(header: &RawRow) -> Self {
        let found: Vec<String> = header.cells.iter().map(|cell| letters(cell)).collect();
        let position = |heading: &&str| found.iter().position(|cell| cell == heading);
        Column::ALL.into_iter().fold(Self::default(), |columns, column| {
            columns.with(column, column.headings().iter().find_map(position))
        })
    }

    /// Finds each column by its exact heading or else by a word of it, unless it is the `name`.
    pub fn by_words(header: &RawRow, body: &[RawRow], name: Option<usize>) -> Self {
        let width = body.iter().map(|row| row.cells.len()).fold(header.cells.len(), usize::max);
        let mut under: Vec<Vec<&str>> = vec![Vec::new(); width];
        for (index, cell) in body.iter().flat_map(|row| row.cells.iter().enumerate()) {
            under[index].extend(Some(cell.as_str()).filter(|it| !it.is_empty()));
        }
        let exact = Self::exactly(header).with(Column::Stock, None);
        let name = name.or(exact.get(Column::Name));
        let mut columns = exact.with(Column::Name, name);
        let headings: Vec<Vec<String>> = header.cells.iter().map(|it| words(it)).collect();
        for column in Column::ALL {
            if columns.get(column).is_some() {
                continue;
            }
            let fits = |&it: &usize| !columns.has(it) && column.may_be(&headings[it], &under[it]);
            // `Product name` goes before `Description`.
            let lacks_word = |&index: &usize| headings[index].iter().all(|it| it != column.word());
            let index = (0..headings.len()).filter(fits).min_by_key(lacks_word);
            columns = columns.with(column, index);
        }
        counts::find(columns, header, &under)
    }

    /// Puts a column at an index, in place of any other that was there.
    pub fn with(mut self, column: Column, index: Option<usize>) -> Self {
        self.indexes = self.indexes.map(|other| other.filter(|_| other != index));
        self.indexes[column as usize] = index;
        self
    }

    pub fn get(&self, column: Column) -> Option<usize> {
        self.indexes[column as usize]
    }

    pub fn has(&self, index: usize) -> bool {
        self.indexes.contains(&Some(index)) || self.brought == Some(index)
    }

    /// How many known columns a `header` has. All that may hold the counts add one between them.
    pub fn count(&self, header: &RawRow) -> usize {
        let heads_counts = self.doubtful.iter().any(|&index| !header.cell(index).is_empty());
        self.indexes.iter().flatten().count() + usize::from(heads_counts)
    }
}

/// Whether a cell is only a heading for names, as `Gift` is and the prize `Gift Voucher` is not.
pub fn is_only_about_names(cell: &str) -> bool {
    Column::Name.may_be(&words(cell), &[])
}

pub fn words(heading: &str) -> Vec<String> {
    // `Display name` is a shop's word for the name. It is an exception: `Donor name` is no prize's.
    let heading = if letters(heading) == "displayname" { "name" } else { heading };
    let spaced = text::split_at_capitals(heading).to_lowercase();
    let words = spaced.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
