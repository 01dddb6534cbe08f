use std::collections::HashMap;

use super::Import;
use super::sheet::Sheet;
use crate::stall::fair::Fair;
use crate::stall::stock::{Edit, Left, Purpose, Stock};
use crate::stall::testing::sheet;
use crate::text;

/// Makes these choices in turn, and fails if there are more or fewer questions.
fn import(before: &Stock, rows: &str, choices: &[&str]) -> Import {
    let (sheet, mut answers) = (sheet(rows), HashMap::new());
    for choice in choices {
        let question = Import::answered(before, &sheet, &answers).question.unwrap();
        let index = question.choices.iter().position(|it| it == choice).unwrap();
        answers.insert(question, index);
    }
    let import = Import::answered(before, &sheet, &answers);
    assert_eq!(import.question, None);
    import
}

fn news(before: &Stock, rows: &str, choices: &[&str]) -> String {
    let news = import(before, rows, choices).news(before).unwrap_or_default();
    news.trim_start_matches("The sheet is imported. ").to_owned()
}

/// Three of nine bears have gone out, and none of the five kites.
fn fair() -> Stock {
    let fair = Fair::in_memory().unwrap();
    fair.save_prizes(&import(&Stock::default(), "Bear,9\nKite,5", &[]).after).unwrap();
    let mut stock = Stock { visitors: 3, ..fair.stock().unwrap() };
    (stock.items[0].count.given, stock.items[0].was_issued) = (3, true);
    stock
}

fn edited(edits: &[(&str, Edit)]) -> Stock {
    edits.iter().fold(fair(), |stock, (name, edit)| stock.edited(name, edit).unwrap().0)
}

fn rename(name: &str) -> Edit {
    Edit::Rename(name.to_owned())
}

fn lefts(before: &Stock, rows: &str, choices: &[&str]) -> String {
    let after = import(before, rows, choices).after;
    text::listed(after.listed().map(|it| format!("{} {}", it.prize, it.left_in_words())), "")
}

#[test]
fn each_change_is_told_and_an_unchanged_sheet_changes_nothing() {
    for (rows, told) in [
        ("Bear,9\nKite,5", ""),
        ("Bear,12\nKite,4", "New stock: Bear (9 left), Kite (4 left)."),
        ("Kite,5\nBear,9", "The prizes are in a new order."),
        ("Bear,9\nKite,5\nMug,2,hop", "Added: Mug."),
        ("BEAR,9,hop\nKite,5", "New spelling, kind, weight or game: BEAR."),
        ("Kite,5", "Taken off: Bear."),
    ] {
        assert_eq!(news(&fair(), rows, &[]), told);
        assert_eq!(import(&fair(), rows, &[]).after == fair(), told.is_empty());
    }
}

#[test]
fn a_blank_lifts_no_limit_even_of_a_prize_that_comes_back() {
    assert_eq!(
        news(&fair(), "Bear,\nKite,5", &[]),
        "Kept the limit, though the sheet has no stock: Bear (6 left)."
    );
    let without_kites = import(&fair(), "Bear,9", &[]).after;
    assert_eq!(lefts(&without_kites, "Bear,\nKite,", &[]), "Bear 6 left, Kite 5 left");
}

#[test]
fn a_prize_keeps_its_count_under_a_new_name_and_when_it_comes_back() {
    let rows = "Mug,2\nTeddy,10\nKite,5";
    assert_eq!(
        news(&fair(), rows, &["Teddy"]),
        "Renamed: Bear to Teddy. Added: Mug. New stock: Teddy (7 left)."
    );
    let gone = import(&fair(), rows, &["No, it has gone"]).after;
    assert_eq!(lefts(&gone, rows, &[]), "Mug 2 left, Teddy 10 left, Kite 5 left");
    assert_eq!(lefts(&gone, "Bear,9", &[]), "Bear 6 left");
    let without_kites = import(&fair(), "Bear,9", &[]).after;
    let renamed = import(&without_kites, "Kite,9", &["Kite"]).after;
    assert_eq!((renamed.items.len(), renamed.items[0].left()), (1, Some(6)));
}

#[test]
fn a_limited_prize_is_asked_about_once_there_has_been_a_visitor() {
    let is_asked =
        |before: &Stock| Import::of(before, &sheet("Bear,9\nGlider,5")).question.is_some();
    assert!(is_asked(&fair()));
    assert!(!is_asked(&Stock { visitors: 0, ..fair() }));
    assert!(!is_asked(&edited(&[("Kite", Edit::Left(Left::NoLimit))])));
    let removed = edited(&[("Kite", Edit::Remove)]);
    assert_eq!(lefts(&removed, "Bear,9\nGlider,5", &["Glider"]), "Bear 6 left");
}

