use super::*;
use crate::console::testing::{assert_scene, assert_sound, frame_of, some_sizes, text_of};
use crate::hop::{Landing, Round, Tile, TileCarpet};
use crate::picture::{Card, Scene};
use crate::play::hop::{standard_toys, words};
use crate::prize::Prize;
use crate::testing::soft_toys;

/// The carpet after hops to these tiles. There is no 21st, so that is the puddle.
fn carpet(prizes: &[Box<dyn Prize>], tiles: &[u8], moment: Moment) -> Carpet {
    let carpet = TileCarpet::new(prizes.to_vec()).unwrap();
    let mut round = Round::new(&carpet);
    for &tile in tiles {
        round.hop(Tile::new(tile).map_or(Landing::Puddle, Landing::Tile)).unwrap();
    }
    Carpet::of(&round, moment)
}

#[test]
fn the_hopper_goes_along_the_carpet_and_a_toy_into_the_bucket() {
    let toys = standard_toys();
    assert_scene("carpet", &carpet(&toys, &[], Moment::Start), &["HOP!"], "");
    assert_scene("carpet-win", &carpet(&toys, &[6, 12], Moment::Win), &["HOP!"], "");
    assert_scene("carpet-splash", &carpet(&toys, &[6, 21], Moment::Splash), &["HOP!"], "");
}

#[test]
fn the_hopper_stands_beside_the_toy_on_every_tile() {
    let pictures = |tile: u8, moment: Moment, size: (u16, u16)| {
        let scene = carpet(&standard_toys(), &[tile], moment);
        let frame = frame_of(&scene, size, "");
        assert_eq!(frame.fault(), None, "tile {tile} at {size:?}");
        frame.large_pictures()
    };
    for (tile, size) in (1..=20).cycle().zip(some_sizes()) {
        // The twenty toys, the hopper, the puddle and the bucket.
        assert_eq!(pictures(tile, Moment::Hop, size), 23, "tile {tile} at {size:?}");
    }
    assert_eq!(pictures(16, Moment::Win, (80, 21)), 24);
    assert_scene("carpet-miss", &carpet(&standard_toys(), &[17], Moment::Miss), &["HOP!"], "");
}

#[test]
fn a_hop_takes_longer_the_farther_it_goes_up_to_a_second_and_a_half() {
    let times = [1, 4, 21].map(|tile| carpet(&standard_toys(), &[tile], Moment::Hop).motion());
    assert_eq!(times.map(|time| time.as_millis()), [250, 1000, 1450]);
}

#[test]
fn an_even_tiles_toy_is_in_the_bucket_only_once_the_hopper_has_landed() {
    let status = |moment| carpet(&standard_toys(), &[2, 12], moment).status().unwrap();
    assert_eq!(status(Moment::Hop), "3 hops left. In your bucket: Donald Duck.");
    assert_eq!(status(Moment::Win), "3 hops left. In your bucket: Donald Duck, Tiger.");
}

#[test]
fn long_and_wide_names_and_a_full_bucket_fit() {
    let names = ["漢".repeat(80), "x".repeat(80), "e\u{301}".to_owned(), "z z".to_owned()];
    let prizes = soft_toys(&names.each_ref().map(String::as_str));
    assert_sound(&carpet(&prizes, &[2, 4, 6, 8, 10], Moment::Win), &["HOP!"], "");
}

#[test]
fn two_prizes_with_one_picture_are_told_apart_and_a_gift_bag_has_its_whole_name_or_none() {
    let prizes = soft_toys(&[
        "Giant teddy",
        "Teddy (small)",
        "Quoits",
        "Hammock with ducks",
        "Strawberry lollipop",
        "Blackcurrant lollipop",
        "Zorb",
        "Zing",
    ]);
    assert_scene("carpet-owners", &carpet(&prizes, &[2, 4, 12], Moment::Win), &["HOP!"], "");
    let start = carpet(&prizes, &[], Moment::Start);
    for (size, wanted) in [
        ((120, 27), ["Giant teddy", "Quoits"]),
        ((200, 52), ["Hammock with ducks", "Blackcurrant"]),
    ] {
        let text = text_of(&start, size, "");
        assert!(wanted.iter().all(|name| text.contains(name)), "{text}");
    }
    assert!(
        !text_of(&carpet(&standard_toys(), &[], Moment::Start), (200, 52), "").contains("Panda")
    );
}

fn jerry() -> Card {
    Card::of(&*standard_toys()[4])
}

fn strings() -> Asked {
    Asked::Concatenation("abCD".to_owned(), "ZxyL".to_owned())
}

fn easy(count: u8, each: u8) -> Asked {
    Asked::Division((count * each).into(), count.into(), Some(Plates { count, each }))
}

#[test]
fn only_an_easy_division_is_offered_as_one() {
    let kinds = |is_easy: bool| Kinds { prize: jerry(), is_easy, status: String::new() };
    assert_scene("question-kind", &kinds(false), &[], "");
    assert!(frame_of(&kinds(true), (80, 21), "").texts().any(|text| text == "6÷2"));
}

#[test]
fn each_question_has_its_keys() {
    for (name, asked, typed) in [
        ("question-numbers", Asked::Division(2000, 100, None), "2"),
        ("question-widest", Asked::Division(i64::MIN, i64::MAX, None), ""),
        ("question-plates", easy(12, 12), "12"),
        ("question-letters", strings(), "ab"),
    ] {
        assert_scene(
            name,
            &QuestionCard { prize: jerry(), asked, status: String::new() },
            &[],
            typed,
        );
    }
}

#[test]
fn a_right_answer_gets_its_toy_and_a_wrong_one_stands_beside_the_right_one() {
    for (name, asked, right, wrong) in [
        ("answer-right", strings(), "abCDZxyL", None),
        ("answer-wrong", Asked::Division(2000, 100, None), "20", Some("21")),
        ("answer-wrong-plates", easy(12, 12), "12", Some("5")),
        ("answer-wrong-capitals", strings(), "abCDZxyL", Some("abcdzxyl")),
    ] {
        let (right, wrong) = (right.to_owned(), wrong.map(String::from));
        assert_scene(name, &Answer { prize: jerry(), asked, right, wrong }, &[], "");
    }
    let (right, wrong) = ("abCDZxyL".to_owned(), Some("漢".repeat(500)));
    let answer = Answer { prize: jerry(), asked: strings(), right, wrong };
    assert_sound(&answer, &[], "");
    assert!(!text_of(&answer, (80, 21), "").contains("capitals"));
}

#[test]
fn the_help_is_three_pictures() {
    let carpet = TileCarpet::new(standard_toys()).unwrap();
    assert_scene("help-hop", &words::help(&carpet), &[], "");
}
