//! Workbooks as prize sheets. Each folder of `tests/fixtures/workbooks` is named for the program
//! that wrote its files.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::support::{Run, User, assert_has, column, in_project};

pub fn workbook(name: &str) -> Vec<u8> {
    fs::read(in_project("tests/fixtures/workbooks").join(name)).unwrap()
}

/// Starts a kiosk on a file with these bytes, and with the ending of `name`.
fn start(name: &str, bytes: &[u8]) -> (User, Run) {
    let (user, file) = (User::new(), format!("fair.{}", name.rsplit('.').next().unwrap()));
    user.write(&file, bytes);
    let run = user.run_at_home(&format!("hop --kiosk --prizes {file}"), "");
    (user, run)
}

/// The prizes as they were stored, and the notices.
fn imported(name: &str) -> (Vec<String>, String) {
    let (user, run) = start(name, &workbook(name));
    assert_eq!(run.code, Some(0), "{}", run.err);
    let sql = "SELECT format('%s/%s/%d/%d', name, kind, grams, stock) FROM prize ORDER BY place";
    (column(&user.database(), sql), run.err)
}

fn refusal(name: &str) -> String {
    start(name, &workbook(name)).1.refusal()
}

#[test]
fn every_kind_of_workbook_gives_the_prizes_of_its_csv_from_the_one_worksheet_with_a_list() {
    for ending in ["csv", "xlsx", "xls", "ods"] {
        let (prizes, notices) = imported(&format!("libreoffice/list.{ending}"));
        assert_eq!(
            prizes.join(" "),
            "Teddy Bear/soft toy/120/5 Kite//10/3 Lollipop/candy bar/12/30 Pencil/stationery/5/20 \
             Café Mug//10/15 Lego 10696//90/6"
        );
        assert_has(&notices, "the total on ");
        assert_has(&notices, if ending == "csv" { "line 10" } else { "row 10" });
    }
}

#[test]
fn without_a_keyboard_several_lists_are_named() {
    assert_eq!(
        refusal("openpyxl/two.xlsx"),
        "carnival: fair.xlsx has a list on several worksheets: \"Spring\", \"Summer\"; choose one at a keyboard, or save that one as CSV\n"
    );
}

#[test]
fn a_cell_that_is_read_and_has_no_value_is_named() {
    let unsaved = refusal("openpyxl/list.xlsx");
    assert_has(
        &unsaved,
        "fair.xlsx (Prizes), row 6: cell D6 has a formula with no stored value; open the workbook in a spreadsheet, and save it",
    );
    // The fourth formula is in the row of totals.
    assert_eq!(unsaved.lines().count(), 3);
    for ending in ["xlsx", "ods"] {
        let broken = refusal(&format!("libreoffice/broken.{ending}"));
        assert_has(
            &broken,
            "cell B2 has the error \"#REF!\"; mend its formula, or type the value in",
        );
        assert_has(&broken, "row 3: \"2026-03-04\" is not a stock");
        assert_eq!(broken.lines().count(), 2);
    }
}

#[test]
fn a_stray_cell_is_passed_over_where_cells_are_streamed_and_refused_where_they_are_not() {
    for name in ["openpyxl/stray.xlsx", "libreoffice/stray.ods"] {
        let (prizes, notices) = imported(name);
        assert_eq!(prizes, ["Kite//10/3", "Mug//10/4"]);
        assert_has(&notices, "and not column XFD");
    }
    assert_has(
        &refusal("libreoffice/stray.xls"),
        "has too many cells, or one far away from the others; copy the list of prizes to a new one",
    );
}

#[test]
fn a_locked_or_damaged_workbook_gets_a_plain_message() {
    for ending in ["xlsx", "xls", "ods"] {
        assert_has(
            &refusal(&format!("libreoffice/locked.{ending}")),
            "is locked with a password; open it in your spreadsheet, and save a copy without one",
        );
        let whole = workbook(&format!("libreoffice/list.{ending}"));
        for bytes in [
            &whole[..whole.len() / 2],
            b"",
            b"Kite",
            b"<table><td>\nname\n</td></table>",
            &zipped(&[("Index/Document.iwa", "")]),
        ] {
            assert_has(
                &start(ending, bytes).1.refusal(),
                "is another kind of file; open it in your spreadsheet, and save or export it as .xlsx, .ods or CSV",
            );
        }
    }
    let mut short_of_merges = workbook("libreoffice/shared.xls");
    let record = short_of_merges.windows(6).position(|it| it == b"\xe5\0\x0a\0\x01\0").unwrap();
    short_of_merges[record + 4] = 2;
    assert_has(&start("xls", &short_of_merges).1.refusal(), "is damaged");
    assert_eq!(start("xls", b"name\tstock\nKite\t3").1.code, Some(0));
}

