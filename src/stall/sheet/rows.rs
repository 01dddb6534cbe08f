//! The prize sheet: what the stall has, how many, and for which game.

use std::collections::HashMap;

use super::cells::{self, Purpose};
use super::error::Cause;
use super::table::{Column, Row, Table};
use crate::balloon::CATALOGUE;
use crate::balloon::prize_names::PrizeKey;
use crate::play::Offer;
use crate::play::hop::standard_toys;
use crate::play::round::GameKind;
use crate::prize::StaticPrize;
use crate::text::line_file::{LineError, LineNumber};
use crate::text::{self, Quote};

const MOST_PRIZES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub prize: StaticPrize,
    pub key: PrizeKey,
    /// `None` for no limit.
    pub stock: Option<u32>,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub rows: Vec<SheetRow>,
    /// What the owner should know of how it was read.
    pub notices: Vec<String>,
}

impl Sheet {
    /// What the games have without a sheet.
    pub fn standard() -> Self {
        let toys = standard_toys().into_iter();
        let prizes = CATALOGUE
            .map(|prize| (prize, GameKind::Balloon))
            .into_iter()
            .chain(toys.map(|toy| (toy, GameKind::Hop)));
        let rows = prizes.map(|(prize, game)| SheetRow {
            prize,
            key: PrizeKey::new(prize.name()),
            stock: None,
            purpose: Purpose::Only(game),
        });
        Self {
            rows: rows.collect(),
            notices: Vec::new(),
        }
    }

    pub(super) fn from_table(table: &Table) -> Result<Self, LineError<Cause>> {
        let mut lines: HashMap<PrizeKey, LineNumber> = HashMap::new();
        let mut rows = Vec::new();
        for row in &table.rows {
            let checked = read_row(table, row).and_then(|read| {
                match lines.insert(read.key.clone(), row.line) {
                    Some(earlier) => Err(Cause::SameName(Quote::new(read.prize.name()), earlier)),
                    None if lines.len() > MOST_PRIZES => Err(Cause::TooMany),
                    None => Ok(read),
                }
            });
            rows.push(checked.map_err(|cause| LineError {
                line: row.line,
                cause,
            })?);
        }
        let ignored = text::listed(table.ignored(), "");
        let notice = format!(
            "only the columns name, kind, grams, stock and game are read, and not {ignored}"
        );
        Ok(Self {
            rows,
            notices: Vec::from_iter((!ignored.is_empty()).then_some(notice)),
        })
    }

    /// A game's prizes, for play that takes no account of stock.
    pub fn offers(&self, game: GameKind) -> Vec<Offer> {
        self.rows_for(game)
            .map(|row| Offer::in_stock(row.prize))
            .collect()
    }

    /// The row of a prize, however its name is spelled.
    pub fn row(&self, name: &str) -> Option<&SheetRow> {
        let key = PrizeKey::new(&text::unicode::composed(name));
        self.rows.iter().find(|row| row.key == key)
    }

    pub fn rows_for(&self, game: GameKind) -> impl Iterator<Item = &SheetRow> {
        self.rows
            .iter()
            .filter(move |row| [Purpose::AnyGame, Purpose::Only(game)].contains(&row.purpose))
    }
}

fn read_row(table: &Table, row: &Row) -> Result<SheetRow, Cause> {
    let cell = |column: Column| table.cell(row, column);
    let name = cells::name(cell(Column::Name))?;
    Ok(SheetRow {
        key: PrizeKey::new(&name),
        prize: cells::prize(
            name,
            cell(Column::Kind),
            cells::grams(cell(Column::Grams), table.separator)?,
        )?,
        stock: cells::stock(cell(Column::Stock), table.separator)?,
        purpose: cells::purpose(cell(Column::Game))?,
    })
}

#[cfg(test)]
impl std::str::FromStr for Sheet {
    type Err = LineError<Cause>;

