use super::changes::in_words;
use super::merge::{Question, merge};
use crate::stall::fair::Fair;
use crate::stall::import::sheet::Sheet;
use crate::stall::stock::{Edit, Left, Stock};
use crate::stall::testing::sheet;
use crate::text;

/// Makes these choices in turn, and fails if there are more or fewer questions.
fn import(before: &Stock, rows: &str, choices: &[&str]) -> Stock {
    let choices = std::cell::RefCell::new(choices.iter());
    let after = merge(before, &sheet(rows), |question: Question| {
        let choice = choices.borrow_mut().next().ok_or_else(|| question.clone())?;
        question.choices.iter().position(|it| it == choice).ok_or(question)
    });
    assert_eq!(choices.borrow_mut().next(), None);
    after.unwrap()
}

/// Three of nine bears have gone out, and none of the five kites.
fn fair() -> Stock {
    let fair = Fair::in_memory().unwrap();
    fair.save_prizes(&import(&Stock::default(), "Bear,9\nKite,5", &[])).unwrap();
    let mut stock = fair.stock().unwrap();
    (stock.items[0].given, stock.items[0].was_issued) = (3, true);
    stock
}

fn edited(edits: &[(&str, Edit)]) -> Stock {
    edits.iter().fold(fair(), |stock, (name, edit)| stock.edited(name, edit).unwrap().0)
}

fn lefts(stock: &Stock) -> String {
    text::listed(stock.listed().map(|it| format!("{} {}", it.row.prize, it.left_in_words())), "")
}

#[test]
fn each_change_is_told_and_an_unchanged_sheet_changes_nothing() {
    for (rows, changes) in [
        ("Bear,9\nKite,5", ""),
        ("Bear,12\nKite,", "New stock: Bear (9 left), Kite (no limit)"),
        ("Kite,5\nBear,9", "The prizes are in a new order"),
        ("Bear,9\nMug,2", "Added: Mug. Taken off: Kite"),
        ("BEAR,9\nKite,5", "New spelling, kind, weight or game: BEAR"),
        ("Kite,5", "Taken off: Bear"),
    ] {
        let after = import(&fair(), rows, &[]);
        let told = (!changes.is_empty()).then(|| format!("The sheet is imported. {changes}."));
        assert_eq!(in_words(&fair(), &after), told);
        assert_eq!(after == fair(), changes.is_empty());
    }
}

#[test]
fn a_prize_keeps_its_count_under_a_new_name_and_when_it_comes_back() {
    let rows = "Mug,2\nTeddy,10\nKite,5";
    assert_eq!(
        in_words(&fair(), &import(&fair(), rows, &["Teddy"])).unwrap(),
        "The sheet is imported. Renamed: Bear to Teddy. Added: Mug. New stock: Teddy (7 left)."
    );
    let gone = import(&fair(), rows, &["No, it has gone"]);
    assert_eq!(lefts(&gone), "Mug 2 left, Teddy 10 left, Kite 5 left");
    assert_eq!(lefts(&import(&gone, "Bear,9", &[])), "Bear 6 left");
    let without_kites = import(&fair(), "Bear,9", &[]);
    assert_eq!(lefts(&import(&without_kites, "Kite,9", &["Kite"])), "Kite 6 left");
}

#[test]
fn the_nearest_rows_are_offered_first_and_a_long_list_is_cut_short() {
    let before = edited(&[("Kite", Edit::Left(Left::Exactly(2)))]);
    let rows: String = ('a'..='m').flat_map(|it| ['\n', it, ',', '5']).collect();
    let question = merge(&before, &sheet(&format!("Mug,1\nBear,9{rows}")), Err).unwrap_err();
    assert_eq!(question.choices[..4], ["No, it has gone", "Mug", "a", "b"]);
    let after = import(&before, &format!("Bear,9{rows}"), &["a"]);
    assert_eq!(after.items[1].left(), Some(2));
    assert!(in_words(&before, &after).unwrap().ends_with("j, k and 2 more."));
}

#[test]
fn only_a_rise_in_both_places_is_asked_about_and_only_once() {
    let counted = |left: Left| edited(&[("Bear", Edit::Left(left))]);
    assert_eq!(lefts(&import(&counted(Left::Fewer(2)), "Bear,29", &[])), "Bear 24 left");
    assert_eq!(lefts(&import(&counted(Left::Fewer(2)), "Bear,7", &[])), "Bear 4 left");
    for (choice, left) in [("One restock: 26 left", 26), ("Two restocks: 46 left", 46)] {
        let after = import(&counted(Left::More(20)), "Bear,29", &[choice]);
        assert_eq!(after.items[0].left(), Some(left));
        assert_eq!(import(&after, "Bear,30", &[]).items[0].left(), Some(left + 1));
    }
}

#[test]
fn an_import_undoes_nothing_that_was_done_on_the_screen() {
    let rename = Edit::Rename("Teddy".to_owned());
    let before = edited(&[
        ("Bear", rename),
        ("Teddy", Edit::Grams(90)),
        ("Kite", Edit::Remove),
        ("Bear", Edit::Add),
        ("Bear", Edit::Left(Left::Exactly(1))),
    ]);
    assert_eq!(import(&before, "Bear,9\nKite,5", &[]), before);
    assert_eq!(merge(&before, &Sheet::standard(), Err).unwrap(), before);
    for (rows, after) in [
        ("Bear,10\nKite,5,hop", "Teddy 7 left, Bear 1 left"),
        ("Teddy,9\nKite,6", "Teddy 6 left, Kite 6 left, Bear 1 left"),
        ("Bear,4\nTeddy,9", "Bear 4 left, Teddy 6 left"),
    ] {
        let stock = import(&before, rows, &[]);
        assert_eq!((&*lefts(&stock), stock.item("teddy").unwrap().row.prize.grams()), (after, 90));
    }
}

#[test]
fn names_that_were_passed_along_on_the_screen_each_find_their_own_row() {
    let rename = |name: &str| Edit::Rename(name.to_owned());
    let before = edited(&[("Kite", rename("Mug")), ("Bear", rename("Kite"))]);
    let after = import(&before, "Bear,1\nKite,9\nMug,5", &[]);
    assert_eq!(lefts(&after), "Bear 1 left, Kite 6 left, Mug 5 left");
}