#[test]
fn a_workbook_over_a_limit_is_refused_with_that_limit() {
    let mut large = workbook("libreoffice/list.xlsx");
    large.resize((10 << 20) + 1, 0);
    assert_has(
        &start("xlsx", &large).1.refusal(),
        "is over the limit of 10 MiB; copy the list of prizes to a new one",
    );

    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let deflated = SimpleFileOptions::default().compression_method(CompressionMethod::DEFLATE);
    archive.start_file("0", deflated).unwrap();
    archive.write_all(&vec![0; 1 << 20]).unwrap();
    (1..=20).for_each(|copy| archive.deep_copy_file("0", &copy.to_string()).unwrap());
    assert_has(
        &start("xlsx", archive.finish().unwrap().get_ref()).1.refusal(),
        "expands to over the limit of 20 MiB; copy the list of prizes to a new one",
    );
}

#[test]
fn a_merged_title_is_passed_over_and_what_is_merged_down_is_in_each_row() {
    for ending in ["xlsx", "xls", "ods"] {
        let name = format!("libreoffice/merged.{ending}");
        let (prizes, notices) = imported(&name);
        assert_eq!(
            prizes.join(" "),
            "Bear/soft toy/90/2 Owl/soft toy/90/3 Fox/soft toy/40/4 Pen/stationery/5/12 Kite//10/6"
        );
        assert_has(
            &notices,
            r#"passed over the title "Spring fair", the title "Soft toys", the title "For school", the title on row 10"#,
        );
        let games = column(&start(&name, &workbook(&name)).0.database(), "SELECT game FROM prize");
        assert_eq!(games, ["hop", "hop", "hop", "", ""]);
    }
}

#[test]
fn a_count_that_is_merged_down_two_prizes_is_refused_with_its_cell() {
    for ending in ["xlsx", "xls", "ods"] {
        assert_eq!(
            refusal(&format!("libreoffice/shared.{ending}")),
            format!(
                "carnival: fair.{ending}, row 3: cell B2 is merged over this row's stock; unmerge it, and give each prize its own\n"
            )
        );
    }
}

#[test]
fn a_picture_a_text_box_and_a_comment_are_no_part_of_their_cell_and_a_hidden_row_is_read() {
    assert_eq!(
        imported("libreoffice/photo.ods"),
        (["Kite//10/3", "Cup & Ball//10/4", "Mug//10/5"].map(String::from).into(), String::new())
    );
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(part.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str, worksheets: usize) -> Vec<u8> {
    let tables = format!("<table:table table:name='A'>{rows}</table:table>").repeat(worksheets);
    zipped(&[("content.xml", &format!("<office:spreadsheet>{tables}</office:spreadsheet>"))])
}

/// A workbook whose worksheets all have the one part with these rows.
fn xlsx(rows: &str, worksheets: usize) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id='1' Type='/relationships/{kind}' Target='{target}'/></Relationships>"
        )
    };
    let sheets: Vec<String> =
        (0..worksheets).map(|name| format!("<sheet name='{name}' r:id='1'/>")).collect();
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "workbook.xml")),
        ("_rels/workbook.xml.rels", &link("worksheet", "sheet.xml")),
        ("workbook.xml", &format!("<workbook><sheets>{}</sheets></workbook>", sheets.concat())),
        ("sheet.xml", &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")),
    ])
}

#[test]
fn a_small_workbook_that_would_expand_beyond_any_list_is_refused() {
    let repeated = |rows: u64, columns: u64, text: &str| {
        format!(
            "<table:table-row table:number-rows-repeated='{rows}'><table:table-cell table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell></table:table-row>"
        )
    };
    let kite = "<row><c t='str'><v>Kite</v></c></row>";
    for (ending, sound, large) in [
        ("ods", ods(&repeated(2, 1, "Kite"), 1), ods(&repeated(499_000, 1, &"x".repeat(5000)), 1)),
        (
            "ods",
            ods(&(repeated(u64::MAX / 2, 9, " ") + &repeated(1, 1, "Kite")), 1),
            ods(&repeated(u64::MAX, u64::MAX, "x"), 1),
        ),
        ("ods", ods(&repeated(1, 1, "Kite"), 1), ods(&repeated(1, 1, "Kite"), 2000)),
        ("xlsx", xlsx(kite, 1), xlsx(kite, 2000)),
    ] {
        assert_eq!(start(ending, &sound).1.code, Some(0));
        assert_has(&start(ending, &large).1.refusal(), "has too many cells");
    }
    let styles = format!("<numFmt formatCode='{}'/>{}", "0".repeat(9000), "<xf/>".repeat(9000));
    let shared = xlsx(&(" ".repeat(1 << 20) + kite), 200);
    for large in
        [shared, workbook("libreoffice/repeated.xls"), zipped(&[("xl/styles.xml", &styles)])]
    {
        assert_has(&start("xls", &large).1.refusal(), "expands to over the limit of 20 MiB");
    }
}