    fn from_str(text: &str) -> Result<Self, LineError<Cause>> {
        Self::from_table(&Table::read(text)?)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    const FAIR: &str = include_str!("../../../tests/samples/fair.csv");

    #[test]
    fn blank_cells_have_their_defaults() {
        let sheet: Sheet = "name\nKite, Red".parse().unwrap();
        let SheetRow {
            prize,
            stock,
            purpose,
            ..
        } = sheet.rows[0];
        assert_eq!(
            (
                prize.name(),
                prize.category(),
                prize.grams(),
                prize.reward(20)
            ),
            ("Kite, Red", "", 10, 27)
        );
        assert_eq!(
            (stock, purpose, sheet.notices),
            (None, Purpose::AnyGame, Vec::new())
        );
    }

    #[test]
    fn a_sheet_is_read_as_people_save_it() {
        let reversed = FAIR
            .lines()
            .map(|line| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n");
        let forms = [
            FAIR.replace(',', ";").replace('\n', "\r\n"),
            FAIR.replace(',', "\t").replace('\n', "\r"),
            FAIR.replace(',', " , ").replace('\n', ",,\n\n,,,,\n"),
            format!("sep=;\n{}", FAIR.replace(',', ";")),
            format!("Prizes\n\"Our fair; 2026, spring\",,\n\n{FAIR}"),
            FAIR.replace(
                "name,kind,grams,stock,game",
                "Prize,TYPE,Weight (g),Qty.,Game",
            ),
            FAIR.replace("soft toy", "Toys")
                .replace("candy bar", "Sweets")
                .replace(",120,4", ",120 g,4.0"),
            FAIR.replace("candy bar", "\"candy bars\"")
                .replace("balloon", "Balloon Buster"),
            reversed.collect(),
        ];
        for form in forms {
            assert_eq!(form.parse::<Sheet>(), FAIR.parse(), "{form}");
        }
    }

    #[test]
    fn a_column_that_is_not_read_is_named() {
        let sheet: Sheet = "name,stok,Price,,\nKite,3,1.50,,".parse().unwrap();
        assert!(
            sheet.notices[0].ends_with("and not \"stok\", \"Price\""),
            "{sheet:?}"
        );
    }

    #[test]
    fn a_fault_names_its_line_and_its_remedy() {
        let many: Vec<String> = (0..200).map(|number| format!("Kite {number}")).collect();
        for (rows, message) in [
            (
                "Kite,bird",
                "line 5: \"bird\" is not a kind; write soft toy, candy bar or stationery, or leave it blank",
            ),
            (
                "Kite,,big",
                "line 5: \"big\" is not a weight; write it in grams, like 50, or leave it blank",
            ),
            (
                "Kite,,,-1",
                "line 5: \"-1\" is not a stock; write a whole number from 0 up, or leave it blank for no limit",
            ),
            (
                "Kite,,,,darts",
                "line 5: \"darts\" is not a game; write balloon, hop or consolation, or leave it blank for both",
            ),
            (
                "Kite,,1,5,3,hop",
                "line 5: this row has more cells than the header; put quotes around a cell with a comma in it",
            ),
            (
                ",toy",
                "line 5: this row has no name; give it one, or remove the row",
            ),
            (
                "YO YO",
                "line 5: \"YO YO\" would be typed like the name on line 3; rename one, or make them one row",
            ),
            (
                "help",
                "line 5: the name \"help\" cannot be told from other input; add a word to it",
            ),
            (
                "Total:,,,9",
                "line 5: \"Total:\" looks like a sum and not a prize; remove the row",
            ),
            (
                "\"a\nb\"",
                "line 5: the name \"a\\nb\" has a line break or a control character; type it again",
            ),
            (
                "abcdefghijklmnopqrstuvwxy",
                "line 5: the name \"abcdefghijklmnopqrstuvwx...\" is over 24 characters; shorten it",
            ),
            (
                &many.join("\n"),
                "line 204: a sheet has at most 200 prizes; remove some rows",
            ),
        ] {
            let text = format!("Title\r\nname,kind,grams,stock,game\r\nYo-Yo\r\n\r\n{rows}");
            assert_eq!(text.parse::<Sheet>().unwrap_err().to_string(), message);
        }
        for (text, message) in [
            (
                "Kite,toy",
                "line 1: there is no header; start with the row name,kind,grams,stock,game",
            ),
            (
                "name,Stock,stock",
                "line 1: there are two columns called \"Stock\"; remove one",
            ),
            (
                "name;stock\nKite;1.000",
                "line 2: \"1.000\" could be thousands or a fraction; write it in digits alone",
            ),
        ] {
            assert_eq!(text.parse::<Sheet>().unwrap_err().to_string(), message);
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_bytes_give_prizes_that_can_be_typed_or_a_printable_error(bytes in damaged(FAIR.as_bytes())) {
            match String::from_utf8_lossy(&bytes).parse::<Sheet>() {
                Ok(sheet) => {
                    let names = crate::balloon::prize_names::PrizeNameParser::new(sheet.rows.iter().map(|row| row.prize).collect());
                    for row in sheet.rows {
                        prop_assert_eq!(names.only(row.prize.name()), Some(row.prize));
                    }
                }
                Err(error) => prop_assert!(!error.to_string().contains(text::is_control)),
            }
        }
    }
}