#[test]
fn the_nearest_rows_are_offered_first_and_a_long_list_is_cut_short() {
    let rows: String = ('a'..='m').flat_map(|it| ['\n', it, ',', '5']).collect();
    let question = Import::of(&fair(), &sheet(&format!("Mug,1\nBear,9{rows}"))).question.unwrap();
    assert_eq!(question.choices[..4], ["No, it has gone", "Mug", "a", "b"]);
    assert!(news(&fair(), &format!("Bear,9{rows}"), &["a"]).ends_with("j, k and 2 more."));
}

#[test]
fn each_field_that_was_set_on_the_screen_stays_and_is_told_when_the_sheet_changes() {
    for (edit, kept) in [
        (Edit::Left(Left::Exactly(4)), "Bear with 4 left (the sheet has 8)"),
        (Edit::Left(Left::More(4)), "Bear with 10 left (the sheet has 8)"),
        (Edit::Left(Left::Fewer(4)), "Bear with 2 left (the sheet has 8)"),
        (Edit::Left(Left::NoLimit), "Bear with no limit (the sheet has 8)"),
        (Edit::Remove, "Bear removed (the sheet has not removed it)"),
        (rename("Teddy"), "the name Teddy (the sheet has Bear)"),
        (Edit::Kind("toy".to_owned()), "Bear as soft toy (the sheet has no kind)"),
        (Edit::Grams(90), "Bear at 90 g (the sheet has 10 g)"),
        (Edit::Game(Purpose::Consolation), "Bear for consolation (the sheet has both games)"),
    ] {
        let before = edited(&[("Bear", edit.clone())]);
        assert_eq!(import(&before, "Bear,9\nKite,5", &[]).after, before);
        assert_eq!(Import::of(&before, &Sheet::standard()).after, before);
        let news = news(&before, "Bear,8\nKite,5", &[]);
        assert!(news.ends_with(&format!(": {kept}.")), "{news}");
        // The sheet sets the other fields.
        assert_eq!(news.starts_with("New stock"), !matches!(edit, Edit::Left(_)), "{news}");
    }
}

#[test]
fn a_prize_that_was_put_on_the_list_on_the_screen_stays_there() {
    let before = edited(&[("Bear", Edit::Remove), ("Bear", Edit::Add), ("Mug", Edit::Add)]);
    assert_eq!(import(&before, "Bear,9\nKite,5", &[]).after, before);
    assert_eq!(lefts(&before, "Kite,5", &[]), "Kite 5 left, Bear 6 left, Mug no limit");
    assert_eq!(
        news(&before, "Kite,5", &[]),
        "Kept as you set it: Bear on the list (the sheet has dropped it)."
    );
}

#[test]
fn a_row_that_could_be_two_prizes_changes_neither() {
    let before = edited(&[("Bear", rename("Teddy")), ("Bear", Edit::Add)]);
    assert_eq!(import(&before, "Bear,9\nKite,5", &[]).after, before);
    assert_eq!(import(&before, "Bear,20,hop\nKite,5", &[]).after.items, before.items);
    assert_eq!(
        news(&before, "Bear,20\nKite,5", &[]),
        "The row Bear could be Teddy or Bear, so it changes neither. Rename one, on your screen and on the sheet."
    );
    assert_eq!(lefts(&before, "Bear,4\nTeddy,10", &[]), "Bear 4 left, Teddy 7 left");
}

#[test]
fn names_that_were_swapped_on_the_screen_are_in_doubt_until_one_is_renamed() {
    let swap = [("Bear", rename("Mug")), ("Kite", rename("Bear")), ("Mug", rename("Kite"))];
    let in_doubt = import(&edited(&swap), "Kite,10\nBear,6", &[]);
    let rows: Vec<String> =
        in_doubt.preview().map(|(_, row, words)| format!("{row} {words}")).collect();
    assert_eq!(rows, ["Kite could be Kite or Bear", "Bear could be Kite or Bear"]);
    let renamed = in_doubt.after.edited("Kite", &rename("Glider")).unwrap().0;
    assert_eq!(lefts(&renamed, "Glider,10\nBear,6", &[]), "Glider 7 left, Bear 6 left");
}

#[test]
fn names_that_were_passed_along_on_the_screen_each_find_their_own_row() {
    let before = edited(&[("Kite", rename("Mug")), ("Bear", rename("Kite"))]);
    assert_eq!(
        lefts(&before, "Bear,1\nKite,9\nMug,5", &[]),
        "Bear 1 left, Kite 6 left, Mug 5 left"
    );
}
