//! A sheet's rows as prizes, each with its count and its game.

use super::cells;
use super::error::{Doubt, Fault, SheetProblem};
use super::headings::Column;
use super::lines::{Position, RawRow};
use super::table::Table;
use super::totals::reason_to_pass_over;
use crate::balloon::prize_names::PrizeKey;
use crate::play::Offer;
use crate::play::list::GAMES;
use crate::play::round::GameKind;
use crate::prize::Prize;
use crate::stall::disk;
use crate::stall::fair::{Counts, Source};
use crate::stall::stock::{MOST_PRIZES, Purpose, details, name};
use crate::text::{self, Quote};

/// The most columns that are named when asking which one has the counts.
const MOST_DOUBTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub prize: Box<dyn Prize>,
    pub key: PrizeKey,
    /// How many pieces there are, or `None` for no limit.
    pub stock: Option<u64>,
    /// How many there were at first, if the sheet gives its stock as what is left of those.
    pub brought: Option<u64>,
    pub purpose: Purpose,
}

impl SheetRow {
    pub fn new(prize: Box<dyn Prize>, stock: Option<u64>, purpose: Purpose) -> Self {
        Self { key: name::key(prize.name()), prize, stock, brought: None, purpose }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// Where the sheet was read from, unless it is the standard list.
    pub source: Option<Source>,
    pub rows: Vec<SheetRow>,
    /// What the owner should know of how the sheet was read.
    pub notices: Vec<String>,
    pub doubt: Option<Doubt>,
}

impl Sheet {
    /// The prizes that the games have without a sheet.
    pub fn standard() -> Self {
        let prizes = GAMES
            .iter()
            .flat_map(|game| (game.standard_prizes)().into_iter().map(|prize| (prize, game.kind)));
        let rows = prizes.map(|(prize, game)| SheetRow::new(prize, None, Purpose::Only(game)));
        Self { rows: rows.collect(), ..Self::default() }
    }

    pub(super) fn from_table(table: &Table) -> Result<Self, Vec<Fault>> {
        if let Some(first) = table.rows.first().filter(|_| !table.has(Column::Name)) {
            let cells = Quote::new(&text::listed(first.filled(), ""));
            return Err(vec![SheetProblem::UnknownHeadings(cells).at(first.position)]);
        }
        let (mut faults, mut found) = (table.faults(), Vec::<Found>::new());
        let mut passed_over: Vec<String> = table.titles();
        let last_named = table.rows.iter().rfind(|row| !table.cell(row, Column::Name).is_empty());
        for row in table.rows.iter().filter(|row| !table.is_continuation(row)) {
            let is_below = last_named.is_some_and(|last| last.position < row.position);
            let stocks: Vec<u64> = found.iter().filter_map(|it| it.row.stock).collect();
            if let Some(reason) = reason_to_pass_over(table, row, &stocks, is_below) {
                passed_over.push(format!("{reason} on {}", row.position));
                continue;
            }
            let added = read_row(table, row)
                .and_then(|read| add(&mut found, read, row.position).map_err(|cause| vec![cause]));
            faults.extend(added.err().into_iter().flatten().map(|cause| cause.at(row.position)));
            if found.len() > MOST_PRIZES {
                faults.push(SheetProblem::TooMany.at(row.position));
                break;
            }
        }
        if !faults.is_empty() {
            return Err(table.unsplit().map_or(faults, |fault| vec![fault]));
        }
        let mut notices = cell_notices(table);
        if !passed_over.is_empty() {
            notices.push(format!("passed over {}", text::some_of(&passed_over)));
        }
        let doubt = settle_counts(table, &mut found, &mut notices);
        let rows = found.into_iter().map(|found| found.row).collect();
        Ok(Self { source: None, rows, notices, doubt })
    }

    /// Whether the owner must say where the counts are. In a pipe, each repeated row is one piece.
    pub fn needs_answer(&self, is_at_keyboard: bool) -> bool {
        self.doubt.as_ref().is_some_and(|it| is_at_keyboard || !matches!(it, Doubt::Repeats(_)))
    }

