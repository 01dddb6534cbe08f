use super::*;
use crate::console::testing::{assert_scene, assert_sound};
use crate::hop::{Landing, Tile};
use crate::play::hop::standard_toys;
use crate::testing::soft_toys;

fn carpet(hopper: Option<Landing>, motion: Motion) -> Carpet {
    Carpet {
        prizes: standard_toys(),
        bucket: standard_toys()[..2].to_vec(),
        hops_left: 3,
        hopper,
        motion,
    }
}

#[test]
fn the_hopper_goes_along_the_carpet_and_a_toy_into_the_bucket() {
    let tile = Tile::new(12).map(Landing::Tile);
    assert_scene("carpet", &carpet(None, Motion::Rest), "", 1.0);
    assert_scene("carpet-hop", &carpet(tile, Motion::Hop), "", 0.3);
    assert_scene("carpet-win", &carpet(tile, Motion::Win), "", 0.5);
    assert_scene("carpet-splash", &carpet(Some(Landing::Puddle), Motion::Hop), "", 1.0);
}

#[test]
fn long_and_wide_names_and_a_full_bucket_fit() {
    let prizes = soft_toys(&[&"漢".repeat(80), &"x".repeat(80), "e\u{301}", "a b"]).repeat(5);
    assert_sound(&Carpet { bucket: prizes[..5].to_vec(), prizes, ..carpet(None, Motion::Win) }, "");
}

#[test]
fn each_question_has_its_keys() {
    let strings = Asked::Concatenation("abCD".to_owned(), "ZxyL".to_owned());
    for (name, asked, typed, correction) in [
        ("question-kind", Asked::Kind, "", None),
        ("question-numbers", Asked::Division(2000, 100), "2", None),
        ("question-widest", Asked::Division(i64::MIN, i64::MAX), "", None),
        ("question-letters", strings.clone(), "ab", None),
        ("question-corrected", strings, "", Some("abCDZxyL".to_owned())),
    ] {
        let card =
            QuestionCard { prize: standard_toys()[4], asked, correction, status: String::new() };
        assert_scene(name, &card, typed, 1.0);
    }
}