    /// Fairs store this checksum, so the text that it is made of must stay the same.
    pub fn checksum(&self) -> i64 {
        let line = |SheetRow { prize, stock, purpose, .. }: &SheetRow| {
            let (kind, stock) = (prize.category(), text::listed(*stock, ""));
            format!("{prize},{kind},{},{stock},{}\n", prize.grams(), purpose.word())
        };
        disk::checksum(self.rows.iter().map(line).collect::<String>().as_bytes()).cast_signed()
    }

    /// A game's prizes, for play that takes no account of stock.
    pub fn offers(&self, game: GameKind) -> Vec<Offer> {
        let rows = self.rows.iter().filter(|row| row.purpose.includes(game));
        rows.map(|row| Offer::in_stock(row.prize.clone())).collect()
    }
}

/// A prize, with its first row's position, and how many rows it has.
struct Found {
    row: SheetRow,
    position: Position,
    rows: u64,
}

/// Adds a row to the prizes `found` so far. Rows of one name are one prize.
fn add(found: &mut Vec<Found>, row: SheetRow, position: Position) -> Result<(), SheetProblem> {
    let Some(first) = found.iter_mut().find(|first| first.row.key == row.key) else {
        found.push(Found { row, position, rows: 1 });
        return Ok(());
    };
    let name = Quote::new(row.prize.name());
    let differences = [
        ("kind", first.row.prize.category() != row.prize.category()),
        ("weight", first.row.prize.grams() != row.prize.grams()),
        ("game", first.row.purpose != row.purpose),
    ];
    if let Some((what, _)) = differences.into_iter().find(|&(_, differs)| differs) {
        return Err(SheetProblem::Disagrees(name, first.position, what));
    }
    first.row.stock = match (first.row.stock, row.stock) {
        (Some(first), Some(more)) => Some(first.saturating_add(more)),
        (None, None) => None,
        _ => return Err(SheetProblem::HalfLimited(name, first.position)),
    };
    first.rows += 1;
    Ok(())
}

/// Sets each stock to its number of rows if each row is one piece. Returns any open question.
fn settle_counts(table: &Table, found: &mut [Found], notices: &mut Vec<String>) -> Option<Doubt> {
    let repeated = found.iter().filter(|found| found.rows > 1);
    let repeated = text::listed(repeated.map(|found| Quote::new(found.row.prize.name())), "");
    let doubtful = table.column_names(table.columns.doubtful.iter().copied().take(MOST_DOUBTS));
    let doubt = match table.columns_in_use().counts {
        None if !doubtful.is_empty() => Some(Doubt::Columns(doubtful.join(" or "))),
        None if !repeated.is_empty() => Some(Doubt::Repeats(repeated.clone())),
        _ => None,
    };
    let is_unasked = matches!(doubt, Some(Doubt::Repeats(_)));
    if is_unasked || table.counts == Some(Counts::Rows) {
        for found in found {
            found.row.stock = Some(found.rows);
        }
    }
    if is_unasked {
        notices.push(format!(
            "there is no stock column and names are repeated, so every row is one piece: {repeated}"
        ));
    } else if !repeated.is_empty() {
        let sum = if table.has(Column::Stock) { ", and their stocks add up" } else { "" };
        notices.push(format!("rows of one name are one prize{sum}: {repeated}"));
    }
    doubt
}

fn read_row(table: &Table, row: &RawRow) -> Result<SheetRow, Vec<SheetProblem>> {
    let causes = table.misfit(row).map_or_else(|| table.broken_cells(row), |cause| vec![cause]);
    if !causes.is_empty() {
        return Err(causes);
    }
    let cell = |column: Column| table.cell(row, column);
    match (
        name::read(cell(Column::Name)).map_err(SheetProblem::Name),
        cells::grams(cell(Column::Grams), table.separator),
        cells::stock(cell(Column::Stock), table.separator),
        cells::purpose(cell(Column::Game)),
    ) {
        (Ok(name), Ok(grams), Ok(stock), Ok(purpose)) => {
            let prize = details::prize(name, cell(Column::Kind), grams);
            let brought = cells::stock(table.brought(row), table.separator).ok().flatten();
            let brought = brought.filter(|_| table.has_own(row, Column::Stock));
            Ok(SheetRow { brought, ..SheetRow::new(prize, stock, purpose) })
        }
        (name, grams, stock, purpose) => Err([name.err(), grams.err(), stock.err(), purpose.err()]
            .into_iter()
            .flatten()
            .collect()),
    }
}

/// Tells the owner how doubtful cells were read: unknown kinds, and points that may mark thousands.
fn cell_notices(table: &Table) -> Vec<String> {
    let (mut notices, mut kinds) = (Vec::new(), Vec::new());
    for row in &table.rows {
        let kind = table.cell(row, Column::Kind);
        if !kind.is_empty()
            && details::kind(kind).is_none()
            && !kinds.contains(&kind)
            && kinds.len() < MOST_PRIZES
        {
            kinds.push(kind);
        }
        let figures = [Column::Grams, Column::Stock].map(|column| table.cell(row, column));
        notices.extend(figures.into_iter().filter(|cell| cells::may_be_thousands(cell)).map(|cell| {
            format!("on {}, the point in {} is read as a decimal point; write thousands in digits alone, like 1000", row.position, Quote::new(cell))
        }));
    }
    if !kinds.is_empty() {
        let kinds = text::listed(kinds.into_iter().map(Quote::new), "");
        notices.push(format!(
            "the kinds are soft toy, candy bar and stationery, so these count as none: {kinds}"
        ));
    }
    notices
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::stall::fair::Pointed;
    use crate::testing::{damaged, seeded};

    impl std::str::FromStr for Sheet {
        type Err = Vec<Fault>;

        fn from_str(text: &str) -> Result<Self, Vec<Fault>> {
            let table = Table::read(text).map_err(|fault| vec![fault])?;
            let sheet = Self::from_table(&table)?;
            Ok(Self { notices: [table.column_notices(), sheet.notices].concat(), ..sheet })
        }
    }

    const FAIR: &str = include_str!("../../../../tests/samples/fair.csv");

    fn prizes(text: &str) -> Vec<SheetRow> {
        text.parse::<Sheet>().unwrap().rows
    }

    fn faults(text: &str) -> String {
        text::listed(text.parse::<Sheet>().unwrap_err(), "")
    }

    /// The prizes, once the owner has pointed at the second column for the counts.
    fn counted_in_b(table: Table) -> Vec<SheetRow> {
        let pointed = Pointed { counts: Some(Counts::Column(1)), ..table.columns_in_use() };
        Sheet::from_table(&table.with_columns(pointed)).unwrap().rows
    }

    /// Each prize with its stock, and the notices.
    fn reading(text: &str) -> (String, String) {
        let Sheet { rows, notices, .. } = text.parse().unwrap();
        let rows = rows.iter().map(|row| match row.stock {
            Some(stock) => format!("{}={stock}", row.prize),
            None => row.prize.to_string(),
        });
        (text::listed(rows, ""), notices.join("\n"))
    }

    /// Each case is a sheet, its prizes, and a part of its notices.
    fn assert_readings(cases: &[(&str, &str, &str)]) {
        for &(text, prizes, notice) in cases {
            let (read, notices) = reading(text);
            assert_eq!(read, prizes, "{text}");
            assert!(
                notices.contains(notice) && notices.is_empty() == notice.is_empty(),
                "{text}: {notices}"
            );
        }
    }

    #[test]
    fn the_header_is_found_as_people_write_it_and_the_choice_is_told() {
        assert_readings(&[
            ("Product Name,Quantity\nKite,3", "Kite=3", "\"Product Name\" as the name"),
            (
                "ProductID,ProductName,UnitPrice,UnitsInStock\nA1,Kite,2,3",
                "Kite=3",
                "\"UnitsInStock\" as the stock",
            ),
            (
                "Our list\nDonor name;Prize description;Number\nAsha;Kite;3",
                "Kite=3",
                "passed over the title \"Our list\"",
            ),
            ("No.,Title,Amount\n1,Kite,2.50", "Kite", "and not \"No.\", \"Amount\""),
            (
                "Title,item,Stock level,qty\nMs,Kite,low,3",
                "Kite=3",
                "and not \"Title\", \"Stock level\"",
            ),
            (
                "name,Weight (kg),Lot number,Stock code\nKite,2,7,A1",
                "Kite",
                "\"Weight (kg)\", \"Lot number\", \"Stock code\"",
            ),
            ("Product name\nKite", "Kite", "as the name"),
            ("Description,DisplayName\nRed,Kite\n,Mug", "Kite, Mug", "\"DisplayName\" as the name"),
            ("DESCRIPTION,DISPLAYNAME\nRed,Kite", "Kite", "\"DISPLAYNAME\" as the name"),
            ("Donor name,Description\nAsha,Kite", "Kite", "\"Description\" as the name"),
            ("Name of prize,Price\nKite,3\nGift,2", "Kite, Gift", "as the name"),
            ("Prize list,Stock check\nItem\nKite", "Kite", "the title \"Prize list,Stock check\""),
            ("name,kind\nPen; blue,", "Pen; blue", ""),
            (
                "Gift Voucher,,\nKite,,\nStar Prize,,",
                "Gift Voucher, Kite, Star Prize",
                "there is no header",
            ),
            ("Prizes\nname\nKite\nGift", "Kite, Gift", "the title \"Prizes\""),
            ("Kite\nBall\nGift\nMug", "Kite, Ball, Gift, Mug", "there is no header"),
            ("Kite\nPrize\nMug", "Mug", "the title \"Kite\""),
        ]);
    }

    #[test]
    fn rows_are_read_as_people_write_them_and_each_choice_is_told() {
        assert_readings(&[
            ("name,stock\n\"Paint set\r\nwith brushes\",4", "Paint set with brushes=4", ""),
            ("name,stock\nMug,2\nKite,\nMUG,3", "Mug=5, Kite", "their stocks add up: \"Mug\""),
            ("name,stock\nMug,2\nGrand total:,2", "Mug=2", "passed over the total on line 3"),
            ("no,name,stock\n1,Mug,2\nTOTAL,,2", "Mug=2", "the total on line 3"),
            (
                "name,stock\nMug,2\nTotal Recall,3\n,5",
                "Mug=2, Total Recall=3",
                "the total on line 4",
            ),
            (
                "name,stock\nMug,2\nPen,3\nTotal no. of prizes,5",
                "Mug=2, Pen=3",
                "the total on line 4",
            ),
            ("kind,name,qty\n,Mug,2\n,Pen,3\nSum,2 items,5", "Mug=2, Pen=3", "the total on line 4"),
            ("name,stock\nMug,2\nPen,3\nSumo Doll,5", "Mug=2, Pen=3, Sumo Doll=5", ""),
            (
                "name,qty\nA,1\nB,1\nToy total,2\nC,2\nD,3\nPen total,5",
                "A=1, B=1, C=2, D=3",
                "the total on line 7",
            ),
            (
                "name,qty,note\nMug,2\nPen,3\nDim Sum,5,5 in total",
                "Mug=2, Pen=3, Dim Sum=5",
                "note",
            ),
            ("name,qty\nMug,2\n,0", "Mug=2", "the note on line 3"),
            ("name,note\nMug,\n,Ask Sam", "Mug", "passed over the note on line 3"),
            ("prize\nMug\nKite\nMug", "Mug=2, Kite=1", "every row is one piece"),
            ("item,category\nKite,Outdoor\nBat,Outdoor", "Kite, Bat", "count as none: \"Outdoor\""),
            (
                "stock, name\n3, \"Kite\"\n5,  \"Ruler, \"\"long\"\"\"",
                "Kite=3, Ruler, \"long\"=5",
                "",
            ),
            ("name,stock\nRuler 12\",1\nKite,\"2\n", "Ruler 12\"=1, Kite=2", ""),
            (
                "name,stock\nSticker,1.000",
                "Sticker=1",
                "on line 2, the point in \"1.000\" is read as a decimal point",
            ),
        ]);
    }

    #[test]
    fn a_worksheet_may_have_cells_beyond_its_headings_and_an_error_in_any_column_of_names() {
        let position = Position::Row(2);
        let row =
            |cells: &[&str]| RawRow::new(position, cells.iter().map(ToString::to_string).collect());
        let rows = vec![row(&["premio", "cantidad"]), row(&["Cometa", "4", "nota"])];
        assert_eq!(
            counted_in_b(Table::of_worksheet(rows).unwrap()),
            prizes("name,stock\nCometa,4")
        );

        let cause = SheetProblem::NoValue("B2".to_owned());
        let rows = vec![
            row(&["", "Kite"]),
            RawRow { broken: [(1, cause.clone())].into(), ..row(&["", "#REF!"]) },
        ];
        assert_eq!(
            Sheet::from_table(&Table::of_worksheet(rows).unwrap()),
            Err(vec![cause.at(position)])
        );
    }

    #[test]
    fn a_lone_title_over_names_and_counts_heads_no_column() {
        assert!(faults("Prizes,\nToy name,From\nKite,Asha").contains("has no heading"));
        for top in ["Prizes,\nToy name,Qty", "Prizes,", "Prizes"] {
            let text = format!("{top}\nKite,3\nBall,4\nMug,5");
            assert!(faults(&text).contains("has no heading that carnival knows"), "{top}");
            assert_eq!(
                counted_in_b(Table::read(&text).unwrap()),
                prizes("name,stock\nKite,3\nBall,4\nMug,5"),
                "{top}"
            );
        }
    }

    #[test]
    fn every_fault_is_found_in_one_reading() {
        let faults = "name,grams,stock\nKite,big,-1\nMug,,2\n,,3".parse::<Sheet>().unwrap_err();
        assert_eq!(
            faults.iter().map(|fault| fault.position).collect::<Vec<Position>>(),
            [2, 2, 4].map(Position::Line)
        );
    }

    #[test]
    fn blank_cells_have_their_defaults() {
        let sheet: Sheet = "name\nKite, Red".parse().unwrap();
        let SheetRow { prize, stock, purpose, .. } = sheet.rows[0].clone();
        assert_eq!(
            (prize.name(), prize.category(), prize.grams(), prize.reward(20)),
            ("Kite, Red", "", 10, 27)
        );
        assert_eq!((stock, purpose, sheet.notices), (None, Purpose::AnyGame, Vec::new()));
    }

    #[test]
    fn a_sheet_is_read_as_people_save_it() {
        let reversed =
            FAIR.lines().map(|line| line.rsplit(',').collect::<Vec<_>>().join(",") + "\n");
        let forms = [
            FAIR.replace(',', ";").replace('\n', "\r\n"),
            FAIR.replace(',', "\t").replace('\n', "\r"),
            FAIR.replace(',', " , ").replace('\n', ",,\n\n,,,,\n"),
            format!("sep=;\n{}", FAIR.replace(',', ";")),
            format!("sep=|\n{FAIR}"),
            format!("Prizes\n\"Our fair; 2026, spring\",,\n\n{FAIR}"),
            FAIR.replace("name,kind,grams,stock,game", "Prize,TYPE,Weight (g),Qty.,Game"),
            FAIR.replace("soft toy", "Toys")
                .replace("candy bar", "Sweets")
                .replace(",120,4", ",120 g,4.0"),
            FAIR.replace("candy bar", "\"candy bars\"").replace("balloon", "Balloon Buster"),
            reversed.collect(),
        ];
        for form in forms {
            assert_eq!(prizes(&form), prizes(FAIR), "{form}");
        }
    }

    #[test]
    fn a_column_that_is_not_read_is_named() {
        let sheet: Sheet = "name,stok,Price,,\nKite,3,1.50,,".parse().unwrap();
        assert!(sheet.notices[0].ends_with("and not \"stok\", \"Price\""), "{sheet:?}");
    }

    #[test]
    fn a_fault_names_its_line_and_its_remedy() {
        let many: Vec<String> = (0..200).map(|number| format!("Kite {number}")).collect();
        for (rows, message) in [
            (
                "Kite,,,,\"hop\nBall\nMug,,,,\"hop\"",
                "line 5: a quote opens in this row and never closes; close it, or remove it",
            ),
            (
                "Kite;;40;3",
                "line 5: this row's cells are separated otherwise than the header's; use commas throughout, or in a spreadsheet give each heading and each value its own cell",
            ),
            (
                "name,stock",
                "line 5: this is a second header, after that on line 2; make the tables one",
            ),
            (
                "Yo-Yo,,,2",
                "line 5: \"Yo-Yo\" is also on line 3, and only one of the rows has a stock; give both one",
            ),
            (
                "Kite,,big",
                "line 5: \"big\" is not a weight; write it in grams, like 50, or leave it blank",
            ),
            (
                "Kite,,0.25",
                "line 5: \"0.25\" rounds to nothing, so it is not in grams; write each weight in grams, like 250",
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
                "line 5: this row has more cells than the header; put quotes around a cell with a comma in it, or in a spreadsheet clear the cells that have no heading",
            ),
            (",toy", "line 5: this row has no name; give it one, or remove the row"),
            (
                "YO YO,toy",
                "line 5: \"YO YO\" is also on line 3, with another kind; make the rows agree, or rename one",
            ),
            ("help", "line 5: the name \"help\" cannot be told from other input; add a word to it"),
            ("a\u{7}b", "line 5: the name \"a\\u{7}b\" has a control character; type it again"),
            (
                &"x".repeat(81),
                "line 5: the name \"xxxxxxxxxxxxxxxxxxxxxxxx...\" is over 80 characters; shorten it",
            ),
            (&many.join("\n"), "line 204: a sheet has at most 200 prizes; remove some rows"),
        ] {
            let text = format!("Title\r\nname,kind,grams,stock,game\r\nYo-Yo\r\n\r\n{rows}");
            assert_eq!(faults(&text), message);
        }
    }

    #[test]
    fn a_fault_of_the_whole_sheet_names_its_line_too() {
        for (text, message) in [
            (
                "\npremio,cantidad\nCometa,4",
                "line 2: the first row, \"premio, cantidad\", has no heading that carnival knows for the prizes; in a first row write \"name\" above the prizes and \"stock\" above how many there are (the other headings are kind, grams and game)",
            ),
            (
                "\n",
                "line 1: there is no header; write \"name\" in the first cell, and your prizes under it",
            ),
            (
                "name,stock\nKite,3\n\nname,kind,stock\nBear,toy,2",
                "line 4: this is a second header, after that on line 1; make the tables one",
            ),
            (
                "name,note\n,Kite\nMug,",
                "line 2: this row has no name; give it one, or remove the row",
            ),
            ("name,Stock,stock", "line 1: there are two columns called \"Stock\"; remove one"),
            (
                "name;stock\nKite;1.000",
                "line 2: \"1.000\" could be thousands or a fraction; write it in digits alone",
            ),
        ] {
            assert_eq!(faults(text), message);
        }
    }

    #[test]
    fn rows_that_are_each_in_one_cell_get_one_message_for_a_spreadsheet() {
        for (text, line, mark) in [
            ("name,stock,game;;\nKite,3,;;\nMug;2;", 1, "commas"),
            ("name;stock;game,,\nKite;3;,,", 1, "semicolons"),
            ("\"name,stock\"\n\"Kite,3\"", 1, "commas"),
            ("name|stock\nKite|3\nRuler, long|2", 1, "| signs"),
            ("Our box\n| premio | cantidad |\n| Cometa | 3 |", 2, "| signs"),
        ] {
            assert_eq!(
                faults(text),
                format!(
                    "line {line}: a whole row is in one cell, with {mark} between its parts; in your spreadsheet select all such cells, split them at the {mark} with Data > Text to Columns, and save as CSV"
                )
            );
        }
        assert_readings(&[
            ("name,stock\nKite | red,3\nKite | blue,2", "Kite | red=3, Kite | blue=2", ""),
            ("name\nKite | red\nKite | blue", "Kite | red, Kite | blue", ""),
            ("name,game;;\nKite,hop;;", "Kite", ""),
        ]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_bytes_give_prizes_that_can_be_typed_or_a_printable_error(bytes in damaged(FAIR.as_bytes())) {
            match String::from_utf8_lossy(&bytes).parse::<Sheet>() {
                Ok(sheet) => {
                    let prizes: Vec<Box<dyn Prize>> = sheet.rows.into_iter().map(|row| row.prize).collect();
                    let names = crate::balloon::prize_names::PrizeNameParser::new(&prizes);
                    for (index, prize) in prizes.iter().enumerate() {
                        prop_assert_eq!(names.only(prize.name()), Some(index));
                    }
                }
                Err(faults) => prop_assert!(!text::listed(faults, "").contains(text::is_control)),
            }
        }
    }
}
